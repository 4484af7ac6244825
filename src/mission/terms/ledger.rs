//! Sums that show their working: AP, odds and scores.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A number together with the reasons for it, so that what is shown is what is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger<Reason>(Vec<(Reason, i32)>);

impl<Reason: Copy> Ledger<Reason> {
    pub fn starting(reason: Reason, amount: i32) -> Self {
        Self(vec![(reason, amount)])
    }

    pub fn add(&mut self, reason: Reason, amount: i32) {
        if amount != 0 {
            self.0.push((reason, amount));
        }
    }

    pub fn add_if(&mut self, applies: bool, reason: Reason, amount: i32) {
        if applies {
            self.add(reason, amount);
        }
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

/// A ledger reads as a sum: `50 base +24 skill -8 range`.
impl<Reason: fmt::Display> fmt::Display for Ledger<Reason> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (reason, amount)) in self.0.iter().enumerate() {
            if index == 0 {
                write!(f, "{amount} {reason}")?;
            } else {
                write!(f, " {amount:+} {reason}")?;
            }
        }
        Ok(())
    }
}
