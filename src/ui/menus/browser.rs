//! These are the choices that only a browser has: a link to the mission, and the profiles.

use crate::{
    controller::describe_profile,
    store::{FileName, Profiles},
    ui::{
        App, Flow, PageRequest, Platform,
        widgets::{Choice, Menu, OnPick, Picker, confirm, on_pick},
    },
};

/// Lists what the main menu gains. In a terminal that is nothing, since the command line does the same.
pub fn choices(app: &App) -> Vec<Choice<OnPick>> {
    let Platform::Browser { profiles, .. } = &app.platform else { return Vec::new() };
    let mut choices = Vec::new();
    let brief = app.session.games.mission().map(|mission| mission.view().brief);
    if let Some(recipe) = brief.and_then(|brief| brief.recipe.clone()) {
        let share = Choice::new("Share mission", ask_the_page(PageRequest::ShareMission(recipe)));
        choices.push(share.about("Get a link that starts this same mission, to send to a friend."));
    }
    let profiles = profiles.clone();
    let transfer =
        Choice::new("Export, import", on_pick(move |app| Flow::push(menu(app, &profiles))));
    choices.push(
        transfer.about("Keep a copy of your games in a file, or move them to another device."),
    );
    choices
}

fn ask_the_page(request: PageRequest) -> OnPick {
    on_pick(move |app| {
        app.page_request = Some(request.clone());
        Flow::Stay
    })
}

fn menu(app: &App, profiles: &Profiles) -> Picker {
    let own_name = app.session.profile.name();
    let mut choices = vec![
        Choice::new("Export to a file", ask_the_page(PageRequest::Export))
            .about("The file has all your games, results and options. A terminal or another browser can import it."),
        Choice::new("Import from a file", ask_the_page(PageRequest::Import))
            .about("The file becomes a new profile. This profile is kept, and you can go back to it here."),
    ];
    for name in profiles.names().into_iter().filter(|name| name != own_name) {
        let label = format!("Profile \"{name}\"");
        let about = describe_profile(&profiles.get(name.clone()));
        let profiles = profiles.clone();
        let open = on_pick(move |_| Flow::push(menu_of_another(&profiles, &name)));
        choices.push(Choice::new(label, open).detail(about));
    }
    let preface = format!("You are playing profile \"{own_name}\".");
    Picker::new(Menu::new("Export, import", choices).preface(preface))
}

fn menu_of_another(profiles: &Profiles, name: &FileName) -> Picker {
    let profile = profiles.get(name.clone());
    let ask_first = on_pick(move |_| {
        let profile = profile.clone();
        let delete = on_pick(move |app| {
            let outcome = profile.delete();
            app.proceed(outcome, Flow::Home)
        });
        confirm("Delete", "All of that profile's games and results are lost for good.", delete)
    });
    let choices = [
        Choice::new("Play it", ask_the_page(PageRequest::OpenProfile(name.clone()))),
        Choice::new("Delete it", ask_first),
    ];
    Picker::new(Menu::new(format!("Profile \"{name}\""), choices))
}
