//! A fight's transforms, line by line.

use std::fmt;

use super::grouped;
use crate::arena::{Fight, Talent, talents::effects::Delta};

/// A transform as the player reads it, with units that fare alike named together.
pub struct TransformLine {
    /// This is `None` for the sum of all the transforms.
    pub source: Option<Talent>,
    pub parts: Vec<String>,
}

impl TransformLine {
    pub fn heading(&self) -> String {
        self.source.map_or("Sum".into(), |talent| talent.to_string())
    }
}

impl fmt::Display for TransformLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.heading(), self.parts.join(" "))
    }
}

impl Fight {
    /// Returns a line for each transform, and then one for their sum if there are several.
    pub fn lines(&self) -> Vec<TransformLine> {
        let mut lines: Vec<TransformLine> = Vec::new();
        for source in self.rows.iter().map(|row| Some(row.source)) {
            if lines.iter().all(|line| line.source != source) {
                lines.push(self.line(source));
            }
        }
        if lines.len() > 1 {
            lines.push(self.line(None));
        }
        lines
    }

    fn line(&self, source: Option<Talent>) -> TransformLine {
        let mut deltas = Vec::new();
        for change in &self.changes {
            let rows = self
                .rows_for(change.unit)
                .filter(|row| source.is_none_or(|talent| talent == row.source));
            let delta: Delta = rows.map(|row| row.delta).sum();
            if delta != Delta::default() {
                deltas.push((change.unit, delta));
            }
        }
        TransformLine { source, parts: grouped(deltas.into_iter()) }
    }
}
