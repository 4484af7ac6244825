//! What psionics, turrets, terminals, scanners and bearers can do.

use super::{DUEL, PASSIVE};
use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, setup},
};

const PSION: &str = "units.1 = { items = ['amplifier', 'pistol'], skills = { psionics = 4 } }";

#[test]
fn dread_breaks_nerve_and_shock_also_stuns() {
    let more = format!("{PASSIVE}{PSION}");
    let mut game = Trial::where_it_happens(DUEL, &more, "attack 1 a dread", "loses 3 morale");
    assert!(game.unit("a").sanity.level() < 100 && game.unit("1").sanity.level() < 100);
    assert!(!game.unit("a").is_stunned() && game.unit("a").health.missing() == 0);
    game.run("attack 1 a snap");
    Trial::where_it_happens(DUEL, &more, "attack 1 a shock", "is stunned");
}

#[test]
fn psionics_need_an_amplifier_in_hand_and_the_skill() {
    Trial::new(DUEL, PASSIVE).refuses("attack 1 a dread", "amplifier in hand");
    Trial::new(DUEL, &format!("{PASSIVE}units.1.items = ['amplifier']"))
        .refuses("attack 1 a dread", "Psionics skill");
}

#[test]
fn a_turret_is_immobile_armoured_and_accurate() {
    let mut game = Trial::new(DUEL, &format!("{PASSIVE}units.1.class = 'juggernaut'"));
    let absorb = game.unit("1").absorb();
    assert_eq!(game.run("transform 1"), ["status_began"]);
    game.refuses("step 1 e", "locked down");
    assert!(game.unit("1").absorb() > absorb);
    assert!(game.strike("1", "a", Attack::Aimed).unwrap().odds.to_string().contains("+20 turret"));
    game.run("end; end; transform 1; step 1 e");
    Trial::new(DUEL, PASSIVE).refuses("transform 1", "only a Juggernaut");
}

#[test]
fn panic_unlocks_a_turret() {
    let more = "alarm = true\nunits.1 = { class = 'juggernaut', morale = 3, order = 'hold' }\nunits.a = { order = 'hold', items = ['amplifier'], skills = { psionics = 5 } }";
    let mut game =
        Trial::where_it_happens(DUEL, more, "transform 1; end; attack a 1 dread; end", "panics");
    game.run("step 1 s");
}

#[test]
fn a_turret_that_is_down_to_two_ap_a_turn_can_still_unlock() {
    let more = format!(
        "{PASSIVE}units.1 = {{ class = 'juggernaut', sanity = 40, morale = 2, order = 'hold' }}"
    );
    let mut setup = setup("annihilation", DUEL, &more, 1);
    setup.units[0].condition.turret = true;
    let mut game = Trial::of(setup);
    assert_eq!(game.budget("1").0, 2);
    game.run("transform 1; end; end; step 1 s");
}

#[test]
fn a_hacked_terminal_shows_enemies_and_cards_as_they_stand_now() {
    let map = "########## #*12+..a$# ##########";
    let mut game = Trial::new(map, "units.1.skills = { technician = 1 }");
    game.refuses("hack 2 1 1", "Technician skill");
    game.run("hack 1 w; end; step a w; end");
    let known = game.view().known;
    assert_eq!(known.contacts[0].figure.pos, Pos::new(7, 1));
    assert_eq!(known.items_at(Pos::new(8, 1)), [ItemKind::CARD.into()]);
}

#[test]
fn a_scanner_marks_only_nearby_units() {
    let mut game =
        Trial::new("############ #1+.a.....b# ############", "units.1.items = ['scanner']");
    game.run("scan 1");
    assert_eq!(
        game.view().known.marks.iter().map(|mark| mark.pos).collect::<Vec<_>>(),
        [Pos::new(4, 1)]
    );
}

#[test]
fn a_friend_is_carried_at_half_speed() {
    let mut game = Trial::new(
        "########## #21....+a# ##########",
        "units.1.speed = 6\nunits.2.unconscious = true",
    );
    game.run("carry 1 2; go 1 5 1");
    assert_eq!((game.budget("1"), game.pos("2")), ((2, 0), (5, 1)));
    game.run("setdown 1; step 1 e");
    assert_eq!(game.pos("2"), (5, 1));
}

#[test]
fn a_carried_friend_can_be_woken_and_stands_up_alongside() {
    let mut game = Trial::new(
        "####### #21.+a# #######",
        "units.1.items = ['medikit']\nunits.2.unconscious = true",
    );
    assert!(game.run("carry 1 2; heal 1 2").contains(&"woke"));
    assert!(
        game.unit("1").passenger.is_none()
            && game.unit("2").is_active()
            && game.unit("2").pos.is_next_to(game.unit("1").pos)
    );
}
