//! These commands reach the club: who is on, and the boards.

use super::words::{LONGEST_QUOTE, Words};
use crate::{
    controller::{BoardRow, Club, DailyReplay, Member, Replay, Session, Watcher},
    plain::{is_same_name, printable},
};

/// The overview of the boards has a heading and three leaders from each.
const OVERVIEW_LINES: usize = 4;

pub fn who(session: &Session) -> Vec<String> {
    let members = session.club.as_ref().map(Club::members_on).unwrap_or_default();
    let mut lines: Vec<_> = members.iter().map(Member::to_string).collect();
    lines.push("Type watch NAME to watch someone, new with NAME to invite them to a mission, or arena seats human, @NAME to challenge them.".into());
    lines
}

pub fn watch(session: &mut Session, words: Words) -> Result<Watcher, String> {
    if words.is_empty() {
        return Err("expected a member's name; type who to see who is online".into());
    }
    session.watch(&words.rest().join(" ")).map_err(|why| why.to_string())
}

/// Reads out the page of boards that is named, or else the top of the first board of each page.
pub fn boards(session: &Session, words: Words) -> Result<Vec<String>, String> {
    let club = session.club().map_err(|why| why.to_string())?;
    let all_boards = club.boards().map_err(|why| why.to_string())?;
    let pages = all_boards.pages();
    let how_to_ask = format!("boards {}", pages.map(|(name, _)| name.to_lowercase()).join(", "));
    if words.is_empty() {
        let mut lines = Vec::new();
        for board in pages.iter().filter_map(|(_, boards)| boards.first()) {
            lines.extend(board.sentences().into_iter().take(OVERVIEW_LINES));
        }
        lines.push(format!("For more, type {how_to_ask}."));
        return Ok(lines);
    }
    let wanted = words.rest().join(" ");
    let Some((_, boards)) = pages.iter().find(|(name, _)| name.eq_ignore_ascii_case(&wanted))
    else {
        let wanted = printable(&wanted, LONGEST_QUOTE);
        return Err(format!("there is no leaderboard \"{wanted}\"; try {how_to_ask}"));
    };
    Ok(boards.iter().flat_map(|board| board.sentences()).collect())
}

/// Reads the rest of `replay @NAME`, which may end with the date of an earlier daily.
pub fn daily_replay(session: &Session, words: Words) -> Result<Replay, String> {
    let boards =
        session.club().map_err(|why| why.to_string())?.boards().map_err(|why| why.to_string())?;
    let wanted = words.rest().join(" ");
    let wanted = wanted.trim_start_matches('@');
    let is_wanted = |&(row, replay): &(&BoardRow, &DailyReplay)| {
        is_same_name(&row.member, wanted)
            || is_same_name(&format!("{} {}", row.member, replay.day), wanted)
    };
    let Some((_, replay)) = boards.daily_replays().find(is_wanted) else {
        return Err(format!(
            "the leaderboards have no replay of a daily under \"{}\"",
            printable(wanted, LONGEST_QUOTE)
        ));
    };
    session.daily_replay(replay).map_err(|why| why.to_string())
}
