//! What the builder can do to a whole team: copy or name a unit, save, or start again from another.

use crate::{
    arena::{Setup, Team},
    dice::{Dice, entropy},
    ui::{
        App, Flow,
        widgets::{Choice, Menu, OnPick, Picker, TextField, on_pick},
    },
};

pub fn team_menu(app: &App, seat: usize, unit: usize) -> Picker {
    let copy = on_pick(move |app| {
        let copied = copy(app.draft(), seat, unit);
        app.proceed(copied, Flow::Pop)
    });
    let random = on_pick(move |app| {
        let setup = app.draft();
        setup.seats[seat].team =
            Team::random(setup.bank, setup.room(), &mut Dice::new(entropy(), "team"));
        Flow::Pop
    });
    let mut choices = vec![
        Choice::new("Copy this unit", copy),
        Choice::new("Save this team", on_pick(move |_| Flow::Swap(Box::new(save(seat))))),
        Choice::new("Start from nothing", edit(seat, |team| *team = Team::blank())),
        Choice::new("Random team", random),
        Choice::new("Name this unit", on_pick(move |_| Flow::Swap(Box::new(name(seat, unit))))),
    ];
    for stock in app.session.teams() {
        let (label, shape, about) = (format!("Load {}", stock.name), stock.shape(), stock.about());
        choices.push(
            Choice::new(label, edit(seat, move |team| team.clone_from(&stock)))
                .detail(shape)
                .about(about.unwrap_or_default()),
        );
    }
    Picker::new(Menu::new("Team", choices))
}

fn copy(setup: &mut Setup, seat: usize, unit: usize) -> Result<(), String> {
    let mut team = setup.seats[seat].team.clone();
    team.units.push(team.units.get(unit).ok_or("Buy it a talent first.")?.clone());
    team.check(setup.bank, setup.room())
        .map_err(|fault| format!("Cannot copy it, for then {fault}."))?;
    setup.seats[seat].team = team;
    Ok(())
}

fn edit(seat: usize, change: impl Fn(&mut Team) + 'static) -> OnPick {
    on_pick(move |app| {
        change(&mut app.draft().seats[seat].team);
        Flow::Pop
    })
}

fn name(seat: usize, unit: usize) -> TextField {
    TextField::for_any_text("Name the unit", move |app, text| {
        let build = app.draft().seats[seat].team.units.get_mut(unit);
        let named = build.map_or(Err("Buy it a talent first.".into()), |build| build.rename(text));
        app.proceed(named, Flow::Pop)
    })
}

fn save(seat: usize) -> TextField {
    TextField::new("Save the team", move |app, name| {
        let team = &mut app.draft().seats[seat].team;
        team.name = name.to_string();
        let team = team.clone();
        let saved = app.session.save_team(&name, &team);
        let flow = app.proceed(saved, Flow::Pop);
        app.message.get_or_insert_with(|| format!("Saved the team as {name}."));
        flow
    })
}
