//! Orders, undo and the record.

use super::*;
use crate::arena::{self, Player};

#[test]
fn undo_restores_everything_until_something_new_is_seen() {
    let (_folder, mut session) = started("retrieval", VAULT, "");
    let before = state(&session);
    give_orders(&mut session, "go 1 4 1; crouch 2; drop 1 pistol; undo; undo; undo");
    assert!(state(&session) == before);
    for revealing in ["go 1 4 1; open 1 e", "step 2 e; rest 2", "step 2 e; end"] {
        give_orders(&mut session, revealing);
        assert!(session.order(Order::Undo).is_err(), "{revealing}");
    }
}

#[test]
fn in_random_play_undo_and_reopening_both_give_back_the_very_same_game() {
    let mut undone = 0;
    for seed in 0..8 {
        let folder = tempdir().unwrap();
        let mut player = ErraticPlayer::new(seed);
        let mut session = session_in(&folder);
        session.start_mission(any_mission(seed), Scoring::Recorded).unwrap();
        for step in 0..80 {
            let before = state(&session);
            let view = session.games.mission().unwrap().view();
            if view.progress.verdict.is_some() {
                break;
            }
            let order = Order::Command(player.decide(&view));
            let seen = view.known.seen.clone();
            session.order(order).unwrap();
            let after = state(&session);
            if session.games.mission().unwrap().can_undo() {
                assert_eq!(session.games.mission().unwrap().view().known.seen, seen);
                session.order(Order::Undo).unwrap();
                assert!(state(&session) == before);
                session.order(order).unwrap();
                undone += 1;
            }
            if step % 4 == 0 {
                drop(session);
                session = session_in(&folder);
            }
            assert!(state(&session) == after, "seed {seed}");
        }
    }
    assert!(undone > 50);
}

#[test]
fn a_mission_counts_once_however_often_it_is_reloaded() {
    let (folder, mut session) = started("retrieval", VAULT, "");
    let name = "early".parse().unwrap();
    session.save_as(&name).unwrap();
    for _ in 0..2 {
        play_out(&mut session);
        drop(session);
        session = session_in(&folder);
        session.load(&name).unwrap();
    }
    session.abandon(Game::Mission).unwrap();
    let tally = session.archive.record().tally(|_| true);
    assert_eq!((tally.played, tally.won, tally.abandoned), (1, 1, 0));
}

#[test]
fn a_new_mission_keeps_the_one_in_progress_and_abandoning_is_recorded() {
    let (_folder, mut session) = started("retrieval", VAULT, "");
    give_orders(&mut session, "crouch 1");
    let first = state(&session);
    let log = session.games.whole_log(Game::Mission);
    session.start_mission(any_mission(1), Scoring::Recorded).unwrap();
    session.abandon(Game::Mission).unwrap();
    let kept = session.archive.names(Folder::Saves);
    session.load(&kept[0]).unwrap();
    assert!(
        state(&session) == first
            && session.games.whole_log(Game::Mission) == log
            && !log.is_empty()
    );
    assert_eq!(
        (
            session.archive.record().tally(|_| true).abandoned,
            session.archive.names(Folder::Saves).len()
        ),
        (1, 0)
    );
}

#[test]
fn a_drill_leaves_a_replay_and_no_record() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_mission(crate::scenario::drills().remove(0), Scoring::Drill).unwrap();
    play_out(&mut session);
    let report =
        session.archive.replay(&session.replay_name(Game::Mission).unwrap()).unwrap().report();
    assert!(
        report.contains("seed 1")
            && report.contains("takes the data card")
            && report.contains("accomplished")
    );
    assert_eq!(session.archive.record().tally(|_| true).played, 0);
    assert!(session.archive.notes.has_won_drill("Moving and AP"));
}

#[test]
fn a_profile_takes_one_game_at_a_time() {
    let (folder, session) = started("retrieval", VAULT, "");
    assert!(matches!(open_session(profile_in(&folder), Access::Own), Err(StoreError::InUse(_))));
    drop(session);
    assert!(session_in(&folder).games.in_progress(Game::Mission));
}

#[test]
fn a_mission_and_a_match_can_both_be_in_progress() {
    let (folder, mut session) = started("retrieval", VAULT, "");
    let mut setup = arena::Setup::new(1);
    [Player::Human, Player::Computer].into_iter().for_each(|player| setup.seat(player));
    session.start_match(setup).unwrap();
    session.arena_order(ArenaOrder::Advance).unwrap();
    let before = bytes(session.games.arena().unwrap());
    drop(session);
    let session = session_in(&folder);
    assert!(
        session.games.in_progress(Game::Mission) && bytes(session.games.arena().unwrap()) == before
    );
    assert_eq!(session.games.playing(), Game::Arena);
}

#[test]
fn in_the_arena_a_move_can_be_taken_back_and_nothing_else() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let mut setup = arena::Setup::new(1);
    [Player::Human, Player::Human].into_iter().for_each(|player| setup.seat(player));
    session.start_match(setup).unwrap();
    let game = session.games.arena().unwrap();
    let before = bytes(game);
    let step = ArenaOrder::Command(game.legal()[0]);
    session.arena_order(step).unwrap();
    session.arena_order(ArenaOrder::Undo).unwrap();
    assert!(bytes(session.games.arena().unwrap()) == before);
    for order in [step, ArenaOrder::Command(arena::Command::End)] {
        session.arena_order(order).unwrap();
    }
    assert!(session.arena_order(ArenaOrder::Undo).is_err());
}

#[test]
fn a_replay_that_is_deleted_stays_deleted() {
    let (folder, mut session) = started("retrieval", VAULT, "");
    play_out(&mut session);
    session.archive.delete(Folder::Replays, &session.archive.names(Folder::Replays)[0]).unwrap();
    drop(session);
    assert!(session_in(&folder).profile.list(Folder::Replays).is_empty());
}

#[test]
fn a_look_into_a_room_that_was_seen_on_an_earlier_turn_cannot_be_undone() {
    let map = "######## #1...+a# #.###### #.###### ########";
    let (_folder, mut session) = started("annihilation", map, "units.a.guard = true");
    give_orders(
        &mut session,
        "go 1 1 3; step 1 n; step 1 n; undo; step 1 s; end; step 1 n; step 1 n",
    );
    assert!(session.order(Order::Undo).is_err());
    give_orders(&mut session, "step 1 s; step 1 n; undo");
}

#[test]
fn a_step_that_sees_farther_into_the_dark_cannot_be_undone() {
    for (is_dark, can_undo) in [(false, true), (true, false)] {
        let more = format!("rooms = [{{ at = [1, 1], dark = {is_dark} }}]");
        let (_folder, mut session) =
            started("annihilation", "########## #1.....+a# ##########", &more);
        give_orders(&mut session, "step 1 e");
        assert_eq!(session.games.mission().unwrap().can_undo(), can_undo);
    }
}

#[test]
fn a_missions_report_says_in_which_version_its_command_makes_it() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_mission(any_mission(0), Scoring::Recorded).unwrap();
    play_out(&mut session);
    let name = session.replay_name(Game::Mission).unwrap();
    let report = session.archive.replay(&name).unwrap().report();
    let line =
        format!("Play it: in version {}, run cadre new --seed 0 ", env!("CARGO_PKG_VERSION"));
    assert!(report.contains(&line), "{report}");
}
