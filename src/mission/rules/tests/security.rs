//! The gauge, and the waves after it.

use super::SCOUT;
use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, setup},
};

const APART: &str = "############## #1a+...+..b..# #..#...#..c..# ##############";

fn level(game: &Trial) -> u8 {
    game.view().progress.gauge().unwrap().level
}

/// Lists what raised the gauge, other than time.
fn causes(events: &[Event]) -> Vec<SecurityCause> {
    let cause = |event: &Event| match *event {
        Event::SecurityRose(cause, _) if cause != SecurityCause::Time => Some(cause),
        _ => None,
    };
    events.iter().filter_map(cause).collect()
}

#[test]
fn a_file_has_no_gauge_and_no_waves_unless_it_asks() {
    let mut game = Trial::new(super::HALL, "");
    game.run(&"end;".repeat(80));
    assert_eq!((game.view().progress.security, game.view().progress.alarm), (None, Alarm::Quiet));
    assert_eq!(
        Trial::new(super::HALL, "alarm = true").view().progress.alarm,
        Alarm::Raised { next_wave: None }
    );
}

#[test]
fn time_brings_a_patrol_then_pairs_then_the_alarm_each_when_the_gauge_says() {
    let map = "################ >1#.....+..a...# #.+...b.#..c..$# ################";
    let mut game = Trial::of(setup("retrieval", map, "security = 8\nunits.a.guard = true", 1));
    let mut wait_for = |stage: SecurityStage| {
        let (next, turns) = game.view().progress.gauge().unwrap().next();
        assert_eq!(next, stage);
        let events = game.attempt(&"end;".repeat(2 * usize::from(turns) - 1)).unwrap();
        assert!(!events.contains(&Event::SecurityTightened(stage)));
        assert!(game.attempt("end").unwrap().contains(&Event::SecurityTightened(stage)));
        (["b", "c"].map(|guard| game.unit(guard).duty), game.view().progress.alarm)
    };
    assert!(matches!(
        wait_for(SecurityStage::Patrol),
        ([Duty::Patrol(..), Duty::Post(_)], Alarm::Quiet)
    ));
    let ([Duty::Post(post), _], Alarm::Quiet) = wait_for(SecurityStage::Pairs) else {
        panic!("no pair")
    };
    assert!(post.distance(Pos::new(11, 1)) <= 2);
    assert!(wait_for(SecurityStage::Alarm).1.is_raised());
}

#[test]
fn a_fallen_guard_misses_a_check_three_turns_on_and_the_squad_is_told_why_but_not_where() {
    let mut game = Trial::new(APART, &format!("security = 40\n{SCOUT}units.a.facing = 'e'"));
    game.run("attack 1 a melee");
    assert_eq!(causes(&game.attempt(&"end;".repeat(6)).unwrap()), []);
    assert_eq!(causes(&game.attempt("end; end").unwrap()), [SecurityCause::MissedCheck]);
    assert_eq!(level(&game), 5);
    assert!(game.mission.squad_learned());
    assert!(game.view().marks().all(|(_, kind)| kind == MarkKind::Bearing));
}

#[test]
fn a_body_counts_once_and_then_misses_no_check() {
    let map = "############# #1a.......+b# #############";
    let mut game = Trial::new(map, &format!("security = 40\n{SCOUT}units.a.facing = 'e'"));
    game.hold_fire();
    game.run("attack 1 a melee");
    let events = game
        .attempt(&format!("end; open b w; close b w; open b w; end; {}", "end;".repeat(8)))
        .unwrap();
    assert_eq!((causes(&events), level(&game)), (vec![SecurityCause::Body], 5 + 2));
}

#[test]
fn a_prize_that_is_seen_to_be_gone_raises_it() {
    let more = format!("security = 40\n{SCOUT}piles = [{{ at = [2, 1], items = ['card'] }}]");
    let map = "############## >1&........+a# #..........### ##############";
    let seen = |before: &str| {
        let mut game = Trial::of(setup("retrieval", map, &more, 1));
        causes(&game.attempt(&format!("{before}; end; open a w; step a w; end")).unwrap())
    };
    assert_eq!(
        [seen("search 1 e"), seen("search 1 e; take 1 card e")],
        [vec![], vec![SecurityCause::PrizeGone]]
    );
}

const BESIEGED: &str = "############## #1+..........# #.#.........a# #.#..........# ##############";

#[test]
fn a_wave_is_marked_a_turn_ahead_enters_there_and_cannot_attack_as_it_comes() {
    let mut game = Trial::new(BESIEGED, "alarm = true\nreinforcements = 4\nunits.1.order = 'hold'");
    assert_eq!(game.view().progress.alarm, Alarm::Raised { next_wave: Some(4) });
    assert!(!game.run(&"end;".repeat(5)).contains(&"wave_marked"));
    assert!(game.run("end").contains(&"wave_marked"));
    let marks = game.view().marks().filter(|&(_, kind)| kind == MarkKind::Wave);
    let marked: Vec<_> = marks.map(|(pos, _)| pos).collect();
    assert!(game.run("end").contains(&"wave_arrived"));
    assert_eq!(game.guards().skip(1).map(|guard| guard.pos).collect::<Vec<_>>(), marked);

    let newcomer = game.guards().last().unwrap().id;
    let trooper = game.unit("1").id;
    let shot = Command::Act(newcomer, Action::Attack(trooper, Attack::Aimed));
    assert_eq!(game.mission.view(Side::Enemy).check(shot), Err(MissionRefusal::Arriving));
}

#[test]
fn waves_keep_coming_and_grow_until_there_have_been_26_enemies() {
    let mut game = Trial::new(BESIEGED, "alarm = true\nwaves = 2");
    let strengths = [(); 8].map(|()| {
        game.run("end; end; end; end");
        game.guards().count()
    });
    assert_eq!(strengths, [3, 5, 8, 11, 15, 19, 24, 26]);
}

#[test]
fn only_the_first_garrison_counts_for_an_annihilation() {
    let more = "alarm = true\nreinforcements = 2\nunits.a = { health = 1, order = 'hold' }\nunits.1 = { items = ['grenade'], order = 'hold', max_health = 99 }";
    let mut game = Trial::new("########## #1.a+....# ##########", more);
    game.run(&"end;".repeat(8));
    assert_eq!(game.guards().count(), 3);
    game.run("throw 1 grenade 2 1");
    assert!(game.guards().count() > 0);
    let debrief = game.mission.debrief().unwrap();
    assert_eq!((debrief.verdict, debrief.enemies_out), (Verdict::Won, 1));
}

#[test]
fn the_garrison_learns_that_its_leader_has_fallen_only_by_a_missed_check() {
    let more = format!("{}units.a = {{ facing = 'e', health = 1 }}", super::SCOUT);
    let mut game = Trial::of(setup("assassination", "####### >1a.+b# #######", &more, 1));
    game.run("attack 1 a melee");
    let is_known = |game: &Trial| game.mission.view(Side::Enemy).progress.target_down;
    assert!(game.view().progress.target_down && !is_known(&game));
    game.run(&"end;".repeat(2 * (1 + TUNING.security.radio_check as usize)));
    assert!(is_known(&game));
}
