//! Each second act on a small site with both of its answers, and all of them on any seed.

use rayon::prelude::*;
use strum::VariantArray;

use crate::{
    grid::{Grid, Pos},
    mission::*,
    scenario::{Preference, SiteSize, Spec, check, generate, reach::steps_from},
    testing::{Trial, cases, setup},
};

const SCOUT: &str = "{ sneaking = true, speed = 12, items = ['blade', 'pistol'], skills = { stealth = 6, blade = 6 } }";

/// Adds an act to a mission in which troopers 1 and 2 are quick and silent.
fn with_act(act: SecondAct, kind: &str, map: &str, more: &str) -> Trial {
    let more = format!("reinforcements = 4\nunits.1 = {SCOUT}\nunits.2 = {SCOUT}\n{more}");
    let mut setup = setup(kind, map, &more, 1);
    super::add(&mut setup, act).unwrap();
    Trial::of(setup)
}

fn only(game: &Trial, ground: Terrain) -> Pos {
    let squares: Vec<_> = game.view().squares_of(ground).collect();
    assert_eq!(squares.len(), 1, "{ground}");
    squares[0]
}

fn countdowns(game: &Trial) -> Vec<String> {
    game.view().countdowns().iter().map(ToString::to_string).collect()
}

/// Lets turns pass in which nobody does anything.
fn wait(game: &mut Trial, turns: usize) {
    game.run(&"end; end;".repeat(turns));
}

fn go_beside(game: &mut Trial, label: &str, goal: Pos) {
    let route = game.view().careful_route(game.unit(label), goal).unwrap();
    let end = *route.last().unwrap();
    for _ in 0..9 {
        if game.unit(label).pos != end {
            game.run(&format!("go {label} {end}"));
        }
    }
    assert_eq!(game.unit(label).pos, end);
}

fn entrants(game: &Trial) -> Vec<&Unit> {
    game.guards().filter(|guard| guard.label == Label::Unsighted).collect()
}

/// The card is three rooms from the exit, and guard a is shut in a corner.
const VAULT: &str = "################## >12.+...+...+..$.# #...#...#...#....# ##+###+###+####### #...#...#...+..#a# #...+...+...#..+.# ##################";

fn take_the_card(game: &mut Trial) {
    go_beside(game, "1", Pos::new(15, 1));
    game.run("take 1 card");
}

#[test]
fn a_sealed_exit_opens_to_those_who_hold_out() {
    let mut game = with_act(SecondAct::SealedExit, "retrieval", VAULT, "");
    take_the_card(&mut game);
    assert_eq!(game.ground(0, 1), 'Y');
    assert_eq!(countdowns(&game), ["Enemies enter in 1 turn", "Exit opens in 4 turns"]);
    wait(&mut game, 3);
    assert_eq!((game.ground(0, 1), entrants(&game).len()), ('Y', 1));
    wait(&mut game, 1);
    assert_eq!((game.ground(0, 1), game.view().work().count()), ('>', 0));
}

#[test]
fn a_sealed_exit_opens_next_turn_to_a_trooper_who_is_ready_at_the_console() {
    let mut game = with_act(SecondAct::SealedExit, "retrieval", VAULT, "");
    let console = only(&game, Terrain::CONSOLE);
    go_beside(&mut game, "2", console);
    game.refuses(&format!("work 2 {console}"), "no use just now");
    take_the_card(&mut game);
    game.run(&format!("work 2 {console}"));
    wait(&mut game, 1);
    assert_eq!(game.ground(0, 1), 'Y');
    game.run(&format!("work 2 {console}"));
    assert_eq!((game.ground(0, 1), countdowns(&game)), ('>', vec![]));
}

#[test]
fn the_rest_of_a_search_team_comes_only_with_the_alarm() {
    let mut game = with_act(SecondAct::SealedExit, "retrieval", VAULT, "alarm = true");
    take_the_card(&mut game);
    assert_eq!(game.view().announced_entries().count(), 2);
}

#[test]
fn slow_work_takes_three_turns_of_one_trooper_while_another_guards_the_door() {
    let mut game = with_act(SecondAct::SlowWork, "retrieval", VAULT, "");
    go_beside(&mut game, "1", Pos::new(15, 1));
    go_beside(&mut game, "2", Pos::new(14, 1));
    for _ in 0..3 {
        game.refuses("take 1 card", "locked down");
        wait(&mut game, 1);
        game.run("work 1 15 1");
        assert_eq!(game.budget("1"), (0, 0));
        assert!(game.attempt("work 2 15 1").is_err());
    }
    assert_eq!(entrants(&game).len(), 1);
    wait(&mut game, 1);
    game.run("take 1 card");
}

#[test]
fn the_last_turn_of_work_unties_a_hostage() {
    let mut game = with_act(SecondAct::SlowWork, "hostage", &VAULT.replace('$', "H"), "");
    go_beside(&mut game, "1", Pos::new(14, 1));
    for _ in 0..3 {
        assert!(!game.view().has_the_prize());
        wait(&mut game, 1);
        game.run("work 1 15 1");
    }
    assert!(game.view().has_the_prize());
}

#[test]
fn slow_work_is_no_work_once_the_guards_have_been_cleared() {
    let mut game = with_act(SecondAct::SlowWork, "retrieval", VAULT, "units.a.unconscious = true");
    take_the_card(&mut game);
    assert!(game.view().has_the_prize() && game.view().announced_entries().count() == 0);
}

#[test]
fn a_squad_that_is_cut_off_is_warned_a_turn_ahead_and_gets_a_guarded_exit_with_a_vent_toward_it() {
    let mut game = with_act(SecondAct::CutOff, "retrieval", VAULT, "");
    take_the_card(&mut game);
    assert_eq!((game.ground(0, 1), countdowns(&game)), ('>', vec!["Exit closes in 1 turn".into()]));
    wait(&mut game, 1);
    let exit = only(&game, Terrain::SEALED_EXIT);
    assert_eq!(game.ground(0, 1), '#');
    wait(&mut game, 4);
    assert_eq!(only(&game, Terrain::EXIT), exit);

    // One answer is through the guard's room by its door, and the other is by the vent.
    assert!(entrants(&game)[0].pos.distance(exit) <= 2);
    let room = game.view().room_around(exit.sides(), u16::MAX);
    assert!(room.contains(only(&game, Terrain::VENT)));
    assert!(game.view().careful_route(game.unit("1"), exit).is_ok());
}

/// Target a has its back to the door.
const OFFICE: &str = "################## >12.+...+...+..a.# #...#...#...#....# ##+###+###+####### #...+...+...+....# ##################";

#[test]
fn a_target_that_is_never_alarmed_never_runs() {
    let mut game = with_act(SecondAct::Runaway, "assassination", OFFICE, "units.a.facing = 'e'");
    go_beside(&mut game, "1", Pos::new(14, 1));
    game.run("attack 1 a melee");
    assert!(game.view().progress.target_down && !game.is_alarm_raised());
    assert!(countdowns(&game).is_empty() && game.view().announced_entries().count() == 0);
}

#[test]
fn a_target_runs_with_no_alarm_once_half_the_garrison_has_gone_silent() {
    let map = OFFICE.replacen("#...+...+...+....#", "#...+...+...+..b.#", 1);
    let mut game = with_act(SecondAct::Runaway, "assassination", &map, "");
    assert!(countdowns(&game).is_empty());
    game.strike_down("b");
    assert!(
        countdowns(&game).contains(&"Target escapes in 3 turns".into()) && !game.is_alarm_raised()
    );
}

#[test]
fn an_alarmed_target_runs_to_its_hatch_and_escapes_unless_it_is_stopped_there() {
    let on_the_run = || {
        let more = "alarm = true\nunits.a = { health = 1, speed = 12, items = [] }";
        let mut game = with_act(SecondAct::Runaway, "assassination", OFFICE, more);
        assert_eq!(countdowns(&game), ["Enemies enter in 1 turn", "Target escapes in 3 turns"]);
        game.hold_fire();
        game.enemy_turn();
        assert!(game.unit("a").pos.is_next_to(only(&game, Terrain::HATCH)));
        game
    };
    let mut ignored = on_the_run();
    wait(&mut ignored, 2);
    assert_eq!(ignored.view().progress.verdict, Some(Verdict::Lost(Defeat::TargetEscaped)));

    let mut covered = on_the_run();
    covered.strike_down("a");
    wait(&mut covered, 3);
    assert!(countdowns(&covered).is_empty() && covered.view().progress.verdict.is_none());
}

fn counter_attacked() -> Trial {
    let mut game = with_act(SecondAct::CounterAttack, "retrieval", VAULT, "");
    go_beside(&mut game, "2", Pos::new(6, 5));
    take_the_card(&mut game);
    assert_eq!((game.ground(0, 1), game.view().announced_entries().count()), ('>', 3));
    wait(&mut game, 2);
    assert_eq!((game.ground(0, 1), entrants(&game).len()), ('Y', 3));
    game
}

#[test]
fn a_counter_attack_can_be_outlasted() {
    let mut game = counter_attacked();
    wait(&mut game, 2);
    assert_eq!((game.ground(0, 1), entrants(&game).len()), ('>', 3));
}

#[test]
fn a_counter_attack_breaks_when_its_leader_falls() {
    let mut game = counter_attacked();
    game.strike_down("Strike leader");
    assert_eq!((game.ground(0, 1), entrants(&game).len()), ('>', 0));
}

#[test]
fn a_distress_call_brings_a_force_that_counts_unless_it_is_stopped_at_the_console() {
    let map = VAULT.replace('>', "#").replace('$', ".");
    let calling = || {
        with_act(
            SecondAct::DistressCall,
            "annihilation",
            &map,
            "alarm = true\nunits.a.order = 'hold'",
        )
    };
    let mut answered = calling();
    wait(&mut answered, 4);
    answered.strike_down("a");
    assert!(entrants(&answered).len() >= 3 && answered.view().progress.verdict.is_none());

    // To rush the garrison only brings the force in sooner.
    let mut rushed = calling();
    rushed.strike_down("a");
    assert!(
        rushed.view().announced_entries().count() == 3 && rushed.view().progress.verdict.is_none()
    );

    let mut stopped = calling();
    stopped.hold_fire();
    let console = only(&stopped, Terrain::CONSOLE);
    go_beside(&mut stopped, "1", console);
    stopped.run(&format!("work 1 {console}"));
    assert!(countdowns(&stopped).is_empty() && stopped.view().announced_entries().count() == 0);
}

fn any_spec(seed: u64) -> Spec {
    let difficulty = [Difficulty::Normal, Difficulty::Hard][seed as usize % 2];
    let size = match seed / 2 % 50 {
        0 => SiteSize::Large,
        1..=15 => SiteSize::Medium,
        _ => SiteSize::Standard,
    };
    Spec { difficulty, size, ..Spec::anything(seed) }
}

/// Returns the site as it is once time alone has run every act to its end, with fixed enemies as furniture.
fn site_at_the_end(setup: &Setup) -> Grid<Terrain> {
    let mut script = Script::default();
    for trigger in setup.script.triggers() {
        // What the squad does to set an act off is taken as done. What it may do to end one is not.
        let is_begun = trigger.after.is_none() && !matches!(trigger.cues[..], [Cue::Falls(_)]);
        let mut trigger = trigger.clone();
        trigger.cues.retain(|cue| !is_begun && *cue != Cue::Clear);
        trigger.effects.retain(|effect| matches!(effect, Effect::Ground(..)));
        script.add(trigger);
    }
    let mut mission = Mission::begin(
        Setup { script, security: None, fires: Vec::new(), ..setup.clone() },
        Pictures::Off,
    )
    .0;
    for _ in 0..2 * 6 {
        _ = mission.execute(Command::EndTurn, Pictures::Off);
    }
    let mut site = mission.scenes().unveiled.map.map(Option::unwrap);
    for unit in setup.units.iter().filter(|unit| unit.is_present() && unit.class.is(Nature::Fixed))
    {
        site[unit.pos] = Terrain::TABLE;
    }
    site
}

#[test]
fn on_any_seed_there_is_a_second_act_and_it_leaves_the_mission_possible() {
    (0..cases(300, 10_000)).into_par_iter().for_each(|seed| {
        let setup = generate(&any_spec(seed));
        assert!(setup.brief.second_act.is_some(), "seed {seed}");
        let site = site_at_the_end(&setup);
        let paths = steps_from(&site, [setup.units[0].pos]);
        let is_reached = |pos| paths.cost(pos).is_some();

        let has_a_way_out = site.squares_where(|ground| ground == Terrain::EXIT).any(is_reached);
        assert_eq!(has_a_way_out, setup.brief.kind.ends_by_leaving(), "seed {seed}");
        let people = setup.units.iter().filter(|unit| unit.is_present()).map(|unit| unit.pos);
        let scripted = setup.script.triggers().flat_map(Trigger::squares);
        let inside = scripted.filter(|&pos| !site.size().is_border(pos));
        for goal in people.chain(inside).chain(setup.brief.leads.iter().copied()) {
            let is_at_hand = !site.is_passable(goal) && goal.neighbours().any(is_reached);
            assert!(is_reached(goal) || is_at_hand, "seed {seed}: {goal}");
        }
        assert!(Mission::begin(setup, Pictures::Off).0.is_sound(), "seed {seed}");
    });
}

#[test]
fn an_act_that_is_asked_for_is_there_even_on_easy_or_is_refused_with_the_reason() {
    for (seed, &act) in (0..60).zip(SecondAct::VARIANTS.iter().cycle()) {
        let second_act = Preference::Exactly(Some(act));
        let spec = Spec { second_act, difficulty: Difficulty::Easy, ..Spec::anything(seed) };
        let setup = generate(&spec);
        assert_eq!((check(&spec), setup.brief.second_act), (Ok(()), Some(act)), "seed {seed}");
        let held_back =
            (0..setup.units.len()).filter(|&index| setup.units[index].place == Place::Reserve);
        assert!(held_back.map(UnitId::of_nth).all(|id| setup.script.brings(id)), "seed {seed}");
    }
    let second_act = Preference::Exactly(Some(SecondAct::Runaway));
    let heist = Spec { kind: Some(MissionType::Heist), second_act, ..Spec::anything(0) };
    assert_eq!(
        check(&heist).unwrap_err(),
        "the second act runaway cannot apply: it does not suit Heist"
    );
    assert_eq!(
        generate(&Spec { difficulty: Difficulty::Easy, ..Spec::anything(0) }).brief.second_act,
        None
    );
}

#[test]
fn the_most_crowded_site_leaves_a_second_act_its_whole_team() {
    (5_070..5_070 + cases(6, 120)).into_par_iter().for_each(|seed| {
        let setup = generate(&Spec {
            kind: Some(MissionType::Rescue),
            difficulty: Difficulty::Hard,
            size: SiteSize::Huge,
            site: Preference::Exactly(SiteKind::Lab),
            foe: Preference::Exactly(Foe::Combine),
            second_act: Preference::Exactly(Some(SecondAct::CounterAttack)),
            ..Spec::anything(seed)
        });
        let entrants = setup.script.triggers().flat_map(Trigger::entrants);
        assert_eq!(entrants.count(), 3, "seed {seed}");
    });
}
