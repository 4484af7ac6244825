//! Keys on screen. What they mean is in the settings, so hints and help follow a rebinding.

mod held;

pub use held::{Brake, HeldKey};

pub use crate::settings::{KeyMap, Verb};
use crate::{clock::Uptime, terminal::Key};

/// A key, and what the key map makes of it.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub key: Key,
    pub verb: Option<Verb>,
    pub at: Uptime,
}

/// A key worth knowing of now, and what it does here.
pub type Hint = (Verb, &'static str);

/// The choice that is `by` places on from `now`, going round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], now: T, by: isize) -> T {
    let next = choices.iter().position(|&it| it == now).map_or(0, |index| index as isize + by);
    choices.get(next.rem_euclid(choices.len().max(1) as isize) as usize).copied().unwrap_or(now)
}
