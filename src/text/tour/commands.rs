//! Orders between missions, as they are typed.

use crate::{
    mission::{ItemKind, Perk},
    text::words::{Words, unknown},
    tour::{Order, Tour, TrooperId},
};

pub fn parse(tour: &Tour, verb: &str, mut words: Words) -> Result<Order, String> {
    match verb {
        "launch" => words.finish(Order::Launch),
        "hire" => words.finish(Order::Hire),
        "offer" => {
            let index = words
                .take("an offer's number", |word| word.parse::<usize>().ok()?.checked_sub(1))?;
            words.finish(Order::Choose(index))
        }
        "swap" => {
            let (first, second) = (trooper(tour, &mut words)?, trooper(tour, &mut words)?);
            let (stays, joins) =
                if tour.berth_of(first).is_some() { (first, second) } else { (second, first) };
            words.finish(Order::Swap { joins, stays })
        }
        "give" => Ok(Order::Give(trooper(tour, &mut words)?, item(words)?)),
        "return" => Ok(Order::Return(trooper(tour, &mut words)?, item(words)?)),
        "rename" => Ok(Order::Rename(trooper(tour, &mut words)?, words.rest().join(" "))),
        "promote" => {
            let (id, name) = (trooper(tour, &mut words)?, words.rest().join(" "));
            let perks = tour.perks_on_offer(id);
            let is_it =
                |it: &&Perk| name.parse() == Ok(**it) || it.to_string().eq_ignore_ascii_case(&name);
            match (perks.iter().find(is_it), Vec::from_iter(perks.iter().map(|perk| perk.id()))) {
                (Some(&perk), _) => Ok(Order::Promote(id, perk)),
                (_, ids) if ids.is_empty() => {
                    Err(format!("{} is owed no perk", tour.trooper(id).name))
                }
                (_, ids) => Err(format!("expected one of: {}", ids.join(", "))),
            }
        }
        _ => Err(unknown(verb)),
    }
}

/// What is to be bought, and for whom if that is said.
pub struct Purchase {
    pub item: ItemKind,
    pub trooper: Option<TrooperId>,
}

pub fn purchase(tour: &Tour, mut words: Words) -> Result<Purchase, String> {
    let why_not = match item(words.clone()) {
        Ok(item) => return Ok(Purchase { item, trooper: None }),
        Err(why) => why,
    };
    let is_numbered = words.starts_with_a_number();
    match trooper(tour, &mut words) {
        Ok(id) => Ok(Purchase { item: item(words)?, trooper: Some(id) }),
        Err(why) if is_numbered => Err(why),
        Err(_) => Err(why_not),
    }
}

fn item(words: Words) -> Result<ItemKind, String> {
    ItemKind::named(&words.rest().join(" ")).ok_or("expected an item, such as smoke_grenade".into())
}

/// By its number on the roll, or by its name, which never starts with a digit.
pub fn trooper(tour: &Tour, words: &mut Words) -> Result<TrooperId, String> {
    let names = tour.roster().map(|(id, trooper)| (id, trooper.name.as_str()));
    if let Some(id) = words.take_name(names).pop() {
        return Ok(id);
    }
    words.take("a trooper's number or name, from roster", |word| {
        tour.roster().map(|(id, _)| id).find(|id| id.to_string() == word)
    })
}

/// The line that [`parse`] reads as this order.
pub fn spell(order: &Order) -> String {
    match order {
        Order::Promote(id, perk) => format!("promote {id} {}", perk.id()),
        Order::Choose(index) => format!("offer {}", index + 1),
        Order::Launch => "launch".into(),
        Order::Buy(kind) => format!("purchase {kind}"),
        Order::Hire => "hire".into(),
        Order::Swap { joins, stays } => format!("swap {stays} {joins}"),
        Order::Give(id, kind) => format!("give {id} {kind}"),
        Order::Return(id, kind) => format!("return {id} {kind}"),
        Order::Rename(id, name) => format!("rename {id} {name}"),
    }
}
