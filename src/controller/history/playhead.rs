//! A place in a replay, with the few frames around it.

use std::collections::VecDeque;

use super::{Entry, Replay, StoredFrame, replay::why_it_stops};
use crate::store::StoreError;

/// How many frames are held. Going back past them means reading from the start again.
const WINDOW: usize = 96;
/// How many of them lie before the playhead, at least, to tell who moved last.
const CONTEXT: usize = 16;

pub struct Playhead {
    replay: Replay,
    /// Never empty. The reader stands just after the last.
    window: VecDeque<StoredFrame>,
    /// The index of the window's first frame.
    first: usize,
    at: usize,
}

impl Playhead {
    pub fn new(mut replay: Replay) -> Result<Self, StoreError> {
        replay.reader.rewind()?;
        let window = replay.reader.records().take(1).collect::<Result<_, _>>()?;
        Ok(Self { replay, window, first: 0, at: 0 })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn last(&self) -> usize {
        self.replay.length - 1
    }

    pub fn frame(&self) -> &StoredFrame {
        &self.window[self.at - self.first]
    }

    /// This frame and a few before it, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &StoredFrame> + Clone {
        self.window.range(..=self.at - self.first).rev().take(CONTEXT)
    }

    /// The log so far, newest first.
    pub fn log(&self) -> impl Iterator<Item = &Entry> {
        let told = self.replay.log.partition_point(|&(index, _)| index <= self.at);
        self.replay.log[..told].iter().rev().map(|(_, entry)| entry)
    }

    /// The first frame of the turn that is `by` turns on, or back.
    pub fn start_of_turn(&self, by: isize) -> usize {
        let turns = &self.replay.turns;
        let this_turn = turns.partition_point(|&(index, _)| index <= self.at) - 1;
        turns.get(this_turn.saturating_add_signed(by)).map_or(self.last(), |&(index, _)| index)
    }

    /// Goes to a frame. If one on the way cannot be read, the replay now ends before it.
    pub fn seek(&mut self, to: usize) {
        let to = to.min(self.last());
        if let Err(error) = self.read_around(to) {
            self.replay.cut_short = Some(why_it_stops(&error));
            self.replay.length = self.end();
        }
        self.at = to.clamp(self.first, self.end() - 1);
    }

    fn end(&self) -> usize {
        self.first + self.window.len()
    }

    fn read_around(&mut self, to: usize) -> Result<(), StoreError> {
        if to.saturating_sub(CONTEXT) < self.first || to > self.end() + WINDOW {
            let first = (to + 1).saturating_sub(WINDOW);
            let reader = &mut self.replay.reader;
            reader.rewind()?;
            reader.skip(first)?;
            if let Some(frame) = reader.records().next().transpose()? {
                (self.window, self.first) = ([frame].into(), first);
            }
        }
        let wanted = (to + 1).saturating_sub(self.end());
        for frame in self.replay.reader.records().take(wanted) {
            self.window.push_back(frame?);
            if self.window.len() > WINDOW {
                self.window.pop_front();
                self.first += 1;
            }
        }
        Ok(())
    }
}
