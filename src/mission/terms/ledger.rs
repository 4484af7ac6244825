//! Sums that show their working: AP, odds and scores.

use serde::{Deserialize, Serialize};

/// A number together with the reasons for it, so that what is shown is what is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger<Reason>(Vec<(Reason, i32)>);

impl<Reason: Copy> Ledger<Reason> {
    pub fn starting(reason: Reason, amount: i32) -> Self {
        let mut lines = Vec::with_capacity(8);
        lines.push((reason, amount));
        Self(lines)
    }

    pub fn add(&mut self, reason: Reason, amount: i32) {
        if amount != 0 {
            self.0.push((reason, amount));
        }
    }

    pub fn add_if(&mut self, applies: bool, reason: Reason, amount: i32) {
        self.add(reason, if applies { amount } else { 0 });
    }

    pub fn remove(&mut self, is_void: impl Fn(Reason) -> bool) {
        self.0.retain(|&(reason, _)| !is_void(reason));
    }

    /// Brings the total within bounds by a line of its own, so the lines still add up.
    pub fn clamp(&mut self, reason: Reason, lowest: i32, highest: i32) {
        let total = self.total();
        self.add(reason, total.clamp(lowest, highest) - total);
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|(_, amount)| amount).sum()
    }

    pub fn lines(&self) -> impl Iterator<Item = (Reason, i32)> {
        self.0.iter().copied()
    }
}

impl<Reason> Default for Ledger<Reason> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

/// Reads as a sum: `50 base +24 skill -8 range`.
impl<Reason: std::fmt::Display> std::fmt::Display for Ledger<Reason> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for (index, (reason, amount)) in self.0.iter().enumerate() {
            match index {
                0 => write!(f, "{amount} {reason}")?,
                _ => write!(f, " {amount:+} {reason}")?,
            }
        }
        Ok(())
    }
}
