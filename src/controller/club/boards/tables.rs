//! Putting the standings into rows, from the results that they point to.

use super::{
    BoardRow, DailyReplay, Leaderboard, Leaderboards, Measure,
    standings::{DAILY_BOARDS, DailyBoard, Ranking, Standings},
};
use crate::{
    controller::archive::record::{PostedResult, RankedGame},
    store::{FileName, LogReader, StoreError},
    tour::{Day, Tier},
};

/// How much of each ranked board is shown.
pub struct Extent<'a> {
    pub most_rows: usize,
    /// This member's row is shown however far down it is.
    pub own_name: Option<&'a FileName>,
    /// This day's daily has a board even while it is empty.
    pub today: Day,
}

pub fn draw_up(
    standings: &Standings,
    log: &mut LogReader<PostedResult>,
    extent: Extent,
) -> Result<Leaderboards, StoreError> {
    let mut tables = Tables { standings, log, extent };
    Ok(Leaderboards {
        dailies: tables.dailies()?,
        tours: tables.tours()?,
        arena: vec![tables.arena()],
        recent: vec![tables.recent()?],
        fallen: vec![tables.deaths()?],
    })
}

struct Tables<'a> {
    standings: &'a Standings,
    log: &'a mut LogReader<PostedResult>,
    extent: Extent<'a>,
}

impl Tables<'_> {
    fn dailies(&mut self) -> Result<Vec<Leaderboard>, StoreError> {
        let dailies = &self.standings.dailies;
        let mut wanted: Vec<DailyBoard> = dailies.keys().copied().collect();
        if wanted.iter().all(|board| board.day != self.extent.today) {
            wanted.push(DailyBoard { day: self.extent.today, is_hosted: true });
            wanted.sort();
        }
        let mut boards = Vec::new();
        for board in wanted.into_iter().rev().take(DAILY_BOARDS) {
            let has_hosted_twin =
                !board.is_hosted && dailies.contains_key(&DailyBoard { is_hosted: true, ..board });
            let which = if has_hosted_twin { "public daily" } else { "daily" };
            let ranked =
                self.ranked(format!("The {which} of {}", board.day), dailies.get(&board))?;
            boards.push(Leaderboard { day: Some(board.day), ..ranked });
        }
        Ok(boards)
    }

    /// The first tier has a board even while it is empty.
    fn tours(&mut self) -> Result<Vec<Leaderboard>, StoreError> {
        let tours = &self.standings.tours;
        let higher = tours.keys().rev().copied().filter(|&tier| tier != Tier::default());
        let tiers = higher.chain([Tier::default()]);
        tiers
            .map(|tier| self.ranked(format!("Tours at difficulty {tier}"), tours.get(&tier)))
            .collect()
    }

    fn ranked(
        &mut self,
        title: String,
        ranking: Option<&Ranking>,
    ) -> Result<Leaderboard, StoreError> {
        let own = self.extent.own_name.and_then(|name| self.standings.members.get(name.as_str()));
        let mut rows = Vec::new();
        for (entrant, place) in ranking.into_iter().flat_map(|ranking| &ranking.0).zip(1..) {
            let is_own = own.is_some_and(|own| own.number == entrant.member);
            if place <= self.extent.most_rows || is_own {
                let posted = self.log.record_at(entrant.position)?;
                let row =
                    BoardRow::ranked(&posted.member, place, entrant.score, &posted.game.tell());
                rows.push(BoardRow { replay: replay_of(posted), ..row });
            }
        }
        Ok(Leaderboard { title, measure: Some(Measure::Score), rows, day: None })
    }

    fn arena(&self) -> Leaderboard {
        let mut rows = Vec::new();
        for ((name, member), place) in self.standings.arena().into_iter().zip(1..) {
            let is_own = self.extent.own_name.is_some_and(|own| own.as_str() == name);
            if place <= self.extent.most_rows || is_own {
                let played = format!("{} played", member.matches_played);
                rows.push(BoardRow::ranked(name, place, member.matches_won as i32, &played));
            }
        }
        Leaderboard { title: "Arena wins".into(), measure: Some(Measure::Wins), rows, day: None }
    }

    fn recent(&mut self) -> Result<Leaderboard, StoreError> {
        let mut rows = Vec::new();
        for position in self.standings.recent.newest_first() {
            let posted = self.log.record_at(position)?;
            let detail = format!("{}: {}", posted.heading(), posted.game.tell());
            rows.push(BoardRow::listed(&posted.member, &detail));
        }
        Ok(Leaderboard { title: "Recent results".into(), measure: None, rows, day: None })
    }

    fn deaths(&mut self) -> Result<Leaderboard, StoreError> {
        let mut rows = Vec::new();
        for death in self.standings.deaths.newest_first() {
            let posted = self.log.record_at(death.tour)?;
            if let RankedGame::Tour(tour) = &posted.game
                && let Some(epitaph) = tour.fallen.get(death.index)
            {
                rows.push(BoardRow::listed(
                    &posted.member,
                    epitaph.to_string().trim_end_matches('.'),
                ));
            }
        }
        Ok(Leaderboard { title: "Recent deaths".into(), measure: None, rows, day: None })
    }
}

fn replay_of(PostedResult { member, game, .. }: PostedResult) -> Option<DailyReplay> {
    let RankedGame::Daily { daily, replay, .. } = game else { return None };
    Some(DailyReplay { day: daily.day, member, name: replay? })
}
