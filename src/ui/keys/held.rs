//! Telling a key that is being held down from one that is pressed again on purpose.

use std::time::{Duration, Instant};

use super::{Press, Verb};
use crate::terminal::Key;

/// When a watched key was pressed, if it was the last.
#[derive(Clone, Copy, Default)]
pub struct HeldKey(Option<Instant>);

impl HeldKey {
    /// Longer than the pause before a held key starts to repeat.
    const REPEAT: Duration = Duration::from_millis(700);

    /// Must be shown every key, and watches those of `verbs`.
    pub fn is_held(&mut self, press: Press, verbs: &[Verb]) -> bool {
        let watched = press.verb.is_some_and(|verb| verbs.contains(&verb));
        let before = std::mem::replace(&mut self.0, watched.then_some(press.at));
        watched && before.is_some_and(|before| press.at - before < Self::REPEAT)
    }
}

/// Stops a step key that was being held when something dangerous happened, until it is let go.
#[derive(Default)]
pub struct Brake {
    /// The last key if it was a step, and how long a silence would show that it has been let go.
    last: Option<(Key, Instant, Duration)>,
    is_on: bool,
}

impl Brake {
    /// Longer than the gap between repeats.
    const REPEATING: Duration = Duration::from_millis(250);

    /// Must be shown every key.
    pub fn stops(&mut self, press: Press) -> bool {
        let is_held =
            self.last.is_some_and(|(key, at, silence)| key == press.key && press.at - at < silence);
        let silence = if is_held { Self::REPEATING } else { HeldKey::REPEAT };
        self.last = press.verb.and_then(Verb::dir).map(|_| (press.key, press.at, silence));
        self.is_on &= is_held;
        self.is_on
    }

    pub fn apply(&mut self, now: Instant) {
        self.last.iter_mut().for_each(|(_, at, _)| *at = now);
        self.is_on = true;
    }
}

#[test]
fn a_held_step_stops_at_danger_until_it_is_let_go_or_another_key_is_pressed() {
    let (start, mut brake) = (Instant::now(), Brake::default());
    let press =
        |key, ms| Press { key, verb: Some(Verb::East), at: start + Duration::from_millis(ms) };
    assert!(!brake.stops(press(Key::Right, 0)));
    brake.apply(start);
    assert_eq!(
        [500, 533, 566, 900].map(|ms| brake.stops(press(Key::Right, ms))),
        [true, true, true, false]
    );
    brake.apply(press(Key::Right, 900).at);
    assert!(!brake.stops(press(Key::Char('l'), 910)));
}
