//! What the coach says when something goes wrong.

use super::*;
use crate::controller::Mishap;

const DUEL: &str = "######### #1.....a# #########";

fn told(session: &Session) -> Vec<&'static str> {
    surprises(mission(session)).collect()
}

#[test]
fn being_shot_in_your_own_turn_is_explained_the_first_time_and_named_after_a_defeat() {
    let more = "alarm = true\nunits.1 = { order = 'hold', max_health = 30 }\nunits.a = { guard = true, max_health = 99 }";
    let mut session = coached(setup("annihilation", DUEL, more, 2));
    let mut explanations = 0;
    while verdict(&session).is_none() {
        let view = mission(&session).view();
        let step = if view.clock.turn % 2 == 1 { "step 1 e" } else { "step 1 w" };
        let step = crate::text::mission::parse(&view, step).unwrap();
        for order in [step, Order::Command(Command::EndTurn)] {
            if session.order(order).is_ok()
                && told(&session).contains(&explain(Mishap::AttackedInOwnTurn))
            {
                explanations += 1;
            }
        }
    }
    assert!(mission(&session).notebook.count(Mishap::AttackedInOwnTurn) > 1);
    assert_eq!(explanations, 1);
    let advice = advice_after_defeat(mission(&session));
    assert!(
        advice.len() <= 2 && advice.iter().any(|line| line.contains("as you moved")),
        "{advice:?}"
    );
}

#[test]
fn the_alarm_is_put_down_to_its_real_cause() {
    for (map, more, orders, cause) in [
        (
            DUEL,
            "units.a = { asleep = true, max_health = 99 }",
            "attack 1 a aimed",
            Mishap::AlarmByNoise,
        ),
        (DUEL, "units.1.order = 'hold'\nunits.a.items = ['blade']", "end", Mishap::AlarmBySighting),
        (
            "######### #1..+..a# #########",
            "security = 4\nunits.a.asleep = true",
            "end; end; end; end",
            Mishap::AlarmByTime,
        ),
    ] {
        let mut session = coached(setup("annihilation", map, more, 1));
        give_orders(&mut session, orders);
        let alarms = [Mishap::AlarmByNoise, Mishap::AlarmBySighting, Mishap::AlarmByTime];
        let counts = alarms.map(|alarm| mission(&session).notebook.count(alarm));
        assert_eq!(counts, alarms.map(|alarm| u32::from(alarm == cause)), "{cause:?}");
    }
}

#[test]
fn leaving_too_soon_gets_its_own_advice() {
    let mut session = session_in_memory(&Memory::default());
    session
        .start_mission(setup("retrieval", "###### >1..$# ######", "", 1), Scoring::Recorded)
        .unwrap();
    assert!(advice_after_defeat(mission(&session)).is_empty());
    give_orders(&mut session, "step 1 w");
    assert_eq!(
        advice_after_defeat(mission(&session)),
        ["Nobody comes back from the exit, so do the job in the briefing first."]
    );
}
