//! Every reason for refusing an order between missions.

use thiserror::Error;

use super::{MOST_READY, SquadMember, Supply, Trooper};
use crate::mission::ItemKind;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TourRefusal {
    #[error("the tour is over")]
    Over,
    #[error("you must finish the mission first")]
    Deployed,
    #[error("the squad is inside the stronghold, and can only go on or withdraw")]
    BetweenStages,
    #[error("you can withdraw only between two stages of a stronghold")]
    AtBase,
    #[error("you must choose a perk for {0} first")]
    Unpromoted(String),
    #[error("that trooper cannot choose that perk")]
    NoSuchPerk,
    #[error("there is no such offer")]
    NoSuchOffer,
    #[error("choose one of the missions on offer first")]
    Unchosen,
    #[error("the quartermaster has no {}", .0.name())]
    NotStocked(ItemKind),
    #[error("there is no {} in storage", .0.name())]
    NotStored(ItemKind),
    #[error("that trooper has taken no {} from storage", .0.name())]
    NotDrawn(ItemKind),
    #[error("that costs {costs} supply, and you have {has}")]
    TooDear { costs: Supply, has: Supply },
    #[error("there is nobody to hire")]
    NoRecruit,
    #[error("the roster is full: it holds {MOST_READY} troopers, including any who are prisoners")]
    RosterFull,
    #[error("{0} is not in the squad")]
    NotGoing(String),
    #[error("{0} is not waiting at the base")]
    NotWaiting(String),
    #[error(
        "a trooper can take at most {} items and {} pieces of gear from storage, and must be able to carry them",
        SquadMember::MOST_EXTRAS,
        SquadMember::MOST_GEAR
    )]
    TooMuch,
    #[error("this detachment cannot wear armour")]
    NoArmour,
    #[error(
        "a name must be 2 to {} characters long, start with a letter, and not look like a unit's label on the map",
        Trooper::LONGEST_NAME
    )]
    BadName,
    #[error("someone on this tour already has that name")]
    NameTaken,
    #[error("nothing would change")]
    NoChange,
}
