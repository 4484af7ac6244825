//! A game's end and the start of the next, with each of their writes failing in turn.

use std::sync::Arc;

use super::{tour::easy, *};
use crate::{
    ai::{Bot, BotPlayer, Choices, Planner},
    arena::{self, Player},
    mission::Command,
    store::{Memory, Profile, StoragePath},
};

/// A game that is one order from its end.
struct LastOrder {
    game: Game,
    files: Memory,
    give: Box<dyn Fn(&mut Session)>,
}

/// All that the archive has of finished games, without the ids that differ from run to run.
#[derive(Debug, PartialEq)]
struct Kept {
    record: Vec<String>,
    replay_reports: Vec<String>,
    tour_reports: Vec<Vec<u8>>,
}

fn open(files: &Memory) -> Session {
    let folder = StoragePath::new(Arc::new(files.clone()), "profile");
    open_session(Profile::alone(folder, "ada".parse().unwrap()), Access::Own).unwrap()
}

fn kept_by(session: &Session) -> Kept {
    let archive = &session.archive;
    let mut replay_reports = Vec::new();
    for name in archive.names(Folder::Replays) {
        let report = archive.replay(&name).unwrap().report();
        let report_file = session.profile.path(Folder::Replays, &name).with_extension("txt");
        assert_eq!(report_file.read(1 << 20).unwrap(), report.as_bytes());
        replay_reports.push(report);
    }
    replay_reports.sort();
    let read_report =
        |name| session.profile.path(Folder::TourReports, &name).read(1 << 20).unwrap();
    Kept {
        record: archive.record().sentences(today()),
        replay_reports,
        tour_reports: archive.names(Folder::TourReports).into_iter().map(read_report).collect(),
    }
}

/// Plays a game by the orders that `next_order` gives, and keeps the files from before the last.
fn before_the_last_order(
    start: impl Fn(&mut Session),
    mut next_order: impl FnMut(&Session) -> Box<dyn Fn(&mut Session)>,
) -> LastOrder {
    let files = Memory::default();
    let mut session = open(&files);
    start(&mut session);
    let game = session.games.playing();
    loop {
        assert!(session.try_saving());
        let before = files.snapshot();
        let give = next_order(&session);
        give(&mut session);
        if !session.games.in_progress(game) {
            return LastOrder { game, files: before, give };
        }
    }
}

fn bots_order(session: &Session, bot: &mut BotPlayer) -> Box<dyn Fn(&mut Session)> {
    let command = bot.decide(&session.games.mission().unwrap().view());
    Box::new(move |session| {
        let done = session.order(Order::Command(command));
        done.or_else(|_| session.order(Order::Command(Command::EndTurn))).unwrap();
    })
}

fn end_of_a_mission(scoring: Scoring) -> LastOrder {
    let mut bot = BotPlayer::new(Bot::Tactical, 1);
    before_the_last_order(
        |session| _ = session.start_mission(setup("retrieval", VAULT, "", 1), scoring).unwrap(),
        |session| bots_order(session, &mut bot),
    )
}

fn start_another(session: &mut Session, game: Game) {
    let mission = setup("retrieval", VAULT, "", 2);
    match game {
        Game::Mission => _ = session.start_mission(mission, Scoring::Recorded).unwrap(),
        Game::Daily => _ = session.start_mission(mission, Scoring::Daily(today())).unwrap(),
        Game::Arena => _ = session.start_match(match_against_the_computer()).unwrap(),
        Game::Tour => session.start_tour(easy()).unwrap(),
    }
}

fn match_against_the_computer() -> arena::Setup {
    let mut setup = arena::Setup::new(1);
    setup.seat(Player::Human);
    setup.seat(Player::Computer);
    setup
}

/// How a sitting with a failing write comes to its end.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Trouble {
    /// Only that write fails, and the player quits.
    OneFailure,
    /// The disk stays full until the player has quit.
    FullDisk,
    /// The power fails at that write.
    PowerCut,
}

fn assert_that_no_failure_loses_anything(last_order: &LastOrder) {
    let LastOrder { game, files: before, give } = last_order;
    let id = open(&before.snapshot()).games.saved(*game).unwrap().id;
    let untroubled = before.snapshot();
    let mut session = open(&untroubled);
    give(&mut session);
    start_another(&mut session, *game);
    session.close().unwrap();
    let writes = untroubled.writes();
    let expected = kept_by(&open(&untroubled));
    assert!(writes > 10 && !expected.record.is_empty() && !expected.replay_reports.is_empty());

    for failing in 0..writes {
        for trouble in [Trouble::OneFailure, Trouble::FullDisk, Trouble::PowerCut] {
            let files = before.snapshot();
            files.fail_writes(
                failing..if trouble == Trouble::OneFailure { failing + 1 } else { usize::MAX },
            );
            let mut session = open(&files);
            give(&mut session);
            let was_said_to_be_saved = session.warning().is_none();
            start_another(&mut session, *game);
            let has_closed_cleanly = session.close().is_ok();
            if trouble == Trouble::PowerCut {
                files.cut_power();
            }
            files.fail_writes(0..0);

            let context = format!("{trouble:?} at write {failing} of {writes}");
            let mut session = open(&files);
            let is_still_in_hand = session.games.saved(*game).unwrap().id == id;
            assert!(!(is_still_in_hand && has_closed_cleanly), "{context}");
            if is_still_in_hand && session.games.in_progress(*game) {
                assert!(!was_said_to_be_saved, "{context}");
                give(&mut session);
            }
            assert_eq!(kept_by(&session), expected, "{context}");
        }
    }
}

#[test]
fn no_failing_write_loses_the_end_of_a_mission() {
    assert_that_no_failure_loses_anything(&end_of_a_mission(Scoring::Recorded));
}

#[test]
fn no_failing_write_loses_the_end_of_a_daily() {
    assert_that_no_failure_loses_anything(&end_of_a_mission(Scoring::Daily(today())));
}

#[test]
fn no_failing_write_loses_the_end_of_a_match() {
    assert_that_no_failure_loses_anything(&before_the_last_order(
        |session| _ = session.start_match(match_against_the_computer()).unwrap(),
        |_| Box::new(|session| _ = session.arena_order(ArenaOrder::Advance).unwrap()),
    ));
}

#[test]
fn no_failing_write_loses_the_end_of_a_tour() {
    let mut planner = Planner::new(Choices::Random, None, 1);
    let mut bot = BotPlayer::new(Bot::Rush, 1);
    let last_order = before_the_last_order(
        |session| session.start_tour(Default::default()).unwrap(),
        |session| match session.games.tour_at_base() {
            Some(tour) => {
                let order = planner.decide(tour);
                Box::new(move |session| _ = session.tour_order(&order).unwrap())
            }
            None => bots_order(session, &mut bot),
        },
    );
    assert_that_no_failure_loses_anything(&last_order);
}
