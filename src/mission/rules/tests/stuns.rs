//! How long a stun lasts, and how soon another can follow.

use crate::{grid::Pos, mission::*, testing::Trial};

const STUN: &str = "throw 1 stun_grenade 5 1";

fn facing(class: &str) -> Trial {
    let more = format!(
        "units.1 = {{ max_health = 99, items = {:?} }}\nunits.a.class = '{class}'",
        ["stun_grenade"; 4]
    );
    Trial::fight("####### #1...a# #######", &more)
}

fn warning(game: &Trial) -> Option<String> {
    game.view().describe_wasted_stuns("stun_grenade".parse().unwrap(), Pos::new(5, 1))
}

#[test]
fn nobody_can_be_kept_stunned_and_the_preview_says_so() {
    for enemy_turns in ["end; recover a; end", "end; end; end; end"] {
        let mut game = facing("soldier");
        assert_eq!(warning(&game), None);
        game.run(&format!("{STUN}; {enemy_turns}"));
        assert_eq!(warning(&game).unwrap(), "Rifleman (a) cannot be stunned again yet.");
        game.run(STUN);
        assert!(!game.unit("a").is_stunned());
        game.run(&format!("end; end; {STUN}"));
        assert!(game.unit("a").is_stunned());
    }
}

#[test]
fn a_second_stun_does_not_lengthen_the_first() {
    let mut game = facing("soldier");
    game.run(&format!("{STUN}; end; end; {STUN}; end; end"));
    assert!(!game.unit("a").is_stunned());
}

#[test]
fn leaders_and_walkers_shake_a_stun_off_as_their_turn_begins_at_a_cost_in_ap() {
    for class in ["warlord", "overseer", "prophet", "walker"] {
        let mut game = facing(class);
        assert!(warning(&game).unwrap().contains("will recover from a stun"), "{class}");
        game.run(STUN);
        assert!(game.unit("a").is_stunned(), "{class}");
        game.run("end");
        assert!(!game.unit("a").is_stunned() && game.unit("a").budget.ap < Ap(4), "{class}");
        game.run("attack a 1 aimed");
    }
}

#[test]
fn a_stunned_prophet_does_not_trade_places() {
    let more = "units.1.items = ['grenade', 'stun_grenade']\nunits.a = { class = 'prophet', max_health = 99 }";
    for (first, trades) in [("", true), (STUN, false)] {
        let mut game = Trial::fight("########## #1...a..b# ##########", more);
        game.run(&format!("{first}; throw 1 grenade 5 1"));
        assert_eq!(game.pos("a") != (5, 1), trades);
    }
}
