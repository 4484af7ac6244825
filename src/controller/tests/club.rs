//! Several sessions in one data folder.

use std::{fs, sync::Arc, time::SystemTime};

use tempfile::TempDir;

use super::*;
use crate::{
    arena::{self, Player},
    clock::ManualClock,
    controller::{Attention, Leaderboards, Member, Quota, club::ClubError},
    request::MenuItem,
    store::Profile,
    tour::{self, Seeding, Terms},
};

pub(super) fn member(folder: &TempDir, name: &str) -> Session {
    let profile = Profile::locate(Some(folder.path()), name.parse().unwrap()).unwrap();
    let mut session = open_session(profile, Access::Hosted(Quota::default())).unwrap();
    session.allow_watchers(true);
    session.note_input();
    session
}

/// Members whose time moves only when the test moves it, and then for all of them.
pub(super) fn members_with_a_clock<const N: usize>(
    folder: &TempDir,
    names: [&str; N],
) -> ([Session; N], Arc<ManualClock>) {
    let clock = Arc::new(ManualClock::starting_at(SystemTime::now()));
    (names.map(|name| member_with(folder, name, &clock)), clock)
}

pub(super) fn member_with(folder: &TempDir, name: &str, clock: &Arc<ManualClock>) -> Session {
    let profile = Profile::locate(Some(folder.path()), name.parse().unwrap()).unwrap();
    let mut session = Session::open(profile, Access::Own, clock.clone()).unwrap();
    session.allow_watchers(true);
    session
}

pub(super) fn first_listed(session: &mut Session) -> SharedGame {
    session.check_shared_games(Attention::OnTheGame);
    session.shared_games().next().unwrap().clone()
}

/// Each seat is "human", "computer" or a member's name, and is dealt a ready-made team.
pub(super) fn seating(seats: &[&str]) -> arena::Setup {
    let mut setup = arena::Setup::new(1);
    for (index, &seat) in seats.iter().enumerate() {
        setup.seat(match seat {
            "human" => Player::Human,
            "computer" => Player::Computer,
            _ => Player::Remote,
        });
        setup.seats[index].member =
            (setup.seats[index].player == Player::Remote).then(|| seat.into());
    }
    setup
}

pub(super) fn challenge(session: &mut Session, seats: &[&str]) -> Result<(), SessionError> {
    session.start_match(seating(seats)).map(drop)
}

pub(super) fn join(session: &mut Session) {
    let first = first_listed(session);
    session.join(&first, None).unwrap();
}

#[test]
fn a_member_is_on_only_while_playing_and_a_daily_is_watched_only_after_ones_own() {
    let folder = tempdir().unwrap();
    let mut ada = member(&folder, "ada");
    let mut bob = member(&folder, "bob");
    ada.start_mission(any_mission(1), Scoring::Recorded).unwrap();
    let on = |session: &Session| {
        Member::all_on(session.profile.club().unwrap())
            .iter()
            .map(|member| member.presence.turn)
            .collect::<Vec<_>>()
    };
    assert_eq!(on(&bob), [Some(1), None]);

    let mut watcher = bob.watch("ADA").unwrap();
    assert!(watcher.latest.is_some() && watcher.look(bob.archive.record()).is_none());
    ada.take_up_daily().unwrap();
    assert!(watcher.look(bob.archive.record()).unwrap().is_empty() && watcher.latest.is_none());
    assert!(matches!(bob.watch("ada"), Err(ClubError::Spoiler(_))));
    bob.take_up_daily().unwrap();
    assert!(
        bytes(&bob.games.mission().unwrap().view().brief)
            == bytes(&ada.games.mission().unwrap().view().brief)
    );
    assert!(bob.watch("ada").is_err());
    bob.abandon(Game::Daily).unwrap();
    assert!(watcher.look(bob.archive.record()).is_some() && watcher.latest.is_some());
    drop(ada);
    assert!(matches!(bob.watch("ada"), Err(ClubError::Away(_))) && on(&bob).len() == 1);
}

#[test]
fn a_watcher_who_comes_and_goes_is_announced_once_and_counted_steadily() {
    let folder = tempdir().unwrap();
    let profile = Profile::locate(Some(folder.path()), "ada".parse().unwrap()).unwrap();
    let (mut ada, clock) = session_at(SystemTime::now(), profile);
    ada.allow_watchers(true);
    let mut bob = member(&folder, "bob");
    let mut announced = Vec::new();
    for _ in 0..50 {
        bob.watch("ada").unwrap();
        ada.answer_bell(Attention::OnTheGame);
        announced.extend(ada.club.as_mut().unwrap().new_watchers());
        bob.stop_watching();
        ada.answer_bell(Attention::OnTheGame);
        assert_eq!(ada.club().unwrap().watchers().len(), 1);
    }
    assert_eq!(announced, [bob.profile.name().clone()]);
    clock.advance(ada.time_to_next_chore().unwrap());
    ada.do_chores();
    assert_eq!((ada.club().unwrap().watchers().len(), ada.time_to_next_chore()), (0, None));
}

#[test]
fn a_watcher_is_told_when_the_picture_stops() {
    let folder = tempdir().unwrap();
    let profile = Profile::locate(Some(folder.path()), "ada".parse().unwrap()).unwrap();
    let mut ada = open_session(profile, Access::Hosted("2".parse().unwrap())).unwrap();
    ada.allow_watchers(true);
    ada.start_mission(setup("retrieval", VAULT, "", 1), Scoring::Recorded).unwrap();
    ada.note_input();
    let mut bob = member(&folder, "bob");
    let mut watcher = bob.watch("ada").unwrap();
    assert!(!watcher.heading().contains("stopped"));
    while ada.warning().is_none() {
        give_orders(&mut ada, "sneak 1; run 1");
    }
    let news = watcher.look(bob.archive.record()).unwrap();
    assert!(news.last().unwrap().text.contains("you cannot see any more of it"));
    assert!(bob.watch("ada").unwrap().heading().contains("your view has stopped updating"));
}

#[test]
fn the_files_of_members_who_have_gone_are_cleared_away_by_the_next_arrival() {
    let folder = tempdir().unwrap();
    let ada = member(&folder, "ada");
    for number in 0..5 {
        drop(member(&folder, &format!("guest{number}")));
    }
    let listed = ada.profile.club().unwrap().members_with_presence_files();
    assert_eq!(Vec::from_iter(listed.iter().map(|name| name.as_str())), ["ada", "guest4"]);
}

#[test]
fn a_hosts_seeds_are_long_differ_between_clubs_and_stay_hidden_until_the_end() {
    let folder = tempdir().unwrap();
    let elsewhere = tempdir().unwrap();
    let [mut ada, mut bob] = [&folder, &elsewhere].map(|club| member(club, "ada"));
    let seed = |session: &Session| session.games.mission().unwrap().seed();
    for session in [&mut ada, &mut bob] {
        session.take_up_daily().unwrap();
    }
    assert!(seed(&ada) != seed(&bob) && ada.shown_seed().is_none());

    ada.start_tour(Terms { seeding: Seeding::Drawn, ..Terms::default() }).unwrap();
    ada.tour_order(&tour::Order::Launch).unwrap();
    let whole = ada.games.tour().unwrap().terms().seed;
    let part = seed(&ada);
    let said = format!(
        "{:?} {:?}",
        ada.games.autosave(Game::Tour).game().unwrap().title,
        ada.games.tour().unwrap().report()
    );
    assert!(
        [whole, part]
            .iter()
            .all(|seed| *seed > u32::MAX.into() && !said.contains(&seed.to_string()))
    );
    assert!(ada.shown_seed().is_none() && ada.games.tour().unwrap().shown_seed().is_none());
    ada.abandon(Game::Tour).unwrap();
    assert_eq!(
        Leaderboards::read(ada.profile.club().unwrap(), today()).unwrap().tours[0].rows.len(),
        1
    );
}

#[test]
fn a_torn_or_repeated_result_spoils_no_board() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("club/results");
    let mut length = 0;
    for name in ["ada", "bob"] {
        let mut session = member(&folder, name);
        session.take_up_daily().unwrap();
        session.abandon(Game::Daily).unwrap();
        let all = fs::read(&path).unwrap();
        let own = all[length..].to_vec();
        fs::write(&path, [&all, &own, &own[..own.len() - 3]].concat()).unwrap();
        length = fs::read(&path).unwrap().len();
    }
    let boards =
        Leaderboards::read(member(&folder, "cy").profile.club().unwrap(), today()).unwrap();
    assert_eq!([boards.dailies[0].rows.len(), boards.recent[0].rows.len()], [2, 2]);
}

#[test]
fn a_shared_match_waits_while_another_is_played_and_can_never_be_reloaded() {
    let folder = tempdir().unwrap();
    let mut ada = member(&folder, "ada");
    let mut bob = member(&folder, "bob");
    assert!(
        challenge(&mut ada, &["human", "nobody"]).unwrap_err().to_string().contains("no member")
    );
    assert!(
        challenge(&mut ada, &["computer", "bob"]).is_err()
            && challenge(&mut ada, &["human", "ada"]).is_err()
    );
    challenge(&mut ada, &["human", "bob", "computer"]).unwrap();
    assert!(
        bob.check_shared_games(Attention::OnTheGame)[0].contains("ada invites you to a match")
            && bob.check_shared_games(Attention::OnTheGame).is_empty()
    );
    join(&mut bob);
    for _ in 0..4 {
        for session in [&mut ada, &mut bob] {
            session.match_news().unwrap();
            assert_eq!(
                session.games.is_waiting(),
                session.arena_order(ArenaOrder::Advance).is_err()
            );
        }
    }
    assert!(bob.save_as(&"copy".parse().unwrap()).is_err());
    ada.match_news().unwrap();
    let board = bytes(&ada.games.arena().unwrap().picture());
    let log = ada.games.whole_log(Game::Arena);
    challenge(&mut ada, &["human", "computer"]).unwrap();
    assert!(ada.archive.saves().is_empty() && !ada.games.is_shared(Game::Arena));
    join(&mut ada);
    assert!(
        bytes(&ada.games.arena().unwrap().picture()) == board
            && ada.games.whole_log(Game::Arena) == log
    );
}

#[test]
fn a_shared_match_cannot_be_rehearsed_rigged_or_used_to_fill_a_members_list() {
    let folder = tempdir().unwrap();
    let mut ada = member(&folder, "ada");
    let mut bob = member(&folder, "bob");
    let mut logs = Vec::new();
    for _ in 0..2 {
        // Seat C is the challenger's too, so its results are on no board.
        challenge(&mut ada, &["human", "bob", "human"]).unwrap();
        join(&mut bob);
        while bob.games.in_progress(Game::Arena) {
            for session in [&mut ada, &mut bob] {
                _ = session.arena_order(ArenaOrder::Advance);
                session.match_news().unwrap();
            }
        }
        ada.match_news().unwrap();
        logs.push(bob.games.whole_log(Game::Arena));
    }
    assert!(
        logs[0] != logs[1]
            && Leaderboards::read(bob.profile.club().unwrap(), today()).unwrap().arena[0]
                .rows
                .is_empty()
    );

    for _ in 0..2 {
        challenge(&mut ada, &["human", "bob"]).unwrap();
    }
    assert!(
        challenge(&mut ada, &["human", "bob"])
            .unwrap_err()
            .to_string()
            .contains("2 games open with you")
    );
    challenge(&mut member(&folder, "cy"), &["human", "bob"]).unwrap();
}

pub(super) fn our_move_is_over(session: &mut Session) {
    session.match_news().unwrap();
    while !session.games.is_waiting() {
        session.arena_order(ArenaOrder::Advance).unwrap();
    }
}

#[test]
fn a_member_is_told_of_a_move_or_an_ending_unless_looking_at_that_match() {
    let folder = tempdir().unwrap();
    let mut ada = member(&folder, "ada");
    let mut bob = member(&folder, "bob");
    challenge(&mut ada, &["human", "bob"]).unwrap();
    join(&mut bob);
    for (attention, notices) in [(Attention::OnTheGame, 0), (Attention::Elsewhere, 1)] {
        our_move_is_over(&mut ada);
        our_move_is_over(&mut bob);
        assert_eq!(ada.answer_bell(attention).len(), notices);
        assert_eq!(ada.games_awaiting(attention), notices);
    }
    ada.take_up_daily().unwrap();
    drop(ada);
    bob.abandon(Game::Arena).unwrap();
    assert!(member(&folder, "ada").notices[0].ends_with("you have won."));
}

#[test]
fn a_match_whose_log_is_lost_refuses_orders_and_can_be_given_up() {
    let folder = tempdir().unwrap();
    let mut ada = member(&folder, "ada");
    let mut bob = member(&folder, "bob");
    challenge(&mut ada, &["human", "bob"]).unwrap();
    let log = fs::read_dir(folder.path().join("club/matches")).unwrap().next().unwrap().unwrap();
    join(&mut bob);
    bob.start_match(seating(&["human", "computer"])).unwrap();
    drop(bob);
    ada.match_news().unwrap();
    fs::write(log.path(), "junk").unwrap();
    let mut bob = member(&folder, "bob");
    assert!(ada.arena_order(ArenaOrder::Advance).unwrap_err().to_string().contains("cut short"));
    bob.check_shared_games(Attention::Elsewhere);
    assert_eq!(bob.shared_games().next().unwrap().standing.to_string(), "damaged");

    fs::remove_file(log.path()).unwrap();
    assert!(ada.arena_order(ArenaOrder::Advance).is_err() && !log.path().exists());
    ada.abandon(Game::Arena).unwrap();
    for session in [&mut ada, &mut bob] {
        session.check_shared_games(Attention::Elsewhere);
        assert!(session.profile.club().unwrap().seats(session.profile.name()).is_empty());
    }
}

#[test]
fn a_board_that_cannot_be_written_stops_no_saving_and_gets_the_result_later() {
    let folder = tempdir().unwrap();
    let mut ada = member(&folder, "ada");
    let results = folder.path().join("club/results");
    fs::create_dir(&results).unwrap();
    ada.take_up_daily().unwrap();
    ada.abandon(Game::Daily).unwrap();
    assert!(ada.warning().is_none() && ada.close().is_ok());
    fs::remove_dir(&results).unwrap();
    assert_eq!(member(&folder, "ada").club().unwrap().boards().unwrap().dailies[0].rows.len(), 1);
}

#[test]
fn a_members_own_side_is_the_home_side_of_their_journal_and_no_copy_is_offered() {
    let folder = tempdir().unwrap();
    let mut ada = member(&folder, "ada");
    let mut bob = member(&folder, "bob");
    challenge(&mut ada, &["human", "bob"]).unwrap();
    join(&mut bob);
    bob.try_saving();
    let watcher = ada.watch("bob").unwrap();
    assert_eq!(watcher.title.unwrap().home, Some(arena::Side(2)));
    assert!(!MenuItem::Save.is_offered(&bob));
}
