//! The keys that the match screen offers at its foot, which depend on what the player is doing.

use super::play::{MatchScreen, can_claim};
use crate::{
    controller::Game,
    ui::{
        App,
        keys::{Hint, Verb},
        widgets::MENU_HINTS,
    },
};

const USUAL_HINTS: &[Hint] = &[
    (Verb::North, "cursor"),
    (Verb::Go, "go"),
    (Verb::Attack, "attack"),
    (Verb::Actions, "actions"),
    (Verb::EndTurn, "end turn"),
    (Verb::Look, "look"),
    (Verb::Auto, "auto"),
    (Verb::Vision, "threats"),
    (Verb::Hold, "hold"),
    (Verb::Back, "menu"),
];
const HINTS_ON_A_DESTINATION: &[Hint] = &[
    (Verb::North, "cursor"),
    (Verb::Confirm, "move here"),
    (Verb::Attack, "attack"),
    (Verb::Vision, "threats"),
    (Verb::Back, "back"),
];
const HINTS_AFTER_A_MOVE: &[Hint] = &[
    (Verb::Attack, "attack"),
    (Verb::Actions, "actions"),
    (Verb::EndTurn, "end turn"),
    (Verb::Undo, "undo"),
    (Verb::Vision, "threats"),
    (Verb::Back, "menu"),
];
const HINTS_WHEN_AIMING: &[Hint] = &[
    (Verb::Confirm, "use"),
    (Verb::Next, "next target"),
    (Verb::Switch, "other action"),
    (Verb::North, "aim"),
    (Verb::Back, "back"),
];
const HINTS_WHEN_WAITING: &[Hint] = &[
    (Verb::North, "cursor"),
    (Verb::Vision, "threats"),
    (Verb::Look, "look"),
    (Verb::Log, "log"),
    (Verb::Back, "menu"),
];
const HINTS_WHEN_OVER: &[Hint] = &[
    (Verb::Confirm, "menu"),
    (Verb::Briefing, "summary"),
    (Verb::Vision, "replay"),
    (Verb::Log, "log"),
];

impl MatchScreen {
    pub(super) fn key_bar(&self, app: &App) -> Vec<Hint> {
        if self.playback.showing().is_some() {
            return vec![(Verb::Switch, "skip")];
        }
        let games = &app.session.games;
        let hints = if !games.in_progress(Game::Arena) {
            HINTS_WHEN_OVER
        } else if self.action_list.is_some() {
            &MENU_HINTS
        } else if self.aiming.is_some() {
            HINTS_WHEN_AIMING
        } else if games.is_waiting() {
            HINTS_WHEN_WAITING
        } else if games.arena().is_some_and(|game| self.is_on_a_destination(game)) {
            HINTS_ON_A_DESTINATION
        } else if games.can_undo_move() {
            HINTS_AFTER_A_MOVE
        } else {
            USUAL_HINTS
        };
        let mut hints = [hints, &[(Verb::Help, "help")]].concat();
        if can_claim(app) {
            hints.insert(0, (Verb::Confirm, "claim the win"));
        } else if app.session.rematch_terms().is_some() {
            hints.insert(0, (Verb::Switch, "rematch"));
        }
        hints.retain(|&(verb, _)| app.keys.key_in_a_match(verb).is_some());
        hints
    }
}
