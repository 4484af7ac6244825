//! The coach, as a listener hears it.

use super::*;
use crate::{
    scenario::first_mission,
    store::Memory,
    testing::{cases, session_in_memory},
};

const MOST_INSTRUCTIONS: usize = 300;

/// Returns all that is printed by a conversation of one line.
fn say(session: &mut Session, line: &str) -> String {
    let mut output = Vec::new();
    play(session, ReplyStyle::Sentences, Vec::new(), line.as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn a_player_who_types_only_what_the_coach_names_reaches_the_end_of_a_first_mission() {
    for seed in 0..cases(3, 40) {
        let mut session = session_in_memory(&Memory::default());
        session.start_coached_mission(first_mission(seed)).unwrap();
        let mut said = say(&mut session, "");
        for _ in 0..MOST_INSTRUCTIONS {
            let last_line = said.lines().last().unwrap();
            let Some((_, command)) = last_line.split_once(" Type: ") else { break };
            said = say(&mut session, command);
            assert!(!said.contains("Cannot"), "seed {seed}: {said}");
        }
        assert!(!session.games.is_mid_mission(), "seed {seed} is stuck at\n{said}");
    }
}

#[test]
fn the_coach_is_called_and_sent_away_and_a_bot_finds_it_in_a_field() {
    let replies = replies(setup("retrieval", VAULT, "", 1), b"coach on\ncoach off\n");
    let has_a_coach: Vec<_> = replies.iter().map(|reply| reply.get("coach").is_some()).collect();
    assert_eq!(has_a_coach, [false, true, false]);
    assert!(replies[1]["legal"].as_array().unwrap().contains(&replies[1]["coach"]["command"]));
}
