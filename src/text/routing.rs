//! A line is passed to the menu or to a game, according to its first word.

use super::{
    Response, arena,
    commands::{MenuCommand, TextCommand},
    dialect::Dialect,
    menu::MenuState,
    mission, tour,
    words::Words,
};
use crate::controller::{Game, Session};

/// Obeys or answers a line, or says why it cannot.
pub(super) fn hear(
    session: &mut Session,
    menu: &mut MenuState,
    line: &str,
) -> Result<Response, String> {
    let (word, words) = Words::of(line)?;
    if let Some(command) = MenuCommand::named(&word)
        && !is_meant_for_the_game(session, menu, command, &words)
    {
        return menu.obey(session, command, words);
    }
    match Dialect::for_command(session, &word) {
        Dialect::Mission => mission::hear(session, &word, words),
        Dialect::Arena => arena::hear(session, &word, words),
        Dialect::Tour => tour::hear(session, &word, words),
    }
}

/// Decides between the menu and a game, for the two words that both of them use.
fn is_meant_for_the_game(
    session: &Session,
    menu: &MenuState,
    command: MenuCommand,
    words: &Words,
) -> bool {
    let playing = session.games.playing();
    match command {
        // With no member's name after it, this puts the squad on overwatch.
        MenuCommand::Watch => {
            words.is_empty() && session.games.is_mid_mission() && playing != Game::Arena
        }
        MenuCommand::Buy => playing == Game::Tour && !menu.is_buying_a_talent(words),
        _ => false,
    }
}
