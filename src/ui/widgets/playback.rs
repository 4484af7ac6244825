//! Animation: showing, one by one, events that have already happened and been saved.

use std::{collections::VecDeque, time::Duration};

use crate::{
    controller::{Entry, Flash, Frame, Tone, Weight},
    ui::{App, Press, keys::Verb},
};

/// A step is on screen for one beat, and a shot or a blast for this many.
const BEATS_OF_A_FLASH: u32 = 4;

pub struct Playback<S> {
    /// The first frame is the one on screen.
    frames: VecDeque<Frame<S>>,
    /// Something bad has happened, so a key that skips the animation should do nothing else.
    pub is_alarming: bool,
    /// These entries are what the frames add to the log pane.
    pub news: Vec<Entry>,
}

impl<S> Default for Playback<S> {
    fn default() -> Self {
        Self { frames: VecDeque::new(), is_alarming: false, news: Vec::new() }
    }
}

impl<S> Playback<S> {
    pub fn of(frames: Vec<Frame<S>>, app: &App) -> Self {
        let is_alarming =
            frames.iter().any(|frame| matches!(frame.entry.tone, Tone::Bad | Tone::Warning));
        let entries = frames.iter().map(|frame| &frame.entry);
        let news = entries.filter(|entry| entry.weight > Weight::Detail).cloned().collect();
        let is_animated = app.settings.animation.frame().is_some();
        let frames = if is_animated { frames.into() } else { VecDeque::new() };
        let mut playback = Self { frames, is_alarming, news };
        playback.skip_to_next_flash();
        playback
    }

    pub fn showing(&self) -> Option<&Frame<S>> {
        self.frames.front()
    }

    /// Counts the lines of the log that are still to come.
    pub fn untold(&self) -> usize {
        self.frames.iter().skip(1).filter(|frame| frame.entry.is_logged()).count()
    }

    pub fn time_to_next_tick(&self, app: &App) -> Option<Duration> {
        let is_a_step = matches!(self.showing()?.flash, Some(Flash::Stir(_)));
        let beat = app.settings.animation.frame().unwrap_or_default();
        Some(if is_a_step { beat } else { beat * BEATS_OF_A_FLASH })
    }

    pub fn advance(&mut self) {
        self.frames.pop_front();
        self.skip_to_next_flash();
    }

    /// Ends the animation, as any key does, and says whether that is all that this key should do.
    pub fn skip(&mut self, press: Press) -> bool {
        if self.frames.is_empty() {
            return false;
        }
        self.frames.clear();
        // Selecting does no harm, and the keys that follow it are meant for that unit.
        let selects =
            press.verb.is_some_and(|verb| verb == Verb::Next || verb.unit_number().is_some());
        press.verb == Some(Verb::Switch) || (self.is_alarming && !selects)
    }

    fn skip_to_next_flash(&mut self) {
        while self.frames.front().is_some_and(|frame| frame.flash.is_none()) {
            self.frames.pop_front();
        }
    }
}
