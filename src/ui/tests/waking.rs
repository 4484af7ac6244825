//! The interface as its driver sees it: one input at a time, and the passing of time.

use std::{
    ops::ControlFlow,
    sync::Arc,
    time::{Duration, SystemTime},
};

use super::*;
use crate::{
    clock::ManualClock,
    controller::{Entry, Flash, Frame, Session},
    grid::Pos,
    mission::AttackLook,
    settings::{Settings, Speed},
    store::{Memory, Profile, StoragePath},
    terminal::Input,
    testing::session_at,
    ui::{interface::Response, widgets::Animation},
};

const CORRIDOR: &str = "######### #1..S#### #....+a.# #########";
const START: Pos = Pos::new(1, 1);

/// A game that has no disk, no terminal and no real time.
struct Driver {
    interface: Interface,
    files: Memory,
    clock: Arc<ManualClock>,
}

impl Driver {
    /// Starts with a trooper three steps from a light switch, and nobody in sight.
    fn new(settings: &str) -> Self {
        Self::playing(setup("annihilation", CORRIDOR, "", 1), settings)
    }

    fn playing(mission: Setup, settings: &str) -> Self {
        let files = Memory::default();
        let (mut session, clock) = open(&files);
        session.start_mission(mission, Scoring::Recorded).unwrap();
        let mut app = App::new(session, Looks::of(&Capabilities::named("")));
        (app.settings, _) = Settings::parse(settings);
        Self { interface: Interface::new(app), files, clock }
    }

    fn press(&mut self, key: &str) -> Response {
        self.interface.handle(Input::Key(key.parse().unwrap())).continue_value().unwrap()
    }

    /// Lets the time pass that a response asked for, and then wakes the interface.
    fn sleep(&mut self, response: Response) -> Response {
        self.clock.advance(self.interface.now().until(response.wake_at.unwrap()));
        self.interface.wake().continue_value().unwrap()
    }

    fn screen(&mut self) -> String {
        text_of(&draw(&mut self.interface, 80, 24))
    }

    fn trooper(&self) -> Pos {
        trooper_in(&self.interface.app.session)
    }
}

fn open(files: &Memory) -> (Session, Arc<ManualClock>) {
    let folder = StoragePath::new(Arc::new(files.clone()), "profile");
    session_at(SystemTime::UNIX_EPOCH, Profile::alone(folder, "ada".parse().unwrap()))
}

fn trooper_in(session: &Session) -> Pos {
    session.games.mission().unwrap().view().units().next().unwrap().pos
}

#[test]
fn an_idle_game_asks_for_one_frame_and_never_to_be_woken() {
    let mut driver = Driver::new("");
    let first = Response { drop_typeahead: false, redraw: true, wake_at: None };
    assert_eq!(driver.interface.start(), ControlFlow::Continue(first));
    driver.clock.advance(Duration::from_secs(3600));
    assert_eq!(driver.interface.wake(), ControlFlow::Continue(Response { redraw: false, ..first }));
}

#[test]
fn a_save_that_failed_is_tried_again_without_a_key() {
    let mut driver = Driver::new("animation = 'none'");
    driver.files.fail_writes(0..usize::MAX);
    let failed = driver.press("l");
    let failed_again = driver.sleep(failed);
    assert!(failed_again.wake_at > failed.wake_at);
    assert!(driver.screen().contains("NOT SAVING"));
    assert_eq!(trooper_in(&open(&driver.files.snapshot()).0), START);

    driver.files.fail_writes(0..0);
    let saved = driver.sleep(failed_again);
    assert_eq!(saved, Response { drop_typeahead: false, redraw: true, wake_at: None });
    assert!(!driver.screen().contains("NOT SAVING"));
    assert_eq!(trooper_in(&open(&driver.files.snapshot()).0), Pos::new(2, 1));
}

#[test]
fn an_animation_moves_only_when_it_is_due_and_then_lets_the_game_sleep() {
    let duel = setup("annihilation", "####### #1...a# #######", "alarm = true", 1);
    let mut driver = Driver::playing(duel, "");
    driver.press("f");
    let mut response = driver.press("Enter");
    assert!(response.wake_at > Some(driver.interface.now()));
    let unchanged = Response { drop_typeahead: false, redraw: false, wake_at: response.wake_at };
    assert_eq!(driver.interface.wake(), ControlFlow::Continue(unchanged));

    for _ in 0..50 {
        if response.wake_at.is_some() {
            response = driver.sleep(response);
            assert!(response.redraw);
        }
    }
    assert_eq!(response.wake_at, None);
}

/// A fight with a blast, the alarm, shots from both sides and a death in it.
fn skirmish(settings: &str) -> Driver {
    let more = "units.1 = { items = ['grenade'], order = 'hold' }\nunits.2.order = 'hold'\nunits.a.health = 1\nunits.b.max_health = 99";
    let map = "########## #1....a..# #2......b# ##########";
    let settings = format!("confirmations = false\nhints = false\n{settings}");
    Driver::playing(setup("annihilation", map, more, 1), &settings)
}

const SKIRMISH_ORDERS: [&[&str]; 4] = [&["t", "Enter"], &["2", "f", "Enter"], &["e"], &["1", "e"]];

#[test]
fn watching_effects_skipping_them_and_turning_them_off_all_end_alike() {
    let ending = |settings: &str, skips: bool| {
        let mut driver = skirmish(settings);
        let mut frames = 0;
        for keys in SKIRMISH_ORDERS {
            let mut response =
                keys.iter().map(|key| driver.press(key)).collect::<Vec<_>>().pop().unwrap();
            while response.wake_at.is_some() {
                frames += 1;
                driver.screen();
                response = if skips { driver.press("Space") } else { driver.sleep(response) };
            }
            driver.clock.advance(Duration::from_secs(1));
        }
        let games = &driver.interface.app.session.games;
        let stored = (games.mission().unwrap().view().scene(), games.whole_log(games.playing()));
        (frames, (stored, driver.screen()))
    };
    let (watched_frames, watched) = ending("", false);
    let (skipped_frames, skipped) = ending("", true);
    let (frames_when_off, off) = ending("animation = 'none'", false);
    assert!(watched_frames > 30 && skipped_frames <= 4 && frames_when_off == 0);
    assert_eq!(watched, skipped);
    assert_eq!(watched, off);
}

#[test]
fn the_alarm_a_death_and_the_enemys_turn_are_each_shown_and_a_hit_shows_its_damage() {
    let mut driver = skirmish("");
    let mut everything_shown = String::new();
    for keys in SKIRMISH_ORDERS {
        let mut response =
            keys.iter().map(|key| driver.press(key)).collect::<Vec<_>>().pop().unwrap();
        while response.wake_at.is_some() {
            everything_shown += &driver.screen();
            response = driver.sleep(response);
        }
        driver.clock.advance(Duration::from_secs(1));
    }
    let games = &driver.interface.app.session.games;
    let damage = games
        .whole_log(games.playing())
        .iter()
        .filter_map(|entry| entry.facts.damage)
        .max()
        .unwrap();
    for words in ["A L A R M", "E N E M Y", "DEAD", &format!("-{damage}")] {
        assert!(everything_shown.contains(words), "no {words}");
    }
}

#[test]
fn at_any_speed_an_effect_is_brief_and_whatever_flashes_takes_a_third_of_a_second() {
    let shot = Flash::Bolt { from: START, to: START, hit: true, look: AttackLook::Beam };
    for speed in [Speed::Fast, Speed::Normal, Speed::Slow] {
        for flash in [shot.clone(), Flash::Blast(vec![START]), Flash::Alarm, Flash::EnemyTurn] {
            let frame = Frame {
                entry: Entry::notice(String::new()),
                flash: Some(flash.clone()),
                picture: (),
            };
            let mut animation = Animation::at(speed);
            let flashes = flash != shot || animation.effect_of(&frame).unwrap().flashes_the_victim;
            let mut length = animation.time_of_a_step(&flash);
            while !animation.advance(&flash) {
                length += animation.time_of_a_step(&flash);
            }
            let shortest = if flashes { 334 } else { 100 };
            assert!(
                (shortest..=400).contains(&length.as_millis()),
                "{speed}, {flash:?}: {length:?}"
            );
        }
    }
}

#[test]
fn working_a_switch_drops_the_keys_typed_ahead_and_stops_a_held_step() {
    let mut driver = Driver::new("animation = 'none'");
    let dropped = ["l", "l", "l"].map(|key| driver.press(key).drop_typeahead);
    assert_eq!(dropped, [false, false, true]);
    let after_the_switch = driver.screen();
    driver.press("l");
    assert_eq!(driver.screen(), after_the_switch);

    driver.clock.advance(Duration::from_secs(1));
    driver.press("l");
    assert_ne!(driver.screen(), after_the_switch);
}

#[test]
fn a_screen_that_is_too_small_takes_no_key_but_the_one_that_quits() {
    let mut driver = Driver::new("");
    draw(&mut driver.interface, 40, 10);
    driver.press("l");
    assert_eq!(driver.trooper(), START);
    assert!(driver.interface.handle(Input::Key("Q".parse().unwrap())).is_break());
}
