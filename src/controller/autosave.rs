//! Keeping one game on disk: its state in slots, and its history in a journal.

use serde::{Deserialize, Serialize};

use super::{
    JournalId,
    game::{RunningGame, SavedGame},
    history::{Caption, Entry, GameJournal, StoredFrame},
    migrations, replays,
};
use crate::store::{self, Checkpoint, Format, Profile, Slots, StoreError, Stored, Tree};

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
    /// There is one whenever there is a game.
    journal: Option<GameJournal>,
    /// Games that have been replaced. Each journal stays until its replay is filed, if one is due,
    /// and a power cut could no longer bring its game back.
    replaced: Vec<(SavedGame, GameJournal)>,
    /// The length at which the journal takes no more.
    longest_journal: u64,
    unjournalled: Vec<StoredFrame>,
}

impl Autosave {
    pub fn open(
        profile: &Profile,
        what: &'static str,
        longest_journal: u64,
        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        let slots = Slots::open(profile.folder(), what, notices)?;
        let mut autosave = Self {
            slots,
            journal: None,
            replaced: Vec::new(),
            longest_journal,
            unjournalled: Vec::new(),
        };
        if let Some(game) = autosave.game() {
            let journal = resume_journal(profile, game)?;
            if journal.has_lost_records() {
                notices.push(format!("The {what} is whole, but part of its log has been lost."));
            }
            autosave.journal = Some(journal);
        }
        Ok(autosave)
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

    /// Adds to the game's log and journal. The journal takes the frames at the next flush.
    pub fn record(&mut self, frames: Vec<StoredFrame>) {
        self.amend(|game| frames.iter().for_each(|frame| game.log.push(&frame.entry)));
        self.unjournalled.extend(frames);
    }

    pub fn is_journal_full(&self) -> bool {
        self.journal.as_ref().is_some_and(|it| it.bookmark().length >= self.longest_journal)
    }

    /// Puts another game, or none, in place of this one.
    pub fn replace(&mut self, with: Option<(SavedGame, GameJournal)>) {
        let (game, journal) = with.unzip();
        let game = std::mem::replace(&mut self.slots.edit().0, game);
        self.replaced.extend(game.zip(std::mem::replace(&mut self.journal, journal)));
    }

    /// Writes whatever is not yet on disk. What fails is tried again the next time.
    pub fn flush(&mut self, checkpoint: Checkpoint) -> Result<(), StoreError> {
        let (frames, has_room) = (std::mem::take(&mut self.unjournalled), !self.is_journal_full());
        let taker = self.journal.as_mut().filter(|_| has_room && !frames.is_empty());
        let queued = taker.map_or(Ok(()), |journal| journal.push(&frames));
        let logged = self.journal.as_mut().map_or(Ok(()), GameJournal::flush);
        if let Some(bookmark) = self.journal.as_ref().map(GameJournal::bookmark)
            && self.game().is_some_and(|game| game.bookmark != bookmark)
        {
            self.amend(|game| game.bookmark = bookmark);
        }
        let checkpoint = if self.replaced.is_empty() { checkpoint } else { Checkpoint::Now };
        let saved = self.slots.flush(checkpoint, self.journal.as_ref().and_then(GameJournal::file));
        saved.and(logged).and(queued)
    }

    /// Files the replays that are due, says whether there were any, and lets go of old journals.
    pub fn file_replays(&mut self, profile: &Profile) -> Result<bool, StoreError> {
        let mut any = false;
        while let Some((game, journal)) = self.replaced.last_mut() {
            if game.awaits_filing() {
                replays::file(profile, game, journal)?;
                (game.filed, any) = (true, true);
            }
            if !self.slots.is_durable() {
                break;
            }
            _ = store::remove(journal.path());
            self.replaced.pop();
        }
        if let (Some(game), Some(journal)) = (&self.slots.get().0, &mut self.journal)
            && game.awaits_filing()
        {
            replays::file(profile, game, journal)?;
            self.amend(|game| game.filed = true);
            return self.flush(Checkpoint::InBackground).map(|()| true);
        }
        Ok(any)
    }

    /// Names the copy on disk, if it is up to date.
    pub fn saved_copy(&self) -> Option<(JournalId, u64)> {
        Some((self.game()?.journal, self.slots.saved_generation()?))
    }

    pub fn is_durable(&self) -> bool {
        self.slots.is_durable()
    }

    pub fn journal(&self) -> Option<&GameJournal> {
        self.journal.as_ref()
    }

    pub fn journal_mut(&mut self) -> Option<&mut GameJournal> {
        self.journal.as_mut()
    }

    /// Oldest first. While the journal is behind, the save's own latest lines stand for the rest.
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
    let path = profile.journal(game.journal.0);
    let mut journal = GameJournal::resume(path, game.title.clone(), game.bookmark)?;
    // A failure to write is no reason to stop, as the next save tries again.
    match journal.migrate() {
        Err(newer @ StoreError::Newer { .. }) => Err(newer),
        _ => Ok(journal),
    }
}
