//! Challenges that are accepted, declined or ignored, their clocks, and rematches.

use std::time::Duration;

use super::{
    club::{
        challenge, first_listed, join, member_with, members_with_a_clock, our_move_is_over, seating,
    },
    *,
};
use crate::arena::{self, MoveClock, Team};

fn rows_on_the_board(session: &Session) -> usize {
    session.club().unwrap().boards().unwrap().arena[0].rows.len()
}

fn team_names(session: &Session) -> Vec<String> {
    session.games.arena().unwrap().seats.iter().map(|seat| seat.team.name.clone()).collect()
}

fn logs_in(folder: &TempDir) -> usize {
    std::fs::read_dir(folder.path().join("club/matches")).unwrap().count()
}

#[test]
fn declining_is_neither_a_win_nor_a_loss_and_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let ([mut ada, mut bob], clock) = members_with_a_clock(&folder, ["ada", "bob"]);
    challenge(&mut ada, &["human", "bob"]).unwrap();
    let invitation = first_listed(&mut bob);
    bob.decline(&invitation).unwrap();
    assert!(bob.join(&invitation, None).unwrap_err().to_string().contains("called off"));
    assert_eq!(ada.shared_news().unwrap()[0].text, "bob has declined the challenge.");

    clock.advance(Duration::from_secs(600));
    for session in [&mut ada, &mut bob] {
        session.check_shared_games(Attention::OnTheGame);
        assert!(session.archive.record().is_empty() && session.archive.replays().is_empty());
        assert_eq!(session.shared_games().count(), 0);
    }
    assert_eq!(logs_in(&folder), 0);
}

#[test]
fn once_it_is_accepted_a_resignation_counts_even_before_a_move() {
    let folder = tempdir().unwrap();
    let ([mut ada, mut bob], _) = members_with_a_clock(&folder, ["ada", "bob"]);
    challenge(&mut ada, &["human", "bob"]).unwrap();
    join(&mut bob);
    bob.abandon(Game::Arena).unwrap();
    ada.match_news().unwrap();
    assert_eq!([&ada, &bob].map(|session| session.archive.record().match_tally().won), [1, 0]);
    assert_eq!((rows_on_the_board(&ada), logs_in(&folder)), (2, 0));
}

#[test]
fn a_match_is_ranked_unless_the_challenger_may_have_given_the_loser_a_worse_team() {
    let stock = Team::ready_made();
    for (named, brought, rows) in [
        (None, None, 2),
        (None, Some(2), 2),
        (Some(0), None, 2),
        (Some(1), None, 0),
        (Some(1), Some(2), 2),
    ] {
        let folder = tempdir().unwrap();
        let ([mut ada, mut bob], _) = members_with_a_clock(&folder, ["ada", "bob"]);
        let mut setup = seating(&["human", "bob"]);
        setup.seats[0].team = stock[0].clone();
        setup.seats[1].team = stock[named.unwrap_or(0)].clone();
        setup.names_every_team = named.is_some();
        ada.start_match(setup).unwrap();
        let invitation = first_listed(&mut bob);
        bob.join(&invitation, brought.map(|index: usize| stock[index].clone())).unwrap();
        if let Some(index) = brought.or(named) {
            assert_eq!(team_names(&bob), [0, index].map(|index| stock[index].name.clone()));
        }
        bob.abandon(Game::Arena).unwrap();
        ada.match_news().unwrap();
        assert_eq!(rows_on_the_board(&ada), rows, "{named:?}, {brought:?}");
    }
}

#[test]
fn a_team_that_breaks_the_terms_is_refused_and_the_invitation_stands() {
    let folder = tempdir().unwrap();
    let ([mut ada, mut bob], _) = members_with_a_clock(&folder, ["ada", "bob"]);
    let mut setup = arena::Setup { bank: 5, ..seating(&["human", "bob"]) };
    setup.seats[0].team = setup.secret_team();
    ada.start_match(setup).unwrap();
    let invitation = first_listed(&mut bob);
    assert!(matches!(
        bob.join(&invitation, Some(Team::ready_made()[0].clone())),
        Err(SessionError::Setup(_))
    ));
    join(&mut bob);
    assert!(bob.games.arena().unwrap().seats.iter().all(|seat| seat.team.spent() <= 5));
}

#[test]
fn a_win_can_be_claimed_once_the_clock_has_run_out_and_not_a_moment_sooner() {
    for move_clock in [MoveClock::Live, MoveClock::Days(2)] {
        let folder = tempdir().unwrap();
        let ([mut ada, mut bob], clock) = members_with_a_clock(&folder, ["ada", "bob"]);
        ada.start_match(arena::Setup { clock: move_clock, ..seating(&["human", "bob"]) }).unwrap();
        // The time that an invitation waits is nobody's move.
        clock.advance(move_clock.time_for_a_move() * 2);
        assert!(ada.claim_match_in_hand().is_err());
        join(&mut bob);
        assert!(ada.claim_match_in_hand().is_err() && bob.claim_match_in_hand().is_err());
        clock.advance(move_clock.time_for_a_move() / 2);
        our_move_is_over(&mut bob);
        our_move_is_over(&mut ada);

        clock.advance(move_clock.time_for_a_move() - Duration::from_millis(1));
        assert!(ada.claim_match_in_hand().unwrap_err().to_string().contains("still has 1 second"));
        assert_eq!(ada.time_to_next_look(), Some(Duration::from_millis(1)));
        clock.advance(Duration::from_millis(1));
        assert!(bob.claim_match_in_hand().unwrap_err().to_string().contains("your own move"));
        let overdue = first_listed(&mut ada);
        assert!(matches!(overdue.standing, Standing::OutOfTime { .. }));
        assert!(ada.claim(&overdue).unwrap().iter().any(|entry| entry.kind == EventKind::TimedOut));
        bob.match_news().unwrap();
        assert_eq!([&ada, &bob].map(|session| session.archive.record().match_tally().won), [1, 0]);
        assert_eq!(rows_on_the_board(&ada), 2);
    }
}

#[test]
fn a_units_move_and_its_action_share_one_allowance_of_time() {
    let folder = tempdir().unwrap();
    let ([mut ada, mut bob], clock) = members_with_a_clock(&folder, ["ada", "bob"]);
    ada.start_match(arena::Setup { clock: MoveClock::Live, ..seating(&["human", "bob"]) }).unwrap();
    join(&mut bob);
    our_move_is_over(&mut bob);
    ada.match_news().unwrap();

    clock.advance(Duration::from_secs(100));
    let mut legal = ada.games.arena().unwrap().legal().into_iter();
    let step = legal.find(|command| matches!(command, arena::Command::Move(_))).unwrap();
    ada.arena_order(ArenaOrder::Command(step)).unwrap();
    assert_eq!(ada.time_for_the_move(), Some(Duration::from_secs(20)));
    assert!(!ada.games.can_undo_move());
    ada.arena_order(ArenaOrder::Command(arena::Command::End)).unwrap();
    assert_eq!(ada.time_for_the_move(), Some(MoveClock::Live.time_for_a_move()));
}

#[test]
fn a_live_match_does_not_begin_while_its_challenger_is_away() {
    let folder = tempdir().unwrap();
    let ([mut ada, mut bob], clock) = members_with_a_clock(&folder, ["ada", "bob"]);
    ada.start_match(arena::Setup { clock: MoveClock::Live, ..seating(&["human", "bob"]) }).unwrap();
    drop(ada);
    let invitation = first_listed(&mut bob);
    assert!(bob.join(&invitation, None).unwrap_err().to_string().contains("ada is not online"));
    let _ada = member_with(&folder, "ada", &clock);
    bob.join(&invitation, None).unwrap();
}

#[test]
fn a_player_with_no_units_left_is_told_has_their_result_and_can_watch_to_the_end() {
    let folder = tempdir().unwrap();
    let (mut members, clock) = members_with_a_clock(&folder, ["ada", "bob", "cy"]);
    challenge(&mut members[0], &["human", "bob", "cy"]).unwrap();
    join(&mut members[1]);
    assert!(members[1].games.arena().is_none() && members[1].games.is_waiting());
    join(&mut members[2]);
    members.iter_mut().for_each(|session| _ = session.match_news());
    members.sort_by_key(|session| session.games.is_waiting());
    let [slow, quick, third] = &mut members;
    clock.advance(MoveClock::default().time_for_a_move());
    quick.claim_match_in_hand().unwrap();

    assert!(slow.shared_news().unwrap().last().unwrap().text.contains("you have lost"));
    assert!(slow.archive.record().match_tally().lost == 1 && slow.games.in_progress(Game::Arena));
    third.abandon(Game::Arena).unwrap();
    assert!(slow.shared_news().unwrap().last().unwrap().ends_the_game());
    quick.match_news().unwrap();
    assert_eq!(
        members.each_ref().map(|session| session.archive.record().match_tally().lost),
        [1, 0, 1]
    );
    assert_eq!((members[0].archive.replays().len(), logs_in(&folder)), (1, 0));
}

#[test]
fn two_who_ask_for_a_rematch_get_one_match_on_the_same_terms() {
    let folder = tempdir().unwrap();
    let ([mut ada, mut bob], _) = members_with_a_clock(&folder, ["ada", "bob"]);
    let terms = arena::Setup { bank: 30, clock: MoveClock::Days(7), ..seating(&["human", "bob"]) };
    ada.start_match(terms).unwrap();
    join(&mut bob);
    assert!(bob.rematch(None).is_err());
    while bob.games.in_progress(Game::Arena) {
        for session in [&mut ada, &mut bob] {
            _ = session.arena_order(ArenaOrder::Advance);
            session.match_news().unwrap();
        }
    }
    ada.match_news().unwrap();
    let stock = Team::ready_made();
    bob.rematch(Some(stock[1].clone())).unwrap();
    assert!(first_listed(&mut ada).terms.ends_with("30 tokens, 7 days a move"));
    ada.rematch(Some(stock[2].clone())).unwrap();
    bob.match_news().unwrap();
    assert_eq!(team_names(&bob), [2, 1].map(|index| stock[index].name.clone()));
    assert_eq!(logs_in(&folder), 1);
}

#[test]
fn invitations_that_are_declined_or_withdrawn_cannot_be_sent_over_and_over() {
    let folder = tempdir().unwrap();
    let ([mut ada, mut bob, mut cy], clock) = members_with_a_clock(&folder, ["ada", "bob", "cy"]);
    let mut notices = 0;
    for attempt in 0..40 {
        let (game, sent) = if attempt % 2 == 0 {
            (Game::Arena, challenge(&mut ada, &["human", "bob"]))
        } else {
            (
                Game::Mission,
                ada.start_co_op(any_mission(1), Scoring::Recorded, &["bob".into()]).map(drop),
            )
        };
        notices += bob.check_shared_games(Attention::Elsewhere).len();
        if sent.is_ok() {
            if attempt % 4 < 2 {
                let invitation = first_listed(&mut bob);
                bob.decline(&invitation).unwrap();
            }
            ada.abandon(game).unwrap();
        }
    }
    assert_eq!(notices, 4);
    assert!(ada.archive.record().is_empty());
    challenge(&mut cy, &["human", "bob"]).unwrap();
    clock.advance(Duration::from_secs(600));
    challenge(&mut ada, &["human", "bob"]).unwrap();
    assert_eq!(logs_in(&folder), 2);
}

#[test]
fn a_dailys_replay_is_open_only_to_those_who_have_played_it_and_only_if_its_player_allows_watchers()
{
    let folder = tempdir().unwrap();
    let ([mut ada, mut bob, mut cy], _) = members_with_a_clock(&folder, ["ada", "bob", "cy"]);
    bob.allow_watchers(false);
    for session in [&mut ada, &mut bob] {
        session.take_up_daily().unwrap();
        play_out(session);
    }
    assert_eq!(bob.results_of_the_daily().unwrap().rows.len(), 2);
    let boards = cy.club().unwrap().boards().unwrap();
    let [(row, replay)] = boards.daily_replays().collect::<Vec<_>>()[..] else { panic!() };
    assert!(
        row.member == "ada" && matches!(cy.daily_replay(replay), Err(ClubError::ReplayWouldSpoil))
    );
    cy.take_up_daily().unwrap();
    assert!(cy.daily_replay(replay).is_err());
    cy.abandon(Game::Daily).unwrap();
    let own = ada.archive.replay(&ada.replay_name(Game::Daily).unwrap()).unwrap();
    assert_eq!(cy.daily_replay(replay).unwrap().report(), own.report());
}
