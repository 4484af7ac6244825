//! Each drill can be won with its lesson, and cannot without it.

use rayon::prelude::*;

use super::*;
use crate::{
    ai::{Bot, BotPlayer},
    arena,
    controller::{ArenaOrder, DrillStep},
    mission::{Attack, Defeat, Gait, Posture, Reaction},
    request::{Drill, GameRequest},
    testing::{ErraticPlayer, play_out},
    text::mission::parse,
};

/// A drill's name, the orders that take a player through its steps, and the orders that are its lesson.
struct Lesson(&'static str, &'static str, fn(Action) -> bool);

const LESSONS: [Lesson; 13] = [
    Lesson("Moving and AP", "go 1 3 2; step 1 e; go 1 9 2; end", |action| {
        matches!(action, Action::Take(..) | Action::Equip(..))
    }),
    Lesson("Cover", "go 1 4 1; crouch 1; go 2 4 3", |action| {
        action == Action::SetPosture(Posture::Crouching)
    }),
    Lesson("Opportunity fire", "watch; watch", |action| action == Action::Overwatch),
    Lesson("Stealth", "sneak 1; go 1 4 2; go 1 7 1; attack 1 b; go 1 15 2; attack 1 a", |action| {
        action == Action::SetGait(Gait::Sneaking)
    }),
    Lesson(
        "Inventory and medicine",
        "go 1 7 1; step 1 e; take 1 card; take 1 medikit; go 1 6 2; heal 1 2",
        |action| matches!(action, Action::Heal(_)),
    ),
    Lesson("Hostages", "go 1 3 2; step 1 e; attack 1 a", |action| {
        matches!(action, Action::Untie(_))
    }),
    Lesson("Morale", "rally 1 2; end; rest 3", |action| matches!(action, Action::Rally(_))),
    Lesson("Specialists", "hack 1 w; transform 2; go 3 5 2; attack 3 a dread", |action| {
        matches!(action, Action::Attack(_, Attack::Dread | Attack::Shock))
    }),
    Lesson("Pairs and the clock", "go 2 3 2; end; end; go 2 8 2; attack 2 a", |action| {
        matches!(action, Action::Attack(_, Attack::Melee))
    }),
    Lesson("Breaches and waves", "watch; watch; watch", |action| action == Action::Overwatch),
    Lesson("Raiders", "shoot 1 9 1", |action| matches!(action, Action::Shoot(_))),
    Lesson("The Combine", "go 1 7 1; throw 1 pulse_grenade 12 1", |action| {
        matches!(action, Action::Throw(..))
    }),
    Lesson("The Choir", "go 1 4 2; throw 1 flare 9 2", |action| {
        matches!(action, Action::Throw(..))
    }),
];

fn start(name: &str) -> (Session, Drill) {
    let mut session = session_in_memory(&Memory::default());
    let drill = Drill::all().into_iter().find(|drill| drill.name() == name).unwrap();
    GameRequest::Drill(drill.clone()).submit(&mut session).unwrap();
    (session, drill)
}

/// Gives an order until it has been carried out, ending turns when it has to and taking every reaction.
fn persist_in(session: &mut Session, line: &str) {
    for _ in 0..8 {
        if verdict(session).is_some() {
            return;
        }
        let order = parse(&mission(session).view(), line).unwrap();
        let is_accepted = session.order(order).is_ok();
        if !is_accepted {
            session.order(Order::Command(Command::EndTurn)).unwrap();
        }
        while mission(session).view().question.is_some() {
            session.order(Order::Command(Command::React(Reaction::Attack))).unwrap();
        }
        let is_done = match order {
            Order::Command(Command::Act(id, Action::Go(goal))) => {
                mission(session).view().unit(id).unwrap().pos == goal
            }
            _ => is_accepted,
        };
        if is_done {
            return;
        }
    }
    panic!("{line} cannot be carried out in {}", mission(session).view().brief.name);
}

#[test]
fn each_drill_is_won_by_following_its_steps() {
    assert_eq!(Drill::all().len(), LESSONS.len() + 1);
    let follow = |&Lesson(name, steps, _): &Lesson| {
        let (mut session, drill) = start(name);
        let first = guidance(mission(&session)).unwrap();
        for line in steps.split("; ") {
            persist_in(&mut session, line);
        }
        assert_ne!(guidance(mission(&session)), Some(first), "{name}");
        play_out(&mut session);
        let missed = mission(&session).view().missed_instruction().cloned();
        assert_eq!(verdict(&session), Some(Verdict::Won), "{name}: {missed:?}");
        assert!(drill.is_won(&session) && session.archive.record().is_empty(), "{name}");
    };
    LESSONS.par_iter().for_each(follow);
}

#[test]
fn no_drill_is_won_by_a_player_who_does_anything_but_its_lesson() {
    let avoid = |&Lesson(name, _, is_the_lesson): &Lesson| {
        for seed in 0..cases(1, 8) {
            let (mut session, drill) = start(name);
            let mut bot = BotPlayer::new(Bot::Tactical, seed);
            let mut erratic = ErraticPlayer::new(seed);
            for _ in 0..cases(80, 300) {
                let view = mission(&session).view();
                if view.progress.verdict.is_some() {
                    break;
                }
                let mut command = if seed == 0 { bot.decide(&view) } else { erratic.decide(&view) };
                while matches!(command, Command::Act(id, action) if is_the_lesson(view.intent(view.unit(id).unwrap(), action)))
                {
                    command = erratic.decide(&view);
                }
                _ = session.order(Order::Command(command));
            }
            assert!(verdict(&session) != Some(Verdict::Won) && !drill.is_won(&session), "{name}");
        }
    };
    LESSONS.par_iter().for_each(avoid);
}

#[test]
fn a_job_done_without_a_required_step_is_a_defeat_that_names_the_step() {
    let more = "triggers = [{ instruction = 'Crouch first.', when = { did = 'crouch' }, required = true }]";
    for (orders, expected) in
        [("crouch 1; stand 1", Verdict::Won), ("end", Verdict::Lost(Defeat::StepMissed))]
    {
        let mut session = session_in_memory(&Memory::default());
        session
            .start_mission(setup("retrieval", "##### >1$.# #####", more, 1), Scoring::File)
            .unwrap();
        assert_eq!(guidance(mission(&session)).unwrap().advice, "Crouch first.");
        give_orders(&mut session, &format!("{orders}; step 1 e; take 1 card; go 1 exit"));
        assert_eq!(verdict(&session), Some(expected));
        let advice = advice_after_defeat(mission(&session));
        assert_eq!(advice == ["The step was: Crouch first."], expected != Verdict::Won);
    }
}

#[test]
fn the_arenas_drill_refuses_to_skip_a_step_and_is_won_by_taking_them() {
    let (mut session, drill) = start("The Arena");
    let end = ArenaOrder::Command(arena::Command::End);
    let game = |session: &Session| session.games.arena().unwrap().clone();
    let a_move = |session: &Session| ArenaOrder::Command(game(session).legal()[0]);
    assert!(session.arena_order(end).is_err() && session.arena_order(ArenaOrder::Advance).is_err());
    session.arena_order(a_move(&session)).unwrap();
    session.arena_order(end).unwrap();
    assert!(session.arena_order(a_move(&session)).is_err());
    session.arena_order(end).unwrap();
    assert_eq!(session.games.arena_drill(), Some(DrillStep::Attack));
    assert!(session.arena_order(ArenaOrder::Advance).is_err() && !drill.is_won(&session));
    while game(&session).active().is_some() {
        session.arena_order(ArenaOrder::Command(arena::computer::decide(&game(&session)))).unwrap();
    }
    assert!(drill.is_won(&session) && session.archive.record().is_empty());
}
