//! Several of the tour's screens share these phrases.

use crate::{
    mission::{ItemKind, Perk},
    tour::{Trooper, TrooperState},
    ui::{pictures::Card, style::Ink},
};

/// Lists items by name. A run of the same item is named once, with its count.
pub fn item_names(items: &[ItemKind]) -> String {
    let name_run = |run: &[ItemKind]| match run.len() {
        1 => run[0].name().to_string(),
        count => format!("{} ({count})", run[0].name()),
    };
    items.chunk_by(PartialEq::eq).map(name_run).collect::<Vec<_>>().join(", ")
}

pub fn perk_names<'a>(perks: impl IntoIterator<Item = &'a Perk>) -> String {
    perks.into_iter().map(Perk::to_string).collect::<Vec<_>>().join(", ")
}

/// Says how long a trooper has served, and how near the next promotion is.
pub fn career(trooper: &Trooper) -> String {
    format!("{}. {}", trooper.describe_service(), trooper.describe_prospects().unwrap_or_default())
}

/// Returns a chevron for each rank.
pub fn chevrons(trooper: &Trooper) -> String {
    "›".repeat(trooper.rank().into())
}

/// Makes a trooper's card, with their rank and class under the name.
pub fn card(trooper: &Trooper) -> Card {
    Card {
        name: trooper.name.clone(),
        class: trooper.class,
        is_lost: trooper.state != TrooperState::Ready,
        lines: vec![(format!("{}, {}", trooper.title(), trooper.class), Ink::Faint)],
    }
}
