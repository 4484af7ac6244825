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
            let leader =
                setup.units.iter().find(|unit| unit.role == Role::Target).map(|unit| unit.class);
            assert!(!Tour::is_stronghold(mission) || leader == Some(setup.brief.foe.leader()));
            let has_a_leader =
                setup.units.iter().any(|unit| unit.class == setup.brief.foe.leader());
            assert!(mission == 1 || has_a_leader == Tour::is_stronghold(mission));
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
fn a_leader_who_survives_joins_the_last_stronghold() {
    let mut tour = tour(2);
    for mission in 1..MISSIONS {
        stage(&mut tour, mission != 4, ALL_WELL);
    }
    let leader = tour.foe_of(4).leader();
    assert!(launch(&mut tour).units.iter().any(|unit| unit.class == leader && unit.is_present()));
}

#[test]
fn each_sabotage_and_tier_changes_the_mission_or_the_terms() {
    let mut ready = tour(3);
    for _ in 0..3 {
        stage(&mut ready, true, [Staged::Walks(6); 4]);
    }
    let outlook = |tour: &Tour| {
        let garrisons = (0..32).map(|seed| {
            let mut tour = tour.clone();
            tour.offers[0].seed = seed;
            launch(&mut tour)
        });
        (Vec::from_iter(garrisons), tour.roll_offers(), tour.recruit_price())
    };
    ready.roster.iter_mut().for_each(|trooper| trooper.wounds = 6);
    for &sabotage in <Sabotage as strum::VariantArray>::VARIANTS {
        assert!(outlook(&Tour { sabotage: Some(sabotage), ..ready.clone() }) != outlook(&ready));
    }
    let at =
        |tier| outlook(&Tour { terms: Terms { tier: Tier(tier), ..ready.terms }, ..ready.clone() });
    for tier in 1..=Tier::HIGHEST.0 {
        assert!(at(tier) != at(tier - 1), "tier {tier}");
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
fn each_stronghold_has_its_own_briefing_and_the_last_names_those_who_fled_there() {
    let mut tour = tour(1);
    let mut stories = Vec::new();
    for mission in 1..=MISSIONS {
        let setup = launch(&mut tour);
        if Tour::is_stronghold(mission) {
            let target = setup.units.iter().find(|unit| unit.role == Role::Target).unwrap();
            assert!(setup.brief.story.contains(&format!("{} {}", target.class, target.name)));
            stories.push(setup.brief.story);
        }
        stage(&mut tour, mission != 4, ALL_WELL);
    }
    let fled = format!("The {} has fled here.", tour.foe_of(4).leader());
    assert_eq!(
        Vec::from_iter(stories.iter().map(|story| story.contains(&fled))),
        [false, false, true]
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
