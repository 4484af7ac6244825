//! The arena's teams against one another.

mod breeding;
mod duel;
mod evolution;
pub mod league;
pub mod search;
