//! Animation: showing, one by one, events that have already happened and been saved.

use std::{collections::VecDeque, time::Duration};

use crate::{
    controller::{Beat, Entry, Flash, Tone, Weight},
    ui::{App, Press, keys::Verb},
};

pub struct Playback<S> {
    /// The first is on screen.
    beats: VecDeque<Beat<S>>,
    /// Whether a key that skips it should do nothing else.
    pub alarming: bool,
    /// What it brings to the log pane.
    pub news: Vec<Entry>,
}

impl<S> Default for Playback<S> {
    fn default() -> Self {
        Self { beats: VecDeque::new(), alarming: false, news: Vec::new() }
    }
}

impl<S> Playback<S> {
    pub fn of(beats: Vec<Beat<S>>, app: &App) -> Self {
        let alarming =
            beats.iter().any(|beat| matches!(beat.entry.tone, Tone::Bad | Tone::Warning));
        let told = beats.iter().map(|beat| &beat.entry).filter(|it| it.weight > Weight::Detail);
        let news = told.cloned().collect();
        let animated = app.settings.animation.0.frame().is_some();
        let beats = if animated { beats.into() } else { VecDeque::new() };
        let mut playback = Self { beats, alarming, news };
        playback.seek();
        playback
    }

    pub fn showing(&self) -> Option<&Beat<S>> {
        self.beats.front()
    }

    /// How many lines of the log are still to come.
    pub fn untold(&self) -> usize {
        self.beats.iter().skip(1).filter(|beat| beat.entry.is_logged()).count()
    }

    pub fn pace(&self, app: &App) -> Option<Duration> {
        let frames = if let Some(Flash::Stir(_)) = self.showing()?.flash { 1 } else { 4 };
        Some(app.settings.animation.0.frame().unwrap_or_default() * frames)
    }

    pub fn advance(&mut self) {
        self.beats.pop_front();
        self.seek();
    }

    /// Any key ends it. Says whether that is all that the key should do.
    pub fn skip(&mut self, press: Press) -> bool {
        let was_playing = self.beats.drain(..).len() > 0;
        was_playing && (self.alarming || press.verb == Some(Verb::Switch))
    }

    /// Moves on to the next beat with something to see.
    fn seek(&mut self) {
        let dull = self.beats.iter().take_while(|beat| beat.flash.is_none()).count();
        self.beats.drain(..dull);
    }
}
