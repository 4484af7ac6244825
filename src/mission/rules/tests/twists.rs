//! Twists and bonus objectives.

use crate::{
    mission::*,
    scenario::{Preference, Spec, generate},
    testing::{Trial, setup},
};

#[test]
fn a_sleeper_notices_nothing_until_a_noise_wakes_it() {
    let mut game =
        Trial::new("######## #1....a# ########", "units.a = { asleep = true, facing = 'w' }");
    game.run("go 1 3 1");
    assert!(!game.notices("a", "1"));
    game.run("step 1 e");
    assert!(game.notices("a", "1"));
}

#[test]
fn with_radios_jammed_there_is_no_gauge_and_the_alarm_spreads_by_shouts() {
    let map = "#################### #1.a..+.b..+......c# ####################";
    let mut game = Trial::new(map, "twist = 'jammed'\nsecurity = 20\nunits.a.order = 'hold'");
    assert_eq!(game.view().progress.gauge(), None);
    game.run("end");
    let knows = |label| game.unit(label).vigilance == Vigilance::Alerted;
    assert!(game.is_alarm_raised() && knows("b") && !knows("c"));
}

#[test]
fn each_bonus_is_met_or_missed_and_only_one_that_is_met_scores() {
    let quiet = "units.1 = { sneaking = true, items = ['blade', 'keycard'], skills = { blade = 2, unarmed = 2, stealth = 4 } }\nunits.a = { class = 'officer', facing = 'e' }";
    for (bonus, orders, is_met) in [
        ("'no_alarm'", "", true),
        ("'no_alarm'", "work 1 s;", false),
        ("'deadline'\ndeadline = 1", "", true),
        ("'deadline'\ndeadline = 1", "end; end;", false),
        ("'safe'", "work 1 n;", true),
        ("'safe'", "", false),
        ("'relay'", "work 1 s;", true),
        ("'officer'", "stow 1 blade; attack 1 a melee;", true),
        ("'officer'", "attack 1 a melee;", false),
        ("'no_kills'", "stow 1 blade; attack 1 a melee;", true),
        ("'no_kills'", "attack 1 a melee;", false),
    ] {
        let more =
            format!("bonus = {bonus}\npiles = [{{ at = [1, 2], items = ['card'] }}]\n{quiet}");
        let mut setup = setup("retrieval", "##### #B### >1a.# #R### #####", &more, 1);
        for unit in &mut setup.units {
            unit.order = StandingOrder::Hold;
        }
        let mut game = Trial::of(setup);
        game.run(&format!("take 1 card; {orders} step 1 w"));
        let score = game.mission.debrief().unwrap().score;
        assert_eq!(
            score.lines().any(|(factor, _)| factor == ScoreFactor::Bonus),
            is_met,
            "{bonus} {orders}"
        );
    }
}

#[test]
fn a_bonus_answers_only_to_what_it_asks() {
    let standing = |game: &Trial| game.view().progress.bonus;
    for (bonus, other) in [("relay", "work 1 n"), ("safe", "work 1 s")] {
        let mut game =
            Trial::new("###### #B#### #1.+a# #R#### ######", &format!("bonus = '{bonus}'"));
        game.run(other);
        assert_eq!(standing(&game), GoalStatus::Open, "{bonus}");
    }
    let more = "bonus = 'no_kills'\nunits.a.class = 'martyr'\nunits.1.max_health = 99";
    let mut game = Trial::fight("########## #1..a.+.b# ##########", more);
    game.enemy_turn();
    game.enemy_turn();
    assert_eq!((game.unit("a").life, standing(&game)), (Life::Dead, GoalStatus::Open));

    let more = format!(
        "bonus = 'officer'\n{}units.a = {{ class = 'officer', facing = 'e', health = 1 }}",
        super::SCOUT
    );
    let mut game = Trial::new("####### #1a.+b# #######", &more);
    game.run("attack 1 a melee");
    assert_eq!(standing(&game), GoalStatus::Missed);
}

#[test]
fn the_guard_who_has_the_card_is_not_the_one_made_an_officer() {
    let more = "bonus = 'officer'\nunits.b.items = ['card']";
    let game = Trial::of(setup("retrieval", "####### >1+.ab# #######", more, 1));
    assert!(game.unit("a").class == Class::OFFICER && game.unit("b").kit.has(ItemKind::CARD));
}

#[test]
fn under_no_twist_is_a_squad_that_stands_still_attacked_in_the_first_turn() {
    for (twist, seed) in Twist::all().flat_map(|twist| [15, 32, 39, 41].map(|seed| (twist, seed))) {
        let mut game = Trial::of(generate(&Spec {
            twist: Preference::Exactly(Some(twist)),
            ..Spec::anything(seed)
        }));
        game.hold_fire();
        let is_an_attack = |event: &Event| matches!(event, Event::Attacked(_));
        assert!(!game.enemy_turn().1.iter().any(is_an_attack), "{twist} {seed}");
    }
}

#[test]
fn a_twist_or_a_bonus_that_could_do_nothing_is_left_out() {
    let brief = |kind, difficulty, twist: &str| {
        let twist = Preference::Exactly(Some(twist.parse().unwrap()));
        let bonus = Preference::Exactly(Some(BonusKind::NoAlarm));
        generate(&Spec { kind: Some(kind), difficulty, twist, bonus, ..Spec::training(0) }).brief
    };
    assert!(brief(MissionType::Heist, Difficulty::Normal, "far_exit").twist.is_some());
    assert!(brief(MissionType::Annihilation, Difficulty::Normal, "far_exit").twist.is_none());
    assert!(brief(MissionType::Heist, Difficulty::Hard, "unmapped").twist.is_none());
    assert!(brief(MissionType::Heist, Difficulty::Normal, "expected").bonus.is_none());
}

#[test]
fn a_twist_that_is_named_and_cannot_apply_is_refused_and_a_type_left_to_the_seed_gives_way() {
    let spec = |twist: &str| Spec {
        twist: Preference::Exactly(Some(twist.parse().unwrap())),
        ..Spec::training(0)
    };
    for (spec, why) in [
        (
            Spec { kind: Some(MissionType::Annihilation), ..spec("far_exit") },
            "far_exit cannot apply",
        ),
        (Spec { difficulty: Difficulty::Hard, ..spec("unmapped") }, "unmapped cannot apply"),
        (
            Spec { bonus: Preference::Exactly(Some(BonusKind::NoAlarm)), ..spec("expected") },
            "no_alarm cannot",
        ),
    ] {
        assert!(crate::scenario::check(&spec).unwrap_err().contains(why), "{why}");
    }
    for seed in 0..20 {
        let spec = Spec { seed, ..spec("far_exit") };
        assert!(crate::scenario::check(&spec).is_ok() && generate(&spec).brief.twist.is_some());
    }
}

#[test]
fn the_alarm_can_be_up_from_the_start_with_no_guard_to_raise_it() {
    for start in ["alarm = true", "twist = 'expected'"] {
        for enemy in ["class = 'camera'", "unconscious = true"] {
            let more = format!("{start}\nunits.a = {{ {enemy} }}");
            let setup = setup("retrieval", "####### >1$.+a# #######", &more, 1);
            assert!(Trial::of(setup).is_alarm_raised(), "{start}, {enemy}");
        }
    }
}
