//! The arena's teams against one another.

mod breeding;
mod duel;
pub mod league;
pub mod search;
