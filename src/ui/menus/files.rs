//! These screens make named saves, and list the saves and the replays.

use std::mem;

use ratatui::Frame;

use crate::{
    store::{FileName, Folder},
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        widgets::{Choice, Menu, TextField, confirm, on_pick},
    },
};

pub fn save_as() -> TextField {
    TextField::new("Save under a name", |app, name| {
        let Some(existing) = app.session.archive.existing_save(&name) else {
            return save(app, &name);
        };
        let warning = format!("There is already a save called \"{existing}\".");
        confirm("Replace", &warning, on_pick(move |app| save(app, &existing)))
    })
}

fn save(app: &mut App, name: &FileName) -> Flow {
    match app.session.save_as(name) {
        Ok(()) => {
            app.message = Some(format!("Saved as \"{name}\"."));
            Flow::Home
        }
        Err(why) => {
            app.message = Some(format!("Not saved: {why}."));
            Flow::Stay
        }
    }
}

/// A list of the files in a folder, each of which can be opened or deleted.
pub struct FileList {
    folder: Folder,
    menu: Menu<FileName>,
    /// The player has asked to delete the chosen file, and the next key confirms or cancels that.
    is_deleting: bool,
}

impl FileList {
    pub fn saves(app: &App) -> Self {
        let saves = app.session.archive.saves().into_iter().map(|save| (save.name, save.about));
        Self::new(Folder::Saves, "Load", saves)
    }

    pub fn replays(app: &App) -> Self {
        Self::new(Folder::Replays, "Replays", app.session.archive.replays().into_iter())
    }

    fn new(folder: Folder, title: &str, files: impl Iterator<Item = (FileName, String)>) -> Self {
        let choices: Vec<_> =
            files.map(|(name, about)| Choice::new(name.to_string(), name).detail(about)).collect();
        let preface = if choices.is_empty() { "There is nothing here yet." } else { "" };
        let menu = Menu::new(title, choices).preface(preface).needing_a_second_click();
        Self { folder, menu, is_deleting: false }
    }

    fn open(&self, app: &mut App, name: FileName) -> Flow {
        if self.folder == Folder::Saves {
            let outcome = app.session.load(&name);
            app.proceed(outcome, Flow::Home)
        } else {
            Flow::Watch(name)
        }
    }

    fn delete_chosen(&mut self, app: &mut App) {
        let Some(name) = self.menu.chosen() else { return };
        match app.session.archive.delete(self.folder, name) {
            Ok(()) => {
                self.menu.choices.remove(self.menu.selected);
                self.menu.selected = self.menu.selected.saturating_sub(1);
            }
            Err(why) => app.message = Some(why.to_string()),
        }
    }
}

impl Screen for FileList {
    fn draw(&mut self, _: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        // A click on the chosen line would otherwise pass for a yes to deleting it.
        let hotspots = if self.is_deleting { &mut Hotspots::default() } else { hotspots };
        self.menu.pop_up(frame, hotspots);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        if mem::take(&mut self.is_deleting) {
            if press.verb == Some(Verb::Confirm) {
                self.delete_chosen(app);
            }
            return Flow::Stay;
        }
        match (press.verb, self.menu.chosen().cloned()) {
            (Some(Verb::Drop), Some(name)) => {
                self.is_deleting = true;
                app.message = Some(format!("Delete \"{name}\" permanently?"));
            }
            (Some(Verb::Confirm), Some(name)) => return self.open(app, name),
            (Some(Verb::Back | Verb::Confirm), _) => return Flow::Pop,
            (verb, _) => self.menu.selected = self.menu.steered(verb),
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        if self.is_deleting {
            return vec![(Verb::Confirm, "delete"), (Verb::Back, "keep")];
        }
        vec![
            (Verb::North, "choose"),
            (Verb::Confirm, "open"),
            (Verb::Drop, "delete"),
            (Verb::Back, "back"),
        ]
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
