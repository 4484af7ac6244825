//! Shared matches through races, restored backups and members who go.

use std::{fs, sync::Barrier, thread};

use super::{
    club::{challenge, join, member, our_move_is_over},
    samples::copy_folder,
    *,
};
use crate::controller::club::ClubError;

/// A match in which it is the first member's move.
fn match_between_two(folder: &TempDir) -> [Session; 2] {
    let [mut ada, mut bob] = ["ada", "bob"].map(|name| member(folder, name));
    challenge(&mut ada, &["human", "bob"]).unwrap();
    join(&mut bob);
    our_move_is_over(&mut bob);
    ada.match_news().unwrap();
    [ada, bob]
}

fn play_to_the_end(members: &mut [Session]) {
    for _ in 0..1000 {
        for session in members.iter_mut() {
            session.match_news().unwrap();
            if session.games.in_progress(Game::Arena) && !session.games.is_waiting() {
                session.arena_order(ArenaOrder::Advance).unwrap();
            }
        }
        if members.iter().all(|session| !session.games.in_progress(Game::Arena)) {
            return;
        }
    }
    panic!("the members are waiting for each other");
}

fn log_of(session: &Session) -> Vec<String> {
    session.games.whole_log(Game::Arena).into_iter().map(|entry| entry.text).collect()
}

#[test]
fn an_order_is_refused_until_the_board_has_been_shown_even_if_the_copy_is_up_to_date() {
    let folder = tempdir().unwrap();
    let [mut ada, mut bob] = match_between_two(&folder);
    our_move_is_over(&mut ada);
    bob.look_at_shared_game().unwrap();
    assert!(!bob.games.is_waiting());
    let refusal = bob.arena_order(ArenaOrder::Advance).unwrap_err();
    assert!(matches!(refusal, SessionError::Club(ClubError::MovedOn)));
    assert!(!bob.match_news().unwrap().is_empty());
    bob.arena_order(ArenaOrder::Advance).unwrap();
}

#[test]
fn the_second_of_two_resignations_is_told_that_it_has_won() {
    let folder = tempdir().unwrap();
    let [mut ada, mut bob] = match_between_two(&folder);
    ada.abandon(Game::Arena).unwrap();
    let refusal = bob.abandon(Game::Arena).unwrap_err().to_string();
    assert!(refusal.contains("already ended") && refusal.contains("You have won"), "{refusal}");
    assert_eq!([&ada, &bob].map(|session| session.archive.record().match_tally().won), [0, 1]);
}

#[test]
fn play_goes_on_from_a_log_that_was_backed_up_before_the_profiles() {
    let futures: [fn(&mut [Session; 2]); 3] = [
        |[ada, _]| our_move_is_over(ada),
        |[ada, _]| ada.abandon(Game::Arena).unwrap(),
        |members| play_to_the_end(members),
    ];
    for lost_future in futures {
        let folder = tempdir().unwrap();
        let restored = tempdir().unwrap();
        let mut members = match_between_two(&folder);
        copy_folder(&folder.path().join("club"), &restored.path().join("club"));
        lost_future(&mut members);
        drop(members);
        copy_folder(&folder.path().join("profiles"), &restored.path().join("profiles"));

        let mut members = ["ada", "bob"].map(|name| member(&restored, name));
        members.iter_mut().for_each(join);
        assert!(members[0].games.in_progress(Game::Arena) && !members[0].games.is_waiting());
        play_to_the_end(&mut members);
        assert_eq!(log_of(&members[0]), log_of(&members[1]));
    }
}

#[test]
fn a_copy_whose_journal_could_not_be_written_gets_the_whole_log_after_a_kill() {
    let folder = tempdir().unwrap();
    let [mut ada, bob] = match_between_two(&folder);
    drop(bob);
    let mut bob = member(&folder, "bob");
    let journal = bob.games.autosave(Game::Arena).journal().unwrap().path().clone();
    let written = fs::read(&journal).unwrap();
    fs::remove_file(&journal).and(fs::create_dir(&journal)).unwrap();
    let mut members = [ada, bob];
    play_to_the_end(&mut members);
    [ada, bob] = members;
    assert!(bob.warning().is_some() && log_of(&ada).len() > 24);
    drop(bob);
    fs::remove_dir(&journal).and(fs::write(&journal, written)).unwrap();

    let bob = member(&folder, "bob");
    assert_eq!(log_of(&bob), log_of(&ada));
    assert_eq!((bob.archive.replays().len(), bob.shared_games().count()), (1, 0));
}

#[test]
fn challenges_that_arrive_at_once_keep_to_the_limit() {
    const CHALLENGERS: usize = 20;
    let folder = tempdir().unwrap();
    let target = member(&folder, "bob");
    let together = Barrier::new(CHALLENGERS);
    thread::scope(|scope| {
        for number in 0..CHALLENGERS {
            let mut challenger = member(&folder, &format!("member{number}"));
            let together = &together;
            scope.spawn(move || {
                together.wait();
                _ = challenge(&mut challenger, &["human", "bob"]);
            });
        }
    });
    assert_eq!(target.profile.club().unwrap().seats(target.profile.name()).len(), 10);
}

#[test]
fn a_member_who_is_removed_resigns_and_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let [mut ada, mut bob] = match_between_two(&folder);
    for session in [&mut ada, &mut bob] {
        session.take_up_daily().unwrap();
        session.abandon(Game::Daily).unwrap();
    }
    bob.leave_the_club().unwrap();
    ada.match_news().unwrap();
    assert_eq!(ada.archive.record().match_tally().won, 1);
    assert!(ada.club().unwrap().other_members().is_empty());
    assert_eq!(fs::read_dir(folder.path().join("club/matches")).unwrap().count(), 0);
    let rows = &ada.club().unwrap().boards().unwrap().dailies[0].rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| &row.member)), ["ada"]);
}
