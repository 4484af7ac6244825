use std::{
    fs::{self, File},
    io::Write,
    sync::Arc,
};

use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Deserialize, Serialize};
use tempfile::{TempDir, tempdir};

use super::{storage::disk::is_granted, testing::*, *};
use crate::testing::on_disk;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Text(String);

impl Stored for Text {
    const NAME: &str = "Text";
}

impl JournalRecord for Text {
    type Title = Text;
}

fn text(text: &str) -> Text {
    Text(text.into())
}

fn open(folder: &TempDir) -> (Result<Slots<Text>, StoreError>, Vec<String>) {
    let mut notices = Vec::new();
    (Slots::open(&on_disk(folder), "game", &mut notices), notices)
}

fn loaded(folder: &TempDir) -> String {
    open(folder).0.unwrap().get().0.clone()
}

/// Saves 1, 2 and 3 in turn, of which only the first gets a checkpoint. The last is in slot a.
fn three_saves() -> TempDir {
    let folder = tempdir().unwrap();
    let mut slots = open(&folder).0.unwrap();
    for value in ["1", "2", "3"] {
        *slots.edit() = text(value);
        slots.flush(Checkpoint::Later, None).unwrap();
    }
    folder
}

#[test]
fn the_newest_copy_loads_and_after_a_power_cut_the_checkpoint() {
    let folder = three_saves();
    assert_eq!(loaded(&folder), "3");
    for slot in ["game.a.slot", "game.b.slot"] {
        fs::write(folder.path().join(slot), [0; 64]).unwrap();
    }
    assert_eq!(loaded(&folder), "1");
}

#[test]
fn a_damaged_copy_is_set_aside_and_the_newest_good_one_is_named() {
    let spoilers: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes.truncate(20), |bytes| bytes[24] ^= 1, |bytes| bytes.resize(9 << 20, 0)];
    for spoil in spoilers {
        let folder = three_saves();
        let newest = "game.a.slot";
        let mut bytes = fs::read(folder.path().join(newest)).unwrap();
        spoil(&mut bytes);
        fs::write(folder.path().join(newest), &bytes).unwrap();
        let (slots, notices) = open(&folder);
        assert_eq!(slots.unwrap().get(), &text("2"));
        assert!(
            notices[0].contains("game.a.slot is damaged") && notices[0].contains("game.b.slot")
        );
        assert!(fs::read(folder.path().join("game.a.slot.damaged-1")).unwrap() == bytes);
    }
}

#[test]
fn a_long_copy_that_a_kill_cuts_short_is_not_taken_for_damage() {
    let long = envelope::seal(4, &text(&"4".repeat(10_000))).unwrap();
    let memory = Memory::default();
    let slot = StoragePath::new(Arc::new(memory.clone()), "slot");
    // The second write is the one that finishes the copy.
    memory.fail_writes(1..2);
    assert!(envelope::overwrite(&slot, &long).is_err());
    let unfinished = slot.read(u32::MAX.into()).unwrap();
    for written in [4096, 8192, unfinished.len()] {
        let folder = three_saves();
        fs::write(folder.path().join("game.b.slot"), &unfinished[..written]).unwrap();
        let (slots, notices) = open(&folder);
        assert_eq!((slots.unwrap().get(), notices), (&text("3"), Vec::new()));
    }
}

#[test]
fn with_no_good_copy_it_refuses_and_keeps_them_all() {
    let folder = three_saves();
    for copy in ["a.slot", "b.slot", "save"] {
        fs::write(folder.path().join(format!("game.{copy}")), "junk").unwrap();
    }
    assert!(matches!(open(&folder).0, Err(StoreError::NoGoodCopy { .. })));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_newer_format_is_refused_and_untouched_however_large() {
    for size in [10, 9 << 20] {
        let folder = three_saves();
        let path = folder.path().join("game.b.slot");
        let newer = Format(Format::CURRENT.0 + 1);
        let bytes = sealed(newer, &vec![7; size]);
        fs::write(&path, &bytes).unwrap();
        assert!(matches!(open(&folder).0, Err(StoreError::Newer { .. })));
        let document = Document { value: text("over it"), attachment: None };
        assert!(matches!(document.write(&on_disk(&path)), Err(StoreError::Newer { .. })));
        assert!(fs::read(&path).unwrap() == bytes);
    }
}

#[test]
fn an_older_copy_stays_until_its_successor_is_durable() {
    let folder = tempdir().unwrap();
    let slot = folder.path().join("game.b.slot");
    let checkpoint = folder.path().join("game.save");
    let old = sealed(Format::FIRST, &rmp_serde::to_vec_named("old").unwrap());
    for name in ["game.a.slot", "game.b.slot"] {
        fs::write(folder.path().join(name), &old).unwrap();
    }
    let mut slots = open(&folder).0.unwrap();
    assert_eq!(slots.get(), &text("old"));
    fs::create_dir(&checkpoint).unwrap();
    *slots.edit() = text("new");
    assert!(slots.flush(Checkpoint::Later, None).is_err());
    assert!(
        [slot.clone(), slot.with_file_name("game.a.slot")]
            .iter()
            .all(|slot| fs::read(slot).unwrap() == old)
    );
    fs::remove_dir(&checkpoint).unwrap();
    slots.flush(Checkpoint::Later, None).unwrap();
    assert_eq!(Document::<Text>::read(&on_disk(&checkpoint)).unwrap().value, text("new"));
}

#[test]
fn a_checkpoint_that_fails_in_the_background_is_reported_and_tried_again() {
    let folder = three_saves();
    let mut slots = open(&folder).0.unwrap();
    let checkpoint = folder.path().join("game.save");
    fs::remove_file(&checkpoint).and(fs::create_dir(&checkpoint)).unwrap();
    slots.flush(Checkpoint::InBackground, None).unwrap();
    assert!(slots.flush(Checkpoint::Now, None).is_err() && !slots.is_durable());
    fs::remove_dir(&checkpoint).unwrap();
    slots.flush(Checkpoint::Later, None).unwrap();
    assert_eq!(Document::<Text>::read(&on_disk(&checkpoint)).unwrap().value, text("3"));
}

#[test]
fn nothing_is_written_that_could_not_be_read_back() {
    let folder = three_saves();
    let mut slots = open(&folder).0.unwrap();
    let huge = text(&"x".repeat(4 << 20));
    *slots.edit() = huge.clone();
    assert!(slots.flush(Checkpoint::Now, None).is_err());
    assert_eq!(loaded(&folder), "3");
    let path = folder.path().join("other");
    assert!(Document { value: huge.clone(), attachment: None }.write(&on_disk(&path)).is_err());
    assert!(Journal::new(on_disk(&path), text("title")).push(&[huge]).is_err() && !path.exists());
    let largest = Document { value: text(&"x".repeat((4 << 20) - 5)), attachment: None };
    largest.write(&on_disk(&path)).unwrap();
    assert!(Document::<Text>::read(&on_disk(&path)).unwrap().value == largest.value);
}

fn add(journal: &mut Journal<Text>, records: &[&str]) -> Result<(), StoreError> {
    journal.push(&records.iter().map(|record| text(record)).collect::<Vec<_>>())?;
    journal.flush()
}

fn records(journal: &Journal<Text>) -> Vec<String> {
    let mut reader = JournalReader::open(journal.path()).unwrap();
    reader.records::<Text>().map(|record| record.unwrap().0).collect()
}

#[test]
fn a_journal_forgets_what_its_save_never_saw_and_survives_a_torn_end() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("journal");
    let resume = |from| Journal::<Text>::resume(on_disk(&path), text("title"), from).unwrap();
    let mut journal = resume(Bookmark::START);
    add(&mut journal, &["one", "two"]).unwrap();
    let saved = journal.bookmark();
    add(&mut journal, &["unsaved"]).unwrap();
    let mut journal = resume(saved);
    assert!(!journal.has_lost_records());
    add(&mut journal, &["three", "torn"]).unwrap();
    let saved = journal.bookmark();
    File::options().write(true).open(&path).unwrap().set_len(saved.length - 1).unwrap();
    let torn = fs::read(&path).unwrap();
    let mut journal = resume(saved);
    add(&mut journal, &["four"]).unwrap();
    assert!(journal.has_lost_records() && records(&journal) == ["one", "two", "three", "four"]);
    assert_eq!(fs::read(folder.path().join("journal.damaged-1")).unwrap(), torn);
}

#[test]
fn records_that_could_not_be_written_go_with_the_next() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("journal");
    fs::create_dir(&path).unwrap();
    let mut journal = Journal::new(on_disk(&path), text("title"));
    assert!(add(&mut journal, &["one"]).is_err() && journal.bookmark() == Bookmark::START);
    fs::remove_dir(&path).unwrap();
    add(&mut journal, &["two"]).unwrap();
    assert_eq!(records(&journal), ["one", "two"]);
}

#[test]
fn a_journal_and_an_attachment_have_no_limit() {
    let folder = tempdir().unwrap();
    let (path, copy) = (folder.path().join("journal"), folder.path().join("copy"));
    let mut dice = crate::dice::Dice::new(1, "noise");
    let mut noise =
        || (0..1_000_000).map(|_| dice.between(32, 126) as u8 as char).collect::<String>();
    let mut journal = Journal::new(on_disk(path), text("title"));
    let noises = [noise(), noise()];
    (0..70).for_each(|index| add(&mut journal, &[&noises[index % 2]]).unwrap());
    assert!(journal.bookmark().length > 64 << 20);
    Document { value: text("game"), attachment: journal.contents().ok() }
        .write(&on_disk(&copy))
        .unwrap();
    let attachment = Document::<Text>::read(&on_disk(&copy)).unwrap().attachment.unwrap();
    attachment.save_as(&on_disk(&copy)).unwrap();
    assert_eq!(
        JournalReader::open(&on_disk(&copy)).unwrap().records::<Text>().flatten().count(),
        70
    );
}

#[test]
fn what_release_1_wrote_and_could_not_read_for_its_size_opens() {
    let folder = tempdir().unwrap();
    let story = vec![5; 17 << 20];
    let save = Tree::of_fields([
        ("name", "Long".into()),
        ("story", Tree::Binary(story)),
        ("units", Tree::Array(vec![])),
    ]);
    let path = folder.path().join("long");
    let mut payload = Vec::new();
    rmpv::encode::write_value(&mut payload, &save).unwrap();
    fs::write(&path, sealed(Format::FIRST, &payload)).unwrap();
    let Document { value, attachment } =
        Document::<crate::arena::Team>::read(&on_disk(&path)).unwrap();
    assert_eq!((value.name.as_str(), attachment.unwrap().length()), ("Long", 17 << 20));
}

#[test]
fn names_that_become_files_are_checked() {
    for name in ["", "..", "a/b", "a\\b", ".hidden", "a\u{1b}b", "a\u{202e}b", &"x".repeat(41)] {
        assert!(name.parse::<FileName>().is_err(), "{name}");
    }
    for name in ["Zoë 2-b_隊", "नमस्ते", "ภาษาไทย", "e\u{301}t\u{e9}"] {
        assert_eq!(name.parse::<FileName>().unwrap().to_string(), name);
    }
    assert_eq!(FileName::like("../Cold/Storage", "kept 1").to_string(), "ColdStorage kept 1");
    assert_eq!(FileName::like("Тихий дом!", "kept 1").to_string(), "Тихий дом kept 1");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_changed_byte_is_damage(at in any::<prop::sample::Index>(), flip in 1..=255u8) {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        let mut attached = tempfile::NamedTempFile::new().unwrap();
        attached.write_all(b"attached").unwrap();
        let mut bytes = envelope::seal(5, &text("a payload")).unwrap();
        envelope::seal_excerpt(&Excerpt { file: on_disk(&attached), range: 0..8 }, &mut bytes).unwrap();
        *at.get_mut(&mut bytes) ^= flip;
        file.write_all(&bytes).unwrap();
        prop_assert!(Document::<Text>::read(&on_disk(&file)).is_err_and(|error| error.is_damage()));
    }
}

#[test]
fn a_lock_that_fails_is_not_taken_for_one_that_is_held_or_granted() {
    use std::fs::TryLockError;
    assert!(is_granted(Ok(())).unwrap());
    assert!(!is_granted(Err(TryLockError::WouldBlock)).unwrap());
    assert!(is_granted(Err(TryLockError::Error(std::io::Error::other("no locks")))).is_err());
}

/// Windows and SMB refuse to read a file that another handle has locked.
#[test]
fn a_shared_log_is_never_itself_locked() {
    let folder = tempdir().unwrap();
    let profile = Profile::locate(Some(folder.path()), "ada".parse().unwrap()).unwrap();
    let log = profile.club().unwrap().shared_game::<Text>(1);
    log.lock().unwrap().append(&text("first")).unwrap().sync().unwrap();
    let _writer = log.lock().unwrap();
    File::open(log.path()).unwrap().try_lock().unwrap();
}
