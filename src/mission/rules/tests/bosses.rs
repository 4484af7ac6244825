//! A leader in its stronghold: its two phases, and the attacks that it announces.

use crate::{
    mission::*,
    testing::{Trial, reloaded, setup},
};

const ARENA: &str =
    "############ #1234......# #56789.a...# #..........# ####+####### #..........# ############";
const PAIR: &str =
    "############ #1...a.....# #..........# #2.........# #+########## #..........# ############";
const LEADERS: [&str; 3] = ["warlord", "overseer", "prophet"];

fn against(leader: &str, map: &str, more: &str) -> Trial {
    Trial::fight(map, &format!("units.a = {{ class = '{leader}', boss = true }}\n{more}"))
}

/// Nine experts, each of whom could kill an ordinary enemy in a turn.
fn firing_squad() -> String {
    let expert = "items = ['pistol', 'grenade'], max_health = 99, perks = ['deadeye', 'unstoppable', 'grit'], skills = { light_firearms = 6 }";
    (1..=9).map(|number| format!("units.{number} = {{ {expert} }}\n")).collect()
}

fn give_it_everything(game: &mut Trial) {
    for number in 1..=9 {
        game.attempt(&format!("throw {number} grenade 8 2")).ok();
        game.attempt(&format!("attack {number} a snap")).ok();
    }
}

#[test]
fn no_turn_takes_a_boss_from_full_health_past_half_and_the_next_can_kill_it() {
    for leader in LEADERS {
        let mut game = against(leader, ARENA, &firing_squad());
        let full = game.health("a");
        assert_eq!(
            game.strike("1", "a", Attack::Snap).unwrap().chance_to_fell(&game.unit("a").figure()),
            0
        );
        give_it_everything(&mut game);
        assert!(game.health("a") == full / 2 && game.unit("a").is(Status::Untouchable), "{leader}");
        game.run("end; end");
        assert!(game.unit("a").is(Status::Enraged));
        give_it_everything(&mut game);
        assert_eq!(game.unit("a").life, Life::Dead, "{leader}");
    }
}

#[test]
fn a_boss_that_falls_to_half_in_its_own_turn_is_safe_through_the_squads_next() {
    let more = "units.1 = { skills = { light_firearms = 6 } }";
    let mut game = Trial::fight(
        PAIR,
        &format!("units.a = {{ class = 'warlord', boss = true, max_health = 4 }}\n{more}"),
    );
    game.run("order 1 aimed; end; step a w; end");
    assert_eq!(game.strike("1", "a", Attack::Aimed).unwrap().block, Some(Block::Untouchable));
    game.run("end; end");
    assert_eq!(game.strike("1", "a", Attack::Aimed).unwrap().block, None);
}

#[test]
fn a_boss_cannot_be_taken_down() {
    let more =
        format!("{}units.a = {{ class = 'prophet', boss = true, facing = 'e' }}", super::SCOUT);
    let game = Trial::new("###### #1a..# ######", &more);
    assert!(!game.strike("1", "a", Attack::Melee).unwrap().is_takedown());
}

#[test]
fn each_attack_hits_those_who_stay_on_its_marks_and_nobody_who_leaves() {
    for (leader, is_fierce) in
        LEADERS.into_iter().flat_map(|leader| [(leader, false), (leader, true)])
    {
        let more = format!(
            "alarm = true\nunits.a = {{ class = '{leader}', boss = true }}\nunits.1.order = 'hold'\nunits.2.order = 'hold'"
        );
        let mut setup = setup("annihilation", PAIR, &more, 1);
        setup.brief.rules.fierce_bosses = is_fierce;
        let mut game = Trial::of(setup);
        assert!(game.run("end; end").contains(&"prepared"));
        assert!(game.perils().contains(&(1, 1)), "{leader}");
        game.mission = reloaded(&game.mission);
        game.run("go 2 1 5; go 2 5 5");
        assert!(!game.perils().contains(&game.pos("2")));
        game.run("end");
        assert!(game.health("1") < 20 && game.health("2") == 20, "{leader}");
    }
}

#[test]
fn smoke_hides_none_of_the_squares_where_an_attack_will_land() {
    let marked = |commands| {
        let more = "alarm = true\nunits.a = { class = 'overseer', boss = true }\n\
                    units.1 = { items = ['smoke_grenade'], order = 'hold' }\nunits.2.order = 'hold'";
        let mut setup = setup("annihilation", PAIR, more, 1);
        setup.brief.rules.fierce_bosses = true;
        let mut game = Trial::of(setup);
        game.run(commands);
        game.perils()
    };
    let in_clear_air = marked("end; end");
    assert!(in_clear_air.len() > 4);
    assert_eq!(marked("throw 1 smoke_grenade 2 2; end; end"), in_clear_air);
}

#[test]
fn a_boss_shoots_only_the_trooper_whom_it_has_named_and_never_reacts() {
    let mut game = Trial::new(
        PAIR,
        "alarm = true\nunits.a = { class = 'overseer', boss = true }\nunits.1 = { max_health = 99, order = 'hold' }\nunits.2.order = 'hold'",
    );
    assert!(!game.run("step 1 e; step 1 w; end").contains(&"attacked"));
    game.refuses("attack a 1 aimed", "cannot");
    game.run("end");
    assert!(game.unit("1").is(Status::Hunted) && !game.unit("2").is(Status::Hunted));
    assert!(game.view().describe_risk_of_moving(game.unit("1")).is_none());
    let (orders, _) = game.enemy_turn();
    let attacks: Vec<_> = orders.iter().filter(|order| order.starts_with("attack")).collect();
    assert!(attacks.len() == 1 && attacks[0].starts_with("attack a 1"), "{orders:?}");
}

#[test]
fn a_stun_cancels_both_of_its_attacks() {
    let mut game = against("warlord", PAIR, "units.1.items = ['stun_grenade']");
    game.run("end; end; throw 1 stun_grenade 6 1");
    assert!(game.perils().is_empty() && !game.unit("1").is(Status::Hunted));
    game.run("end");
    assert_eq!(game.health("1"), 20);
}

#[test]
fn the_first_attack_of_the_second_phase_cannot_be_stopped_by_a_stun() {
    let squad = firing_squad().replace("'grenade'", "'grenade', 'stun_grenade'");
    let mut game = against("warlord", ARENA, &squad);
    give_it_everything(&mut game);
    game.hold_fire();
    game.run("end; end");
    assert!(game.unit("a").is(Status::Enraged));
    game.run("throw 9 stun_grenade 8 2");
    assert!(!game.unit("a").is_stunned() && !game.perils().is_empty());
}

#[test]
fn a_boss_is_never_suppressed() {
    let own = "units.1 = { perks = ['pin_down'], skills = { light_firearms = 6 } }";
    let mut game = against("warlord", PAIR, own);
    game.run("attack 1 a aimed");
    assert!(game.unit("a").health.missing() > 0 && !game.unit("a").is_suppressed());
}

#[test]
fn proof_against_blasts_is_proof_against_a_bosss_bombs_and_not_against_its_beam() {
    let health_after_an_attack = |leader| {
        let mut game = against(leader, PAIR, "units.1.perks = ['blast_proof']");
        game.run("end; end");
        assert!(game.perils().contains(&(1, 1)));
        game.run("end");
        game.health("1")
    };
    assert!(health_after_an_attack("warlord") == 20 && health_after_an_attack("overseer") < 20);
}

#[test]
fn a_rebuilt_machine_always_has_some_health() {
    let more = "units.a = { class = 'enforcer', max_health = 1 }\nunits.b.class = 'mechanic'";
    let mut game = Trial::fight("######## #1.+.ab# ########", more);
    game.strike_down("a");
    game.enemy_turn();
    assert!(game.unit("a").is_active() && game.health("a") == 1);
}
