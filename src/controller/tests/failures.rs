//! Disks that refuse a write, and profiles that are taken away.

use std::{fs, time::SystemTime};

use super::{
    club::member,
    tour::{easy, play_a_tour},
    *,
};
use crate::{store::StoragePath, tour::Terms};

const QUICK_WIN: &str = "step 1 e; take 1 card; go 1 0 1";

fn quick_mission() -> crate::mission::Setup {
    setup("retrieval", "##### >1$.# #####", "", 1)
}

/// Stops the writes to one part of a profile for as long as it lives. The games' slots can still be
/// overwritten, as they can on a full disk.
struct Obstacle {
    path: StoragePath,
    moved_to: StoragePath,
}

impl Obstacle {
    fn at(session: &Session, name: &str) -> Self {
        let path = session.profile.folder().join(name);
        let moved_to = path.with_extension("moved");
        _ = fs::rename(&path, &moved_to);
        // A folder is put where a file should be, and a file where a folder should be.
        if name.contains('.') { fs::create_dir(&path) } else { fs::write(&path, "") }.unwrap();
        Self { path, moved_to }
    }
}

impl Drop for Obstacle {
    fn drop(&mut self) {
        fs::remove_file(&self.path).or_else(|_| fs::remove_dir(&self.path)).unwrap();
        _ = fs::rename(&self.moved_to, &self.path);
    }
}

fn reports_of_replays(session: &Session) -> Vec<String> {
    let names = session.archive.names(Folder::Replays).into_iter();
    let paths = names.map(|name| session.profile.path(Folder::Replays, &name));
    paths.map(|path| fs::read_to_string(path.with_extension("txt")).unwrap()).collect()
}

#[test]
fn a_mission_that_ends_unrecorded_stays_on_disk_while_the_next_is_played() {
    for blocked in ["record.save", "replays"] {
        let folder = tempdir().unwrap();
        let mut session = session_in(&folder);
        session.start_mission(quick_mission(), Scoring::Recorded).unwrap();
        let obstacle = Obstacle::at(&session, blocked);
        give_orders(&mut session, QUICK_WIN);
        session.start_mission(any_mission(1), Scoring::Recorded).unwrap();
        assert!(session.warning().unwrap().starts_with("NOT SAVING"));
        assert!(session.close().is_err());
        drop(obstacle);

        let session = session_in(&folder);
        assert_eq!(session.archive.record().tally(|_| true).won, 1, "{blocked}");
        let reports = reports_of_replays(&session);
        assert!(reports.len() == 1 && reports[0].contains("accomplished"), "{blocked}");
    }
}

#[test]
fn everything_is_written_without_a_key_once_there_is_room() {
    let folder = tempdir().unwrap();
    let (mut session, clock) = session_at(SystemTime::now(), profile_in(&folder));
    assert_eq!(session.time_to_next_chore(), None);
    let obstacles = ["record.save", "replays"].map(|name| Obstacle::at(&session, name));
    for _ in 0..2 {
        session.start_mission(quick_mission(), Scoring::Recorded).unwrap();
        give_orders(&mut session, QUICK_WIN);
    }
    session.start_mission(any_mission(1), Scoring::Recorded).unwrap();
    let third = state(&session);
    drop(obstacles);
    assert!(!session.do_chores());
    clock.advance(session.time_to_next_chore().unwrap());
    assert!(session.do_chores());
    assert_eq!((session.warning(), session.time_to_next_chore()), (None, None));

    drop(session);
    let session = session_in(&folder);
    assert!(state(&session) == third);
    assert_eq!(
        (session.archive.record().missions.len(), reports_of_replays(&session).len()),
        (2, 2)
    );
}

#[test]
fn a_tour_that_ends_while_its_report_cannot_be_written_gets_it_later() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_tour(easy()).unwrap();
    let obstacle = Obstacle::at(&session, "tours");
    play_a_tour(&mut session);
    session.start_tour(Terms::default()).unwrap();
    assert!(session.close().is_err());
    drop(obstacle);

    let session = session_in(&folder);
    assert_eq!(session.archive.record().tours[0].ending, Ending::Won);
    assert_eq!(
        (session.archive.names(Folder::TourReports).len(), session.archive.replays().len()),
        (1, 10 + 4)
    );
}

#[test]
fn a_practice_run_never_takes_the_place_of_an_unrecorded_first_try() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_mission(quick_mission(), Scoring::Daily(today())).unwrap();
    let obstacle = Obstacle::at(&session, "record.save");
    give_orders(&mut session, "step 1 w");
    session.start_mission(quick_mission(), Scoring::Daily(today())).unwrap();
    give_orders(&mut session, QUICK_WIN);
    drop(session);
    drop(obstacle);

    let session = session_in(&folder);
    assert_eq!(session.archive.record().daily(today()).unwrap().ending, Ending::Lost);
    assert!(
        session.club().unwrap().boards().unwrap().dailies[0].rows[0].detail.starts_with("lost")
    );
}

#[test]
fn a_tour_that_is_recorded_as_abandoned_is_not_played_on_after_a_kill() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_tour(easy()).unwrap();
    let slots =
        ["tour.a.slot", "tour.b.slot", "tour.save"].map(|name| session.profile.folder().join(name));
    let before = fs::read(&slots[0]).unwrap();
    session.abandon(Game::Tour).unwrap();
    drop(session);
    slots.iter().for_each(|slot| fs::write(slot, &before).unwrap());
    let session = session_in(&folder);
    assert!(session.games.tour().is_none() && session.archive.record().tours.len() == 1);
}

#[test]
fn lines_that_never_reached_the_journal_still_reach_the_replay() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_mission(quick_mission(), Scoring::Recorded).unwrap();
    session.close().unwrap();
    let mut session = session_in(&folder);
    let journal = session.games.autosave(Game::Mission).journal().unwrap().path();
    let obstacle = Obstacle::at(&session, &journal.file_name());
    give_orders(&mut session, QUICK_WIN);
    let log: Vec<_> = session.games.log(Game::Mission).cloned().collect();
    assert!(session.close().is_err());
    drop(obstacle);

    let session = session_in(&folder);
    let mut replay = session.archive.replay(&session.replay_name(Game::Mission).unwrap()).unwrap();
    assert_eq!(replay.cut_short, None);
    assert!(replay.entries().unwrap().filter(Entry::is_logged).eq(log.into_iter().rev()));
}

#[test]
fn a_game_that_could_not_lock_its_profile_never_writes_over_one_that_has() {
    for does_the_second_quit in [false, true] {
        let folder = tempdir().unwrap();
        let profiles = folder.path().join("profiles");
        fs::write(&profiles, "in the way").unwrap();
        let mut first = session_in(&folder);
        first.start_mission(any_mission(1), Scoring::Recorded).unwrap();
        fs::remove_file(&profiles).unwrap();

        let mut second = session_in(&folder);
        second.start_mission(any_mission(2), Scoring::Recorded).unwrap();
        let kept = state(&second);
        let mut second = Some(second);
        second.take_if(|_| does_the_second_quit);
        first.note_input();
        assert!(matches!(first.reason_to_stop(), Some(StoreError::Displaced(_))));
        assert!(first.close().is_err());
        drop(second);
        assert!(state(&session_in(&folder)) == kept);
    }
}

#[test]
fn a_game_that_could_not_lock_its_profile_locks_it_as_soon_as_it_can() {
    let folder = tempdir().unwrap();
    let profiles = folder.path().join("profiles");
    fs::write(&profiles, "in the way").unwrap();
    let (mut first, clock) = session_at(SystemTime::now(), profile_in(&folder));
    first.start_mission(any_mission(1), Scoring::Recorded).unwrap();
    fs::remove_file(&profiles).unwrap();
    clock.advance(first.time_to_next_chore().unwrap());
    first.do_chores();
    assert_eq!(first.warning(), None);
    assert!(matches!(open_session(profile_in(&folder), Access::Own), Err(StoreError::InUse(_))));
}

#[test]
fn a_member_whose_profile_is_deleted_is_stopped_and_the_next_login_is_not_held_up() {
    let folder = tempdir().unwrap();
    let mut old = member(&folder, "ada");
    old.start_mission(any_mission(1), Scoring::Recorded).unwrap();
    assert!(old.try_saving());
    fs::remove_dir_all(old.profile.folder()).unwrap();

    let new = member(&folder, "ada");
    assert!(new.club().unwrap().members_on()[0].presence.game.is_none());
    old.note_input();
    assert!(matches!(old.reason_to_stop(), Some(StoreError::Removed(_))));
    assert!(old.close().is_err());
    drop(new);
    assert!(member(&folder, "ada").is_first_launch());
}
