//! A place in a replay, with the few frames around it.

use std::collections::VecDeque;

use super::{Entry, Replay, StoredFrame, replay::why_it_stops};
use crate::store::StoreError;

/// This many frames are held in memory. To go back past them, the file is read from its start.
const WINDOW: usize = 96;
/// At least this many of them lie before the playhead, so that a screen can tell who moved last.
const CONTEXT: usize = 16;

pub struct Playhead {
    replay: Replay,
    /// This is never empty, and the replay's reader stands just after its last frame.
    window: VecDeque<StoredFrame>,
    /// The index in the replay of the window's first frame.
    window_start: usize,
    /// The index in the replay of the frame on show.
    at: usize,
}

impl Playhead {
    pub fn new(mut replay: Replay) -> Result<Self, StoreError> {
        replay.reader.rewind()?;
        let window = replay.reader.records().take(1).collect::<Result<_, _>>()?;
        Ok(Self { replay, window, window_start: 0, at: 0 })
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
        &self.window[self.at - self.window_start]
    }

    /// Returns this frame and a few before it, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &StoredFrame> + Clone {
        self.window.range(..=self.at - self.window_start).rev().take(CONTEXT)
    }

    /// Returns the log so far, newest first.
    pub fn log(&self) -> impl Iterator<Item = &Entry> {
        let told = self.replay.log.partition_point(|line| line.frame <= self.at);
        self.replay.log[..told].iter().rev().map(|line| &line.entry)
    }

    /// Returns the first frame of the turn that is `offset` turns from this one.
    pub fn start_of_turn(&self, offset: isize) -> usize {
        let starts = &self.replay.turn_starts;
        let this_turn = starts.partition_point(|&frame| frame <= self.at) - 1;
        starts.get(this_turn.saturating_add_signed(offset)).copied().unwrap_or(self.last())
    }

    /// Goes to a frame. If one on the way cannot be read, the replay now ends before it.
    pub fn seek(&mut self, to: usize) {
        let to = to.min(self.last());
        if let Err(error) = self.move_window(to) {
            self.replay.cut_short = Some(why_it_stops(&error));
            self.replay.length = self.window_end();
        }
        self.at = to.clamp(self.window_start, self.window_end() - 1);
    }

    fn window_end(&self) -> usize {
        self.window_start + self.window.len()
    }

    /// Makes the window hold a frame and its context.
    fn move_window(&mut self, to: usize) -> Result<(), StoreError> {
        let is_behind = to.saturating_sub(CONTEXT) < self.window_start;
        let is_far_ahead = to > self.window_end() + WINDOW;
        if is_behind || is_far_ahead {
            self.restart_window((to + 1).saturating_sub(WINDOW))?;
        }
        let missing = (to + 1).saturating_sub(self.window_end());
        for frame in self.replay.reader.records().take(missing) {
            self.window.push_back(frame?);
            if self.window.len() > WINDOW {
                self.window.pop_front();
                self.window_start += 1;
            }
        }
        Ok(())
    }

    fn restart_window(&mut self, start: usize) -> Result<(), StoreError> {
        let reader = &mut self.replay.reader;
        reader.rewind()?;
        reader.skip(start)?;
        if let Some(frame) = reader.records().next().transpose()? {
            self.window = VecDeque::from([frame]);
            self.window_start = start;
        }
        Ok(())
    }
}
