//! The loop that joins the screens to a web page. The page calls it, so it never waits.

use std::{io, ops::ControlFlow, sync::Arc};

use ratatui::{
    Terminal,
    layout::{Position, Size},
};

use super::{Host, link, sitting::Sitting};
use crate::{
    clock::Clock,
    controller::{LARGEST_EXPORT, TransferError},
    plain::{capitalised, printable},
    store::{
        BrowserStorage, FileName, LocalStorage, Memory, Profiles, Storage, StoragePath, StoreError,
    },
    terminal::{Capabilities, Decoder, Input, Scroll, ThriftyBackend},
    ui::{Interface, PageRequest, Response},
};

/// These turn off the wrapping of lines, and have pasted text marked as such.
const SET_UP: &[u8] = b"\x1b[?7l\x1b[?2004h";
const LONGEST_FILE_NAME: usize = 60;
const REPLAYS_DROPPED: &str = "The browser's storage is full, so the oldest replays are making way. An export now would still have them.";

pub struct Page<H> {
    host: H,
    clock: Arc<dyn Clock>,
    terminal: Terminal<ThriftyBackend<Vec<u8>>>,
    files: Files,
    /// There is none while play is stopped.
    sitting: Option<Sitting>,
    is_touched: bool,
}

enum Files {
    Stored(BrowserStorage),
    /// The browser refuses storage, so the files last only as long as the tab.
    Unstored(Memory),
}

impl<H: Host> Page<H> {
    /// Nothing is shown until [`Self::open`] is called.
    pub fn new(host: H, clock: Arc<dyn Clock>, size: Size, is_touched: bool) -> io::Result<Self> {
        let backend = ThriftyBackend::new(Vec::new(), size, Capabilities::of_the_page());
        host.write(SET_UP);
        Ok(Self {
            host,
            clock,
            terminal: Terminal::new(backend)?,
            files: Files::Unstored(Memory::default()),
            sitting: None,
            is_touched,
        })
    }

    /// Takes the game over from any other tab, and carries on where it stopped or starts the link's mission.
    pub fn open(&mut self, local_storage: Option<Arc<dyn LocalStorage>>, link: &str) {
        self.sitting = None;
        if let Some(local_storage) = local_storage {
            self.files = Files::Stored(BrowserStorage::take_over(local_storage));
        }
        if let Err(why) = self.open_chosen_profile(link, None) {
            self.stop(&format!("{}.", capitalised(&why.to_string())));
        }
    }

    pub fn follow_link(&mut self, link: &str) {
        self.check_for_takeover();
        if let Some(sitting) = &mut self.sitting
            && !link.is_empty()
        {
            sitting.follow_link(link, &self.host);
            self.handle(Input::Redraw);
        }
    }

    /// Takes what the terminal has sent, in which every sequence is whole.
    pub fn keys(&mut self, bytes: &[u8]) {
        let mut decoder = Decoder::new(Vec::new());
        let mut inputs = Vec::new();
        for &byte in bytes {
            decoder.feed(byte, &mut inputs);
        }
        inputs.extend(decoder.time_out());
        // The keys of a touch screen's own keyboard do not make it any less of a touch screen.
        if !self.sitting.as_ref().is_some_and(|sitting| sitting.interface.is_typing()) {
            self.is_touched = false;
        }
        for input in inputs {
            self.handle(input);
        }
    }

    /// Says whether the game has a use for a key, which is named as in the settings.
    pub fn uses_key(&self, name: &str) -> bool {
        match (&self.sitting, name.parse()) {
            (Some(sitting), Ok(key)) => sitting.interface.uses_key(key),
            _ => false,
        }
    }

    pub fn click(&mut self, position: Position, is_a_touch: bool) {
        self.is_touched = is_a_touch;
        self.handle(Input::Click(position));
    }

    /// Scrolls by one notch, in whichever direction is the nearest to this one.
    pub fn scroll(&mut self, right: f64, down: f64) {
        let way = match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
            (true, true, _) => Scroll::Right,
            (true, false, _) => Scroll::Left,
            (false, _, true) => Scroll::Down,
            (false, _, false) => Scroll::Up,
        };
        self.handle(Input::Wheel(way));
    }

    pub fn resize(&mut self, size: Size) -> io::Result<()> {
        self.terminal.backend_mut().reset(size);
        self.terminal.resize(size.into())?;
        self.handle(Input::Redraw);
        Ok(())
    }

    pub fn wake(&mut self) {
        self.step(Interface::wake);
    }

    /// Says whether closing the tab now would lose anything.
    pub fn has_unsaved_moves(&mut self) -> bool {
        let is_behind = |sitting: &mut Sitting| !sitting.interface.session().is_saved();
        matches!(self.files, Files::Unstored(_)) || self.sitting.as_mut().is_some_and(is_behind)
    }

    /// Stops play if another tab has been opened, or the storage has been cleared.
    pub fn check_for_takeover(&mut self) {
        let Files::Stored(storage) = &self.files else { return };
        if !storage.is_taken_over() {
            return;
        }
        let Some(mut sitting) = self.sitting.take() else { return };
        let loss = if storage.has_been_cleared() {
            "The browser has cleared this site's storage."
        } else if !sitting.interface.session().is_saved() {
            "The game has been opened in another tab, without the moves that could not be saved here."
        } else {
            return self.stop("The game has been opened in another tab. Every move was saved.");
        };
        let rescue = sitting.export(&self.host);
        self.stop(&format!("{loss} {rescue}"));
    }

    /// Says whether a file is small enough to be read for [`Self::import`], and tells the player if not.
    pub fn admits_import(&mut self, file_name: &str, length: u64) -> bool {
        if length > LARGEST_EXPORT {
            self.refuse_import(&TransferError::Oversized(printable(file_name, LONGEST_FILE_NAME)));
        }
        length <= LARGEST_EXPORT
    }

    pub fn import(&mut self, file_name: &str, bytes: &[u8]) {
        let Some(sitting) = &self.sitting else { return };
        match sitting.import(&printable(file_name, LONGEST_FILE_NAME), bytes) {
            Ok(name) => {
                let message = format!(
                    "Imported as profile \"{name}\". To go back to another, choose \"Export, import\" in the menu."
                );
                self.switch_to(&name, message);
            }
            Err(why) => self.refuse_import(&why),
        }
    }

    fn refuse_import(&mut self, why: &TransferError) {
        self.say(format!("Not imported, and nothing has been changed: {why}."));
    }

    fn open_chosen_profile(
        &mut self,
        link: &str,
        greeting: Option<String>,
    ) -> Result<(), StoreError> {
        let (storage, is_refused): (Arc<dyn Storage>, _) = match &self.files {
            Files::Stored(storage) => (Arc::new(storage.clone()), false),
            Files::Unstored(memory) => (Arc::new(memory.clone()), true),
        };
        let profiles = Profiles::within(StoragePath::new(storage, ""));
        let mut sitting =
            Sitting::open(profiles, is_refused, Arc::clone(&self.clock), link, &self.host)?;
        if let Some(greeting) = greeting {
            sitting.interface.say(greeting);
        }
        self.sitting = Some(sitting);
        self.step(Interface::start);
        Ok(())
    }

    /// Leaves the open profile for another, unless that would lose moves.
    fn switch_to(&mut self, name: &FileName, greeting: String) {
        let Some(sitting) = &mut self.sitting else { return };
        if !sitting.interface.session().try_saving() {
            return self.say(format!(
                "Profile \"{name}\" cannot be opened while this one has moves that are not saved."
            ));
        }
        if let Err(why) = sitting.profiles.choose(name) {
            return self.say(format!("Profile \"{name}\" cannot be opened: {why}."));
        }
        let Some(Sitting { interface, profiles }) = self.sitting.take() else { return };
        let session = interface.into_session();
        let previous = session.profile.name().clone();
        _ = session.close();
        if let Err(why) = self.open_chosen_profile("", Some(greeting)) {
            let apology = format!("Profile \"{name}\" cannot be opened: {why}.");
            let went_back = profiles
                .choose(&previous)
                .and_then(|()| self.open_chosen_profile("", Some(apology.clone())));
            if went_back.is_err() {
                self.stop(&apology);
            }
        }
    }

    fn say(&mut self, message: String) {
        if let Some(sitting) = &mut self.sitting {
            sitting.interface.say(message);
        }
        self.handle(Input::Redraw);
    }

    fn handle(&mut self, input: Input) {
        self.step(|interface| interface.handle(input));
    }

    fn step(&mut self, act: impl FnOnce(&mut Interface) -> ControlFlow<(), Response>) {
        self.check_for_takeover();
        let Some(Sitting { interface, .. }) = &mut self.sitting else { return };
        interface.set_touched(self.is_touched);
        let ControlFlow::Continue(response) = act(interface) else { return self.quit() };
        let has_dropped_replays =
            matches!(&self.files, Files::Stored(storage) if storage.take_dropped_replays());
        if has_dropped_replays {
            interface.add_to_message(REPLAYS_DROPPED);
        }
        if response.redraw || has_dropped_replays {
            // The backend writes to memory, which cannot fail.
            _ = self.terminal.draw(|frame| interface.draw(frame));
            self.host.write(&self.terminal.backend_mut().take_output());
        }
        if response.drop_typeahead {
            self.host.drop_typeahead();
        }
        self.host.wake_after(response.wake_at.map(|due| interface.now().until(due)));
        self.host.set_typing(interface.is_typing());
        if let Some(request) = interface.take_page_request() {
            self.serve(request);
        }
    }

    fn serve(&mut self, request: PageRequest) {
        match request {
            PageRequest::Export => {
                if let Some(sitting) = &mut self.sitting {
                    let outcome = sitting.export(&self.host);
                    self.say(outcome);
                }
            }
            PageRequest::Import => self.host.choose_file(),
            PageRequest::OpenProfile(name) => {
                self.switch_to(&name, format!("You are playing profile \"{name}\"."));
            }
            PageRequest::ShareMission(recipe) => self.host.show_link(&link::of_recipe(&recipe)),
        }
    }

    fn quit(&mut self) {
        let Some(sitting) = self.sitting.take() else { return };
        let farewell = match (sitting.interface.into_session().close(), &self.files) {
            (Err(why), _) => format!("Not everything was saved: {why}."),
            (Ok(()), Files::Stored(_)) => "Your game is saved. You can close this tab.".into(),
            (Ok(()), Files::Unstored(_)) => {
                "This browser refuses storage, so your games last only as long as this tab. \
                 To keep them, play on and export them from the menu."
                    .into()
            }
        };
        self.stop(&farewell);
    }

    fn stop(&self, why: &str) {
        self.host.wake_after(None);
        self.host.stop(why);
    }
}
