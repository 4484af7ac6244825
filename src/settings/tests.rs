use std::fs;

use proptest::{prelude::*, test_runner::RngSeed};
use tempfile::tempdir;

use super::*;
use crate::testing::on_disk;

/// Returns what the file holds after a change is made to what was read from it.
fn after(file: impl AsRef<[u8]>, change: impl Fn(&mut Settings)) -> Result<String, String> {
    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, &file).unwrap();
    let (before, _) = Settings::load(&on_disk(&path));
    let mut now = before.clone();
    change(&mut now);
    let saved = now.save(&before, &on_disk(&path));
    if saved.is_err() {
        assert_eq!(fs::read(&path).unwrap(), file.as_ref());
    }
    saved.map(|()| fs::read_to_string(path).unwrap())
}

fn lighten(settings: &mut Settings) {
    settings.theme = Some(ThemeName::Light);
}

#[test]
fn a_mistake_costs_only_its_own_line() {
    let mistakes = [
        "theme = 'puce'",
        "theme = light",
        "theme = 'light",
        "theme: light",
        "them = 'light'",
        "hints = 'no'",
        "ascii = false",
        "theme = ['light',",
        "keys.undo = 'Enter'",
        "keys.undo = []",
        "keys.undo = 7",
        "keys.dance = 'D'",
    ];
    for mistake in mistakes {
        let text = format!("ascii = true\n{mistake}\nanimation = 'slow'\nkeys.heal = 'M'");
        let (settings, faults) = Settings::parse(&text);
        let rebound = [(Verb::Heal, vec![Key::Char('M')])].into();
        let rest =
            Settings { ascii: Some(true), animation: Speed::Slow, rebound, ..Settings::default() };
        assert_eq!(settings, rest, "{mistake}");
        assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [2], "{mistake}");
    }
}

#[test]
fn a_no_break_space_is_a_space_except_in_quotes_or_a_comment() {
    let file = "theme\u{a0}=\u{a0}'dark'\u{a0}# mine\u{a0}!\n\u{a0}hints\u{202f}= false\nkeys.undo = '\u{a0}'\n";
    let (settings, faults) = Settings::parse(file);
    let rebound = [(Verb::Undo, vec![Key::Char('\u{a0}')])].into();
    assert_eq!(faults, []);
    assert_eq!(
        settings,
        Settings { theme: Some(ThemeName::Dark), hints: false, rebound, ..Settings::default() }
    );
    assert_eq!(
        after(file, lighten).unwrap(),
        "theme = \"light\" # mine\u{a0}!\n hints = false\nkeys.undo = '\u{a0}'\n"
    );
}

#[test]
fn two_verbs_may_swap_keys() {
    let (settings, faults) = Settings::parse("[keys]\nundo = 'g'\ngo = 'z'");
    assert_eq!((settings.key_map().verb(Key::Char('g')), faults), (Some(Verb::Undo), vec![]));
}

#[test]
fn a_default_key_gives_way_to_a_players_own() {
    let (settings, faults) = Settings::parse("[keys]\nquit = 'Ctrl-P'\nundo = 'g'\nheal = '1'");
    assert_eq!(faults, []);
    let keys = settings.key_map();
    let pressed = [Key::Ctrl('p'), Key::Char('g'), Key::Char('1')].map(|key| keys.verb(key));
    assert_eq!(pressed, [Verb::Quit, Verb::Undo, Verb::Heal].map(Some));
    let left = [Verb::Log, Verb::Go, Verb::Unit1].map(|verb| keys.names(verb));
    assert_eq!(left, ["m", "(no key)", "(no key)"]);
}

#[test]
fn enter_and_esc_can_be_taken_only_once_their_verbs_have_other_keys() {
    for (verb, key) in [("confirm", "Enter"), ("back", "Esc")] {
        let taken = format!("keys.undo = '{key}'");
        assert!(Settings::parse(&taken).1[0].cause.ends_with(verb));
        assert_eq!(Settings::parse(&format!("{taken}\nkeys.{verb} = 'F5'")).1, []);
    }
}

#[test]
fn no_two_verbs_share_a_default_key() {
    for &preset in Preset::VARIANTS {
        let map = Settings { preset, ..Settings::default() }.key_map();
        for &verb in Verb::VARIANTS {
            assert!(!map.keys(verb).is_empty(), "{verb}");
            for &key in map.keys(verb) {
                assert_eq!(map.verb_in_a_match(key), Some(verb), "both have the key {key}");
                // Only the Arena has Auto, so its key means nothing in a mission.
                assert_eq!(map.verb(key), (verb != Verb::Auto).then_some(verb), "{key}");
            }
        }
    }
}

#[test]
fn saving_changes_one_setting_and_keeps_all_else() {
    let file = "# mine\r\nTheme = 'dark'  # for now\r\nhints = maybe\r\nfuture = 1\r\n\r\n[keys]\r\nundo = 'Z'\r\n";
    assert_eq!(after(file, lighten).unwrap(), file.replace("'dark'", "\"light\""));
    let rebind =
        |settings: &mut Settings| settings.rebound = [(Verb::Heal, vec![Key::F(5)])].into();
    assert_eq!(after(file, rebind).unwrap(), file.replace("undo = 'Z'", "heal = [\"F5\"]"));
    assert_eq!(after("", rebind).unwrap(), "[keys]\nheal = [\"F5\"]\n");
    assert_eq!(after("theme = dark\n", lighten).unwrap(), "theme = \"light\"\n# theme = dark\n");
}

#[test]
fn a_file_that_could_not_be_written_back_whole_is_read_but_left_alone() {
    assert!(after(b"# caf\xe9\nascii = true", lighten).unwrap_err().contains("UTF-8"));
    assert!(after("?\n".repeat(30_000), lighten).unwrap_err().contains("not TOML"));
    let read = |bytes: &[u8]| Settings::parse(&crate::plain::decode_lossily(bytes));
    assert_eq!(read(b"# caf\xe9\nascii = true"), read(b"ascii = true"));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_its_target_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let [link, target] = ["settings.toml", "dotfiles.toml"].map(|name| folder.path().join(name));
    symlink("dotfiles.toml", &link).unwrap();
    let usual = Settings::default();
    Settings { ascii: Some(true), ..usual.clone() }.save(&usual, &on_disk(&link)).unwrap();
    fs::set_permissions(&target, PermissionsExt::from_mode(0o640)).unwrap();
    Settings { hints: false, ..usual.clone() }.save(&usual, &on_disk(&link)).unwrap();
    assert_eq!(fs::read_to_string(&target).unwrap(), "ascii = true\nhints = false\n");
    assert!(link.is_symlink() && target.metadata().unwrap().permissions().mode() & 0o777 == 0o640);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_file_still_takes_a_change_and_keeps_the_rest(at in 0..200usize, cut in 0..4usize, junk in "[ -~\né\u{a0}]{0,3}") {
        let manual = include_str!("../../docs/settings.md");
        let mut text = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap().to_string();
        prop_assert_eq!(Settings::parse(&text).1, []);
        let at = at * text.len() / 200;
        text.replace_range(at..(at + cut).min(text.len()), &junk);
        let (mut expected, _) = Settings::parse(&text);
        lighten(&mut expected);
        prop_assert_eq!(Settings::parse(&after(&text, lighten).unwrap()).0, expected);
    }
}
