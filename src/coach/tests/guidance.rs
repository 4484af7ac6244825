//! The instructions of a mission that has none of its own.

use rayon::prelude::*;

use super::*;
use crate::{
    dice::Dice,
    mission::Deed,
    scenario::first_mission,
    testing::{ErraticPlayer, any_mission},
};

const MOST_ORDERS: usize = 300;

/// Gives the order that the coach asks for, which must be accepted and must change something.
#[track_caller]
fn obey(session: &mut Session, seed: u64) {
    let asked = guidance(mission(session)).unwrap();
    let order = asked.task.order().unwrap();
    let state = |session: &Session| {
        let view = mission(session).view();
        (view.clock, view.question, view.units().cloned().collect::<Vec<_>>(), view.known.clone())
    };
    let before = state(session);
    if let Err(why) = session.order(order) {
        panic!("seed {seed}: {asked:?} was refused: {why}");
    }
    assert!(
        state(session) != before || verdict(session).is_some(),
        "seed {seed}: {asked:?} did nothing"
    );
}

#[test]
fn whatever_the_player_does_instead_the_coach_asks_for_something_that_can_be_done() {
    (0..cases(6, 120)).into_par_iter().for_each(|seed| {
        let mut session =
            coached(if seed % 3 == 2 { any_mission(seed) } else { first_mission(seed) });
        let mut player = ErraticPlayer::new(seed);
        let dice = &mut Dice::new(seed, "obedience");
        for _ in 0..100 {
            if verdict(&session).is_some() {
                break;
            } else if dice.percent(40) {
                obey(&mut session, seed);
            } else {
                // The bot's long moves can be refused, and then it has simply done nothing.
                _ = session.order(Order::Command(player.decide(&mission(&session).view())));
            }
        }
    });
}

#[test]
fn a_player_who_only_obeys_is_taught_every_lesson_and_nearly_always_wins() {
    let play = |seed| {
        let mut session = coached(first_mission(seed));
        for _ in 0..MOST_ORDERS {
            if verdict(&session).is_none() {
                obey(&mut session, seed);
            }
        }
        let running = mission(&session);
        let view = running.view();
        assert!(verdict(&session).is_some(), "seed {seed} never ends: {:?}", guidance(running));
        let has_met_an_enemy =
            view.known.contacts.iter().any(|contact| contact.side() != view.side);
        let attack = has_met_an_enemy.then_some(Deed::Attack);
        for lesson in [Deed::Step, Deed::Sneak, Deed::Listen].into_iter().chain(attack) {
            assert!(view.has_done(lesson), "seed {seed} never teaches {lesson}");
        }
        assert!(view.units().filter(|unit| running.notebook.movers.contains(unit.id)).count() > 1);
        verdict(&session) == Some(Verdict::Won)
    };
    let count = cases(8, 200);
    let wins = (0..count).into_par_iter().filter(|&seed| play(seed)).count() as u64;
    assert!(wins * 100 >= count * 85, "{wins} of {count} won");
}

#[test]
fn the_coach_waits_for_its_instruction_and_carries_on_after_a_quit() {
    let files = Memory::default();
    let mut session = session_in_memory(&files);
    session.start_coached_mission(first_mission(1)).unwrap();
    let first = guidance(mission(&session));
    give_orders(&mut session, "crouch 2; end");
    assert_eq!(guidance(mission(&session)), first);
    for _ in 0..12 {
        obey(&mut session, 1);
        let before = guidance(mission(&session));
        session.close().unwrap();
        session = session_in_memory(&files);
        assert!(before.is_some() && guidance(mission(&session)) == before);
    }
}

#[test]
fn sending_the_coach_away_is_no_move_and_is_remembered() {
    let files = Memory::default();
    let mut session = session_in_memory(&files);
    session
        .start_coached_mission(setup("annihilation", "######## #1...#a# #2...+.# ########", "", 1))
        .unwrap();
    give_orders(&mut session, "step 1 e; coach off; undo");
    assert_eq!(mission(&session).view().active().next().unwrap().pos, Pos::new(1, 1));
    session.close().unwrap();
    let mut session = session_in_memory(&files);
    assert_eq!(guidance(mission(&session)), None);
    give_orders(&mut session, "coach on");
    assert!(guidance(mission(&session)).is_some());
}

#[test]
fn the_coach_frees_every_hostage_that_it_knows_of_before_it_leaves() {
    let mut session = coached(setup("rescue", "######## >1.H.H.# #2.....# ########", "", 1));
    while let Some(guidance) = guidance(mission(&session)) {
        session.order(guidance.task.order().unwrap()).unwrap();
    }
    let view = mission(&session).view();
    assert_eq!(view.units().filter(|unit| unit.place == crate::mission::Place::Left).count(), 4);
}

#[test]
fn the_coach_moves_a_trooper_out_of_fire_before_it_attacks() {
    let kit = "fires = [[6, 1]]\nunits.1.items = ['pistol']\nunits.a.order = 'hold'";
    let mut session = coached(setup(
        "annihilation",
        "############# #2....1....a# #...........# #############",
        kit,
        1,
    ));
    let is_in_danger = |session: &Session| {
        let view = mission(session).view();
        view.active().any(|unit| view.is_perilous(unit.pos))
    };
    assert!(is_in_danger(&session));
    let order = guidance(mission(&session)).unwrap().task.order().unwrap();
    session.order(order).unwrap();
    assert!(!is_in_danger(&session));
}
