//! How the screens look, at any size.

use ratatui::{
    backend::{Backend, CrosstermBackend},
    layout::Size,
    style::Color,
};
use strum::VariantArray;

use super::*;
use crate::{
    dice::Dice,
    terminal::ThriftyBackend,
    testing::{any_mission, cases},
    ui::{Flow, keys::Verb},
};

/// These are the keys that lead from the start of the office mission to each screen.
pub const MAIN_SCREENS: [(&str, &str); 14] = [
    ("mission", "2"),
    ("go", "2 g Tab Tab"),
    ("vision", "2 s g Right Right Enter Right v"),
    ("aim", "2 g Right Right Enter Right Right f"),
    ("actions", "a"),
    ("inventory", "i"),
    ("look", "x Down"),
    ("grenade", "t Right Right"),
    ("end_turn", "e"),
    ("help", "? Tab Tab"),
    ("menu", "Esc"),
    ("custom", "Esc 4 Enter"),
    ("options", "Esc Up Up Up Up Enter"),
    ("builder", "Esc 7 Enter Down Down Down Enter a Down Down Down Down Down Down Enter Esc Enter"),
];

#[test]
fn the_main_screens_look_as_they_did() {
    let in_glyphs = || Sitting::with(setup("retrieval", OFFICE, KIT, 1), GLYPHS);
    for (name, keys) in MAIN_SCREENS {
        insta::assert_snapshot!(name, in_glyphs().keys(keys).screen());
    }
    let mut sitting = in_glyphs();
    play_out(&mut sitting.interface.app.session);
    insta::assert_snapshot!("debriefing", sitting.keys("Space").screen());
    insta::assert_snapshot!("replay", sitting.keys("v Tab v").screen());
}

#[test]
fn every_screen_draws_at_every_size() {
    let sizes = [
        (0, 0),
        (1, 1),
        (500, 0),
        (79, 24),
        (80, 22),
        (80, 23),
        (80, 24),
        (81, 25),
        (80, 200),
        (119, 30),
        (120, 24),
        (160, 48),
        (500, 24),
        (500, 200),
    ];
    let others = ["Esc 7 Enter Enter f", "Esc 7 Enter Enter a", "m", "B", "/ a l a r m"];
    let from_the_mission = MAIN_SCREENS.iter().map(|&(_, keys)| keys).chain(others);
    let in_a_mission = from_the_mission.map(|keys| (Sitting::office(), keys));
    let after_a_mission = ["", "Tab", OPEN_RECORD].map(|keys| (Sitting::debriefed(), keys));
    for (mut sitting, keys) in in_a_mission.chain(after_a_mission) {
        sitting.keys(keys);
        for (width, height) in sizes {
            let picture = sitting.picture(width, height);
            let text: String = picture.content.iter().map(Cell::symbol).collect();
            let is_too_small = width < 80 || height < 23;
            let has_room_to_say_so = width > 20 && height > 0;
            assert_eq!(
                text.contains("Too small"),
                is_too_small && has_room_to_say_so,
                "{keys} at {width}x{height}"
            );
        }
    }
}

#[test]
fn random_keys_at_random_sizes_never_panic_and_ascii_stays_ascii() {
    for seed in 0..cases(3, 24) {
        let mut dice = Dice::new(seed, "keys");
        let mut sitting = Sitting::with(any_mission(seed), "ascii = true");
        let common = [
            Verb::Confirm,
            Verb::Confirm,
            Verb::South,
            Verb::Next,
            Verb::Go,
            Verb::Attack,
            Verb::Back,
        ];
        for _ in 0..400 {
            let pool = if dice.percent(50) { &common } else { Verb::VARIANTS };
            let verb = *dice.pick(pool).unwrap();
            let Some(&key) = sitting.interface.app.keys.keys(verb).first() else { continue };
            sitting.interface.press(key);
            if sitting.interface.stack.is_empty() {
                sitting.interface.follow(Flow::Home);
            }
            let picture =
                sitting.picture(dice.between(80, 170) as u16, dice.between(23, 50) as u16);
            // The keys may have found their way to the options.
            if sitting.interface.app.settings.ascii == Some(true) {
                assert!(picture.content.iter().all(|cell| cell.symbol().is_ascii()));
            }
        }
    }
}

#[test]
fn hidden_facts_change_no_screen() {
    let variant = OFFICE.replace(".a..&", "_..a&").replace("b.*$", "$b*.");
    let more = format!(
        "{KIT}\nunits.a = {{ class = 'psion', health = 3 }}\npiles = [{{ at = [3, 3], items = ['rifle'] }}]"
    );
    for keys in [
        "",
        "g Tab Tab Tab",
        "g l l l l l l l l l",
        "x l l l l l l l l l",
        "v",
        "a",
        "f",
        "t l l l l l",
        "j z z",
        "G l l l l l l",
    ] {
        let mut twin = Sitting::at(setup("retrieval", &variant, &more, 1));
        assert_eq!(
            Sitting::office().keys(keys).picture(80, 24),
            twin.keys(keys).picture(80, 24),
            "{keys}"
        );
    }
}

#[test]
fn wide_characters_in_a_name_do_not_shift_the_layout() {
    let more = KIT.replace("Cold Storage", "冷蔵庫の中") + "\nunits.1.name = '山田太郎山田太郎'";
    let wide = Sitting::at(setup("retrieval", OFFICE, &more, 1)).picture(80, 24);
    let fixtures = |picture: &Buffer| {
        picture.content.iter().map(|cell| "▄●○".contains(cell.symbol())).collect::<Vec<_>>()
    };
    assert_eq!(fixtures(&wide), fixtures(&Sitting::office().picture(80, 24)));
}

/// This is why the game has a backend of its own.
#[test]
fn a_step_takes_under_two_thirds_of_the_bytes_that_the_stock_backend_would() {
    let mut sitting = Sitting::office();
    let mut ours = thrifty_backend();
    let mut stock_output = Vec::new();
    let mut before = sitting.keys("2").picture(80, 24);
    send(&mut ours, &Buffer::empty(before.area), &before);
    ours.take_output();
    for key in "l l k j h".split(' ') {
        let after = sitting.keys(key).picture(80, 24);
        send(&mut ours, &before, &after);
        send(&mut CrosstermBackend::new(&mut stock_output), &before, &after);
        before = after;
    }
    let our_bytes = ours.take_output().len();
    let stock_bytes = stock_output.len();
    assert!(our_bytes > 0 && 3 * our_bytes < 2 * stock_bytes, "{our_bytes} against {stock_bytes}");
}

fn thrifty_backend() -> ThriftyBackend<Vec<u8>> {
    ThriftyBackend::new(Vec::new(), Size::new(80, 24), Capabilities::named(""))
}

/// Sends the difference between two frames, as `Terminal::draw` does.
fn send(backend: &mut impl Backend, before: &Buffer, after: &Buffer) {
    let changed = after.area.positions().filter(|&at| before[at] != after[at]);
    backend.draw(changed.map(|at| (at.x, at.y, &after[at]))).unwrap();
    backend.show_cursor().unwrap();
    backend.set_cursor_position((9, 9)).unwrap();
    backend.flush().unwrap();
}

#[test]
fn what_is_left_on_screen_is_always_the_frame_that_was_drawn() {
    let keys: Vec<_> =
        "h j k l h j k l Tab g f a i x v m t Enter Enter Space B".split(' ').collect();
    for seed in 0..8 {
        let mut dice = Dice::new(seed, "keys");
        let mut sitting = Sitting::with(any_mission(seed), "");
        let mut terminal = Terminal::new(thrifty_backend()).unwrap();
        let mut emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        for _ in 0..150 {
            let is_off_the_map = sitting.interface.stack.len() > 1;
            sitting.keys(if is_off_the_map { "Esc" } else { dice.pick(&keys).unwrap() });
            let drawn =
                terminal.draw(|frame| sitting.interface.draw(frame)).unwrap().buffer.clone();
            emulator.process(&terminal.backend_mut().take_output());
            for at in drawn.area.positions() {
                let shown = emulator.screen().cell(at.y, at.x).unwrap();
                assert_eq!(shown.contents().trim(), drawn[at].symbol().trim(), "seed {seed}, {at}");
                let vt100::Color::Idx(background) = shown.bgcolor() else { panic!("{at} is bare") };
                assert_eq!(Color::Indexed(background), drawn[at].bg);
            }
        }
    }
}
