//! What the game is, and how a mission is won and scored.

use strum::VariantArray;

use super::table;
use crate::mission::{Difficulty, MissionType, TUNING};

pub fn text() -> String {
    let score = &TUNING.score;
    format!(
        "It is 2220. The Star Cadre go where nobody else in the empire can, and you lead four of \
         them: first in mock-ups at the base on Earth, and then in the places themselves.\n\
         # A turn\n\
         Move your troopers in any order, picking each by {{next}}, then end the turn with \
         {{end_turn}}. Walk a step at a time, or further with {{go}}. Step into a door, cabinet, \
         hostage or enemy to deal with it. {{actions}} lists all else.\n\
         # Three things that win missions\n\
         Keep AP back|A unit attacks once a turn. AP left over buy one more attack, in the enemy's turn.\n\
         Stay quiet|Sneak {{sneak}}, listen at doors, and take guards down from behind.\n\
         Stay together|Open a door while the others still have AP to help.\n\
         # Missions\n\
         {types}\
         The exit is for good. A freed hostage is yours to move from the next turn. Enemies do not \
         aim at a bound one, but blasts hurt them. Anyone left behind unconscious is a loss.\n\
         # Difficulty\n\
         {difficulties}\
         # Score\n\
         Only a win scores: {easy} on Easy, {normal} on Normal, {hard} on Hard. No alarm adds \
         {quiet}; each loss is {loss}, each point of injury {injury} and each turn {turn}. A Rescue \
         adds {hostage} a hostage, and a Heist {card} a card and {kill} an enemy put out.",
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
