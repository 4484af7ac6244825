//! What the builder can do to a whole team: copy or name a unit, save, or start again from another.

use crate::{
    arena::{Setup, Team},
    dice::{Dice, entropy},
    store::FileName,
    ui::{
        App, Flow,
        widgets::{Choice, Menu, OnPick, Picker, TextField, on_pick, question},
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
    for stock in app.session.archive.teams() {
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
        // The question takes the place of the text field, so that answering it closes both.
        let ask = |action: &str, warning: String, name: FileName| {
            let save = on_pick(move |app| save_as(app, seat, &name));
            Flow::Swap(Box::new(question(action, &warning, save)))
        };
        if Team::is_reserved(name.as_str()) {
            let free = app.session.archive.free_team_name(&name);
            let warning = format!("The game keeps the name \"{name}\" for itself.");
            ask(&format!("Save as {free}"), warning, free)
        } else if let Some(existing) = app.session.archive.existing_team(&name) {
            ask("Replace", format!("There is already a team called \"{existing}\"."), existing)
        } else {
            save_as(app, seat, &name)
        }
    })
}

fn save_as(app: &mut App, seat: usize, name: &FileName) -> Flow {
    let team = app.draft().seats[seat].team.clone();
    match app.session.save_team(name, &team) {
        Ok(saved) => {
            app.message = Some(format!("Saved the team as {}.", saved.name));
            app.draft().seats[seat].team = saved;
            Flow::Pop
        }
        Err(why) => {
            app.message = Some(format!("Not saved: {why}."));
            Flow::Stay
        }
    }
}
