//! A record of very many games.

use super::{tour::easy, *};
use crate::tour::{Detachment, Terms, Tier};

fn abandon_a_mission(session: &mut Session) {
    session.start_mission(setup("retrieval", VAULT, "", 1), Scoring::Recorded).unwrap();
    session.abandon(Game::Mission).unwrap();
}

#[test]
fn a_record_goes_on_saving_past_the_size_of_any_other_file() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    abandon_a_mission(&mut session);
    let long_named =
        RecordedMission { name: "x".repeat(1000), ..session.archive.record().missions[0].clone() };
    session.archive.record.edit().missions = vec![long_named; 5000];
    abandon_a_mission(&mut session);
    assert!(bytes(session.archive.record()).len() > 4 << 20);
    session.close().unwrap();
    assert_eq!(session_in(&folder).archive.record().missions.len(), 5001);
}

#[test]
fn on_a_host_the_oldest_games_leave_the_lists_and_still_count() {
    let folder = tempdir().unwrap();
    let quota: Quota = "2".parse().unwrap();
    let mut session = open_session(profile_in(&folder), Access::Hosted(quota)).unwrap();
    session.start_mission(setup("retrieval", VAULT, "", 1), Scoring::Recorded).unwrap();
    play_out(&mut session);
    session.start_tour(easy()).unwrap();
    session.abandon(Game::Tour).unwrap();
    let record = session.archive.record.edit();
    let best = record.missions[0].score;
    let abandoned_tour = record.tours[0].clone();
    record.tours[0].terms = Terms::default();
    record.tours[0].ending = Ending::Won;
    record.tours[0].opened = vec!["ghosts".parse::<Detachment>().unwrap()];
    record.tours.extend(vec![abandoned_tour; 100]);
    for _ in 0..100 {
        abandon_a_mission(&mut session);
    }
    session.close().unwrap();

    let session = session_in(&folder);
    let record = session.archive.record();
    assert_eq!([record.missions.len(), record.tours.len()], [quota.most_listed(); 2]);
    let tally = record.tally(|_| true);
    assert_eq!((tally.played, tally.won, tally.abandoned), (101, 1, 100));
    assert_eq!([tally.best, tally.average], [best; 2]);
    let opened = Terms {
        tier: Tier(1),
        detachment: "ghosts".parse::<Detachment>().unwrap(),
        ..Terms::default()
    };
    assert_eq!(record.admits(opened), Ok(()));
    assert!(record.describe_other_games(today()).contains(&"Before those: 37 tours.".into()));
}
