//! What keys mean. Hints and help are made from this, so they follow a rebinding.

mod held;
mod map;
mod verb;

pub use held::HeldKey;
pub use map::{KeyMap, Preset};
pub use verb::Verb;

/// A key worth knowing of now, and what it does here.
pub type Hint = (Verb, &'static str);

/// The choice that is `by` places on from `now`, going round.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], now: T, by: isize) -> T {
    let next = choices.iter().position(|&it| it == now).map_or(0, |index| index as isize + by);
    choices.get(next.rem_euclid(choices.len().max(1) as isize) as usize).copied().unwrap_or(now)
}
