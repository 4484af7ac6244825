//! What a player, the computer or a bot can order.

use super::Action;
use crate::mission::{UnitId, UnitSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Act(UnitId, Action),
    React(Reaction),
    /// Answers for these units alone. Any others who could attack are still asked.
    ReactFor(UnitSet, Reaction),
    EndTurn,
    /// Brings everyone home at once. It is allowed only on a tour, once all is clear.
    Finish,
}

/// An answer to the question that pauses the other side's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// Everyone who was offered the chance attacks, until the target falls.
    Attack,
    /// Only this unit attacks; the others are asked again.
    AttackWith(UnitId),
    /// They let this chance pass, and are asked again if a better one comes.
    Wait,
    /// They make no opportunity attack this turn.
    Hold,
}
