//! Each rule on a tiny map: commands in, events out. Rows are separated by spaces.

mod action_points;
mod bosses;
mod combat;
mod endings;
mod extraction;
mod first_strikes;
mod foes;
mod fog;
mod ground;
mod guards;
mod hazards;
mod inventory;
mod kit;
mod movement;
mod news;
mod perks;
mod previews;
mod properties;
mod reactions;
mod security;
mod sight;
mod specialists;
mod stealth;
mod stuns;
mod takedowns;
mod triggers;
mod twin;
mod twists;

/// Trooper 1 has a long room, and an enemy is shut away where it changes nothing.
const HALL: &str = "######################## #1...................+a# #....................### #....................### ########################";
/// Trooper 1 and enemy a are four squares apart.
const DUEL: &str = "######### #1...a..# #.......# #########";
/// Trooper 1 is sneaking, and can take a guard down.
const SCOUT: &str = "units.1 = { sneaking = true, items = ['blade', 'pistol'], skills = { stealth = 4, blade = 3, unarmed = 2 } }\n";

/// The enemy is alert, and declines every opportunity.
const PASSIVE: &str = "alarm = true\nunits.a.order = 'hold'\n";
