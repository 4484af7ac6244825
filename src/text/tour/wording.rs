//! These functions describe a tour in sentences.

use crate::{
    mission::ItemKind,
    tour::{Influence, MOST_REPRIMANDS, Offer, Order, SquadMember, Tour, TourStage, TrooperId},
};

/// Tells what has happened since the last order at the base, and what is to be done next.
pub fn prompt(tour: &Tour) -> Vec<String> {
    let mut lines = Vec::new();
    if matches!(tour.stage(), TourStage::Debriefing | TourStage::Over(_)) {
        lines.extend(debriefing(tour));
    }
    if tour.ending().is_some() || tour.opens_a_front() {
        lines.push(tour.story().into());
    }
    lines.extend(tour.epilogue().into_iter().map(|(_, paragraph)| paragraph));
    lines.extend(status(tour));
    lines
}

pub fn status(tour: &Tour) -> Vec<String> {
    [vec![standing(tour)], next_step(tour)].concat()
}

fn standing(tour: &Tour) -> String {
    match tour.ending() {
        Some(ending) => format!("The tour is {ending}. Score {}.", tour.score().total()),
        None => format!(
            "{}. You have {} supply. Failures: {} of {MOST_REPRIMANDS}.",
            tour.describe_mission(),
            tour.supply(),
            tour.reprimands()
        ),
    }
}

fn next_step(tour: &Tour) -> Vec<String> {
    if tour.ending().is_some() {
        vec!["Type report to read the story of this tour, or tour to start another.".into()]
    } else if tour.stage() == TourStage::BetweenStages {
        between_stages(tour)
    } else if let Some(id) = tour.awaiting_promotion() {
        promotion(tour, id)
    } else if let Some(chosen) = tour.chosen() {
        let advice = "Type launch to start the mission. Before that, you can type roster or store to see \
             what you have, and swap, give, buy or hire to change it.";
        [vec![offer(tour, chosen)], outlook(tour), squad(tour), vec![advice.into()]].concat()
    } else {
        [offers(tour), vec!["Type offer NUMBER to choose a mission.".into()]].concat()
    }
}

fn between_stages(tour: &Tour) -> Vec<String> {
    let mut lines = Vec::from_iter(tour.describe_stage_won());
    lines.extend(squad(tour));
    lines.extend(tour.describe_next_stage());
    lines.push(format!(
        "Type launch to go on, or withdraw to give up. {}",
        tour.describe_withdrawal()
    ));
    lines
}

/// Tells of this front's stronghold, and of what has been done to it or may be.
fn outlook(tour: &Tour) -> Vec<String> {
    let mut lines = tour.describe_stronghold();
    lines.extend(tour.influences().into_iter().map(Influence::describe));
    lines.extend(tour.describe_stakes());
    lines
}

fn promotion(tour: &Tour, id: TrooperId) -> Vec<String> {
    let trooper = tour.trooper(id);
    let mut lines =
        vec![format!("{}, {}, is now a {}.", trooper.name, trooper.class, trooper.title())];
    lines.extend(
        tour.perks_on_offer(id)
            .iter()
            .map(|perk| format!("{perk} ({}): {}", perk.describe_path(), perk.about())),
    );
    lines.push(format!("Type promote {id} PERK to choose a perk."));
    lines
}

/// Confirms an order that has been carried out. A purchase has gone to `taker`.
pub fn confirmation(tour: &Tour, order: &Order, taker: Option<TrooperId>) -> String {
    let name = |id| &tour.trooper(id).name;
    match *order {
        Order::Promote(id, perk) => format!("{} gains the perk {perk}.", name(id)),
        Order::Choose(index) => format!("You chose offer {}.", index + 1),
        Order::Buy(item) => purchase(tour, item, taker),
        Order::Hire => format!("You hired the recruit, and have {} supply left.", tour.supply()),
        Order::Swap { joins, stays } => {
            format!("{} goes in place of {}.", name(joins), name(stays))
        }
        Order::Give(id, item) => format!("{} takes the {} from storage.", name(id), item.name()),
        Order::Return(id, item) => {
            format!("{} puts the {} back in storage.", name(id), item.name())
        }
        Order::Rename(id, _) => format!("Trooper {id} is now called {}.", name(id)),
        Order::Withdraw => "The squad withdraws from the stronghold.".into(),
        Order::Launch => String::new(),
    }
}

/// Tells how things stand after an order, as far as the order has changed them.
pub fn follow_up(tour: &Tour, order: &Order) -> Vec<String> {
    match order {
        Order::Promote(..) | Order::Choose(_) => next_step(tour),
        // The recruit is the last on the roster.
        Order::Hire => roster(tour).pop().into_iter().collect(),
        Order::Swap { .. } => squad(tour),
        Order::Withdraw => prompt(tour),
        _ => Vec::new(),
    }
}

pub fn purchase(tour: &Tour, item: ItemKind, taker: Option<TrooperId>) -> String {
    let place = match taker {
        Some(id) => format!("to {}", tour.trooper(id).name),
        None => "into storage".into(),
    };
    format!("The {} goes {place}. You have {} supply left.", item.name(), tour.supply())
}

pub fn debriefing(tour: &Tour) -> Vec<String> {
    let Some(mission) = tour.past_missions().last() else {
        return vec!["There has been no mission yet.".into()];
    };
    let mut lines = vec![format!("{}. {}", mission.name, mission.verdict)];
    for result in &mission.squad {
        let name = &tour.trooper(result.trooper).name;
        let fate = tour.describe_fate(result);
        if result.deeds.is_empty() {
            lines.push(format!("{name}: {fate}."));
        } else {
            lines.push(format!("{name}: {fate}; {}.", result.deeds));
        }
    }
    lines.extend(tour.describe_aftermath());
    lines.extend(tour.closing().map(String::from));
    lines
}

pub fn roster(tour: &Tour) -> Vec<String> {
    tour.roster().map(|(id, trooper)| format!("{id}, {}", trooper.describe())).collect()
}

pub fn offers(tour: &Tour) -> Vec<String> {
    let numbered = (1..).zip(tour.offers());
    let lines =
        numbered.map(|(number, offered)| format!("Offer {number}: {}", offer(tour, offered)));
    lines.chain(outlook(tour)).collect()
}

fn offer(tour: &Tour, offer: &Offer) -> String {
    let Offer { site, danger, pay, .. } = offer;
    let kind = tour.describe_kind(offer);
    let mut sentences = vec![format!("{kind}, {site}. Danger {danger}, pays {pay} supply.")];
    if let Some(prize) = tour.describe_prize(offer) {
        sentences.push(format!("{prize}."));
    }
    if let Some(twist) = offer.twist {
        sentences.push(format!("{twist}: {}", twist.spec().about));
    }
    if let Some(bonus) = offer.bonus {
        sentences.push(format!(
            "Bonus objective, for {}: {}",
            tour.describe_bonus_reward(offer),
            bonus.about()
        ));
    }
    sentences.extend(offer.gear().map(ItemKind::describe));
    sentences.join(" ")
}

pub fn squad(tour: &Tour) -> Vec<String> {
    if tour.stage() == TourStage::BetweenStages {
        let describe = |(id, survival)| {
            format!("{}: {}.", tour.trooper(id).name, tour.describe_survival(id, survival))
        };
        return tour.survivals().map(describe).collect();
    }
    let describe = |SquadMember { trooper: id, extras }: &SquadMember| {
        let trooper = tour.trooper(*id);
        let health = tour.health_on_going(*id);
        let kit = item_names(extras, "standard kit");
        format!("Going: {id}, {}, {}, health {health}, with {kit}.", trooper.name, trooper.class)
    };
    tour.squad().iter().map(describe).collect()
}

pub fn quartermaster(tour: &Tour) -> Vec<String> {
    let store = item_names(tour.store(), "nothing");
    let mut lines = vec![format!("You have {} supply. In storage: {store}.", tour.supply())];
    for &item in tour.stock().iter() {
        lines.push(format!(
            "For {} supply: {}. {}",
            tour.price(item),
            item.name(),
            item.spec().about
        ));
    }
    if let Some(recruit) = tour.recruit() {
        lines.push(format!("To hire for {} supply: {}", tour.recruit_price(), recruit.describe()));
    }
    lines
}

pub fn file(tour: &Tour, id: TrooperId) -> Vec<String> {
    let trooper = tour.trooper(id);
    let mut lines = vec![trooper.describe(), trooper.background.clone()];
    lines.extend(trooper.describe_prospects());
    lines.extend(tour.kitted_out(id).particulars());
    lines.extend(tour.service_record(id));
    lines
}

fn item_names(items: &[ItemKind], if_none: &str) -> String {
    let names: Vec<_> = items.iter().map(|item| item.name()).collect();
    if names.is_empty() { if_none.into() } else { names.join(", ") }
}
