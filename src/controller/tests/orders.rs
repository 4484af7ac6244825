//! Orders that are made of several commands, and the story that is told of them.

use strum::VariantArray;

use super::*;
use crate::{
    grid::Pos,
    mission::{Difficulty, Gait, MissionType, Terrain, Verdict},
    scenario::{Spec, generate},
};

fn places(session: &Session) -> Vec<(i16, i16)> {
    session.games.mission().unwrap().view().active().map(|unit| unit.pos.into()).collect()
}

fn refusal(session: &mut Session, line: &str) -> String {
    let order =
        crate::text::mission::parse(&session.games.mission().unwrap().view(), line).unwrap();
    session.order(order).err().unwrap().to_string()
}

#[test]
fn a_long_move_keeps_to_cleared_ground_and_warns_when_it_cannot() {
    let map = "######### #1+.a.+.# #.#####.# #.......# #########";
    let (_folder, mut session) = started(
        "annihilation",
        map,
        "units.1 = { speed = 12, sneaking = true }\nunits.a.facing = 'n'",
    );
    give_orders(&mut session, "go 1 1 3; go 1 7 3; end; go 1 7 1; go 1 1 1");
    let view = session.games.mission().unwrap().view();
    assert!(places(&session) == [(1, 1)] && view.in_view().next().is_none());
    let unit = view.active().next().unwrap();
    let warning = view.describe_dangers(unit, &view.careful_route(unit, Pos::new(3, 1)).unwrap());
    assert!(warning.unwrap().contains("opens a door into a place that you have not seen"));
}

#[test]
fn a_long_move_to_a_thing_ends_beside_it_and_a_refusal_is_true() {
    let (_folder, mut session) = started("retrieval", "######## >1...&$# #......# ########", "");
    give_orders(&mut session, "go 1 5 1");
    assert_eq!(places(&session), [(4, 1)]);
    assert!(
        refusal(&mut session, "go 1 5 1").contains("beside it")
            && refusal(&mut session, "go 1 2 0").contains("a wall")
    );

    let slow =
        "units.1 = { class = 'juggernaut', speed = 3, morale = 0, items = ['heavy armour'] }";
    let (_folder, mut session) = started("retrieval", "######## >12...$# ########", slow);
    assert!(refusal(&mut session, "go 1 4 1").contains("get past the friend"));
}

#[test]
fn one_order_is_one_undo_however_many_it_moved() {
    let (_folder, mut session) =
        started("annihilation", "############ #12......+a# #........### ############", "");
    let before = places(&session);
    give_orders(&mut session, "sneak all; march 7 2 1");
    assert!(places(&session).iter().zip(&before).all(|(now, then)| now != then));
    give_orders(&mut session, "undo; undo");
    assert_eq!(places(&session), before);
    assert!(
        session.games.mission().unwrap().view().active().all(|unit| unit.gait == Gait::Running)
    );
}

#[test]
fn sneaking_can_be_undone_after_it_overhears_something_but_the_steps_before_it_cannot() {
    let (_folder, mut session) = started("annihilation", "######### #2..1+.a# #########", "");
    give_orders(&mut session, "step 2 e; sneak all; undo");
    assert!(
        session.games.mission().unwrap().view().active().all(|unit| unit.gait == Gait::Running)
    );
    assert!(refusal(&mut session, "undo").contains("nothing new"));
}

#[test]
fn a_march_never_ends_a_turn_and_leaves_everyone_where_they_were() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let spec = Spec { kind: Some(MissionType::Retrieval), ..Spec::training(7) };
    session.start_mission(generate(&spec), Scoring::Recorded).unwrap();
    give_orders(&mut session, "march 19 8; go 4 20 8; end");
    let before = places(&session);
    give_orders(&mut session, "march 15 5");
    assert_ne!(places(&session), before);
}

#[test]
fn a_march_follows_its_leader_a_grenade_apart_within_the_turns_that_it_says() {
    let map = format!("{0} #4321{1}+.a# {0}", "#".repeat(49), ".".repeat(40));
    let (_folder, mut session) =
        started("annihilation", &map, "units.1.speed = 12\nunits.a.order = 'hold'");
    let mission = session.games.mission().unwrap();
    let (view, leader) = (mission.view(), mission.view().active().nth(2).map(|unit| unit.id));
    let turns = March::plan(&view, mission.column(Pos::new(44, 1), leader)).check().unwrap();
    give_orders(&mut session, "march 44 1 3");
    let view = session.games.mission().unwrap().view();
    assert!(
        (2..=1 + turns).contains(&view.clock.turn)
            && view.active().all(|unit| unit.budget.ap.0 > 0)
    );
    let mut columns: Vec<_> = places(&session).iter().map(|place| place.0).collect();
    assert_eq!(columns[2], 44);
    columns.sort();
    assert_eq!(columns, [35, 38, 41, 44]);
}

#[test]
fn a_march_keeps_a_quick_trooper_near_a_slow_one_and_says_why_it_stops_short() {
    // The enemy in sight makes it a retreat, which lasts one turn.
    let map = format!("{0} #{1}12.a# {0}", "#".repeat(46), ".".repeat(40));
    let more = "units.1.speed = 12\nunits.2.speed = 2\nunits.a = { order = 'hold', items = [] }";
    let (_folder, mut session) = started("annihilation", &map, more);
    give_orders(&mut session, "march 1 1");
    let columns: Vec<_> = places(&session).iter().map(|place| place.0).collect();
    assert!(columns[1] < 42 && (1..=6).contains(&(columns[1] - columns[0])), "{columns:?}");
    let log = session.games.whole_log(session.games.playing());
    assert!(
        log.last().unwrap().text.starts_with("The squad can go no farther this turn"),
        "{log:?}"
    );
}

#[test]
fn a_march_does_not_end_a_turn_with_someone_in_danger() {
    let map = format!("{0} #21{1}+a# {0}", "#".repeat(46), ".".repeat(40));
    let more = "units.2 = { health = 5, unconscious = true }\nfires = [[1, 1]]";
    let (_folder, mut session) = started("annihilation", &map, more);
    give_orders(&mut session, "march 41 1");
    let log = session.games.whole_log(session.games.playing());
    assert!(
        log.last().unwrap().text.starts_with("The squad stops before the turn ends"),
        "{log:?}"
    );
    assert_eq!(session.games.mission().unwrap().view().clock.turn, 1);
}

#[test]
fn a_march_ends_turns_on_the_way_out_stops_on_contact_and_can_then_fall_back() {
    let long = format!("{0} >{1}21$# {0}", "#".repeat(45), ".".repeat(40));
    let (_folder, mut session) = started("heist", &long, "");
    give_orders(&mut session, "step 1 e; take 1 card; march 0 1");
    assert!(session.games.mission().unwrap().debrief().unwrap().turns > 1);

    let (_folder, mut session) = started(
        "annihilation",
        "################ #......12.+...a# ################",
        "units.a.order = 'hold'",
    );
    give_orders(&mut session, "march 13 1");
    assert!(
        places(&session).iter().all(|place| place.0 < 10)
            && session.games.mission().unwrap().view().threats().count() == 1
    );
    give_orders(&mut session, "march 1 1");
    assert!(
        places(&session).iter().all(|place| place.0 <= 4)
            && session.games.mission().unwrap().view().clock.turn == 1
    );
}

#[test]
fn one_who_holds_stays_behind_until_there_is_contact() {
    let (_folder, mut session) =
        started("annihilation", "############ #21.....+.a# ############", "units.a.order = 'hold'");
    give_orders(&mut session, "hold 2; march 7 1");
    assert_eq!(places(&session), [(7, 1), (1, 1)]);
    give_orders(&mut session, "open 1 e");
    assert_eq!(session.games.mission().unwrap().holding.len(), 0);
}

#[test]
fn the_log_keeps_the_cause_of_damage_and_someone_speaks_at_a_turning_point() {
    let more = "units.1.items = ['grenade']\nunits.a = { order = 'hold', max_health = 99 }";
    let (_folder, mut session) = started("annihilation", "####### #1...a# #######", more);
    give_orders(&mut session, "throw 1 grenade 5 1");
    let log: Vec<_> =
        session.games.whole_log(Game::Mission).into_iter().map(|entry| entry.text).collect();
    let left =
        session.games.mission().unwrap().view().threats().next().unwrap().figure.health.now();
    assert!(
        log.iter()
            .any(|line| line.ends_with(&format!("from the frag grenade ({left} health left)."))),
        "{log:?}"
    );
    assert_eq!(log.iter().filter(|line| line.starts_with("Huang: \"")).count(), 1);

    let [shot, hit] = ["A miss.", "A hit."].map(|text| Entry::new(EventKind::Attacked, text, 1));
    let merged: Vec<_> =
        Entry::merging_repeats([&shot, &shot, &hit]).into_iter().map(|entry| entry.text).collect();
    assert_eq!(merged, ["A miss. (twice)", "A hit."]);
}

#[test]
fn the_record_tells_difficulties_and_mission_files_apart() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    for (difficulty, scoring) in [("hard", Scoring::Recorded), ("easy", Scoring::File)] {
        session
            .start_mission(
                setup("retrieval", "#### >1$# ####", &format!("difficulty = '{difficulty}'"), 1),
                scoring,
            )
            .unwrap();
        give_orders(&mut session, "step 1 w");
    }
    let rows = session.archive.record().rows(&[MissionType::Retrieval], Difficulty::VARIANTS);
    let played: Vec<_> = rows.iter().map(|(name, tally)| (name.as_str(), tally.played)).collect();
    assert_eq!(
        played,
        [
            ("Retrieval", 1),
            ("Easy", 0),
            ("Normal", 0),
            ("Hard", 1),
            ("Mission files", 1),
            ("All", 2)
        ]
    );
}

#[test]
fn a_friend_at_a_door_is_changed_places_with_and_not_gone_round() {
    for order in ["go 1 5 1", "march 5 1 1"] {
        let folder = tempdir().unwrap();
        let map = "######### >12+..+$# #+###+### #.....### #########";
        let mut session = session_in(&folder);
        session.start_mission(setup("retrieval", map, "", 1), Scoring::Recorded).unwrap();
        give_orders(&mut session, order);
        let view = session.games.mission().unwrap().view();
        assert_eq!(view.active().next().unwrap().pos, (5, 1).into(), "{order}");
        assert!(!view.known.seen.contains((3, 3).into()), "{order}");
    }
}

#[test]
fn followers_stay_on_their_own_side_of_the_goal() {
    let map = "################# #4321.........+a# #.............### #################";
    let (_folder, mut session) = started("annihilation", map, "");
    give_orders(&mut session, "march 7 1 1");
    let places = places(&session);
    assert!(places[0] == (7, 1) && places.iter().all(|&(x, _)| x <= 7), "{places:?}");
}

#[test]
fn only_the_exits_own_letter_jumps_to_the_exit() {
    for seed in [7, 10, 13, 29, 33] {
        let game = Trial::of(generate(&Spec {
            seed,
            kind: Some(MissionType::Retrieval),
            ..Spec::training(0)
        }));
        let view = game.view();
        let spots: Vec<_> = view.active().flat_map(|unit| view.likely_spots(unit, 9)).collect();
        assert!(
            !spots.is_empty()
                && view
                    .squares_of(Terrain::EXIT)
                    .all(|exit| spots.iter().all(|spot| spot.pos != exit))
        );
    }
}

#[test]
fn a_march_to_the_exit_sees_a_slow_hostage_out_before_the_last_trooper() {
    for (troopers, leader) in [("..1", 1), ("321", 1), ("123", 3)] {
        let map = format!("{0} >{1}{troopers}H+a# {0}", "#".repeat(28), ".".repeat(20));
        let mut mission = setup("rescue", &map, "units.a.guard = true\nunits.a.asleep = true", 1);
        mission.brief.rules.everyone_out = true;
        let folder = tempdir().unwrap();
        let mut session = session_in(&folder);
        session.start_mission(mission, Scoring::Recorded).unwrap();
        give_orders(&mut session, &format!("untie {leader} H1; march 0 1 {leader}"));
        let debrief = session.games.mission().unwrap().debrief();
        assert_eq!(debrief.map(|debrief| debrief.verdict), Some(Verdict::Won), "{troopers}");
    }
}

#[test]
fn a_march_says_who_stays_and_an_undone_deed_is_logged() {
    let (_folder, mut session) = started("annihilation", "########## #12....+a# ##########", "");
    give_orders(&mut session, "hold 2; crouch 1; undo");
    assert!(session.games.whole_log(Game::Mission).last().unwrap().text.contains("taken back"));
    let mission = session.games.mission().unwrap();
    let told = March::plan(&mission.view(), mission.column(Pos::new(6, 1), None)).describe();
    assert!(told.unwrap().ends_with("Staying behind: Rahman."));
}
