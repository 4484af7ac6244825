//! Animation: showing, one by one, events that have already happened and been saved.

use std::{collections::VecDeque, time::Duration};

use crate::{
    controller::{Entry, Flash, Frame, Tone, Weight},
    ui::{App, Press, keys::Verb},
};

pub struct Playback<S> {
    /// The first is on screen.
    frames: VecDeque<Frame<S>>,
    /// Whether a key that skips it should do nothing else.
    pub alarming: bool,
    /// What it brings to the log pane.
    pub news: Vec<Entry>,
}

impl<S> Default for Playback<S> {
    fn default() -> Self {
        Self { frames: VecDeque::new(), alarming: false, news: Vec::new() }
    }
}

impl<S> Playback<S> {
    pub fn of(frames: Vec<Frame<S>>, app: &App) -> Self {
        let alarming =
            frames.iter().any(|frame| matches!(frame.entry.tone, Tone::Bad | Tone::Warning));
        let told = frames.iter().map(|frame| &frame.entry).filter(|it| it.weight > Weight::Detail);
        let news = told.cloned().collect();
        let animated = app.settings.animation.frame().is_some();
        let frames = if animated { frames.into() } else { VecDeque::new() };
        let mut playback = Self { frames, alarming, news };
        playback.seek();
        playback
    }

    pub fn showing(&self) -> Option<&Frame<S>> {
        self.frames.front()
    }

    /// How many lines of the log are still to come.
    pub fn untold(&self) -> usize {
        self.frames.iter().skip(1).filter(|frame| frame.entry.is_logged()).count()
    }

    pub fn pace(&self, app: &App) -> Option<Duration> {
        let frames = if let Some(Flash::Stir(_)) = self.showing()?.flash { 1 } else { 4 };
        Some(app.settings.animation.frame().unwrap_or_default() * frames)
    }

    pub fn advance(&mut self) {
        self.frames.pop_front();
        self.seek();
    }

    /// Any key ends it. Says whether that is all that the key should do.
    pub fn skip(&mut self, press: Press) -> bool {
        let was_playing = self.frames.drain(..).len() > 0;
        // Selecting does no harm, and the keys that follow it are meant for that unit.
        let selects =
            press.verb.is_some_and(|verb| verb == Verb::Next || verb.unit_number().is_some());
        was_playing && (self.alarming && !selects || press.verb == Some(Verb::Switch))
    }

    /// Moves on to the next frame with something to see.
    fn seek(&mut self) {
        let dull = self.frames.iter().take_while(|frame| frame.flash.is_none()).count();
        self.frames.drain(..dull);
    }
}
