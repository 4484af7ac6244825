//! What one trooper did and suffered in a mission. The mission's last `View` does not show this.

use serde::{Deserialize, Serialize};

use crate::{mission::Class, plain::listed};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CombatRecord {
    pub exploits: Exploits,
    /// The bosses whom the trooper finished off.
    pub felled: Vec<Class>,
    /// What hurt the trooper last, such as "shot by a Reaver".
    pub last_wound: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exploits {
    pub blows: u32,
    pub hits: u32,
    /// The number of enemies that the trooper killed or knocked out.
    pub put_out: u32,
    pub treated: u32,
    pub freed: u32,
    pub cards: u32,
}

impl CombatRecord {
    /// Adds what came of a later stage of the same mission.
    pub(super) fn extend(&mut self, later: Self) {
        let (sum, more) = (&mut self.exploits, later.exploits);
        sum.blows = sum.blows.saturating_add(more.blows);
        sum.hits = sum.hits.saturating_add(more.hits);
        sum.put_out = sum.put_out.saturating_add(more.put_out);
        sum.treated = sum.treated.saturating_add(more.treated);
        sum.freed = sum.freed.saturating_add(more.freed);
        sum.cards = sum.cards.saturating_add(more.cards);
        self.felled.extend(later.felled);
        self.last_wound = later.last_wound;
    }

    pub(super) fn describe_death_at(&self, place: &str) -> String {
        format!("{} at {place}", self.last_wound.as_deref().unwrap_or("killed"))
    }
}

impl Exploits {
    /// Tells them in words such as "defeated 2, hit 3 of 5", unless there are none.
    pub fn describe(self) -> Option<String> {
        let Self { blows, hits, put_out, treated, freed, cards } = self;
        let parts = [
            (cards, "took a card".into()),
            (freed, format!("freed {freed}")),
            (put_out, format!("defeated {put_out}")),
            (treated, format!("treated {treated}")),
            (blows, format!("hit {hits} of {blows}")),
        ];
        listed(parts.into_iter().filter(|&(count, _)| count > 0).map(|(_, part)| part))
    }
}
