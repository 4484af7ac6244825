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

/// Returns the choice that is `by` places on from `current`, going round. If `current` is not among
/// them, it returns the first.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    match choices.iter().position(|&choice| choice == current) {
        Some(index) => choices[(index as isize + by).rem_euclid(choices.len() as isize) as usize],
        None => choices.first().copied().unwrap_or(current),
    }
}
