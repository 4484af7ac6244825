//! The boards of a busy club.

use std::{fs, path::Path};

use super::{club::member, *};
use crate::{
    controller::archive::record::{
        MatchEnding, PostedResult, RankedGame, RecordedDaily, RecordedMatch, RecordedTour,
    },
    dice::Dice,
    mission::Class,
    store::{Format, testing::sealed},
    tour::{Epitaph, Seeding, Terms, Tier},
};

fn member_name(number: usize) -> String {
    format!("m{number:05}")
}

/// A daily of the last forty days, a tour of any tier with two dead, or a match.
fn any_result(member: String, dice: &mut Dice) -> PostedResult {
    let id = GameId::fresh();
    let ending = *dice.pick(&[Ending::Won, Ending::Lost]).unwrap();
    let score = dice.between(0, 5000);
    let day = (0..dice.between(0, 40)).fold(today(), |day, _| day.before());
    let game = match dice.between(0, 2) {
        0 => RankedGame::Daily {
            daily: RecordedDaily { id, day, ending, score },
            turns: 9,
            is_hosted: true,
            replay: None,
        },
        1 => {
            let epitaph = Epitaph {
                name: "Halloran".into(),
                class: Class::basic()[0],
                rank: 1,
                perks: Vec::new(),
                missions: 3,
                how: "shot by a guard at Kepler Lab".into(),
            };
            let terms = Terms { tier: Tier(dice.between(0, 10) as u8), ..Terms::default() };
            let fallen = vec![epitaph; 2];
            RankedGame::Tour(RecordedTour {
                id,
                terms,
                ending,
                missions: 10,
                score,
                fallen,
                opened: Vec::new(),
            })
        }
        _ => RankedGame::Match(RecordedMatch {
            id,
            teams: vec!["Legion (A)".into(), "Legion (B)".into()],
            winners: None,
            rounds: 7,
            ending: *dice.pick(&[MatchEnding::Won, MatchEnding::Lost]).unwrap(),
        }),
    };
    PostedResult { member, id, day, game }
}

fn write_results(data: &Path, results: impl IntoIterator<Item = PostedResult>) {
    let log: Vec<u8> =
        results.into_iter().flat_map(|posted| sealed(Format::CURRENT, &bytes(&posted))).collect();
    fs::create_dir_all(data.join("club")).unwrap();
    fs::write(data.join("club/results"), log).unwrap();
}

fn random_results(members: usize, count: usize) -> impl Iterator<Item = PostedResult> {
    let mut dice = Dice::new(1, "results");
    (0..count).map(move |number| any_result(member_name(number % members), &mut dice))
}

fn whole_boards(session: &Session) -> serde_json::Value {
    serde_json::json!(Leaderboards::read(session.profile.club().unwrap(), today()).unwrap())
}

fn log_length(folder: &TempDir) -> u64 {
    fs::metadata(folder.path().join("club/results")).unwrap().len()
}

#[test]
fn a_long_log_is_shortened_and_every_board_stays_as_it_was() {
    let folder = tempdir().unwrap();
    write_results(folder.path(), random_results(40, 12_000));
    let session = member(&folder, "ada");
    let before = whole_boards(&session);
    let long = log_length(&folder);
    session.club().unwrap().boards().unwrap();
    assert!(log_length(&folder) < long / 5);
    assert_eq!(whole_boards(&session), before);

    let wins = random_results(40, 12_000).filter(|posted| {
        matches!(&posted.game, RankedGame::Match(recorded) if recorded.ending == MatchEnding::Won)
    });
    let arena = &session.club().unwrap().boards().unwrap().arena[0];
    let leader = &arena.rows[0];
    assert_eq!(
        leader.score,
        Some(wins.filter(|posted| posted.member == leader.member).count() as i32)
    );
}

#[test]
fn one_members_results_neither_grow_the_log_nor_push_the_others_off_the_lists() {
    let folder = tempdir().unwrap();
    let mut dice = Dice::new(1, "flood");
    let mut results: Vec<_> = random_results(5, 5).collect();
    results.extend((0..4000).map(|_| any_result("ada".into(), &mut dice)));
    write_results(folder.path(), results);
    // The next result takes the log past a quarter of a MiB.
    let log = fs::OpenOptions::new().write(true).open(folder.path().join("club/results")).unwrap();
    log.set_len((256 << 10) - 10).unwrap();

    let mut ada = member(&folder, "ada");
    ada.take_up_daily().unwrap();
    ada.abandon(Game::Daily).unwrap();
    assert!(log_length(&folder) < 16 << 10);
    let recent = &ada.club().unwrap().boards().unwrap().recent[0].rows;
    assert!(recent[0].detail.contains("abandoned"));
    assert_eq!(recent.iter().filter(|row| row.member != "ada").count(), 5);
}

#[test]
fn a_tour_that_never_launched_is_on_no_board() {
    let folder = tempdir().unwrap();
    let mut ada = member(&folder, "ada");
    ada.start_tour(Terms { seeding: Seeding::Drawn, ..Terms::default() }).unwrap();
    ada.abandon(Game::Tour).unwrap();
    assert_eq!(ada.archive.record().tours.len(), 1);
    assert!(ada.club().unwrap().boards().unwrap().recent[0].rows.is_empty());
}

#[test]
fn the_game_shows_the_top_of_a_board_and_the_players_own_place() {
    let folder = tempdir().unwrap();
    let result = |number: usize| {
        let id = GameId::fresh();
        let daily =
            RecordedDaily { id, day: today(), ending: Ending::Won, score: 1000 - number as i32 };
        let game = RankedGame::Daily { daily, turns: 9, is_hosted: true, replay: None };
        PostedResult { member: member_name(number), id, day: today(), game }
    };
    write_results(folder.path(), (1..=300).rev().map(result));
    let session = member(&folder, &member_name(120));
    let boards = session.club().unwrap().boards().unwrap();
    let places = boards.dailies[0].rows.iter().map(|row| row.place.unwrap());
    assert!(places.eq((1..=25).chain([120])));
    assert_eq!(
        Leaderboards::read(session.profile.club().unwrap(), today()).unwrap().dailies[0].rows.len(),
        200
    );
}

/// `CADRE_CLUB` is a data folder, and `CADRE_MEMBERS` how many members it is to have. Each has ten
/// results.
#[test]
#[ignore = "benches/large_club.rs runs it"]
fn leave_a_club_for_the_benchmark() {
    let Some(data) = std::env::var_os("CADRE_CLUB") else { return };
    let data = Path::new(&data);
    let members: usize = std::env::var("CADRE_MEMBERS").unwrap().parse().unwrap();
    for number in 0..members {
        fs::create_dir_all(data.join("profiles").join(member_name(number))).unwrap();
    }
    write_results(data, random_results(members, 10 * members));
}
