//! Telling a key that is being held down from one that is pressed again on purpose.

use std::time::Duration;

use super::{Press, Verb};
use crate::{clock::Uptime, terminal::Key};

/// This is longer than the pause before a held key starts to repeat.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
/// This is longer than the gap between its later repeats.
const LATER_REPEAT: Duration = Duration::from_millis(250);

/// Notices that a key such as the one that ends the turn is repeating.
#[derive(Clone, Copy, Default)]
pub struct HeldKey {
    /// When the last key was pressed, if it was one of those that are watched.
    pressed_at: Option<Uptime>,
}

impl HeldKey {
    /// Says whether this is a repeat of a key for one of `verbs`. It must be shown every key.
    pub fn is_held(&mut self, press: Press, verbs: &[Verb]) -> bool {
        if !press.verb.is_some_and(|verb| verbs.contains(&verb)) {
            self.pressed_at = None;
            return false;
        }
        let before = self.pressed_at.replace(press.at);
        before.is_some_and(|before| before.until(press.at) < FIRST_REPEAT)
    }
}

/// Stops a step key that was being held when something dangerous happened, until it is let go.
#[derive(Default)]
pub struct Brake {
    /// The last key, if it was a step.
    last_step: Option<Step>,
    is_on: bool,
}

#[derive(Clone, Copy)]
struct Step {
    key: Key,
    at: Uptime,
    /// If the key has not come again within this time, it has been let go.
    repeats_within: Duration,
}

impl Brake {
    /// Says whether a key is to be ignored. It must be shown every key.
    pub fn stops(&mut self, press: Press) -> bool {
        let is_held = self.last_step.take().is_some_and(|step| {
            step.key == press.key && step.at.until(press.at) < step.repeats_within
        });
        if press.verb.and_then(Verb::dir).is_some() {
            let repeats_within = if is_held { LATER_REPEAT } else { FIRST_REPEAT };
            self.last_step = Some(Step { key: press.key, at: press.at, repeats_within });
        }
        self.is_on &= is_held;
        self.is_on
    }

    /// Puts the brake on. The time that the last step took to play does not count as a pause.
    pub fn apply(&mut self, now: Uptime) {
        if let Some(step) = &mut self.last_step {
            step.at = now;
        }
        self.is_on = true;
    }
}

#[test]
fn a_held_step_stops_at_danger_until_it_is_let_go_or_another_key_is_pressed() {
    let at = |millis| Uptime(Duration::from_millis(millis));
    let press = |key, millis| Press { key, verb: Some(Verb::East), at: at(millis) };
    let mut brake = Brake::default();
    assert!(!brake.stops(press(Key::Right, 0)));
    brake.apply(at(0));
    let stopped = [500, 533, 566, 900].map(|millis| brake.stops(press(Key::Right, millis)));
    assert_eq!(stopped, [true, true, true, false]);
    brake.apply(at(900));
    assert!(!brake.stops(press(Key::Char('l'), 910)));
}
