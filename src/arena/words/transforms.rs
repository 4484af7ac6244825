//! A fight's transforms, line by line.

use std::fmt;

use super::grouped;
use crate::{
    arena::{Fight, FighterId, Talent, talents::effects::Delta},
    plain::{joined_by, listed},
};

/// A transform as the player reads it, who knows it as an effect. Units that fare alike are named
/// together.
pub struct TransformLine {
    /// This is `None` for the sum of all the transforms.
    pub source: Option<Talent>,
    deltas: Vec<(FighterId, Delta)>,
}

impl TransformLine {
    pub fn heading(&self) -> String {
        self.source.map_or("Total".into(), |talent| talent.to_string())
    }

    /// Returns short parts such as "B1 B2 (-2, +1)", to go under a title that explains the pairs.
    pub fn parts(&self) -> Vec<String> {
        grouped(self.deltas.iter().copied())
    }
}

impl fmt::Display for TransformLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = grouped(self.deltas.iter().map(|&(unit, delta)| (unit, in_words(delta))));
        let parts = joined_by(parts, "; ").unwrap_or("no change".into());
        write!(f, "{}: {parts}.", self.heading())
    }
}

/// Returns words such as "-2 HP, +1 inertia".
fn in_words(Delta { hp, inertia }: Delta) -> String {
    let changes = [(hp, "HP"), (inertia, "inertia")].into_iter().filter(|&(by, _)| by != 0);
    listed(changes.map(|(by, what)| format!("{by:+} {what}"))).unwrap_or_default()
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
        TransformLine { source, deltas }
    }
}
