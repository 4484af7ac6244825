//! How many AP a unit gets, what they buy, and the statuses that limit it.

use super::{DUEL, HALL, PASSIVE};
use crate::{
    mission::*,
    scenario::file,
    testing::{Trial, setup},
};

/// Returns the AP that trooper 1 starts with.
fn starting_ap(more: &str) -> u8 {
    Trial::new(HALL, more).budget("1").0
}

#[test]
fn every_worked_case_holds() {
    let cases: Vec<_> = include_str!("action-points.csv").lines().skip(1).collect();
    assert_eq!(cases.len(), 43);
    for case in cases {
        let [difficulty, health, max, morale, sanity, stunned, agile, leader, adrenaline, expected] =
            case.split(',').collect::<Vec<_>>()[..].try_into().unwrap();
        let traits = |wanted: &str, name: &str| {
            if wanted == "1" { format!("['{name}']") } else { "[]".into() }
        };
        let more = format!(
            "difficulty = '{difficulty}'\nunits.2.traits = {}\nunits.1 = {{ health = {health}, max_health = {max}, \
             morale = {morale}, sanity = {sanity}, stunned = {}, traits = {} }}",
            traits(leader, "leader"),
            stunned == "1",
            traits(agile, "agile")
        );
        let mut setup = setup("annihilation", "###### #12+a# ######", &more, 1);
        if adrenaline == "1" {
            setup.units[0].condition.adrenaline = Adrenaline::Rising;
        }
        assert_eq!(Trial::of(setup).budget("1").0.to_string(), expected, "{case}");
    }
}

#[test]
fn each_threshold_holds_from_both_sides_on_each_difficulty() {
    for (difficulty, base, health, morale) in [
        ("easy", 5, [40, 20], [1, 0]),
        ("normal", 4, [50, 25], [2, 1]),
        ("hard", 4, [60, 30], [3, 2]),
    ] {
        let with = |field: &str, value: i32| {
            starting_ap(&format!(
                "difficulty = '{difficulty}'\nunits.1 = {{ max_health = 80, {field} = {value} }}"
            ))
        };
        for (field, limits) in
            [("health", health.map(|percent| percent * 80 / 100)), ("morale", morale)]
        {
            let found = [limits[0] + 1, limits[0], limits[1] + 1, limits[1]]
                .map(|value| with(field, value));
            assert_eq!(found, [base, base - 1, base - 1, base - 2], "{difficulty} {field}");
        }
        assert_eq!([with("sanity", 50), with("sanity", 49)], [base, base - 1]);
    }
}

#[test]
fn all_penalties_together_are_itemised_and_clamped() {
    let more = "units.1 = { health = 2, morale = 1, sanity = 9, stunned = true, strength = 1, items = ['rifle', 'heavy armour'] }";
    assert_eq!(
        Trial::new(HALL, more).unit("1").allowance.to_string(),
        "4 base -2 wounds -2 low morale -1 low sanity -2 stunned -1 overloaded +5 limit (1 to 5)"
    );
}

#[test]
fn agile_needs_rank_and_a_leader_helps_only_others_within_eight() {
    assert_eq!(
        [1, 2]
            .map(|rank| starting_ap(&format!("units.1 = {{ traits = ['agile'], rank = {rank} }}"))),
        [4, 5]
    );
    let game =
        Trial::new("############## #1.......23+a# ##############", "units.1.traits = ['leader']");
    assert_eq!(["1", "2", "3"].map(|unit| game.budget(unit).0), [4, 5, 4]);
}

#[test]
fn enemies_always_use_the_normal_column() {
    let game = Trial::new(HALL, "difficulty = 'easy'\nunits.a.health = 10");
    assert_eq!(game.budget("a").0, 3);
}

#[test]
fn ap_are_set_afresh_and_adrenaline_follows_each_turn_under_fire() {
    let mut game =
        Trial::new(DUEL, &format!("{PASSIVE}units.1 = {{ order = 'hold', max_health = 99 }}"));
    let turns = ["attack a 1 aimed", "attack a 1 aimed", ""].map(|shot| {
        game.run(&format!("step 1 s; step 1 n; end; {shot}; end"));
        game.budget("1")
    });
    assert_eq!(turns, [(5, 0), (5, 0), (4, 0)]);
}

#[test]
fn every_action_costs_what_the_table_says() {
    let map = "######## #*1a..b# #32....# ########";
    let more = |class: &str, items: &str| {
        format!(
            "{PASSIVE}units.b.order = 'hold'\nunits.3.unconscious = true\nunits.1 = {{ class = '{class}', health = 19, items = [{items}], \
         skills = {{ light_firearms = 1, blade = 1, technician = 1, psionics = 1, heavy_firearms = 1 }} }}"
        )
    };
    for (items, command, cost) in [
        ("", "step 1 se", 1),
        ("'pistol'", "attack 1 b aimed", 1),
        ("'rifle'", "attack 1 b aimed", 2),
        ("'pistol'", "attack 1 b snap", 2),
        ("'blade'", "attack 1 a melee", 1),
        ("", "attack 1 a melee", 1),
        ("'grenade'", "throw 1 grenade 6 2", 1),
        ("'medikit'", "heal 1 1", 1),
        ("'pistol', 'blade', 'medikit'", "heal 1 1", 1),
        ("'scanner'", "scan 1", 1),
        ("'shotgun'", "attack 1 b aimed; reload 1", 2),
        ("", "rest 1", 2),
        ("", "rally 1 2", 4),
        ("'amplifier'", "attack 1 b dread", 2),
        ("'amplifier'", "attack 1 b shock", 3),
        ("", "transform 1", 3),
        ("", "hack 1 w", 2),
        ("", "carry 1 3", 1),
    ] {
        let mut game = Trial::new(map, &more("juggernaut", items));
        game.run(command);
        assert_eq!(4 - game.budget("1").0, cost, "{command} with {items}");
    }
    let mut game = Trial::new(HALL, "");
    game.run("go 1 12 1");
    game.refuses("overwatch 1", "needs 2 AP, and has only 1");
}

#[test]
fn a_blade_without_the_skill_costs_two() {
    let game = Trial::new(
        "#### #1a# ####",
        &format!("{PASSIVE}units.1 = {{ items = ['blade'], skills = {{ blade = 0 }} }}"),
    );
    assert_eq!(game.strike("1", "a", Attack::Melee).unwrap().ap, Ap(2));
}

#[test]
fn a_stunned_unit_can_only_move_or_recover() {
    let more = format!("{PASSIVE}units.1.stunned = true");
    let mut game = Trial::new(DUEL, &more);
    for command in ["attack 1 a aimed", "rest 1", "crouch 1", "drop 1 pistol", "overwatch 1"] {
        game.refuses(command, "stunned");
    }
    game.run("step 1 s");
    game.refuses("recover 1", "first action");
    assert!(game.run("end; end; end").contains(&"status_ended"));

    let mut game = Trial::new(DUEL, &more);
    assert_eq!(game.run("recover 1"), ["recovered", "status_ended"]);
    assert_eq!(game.budget("1"), (0, 0));
}

#[test]
fn panic_allows_only_moving_and_passes_out_of_sight() {
    let mut game = Trial::new(
        "####### #1/..a# #######",
        &format!("{PASSIVE}units.1 = {{ morale = 0, traits = ['agile'], crouching = true }}"),
    );
    assert_eq!(game.budget("1").0, 1);
    game.refuses("attack 1 a aimed", "panicked");
    game.run("end; end");
    assert_eq!(game.unit("1").morale.level(), 0);
    assert!(game.run("stand 1; close 1 e; end").contains(&"status_ended"));
    assert_eq!(game.unit("1").morale.level(), 1);
    assert_eq!(starting_ap("difficulty = 'easy'\nunits.1.morale = 0"), 3);
}

#[test]
fn suppression_forbids_shooting_and_throwing_for_one_turn_and_nothing_else() {
    let more = format!(
        "{PASSIVE}units.1 = {{ max_health = 99, order = 'hold', items = ['pistol', 'grenade'] }}"
    );
    let mut game =
        Trial::where_it_happens(DUEL, &more, "end; attack a 1 snap; end", "is suppressed");
    assert!(game.budget("1").0 >= 4);
    game.refuses("attack 1 a aimed", "suppressed until next turn");
    game.refuses("throw 1 grenade 5 1", "suppressed until next turn");
    game.run("go 1 4 1; attack 1 a melee; end; end; attack 1 a aimed");
}

#[test]
fn rest_and_rally_raise_morale() {
    let mut game =
        Trial::new("####### #12+3a# #######", "units.a.order = 'hold'\nunits.2.morale = 5");
    game.refuses("rally 1 3", "that friend is not in sight");
    game.run("rally 1 2; rest 2");
    assert_eq!(game.unit("2").morale.level(), 8);
    game.refuses("rally 2 1", "needs 4 AP, and has only 2");
}

#[test]
fn speed_follows_agility_in_a_file_too() {
    let speed = |agility: u8| {
        let text = format!(
            "type = 'annihilation'\nmap = \"####\\n#1a#\\n####\"\nunits.1 = {{ agility = {agility}, items = [] }}"
        );
        file::read(text.as_bytes(), file::Overrides::default(), 1).unwrap().units[0].speed()
    };
    assert!(speed(1) < speed(12));
}

#[test]
fn a_stimulant_leaves_one_more_ap_at_a_cost_in_sanity() {
    let mut game = Trial::new(HALL, "units.1.items = ['stimulant', 'stimulant']");
    game.run("inject 1");
    assert_eq!(game.budget("1").0, 5);
    assert!(game.unit("1").sanity.level() < 100 && game.unit("1").kit.all().count() == 1);
    game.refuses("inject 1", "already has the most action points");
    Trial::where_it_happens(HALL, "units.1.items = ['stimulant']", "inject 1", "hurt");
}

#[test]
fn agile_follows_agility_with_armour_on() {
    for (agility, items, expected) in [(8, "[]", 5), (8, "['heavy_armour']", 4), (1, "[]", 4)] {
        let more = format!(
            "units.1 = {{ rank = 2, strength = 12, agility = {agility}, items = {items} }}"
        );
        assert_eq!(starting_ap(&more), expected, "{agility} {items}");
    }
}
