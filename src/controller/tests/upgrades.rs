//! Opening a profile that an older release left.

use std::{fs, path::Path};

use super::{samples::copy_folder, *};

const SAMPLE: &str = "saves/format-2/pending-step";
const BACKUP: &str = "profiles/default/before-format-3";

fn old_profile() -> TempDir {
    let folder = tempdir().unwrap();
    copy_folder(&in_repo(SAMPLE), folder.path());
    folder
}

fn has_the_samples_files(folder: &Path) -> bool {
    let mut originals = fs::read_dir(in_repo(SAMPLE).join("profiles/default")).unwrap().flatten();
    originals.all(|file| fs::read(folder.join(file.file_name())).ok() == fs::read(file.path()).ok())
}

#[test]
fn the_old_files_are_kept_until_a_launch_has_opened_the_new_ones() {
    let folder = old_profile();
    let session = session_in(&folder);
    let converted = state(&session);
    session.close().unwrap();
    assert!(has_the_samples_files(&folder.path().join(BACKUP)));

    assert!(state(&session_in(&folder)) == converted);
    assert!(!folder.path().join(BACKUP).exists());
}

#[test]
fn the_old_files_stay_if_the_new_ones_do_not_open() {
    let folder = old_profile();
    session_in(&folder).close().unwrap();
    for copy in ["mission.a.slot", "mission.b.slot", "mission.save"] {
        fs::write(profile_in(&folder).folder().join(copy), "junk").unwrap();
    }
    assert!(open_session(profile_in(&folder), Access::Own).is_err());
    session_in(&folder).close().unwrap();
    assert!(has_the_samples_files(&folder.path().join(BACKUP)));
}

#[test]
fn nothing_is_converted_until_the_old_files_have_been_copied() {
    let folder = old_profile();
    let in_the_way = folder.path().join(format!("{BACKUP}.draft/mission.save"));
    fs::create_dir_all(in_the_way).unwrap();
    let mut session = session_in(&folder);
    give_orders(&mut session, "end");
    session.start_tour(tour::easy()).unwrap();
    assert!(session.close().is_err());
    assert!(has_the_samples_files(profile_in(&folder).folder().as_ref()));
}

#[test]
fn a_step_that_release_2_left_pending_is_played_once_however_often_the_profile_is_opened() {
    let steps_logged = |session: &Session| {
        let mut journal =
            session.games.autosave(Game::Mission).journal().unwrap().reader().unwrap();
        let captions = journal.records::<history::Caption>().map(Result::unwrap);
        captions.filter(|caption| caption.entry.text.contains("steps to")).count()
    };
    let without_the_order = old_profile();
    fs::remove_file(profile_in(&without_the_order).folder().join("mission.order")).unwrap();
    let steps_before = steps_logged(&session_in(&without_the_order));

    let folder = old_profile();
    let steps_after = steps_logged(&session_in(&folder));
    assert!(steps_after > steps_before);
    for _kill in 0..2 {
        assert_eq!(steps_logged(&session_in(&folder)), steps_after);
    }
}
