//! How each type of mission is won, lost and scored.

use crate::{
    mission::*,
    testing::{Trial, setup},
};

const WON: Verdict = Verdict::Won;
const KILLER: &str = "units.1 = { sneaking = true, items = ['blade'], skills = { stealth = 4, blade = 1, unarmed = 2 } }\nunits.a.facing = 'e'\n";
const BOMBER: &str = "units.1 = { items = ['grenade'], health = 1 }\nunits.a.health = 1\n";

fn lost(why: Defeat) -> Verdict {
    Verdict::Lost(why)
}

/// Plays to the end, and checks that it came with the last command and was announced once.
#[track_caller]
fn debrief(kind: &str, map: &str, more: &str, commands: &str) -> Debrief {
    let mut game = Trial::of(setup(kind, map, more, 1));
    let (earlier, last) = commands.rsplit_once(';').unwrap_or(("", commands));
    assert!(!game.run(earlier).contains(&"ended"));
    assert_eq!(game.run(last).iter().filter(|&&kind| kind == "ended").count(), 1);
    assert_eq!(game.view().legal(), []);
    game.mission.debrief().unwrap()
}

#[track_caller]
fn verdict(kind: &str, map: &str, more: &str, commands: &str) -> Verdict {
    debrief(kind, map, more, commands).verdict
}

#[test]
fn the_sides_have_not_fallen_together_while_a_wave_stands() {
    let more = format!("alarm = true\nreinforcements = 1\n{BOMBER}");
    let commands = format!("{}throw 1 grenade 2 1", "end; end; ".repeat(4));
    let map = "########## >1a#....$# #.......## ##########";
    assert_eq!(verdict("retrieval", map, &more, &commands), lost(Defeat::SquadDown));
}

#[test]
fn an_annihilation_is_won_when_the_garrison_is_out_and_a_trooper_stands() {
    let end = |map, more, commands| verdict("annihilation", map, more, commands);
    assert_eq!(end("#### #1a# ####", KILLER, "attack 1 a melee"), WON);
    assert_eq!(end("#### #1a# ####", KILLER, "stow 1 blade; attack 1 a melee"), WON);
    assert_eq!(end("#### #1a# ####", BOMBER, "throw 1 grenade 2 1"), lost(Defeat::FellTogether));
    assert_eq!(end("###### #1a+b# ######", BOMBER, "throw 1 grenade 2 1"), lost(Defeat::SquadDown));
    assert_eq!(end("##### >1+a# #####", "", "step 1 w"), lost(Defeat::Withdrew));
}

#[test]
fn an_assassination_needs_a_trooper_to_get_away_after_the_target_falls() {
    let end = |more: &str, commands| {
        verdict("assassination", "###### >1a+b# >2#### ######", more, commands)
    };
    let hidden = "units.2 = { sneaking = true, skills = { stealth = 4 } }\n";
    let both = format!("{KILLER}{hidden}");
    assert_eq!(end(&both, "attack 1 a melee; step 1 w; step 2 w"), WON);
    assert_eq!(end(&both, "step 2 w; attack 1 a melee; step 1 w"), WON);
    assert_eq!(end(&both, "step 2 w; step 1 w"), lost(Defeat::Withdrew));
    assert_eq!(
        end(&format!("{BOMBER}{hidden}"), "step 2 w; throw 1 grenade 2 1"),
        lost(Defeat::NobodyGotAway)
    );
    assert_eq!(
        end(&format!("{BOMBER}units.2.health = 1"), "throw 1 grenade 2 1"),
        lost(Defeat::SquadDown)
    );
}

#[test]
fn a_marked_enemy_that_is_out_stays_out() {
    let more = format!("{KILLER}units.b.items = ['medikit']");
    let mut game = Trial::of(setup("assassination", "###### >1a+b# ######", &more, 1));
    game.run("stow 1 blade; attack 1 a melee; end; go b 3 1; go b 3 1");
    game.refuses("heal b a", "that unit is dead");
}

#[test]
fn a_hostage_mission_is_won_when_the_hostage_is_out() {
    let end = |more, commands| verdict("hostage", "###### >1H+a# ######", more, commands);
    assert_eq!(end("", "step 1 e; end; end; go H1 0 1"), WON);
    assert_eq!(end("", "step 1 e; step 1 w; end; end; go H1 0 1"), WON);
    assert_eq!(end("units.H.unconscious = true", "untie 1 H1; carry 1 H1; step 1 w"), WON);
    assert_eq!(end("", "step 1 w"), lost(Defeat::Withdrew));
    assert_eq!(
        end("units.1.items = ['grenade']\nunits.H.health = 1", "throw 1 grenade 2 1"),
        lost(Defeat::HostagesDead)
    );
}

#[test]
fn a_hostage_moves_from_the_next_turn_and_cannot_fight_or_be_aimed_at_while_bound() {
    let mut game = Trial::of(setup(
        "hostage",
        "####### >1+H.a# #######",
        "alarm = true\nunits.a.order = 'hold'",
        1,
    ));
    game.run("end");
    game.refuses("attack a H1 aimed", "no enemy in sight");
    game.run("end; open 1 e; step 1 e; step 1 e");
    game.refuses("step H1 e", "no action points left");
    game.run("end; end; step H1 e");
    game.refuses("attack H1 a melee", "a hostage cannot");
}

#[test]
fn a_rescue_needs_a_hostage_and_a_trooper_out_and_scores_each_hostage() {
    let end = |more, commands| debrief("rescue", "###### >1H+a# #H#### ######", more, commands);
    let one = end("", "untie 1 H1; end; end; go H1 0 1; step 1 w");
    let two = end("", "untie 1 H1; untie 1 H2; end; end; go H1 0 1; go H2 0 1; step 1 w");
    assert_eq!((one.verdict, two.score.total() - one.score.total()), (WON, TUNING.score.hostage));
    assert_eq!(end("", "untie 1 H1; step 1 w; end; end; go H1 0 1").verdict, WON);
    assert_eq!(end("", "step 1 w").verdict, lost(Defeat::Withdrew));
    let suicide = "untie 1 H1; end; end; go H1 0 1; throw 1 grenade 2 1";
    assert_eq!(
        end("units.1 = { items = ['grenade'], health = 1 }\nunits.H2.max_health = 99", suicide)
            .verdict,
        lost(Defeat::SquadDown)
    );
}

#[test]
fn a_hostage_carried_out_dead_is_no_rescue() {
    let more = "units.H = { unconscious = true, health = 1 }\nunits.1.max_health = 99\nunits.2 = { items = ['grenade'], max_health = 99 }";
    let commands = "untie 1 H1; carry 1 H1; throw 2 grenade 1 1; step 1 w; go 2 0 1";
    assert_eq!(
        verdict("rescue", "########### >1H..2.H+a# ###########", more, commands),
        lost(Defeat::Withdrew)
    );
}

#[test]
fn a_retrieval_is_won_when_the_card_is_carried_out() {
    let end = |commands| verdict("retrieval", "###### >1$+a# >2#### ######", "", commands);
    assert_eq!(end("step 1 e; take 1 card; go 1 0 1"), WON);
    assert_eq!(end("step 2 w; step 1 e; take 1 card; go 1 0 1"), WON);
    assert_eq!(
        end("step 2 w; step 1 e; take 1 card; drop 1 card; go 1 0 1"),
        lost(Defeat::Withdrew)
    );
}

#[test]
fn a_heist_ends_when_the_squad_is_out_and_scores_each_card() {
    let end = |more, commands| debrief("heist", "####### >1$$+a# >2##### #######", more, commands);
    let one = end("", "step 1 e; take 1 card; go 1 0 1; step 2 w");
    let two = end("", "step 2 w; step 1 e; take 1 card; step 1 e; take 1 card; go 1 0 1");
    assert_eq!((one.verdict, two.score.total() - one.score.total()), (WON, TUNING.score.card));
    assert_eq!(end("", "step 1 w; step 2 w").verdict, lost(Defeat::Withdrew));
}

#[test]
fn the_wounded_left_behind_are_a_loss_and_do_not_hold_up_the_ending() {
    let end = |commands| {
        debrief("heist", "###### >1$+a# >2#### ######", "units.2.unconscious = true", commands)
    };
    let left = end("step 1 e; take 1 card; go 1 0 1");
    let carried = end("carry 1 2; step 1 e; take 1 card; go 1 0 1");
    assert_eq!(
        [(left.verdict, losses(&left)), (carried.verdict, losses(&carried))],
        [(WON, 1), (WON, 0)]
    );
    assert!(left.score.total() < carried.score.total());
}

#[test]
fn only_a_win_scores_and_injuries_turns_and_the_alarm_lower_it() {
    let score = |more, before| {
        debrief(
            "retrieval",
            "###### >1$+a# ######",
            more,
            &format!("{before}step 1 e; take 1 card; go 1 0 1"),
        )
        .score
        .total()
    };
    let clean = score("", "");
    assert!(
        [score("units.1.health = 15", ""), score("", "end; end;"), score("alarm = true", "")]
            .iter()
            .all(|&lower| 0 < lower && lower < clean)
    );
    assert_eq!(debrief("retrieval", "###### >1$+a# ######", "", "step 1 w").score.total(), 0);
}

fn losses(debrief: &Debrief) -> i32 {
    let charged = debrief.score.lines().find(|&(factor, _)| factor == ScoreFactor::Losses);
    charged.map_or(0, |(_, points)| points / TUNING.score.loss)
}
