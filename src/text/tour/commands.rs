//! Orders between missions, as they are typed.

use crate::{
    mission::{ItemKind, Perk},
    text::words::{Words, unknown},
    tour::{Order, Tour, TrooperId},
};

pub fn parse(tour: &Tour, verb: &str, mut words: Words) -> Result<Order, String> {
    let item = |words: Words| {
        ItemKind::named(&words.rest().join(" ")).ok_or("expected an item, such as smoke_grenade")
    };
    match verb {
        "launch" => words.finish(Order::Launch),
        "hire" => words.finish(Order::Hire),
        "offer" => {
            let index = words
                .take("an offer's number", |word| word.parse::<usize>().ok()?.checked_sub(1))?;
            words.finish(Order::Choose(index))
        }
        "purchase" | "buy" => Ok(Order::Buy(item(words)?)),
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

/// By its number on the roll, or by its name.
pub fn trooper(tour: &Tour, words: &mut Words) -> Result<TrooperId, String> {
    let named = tour
        .roster()
        .filter(|(_, trooper)| words.is_at(&trooper.name))
        .max_by_key(|(_, trooper)| trooper.name.len());
    if let Some((id, trooper)) = named {
        trooper.name.split(' ').for_each(|word| _ = words.skip(word));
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
