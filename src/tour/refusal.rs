//! Every reason for refusing an order between missions.

use thiserror::Error;

use super::{MOST_READY, SquadMember, Supply, Trooper};
use crate::mission::ItemKind;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum TourRefusal {
    #[error("the tour is over")]
    Over,
    #[error("that has to wait until the mission is over")]
    Deployed,
    #[error("{0} has a perk to choose first")]
    Unpromoted(String),
    #[error("that perk is not on offer to that trooper")]
    NoSuchPerk,
    #[error("there is no such offer")]
    NoSuchOffer,
    #[error("choose an offer first")]
    Unchosen,
    #[error("the quartermaster has no {}", .0.name())]
    NotStocked(ItemKind),
    #[error("there is no {} in the store", .0.name())]
    NotStored(ItemKind),
    #[error("that trooper has drawn no {}", .0.name())]
    NotDrawn(ItemKind),
    #[error("that costs {costs} supply, and you have {has}")]
    TooDear { costs: Supply, has: Supply },
    #[error("there is nobody to hire")]
    NoRecruit,
    #[error("the roster holds {MOST_READY}, and places are kept for captives")]
    RosterFull,
    #[error("{0} is not in the squad")]
    NotGoing(String),
    #[error("{0} is not waiting at the base")]
    NotWaiting(String),
    #[error(
        "a trooper draws {} items at most, and no more than it can carry",
        SquadMember::MOST_EXTRAS
    )]
    TooMuch,
    #[error("this detachment wears no armour")]
    NoArmour,
    #[error(
        "a name is 2 to {} columns wide, starts with a letter, and is no unit's label",
        Trooper::LONGEST_NAME
    )]
    BadName,
    #[error("someone on this tour has that name")]
    NameTaken,
    #[error("nothing would change")]
    NoChange,
}
