//! The computer against itself, in bulk. Each game depends on its seed alone, so the results do
//! not depend on how many cores share the work.

pub mod arena;
mod bulk;
mod contest;
pub mod missions;
mod pacing;
mod teamwork;
pub mod tours;
mod uses;
