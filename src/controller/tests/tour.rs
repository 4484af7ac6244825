//! Tours and dailies in a session.

use std::{
    fs,
    time::{Duration, UNIX_EPOCH},
};

use super::*;
use crate::{
    ai::{Bot, BotPlayer, Choices, Planner},
    mission::Difficulty,
    tour::{self, Day, Terms, Tier},
};

/// The bot wins this tour, as it does most on Easy.
pub(super) fn easy() -> Terms {
    Terms { seed: 1, difficulty: Difficulty::Easy, ..Terms::default() }
}

fn on_tour(terms: Terms) -> (TempDir, Session) {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_tour(terms).unwrap();
    (folder, session)
}

pub(super) fn play_a_tour(session: &mut Session) {
    let mut planner = Planner::new(Choices::Sensible, None, 1);
    while session.games.in_progress(Game::Tour) {
        session.tour_order(&planner.decide(session.games.tour().unwrap())).unwrap();
        play_out(session);
    }
}

#[test]
fn reloading_after_every_command_gives_the_same_tour() {
    let ((_kept, mut steady), (folder, mut fitful)) =
        (on_tour(Terms::default()), on_tour(Terms::default()));
    let mut planner = Planner::new(Choices::Random, None, 1);
    let mut bot = BotPlayer::new(Bot::Tactical, 1);
    while steady.games.tour().unwrap().past_missions().len() < 2
        || steady.games.tour_at_base().is_some()
    {
        if let Some(order) = steady.games.tour_at_base().map(|tour| planner.decide(tour)) {
            steady.tour_order(&order).and(fitful.tour_order(&order)).unwrap();
            bot = BotPlayer::new(Bot::Tactical, 1);
        } else {
            let order = Order::Command(bot.decide(&steady.games.mission().unwrap().view()));
            steady.order(order).and(fitful.order(order)).unwrap();
        }
        drop(fitful);
        fitful = session_in(&folder);
        assert!(fitful.notices.is_empty() && fitful.games.tour() == steady.games.tour());
        assert!(steady.games.mission().is_none() || state(&fitful) == state(&steady));
    }
}

#[test]
fn a_finished_tour_is_recorded_once_with_its_report_and_replays_and_an_easy_one_opens_nothing() {
    let (folder, mut session) = on_tour(easy());
    play_a_tour(&mut session);
    session.close().unwrap();
    let mut session = session_in(&folder);
    let tour = session.games.tour().unwrap();
    let record = session.archive.record();
    assert_eq!(
        (record.tours.len(), record.tours[0].ending, record.missions.len()),
        (1, Ending::Won, 0)
    );
    assert_eq!(
        (session.archive.replays().len(), session.memorial().len()),
        (10 + 4, tour.fallen().count())
    );
    let report =
        session.profile.path(Folder::TourReports, &session.archive.names(Folder::TourReports)[0]);
    assert!(fs::read_to_string(report).unwrap().contains("--difficulty easy"));
    let refusal = session.start_tour(Terms { tier: Tier(1), ..Terms::default() }).unwrap_err();
    assert_eq!(refusal.to_string(), "to unlock difficulty tier 1, win a tour at tier 0");
    session.archive.record.edit().tours[0].terms.difficulty = Difficulty::Normal;
    assert_eq!(session.archive.record().highest_tier(), Tier(1));
}

#[test]
fn other_games_leave_a_tour_alone_and_it_never_goes_under_load() {
    let (_folder, mut session) = on_tour(Terms::default());
    session.tour_order(&tour::Order::Launch).unwrap();
    let before = state(&session);
    assert!(
        session
            .save_as(&"copy".parse().unwrap())
            .unwrap_err()
            .to_string()
            .contains("you cannot save a copy")
    );
    session.start_mission(any_mission(1), Scoring::Recorded).unwrap();
    play_out(&mut session);
    session.turn_to(Game::Tour);
    assert!(state(&session) == before);
    session.start_tour(easy()).unwrap();
    assert!(
        session.archive.saves().is_empty()
            && session.archive.record().tours[0].ending == Ending::Abandoned
    );
}

#[test]
fn a_damaged_tour_falls_back_on_its_newest_good_copy_and_says_so() {
    let (folder, mut session) = on_tour(Terms::default());
    let id = session.games.tour().unwrap().squad()[0].trooper;
    for name in ["Older", "Newer"] {
        session.tour_order(&tour::Order::Rename(id, name.into())).unwrap();
    }
    session.close().unwrap();
    for copy in ["tour.a.slot", "tour.b.slot", "tour.save"]
        .map(|copy| profile_in(&folder).folder().join(copy))
    {
        let whole = fs::read(&copy).unwrap();
        if whole.windows(5).any(|bytes| bytes == b"Newer") {
            fs::write(copy, &whole[..whole.len() / 2]).unwrap();
        }
    }
    let session = session_in(&folder);
    assert_eq!(session.games.tour().unwrap().trooper(id).name, "Older");
    assert!(
        session.notices[0].contains("tour.") && session.notices[0].contains("newest good copy")
    );
}

#[test]
fn only_the_first_try_of_a_daily_counts_and_wins_on_end_make_a_streak() {
    let day = |number: u64| Day::at(UNIX_EPOCH + Duration::from_secs(86_400 * (20_000 + number)));
    let folder = tempdir().unwrap();
    let quick = || setup("retrieval", "##### >1$.# #####", "", 1);
    let first_day = UNIX_EPOCH + Duration::from_secs(86_400 * 20_000);
    let (mut session, _) = session_at(first_day, profile_in(&folder));
    session.take_up_daily().unwrap();
    give_orders(&mut session, "crouch 1");
    assert!(session.take_up_daily().unwrap().is_empty());
    for number in [1, 2, 0] {
        session.start_mission(quick(), Scoring::Daily(day(number))).unwrap();
        give_orders(&mut session, "step 1 e; take 1 card; go 1 0 1");
    }
    let endings = Vec::from_iter(session.archive.record().dailies.iter().map(|daily| daily.ending));
    assert_eq!(endings, [Ending::Abandoned, Ending::Won, Ending::Won]);
    assert_eq!([2, 3, 4].map(|number| session.archive.record().streak(day(number))), [2, 2, 0]);
    assert!(session.describe_daily().unwrap().contains("practice"));
    assert!(session.archive.saves().is_empty() && session.archive.record().missions.is_empty());
}

#[test]
fn an_unfinished_daily_carries_on_past_midnight_and_says_so() {
    let two_to_midnight = UNIX_EPOCH + Duration::from_secs(86_400 * 20_000 - 120);
    let folder = tempdir().unwrap();
    let (mut session, clock) = session_at(two_to_midnight, profile_in(&folder));
    let before_midnight = session.today();
    session.take_up_daily().unwrap();
    give_orders(&mut session, "crouch 1");
    let begun = state(&session);
    clock.advance(Duration::from_secs(240));
    let after_midnight = session.today();

    session.take_up_daily().unwrap();
    assert!(state(&session) == begun && session.archive.record().dailies.is_empty());
    assert!(session.notices[0].contains(&format!("daily of {before_midnight}, so it carries on")));

    session.abandon(Game::Daily).unwrap();
    session.take_up_daily().unwrap();
    assert_eq!(session.games.mission().unwrap().scoring, Scoring::Daily(after_midnight));
}

#[test]
fn giving_up_in_a_mission_does_not_raise_its_dead() {
    let until_a_death_in_the_field = |seed| {
        let (folder, mut session) = on_tour(Terms { seed, ..Terms::default() });
        let mut planner = Planner::new(Choices::Sensible, None, 1);
        let mut bot = BotPlayer::new(Bot::Rush, 1);
        while session.memorial().len() == session.games.tour().unwrap().fallen().count() {
            if let Some(tour) = session.games.tour_at_base() {
                session.tour_order(&planner.decide(tour)).unwrap();
            } else {
                let command = bot.decide(&session.games.mission().unwrap().view());
                session.order(Order::Command(command)).unwrap();
            }
            if !session.games.in_progress(Game::Tour) {
                return None;
            }
        }
        Some((folder, session))
    };
    let (_folder, mut session) = (0..20).find_map(until_a_death_in_the_field).unwrap();
    let dead = session.memorial();
    session.abandon(Game::Tour).unwrap();
    assert!(session.memorial() == dead && dead[0].how.contains(" by "));
}

#[test]
fn the_last_blow_on_a_boss_is_credited_to_whoever_struck_it() {
    let mut session = crate::testing::session_in_memory(&crate::store::Memory::default());
    let more = "alarm = true\nunits.a = { class = 'warlord', boss = true, max_health = 2 }
        units.1 = { max_health = 99, order = 'hold' }\nunits.2 = { max_health = 99, order = 'hold' }";
    session
        .start_mission(setup("annihilation", "##### #1a2# #####", more, 1), Scoring::File)
        .unwrap();
    while session.games.is_mid_mission() {
        give_orders(&mut session, "attack 2 a aimed");
        session.order(Order::Command(crate::mission::Command::EndTurn)).ok();
    }
    let mission = session.games.mission().unwrap();
    let felled =
        mission.view().units().map(|unit| mission.chronicle.combat_record(unit.id).felled.len());
    assert_eq!(Vec::from_iter(felled), [0, 1]);
}

/// At the start of their first and last missions, in the folder that `CADRE_TOURS` names.
#[test]
#[ignore = "benches/tour.rs runs it"]
fn leave_tours_for_the_benchmark() {
    let Some(root) = std::env::var_os("CADRE_TOURS") else { return };
    for (seed, mission) in (0..80).flat_map(|seed| [(seed, 1), (seed, tour::MISSIONS)]) {
        let (folder, mut session) = on_tour(Terms { seed, ..Terms::default() });
        let mut planner = Planner::new(Choices::Sensible, None, seed);
        while session.games.in_progress(Game::Tour) && !session.games.is_mid_mission() {
            session.tour_order(&planner.decide(session.games.tour().unwrap())).unwrap();
            if session.games.tour().unwrap().mission() < mission {
                play_out(&mut session);
            }
        }
        let has_got_there = session.games.is_mid_mission();
        assert!(!has_got_there || session.games.tour().unwrap().mission() == mission);
        session.close().unwrap();
        let parent = std::path::Path::new(&root).join(seed.to_string());
        if has_got_there {
            fs::create_dir_all(&parent).unwrap();
            fs::rename(folder.path(), parent.join(mission.to_string())).unwrap();
        }
    }
}
