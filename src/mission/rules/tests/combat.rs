//! Odds, damage, falls and grenades.

use super::{DUEL, PASSIVE};
use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, item, setup},
};

fn odds(map: &str, more: &str, attack: Attack) -> String {
    Trial::new(map, &format!("{PASSIVE}{more}")).strike("1", "a", attack).unwrap().odds.to_string()
}

#[test]
fn the_odds_are_itemised() {
    let steady = |more: &str, attack| odds(DUEL, more, attack).replace(" +15 target surprised", "");
    assert_eq!(steady("", Attack::Aimed), "50 base +24 skill -8 range");
    assert_eq!(steady("", Attack::Snap), "50 base +24 skill -8 range -25 snap shot");
    assert_eq!(
        steady(
            "units.a.crouching = true\nunits.a.sneaking = true\nunits.1.crouching = true",
            Attack::Aimed
        ),
        "50 base +24 skill -8 range +10 crouching -10 target crouching -5 target sneaking"
    );
    assert!(odds("####### #1..=a# #.....# #######", "", Attack::Aimed).contains("-20 cover"));
    assert!(!odds("####### #1=..a# #.....# #######", "", Attack::Aimed).contains("cover"));
}

#[test]
fn the_odds_and_damage_shown_are_what_is_rolled() {
    let template = setup(
        "annihilation",
        "####### #1..=a# #.....# #######",
        &format!("{PASSIVE}units.a.max_health = 99"),
        0,
    );
    for attack in [Attack::Aimed, Attack::Snap] {
        // Both sums are in percent.
        let mut promised = 0;
        let mut hits = 0;
        let mut blows = 0;
        for seed in 0..2000_u64 {
            let mut game = Trial::of(Setup {
                brief: Brief { seed: seed.into(), ..template.brief.clone() },
                ..template.clone()
            });
            let strike = game.strike("1", "a", attack).unwrap();
            let damage = strike.damage(&game.unit("a").figure());
            for event in game.attempt(&format!("attack 1 a {attack}")).unwrap() {
                let Event::Attacked(blow) = event else { continue };
                assert!(blow.harm.is_none_or(|harm| (damage.low..=damage.high).contains(&harm)));
                promised += strike.chance();
                hits += if blow.harm.is_some() { 100 } else { 0 };
                blows += 1;
            }
        }
        assert!(
            (promised - hits).abs() < 3 * blows,
            "{attack}: shown {}, hit {}",
            promised / blows,
            hits / blows
        );
    }
}

#[test]
fn a_unit_chooses_one_attack_a_turn_and_grenades_do_not_count() {
    let mut game = Trial::new(
        DUEL,
        &format!("{PASSIVE}units.a.max_health = 99\nunits.1.items = ['pistol', 'grenade']"),
    );
    assert_eq!(game.run("attack 1 a snap").iter().filter(|&&kind| kind == "attacked").count(), 2);
    game.refuses("attack 1 a aimed", "already attacked");

    game.run("throw 1 grenade 5 1");
}

#[test]
fn a_rifle_needs_room_and_both_hands() {
    let mut game = Trial::new(
        "###### #1a.b# ######",
        &format!("{PASSIVE}units.1.items = ['rifle', 'blade', 'medikit']\nunits.1.health = 19"),
    );
    game.refuses("attack 1 a aimed", "on the next square");
    game.run("ready 1 medikit");
    game.refuses("attack 1 b snap", "other hand empty");
}

#[test]
fn a_rifleman_uses_a_grenade_up_and_keeps_the_rifle_ready() {
    let kit = "units.1.items = ['rifle', 'grenade']";
    let mut game = Trial::new("######## #1....a# ########", &format!("{PASSIVE}{kit}"));
    game.run("throw 1 grenade 5 1");
    assert!(game.unit("1").kit.has_a_gun_ready());
    assert_eq!(game.unit("1").kit.kinds(), [item("rifle")]);
}

#[test]
fn overwatch_is_allowed_after_attacking() {
    let mut game = Trial::new(DUEL, &format!("{PASSIVE}units.a.max_health = 99"));
    game.run("attack 1 a aimed; overwatch 1; end; step a e");
    assert_eq!(game.view().offers().len(), 1);
}

#[test]
fn a_rifle_aims_worse_after_a_move_and_a_pistol_does_not() {
    for (gun, before, is_penalised) in [
        ("rifle", "", false),
        ("rifle", "step 1 s", true),
        ("rifle", "step 1 s; end; end", false),
        ("pistol", "step 1 s", false),
    ] {
        let mut game = Trial::new(DUEL, &format!("{PASSIVE}units.1.items = ['{gun}']"));
        game.run(before);
        let odds = game.strike("1", "a", Attack::Aimed).unwrap().odds.to_string();
        assert_eq!(odds.contains("-8 after moving"), is_penalised, "{gun}: {before}");
    }
}

#[test]
fn the_rifle_hits_hardest() {
    let damage = |gun: ItemKind| {
        gun.spec().weapon.as_ref().map(|weapon| weapon.damage.low + weapon.damage.high)
    };
    assert!(
        [item("shotgun"), item("pistol")]
            .into_iter()
            .all(|gun| damage(gun) < damage(item("rifle")))
    );
}

#[test]
fn a_shotgun_runs_dry_and_weakens_with_range() {
    let more = format!("{PASSIVE}units.a.max_health = 99\nunits.1.items = ['shotgun']");
    let mut game = Trial::new(DUEL, &more);
    let force = |game: &Trial| game.strike("1", "a", Attack::Aimed).unwrap().force.high;
    assert!(force(&game) < force(&Trial::new("#### #1a# ####", &more)));
    game.run("attack 1 a snap; end; end; attack 1 a aimed; end; end");
    game.refuses("attack 1 a aimed", "needs to reload");
    game.run("reload 1; attack 1 a aimed");
}

#[test]
fn strength_and_agility_add_damage_and_endurance_and_armour_absorb_it() {
    let damage = |more: &str| {
        let game = Trial::new("#### #1a# ####", &format!("{PASSIVE}{more}"));
        game.strike("1", "a", Attack::Melee).unwrap().damage(&game.unit("a").figure()).high
    };
    assert_eq!(damage("units.1.strength = 10") - damage(""), 2);
    assert_eq!(
        damage("units.1 = { items = ['blade'], agility = 10 }")
            - damage("units.1.items = ['blade']"),
        2
    );
    assert_eq!(damage("") - damage("units.a.endurance = 9"), 2);
    assert_eq!(damage("") - damage("units.a.items = ['helmet', 'medium armour']"), 3);
}

#[test]
fn the_dead_drop_their_kit_and_shake_those_who_see_it() {
    let more = format!("{PASSIVE}units.a.health = 1\nunits.b.order = 'hold'");
    let game =
        Trial::where_it_happens("####### #1..ab# #######", &more, "attack 1 a aimed", "is killed");
    assert_eq!(game.view().known.items_at(Pos::new(4, 1)), [item("pistol").into()]);
    assert_eq!(["1", "b"].map(|label| game.unit(label).morale.level()), [9, 6]);
    assert!(game.unit("b").sanity.level() < 100);
}

#[test]
fn a_bad_wound_may_knock_out_and_a_medikit_wakes() {
    let more = format!(
        "{PASSIVE}units.1 = {{ max_health = 60, health = 20, order = 'hold' }}\n\
        units.2 = {{ items = ['medikit'], order = 'hold', skills = {{ medicine = 3 }} }}"
    );
    let mut game = Trial::where_it_happens(
        "####### #21..a# #######",
        &more,
        "end; attack a 1 aimed; end",
        "is knocked out",
    );
    game.refuses("step 1 e", "is unconscious");
    let before = game.unit("1").health.now();
    assert_eq!(game.run("heal 2 1"), ["healed", "woke"]);
    assert_eq!(game.unit("1").health.now(), before + 4);
    game.refuses("heal 2 1", "treated this turn");
    game.run("end; end; heal 2 1; step 1 e");
}

#[test]
fn a_helmet_guards_against_passing_out_and_invites_surprise() {
    let game = Trial::new(
        "###### #12+a# ######",
        "units.1.health = 5\nunits.2 = { health = 5, items = ['helmet'] }",
    );
    assert!(game.unit("2").knockout_chance() < game.unit("1").knockout_chance());
    assert!(game.unit("2").surprise_chance() > game.unit("1").surprise_chance());
}

#[test]
fn a_punch_may_stun() {
    Trial::where_it_happens("#### #1a# ####", PASSIVE, "attack 1 a melee", "is stunned");
}

#[test]
fn a_blast_hurts_friends_stops_at_walls_and_leaves_rubble() {
    let mut game = Trial::new(
        "######## #1..a#b# #..=2#.# #......# ########",
        &format!("{PASSIVE}units.1.items = ['grenade']"),
    );
    game.refuses("throw 1 grenade 6 1", "in the way of that throw");
    game.run("throw 1 grenade 4 1");
    assert_eq!(
        ["a", "2", "b", "1"].map(|label| game.unit(label).health.missing() > 0),
        [true, true, false, false]
    );
    assert_eq!(game.view().terrain(Pos::new(3, 2)), Terrain::RUBBLE);
    game.refuses("throw 1 grenade 4 1", "has no frag grenade");
}

#[test]
fn a_stun_grenade_stuns_without_harm_and_not_through_walls() {
    let mut game = Trial::new(
        "######## #1..a#b# #....#.# #......# ########",
        &format!("{PASSIVE}units.1.items = ['stun grenade']"),
    );
    game.run("throw 1 stun_grenade 4 1");
    assert!(game.unit("a").is_stunned() && !game.unit("b").is_stunned());
    assert_eq!(game.unit("a").health.missing(), 0);
}

#[test]
fn a_blast_destroys_nothing_that_an_objective_needs() {
    let more = "units.1.items = ['grenade']\npiles = [{ at = [5, 1], items = ['card'] }]";
    let mut game = Trial::of(setup("heist", "####### >1..$&# #######", more, 1));
    game.run("throw 1 grenade 4 1; go 1 4 1; take 1 card; search 1 e; take 1 card e");
}
