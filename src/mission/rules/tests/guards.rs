//! Facing, beats and listening.

use super::SCOUT;
use crate::{
    ai::{Bot, BotPlayer},
    grid::{Facing, Pos},
    mission::*,
    testing::{Trial, any_mission},
};

#[test]
fn a_sneak_is_noticed_in_front_and_level_and_from_behind_only_close_up_with_no_stealth() {
    let is_noticed = |map: &str, facing: &str, stealth: u8| {
        let more = format!(
            "units.a.facing = '{facing}'\nunits.1 = {{ sneaking = true, skills = {{ stealth = {stealth} }} }}"
        );
        Trial::new(map, &more).notices("a", "1")
    };
    let near = "#### #1a# ####";
    let apart = "##### #1.a# #####";
    assert_eq!(
        ["w", "n", "s", "e"].map(|way| is_noticed(apart, way, 6)),
        [true, true, true, false]
    );
    assert_eq!(
        [is_noticed(near, "e", 0), is_noticed(near, "e", 1), is_noticed(apart, "e", 0)],
        [true, false, false]
    );
}

#[test]
fn a_runner_is_noticed_from_behind_and_an_alerted_guard_looks_all_round() {
    let map = "###### #1..a# ######";
    assert!(Trial::new(map, "units.a.facing = 'e'").notices("a", "1"));
    assert!(
        Trial::new(map, &format!("alarm = true\n{SCOUT}units.a.facing = 'e'")).notices("a", "1")
    );
}

#[test]
fn a_guard_with_no_facing_faces_the_nearest_door() {
    let game = Trial::new("######### #1+....a# #######+# #######.# #########", "");
    assert_eq!(game.unit("a").facing(), Some(Facing::South));
}

#[test]
fn a_guard_on_a_post_turns_its_head_each_turn_but_never_to_a_wall() {
    let mut game = Trial::new("####### #1+...# #.#...# #.#.a.# #######", "units.a.facing = 'n'");
    let facings = [(); 3].map(|()| {
        game.enemy_turn();
        game.unit("a").watch.facing
    });
    assert_eq!(facings, [Facing::East, Facing::West, Facing::North]);
}

#[test]
fn a_sneak_at_a_door_hears_the_room_beyond_and_no_further_until_the_alarm() {
    let map = "########### #1+.a.H+.b# ###########";
    let heard = |more: &str| {
        Trial::new(map, &format!("units.a.facing = 'e'\n{more}")).view().marks().collect::<Vec<_>>()
    };
    let room = [
        (Pos::new(6, 1), MarkKind::Captive),
        (Pos::new(4, 1), MarkKind::Overheard(Some(Facing::East))),
    ];
    assert_eq!(heard(SCOUT), room);
    assert_eq!([heard(""), heard(&format!("alarm = true\n{SCOUT}"))], [[], []]);
    assert!(
        Trial::new(map, SCOUT)
            .view()
            .legal()
            .iter()
            .all(|command| !matches!(command, Command::Act(_, Action::Attack(..))))
    );
}

/// A bot plays generated missions until the alarm.
#[test]
fn a_shown_move_and_its_shading_are_just_what_happens_unless_the_guard_is_disturbed() {
    let mut moves = 0;
    let mut safe = 0;
    let mut caught = 0;
    for seed in 0..400 {
        let mut game = Trial::of(any_mission(seed));
        let mut bot = BotPlayer::new(Bot::Stroll, seed);
        game.hold_fire();
        while game.mission.to_move() == Some(Side::Squad)
            && !game.view().progress.alarm.is_raised()
            && game.view().clock.turn < 9
        {
            let command = bot.decide(&game.view());
            if command != Command::EndTurn {
                game.mission.execute(command, Pictures::Off).unwrap();
                continue;
            }
            let forecast = Forecast::of(&game);
            let is_watched = |game: &Trial| game.guards().any(|guard| !guard.notices.is_empty());
            let was_watched = is_watched(&game);
            game.enemy_turn();
            let Some(Forecast { shown, shaded }) = forecast else { continue };
            // A camera notices, stays calm, and may then turn away.
            if !was_watched
                && !is_watched(&game)
                && game.guards().all(|guard| guard.vigilance == Vigilance::Calm)
            {
                for (id, pos, facing) in &shown {
                    let guard = &game.mission.everyone()[id.index()];
                    assert_eq!((guard.pos, guard.watch.facing), (*pos, *facing), "seed {seed}");
                }
                assert!(!shaded, "seed {seed}: shaded, and not noticed");
                moves += shown.len();
                safe += 1;
            } else if shaded {
                caught += 1;
            }
        }
    }
    assert!(moves > 100 && safe > 100 && caught > 10, "{moves} {safe} {caught}");
}

/// What the squad is shown of a turn in which every guard is calm.
struct Forecast {
    shown: Vec<(UnitId, Pos, Facing)>,
    /// One of the squad stands on a square that is shaded as watched.
    shaded: bool,
}

impl Forecast {
    fn of(game: &Trial) -> Option<Self> {
        if game.guards().any(|guard| guard.vigilance != Vigilance::Calm) {
            return None;
        }
        let view = game.view();
        let shown = view.lookouts().filter_map(|lookout| {
            let guard = game.guards().find(|guard| guard.pos == lookout.gaze.from)?;
            lookout.next().map(|(pos, facing)| (guard.id, pos, facing))
        });
        // The way that an enemy will face as it enters is not known, so every way is shaded for it.
        let is_certain = view.imminent_entries().next().is_none();
        let shaded =
            is_certain && view.active().any(|unit| view.coming_exposure(unit).contains(unit.pos));
        Some(Self { shown: shown.collect(), shaded })
    }
}

#[test]
fn the_shading_for_the_guards_turn_is_exactly_where_a_sneak_is_noticed() {
    let site =
        ["###########", "#....#....#", "#.=..+..a.#", "#....#....#", "#.........#", "###########"];
    let more = format!("{SCOUT}units.a = {{ facing = 'e', patrol = [2, 1] }}");
    let mut outcomes = [0; 2];
    for (x, y) in (1..10)
        .flat_map(|x| (1..5).map(move |y| (x, y)))
        .filter(|&(x, y)| site[y].as_bytes()[x] == b'.')
    {
        let mut rows = site.map(String::from);
        rows[y].replace_range(x..=x, "1");
        let mut game = Trial::new(&rows.join(" "), &more);
        game.hold_fire();
        while game.unit("a").vigilance == Vigilance::Calm && game.view().clock.turn < 8 {
            let view = game.view();
            let scout = game.unit("1");
            let is_move_shown = view.lookouts().any(|lookout| lookout.next().is_some());
            let is_shaded = view.coming_exposure(scout).contains(scout.pos);
            game.enemy_turn();
            if is_move_shown {
                let is_noticed = game.unit("a").vigilance != Vigilance::Calm;
                assert_eq!(is_shaded, is_noticed, "at {x} {y}");
                outcomes[usize::from(is_noticed)] += 1;
            }
        }
    }
    assert!(outcomes.iter().all(|&count| count > 5), "{outcomes:?}");
}

#[test]
fn the_warning_at_a_door_is_exactly_whether_a_guard_heard_there_notices_it_open() {
    let mut outcomes = [0; 2];
    for (x, y, facing) in
        (4..9).flat_map(|x| (1..4).flat_map(move |y| ["n", "e", "s", "w"].map(|way| (x, y, way))))
    {
        for stand in 1..4 {
            let mut rows = ["##########", "#..#.....#", "#..+.....#", "#..#.....#", "##########"]
                .map(String::from);
            rows[y].replace_range(x..=x, "a");
            rows[stand].replace_range(2..=2, "1");
            let more = format!(
                "units.1 = {{ sneaking = true, skills = {{ stealth = 2 }} }}\nunits.a = {{ facing = '{facing}', order = 'hold' }}"
            );
            let mut game = Trial::new(&rows.join(" "), &more);
            let is_warned =
                game.view().describe_door_risk(game.unit("1"), Pos::new(3, 2)).is_some();
            game.run("open 1 3 2");
            assert_eq!(
                game.notices("a", "1"),
                is_warned,
                "{x} {y} facing {facing}, from row {stand}"
            );
            outcomes[usize::from(is_warned)] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}
