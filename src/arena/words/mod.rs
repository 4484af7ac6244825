//! A match in words, for the screen and for text play alike.

mod aim;
mod log;
mod summary;
mod teams;
mod transforms;
mod units;

use std::fmt::Display;

use super::FighterId;

/// Names units that have the same value together: "B1 B2 (-2, +1)".
fn grouped<T: PartialEq + Display>(values: impl Iterator<Item = (FighterId, T)>) -> Vec<String> {
    grouped_as(values.map(|(unit, value)| (unit.to_string(), value)), " ")
}

/// Does what [`grouped`] does, for any names and with any separator between them.
fn grouped_as<T: PartialEq + Display>(
    values: impl Iterator<Item = (String, T)>,
    separator: &str,
) -> Vec<String> {
    let mut groups: Vec<(String, T)> = Vec::new();
    for (unit, value) in values {
        match groups.iter_mut().find(|(_, shared)| *shared == value) {
            Some((names, _)) => *names += &format!("{separator}{unit}"),
            None => groups.push((unit, value)),
        }
    }
    groups.iter().map(|(names, value)| format!("{names} {value}")).collect()
}
