use proptest::{prelude::*, test_runner::RngSeed};
use serde::Deserialize;
use tempfile::{TempDir, tempdir};

use super::*;

/// Saves 1, 2 and 3 in turn, with a checkpoint of 1 only.
fn three_saves() -> TempDir {
    let folder = tempdir().unwrap();
    for value in 1..=3 {
        let (mut slots, _) =
            Slots::open::<u32>(folder.path(), "game", |_| true, &mut Vec::new()).unwrap();
        slots.save(&value).unwrap();
        if value > 1 {
            // As if killed.
            std::mem::forget(slots);
        }
    }
    folder
}

fn reopen(folder: &TempDir) -> (Result<Option<u32>, StoreError>, Vec<String>) {
    let mut notices = Vec::new();
    (Slots::open(folder.path(), "game", |_| true, &mut notices).map(|it| it.1), notices)
}

#[test]
fn the_newest_copy_loads_and_after_a_power_cut_the_checkpoint() {
    let folder = three_saves();
    assert_eq!(reopen(&folder).0.unwrap(), Some(3));
    for slot in ["game.a.slot", "game.b.slot"] {
        fs::write(folder.path().join(slot), []).unwrap();
    }
    assert_eq!(reopen(&folder).0.unwrap(), Some(1));
}

#[test]
fn a_damaged_copy_is_set_aside_and_the_newest_good_one_is_named() {
    let spoilers: [fn(&mut Vec<u8>); 3] =
        [|it| it.truncate(20), |it| it[24] ^= 1, |it| it.resize(17 << 20, 0)];
    for spoil in spoilers {
        let folder = three_saves();
        let newest = folder.path().join("game.a.slot");
        let mut bytes = fs::read(&newest).unwrap();
        spoil(&mut bytes);
        fs::write(&newest, &bytes).unwrap();
        let (loaded, notices) = reopen(&folder);
        assert_eq!(loaded.unwrap(), Some(2));
        assert!(
            notices[0].contains("game.a.slot is damaged") && notices[0].contains("game.b.slot")
        );
        assert!(fs::read(folder.path().join("game.a.slot.damaged-1")).unwrap() == bytes);
    }
}

#[test]
fn with_no_good_copy_it_refuses_and_keeps_them_all() {
    let folder = three_saves();
    for copy in ["a.slot", "b.slot", "save"] {
        fs::write(folder.path().join(format!("game.{copy}")), "junk").unwrap();
    }
    assert!(matches!(reopen(&folder).0, Err(StoreError::NoGoodCopy { .. })));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_newer_format_is_refused_and_untouched() {
    let folder = three_saves();
    let path = folder.path().join("game.b.slot");
    let mut bytes = fs::read(&path).unwrap();
    envelope::stamp(&mut bytes, 2, 9).unwrap();
    fs::write(&path, &bytes).unwrap();
    assert!(matches!(reopen(&folder).0, Err(StoreError::Newer { version: 2, .. })));
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_new_field_or_variant_does_not_disturb_an_old_save() {
    #[derive(Serialize)]
    enum OldColour {
        Red,
    }
    #[derive(Serialize)]
    struct Old {
        colour: OldColour,
    }
    #[derive(Debug, PartialEq, Deserialize)]
    enum Colour {
        Blue,
        Red,
    }
    #[derive(Debug, PartialEq, Deserialize)]
    struct New {
        #[serde(default)]
        rank: u8,
        colour: Colour,
    }
    let folder = tempdir().unwrap();
    write(&folder.path().join("it"), &Old { colour: OldColour::Red }).unwrap();
    assert_eq!(
        read::<New>(&folder.path().join("it")).unwrap(),
        New { rank: 0, colour: Colour::Red }
    );
}

#[test]
fn a_journal_forgets_what_its_save_never_saw_and_survives_a_torn_end() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("journal");
    let mut journal = Journal::resume(path.clone(), 0);
    journal.append(&"title", &["one", "two"]).unwrap();
    let saved = journal.length();
    journal.append(&"title", &["unsaved"]).unwrap();
    let mut journal = Journal::resume(path.clone(), saved);
    journal.append(&"title", &["three", "torn"]).unwrap();
    File::options().write(true).open(&path).unwrap().set_len(journal.length() - 1).unwrap();
    Journal::resume(path.clone(), journal.length()).append(&"title", &["four"]).unwrap();
    let records: Vec<String> = Recording::read(&path).unwrap().records().collect();
    assert_eq!(records, ["one", "two", "three", "four"]);
}

#[test]
fn names_that_become_files_are_checked() {
    for name in ["", "..", "a/b", "a\\b", ".hidden", "a\u{1b}b", &"x".repeat(41)] {
        assert!(name.parse::<FileName>().is_err(), "{name}");
    }
    assert!("Zoë 2-b_隊".parse::<FileName>().is_ok());
    assert_eq!(FileName::like("../Cold/Storage", "kept 1").to_string(), "ColdStorage kept 1");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_changed_byte_is_caught(at in 0..30usize, flip in 1..=255u8) {
        let mut bytes = Vec::new();
        envelope::seal(&mut bytes, 5, &"a payload").unwrap();
        bytes[at] ^= flip;
        prop_assert!(matches!(envelope::open(&bytes), Err(Flaw::Damaged(_))));
    }

    /// Damage that the checksum has been mended to hide.
    #[test]
    fn a_tampered_mission_is_refused_or_plays_on(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..128u8), 1..4)) {
        use crate::{ai::{Style, Tactician}, mission::*};
        let mut bytes = crate::testing::bytes(&Mission::begin(crate::testing::any_mission(1), Camera::Off).0);
        let numbers: Vec<_> = (0..bytes.len()).filter(|&index| bytes[index] < 32).collect();
        edits.into_iter().for_each(|(index, value)| bytes[*index.get(&numbers)] = value);
        if let Some(mut mission) = envelope::decode::<Mission>(&bytes).ok().filter(Mission::is_sound) {
            let mut player = Tactician::new(Style::Bot(Default::default()), 1);
            for _ in 0..12 {
                let Some(side) = mission.to_move() else { break };
                prop_assert!(mission.execute(player.decide(&mission.view(side)), Camera::Rolling).is_ok());
            }
        }
    }
}
