//! How the screens look, at any size.

use strum::VariantArray;

use ratatui::{
    backend::{Backend, CrosstermBackend},
    layout::Size,
    style::Color,
};

use super::*;
use crate::terminal::{Abilities, ThriftyBackend};
use crate::{
    dice::Dice,
    testing::{any_mission, play_out},
    ui::{Flow, keys::Verb},
};

/// The keys that lead from the start of the office mission to each screen.
const TOUR: [(&str, &str); 14] = [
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
    ("custom", "Esc Down Down Enter"),
    ("options", "Esc Up Up Up Up Enter"),
    (
        "builder",
        "Esc Down Down Down Down Enter Down Down Down Enter a Down Down Down Down Down Down Enter Esc Enter",
    ),
];

#[test]
fn the_main_screens_look_as_they_did() {
    for (name, keys) in TOUR {
        insta::assert_snapshot!(name, Sitting::office().keys(keys).screen());
    }
    let mut sitting = Sitting::office();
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
    let others = ["Esc Up Up Up Up Up Up Enter", "Esc Down Down Down Down Enter Enter f", "m", "B"];
    for keys in TOUR.iter().map(|it| it.1).chain(others) {
        let mut sitting = Sitting::office();
        sitting.keys(keys);
        for (width, height) in sizes {
            let text: String =
                sitting.picture(width, height).content.iter().map(|it| it.symbol()).collect();
            assert_eq!(
                text.contains("Too small"),
                width > 20 && height > 0 && (width < 80 || height < 23),
                "{keys} at {width}x{height}"
            );
        }
    }
}

#[test]
fn random_keys_at_random_sizes_never_panic_and_ascii_stays_ascii() {
    for seed in 0..24 {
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
            let ascii = sitting.interface.app.settings.ascii == Some(true);
            assert!(!ascii || picture.content.iter().all(|it| it.symbol().is_ascii()));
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
    let wide = Sitting::at(setup(
        "retrieval",
        OFFICE,
        "name = '冷蔵庫の中'\nunits.1.name = '山田太郎山田太郎'",
        1,
    ))
    .picture(80, 24);
    let borders = |it: &Buffer| {
        it.content.iter().map(|cell| "│╮╯".contains(cell.symbol())).collect::<Vec<_>>()
    };
    assert_eq!(borders(&wide), borders(&Sitting::office().picture(80, 24)));
}

/// The reason that there is a backend of our own.
#[test]
fn a_step_takes_under_two_thirds_of_the_bytes_that_the_stock_backend_would() {
    let (mut sitting, size) = (Sitting::office(), Size::new(80, 24));
    let mut ours = ThriftyBackend::new(Vec::new(), size, Abilities::named(""));
    let (mut before, mut theirs) = (sitting.keys("2").picture(80, 24), Vec::new());
    send(&mut ours, &Buffer::empty(before.area), &before);
    ours.take_output();
    for key in "l l k j h".split(' ') {
        let after = sitting.keys(key).picture(80, 24);
        send(&mut ours, &before, &after);
        send(&mut CrosstermBackend::new(&mut theirs), &before, &after);
        before = after;
    }
    let (ours, theirs) = (ours.take_output().len(), theirs.len());
    assert!(ours > 0 && 3 * ours < 2 * theirs, "{ours} bytes against {theirs}");
}

/// As `Terminal::draw` does.
fn send(backend: &mut impl Backend, before: &Buffer, after: &Buffer) {
    let changed = after.area.positions().filter(|&at| before[at] != after[at]);
    backend.draw(changed.map(|at| (at.x, at.y, &after[at]))).unwrap();
    backend.show_cursor().and(backend.set_cursor_position((9, 9))).and(backend.flush()).unwrap();
}

#[test]
fn what_is_left_on_screen_is_always_the_frame_that_was_drawn() {
    for seed in 0..8 {
        let (mut dice, size) = (Dice::new(seed, "keys"), Size::new(80, 24));
        let mut played = Sitting::with(any_mission(seed), "");
        let mut terminal =
            Terminal::new(ThriftyBackend::new(Vec::new(), size, Abilities::named(""))).unwrap();
        let mut screen = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let keys: Vec<_> =
            "h j k l h j k l Tab g f a i x v m t Enter Enter Space B".split(' ').collect();
        for _ in 0..150 {
            let key =
                if played.interface.stack.len() > 1 { "Esc" } else { dice.pick(&keys).unwrap() };
            played.keys(key);
            let expected =
                terminal.draw(|frame| played.interface.draw(frame)).unwrap().buffer.clone();
            screen.process(&terminal.backend_mut().take_output());
            for at in expected.area.positions() {
                let (shown, cell) = (screen.screen().cell(at.y, at.x).unwrap(), &expected[at]);
                assert_eq!(shown.contents().trim(), cell.symbol().trim(), "seed {seed}, {at}");
                assert!(
                    matches!(shown.bgcolor(), vt100::Color::Idx(it) if Color::Indexed(it) == cell.bg)
                );
            }
        }
    }
}
