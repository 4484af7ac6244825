//! Where gear comes from, and who gets it.

use super::*;
use crate::testing::item;

fn gear_in(kinds: &[ItemKind]) -> Vec<ItemKind> {
    kinds.iter().copied().filter(|kind| kind.is_gear()).collect()
}

#[test]
fn every_piece_has_a_price_of_at_least_two_missions_pay() {
    for gear in ItemKind::all().filter(|kind| kind.is_gear()) {
        assert!(tour(1).price(gear).0 >= 2 * TOUR.pay[Risk::Usual].0, "{gear}");
    }
}

#[test]
fn the_same_pieces_stay_on_sale_through_a_front() {
    let mut tour = tour(1);
    let on_sale = gear_in(tour.stock());
    reach(&mut tour, 4);
    assert!(on_sale.len() == TOUR.gear_stocked && gear_in(tour.stock()) == on_sale);
    reach(&mut tour, 5);
    assert_ne!(gear_in(tour.stock()), on_sale);
}

#[test]
fn a_richer_offer_names_a_piece_that_is_not_owned_and_brings_it() {
    let mut tour = tour(3);
    let mut won = Vec::new();
    while tour.ending().is_none() {
        if let [_, _, richer] = tour.offers() {
            let Some(Prize::Item(gear)) = richer.prize else { panic!("{richer:?}") };
            assert!(gear.is_gear() && !won.contains(&gear) && !tour.stock().contains(&gear));
            assert!(tour.describe_prize(richer).unwrap().contains(gear.name()));
            won.push(gear);
            tour.execute(&Order::Choose(2)).unwrap();
        }
        stage(&mut tour, true, ALL_WELL);
    }
    assert!(won.len() == 6 && gear_in(&owned(&tour)) == sorted(won));
}

#[test]
fn a_bonus_objective_brings_the_piece_that_it_names_in_place_of_supply() {
    let mut tour = tour(3);
    reach(&mut tour, 4);
    let offer = tour.offers()[0].clone();
    assert_eq!(launch(&mut tour).brief.bonus.map(|bonus| bonus.kind), offer.bonus);
    stage_one_site(&mut tour, true, ALL_WELL);
    tour.expedition.as_mut().unwrap().met_bonus = true;
    stage_one_site(&mut tour, true, ALL_WELL);
    let mission = tour.past_missions().last().unwrap();
    assert_eq!((mission.pay, &mission.gained[..]), (offer.pay, &[offer.bonus_prize.unwrap()][..]));
}

#[test]
fn gear_is_proposed_for_whoever_can_use_it_best_and_nobody_takes_three_pieces() {
    let mut tour = tour(1);
    let class_of_taker =
        |tour: &Tour, id| tour.trooper(going(tour)[tour.taker_of(item(id)).unwrap()]).class;
    assert_eq!(class_of_taker(&tour, "cloak"), Class::SCOUT);
    assert_eq!(class_of_taker(&tour, "command_radio"), Class::MEDIC);
    assert_ne!(class_of_taker(&tour, "shock_ammunition"), Class::SCOUT);
    tour.store = ["silencer", "repeater", "stabiliser"].map(item).into();
    let first = going(&tour)[0];
    let results =
        tour.store.clone().into_iter().map(|gear| tour.execute(&Order::Give(first, gear)));
    assert_eq!(Vec::from_iter(results), [Ok(()), Ok(()), Err(TourRefusal::TooMuch)]);
}
