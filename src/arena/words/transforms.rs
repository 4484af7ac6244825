//! A fight's transforms, line by line.

use std::fmt;

use super::grouped;
use crate::arena::{Fight, Talent, talents::blocks::Change};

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
    /// Each transform, and then their sum if there are several.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for source in self.rows.iter().map(|row| Some(row.source)) {
            if lines.iter().all(|line| line.source != source) {
                lines.push(self.line(source));
            }
        }
        lines.extend((lines.len() > 1).then(|| self.line(None)));
        lines
    }

    fn line(&self, source: Option<Talent>) -> Line {
        let change = |unit| {
            let rows = self.rows_for(unit).filter(|row| source.is_none_or(|it| it == row.source));
            (unit, rows.map(|row| row.change).sum())
        };
        let rows = self.shifts.iter().map(|shift| change(shift.unit));
        Line {
            source,
            parts: grouped(rows.filter(|&(_, change): &(_, Change)| change != Change::default())),
        }
    }
}
