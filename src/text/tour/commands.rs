//! The orders between a tour's missions are read from lines here, and spelt as lines.

use crate::{
    mission::ItemKind,
    text::{commands::TourVerb, words::Words},
    tour::{Order, Tour, TrooperId},
};

/// What a line asks to have done.
pub enum Instruction {
    Order(Order),
    /// Buying an item for a particular trooper may take several orders.
    BuyFor(TrooperId, ItemKind),
}

pub fn read_instruction(
    tour: &Tour,
    verb: TourVerb,
    mut words: Words,
) -> Result<Instruction, String> {
    let order = match verb {
        TourVerb::Purchase | TourVerb::Buy => return read_purchase(tour, words),
        TourVerb::Launch => words.finish(Order::Launch)?,
        TourVerb::Withdraw => words.finish(Order::Withdraw)?,
        TourVerb::Hire => words.finish(Order::Hire)?,
        TourVerb::Offer => read_choice_of_offer(words)?,
        TourVerb::Swap => read_swap(tour, words)?,
        TourVerb::Promote => read_promotion(tour, words)?,
        TourVerb::Give => Order::Give(read_trooper(tour, &mut words)?, read_item(words)?),
        TourVerb::Return => Order::Return(read_trooper(tour, &mut words)?, read_item(words)?),
        TourVerb::Rename => Order::Rename(read_trooper(tour, &mut words)?, words.rest().join(" ")),
    };
    Ok(Instruction::Order(order))
}

fn read_choice_of_offer(mut words: Words) -> Result<Order, String> {
    let index =
        words.take("an offer's number", |word| word.parse::<usize>().ok()?.checked_sub(1))?;
    words.finish(Order::Choose(index))
}

/// The two troopers can be named in either order.
fn read_swap(tour: &Tour, mut words: Words) -> Result<Order, String> {
    let first = read_trooper(tour, &mut words)?;
    let second = read_trooper(tour, &mut words)?;
    words.expect_end()?;
    if tour.squad_member(first).is_some() {
        Ok(Order::Swap { joins: second, stays: first })
    } else {
        Ok(Order::Swap { joins: first, stays: second })
    }
}

fn read_promotion(tour: &Tour, mut words: Words) -> Result<Order, String> {
    let id = read_trooper(tour, &mut words)?;
    let perks = tour.perks_on_offer(id);
    if perks.is_empty() {
        return Err(format!("{} has no perk to choose", tour.trooper(id).name));
    }
    let name = words.rest().join(" ");
    for &perk in &perks {
        if name.parse() == Ok(perk) || perk.to_string().eq_ignore_ascii_case(&name) {
            return Ok(Order::Promote(id, perk));
        }
    }
    let ids: Vec<_> = perks.iter().map(|perk| perk.id()).collect();
    Err(format!("expected one of: {}", ids.join(", ")))
}

/// Reads an item, or a trooper and then an item.
fn read_purchase(tour: &Tour, mut words: Words) -> Result<Instruction, String> {
    let not_an_item = match read_item(words.clone()) {
        Ok(item) => return Ok(Instruction::Order(Order::Buy(item))),
        Err(why) => why,
    };
    let starts_with_a_number = words.starts_with_a_number();
    match read_trooper(tour, &mut words) {
        Ok(id) => Ok(Instruction::BuyFor(id, read_item(words)?)),
        Err(not_a_trooper) if starts_with_a_number => Err(not_a_trooper),
        Err(_) => Err(not_an_item),
    }
}

fn read_item(words: Words) -> Result<ItemKind, String> {
    ItemKind::named(&words.rest().join(" ")).ok_or("expected an item, such as smoke_grenade".into())
}

/// Reads a trooper's number on the roster, or else a name, which never starts with a digit.
pub fn read_trooper(tour: &Tour, words: &mut Words) -> Result<TrooperId, String> {
    let names = tour.roster().map(|(id, trooper)| (id, trooper.name.as_str()));
    if let Some(id) = words.take_name(names).pop() {
        return Ok(id);
    }
    words.take("a trooper's number or name (type roster to see them)", |word| {
        tour.roster().map(|(id, _)| id).find(|id| id.to_string() == word)
    })
}

/// Returns the line that is read as this order.
pub fn spell(order: &Order) -> String {
    match order {
        Order::Promote(id, perk) => format!("{} {id} {}", TourVerb::Promote, perk.id()),
        Order::Choose(index) => format!("{} {}", TourVerb::Offer, index + 1),
        Order::Launch => TourVerb::Launch.to_string(),
        Order::Withdraw => TourVerb::Withdraw.to_string(),
        Order::Buy(item) => format!("{} {item}", TourVerb::Purchase),
        Order::Hire => TourVerb::Hire.to_string(),
        Order::Swap { joins, stays } => format!("{} {stays} {joins}", TourVerb::Swap),
        Order::Give(id, item) => format!("{} {id} {item}", TourVerb::Give),
        Order::Return(id, item) => format!("{} {id} {item}", TourVerb::Return),
        Order::Rename(id, name) => format!("{} {id} {name}", TourVerb::Rename),
    }
}
