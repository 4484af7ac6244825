//! The builder's menu copies or names a unit, saves the team, or starts again from another team.

use super::draft::edit_team;
use crate::{
    arena::Team,
    plain::counted,
    request::{TeamEdit, TeamLimits},
    store::FileName,
    ui::{
        App, Flow,
        widgets::{Choice, Menu, OnPick, Picker, TextField, on_pick, question},
    },
};

pub fn team_menu(app: &App, seat: usize, unit: usize) -> Picker {
    let copy_unit = on_pick(move |app| edit_and_close(app, seat, unit, &TeamEdit::Copy));
    let save = on_pick(move |_| Flow::Swap(Box::new(ask_team_name(seat))));
    let name_unit = on_pick(move |_| Flow::Swap(Box::new(ask_unit_name(seat, unit))));
    let mut choices = vec![
        Choice::new("Copy this unit", copy_unit),
        Choice::new("Save this team", save),
        Choice::new("Start an empty team", replace_team(seat, |_| Team::blank())),
        Choice::new("Make a random team", replace_team(seat, TeamLimits::random_team)),
        Choice::new("Name this unit", name_unit),
    ];
    for team in app.session.archive.teams() {
        let label = format!("Load {}", team.name);
        let size = counted(team.units.len(), "unit");
        let about = team.about().unwrap_or_default();
        let load = replace_team(seat, move |_| team.clone());
        choices.push(Choice::new(label, load).detail(size).about(about));
    }
    Picker::new(Menu::new("Team", choices))
}

fn edit_and_close(app: &mut App, seat: usize, unit: usize, edit: &TeamEdit) -> Flow {
    let outcome = edit_team(app.draft(), seat, unit, edit);
    app.proceed(outcome, Flow::Pop)
}

fn replace_team(seat: usize, make_team: impl Fn(TeamLimits) -> Team + 'static) -> OnPick {
    on_pick(move |app| {
        let setup = app.draft();
        setup.seats[seat].team = make_team(TeamLimits::of(setup));
        Flow::Pop
    })
}

fn ask_unit_name(seat: usize, unit: usize) -> TextField {
    TextField::for_any_text("Name the unit", move |app, name| {
        edit_and_close(app, seat, unit, &TeamEdit::Rename(name.into()))
    })
}

fn ask_team_name(seat: usize) -> TextField {
    TextField::new("Save the team", move |app, name| {
        if Team::is_reserved(name.as_str()) {
            let free = app.session.archive.free_team_name(&name);
            let warning = format!("The name \"{name}\" is reserved for a built-in team.");
            confirm_saving(&format!("Save as {free}"), &warning, seat, free)
        } else if let Some(existing) = app.session.archive.existing_team(&name) {
            let warning = format!("There is already a team called \"{existing}\".");
            confirm_saving("Replace", &warning, seat, existing)
        } else {
            save_as(app, seat, &name)
        }
    })
}

/// The question takes the place of the text field, so that answering it closes both.
fn confirm_saving(action: &str, warning: &str, seat: usize, name: FileName) -> Flow {
    let save = on_pick(move |app| save_as(app, seat, &name));
    Flow::Swap(Box::new(question(action, warning, save)))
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
            app.message = Some(format!("The team was not saved: {why}."));
            Flow::Stay
        }
    }
}
