//! A tour between its missions, by lines.

mod commands;
mod json;

pub use json::summary;

use self::commands::Purchase;
use super::{Dialect, Response, usage, words::Words};
use crate::{
    controller::{Entry, EventKind, Game, Session},
    mission::ItemKind,
    tour::{MOST_REPRIMANDS, Offer, Order, SquadMember, Tour, TourStage, TrooperId},
};

pub(super) const DIALECT: Dialect = Dialect {
    hear,
    state: json::state,
    welcome,
    commands: usage::TOUR,
    conventions: "A trooper is its name, or its number on the roster.",
    elaborate: |_, _| {},
};

fn hear(session: &mut Session, line: &str) -> Result<Response, String> {
    let (tour, (verb, mut words)) =
        (session.games.tour().ok_or("there is no tour")?, Words::of(line)?);
    let answer = match verb.as_str() {
        "status" => [vec![standing(tour)], next_step(tour)].concat(),
        "offers" => offers(tour),
        "roster" => roster(tour),
        "squad" => squad(tour),
        "store" | "quartermaster" => quartermaster(tour),
        "file" | "look" => file(tour, commands::trooper(tour, &mut words)?),
        "debriefing" => [debriefing(tour), setbacks(session)].concat(),
        "briefing" => [vec![tour.story().into()], offers(tour)].concat(),
        "report" => tour.report().into_iter().filter(|line| !line.is_empty()).collect(),
        "log" if tour.sorties().is_empty() => debriefing(tour),
        "log" => return words.finish(Response::log(session, Game::Tour)),
        "purchase" | "buy" => return buy(session, commands::purchase(tour, words)?),
        verb => return obey(session, &commands::parse(tour, verb, words)?),
    };
    words.finish(Response::answer(answer))
}

/// The quartermaster hands an item to whoever it would help, so it may have to be passed on.
fn buy(session: &mut Session, purchase: Purchase) -> Result<Response, String> {
    let Purchase { item, trooper: Some(id) } = purchase else {
        return obey(session, &Order::Buy(purchase.item));
    };
    let mut rehearsal = session.games.tour().ok_or("there is no tour")?.clone();
    let mut orders = vec![Order::Buy(item)];
    match taker_of(&rehearsal, item) {
        Some(taker) if taker == id => {}
        Some(taker) => orders.extend([Order::Return(taker, item), Order::Give(id, item)]),
        None => orders.push(Order::Give(id, item)),
    }
    // A refused line must change nothing, so nothing is paid until every step is known to work.
    for order in &orders {
        rehearsal.execute(order).map_err(|why| why.to_string())?;
    }
    for order in &orders {
        session.tour_order(order).map_err(|why| why.to_string())?;
    }
    let told = describe_purchase(&rehearsal, item, Some(id));
    Ok(Response::of(vec![Entry::new(EventKind::Tour, told, 0)]))
}

fn taker_of(tour: &Tour, item: ItemKind) -> Option<TrooperId> {
    tour.taker_of(item).map(|index| tour.squad()[index].trooper)
}

fn describe_purchase(tour: &Tour, item: ItemKind, taker: Option<TrooperId>) -> String {
    let place = match taker {
        Some(id) => format!("to {}", tour.trooper(id).name),
        None => "into the store".into(),
    };
    format!("The {} goes {place}. Supply {}.", item.name(), tour.supply())
}

fn obey(session: &mut Session, order: &Order) -> Result<Response, String> {
    let taker = match (order, session.games.tour()) {
        (&Order::Buy(kind), Some(tour)) => taker_of(tour, kind),
        _ => None,
    };
    let opening = session.tour_order(order).map_err(|why| why.to_string())?;
    let Some(tour) = session.games.tour_at_base() else {
        return Ok(Response::welcome(session, opening));
    };
    let name = |id| &tour.trooper(id).name;
    let (told, prompt) = match *order {
        Order::Promote(id, perk) => (format!("{} takes {perk}.", name(id)), next_step(tour)),
        Order::Choose(index) => (format!("Offer {} is chosen.", index + 1), next_step(tour)),
        Order::Buy(kind) => (describe_purchase(tour, kind, taker), Vec::new()),
        Order::Hire => (
            format!("Hired. Supply {}.", tour.supply()),
            roster(tour).split_off(tour.roster().count() - 1),
        ),
        Order::Swap { joins, stays } => {
            (format!("{} goes in place of {}.", name(joins), name(stays)), squad(tour))
        }
        Order::Give(id, kind) => (format!("{} draws the {}.", name(id), kind.name()), Vec::new()),
        Order::Return(id, kind) => {
            (format!("{} returns the {}.", name(id), kind.name()), Vec::new())
        }
        Order::Rename(id, _) => (format!("Trooper {id} is now {}.", name(id)), Vec::new()),
        Order::Launch => Default::default(),
    };
    Ok(Response { intro: Vec::new(), entries: vec![Entry::new(EventKind::Tour, told, 0)], prompt })
}

fn welcome(session: &Session, entries: Vec<Entry>) -> Response {
    let Some(tour) = session.games.tour() else { return Response::default() };
    let intro = vec![format!("A tour of duty: {}. Type help for the commands.", tour.terms())];
    Response { intro, entries, prompt: prompt(tour) }
}

/// What has happened since the last order here, and what is to be done next.
pub fn prompt(tour: &Tour) -> Vec<String> {
    let mut lines =
        if tour.stage() == TourStage::Preparing { Vec::new() } else { debriefing(tour) };
    if tour.ending().is_some() || tour.opens_a_front() {
        lines.push(tour.story().into());
    }
    [lines, vec![standing(tour)], next_step(tour)].concat()
}

pub fn standing(tour: &Tour) -> String {
    let (supply, reprimands) = (tour.supply(), tour.reprimands());
    match tour.ending() {
        Some(ending) => format!("The tour is {ending}. Score {}.", tour.score().total()),
        None => format!(
            "{}. Supply {supply}. Reprimands: {reprimands} of {MOST_REPRIMANDS}.",
            tour.describe_mission()
        ),
    }
}

fn setbacks(session: &Session) -> Vec<String> {
    let log = session.games.whole_log(Game::Tour).into_iter().filter(Entry::is_a_setback);
    log.map(|entry| format!("Turn {}: {}", entry.turn, entry.text)).collect()
}

fn debriefing(tour: &Tour) -> Vec<String> {
    let Some(sortie) = tour.sorties().last() else {
        return vec!["There has been no mission yet.".into()];
    };
    let fates = sortie.squad.iter().map(|it| {
        let deeds = if it.deeds.is_empty() { String::new() } else { format!("; {}", it.deeds) };
        format!("{}: {}{deeds}.", tour.trooper(it.trooper).name, tour.describe_fate(it))
    });
    let heading = [format!("{}. {}", sortie.name, sortie.verdict)].into_iter();
    heading
        .chain(fates)
        .chain(tour.describe_aftermath())
        .chain(tour.closing().map(String::from))
        .collect()
}

fn next_step(tour: &Tour) -> Vec<String> {
    let (mut lines, advice) = match (tour.awaiting_promotion(), tour.chosen()) {
        _ if tour.ending().is_some() => {
            (Vec::new(), "Type report for its story, or tour for another.".into())
        }
        (Some(id), _) => {
            let trooper = tour.trooper(id);
            let heading =
                format!("{}, {}, is now a {}.", trooper.name, trooper.class, trooper.title());
            let perks =
                tour.perks_on_offer(id).into_iter().map(|it| format!("{it}: {}", it.about()));
            (
                [heading].into_iter().chain(perks).collect(),
                format!("Choose one, with promote {id} PERK."),
            )
        }
        (_, None) => (offers(tour), "Choose one, with offer NUMBER.".into()),
        (_, Some(chosen)) => {
            let lines =
                [vec![offer(tour, chosen)], tour.describe_stronghold(), squad(tour)].concat();
            (
                lines,
                "Type launch to go, or first see roster and store, and swap, give, buy or hire."
                    .into(),
            )
        }
    };
    lines.push(advice);
    lines
}

fn roster(tour: &Tour) -> Vec<String> {
    tour.roster().map(|(id, it)| format!("{id}, {}", it.describe())).collect()
}

fn offers(tour: &Tour) -> Vec<String> {
    let line = |(it, number)| format!("Offer {number}: {}", offer(tour, it));
    tour.offers().iter().zip(1..).map(line).collect()
}

fn offer(tour: &Tour, offer: &Offer) -> String {
    let Offer { kind, site, danger, pay, .. } = offer;
    let prize = tour.describe_prize(offer).map(|prize| format!(" {prize}."));
    let twist = offer.twist.map(|twist| format!(" {twist}: {}", twist.spec().about));
    let bonus =
        offer.bonus.map(|it| format!(" For {} more supply: {}", tour.bonus_pay(), it.about()));
    let more = String::from_iter([prize, twist, bonus].into_iter().flatten());
    format!("{kind}, {site}. Danger {danger}, pays {pay}.{more}")
}

fn squad(tour: &Tour) -> Vec<String> {
    let line = |SquadMember { trooper: id, extras }: &SquadMember| {
        let (trooper, health) = (tour.trooper(*id), tour.health_on_going(*id));
        format!(
            "Going: {id}, {}, {}, health {health}, with {}.",
            trooper.name,
            trooper.class,
            listed(extras, "class kit")
        )
    };
    tour.squad().iter().map(line).collect()
}

fn quartermaster(tour: &Tour) -> Vec<String> {
    let sold = |&kind: &ItemKind| {
        format!("For {}: {}. {}", tour.price(kind), kind.name(), kind.spec().about)
    };
    let recruit =
        tour.recruit().map(|it| format!("To hire for {}: {}", tour.recruit_price(), it.describe()));
    let store =
        format!("Supply {}. In the store: {}.", tour.supply(), listed(tour.store(), "nothing"));
    [store].into_iter().chain(tour.stock().iter().map(sold)).chain(recruit).collect()
}

fn file(tour: &Tour, id: TrooperId) -> Vec<String> {
    let trooper = tour.trooper(id);
    let promotion = trooper.describe_prospects().into_iter();
    let person = [trooper.describe(), trooper.background.clone()].into_iter().chain(promotion);
    person.chain(tour.kitted_out(id).particulars()).chain(tour.service_record(id)).collect()
}

fn listed(kinds: &[ItemKind], otherwise: &str) -> String {
    let names = Vec::from_iter(kinds.iter().map(|kind| kind.name()));
    if names.is_empty() { otherwise.into() } else { names.join(", ") }
}
