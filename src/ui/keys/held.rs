//! Telling a key that is being held down from one that is pressed again on purpose.

use std::time::{Duration, Instant};

use super::Verb;
use crate::ui::Press;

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
