//! The record of a fight: everyone's state before, a list of transforms, and their state after.

use std::fmt;

use super::{
    Condition, Fighter, FighterId, Talent, Vitals,
    talents::blocks::{Change, Groundwork},
};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub attacker: FighterId,
    pub from: Pos,
    pub action: Talent,
    pub squares: Vec<Pos>,
    pub exchanges: Vec<Exchange>,
    pub transforms: Vec<Transform>,
    /// Everyone touched, the attacker first.
    pub shifts: Vec<Shift>,
    /// `None` is a cure.
    pub conditions: Vec<(FighterId, Option<Condition>)>,
    /// Squares away from the attacker, or toward it if negative.
    pub pushes: Vec<(FighterId, i32)>,
    pub groundwork: Vec<(Pos, Groundwork)>,
}

/// How it went for one unit on the receiving end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub unit: FighterId,
    pub chance: i32,
    pub hit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub unit: FighterId,
    pub before: Vitals,
    pub after: Vitals,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transform {
    pub source: Talent,
    pub rows: Vec<(FighterId, Change)>,
}

impl Transform {
    fn row(&self, unit: FighterId) -> Change {
        self.rows.iter().filter(|&&(id, _)| id == unit).map(|&(_, change)| change).sum()
    }
}

/// A transform as the player reads it, with units that fare alike named together.
pub struct Line {
    /// `None` for the sum of all the transforms.
    pub source: Option<Talent>,
    pub parts: Vec<String>,
}

impl Line {
    pub fn heading(&self) -> String {
        self.source.map_or("Sum".into(), |talent| talent.to_string())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.heading(), self.parts.join(" "))
    }
}

impl Fight {
    /// A fight in which nothing has happened yet.
    pub(super) fn new(attacker: &Fighter, action: Talent, squares: Vec<Pos>) -> Self {
        Self {
            attacker: attacker.id,
            from: attacker.pos,
            action,
            squares,
            exchanges: Vec::new(),
            transforms: Vec::new(),
            shifts: Vec::new(),
            conditions: Vec::new(),
            pushes: Vec::new(),
            groundwork: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, source: Talent, unit: FighterId, change: Change) {
        if change == Change::default() {
            return;
        }
        match self.transforms.iter_mut().find(|it| it.source == source) {
            Some(transform) => transform.rows.push((unit, change)),
            None => self.transforms.push(Transform { source, rows: vec![(unit, change)] }),
        }
    }

    /// One unit's row of the sum.
    pub fn sum(&self, unit: FighterId) -> Change {
        self.transforms.iter().map(|it| it.row(unit)).sum()
    }

    pub fn headline(&self) -> String {
        let result = |verb: &str, hit: bool| {
            let those = self.exchanges.iter().filter(|it| it.hit == hit);
            let odds = grouped(those.map(|it| (it.unit, format!("({}%)", it.chance))));
            if odds.is_empty() { String::new() } else { format!(", {verb} {}", odds.join(" ")) }
        };
        format!(
            "{} uses {}{}{}.",
            self.attacker,
            self.action,
            result("hits", true),
            result("misses", false)
        )
    }

    /// Each unit's chance of being hit.
    pub fn odds(&self) -> Vec<String> {
        grouped(self.exchanges.iter().map(|it| (it.unit, format!("{}%", it.chance))))
    }

    /// Each transform, and then their sum if there are several.
    pub fn lines(&self) -> Vec<Line> {
        let line = |source, row: &dyn Fn(FighterId) -> Change| {
            let rows = self.shifts.iter().map(|it| (it.unit, row(it.unit)));
            Line { source, parts: grouped(rows.filter(|&(_, it)| it != Change::default())) }
        };
        let mut lines: Vec<_> =
            self.transforms.iter().map(|it| line(Some(it.source), &|id| it.row(id))).collect();
        if lines.len() > 1 {
            lines.push(line(None, &|id| self.sum(id)));
        }
        lines
    }

    /// What comes of it, in words.
    pub fn consequences(&self) -> Vec<String> {
        let changed = self.shifts.iter().filter(|it| it.before.hp != it.after.hp);
        let wounds = changed.map(|&Shift { unit, before, after }| match after.hp {
            0 => (unit, "down".into()),
            left => (unit, format!("{} to {left} HP", before.hp)),
        });
        let conditions = self.conditions.iter().filter_map(|&(id, it)| Some((id, it?.to_string())));
        let pushes = self.pushes.iter().map(|&(id, by)| {
            (id, format!("{} {}", if by > 0 { "pushed" } else { "pulled" }, by.abs()))
        });
        let mut all = grouped(wounds.chain(conditions).chain(pushes));
        all.extend(self.groundwork.first().map(|(_, work)| format!("it {work} the ground")));
        all
    }
}

/// Names units that have the same value together: "B1 B2 (-2, +1)".
fn grouped<T: PartialEq + fmt::Display>(
    values: impl Iterator<Item = (FighterId, T)>,
) -> Vec<String> {
    let mut groups: Vec<(String, T)> = Vec::new();
    for (unit, value) in values {
        match groups.iter_mut().find(|(_, shared)| *shared == value) {
            Some((names, _)) => *names += &format!(" {unit}"),
            None => groups.push((unit.to_string(), value)),
        }
    }
    groups.iter().map(|(names, value)| format!("{names} {value}")).collect()
}
