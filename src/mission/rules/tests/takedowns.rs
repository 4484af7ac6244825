//! Silent attacks on guards who are not ready for them.

use super::SCOUT;
use crate::{mission::*, testing::Trial};

/// Trooper 1 is at the back of guard a.
fn behind(more: &str) -> Trial {
    Trial::new("###### #1a+b# ######", &format!("units.a.facing = 'e'\n{more}"))
}

fn is_a_takedown(game: &Trial) -> bool {
    game.strike("1", "a", Attack::Melee).unwrap().is_takedown()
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
    assert!(!is_a_takedown(&with(1)));
    let mut game = with(2);
    game.run("attack 1 a melee; end; end");
    assert_eq!(
        (game.unit("a").life, game.view().progress.alarm),
        (Life::Unconscious, Alarm::Quiet)
    );
}

#[test]
fn heavy_armour_makes_it_an_ordinary_blow() {
    assert!(!is_a_takedown(&behind(&format!("{SCOUT}units.a.items = ['heavy armour']"))));
    assert!(is_a_takedown(&behind(&format!("{SCOUT}units.a.items = ['medium armour']"))));
}

#[test]
fn a_guard_who_has_noticed_cannot_be_taken_down_however_surprised() {
    let more = "units.1.items = ['blade']";
    let game =
        Trial::where_it_happens("##### #1+a# #####", more, "open 1 e; step 1 e", "is surprised");
    let strike = game.strike("1", "a", Attack::Melee).unwrap();
    assert!(!strike.is_takedown() && strike.itemised().contains("surprise"));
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
