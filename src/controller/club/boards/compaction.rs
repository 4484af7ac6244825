//! Keeping the club's log of results short, by writing it again without those that are on no board.
//! Its size then follows the number of members, and not how much any of them plays.

use std::ops::Range;

use super::standings::Standings;
use crate::{
    controller::archive::record::{PostedResult, RankedGame},
    store::{ClubFolder, FileName, StoreError},
    tour::Day,
};

/// The log is compacted each time that it grows past a multiple of this many bytes.
const STEP: u64 = 256 << 10;
/// About this many results fill one step.
const RESULTS_IN_A_STEP: usize = 4000;

/// Whether the record that has just filled these bytes of the log calls for it.
pub fn is_due_after(added: &Range<u64>) -> bool {
    added.start / STEP != added.end / STEP
}

/// Whether a log is far longer than it need be, as one that an older version kept may be.
pub fn is_overdue(standings: &Standings) -> bool {
    standings.records
        > 2 * RESULTS_IN_A_STEP + standings.positions().len() + standings.members.len()
}

/// A member who is `leaving` the club is taken off every board.
pub fn compact(
    club: &ClubFolder,
    leaving: Option<&FileName>,
    today: Day,
) -> Result<(), StoreError> {
    let writer = club.results().lock()?;
    let (standings, mut reader) = Standings::of(club)?;
    let on_a_board = standings.positions().into_iter().map(|position| reader.record_at(position));
    let with_matches = standings.members.iter().filter(|(_, member)| member.matches_played > 0);
    // The totals come last, because they include the recent matches that are kept above.
    let totals = with_matches.map(|(name, member)| {
        let game =
            RankedGame::MatchTotals { won: member.matches_won, played: member.matches_played };
        Ok(PostedResult { member: name.to_string(), id: member.last_result, day: today, game })
    });
    let is_leaving =
        |posted: &PostedResult| leaving.is_some_and(|name| name.as_str() == posted.member);
    writer.replace(on_a_board.chain(totals).filter(|record| !record.as_ref().is_ok_and(is_leaving)))
}
