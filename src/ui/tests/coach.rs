//! The coach, as a player at the keyboard meets it.

use std::time::{Duration, SystemTime};

use rayon::prelude::*;

use super::*;
use crate::{
    scenario::first_mission,
    terminal::Input,
    testing::{cases, profile_in, session_at},
    ui::Flow,
};

const MOST_INSTRUCTIONS: usize = 400;

impl Sitting {
    /// Reads the coach's instruction off the screen. Its ink tells it apart from the panes beside it.
    fn instruction(&mut self) -> Option<String> {
        let picture = self.picture(80, 24);
        let rows: Vec<&[Cell]> = picture.content.chunks(80).collect();
        let spell = |cells: &[Cell]| cells.iter().map(Cell::symbol).collect::<String>();
        let (top, left) = rows.iter().enumerate().find_map(|(top, row)| {
            Some((top, row.windows(6).position(|cells| spell(cells) == "Coach:")?))
        })?;
        let ink = rows[top][left + "Coach: ".len()].style();
        let words_of = |row: &&[Cell]| -> String {
            row[left..].iter().filter(|cell| cell.style() == ink).map(Cell::symbol).collect()
        };
        Some(rows[top..23].iter().map(words_of).collect::<Vec<_>>().join(" "))
    }

    /// Returns the keys that the coach names, or Enter if a question or a list has taken its place.
    fn keys_asked_for(&mut self) -> Vec<String> {
        let Some(instruction) = self.instruction() else { return vec!["Enter".into()] };
        let (_, keys) = instruction.rsplit_once("Press").unwrap_or_default();
        assert!(keys.trim_end().ends_with("]."), "the keys are cut off in\n{}", self.screen());
        let names = keys.split(['[', ']']).skip(1).step_by(2);
        names.map(|name| name.trim_start_matches("Shift+").into()).collect()
    }
}

#[test]
fn a_player_who_presses_only_what_the_coach_names_reaches_the_end_of_a_first_mission() {
    // The last three have a leader with no way to the goal, a full cabinet, and a friend to carry.
    (0..cases(3, 60)).into_par_iter().chain([15, 53, 97, 134]).for_each(|seed| {
        let folder = tempdir().unwrap();
        let (mut session, clock) = session_at(SystemTime::now(), profile_in(&folder));
        session.start_coached_mission(first_mission(seed)).unwrap();
        std::fs::write(session.profile.settings(), "animation = 'none'").unwrap();
        let app = App::new(session, Looks::of(&Capabilities::named("")));
        let mut sitting = Sitting { interface: Interface::new(app), folder };
        let mut pressed = Vec::new();
        for _ in 0..MOST_INSTRUCTIONS {
            if !sitting.interface.app.session.games.is_mid_mission() {
                break;
            }
            for key in sitting.keys_asked_for() {
                // A player reads between keys, so none of them is taken for one that is held down.
                clock.advance(Duration::from_secs(1));
                assert!(sitting.interface.handle(Input::Key(key.parse().unwrap())).is_continue());
                pressed.push(key);
            }
        }
        let (screen, last_keys) = (sitting.screen(), &pressed[pressed.len() - 8..]);
        assert!(
            screen.contains("Debriefing"),
            "seed {seed} is stuck on {last_keys:?} in\n{screen}"
        );
    });
}

#[test]
fn backspace_dismisses_the_coach_and_calls_it_back() {
    let mut sitting = Sitting::office();
    sitting.interface.app.session.start_coached_mission(first_mission(1)).unwrap();
    sitting.interface.follow(Flow::Home);
    let first = sitting.shows("Backspace: dismiss the coach").instruction();
    assert!(first.is_some());
    assert_eq!(sitting.keys("Backspace").does_not_show("dismiss the coach").instruction(), None);
    assert_eq!(sitting.keys("Backspace").instruction(), first);
    // It can be called in a mission that began without it.
    Sitting::office().does_not_show("Coach:").keys("Backspace").shows("Coach:");
}
