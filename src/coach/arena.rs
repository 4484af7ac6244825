//! What the coach says at each step of the Arena's drill.

use crate::controller::DrillStep;

/// Returns the instruction, with verbs in braces for a front end to fill in.
pub fn arena_instruction(step: DrillStep) -> &'static str {
    match step {
        DrillStep::Move => {
            "Units take turns one at a time, and each may move once and act once. Move your unit toward the opponent with {go}, which picks a square for you."
        }
        DrillStep::EndTurn => {
            "Moving raised your unit's inertia. More inertia means more pace, so the unit gets its turn sooner, but aims worse. End the turn with {end_turn}."
        }
        DrillStep::KeepStill => {
            "A unit that does not move loses inertia. Watch it fall: end this turn without moving, with {end_turn}."
        }
        DrillStep::Attack => {
            "Move next to the opponent with {go}, and attack it with {attack}. If it is too far away, end the turn with {end_turn}."
        }
        DrillStep::Win => {
            "Keep attacking with {attack} until the opponent is defeated. In any match, {auto} plays a unit's turn for you."
        }
    }
}
