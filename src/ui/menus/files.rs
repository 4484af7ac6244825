//! Named saves and replays.

use ratatui::Frame;

use crate::{
    store::{FileName, Folder},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        widgets::{Choice, Menu, TextField, confirm, on_pick},
    },
};

pub fn save_as() -> TextField {
    TextField::new("Save under a name", |app, name| {
        let existing = app.session.archive.existing_save(&name);
        let name = existing.clone().unwrap_or(name);
        let save = on_pick(move |app| {
            let (flow, message) = match app.session.save_as(&name) {
                Ok(()) => (Flow::Home, format!("Saved as \"{name}\".")),
                Err(why) => (Flow::Stay, format!("Not saved: {why}.")),
            };
            app.message = Some(message);
            flow
        });
        match existing {
            Some(existing) => {
                confirm("Replace", &format!("There is already a save called \"{existing}\"."), save)
            }
            None => save(app),
        }
    })
}

/// A folder of files to open or delete.
pub struct FileList {
    folder: Folder,
    menu: Menu<FileName>,
    /// Deleting has been asked for, and waits to be confirmed.
    deleting: bool,
}

impl FileList {
    pub fn saves(app: &App) -> Self {
        let saves = app.session.archive.saves().into_iter().map(|save| (save.name, save.about));
        Self::of(Folder::Saves, "Load", saves)
    }

    pub fn replays(app: &App) -> Self {
        Self::of(Folder::Replays, "Replays", app.session.archive.replays().into_iter())
    }

    fn of(folder: Folder, title: &str, files: impl Iterator<Item = (FileName, String)>) -> Self {
        let choices: Vec<_> =
            files.map(|(name, about)| Choice::new(name.to_string(), name).detail(about)).collect();
        let preface = if choices.is_empty() { "There is nothing here yet." } else { "" };
        Self { folder, menu: Menu::new(title, choices).preface(preface), deleting: false }
    }
}

impl Screen for FileList {
    fn draw(&mut self, _: &App, frame: &mut Frame) {
        self.menu.pop_up(frame);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let deleting = std::mem::take(&mut self.deleting);
        match (press.verb, self.menu.chosen().cloned()) {
            (Some(Verb::Confirm), Some(name)) if deleting => {
                match app.session.archive.delete(self.folder, &name) {
                    Ok(()) => {
                        self.menu.choices.remove(self.menu.at);
                        self.menu.at = self.menu.at.saturating_sub(1);
                    }
                    Err(why) => app.message = Some(why.to_string()),
                }
            }
            _ if deleting => {}
            (Some(Verb::Drop), Some(name)) => {
                (self.deleting, app.message) = (true, Some(format!("Delete \"{name}\" for good?")))
            }
            (Some(Verb::Confirm), Some(name)) if self.folder == Folder::Saves => {
                let loaded = app.session.load(&name);
                return app.proceed(loaded, Flow::Home);
            }
            (Some(Verb::Confirm), Some(name)) => {
                return Flow::Watch(name);
            }
            (Some(Verb::Back | Verb::Confirm), _) => return Flow::Pop,
            (verb, _) => self.menu.at = self.menu.steered(verb),
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        if self.deleting {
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
