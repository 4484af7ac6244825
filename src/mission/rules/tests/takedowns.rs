//! Silent attacks on guards who are not ready for them.

use super::SCOUT;
use crate::{mission::*, testing::Trial};

/// Trooper 1 is at the back of guard a.
fn behind(more: &str) -> Trial {
    Trial::new("###### #1a+b# ######", &format!("units.a.facing = 'e'\n{more}"))
}

fn takedown(game: &Trial) -> Option<Takedown> {
    game.strike("1", "a", Attack::Melee).unwrap().takedown
}

#[test]
fn on_a_guard_who_has_not_noticed_it_is_sure_silent_and_triple() {
    let mut game = behind(SCOUT);
    let strike = game.strike("1", "a", Attack::Melee).unwrap();
    assert_eq!((strike.chance(), strike.force.low), (100, 3 * (5 + 3)));
    game.run("attack 1 a melee; end; end");
    assert_eq!((game.unit("a").life, game.unit("b").vigilance), (Life::Dead, Vigilance::Calm));
}

#[test]
fn bare_hands_knock_out_but_need_the_skill() {
    let with = |unarmed| {
        behind(&format!(
            "units.1 = {{ sneaking = true, skills = {{ stealth = 1, unarmed = {unarmed} }} }}"
        ))
    };
    assert_eq!(takedown(&with(1)), None);
    let mut game = with(2);
    game.run("attack 1 a melee; end; end");
    assert_eq!(
        (game.unit("a").life, game.view().progress.alarm),
        (Life::Unconscious, Alarm::Quiet)
    );
}

#[test]
fn heavy_armour_makes_it_an_ordinary_blow() {
    assert_eq!(takedown(&behind(&format!("{SCOUT}units.a.items = ['heavy armour']"))), None);
    assert!(takedown(&behind(&format!("{SCOUT}units.a.items = ['medium armour']"))).is_some());
}

#[test]
fn on_a_surprised_guard_it_is_rolled_and_only_before_the_alarm() {
    let caught = |alarm: bool| {
        let more = format!("alarm = {alarm}\nunits.1.items = ['blade']");
        Trial::where_it_happens("##### #1+a# #####", &more, "open 1 e; step 1 e", "off guard")
    };
    let game = caught(false);
    assert_eq!(takedown(&game), Some(Takedown::Rolled));
    assert!(game.strike("1", "a", Attack::Melee).unwrap().chance() < 100);
    assert_eq!(takedown(&caught(true)), None);
}

#[test]
fn troopers_are_never_taken_down() {
    let more = "units.1.order = 'hold'\nunits.a = { sneaking = true, items = ['blade'], skills = { stealth = 6, blade = 3 } }";
    let mut game = Trial::new("###### #1.+a# ######", more);
    game.run("end; open a w; step a w; step a w");
    let enemy = game.mission.view(Side::Enemy);
    let strike = enemy.strike(game.unit("a"), game.unit("1").id, Attack::Melee, Timing::Chosen);
    assert!(!strike.unwrap().is_takedown());
}
