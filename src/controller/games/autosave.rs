//! Keeping one game on disk: its state in slots, and its history in a journal.

use serde::{Deserialize, Serialize};

use super::{RunningGame, SavedGame, migrations};
use crate::{
    controller::history::{Caption, Entry, GameJournal, StoredFrame},
    store::{Checkpoint, Excerpt, Format, Profile, Slots, StoragePath, StoreError, Stored, Tree},
};

#[derive(Default, Serialize, Deserialize)]
pub struct GameInHand(pub Option<SavedGame>);

impl Stored for GameInHand {
    const NAME: &str = "GameInHand";

    fn migrate(from: Format, tree: &mut Tree) -> Option<()> {
        if tree.is_nil() { Some(()) } else { migrations::saved_game(from, tree) }
    }

    fn settle(&mut self, from: Format) {
        self.0.iter_mut().for_each(|game| migrations::settle(from, game));
    }

    fn is_sound(&self) -> bool {
        self.0.as_ref().is_none_or(|game| game.state.is_sound())
    }
}

pub struct Autosave {
    slots: Slots<GameInHand>,
    /// There is a journal whenever there is a game.
    journal: Option<GameJournal>,
    /// Games that have given way to another. The slots are not written while there are any, since
    /// they may hold the only copy of a result.
    replaced: Vec<(SavedGame, GameJournal)>,
    /// The journals of replaced games. They stay until a power cut could not bring those games back.
    old_journals: Vec<StoragePath>,
    /// The length at which the journal takes no more.
    longest_journal: u64,
    /// Frames that the journal has yet to be given.
    new_frames: Vec<StoredFrame>,
    /// How many lines of the log the journal has been given, and has yet to write.
    queued_lines: usize,
}

impl Autosave {
    /// Loads the game, and writes nothing.
    pub fn open(
        profile: &Profile,
        what: &'static str,
        longest_journal: u64,
        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        let slots: Slots<GameInHand> = Slots::open(profile.folder(), what, notices)?;
        let game = slots.get().0.as_ref();
        let journal = game.map(|game| resume_journal(profile, game)).transpose()?;
        if journal.as_ref().is_some_and(GameJournal::has_lost_records) {
            notices.push(format!("The {what} is whole, but part of its log has been lost."));
        }
        Ok(Self {
            new_frames: game.map(SavedGame::unwritten_frames).unwrap_or_default(),
            slots,
            journal,
            replaced: Vec::new(),
            old_journals: Vec::new(),
            longest_journal,
            queued_lines: 0,
        })
    }

    pub fn game(&self) -> Option<&SavedGame> {
        self.slots.get().0.as_ref()
    }

    /// Gives an order to the game. One that is refused must have changed nothing.
    pub fn play<T, E>(
        &mut self,
        order: impl FnOnce(Option<&mut RunningGame>) -> Result<T, E>,
    ) -> Result<T, E> {
        self.slots.try_edit(|hand| order(hand.0.as_mut().map(|game| &mut game.state)))
    }

    /// Puts a later state of the same game in place of this one.
    pub fn set_state(&mut self, state: RunningGame) {
        self.amend(|game| game.state = state);
    }

    /// Adds to the game's log and journal. The journal takes the frames at the next flush.
    pub fn record(&mut self, frames: Vec<StoredFrame>) {
        self.amend(|game| frames.iter().for_each(|frame| game.log.push(&frame.entry)));
        self.new_frames.extend(frames);
    }

    pub fn is_journal_full(&self) -> bool {
        self.journal
            .as_ref()
            .is_some_and(|journal| journal.bookmark().length >= self.longest_journal)
    }

    /// Whether the journal is behind the game, because it is full or cannot be written.
    pub fn has_journal_stopped(&self) -> bool {
        self.is_journal_full() || self.queued_lines > 0
    }

    /// Puts another game, or none, in place of this one. On disk, the old one stays until
    /// [`Self::release_replaced_games`].
    pub fn replace(&mut self, with: Option<(SavedGame, GameJournal)>) {
        // These are the old game's last frames. A journal refuses them only after minutes of warnings.
        _ = self.queue_new_frames();
        self.queued_lines = 0;
        let (game, journal) = with.unzip();
        let old_game = std::mem::replace(&mut self.slots.edit().0, game);
        let old_journal = std::mem::replace(&mut self.journal, journal);
        self.replaced.extend(old_game.zip(old_journal));
    }

    /// Lets the slots be written again. The results and replays of the replaced games must be
    /// safely on disk by now.
    pub fn release_replaced_games(&mut self) {
        let journals = self.replaced.drain(..).map(|(_, journal)| journal.path().clone());
        self.old_journals.extend(journals);
    }

    /// Writes whatever is not yet on disk. What fails is tried again the next time.
    pub fn flush(&mut self, checkpoint: Checkpoint) -> Result<(), StoreError> {
        let queued = self.queue_new_frames();
        if !self.replaced.is_empty() {
            return queued;
        }
        let logged = self.flush_journal();
        // A copy of a shared match that stays behind will catch up from the club, frames and all.
        if logged.is_err() && self.game().is_some_and(|game| game.state.is_shared()) {
            return logged;
        }
        let checkpoint = if self.old_journals.is_empty() { checkpoint } else { Checkpoint::Now };
        let written_journal = self.journal.as_ref().filter(|journal| journal.bookmark().length > 0);
        self.slots.flush(checkpoint, written_journal.map(GameJournal::path))?;
        for path in self.old_journals.drain(..) {
            _ = path.remove();
        }
        logged.and(queued)
    }

    fn queue_new_frames(&mut self) -> Result<(), StoreError> {
        let frames = std::mem::take(&mut self.new_frames);
        if frames.is_empty() || self.is_journal_full() {
            return Ok(());
        }
        let Some(journal) = &mut self.journal else { return Ok(()) };
        journal.push(&frames)?;
        self.queued_lines += frames.iter().filter(|frame| frame.entry.is_logged()).count();
        Ok(())
    }

    /// Writes the journal, and notes in the game how far it got.
    fn flush_journal(&mut self) -> Result<(), StoreError> {
        let Some(journal) = &mut self.journal else { return Ok(()) };
        let logged = journal.flush();
        let bookmark = journal.bookmark();
        if logged.is_ok() {
            self.queued_lines = 0;
        }
        let unwritten_lines = self.queued_lines;
        let is_out_of_date =
            |game: &SavedGame| game.bookmark != bookmark || game.unwritten_lines != unwritten_lines;
        if self.game().is_some_and(is_out_of_date) {
            self.amend(|game| {
                game.bookmark = bookmark;
                game.unwritten_lines = unwritten_lines;
            });
        }
        logged
    }

    /// Hands each game whose replay is due to `file`, and stops at the first failure.
    pub fn file_replays(
        &mut self,
        file: impl Fn(&SavedGame, &mut GameJournal) -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        for (game, journal) in &mut self.replaced {
            if game.awaits_filing() {
                file(game, journal)?;
                game.filed = true;
            }
        }
        if let (Some(game), Some(journal)) = (&self.slots.get().0, &mut self.journal)
            && game.awaits_filing()
        {
            file(game, journal)?;
            self.amend(|game| game.filed = true);
        }
        Ok(())
    }

    /// Returns the game as its checkpoint would hold it now.
    pub fn sealed(&self) -> Result<Vec<u8>, StoreError> {
        self.slots.sealed()
    }

    pub fn is_outdated(&self) -> bool {
        self.slots.is_outdated()
    }

    pub fn generation(&self) -> u64 {
        self.slots.generation()
    }

    pub fn is_durable(&self) -> bool {
        self.slots.is_durable()
    }

    pub fn journal(&self) -> Option<&GameJournal> {
        self.journal.as_ref()
    }

    /// A copy of the game and its whole journal, for keeping under Load.
    pub fn copy(&mut self) -> Result<Option<(SavedGame, Excerpt)>, StoreError> {
        self.queue_new_frames()?;
        let (Some(game), Some(journal)) = (&self.slots.get().0, &mut self.journal) else {
            return Ok(None);
        };
        let contents = journal.contents()?;
        let game = SavedGame { bookmark: journal.bookmark(), unwritten_lines: 0, ..game.clone() };
        Ok(Some((game, contents)))
    }

    /// Gives every line, oldest first. While the journal is behind, the save's own latest lines stand for the rest.
    pub fn whole_log(&self) -> Vec<Entry> {
        let mut log = Vec::new();
        if let Some(mut reader) = self.journal().and_then(|journal| journal.reader().ok()) {
            let entries = reader.records().map_while(Result::ok).map(|Caption { entry }| entry);
            log.extend(entries.filter(Entry::is_logged));
        }
        if let Some(game) = self.game() {
            game.log.complete(&mut log);
        }
        log
    }

    fn amend(&mut self, change: impl FnOnce(&mut SavedGame)) {
        if let Some(game) = &mut self.slots.edit().0 {
            change(game);
        }
    }
}

pub fn resume_journal(profile: &Profile, game: &SavedGame) -> Result<GameJournal, StoreError> {
    GameJournal::resume(profile.journal(game.journal.0), game.title.clone(), game.bookmark)
}
