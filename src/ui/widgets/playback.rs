//! Animation: showing, one by one, events that have already happened and been saved.

use std::{collections::VecDeque, time::Duration};

use super::Effect;
use crate::{
    controller::{Entry, Flash, Frame, Tone, Weight},
    settings::Speed,
    ui::{App, Press, keys::Verb},
};

/// An effect is drawn in this many steps.
const STEPS: u32 = 8;
/// Whatever flashes lasts this long at any speed, so that nothing flashes three times in a second.
const SHORTEST_FLASH: Duration = Duration::from_millis(340);

pub struct Playback<S> {
    /// The first frame is the one on screen.
    frames: VecDeque<Frame<S>>,
    animation: Animation,
    /// Something bad has happened, so a key that skips the animation should do nothing else.
    pub is_alarming: bool,
    /// These entries are what the frames add to the log pane.
    pub news: Vec<Entry>,
}

/// How far the effect of one frame has got.
#[derive(Clone, Copy, Default)]
pub struct Animation {
    speed: Speed,
    step: u32,
}

impl Animation {
    pub fn at(speed: Speed) -> Self {
        Self { speed, step: 0 }
    }

    pub fn effect_of<S>(self, frame: &Frame<S>) -> Option<Effect<'_>> {
        Some(Effect {
            flash: frame.flash.as_ref()?,
            damage: frame.entry.facts.damage,
            progress: (self.step + 1) as f32 / STEPS as f32,
            flashes_the_victim: self.speed.effect() >= SHORTEST_FLASH,
        })
    }

    pub fn time_of_a_step(self, flash: &Flash) -> Duration {
        let effect = self.speed.effect();
        match flash {
            Flash::Stir(_) => self.speed.frame().unwrap_or_default(),
            Flash::Bolt { .. } | Flash::Harm(_) | Flash::Fall { .. } => effect / STEPS,
            Flash::Blast(_) | Flash::Cloud(_) => effect.max(SHORTEST_FLASH) / STEPS,
            Flash::Alarm | Flash::EnemyTurn => effect.max(SHORTEST_FLASH),
        }
    }

    /// Takes a step, and says whether that has finished the effect.
    pub fn advance(&mut self, flash: &Flash) -> bool {
        let is_still = matches!(flash, Flash::Stir(_) | Flash::Alarm | Flash::EnemyTurn);
        self.step = if is_still { 0 } else { (self.step + 1) % STEPS };
        self.step == 0
    }
}

impl<S> Default for Playback<S> {
    fn default() -> Self {
        Self {
            frames: VecDeque::new(),
            animation: Animation::default(),
            is_alarming: false,
            news: Vec::new(),
        }
    }
}

impl<S> Playback<S> {
    pub fn of(frames: Vec<Frame<S>>, app: &App) -> Self {
        let is_alarming =
            frames.iter().any(|frame| matches!(frame.entry.tone, Tone::Bad | Tone::Warning));
        let entries = frames.iter().map(|frame| &frame.entry);
        let news = entries.filter(|entry| entry.weight > Weight::Detail).cloned().collect();
        let speed = app.settings.animation;
        let frames = if speed == Speed::None { VecDeque::new() } else { frames.into() };
        let mut playback = Self { frames, animation: Animation::at(speed), is_alarming, news };
        playback.skip_to_next_flash();
        playback
    }

    pub fn showing(&self) -> Option<&Frame<S>> {
        self.frames.front()
    }

    pub fn effect(&self) -> Option<Effect<'_>> {
        self.animation.effect_of(self.showing()?)
    }

    /// Takes a game's latest lines, newest first, and leaves out those that are still to come. The news
    /// stands in for its own part of them, since a long turn has more lines than a game keeps at hand.
    pub fn told<'a>(
        &'a self,
        log: impl Iterator<Item = &'a Entry>,
    ) -> impl Iterator<Item = &'a Entry> {
        let is_news = |entry: &&Entry| entry.weight > Weight::Detail;
        let untold = self.frames.iter().skip(1).map(|frame| &frame.entry).filter(is_news).count();
        let news = if self.frames.is_empty() { &[] } else { &self.news[..] };
        news.iter().rev().skip(untold).chain(log.filter(is_news).skip(news.len()))
    }

    pub fn time_to_next_tick(&self) -> Option<Duration> {
        Some(self.animation.time_of_a_step(self.showing()?.flash.as_ref()?))
    }

    pub fn advance(&mut self) {
        let Some(Frame { flash: Some(flash), .. }) = self.frames.front() else { return };
        if self.animation.advance(flash) {
            self.frames.pop_front();
            self.skip_to_next_flash();
        }
    }

    /// Ends the animation, as any key does, and says whether that is all that this key should do.
    pub fn skip(&mut self, press: Press) -> bool {
        if !self.stop() {
            return false;
        }
        // Selecting does no harm, and the keys that follow it are meant for that unit.
        let selects =
            press.verb.is_some_and(|verb| verb == Verb::Next || verb.unit_number().is_some());
        press.verb == Some(Verb::Switch) || (self.is_alarming && !selects)
    }

    /// Ends the animation, and says whether there was one.
    pub fn stop(&mut self) -> bool {
        !std::mem::take(&mut self.frames).is_empty()
    }

    fn skip_to_next_flash(&mut self) {
        while self.frames.front().is_some_and(|frame| frame.flash.is_none()) {
            self.frames.pop_front();
        }
    }
}
