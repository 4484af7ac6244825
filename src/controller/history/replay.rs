//! Finished games, read back from their journals. Only the words are held in memory.

use super::{Caption, Entry, GameTitle, Weight};
use crate::{
    plain::{listed, printable},
    store::{JournalReader, StoragePath, StoreError},
};

pub struct Replay {
    pub title: GameTitle,
    /// This says why the replay stops before the game did, if it does.
    pub cut_short: Option<String>,
    /// The number of frames, which is at least one.
    pub(super) length: usize,
    pub(super) log: Vec<LogLine>,
    /// The index of each turn's first frame.
    pub(super) turn_starts: Vec<usize>,
    pub(super) reader: JournalReader,
}

pub(super) struct LogLine {
    /// The index of the frame that the entry belongs to.
    pub frame: usize,
    pub entry: Entry,
}

impl Replay {
    pub fn read(path: &StoragePath) -> Result<Self, StoreError> {
        let replay = Self::read_any(path)?;
        if replay.length == 0 {
            return Err(path.damaged("it holds no events"));
        }
        Ok(replay)
    }

    /// Does what [`Self::read`] does, but accepts a journal with no frames.
    pub(in crate::controller) fn read_any(path: &StoragePath) -> Result<Self, StoreError> {
        let mut reader = JournalReader::open(path)?;
        let title = reader.title()?;
        let mut log = Vec::new();
        let mut turn_starts = Vec::new();
        let mut turn = None;
        let mut length = 0;
        let mut cut_short = Some("the end of this game is not in the file".to_string());
        for caption in reader.records() {
            let entry = match caption {
                Ok(Caption { entry }) => entry,
                Err(error) if length == 0 => return Err(error),
                Err(error) => {
                    cut_short = Some(why_it_stops(&error));
                    break;
                }
            };
            if entry.ends_the_game() {
                cut_short = None;
            }
            if turn != Some(entry.turn) {
                turn = Some(entry.turn);
                turn_starts.push(length);
            }
            if entry.is_logged() {
                log.push(LogLine { frame: length, entry });
            }
            length += 1;
        }
        Ok(Self { title, cut_short, length, log, turn_starts, reader })
    }

    pub fn title_of(path: &StoragePath) -> Result<GameTitle, StoreError> {
        JournalReader::open(path)?.title()
    }

    /// Reads every entry, however slight, afresh from the file.
    pub fn entries(&mut self) -> Result<impl Iterator<Item = Entry>, StoreError> {
        self.reader.rewind()?;
        Ok(self.reader.records().map_while(Result::ok).map(|Caption { entry }| entry))
    }

    /// Writes a short account to share, with the seed and the turning points.
    pub fn report(&self) -> String {
        let mut report = String::new();
        for line in self.heading() {
            report += &format!("{}\n", printable(&line, 300));
        }
        report += "\n";
        for LogLine { entry, .. } in &self.log {
            if entry.weight == Weight::TurningPoint {
                let when = format!("{} {}", self.title.game.period(), entry.turn);
                report += &format!("  {when:<9} {}\n", printable(&entry.text, 200));
            }
        }
        if let Some(why) = &self.cut_short {
            report += &format!("\nIt stops here: {why}.\n");
        }
        report
    }

    fn heading(&self) -> Vec<String> {
        let GameTitle { name, about, cast, recipe, .. } = &self.title;
        let mut lines = vec![format!("Cadre: {name}"), about.clone()];
        if let Some(names) = listed(cast.values()) {
            lines.push(format!("Squad: {names}"));
        }
        if let Some(recipe) = recipe {
            lines.push(format!("Play it: {recipe}"));
        }
        lines
    }
}

pub(super) fn why_it_stops(error: &StoreError) -> String {
    match error {
        StoreError::Newer { .. } => "the rest is from a newer version".into(),
        StoreError::Io { source, .. } => format!("the rest cannot be read: {source}"),
        _ => "the rest of this file is damaged".into(),
    }
}
