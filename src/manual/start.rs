//! What the game is, and how a mission is won and scored.

use strum::VariantArray;

use super::table;
use crate::mission::{Difficulty, MissionType, TUNING};

pub fn text() -> String {
    let score = &TUNING.score;
    format!(
        "It is 2220. The Star Cadre go where nobody else in the empire can, and you lead four of \
         its troopers. To look anything up, use {{search}}.\n\
         # A turn\n\
         Your troopers act in any order. Choose one with {{next}}, and walk a step at a time, or farther \
         with {{go}}. Step into a door, a cabinet, a hostage or an enemy to deal with it. {{attack}} attacks, \
         and {{actions}} lists every other action. End the turn with {{end_turn}}, and the enemy moves.\n\
         Mouse and touch|Click or tap a square or an enemy to see what would happen, and again to do it. The keys on \
         the bottom line can be clicked too. Swipe or turn the wheel to scroll. In a terminal, first turn on Mouse in Options.\n\
         # Three things that win missions\n\
         Save action points|Steps and attacks cost action points (AP). A trooper attacks once a turn, \
         and can attack again in the enemy's turn if they have points left.\n\
         Stay quiet|Sneak {{sneak}}, listen at doors, and take guards down from behind.\n\
         Stay together|Open a door while the other troopers still have action points to help.\n\
         # Missions\n\
         {types}\
         Nobody comes back through the exit. You can move a hostage from the turn after you untie them. \
         Enemies do not aim at a hostage who is tied up, but a blast hurts one. A trooper who is left behind \
         unconscious counts as lost.\n\
         # Difficulty\n\
         {difficulties}\
         # Score\n\
         Only a win scores: {easy} on Easy, {normal} on Normal and {hard} on Hard. Winning with no alarm adds \
         {quiet}. Each trooper lost counts {loss}, each point of injury {injury} and each turn {turn}. A Rescue \
         adds {hostage} for each hostage. A Heist adds {card} for each card, and {kill} for each enemy defeated.",
        types = table(MissionType::VARIANTS, |kind| (kind, kind.how_to_win())),
        difficulties = table(Difficulty::VARIANTS, |difficulty| (difficulty, difficulty.about())),
        easy = score.win[Difficulty::Easy],
        normal = score.win[Difficulty::Normal],
        hard = score.win[Difficulty::Hard],
        quiet = score.no_alarm,
        loss = score.loss,
        injury = score.injury,
        turn = score.turn,
        hostage = score.hostage,
        card = score.card,
        kill = score.kill,
    )
}
