//! What becomes of troopers, and of their kit.

use super::*;
use crate::testing::item;

fn fates(tour: &Tour) -> Vec<Fate> {
    tour.past_missions().last().unwrap().squad.iter().map(|result| result.fate).collect()
}

fn rescue(tour: &Tour) -> Option<usize> {
    tour.offers().iter().position(|offer| matches!(offer.prize, Some(Prize::Captives(_))))
}

#[test]
fn a_trooper_walks_out_or_is_carried_captured_or_killed() {
    let mut tour = tour(1);
    let squad = going(&tour);
    stage(&mut tour, true, [Staged::Walks(6), Staged::IsCarried, Staged::IsLeft, Staged::Dies]);
    let scar = tour.trooper(squad[1]).perks[0];
    assert!(scar.is_scar());
    assert_eq!(
        fates(&tour),
        [Fate::Wounded(6), Fate::CarriedOut(Some(scar)), Fate::Captured, Fate::Killed]
    );
    assert_eq!(Vec::from_iter(squad.iter().map(|&id| tour.trooper(id).rank())), [2, 2, 1, 1]);
    assert_eq!((tour.ready().count(), tour.captives().count(), tour.fallen().count()), (4, 1, 1));
    stage(&mut tour, true, ALL_WELL);
    assert_eq!(fates(&tour)[2], Fate::Unhurt);
}

#[test]
fn going_mends_a_third_of_a_wound_and_resting_all_of_it() {
    let mut tour = tour(1);
    let [first, second, ..] = going(&tour)[..] else { panic!() };
    stage(
        &mut tour,
        false,
        [Staged::Walks(9), Staged::Walks(9), Staged::Walks(0), Staged::Walks(0)],
    );
    assert!(tour.squad_member(first).is_none() && tour.squad_member(second).is_none());
    tour.execute(&Order::Swap { joins: first, stays: going(&tour)[0] }).unwrap();
    stage(&mut tour, false, ALL_WELL);
    assert_eq!([first, second].map(|id| tour.trooper(id).health().missing()), [6, 0]);
}

#[test]
fn a_captive_can_be_freed_in_the_next_two_sets_of_offers_and_is_then_gone() {
    let mut tour = tour(4);
    for _ in 0..2 {
        stage(&mut tour, true, ALL_WELL);
    }
    let captive = going(&tour)[3];
    stage(&mut tour, true, [Staged::Walks(0), Staged::Walks(0), Staged::Walks(0), Staged::IsLeft]);
    // A stronghold is no set of offers.
    stage(&mut tour, true, ALL_WELL);
    for _ in 0..2 {
        let mut freeing = tour.clone();
        freeing.execute(&Order::Choose(rescue(&tour).unwrap())).unwrap();
        let units = launch(&mut freeing.clone()).units;
        assert!(
            units
                .iter()
                .any(|unit| unit.role == Role::Hostage && unit.name == tour.trooper(captive).name)
        );
        stage(&mut freeing, true, ALL_WELL);
        assert_eq!(freeing.trooper(captive).state, TrooperState::Ready);
        assert!(freeing.trooper(captive).perks.iter().any(|perk| perk.is_scar()));
        stage(&mut tour, true, ALL_WELL);
    }
    assert_eq!(tour.fallen().next().unwrap().how, "captured, and never seen again");
    stage(&mut tour, true, ALL_WELL);
    assert_eq!(rescue(&tour), None);
}

#[test]
fn rank_comes_after_1_3_5_and_8_wins_and_each_brings_a_choice_of_three() {
    let mut tour = tour(5);
    let id = going(&tour)[0];
    let mut ranks = Vec::new();
    for _ in 0..8 {
        stage(&mut tour, true, ALL_WELL);
        ranks.push(tour.trooper(id).rank());
        if tour.trooper(id).is_owed_a_perk() {
            assert_eq!(tour.perks_on_offer(id).len(), 3);
            assert!(matches!(tour.check(&Order::Launch), Err(TourRefusal::Unpromoted(_))));
        }
    }
    assert_eq!(ranks, [2, 2, 3, 3, 4, 4, 4, 5]);
    assert_eq!(tour.recruit().unwrap().rank(), 4);
}

#[test]
fn a_short_roster_is_topped_up_for_nothing_and_a_full_one_hires_nobody() {
    let mut short = tour(6);
    stage(&mut short, false, [Staged::Dies; 4]);
    assert_eq!(
        (short.ready().count(), short.past_missions()[0].drafted, short.supply()),
        (4, 2, TOUR.starting_supply)
    );
    let mut full = Tour { supply: Supply(99), ..tour(6) };
    for _ in 0..2 {
        full.execute(&Order::Hire).unwrap();
        stage(&mut full, true, ALL_WELL);
    }
    assert_eq!(full.check(&Order::Hire), Err(TourRefusal::RosterFull));
}

#[test]
fn what_is_carried_out_is_kept_and_class_kit_never_enters_the_store() {
    let mut tour = Tour { store: vec![item("flare"), item("decoy")], ..tour(7) };
    let squad = going(&tour);
    tour.execute(&Order::Give(squad[0], item("flare"))).unwrap();
    tour.execute(&Order::Give(squad[1], item("decoy"))).unwrap();
    stage(&mut tour, false, [Staged::Walks(0), Staged::Dies, Staged::Walks(0), Staged::Walks(0)]);
    let drawn = tour.squad().iter().flat_map(|member| &member.extras);
    assert_eq!(Vec::from_iter(tour.store().iter().chain(drawn).copied()), [item("flare")]);
    assert_eq!(tour.past_missions()[0].spent, [item("decoy")]);
}

#[test]
fn a_name_is_plain_short_and_nobody_elses() {
    let mut tour = tour(8);
    let [first, second, ..] = going(&tour)[..] else { panic!() };
    tour.execute(&Order::Rename(first, "Zoë O'Neil".into())).unwrap();
    assert_eq!(
        tour.check(&Order::Rename(second, "ZOË o'neil".into())),
        Err(TourRefusal::NameTaken)
    );
    for bad in [
        "",
        "7",
        "b",
        "H1",
        "Al\u{200b}",
        "A\u{1b}[2J",
        "Wolfeschlegelstein",
        "界界界界界界界界",
        "Two  spaces",
    ] {
        assert_eq!(
            tour.check(&Order::Rename(second, bad.into())),
            Err(TourRefusal::BadName),
            "{bad}"
        );
    }
    assert_eq!(launch(&mut tour).units[0].name, "Zoë O'Neil");
}

#[test]
fn every_captive_is_offered_a_rescue_however_many_there_are() {
    for seed in 0..6 {
        let mut tour = tour(seed);
        stage(&mut tour, false, [Staged::IsLeft; 4]);
        assert_eq!(tour.offers().iter().map(|offer| offer.captives().len()).sum::<usize>(), 4);
    }
}

#[test]
fn the_end_of_a_tour_frees_its_captives_or_loses_them() {
    for is_won in [true, false] {
        let mut tour = tour(1);
        for _ in 1..MISSIONS {
            stage(&mut tour, true, ALL_WELL);
        }
        stage(
            &mut tour,
            is_won,
            [Staged::Walks(0), Staged::Walks(0), Staged::Walks(0), Staged::IsLeft],
        );
        assert_eq!((tour.captives().count(), tour.fallen().count()), (0, usize::from(!is_won)));
    }
}

#[test]
fn a_captive_whom_the_last_victory_frees_comes_home_scarred_like_any_other() {
    let mut tour = tour(4);
    for _ in 1..MISSIONS {
        stage(&mut tour, true, ALL_WELL);
    }
    launch(&mut tour);
    let captive = going(&tour)[3];
    stage(&mut tour, true, [Staged::Walks(0), Staged::Walks(0), Staged::Walks(0), Staged::IsLeft]);
    let trooper = tour.trooper(captive);
    assert!(
        trooper.state == TrooperState::Ready && trooper.perks.iter().any(|perk| perk.is_scar())
    );
}

#[test]
fn captives_who_are_lost_together_are_told_of_together() {
    let mut tour = tour(4);
    for _ in 0..2 {
        stage(&mut tour, false, ALL_WELL);
    }
    let names = Vec::from_iter(going(&tour)[2..].iter().map(|&id| tour.trooper(id).name.clone()));
    stage(&mut tour, false, [Staged::Walks(0), Staged::Walks(0), Staged::IsLeft, Staged::IsLeft]);
    let lost =
        tour.describe_aftermath().into_iter().find(|line| line.contains("never seen")).unwrap();
    assert!(names.iter().all(|name| lost.contains(name)), "{lost}");
}
