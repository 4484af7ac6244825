use std::collections::BTreeMap;

use super::*;
use crate::store::StoragePath;

/// It has room for four files of this length, and no more.
const FILE: [u8; 3000] = [7; 3000];
const ROOM: usize = 17_000;

#[derive(Default)]
struct SmallStorage(Mutex<BTreeMap<String, String>>);

impl LocalStorage for SmallStorage {
    fn keys(&self) -> Vec<String> {
        self.0.lock().unwrap().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> io::Result<()> {
        let mut items = self.0.lock().unwrap();
        let others = items.iter().filter(|(other, _)| *other != key);
        if others.map(|(_, value)| value.len()).sum::<usize>() + value.len() > ROOM {
            return Err(io::ErrorKind::StorageFull.into());
        }
        items.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.lock().unwrap().remove(key);
    }
}

fn profiles(storage: &BrowserStorage) -> StoragePath {
    StoragePath::new(Arc::new(storage.clone()), "profiles")
}

fn holding(files: &[&str]) -> (Arc<SmallStorage>, BrowserStorage) {
    let local = Arc::new(SmallStorage::default());
    let storage = BrowserStorage::take_over(local.clone());
    for file in files {
        profiles(&storage).join(file).write(&FILE).unwrap();
    }
    (local, storage)
}

fn stored(local: &SmallStorage) -> Vec<String> {
    read_all(local)
        .iter()
        .map(|file| file.path.file_name().unwrap().display().to_string())
        .collect()
}

const FULL: [&str; 4] =
    ["a/replays/old.replay", "a/replays/new.replay", "a/replays/new.txt", "a/tour.save"];

#[test]
fn reports_and_then_the_oldest_replays_make_way_for_a_save_even_after_a_reload() {
    let (local, _) = holding(&FULL);
    let storage = BrowserStorage::take_over(local.clone());
    profiles(&storage).join("a/mission.save").write(&FILE).unwrap();
    assert!(!storage.take_dropped_replays());
    profiles(&storage).join("a/match.save").write(&FILE).unwrap();
    assert_eq!(stored(&local), ["new.replay", "tour.save", "mission.save", "match.save"]);
    assert!(storage.take_dropped_replays());
}

#[test]
fn a_profile_gives_up_its_own_replays_before_anothers() {
    let (local, storage) =
        holding(&["a/replays/old.replay", "b/replays/new.replay", "a/1.save", "b/2.save"]);
    profiles(&storage).join("b/3.save").write(&FILE).unwrap();
    assert_eq!(stored(&local), ["old.replay", "1.save", "2.save", "3.save"]);
}

#[test]
fn a_replay_never_takes_the_room_of_a_save_and_lasts_for_the_visit() {
    let (local, storage) = holding(&["replays/1.save", "replays/2.save", "a/3.save", "a/4.save"]);
    let replay = profiles(&storage).join("a/replays/late.replay");
    replay.write(&FILE).unwrap();
    assert_eq!(stored(&local), ["1.save", "2.save", "3.save", "4.save"]);
    assert!(storage.take_dropped_replays() && replay.read(9999).unwrap() == FILE);
}

#[test]
fn a_write_that_cannot_fit_or_belongs_to_an_import_removes_nothing() {
    let (local, storage) = holding(&FULL);
    let before = stored(&local);
    assert!(profiles(&storage).join("a/tour.save").write(&[0; ROOM]).is_err());
    assert!(profiles(&storage).join("b.1f.draft/tour.save").write(&FILE).is_err());
    assert_eq!(stored(&local), before);
    assert_eq!(profiles(&storage).join("a/tour.save").read(9999).unwrap(), FILE);
}

#[test]
fn cleared_storage_is_told_from_a_takeover() {
    let (local, first) = holding(&["a/tour.save"]);
    let second = BrowserStorage::take_over(local.clone());
    assert!(first.is_taken_over() && !first.has_been_cleared());
    local.0.lock().unwrap().clear();
    assert!(second.is_taken_over() && second.has_been_cleared());
}

#[test]
fn a_tab_that_has_been_taken_over_can_change_nothing() {
    let (local, first) = holding(&["a/tour.save"]);
    let second = BrowserStorage::take_over(local.clone());
    let file = profiles(&first).join("a/tour.save");
    assert!(file.write(b"stale").is_err() && file.remove().is_err() && file.set_aside().is_err());
    assert!(first.is_taken_over() && !second.is_taken_over());
    assert_eq!(read_all(local.as_ref())[0].bytes, FILE);
}
