//! Strongholds: their layouts, what carries over between stages, and what the tour does to them.

use std::collections::BTreeSet;

use rayon::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{
    grid::{Paths, Pos},
    mission::Effect,
    testing::{Trial, cases, item, reloaded, setup},
};

const FOES: [Foe; 3] = [Foe::Raiders, Foe::Combine, Foe::Choir];
const RAID: &str = "alarm = true\nunits.a = { max_health = 1, order = 'hold' }\nunits.2.skills.light_firearms = 6\n\
                    triggers = [{ when = { falls = 'a' }, objective = 'Defeat it', required = true }]";

/// Returns a tour that is about to launch one stage against a foe, with nothing gone wrong so far.
fn before(foe: Foe, wanted: Stage, terms: Terms) -> Tour {
    let mut tour = Tour::begin(terms);
    let mission = if wanted == Stage::LastStand { MISSIONS } else { 4 };
    let front = tour.fronts.iter().position(|&other| other == foe).unwrap();
    tour.fronts.swap(front, (mission - 2) / MISSIONS_PER_FRONT);
    reach(&mut tour, mission);
    for _ in tour.stages().iter().take_while(|&&stage| stage < wanted) {
        stage_one_site(&mut tour, true, ALL_WELL);
    }
    launch(&mut tour);
    tour
}

/// The last stand has the same layouts for every foe, so each foe is given one of them.
fn every_layout() -> Vec<(Foe, Stage, usize)> {
    let mut layouts = Vec::new();
    for (index, foe) in FOES.into_iter().enumerate() {
        layouts.push((foe, Stage::LastStand, index));
        for layout in 0..3 {
            layouts.extend([(foe, Stage::Approach, layout), (foe, Stage::Lair, layout)]);
        }
    }
    layouts
}

fn reseeded(tour: &Tour, seed: u64, layout: usize) -> Setup {
    let mut tour = tour.clone();
    tour.offers[0].seed = seed;
    tour.setup_in_layout(Some(layout)).unwrap()
}

#[test]
fn every_layout_can_be_won_by_each_detachment() {
    every_layout().into_par_iter().enumerate().for_each(|(index, (foe, stage, layout))| {
        // A quick run gives each layout to one detachment, in turn.
        for detachment in Detachment::all().cycle().skip(index).take(cases(1, 5) as usize) {
            let tour = before(foe, stage, Terms { detachment, ..Terms::default() });
            let is_won = |seed| {
                fought(reseeded(&tour, seed, layout)).view(Side::Squad).progress.verdict
                    == Some(Verdict::Won)
            };
            assert!((0..20).any(is_won), "{foe}, {stage:?}, layout {layout}, {detachment}");
        }
    });
}

#[test]
fn in_every_layout_the_guards_loot_and_routes_vary_and_nothing_needed_is_ever_cut_off() {
    every_layout().into_par_iter().for_each(|(foe, stage, layout)| {
        let tour = before(foe, stage, Terms::default());
        let setups = Vec::from_iter((0..cases(12, 200)).map(|seed| reseeded(&tour, seed, layout)));
        let varies =
            |part: fn(&Setup) -> String| BTreeSet::from_iter(setups.iter().map(part)).len() > 1;
        let name = format!("{foe}, {stage:?}, layout {layout}");
        assert!(
            varies(|setup| format!(
                "{:?}",
                Vec::from_iter(setup.units.iter().map(|unit| (unit.class, unit.pos)))
            )),
            "{name}"
        );
        assert!(varies(|setup| format!("{:?}", setup.items)), "{name}");
        assert!(
            varies(|setup| format!(
                "{:?}",
                Vec::from_iter(setup.terrain.squares_where(Terrain::is_doorway))
            )),
            "{name}"
        );
        for setup in &setups {
            assert_eq!(cut_off(setup), [], "{name}, seed {}", setup.seed());
            let mission = Mission::begin(setup.clone(), Pictures::Off).0;
            let is_seen_at_once = mission.everyone().iter().any(Unit::sees_an_opponent);
            assert!(mission.is_sound() && !is_seen_at_once, "{name}, seed {}", setup.seed());
        }
    });
}

#[test]
fn no_bonus_objective_takes_the_place_of_an_item_or_cuts_anything_off() {
    let approaches =
        every_layout().into_par_iter().filter(|&(_, stage, _)| stage == Stage::Approach);
    approaches.for_each(|(foe, stage, layout)| {
        let mut tour = before(foe, stage, Terms::default());
        for seed in 0..cases(40, 400) {
            tour.offers[0].bonus = None;
            let plain = reseeded(&tour, seed, layout);
            tour.offers[0].bonus = Some([BonusKind::Safe, BonusKind::Relay][seed as usize % 2]);
            let setup = reseeded(&tour, seed, layout);
            for (pos, pile) in &plain.items {
                assert_eq!((&setup.items[pos], setup.terrain[*pos]), (pile, plain.terrain[*pos]));
            }
            assert_eq!(cut_off(&setup), [], "{foe}, layout {layout}, seed {seed}");
        }
    });
}

#[test]
fn a_warlord_who_is_reached_by_another_way_leaves_no_doors_to_force_and_calls_no_crew() {
    let tour = before(Foe::Raiders, Stage::Lair, Terms::default());
    for layout in 0..3 {
        let mut setup = reseeded(&tour, 1, layout);
        // Only the script is wanted here, and a squad that stood in the fire would not live to hear it.
        for trigger in std::mem::take(&mut setup.script).triggers() {
            let mut trigger = trigger.clone();
            trigger.effects.retain(|effect| matches!(effect, Effect::Say(_)));
            setup.script.add(trigger);
        }
        assert_eq!(Trial::of(setup.clone()).view().work().count(), 1);
        let warlord = setup.units.iter_mut().find(|unit| unit.is_a_boss()).unwrap();
        warlord.health.change(1 - warlord.health.now());
        let name = warlord.name.clone();
        let mut game = Trial::of(setup);
        game.strike_down(&name);
        game.hold_fire();
        assert_eq!(game.view().work().count(), 0);
        let heard = format!("{:?}", game.attempt(&"end;".repeat(16)).unwrap());
        assert!(heard.contains("reached the engines") && !heard.contains("too slow"));
    }
}

#[test]
fn tours_meet_every_layout() {
    let name = |seed| {
        let tour = before(Foe::Choir, Stage::Approach, Terms { seed, ..Terms::default() });
        tour.setup().unwrap().brief.name
    };
    assert_eq!(BTreeSet::from_iter((0..10).map(name)).len(), 3);
}

/// Lists the exits, consoles, cards and enemies that cannot be walked to once every way is open.
fn cut_off(setup: &Setup) -> Vec<Pos> {
    let mut terrain = setup.terrain.clone();
    for effect in setup.script.triggers().flat_map(|trigger| &trigger.effects) {
        if let Effect::Ground(at, ground) = *effect
            && ground.is_walkable()
        {
            terrain[at] = ground;
        }
    }
    for fixed in setup.units.iter().filter(|unit| unit.class.is(Nature::Fixed)) {
        terrain[fixed.pos] = Terrain::TERMINAL;
    }
    let paths = Paths::flood(terrain.size(), [setup.units[0].pos], |from, dir| {
        terrain.allows_step(from, dir).then_some(1)
    });
    let fixtures =
        terrain.squares_where(|ground| ground.is_an_exit() || ground.spec().fixture.is_some());
    let needed =
        fixtures.chain(setup.units.iter().map(|unit| unit.pos)).chain(setup.tip_offs.clone());
    needed.filter(|pos| pos.sides().all(|side| paths.cost(side).is_none())).collect()
}

#[test]
fn wounds_and_kit_carry_over_the_carried_wake_and_the_lost_stay_lost() {
    let mut tour = tour(1);
    reach(&mut tour, 4);
    let gear = ["autodoc", "cloak", "deflector", "servo_frame"].map(item);
    for (member, piece) in tour.squad.iter_mut().zip(gear) {
        member.extras = vec![piece];
    }
    let squad = going(&tour);
    let first = launch(&mut tour.clone()).units;
    stage_one_site(
        &mut tour,
        true,
        [Staged::IsLeft, Staged::Walks(9), Staged::Dies, Staged::IsCarried],
    );
    assert_eq!((tour.mission(), tour.legal()), (4, vec![Order::Launch, Order::Withdraw]));
    assert_eq!(tour.execute(&Order::Hire), Err(TourRefusal::BetweenStages));
    assert!(tour.is_sound() && reloaded(&tour) == tour);

    let second = launch(&mut tour).units;
    let [walker, carried] = [&second[0], &second[1]];
    assert_eq!(
        (walker.label, carried.label, second[2].side()),
        (Label::Trooper(2), Label::Trooper(4), Side::Enemy)
    );
    assert!(walker.kit == first[1].kit && walker.health.missing() == 6);
    assert!(carried.is_active() && carried.kit.kinds() == [gear[3]]);

    stage_one_site(&mut tour, true, ALL_WELL);
    let mission = tour.past_missions().last().unwrap();
    let fates = Vec::from_iter(mission.squad.iter().map(|result| result.fate));
    assert!(matches!(
        fates[..],
        [Fate::Captured, Fate::Wounded(6), Fate::Killed, Fate::CarriedOut(Some(_))]
    ));
    assert_eq!(Vec::from_iter(mission.squad.iter().map(|result| result.trooper)), squad);
    assert!(mission.is_won && mission.turns == 2 && mission.spent == [gear[0], gear[2]]);
    assert_eq!(
        Vec::from_iter(owned(&tour).into_iter().filter(|kind| kind.is_gear())),
        sorted([gear[1], gear[3]])
    );
}

#[test]
fn a_trooper_who_leaves_before_the_job_is_done_goes_no_further_and_comes_home_with_their_kit() {
    let mut game = Trial::of(setup("raid", "##### #>1.# #>2a# #####", RAID, 1));
    game.run("go 1 1 1; attack 2 a aimed; go 2 1 2");
    assert_eq!(["1", "2"].map(|label| game.unit(label).condition.has_retreated), [true, false]);

    let mut tour = tour(1);
    reach(&mut tour, MISSIONS);
    tour.squad[0].extras = vec![item("cloak")];
    let walks = Staged::Walks(0);
    stage_one_site(&mut tour, true, [Staged::Retreats, walks, walks, walks]);
    for _ in 0..2 {
        assert_eq!(launch(&mut tour).units[0].label, Label::Trooper(2));
        stage_one_site(&mut tour, true, ALL_WELL);
    }
    let mission = tour.past_missions().last().unwrap();
    assert!(mission.squad[0].fate == Fate::Unhurt && mission.spent.is_empty());
    assert_eq!(owned(&tour).iter().filter(|&&kind| kind == item("cloak")).count(), 1);
}

#[test]
fn withdrawing_fails_the_mission_and_brings_the_survivors_home() {
    let mut tour = tour(1);
    reach(&mut tour, 4);
    assert_eq!(tour.execute(&Order::Withdraw), Err(TourRefusal::AtBase));
    stage_one_site(
        &mut tour,
        true,
        [Staged::Dies, Staged::Walks(3), Staged::Walks(0), Staged::Walks(0)],
    );
    let (had, supply) = (owned(&tour), tour.supply());
    tour.execute(&Order::Withdraw).unwrap();
    assert_eq!((tour.mission(), tour.reprimands(), tour.fallen().count()), (5, 1, 1));
    assert_eq!(
        (owned(&tour), tour.supply(), tour.fugitives()),
        (had, supply, vec![tour.foe_of(4)])
    );
}

#[test]
fn giving_the_tour_up_in_a_later_stage_does_not_raise_the_dead_of_an_earlier() {
    let mut tour = tour(1);
    reach(&mut tour, 4);
    stage_one_site(
        &mut tour,
        true,
        [Staged::Walks(0), Staged::Dies, Staged::Walks(0), Staged::Walks(0)],
    );
    let mission = Mission::begin(launch(&mut tour.clone()), Pictures::Off).0;
    for _ in 0..2 {
        let given_up = tour.cut_short(&mission.view(Side::Squad), |_| CombatRecord::default());
        assert_eq!(given_up.fallen().count(), 1);
        launch(&mut tour);
    }
}

#[test]
fn an_alarm_in_one_stage_is_still_up_in_the_next() {
    let mut tour = before(Foe::Choir, Stage::Lair, Terms::default());
    assert!(!tour.setup().unwrap().alarm);
    tour.expedition.as_mut().unwrap().is_alarm_raised = true;
    assert!(tour.setup().unwrap().alarm);
}

#[test]
fn every_sabotage_and_setback_changes_its_own_stronghold_and_no_other() {
    let outlook = |tour: &Tour| {
        let mut tour = tour.clone();
        let approach = launch(&mut tour);
        stage_one_site(&mut tour, true, ALL_WELL);
        (approach, launch(&mut tour))
    };
    let mut seen = Vec::new();
    for seed in 0..12 {
        let mut plain = tour(seed);
        reach(&mut plain, 4);
        let mut failed = plain.clone();
        failed.history[1].is_won = false;
        let mut sabotaged = plain.clone();
        sabotaged.history[2].offer.prize =
            Some(Prize::Sabotage(Sabotage::VARIANTS[seed as usize % 4]));
        for mut changed in [failed, sabotaged] {
            let [influence] = changed.influences()[..] else { panic!() };
            if outlook(&changed) != outlook(&plain) && !seen.contains(&influence) {
                seen.push(influence);
            }
            stage(&mut changed, true, ALL_WELL);
            assert_eq!(changed.influences(), []);
        }
    }
    assert_eq!(seen.len(), Sabotage::VARIANTS.len() + Setback::VARIANTS.len(), "{seen:?}");
}

#[test]
fn a_job_says_what_failing_it_will_do_and_the_debriefing_says_that_it_has() {
    let mut tour = tour(5);
    reach(&mut tour, 2);
    let mut names = Vec::new();
    for _ in 0..2 {
        let stakes = tour.describe_stakes().unwrap();
        stage(&mut tour, false, ALL_WELL);
        let name = &tour.influences().last().unwrap().modifier().name;
        assert!(stakes.contains(name) && tour.describe_aftermath().concat().contains(name));
        names.push(name);
    }
    assert!(names[0] != names[1] && tour.describe_stakes().is_none());
}

#[test]
fn at_the_last_stand_a_leader_who_escaped_attacks_and_one_who_fell_leaves_help() {
    for escaped in FOES.map(Some).into_iter().chain([None]) {
        let mut tour = tour(2);
        if let Some(front) = tour.fronts.iter().position(|&foe| Some(foe) == escaped) {
            tour.fronts.swap(0, front);
        }
        reach(&mut tour, 4);
        stage(&mut tour, escaped.is_none(), ALL_WELL);
        reach(&mut tour, MISSIONS);
        stage_one_site(&mut tour, true, ALL_WELL);
        let grenades = |units: &[Unit]| {
            units[..SQUAD]
                .iter()
                .flat_map(|unit| unit.kit.all())
                .filter(|item| item.kind == ItemKind::GRENADE)
                .count()
        };
        let grenades_before = grenades(&launch(&mut tour).units);
        stage_one_site(&mut tour, true, [Staged::Walks(6); 4]);

        let setup = launch(&mut tour);
        assert_eq!(setup.brief.kind, MissionType::Raid);
        let bosses = setup.units.iter().enumerate().filter(|(_, unit)| unit.is_a_boss());
        let entering = bosses.filter(|&(index, _)| setup.script.brings(UnitId::of_nth(index)));
        assert_eq!(
            Vec::from_iter(entering.map(|(_, unit)| unit.class)),
            Vec::from_iter(escaped.map(Foe::leader))
        );
        let mission = Mission::begin(setup.clone(), Pictures::Off).0;
        let help = [
            grenades(&setup.units) > grenades_before,
            mission.everyone().iter().any(|unit| unit.is(Status::Turned)),
            setup.units[0].health.missing() == 0,
        ];
        assert_eq!(help, FOES.map(|foe| Some(foe) != escaped));
    }
}
