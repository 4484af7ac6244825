//! Finished games, read back from their journals. Only the words are held in memory.

use super::{Caption, Entry, GameTitle, Weight};
use crate::{
    plain::printable,
    store::{JournalReader, StoragePath, StoreError},
};

pub struct Replay {
    pub title: GameTitle,
    /// Why it stops before the game did, if it does.
    pub cut_short: Option<String>,
    /// How many frames it has, which is at least one.
    pub(super) length: usize,
    /// The lines of the log, each with the index of its frame.
    pub(super) log: Vec<(usize, Entry)>,
    /// Each turn, with the index of its first frame.
    pub(super) turns: Vec<(usize, u32)>,
    pub(super) reader: JournalReader,
}

impl Replay {
    pub fn read(path: &StoragePath) -> Result<Self, StoreError> {
        let replay = Self::read_any(path)?;
        if replay.length == 0 {
            return Err(path.damaged("it holds no events"));
        }
        Ok(replay)
    }

    /// As [`Self::read`], though it may have no frames.
    pub(in crate::controller) fn read_any(path: &StoragePath) -> Result<Self, StoreError> {
        let mut reader = JournalReader::open(path)?;
        let title = reader.title()?;
        let (mut log, mut turns, mut length) = (Vec::new(), Vec::new(), 0);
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
            cut_short.take_if(|_| entry.ends_the_game());
            if turns.last().is_none_or(|&(_, turn)| turn != entry.turn) {
                turns.push((length, entry.turn));
            }
            if entry.is_logged() {
                log.push((length, entry));
            }
            length += 1;
        }
        Ok(Self { title, cut_short, length, log, turns, reader })
    }

    pub fn title_of(path: &StoragePath) -> Result<GameTitle, StoreError> {
        JournalReader::open(path)?.title()
    }

    /// Every entry, however slight, read afresh from the file.
    pub fn entries(&mut self) -> Result<impl Iterator<Item = Entry>, StoreError> {
        self.reader.rewind()?;
        Ok(self.reader.records().map_while(Result::ok).map(|Caption { entry }| entry))
    }

    /// A short account to share: the seed, and the turning points.
    pub fn report(&self) -> String {
        let GameTitle { game, name, about, cast, recipe, .. } = &self.title;
        let line = |entry: &Entry| {
            let when = format!("{} {}", game.period(), entry.turn);
            format!("  {when:<9} {}\n", printable(&entry.text, 200))
        };
        let entries = self.log.iter().map(|(_, entry)| entry);
        let timeline: String =
            entries.filter(|it| it.weight == Weight::TurningPoint).map(line).collect();
        let mut head = vec![format!("Cadre: {name}"), about.clone()];
        if !cast.is_empty() {
            head.push(format!("Squad: {}", cast.values().cloned().collect::<Vec<_>>().join(", ")));
        }
        head.extend(recipe.iter().map(|recipe| format!("Play it: {recipe}")));
        let head: String = head.iter().map(|line| printable(line, 300) + "\n").collect();
        let foot = self.cut_short.as_ref().map(|why| format!("\nIt stops here: {why}.\n"));
        format!("{head}\n{timeline}{}", foot.unwrap_or_default())
    }
}

pub(super) fn why_it_stops(error: &StoreError) -> String {
    match error {
        StoreError::Newer { .. } => "the rest is from a newer version".into(),
        StoreError::Io { source, .. } => format!("the rest cannot be read: {source}"),
        _ => "the rest of this file is damaged".into(),
    }
}
