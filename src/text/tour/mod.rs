//! This is how a tour is played by lines, between its missions.

mod commands;
pub(super) mod json;
mod wording;

pub(super) use wording::prompt;

use self::commands::{Instruction, read_instruction, read_trooper};
use super::{
    Response,
    commands::{TextCommand, TourQuestion, TourVerb},
    whole_log,
    words::{Words, unknown},
};
use crate::{
    controller::{Entry, EventKind, Game, Session},
    mission::ItemKind,
    tour::{Order, Tour, TrooperId},
};

/// Obeys or answers a line, of which `word` is the first word and `words` are the rest.
pub(super) fn hear(session: &mut Session, word: &str, words: Words) -> Result<Response, String> {
    let tour = tour_in_hand(session)?;
    if let Some(question) = TourQuestion::named(word) {
        return ask(session, tour, question, words).map(Response::answer);
    }
    let verb = TourVerb::named(word).ok_or_else(|| unknown(word))?;
    match read_instruction(tour, verb, words)? {
        Instruction::Order(order) => obey(session, &order),
        Instruction::BuyFor(trooper, item) => buy_for(session, trooper, item),
    }
}

fn tour_in_hand(session: &Session) -> Result<&Tour, &'static str> {
    session.games.tour().ok_or("there is no tour in progress")
}

fn ask(
    session: &Session,
    tour: &Tour,
    question: TourQuestion,
    mut words: Words,
) -> Result<Vec<String>, String> {
    let answer = match question {
        TourQuestion::Status => wording::status(tour),
        TourQuestion::Offers => wording::offers(tour),
        TourQuestion::Roster => wording::roster(tour),
        TourQuestion::Squad => wording::squad(tour),
        TourQuestion::Store | TourQuestion::Quartermaster => wording::quartermaster(tour),
        TourQuestion::File => wording::file(tour, read_trooper(tour, &mut words)?),
        TourQuestion::Debriefing => [wording::debriefing(tour), setbacks(session)].concat(),
        TourQuestion::Briefing => [vec![tour.story().into()], wording::offers(tour)].concat(),
        TourQuestion::Report => tour.report().into_iter().filter(|line| !line.is_empty()).collect(),
        TourQuestion::Log if tour.past_missions().is_empty() => wording::debriefing(tour),
        TourQuestion::Log => whole_log(session, Game::Tour),
    };
    words.finish(answer)
}

fn setbacks(session: &Session) -> Vec<String> {
    let setbacks = session.games.whole_log(Game::Tour).into_iter().filter(Entry::is_a_setback);
    setbacks.map(|entry| format!("Turn {}: {}", entry.turn, entry.text)).collect()
}

fn obey(session: &mut Session, order: &Order) -> Result<Response, String> {
    // Who takes a purchase can only be asked before it is made.
    let taker = match *order {
        Order::Buy(item) => taker_of(tour_in_hand(session)?, item),
        _ => None,
    };
    let opening = session.tour_order(order).map_err(|why| why.to_string())?;
    let Some(tour) = session.games.tour_at_base() else {
        // The order has launched a mission.
        return Ok(Response::welcome(session, opening));
    };
    let entries = vec![tour_entry(wording::confirmation(tour, order, taker))];
    Ok(Response { intro: Vec::new(), entries, prompt: wording::follow_up(tour, order) })
}

/// Buys an item for one trooper. The quartermaster hands it to whoever it would help, so it may have
/// to be passed on.
fn buy_for(session: &mut Session, trooper: TrooperId, item: ItemKind) -> Result<Response, String> {
    let mut rehearsal = tour_in_hand(session)?.clone();
    let mut orders = vec![Order::Buy(item)];
    match taker_of(&rehearsal, item) {
        Some(taker) if taker == trooper => {}
        Some(taker) => orders.extend([Order::Return(taker, item), Order::Give(trooper, item)]),
        None => orders.push(Order::Give(trooper, item)),
    }
    // A refused line must change nothing, so nothing is paid until every step is known to work.
    for order in &orders {
        rehearsal.execute(order).map_err(|why| why.to_string())?;
    }
    for order in &orders {
        session.tour_order(order).map_err(|why| why.to_string())?;
    }
    Ok(Response::of(vec![tour_entry(wording::purchase(&rehearsal, item, Some(trooper)))]))
}

fn taker_of(tour: &Tour, item: ItemKind) -> Option<TrooperId> {
    tour.taker_of(item).map(|index| tour.squad()[index].trooper)
}

fn tour_entry(text: String) -> Entry {
    Entry::new(EventKind::Tour, text, 0)
}

pub(super) fn welcome(session: &Session, entries: Vec<Entry>) -> Response {
    let Some(tour) = session.games.tour() else { return Response::default() };
    let intro = vec![format!("A tour of duty: {}. Type help for the commands.", tour.terms())];
    Response { intro, entries, prompt: prompt(tour) }
}
