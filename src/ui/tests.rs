//! The screens, driven by keys and drawn into memory.

use proptest::{prelude::*, test_runner::RngSeed};
use ratatui::layout::Rect;
use strum::VariantArray;
use tempfile::{TempDir, tempdir};

use super::{settings::Settings, *};
use crate::{
    controller::Purpose,
    dice::Dice,
    mission::Setup,
    terminal::{Abilities, Depth},
    testing::{any_mission, play_out, session_in, setup},
};

const OFFICE: &str =
    "############### #1..#...=.a..&# >2..+.._=.....# #3.&#.....b.*$# ###############";
const KIT: &str = "name = 'Cold Storage'\nbriefing = 'Rebels hold the relay.'\n\
    units.1.items = ['pistol', 'grenade', 'medikit', 'helmet']\nunits.2 = { health = 9, morale = 2 }";

struct Sitting {
    interface: Interface,
    folder: TempDir,
}

impl Sitting {
    fn at(setup: Setup) -> Self {
        Self::with(setup, "animation = 'none'\nhints = false")
    }

    fn with(setup: Setup, settings: &str) -> Self {
        let folder = tempdir().unwrap();
        let mut session = session_in(&folder);
        session.start_mission(setup, Purpose::Service).unwrap();
        std::fs::write(session.profile.settings(), settings).unwrap();
        let looks = Looks {
            abilities: Abilities { depth: Depth::Full, unicode: true },
            theme: None,
            ascii: false,
        };
        Self { interface: Interface::new(App::new(session, looks)), folder }
    }

    fn office() -> Self {
        Self::at(setup("retrieval", OFFICE, KIT, 1))
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().for_each(|key| self.interface.press(key.parse().unwrap()));
        self
    }

    fn picture(&self, width: u16, height: u16) -> Buffer {
        let mut picture = Buffer::empty(Rect::new(0, 0, width, height));
        self.interface.draw(&mut picture);
        picture
    }

    fn screen(&self) -> String {
        let picture = self.picture(80, 24);
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells.iter().map(|it| it.symbol()).collect::<String>().trim_end().to_string()
        };
        picture.content.chunks(80).map(row).collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen().contains(text), "no \"{text}\" in\n{}", self.screen());
        self
    }
}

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
        "Esc Down Down Down Down Enter Down Down Down Enter a Down Down Down Down Down Enter Esc Enter",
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
    let others = ["Esc Up Up Up Up Up Enter", "Esc Down Down Down Down Enter Enter f", "m", "B"];
    for keys in TOUR.iter().map(|it| it.1).chain(others) {
        let mut sitting = Sitting::office();
        sitting.keys(keys);
        for (width, height) in sizes {
            let text: String =
                sitting.picture(width, height).content.iter().map(|it| it.symbol()).collect();
            assert_eq!(
                text.contains("Too small"),
                width > 20 && height > 0 && (width < 80 || height < 24),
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
            let key = sitting.interface.app.keys.keys(verb)[0];
            sitting.interface.press(key);
            if sitting.interface.stack.is_empty() {
                sitting.interface.stack = home(&mut sitting.interface.app);
            }
            let picture =
                sitting.picture(dice.between(80, 130) as u16, dice.between(24, 44) as u16);
            let ascii = sitting.interface.app.settings.ascii;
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
fn an_impossible_order_says_why_and_leaving_early_asks_first() {
    Sitting::office()
        .keys("Up")
        .shows("a wall is in the way")
        .keys("2 Left")
        .shows("cannot come back")
        .keys("Enter")
        .shows("2▸");
    Sitting::office().keys("2 Left Down Enter").shows("is out through the exit");
}

#[test]
fn the_action_menu_aims_the_attack_that_was_chosen() {
    let mut sitting = Sitting::at(setup("annihilation", "####### #1...a# #######", "", 1));
    sitting.keys("a Down Enter Enter").shows("snaps a shot");
}

#[test]
fn a_held_end_key_never_ends_two_turns() {
    let mut sitting = Sitting::with(setup("retrieval", OFFICE, KIT, 1), "confirmations = false");
    sitting.keys("e e e e e").shows("turn 2").keys("Tab e").shows("turn 3");
    Sitting::office()
        .keys("e")
        .shows("Not used yet")
        .keys("Down Enter")
        .shows("comes off overwatch");
}

#[test]
fn the_enemy_turn_pauses_on_one_question() {
    let mut sitting = Sitting::at(setup(
        "annihilation",
        "######### #1..+..a# #2..#...# #########",
        "alarm = true\nunits.a.max_health = 60",
        1,
    ));
    insta::assert_snapshot!("reaction", sitting.keys("E").shows("React?").screen());
    sitting.keys("Enter").shows("reacts and");
}

#[test]
fn a_cabinet_opens_the_inventory_and_one_key_takes_from_it() {
    let more = format!("{KIT}\npiles = [{{ at = [3, 3], items = ['scanner'] }}]");
    Sitting::at(setup("retrieval", OFFICE, &more, 1))
        .keys("3 l l")
        .shows("Cabinet scanner")
        .keys("Enter")
        .shows("Pack  scanner");
}

#[test]
fn hints_show_once_and_follow_a_rebinding() {
    let mut sitting =
        Sitting::with(setup("retrieval", OFFICE, KIT, 1), "keys.end_turn = 'F5'\nkeys.heal = 'M'");
    sitting.shows("F5 end turn").shows("press M").keys("c").shows("end the turn with F5");
    assert!(!sitting.keys("c c").screen().contains("Hint"));
}

#[test]
fn options_are_saved_and_clashes_are_reported() {
    let mut sitting = Sitting::office();
    sitting
        .keys("Esc Up Up Up Up Enter Right Up Enter Enter g")
        .shows("already used for go")
        .keys("Enter K");
    let saved = Settings::load(sitting.interface.app.session.profile.settings()).unwrap();
    assert_eq!(
        (saved.theme.0, &saved.rebound[&Verb::North][..]),
        (ThemeName::Light, &[Key::Char('K')][..])
    );
}

#[test]
fn a_mistake_in_the_settings_names_its_line_and_play_goes_on() {
    let mut sitting =
        Sitting::with(setup("retrieval", OFFICE, KIT, 1), "ascii = true\n[keys]\nundo = 'g'");
    assert!(sitting.interface.app.session.profile.settings().starts_with(&sitting.folder));
    assert!(
        sitting
            .screen()
            .replace(['│', '\n'], " ")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .contains("line 3: g clashes")
    );
    sitting.keys("Enter").shows("██");
}

#[test]
fn the_numpad_preset_steps_with_digits_and_no_preset_clashes_with_itself() {
    Sitting::with(setup("retrieval", OFFICE, KIT, 1), "preset = 'numpad'")
        .keys("6")
        .shows("Move 8");
    for &preset in keys::Preset::VARIANTS {
        let map = keys::KeyMap::of(preset);
        assert!(Verb::VARIANTS.iter().all(|&verb| !map.keys(verb).is_empty()
            && map.keys(verb).iter().all(|&key| map.clash(verb, key).is_none())));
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

#[test]
fn a_named_save_loads_and_a_match_starts_in_three_keys() {
    let mut sitting = Sitting::office();
    sitting.keys("Esc Down Down Down Down Down Enter Q u i t Enter").shows("Saved as \"Quit\"");
    sitting
        .keys("E")
        .shows("turn 2")
        .keys("Esc Down Down Down Down Down Down Enter Enter")
        .shows("turn 1");
    sitting.keys("Esc Down Down Down Down Enter Enter").shows("Arena · round 1");
}

#[test]
fn the_builder_refuses_with_a_reason_and_keeps_the_work() {
    let mut sitting = Sitting::office();
    sitting
        .keys("Esc Down Down Down Down Enter Down Down Down Enter a Down Down Enter Down Enter")
        .shows("Cannot buy");
    sitting.keys("Up Enter").shows("1/20 tokens").keys("Esc Enter").shows("1/20 tokens");
}

#[test]
fn picking_up_with_full_hands_stows_something_first() {
    let more = format!("{KIT}\npiles = [{{ at = [1, 1], items = ['card'] }}]");
    Sitting::at(setup("retrieval", OFFICE, &more, 1))
        .keys(",")
        .shows("stows the frag grenade")
        .shows("takes the data card");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn mangled_settings_load_and_write_back_or_name_a_line(at in 0..200usize, cut in 0..4usize, junk in "[ -~\né]{0,3}") {
        let manual = include_str!("../../docs/settings.md");
        let mut bytes = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap().as_bytes().to_vec();
        prop_assert!(Settings::parse(&bytes).is_ok());
        let at = at * bytes.len() / 200;
        bytes.splice(at..(at + cut).min(bytes.len()), junk.bytes());
        match Settings::parse(&bytes) {
            Ok(settings) => prop_assert_eq!(Settings::parse(settings.to_toml().as_bytes()), Ok(settings)),
            Err(fault) => prop_assert!((1..20).contains(&fault.line)),
        }
    }
}
