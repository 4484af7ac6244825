//! The tour, as bots get it.

use serde_json::{Value, json};

use super::commands::spell;
use crate::{
    controller::Session,
    mission::Perk,
    tour::{Fate, Offer, PastMission, Prize, Tour, TourEnding, Trooper, TrooperId, TrooperState},
};

pub fn state(session: &Session) -> Value {
    let legal = session.games.tour().map(Tour::legal).unwrap_or_default();
    json!({
        "game": "tour",
        "outcome": session.games.tour().and_then(outcome),
        "score": session.games.tour().filter(|tour| tour.ending().is_some()).map(|it| it.score().total()),
        "pending": null,
        "legal": Vec::from_iter(legal.iter().map(spell)),
    })
}

/// The `tour` field, which is in the replies of its missions too.
pub fn summary(tour: &Tour) -> Value {
    let terms = tour.terms();
    let stock = tour.stock().iter().map(|&kind| json!({ "item": kind, "price": tour.price(kind) }));
    let recruit = tour.recruit().map(|it| {
        json!({ "name": it.name, "class": it.class, "rank": it.rank(), "perks": it.perks, "price": tour.recruit_price() })
    });
    json!({
        "mission": tour.mission(),
        "foe": tour.foe_of(tour.mission()),
        "stronghold": Tour::is_stronghold(tour.mission()),
        "reprimands": tour.reprimands(),
        "supply": tour.supply(),
        "offers": Vec::from_iter(tour.offers().iter().zip(1..).map(|(it, number)| offer(tour, it, number))),
        "outcome": outcome(tour),
        "roster": Vec::from_iter(tour.roster().map(|(id, it)| trooper(tour, id, it))),
        "squad": Vec::from_iter(tour.squad().iter().map(|berth| berth.trooper.to_string())),
        "store": tour.store(),
        "stock": Vec::from_iter(stock),
        "recruit": recruit,
        "last": tour.sorties().last().map(sortie),
        "seed": tour.shown_seed(),
        "tier": terms.tier,
        "detachment": terms.detachment,
        "difficulty": terms.difficulty,
    })
}

fn outcome(tour: &Tour) -> Option<&'static str> {
    tour.ending().map(|ending| if ending == TourEnding::Won { "won" } else { "lost" })
}

fn offer(tour: &Tour, offer: &Offer, number: usize) -> Value {
    let prize = offer.prize.as_ref().map(|prize| match prize {
        Prize::Item(kind) => json!({ "item": kind }),
        Prize::Sabotage(sabotage) => json!({ "sabotage": sabotage }),
        Prize::Captives(held) => {
            json!({ "captives": Vec::from_iter(held.iter().map(TrooperId::to_string)) })
        }
    });
    json!({
        "number": number,
        "chosen": tour.chosen() == Some(offer),
        "type": offer.kind,
        "site": offer.site,
        "twist": offer.twist,
        "bonus": offer.bonus,
        "risk": offer.risk,
        "danger": offer.danger,
        "pay": offer.pay,
        "prize": prize,
    })
}

fn trooper(tour: &Tour, id: TrooperId, trooper: &Trooper) -> Value {
    let (scars, perks): (Vec<Perk>, Vec<_>) = trooper.perks.iter().partition(|perk| perk.is_scar());
    let state = match trooper.state {
        TrooperState::Ready => "ready",
        TrooperState::Captured { .. } => "captured",
        TrooperState::Dead { .. } => "dead",
    };
    let health = trooper.health();
    json!({
        "id": id.to_string(),
        "name": trooper.name,
        "class": trooper.class,
        "rank": trooper.rank(),
        "perks": perks,
        "scars": scars,
        "state": state,
        "health": if matches!(trooper.state, TrooperState::Dead { .. }) { 0 } else { health.now() },
        "max_health": health.max(),
        "missions": trooper.missions,
        "extras": tour.berth_of(id).map(|berth| berth.extras.clone()).unwrap_or_default(),
        "perks_on_offer": tour.perks_on_offer(id),
    })
}

fn sortie(sortie: &PastMission) -> Value {
    let fates = sortie.squad.iter().map(|it| {
        let fate = match it.fate {
            Fate::Unhurt => "unhurt",
            Fate::Wounded(_) => "wounded",
            Fate::CarriedOut(_) => "carried_out",
            Fate::Captured => "captured",
            Fate::Killed => "killed",
        };
        json!({ "id": it.trooper.to_string(), "fate": fate })
    });
    json!({
        "name": sortie.name,
        "outcome": if sortie.is_won { "won" } else { "lost" },
        "turns": sortie.turns,
        "pay": sortie.pay,
        "gained": sortie.gained,
        "spent": sortie.spent,
        "squad": Vec::from_iter(fates),
    })
}
