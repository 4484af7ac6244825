//! The rules of missions, a page to a file. Key names go in double braces, and come from the key
//! map.

pub mod action_points;
pub mod fighting;
pub mod kit;
pub mod start;
pub mod stealth;

/// A line for each of some things: its name, and what is to be said of it.
fn table<T>(things: &[T], line: impl Fn(&T) -> (String, String)) -> String {
    things.iter().map(line).map(|(name, about)| format!("{name}|{about}\n")).collect()
}
