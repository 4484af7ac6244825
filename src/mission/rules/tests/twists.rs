use crate::{
    mission::*,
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
    assert!(game.is_loud() && knows("b") && !knows("c"));
}

#[test]
fn each_side_objective_is_met_or_missed_and_only_one_that_is_met_scores() {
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
        setup.units.iter_mut().for_each(|unit| unit.order = StandingOrder::Hold);
        let mut game = Trial::of(setup);
        game.run(&format!("take 1 card; {orders} step 1 w"));
        let score = game.mission.debrief().unwrap().score;
        assert_eq!(
            score.lines().any(|(factor, _)| factor == ScoreFactor::SideGoal),
            is_met,
            "{bonus} {orders}"
        );
    }
}
