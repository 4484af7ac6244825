//! The shape of a tour, its ends, and the daily.

use std::time::{Duration, UNIX_EPOCH};

use super::*;

#[test]
fn an_opening_and_three_fronts_of_two_jobs_and_a_stronghold_win_it() {
    for seed in 0..20 {
        let mut tour = tour(seed);
        let mut foes = Vec::new();
        let mut sabotages = [0; 3];
        for (mission, offers) in (1..).zip([1, 3, 3, 1, 3, 3, 1, 3, 3, 1]) {
            let all = tour.offers().to_vec();
            assert_eq!((tour.mission(), all.len()), (mission, offers));
            assert!(all.is_sorted_by(|a, b| a.danger < b.danger && a.pay < b.pay));
            if all.iter().any(|offer| matches!(offer.prize, Some(Prize::Sabotage(_)))) {
                sabotages[(mission - 2) / 3] += 1;
            }
            let setup = launch(&mut tour.clone());
            assert!(
                mission == 1
                    || setup.units.iter().all(|unit| unit.class != setup.brief.foe.leader())
            );
            assert!(setup.terrain.squares_where(|ground| ground == Terrain::EXIT).next().is_some());
            foes.push(setup.brief.foe);
            stage(&mut tour, true, ALL_WELL);
        }
        foes.dedup();
        assert_eq!((foes.len(), foes[0], sabotages), (4, Foe::Mutineers, [1; 3]));
        assert_eq!((tour.ending(), tour.legal()), (Some(TourEnding::Won), Vec::new()));
        assert_eq!(tour.execute(&Order::Launch), Err(TourRefusal::Over));
    }
}

#[test]
fn it_is_lost_at_the_third_reprimand_or_with_the_last_stronghold() {
    for (failed, ending, played) in [
        (&[1, 5, 6][..], TourEnding::Recalled, 6),
        (&[10], TourEnding::Repulsed, 10),
        (&[2, 9], TourEnding::Won, 10),
    ] {
        let mut tour = tour(1);
        while tour.ending().is_none() {
            let is_won = !failed.contains(&tour.mission());
            stage(&mut tour, is_won, ALL_WELL);
        }
        assert_eq!((tour.ending(), tour.mission()), (Some(ending), played));
        assert!(tour.report()[0].contains(&ending.to_string()));
    }
}

#[test]
fn each_tier_changes_the_tour_and_at_least_half_change_a_rule() {
    let outlook = |tier| {
        let mut outlook = Vec::new();
        for seed in 0..6 {
            let mut tour = Tour::begin(Terms { seed, tier: Tier(tier), ..Terms::default() });
            for _ in 0..4 {
                let offered = (tour.offers().to_vec(), tour.recruit().is_some());
                tour.roster.iter_mut().for_each(|trooper| trooper.wounds = 6);
                outlook.push((offered, launch(&mut tour)));
                stage(&mut tour, true, ALL_WELL);
            }
        }
        outlook
    };
    let outlooks = Vec::from_iter((0..=Tier::HIGHEST.0).map(outlook));
    for (tier, pair) in outlooks.windows(2).enumerate() {
        assert!(pair[0] != pair[1], "tier {}", tier + 1);
    }
    let changes_a_rule = |tier: &&tables::Modifier| {
        let effects = &tier.effects;
        [
            effects.always_twisted,
            effects.fierce_bosses,
            effects.no_hiring,
            effects.no_floor_plan,
            effects.forewarned,
        ]
        .contains(&true)
    };
    assert!(2 * TOUR.tiers.iter().filter(changes_a_rule).count() >= TOUR.tiers.len());
}

#[test]
fn a_promotion_offers_both_paths_and_nothing_that_was_just_turned_down() {
    for seed in 0..10 {
        let mut tour = tour(seed);
        let mut turned_down = std::collections::BTreeMap::<TrooperId, Vec<Perk>>::new();
        while tour.ending().is_none() {
            while let Some(id) = tour.awaiting_promotion() {
                let mut offered = tour.perks_on_offer(id);
                let last_time = turned_down.remove(&id);
                if last_time.is_none() {
                    assert!(
                        offered[0].spec().path < offered[1].spec().path
                            && offered[0].spec().path.is_some()
                    );
                }
                assert!(
                    offered.len() == 3
                        && !last_time.iter().flatten().any(|perk| offered.contains(perk))
                );
                tour.execute(&Order::Promote(id, offered.remove(seed as usize % 3))).unwrap();
                turned_down.insert(id, offered);
            }
            stage(&mut tour, true, ALL_WELL);
        }
    }
}

#[test]
fn feats_open_detachments_but_not_on_an_easy_tour() {
    for (difficulty, opened) in [(Difficulty::Normal, true), (Difficulty::Easy, false)] {
        let mut tour = Tour::begin(Terms { difficulty, ..Terms::default() });
        assert_eq!(tour.feats(), []);
        for _ in 0..8 {
            stage(&mut tour, true, ALL_WELL);
        }
        assert_eq!(tour.feats().contains(&"old_guard".parse().unwrap()), opened);
    }
}

#[test]
fn each_detachment_keeps_its_rule() {
    let of = |id: &str| Tour::begin(Terms { detachment: id.parse().unwrap(), ..Terms::default() });
    let squad = |id| Vec::from_iter(launch(&mut of(id)).units.into_iter().take(SQUAD));
    assert!(squad("ghosts").iter().all(|unit| unit.kit.worn().next().is_none()));
    assert!(squad("sappers").iter().all(|unit| unit.kit.has(crate::testing::item("charge"))));
    assert_eq!(
        Vec::from_iter(of("old_guard").ready().map(|(_, trooper)| trooper.perks.len())),
        [2, 2, 0, 0, 0, 0]
    );
    assert!(of("old_guard").recruit().is_none() && of("line").recruit().is_some());
}

#[test]
fn the_daily_changes_at_midnight_in_utc() {
    let midnight = UNIX_EPOCH + Duration::from_secs(1_798_761_600);
    let [eve, day, night] =
        [midnight - Duration::from_nanos(1), midnight, midnight + Duration::from_secs(86_399)]
            .map(Day::at);
    assert_eq!(
        [eve, day, night].map(|day| day.to_string()),
        ["2026-12-31", "2027-01-01", "2027-01-01"]
    );
    assert!(
        Day::mission(day.number()) == Day::mission(night.number())
            && Day::mission(day.number()) != Day::mission(eve.number())
    );
    assert!(
        Day::mission(day.number()).units[..SQUAD]
            .iter()
            .all(|unit| unit.rank == 3 && unit.perks.len() == 2)
    );
}

#[test]
fn a_report_says_in_which_version_its_seed_gives_the_tour() {
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        tour(7).report()[1],
        format!(
            "Play it: in version {version}, run cadre tour --seed 7 --tier 0 --detachment line"
        )
    );
}
