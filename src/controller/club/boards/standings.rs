//! Which of the club's results are on a board. They are read one at a time, and only their places
//! in the log are kept, so a long log costs little memory.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use crate::{
    controller::{
        archive::record::{Ending, MatchEnding, PostedResult, RankedGame},
        identity::GameId,
    },
    store::{ClubFolder, LogPosition, LogReader, StoreError},
    tour::{Day, Tier},
};

pub const LONGEST_BOARD: usize = 200;
/// Today's daily has a board, and so do the thirty before it.
pub const DAILY_BOARDS: usize = 31;
const LONGEST_LIST: usize = 30;

#[derive(Default)]
pub struct Standings {
    pub dailies: BTreeMap<DailyBoard, Ranking>,
    pub tours: BTreeMap<Tier, Ranking>,
    pub members: BTreeMap<Box<str>, MemberStanding>,
    pub recent: Latest<LogPosition>,
    pub deaths: Latest<Death>,
    /// How many records the log has, on a board or not.
    pub records: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyBoard {
    pub day: Day,
    /// A host's daily is another mission than the public one.
    pub is_hosted: bool,
}

/// This stands for a member's name, in far less room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MemberNumber(u32);

pub struct MemberStanding {
    pub number: MemberNumber,
    pub last_result: GameId,
    pub matches_won: u32,
    pub matches_played: u32,
}

#[derive(Clone, Copy)]
pub struct Death {
    pub tour: LogPosition,
    /// Which of that tour's fallen it is.
    pub index: usize,
}

impl Standings {
    /// Reads the whole log, and gives it back for looking up the results that are on a board.
    pub fn of(club: &ClubFolder) -> Result<(Self, LogReader<PostedResult>), StoreError> {
        let mut log = club.results().reader()?;
        let mut standings = Self::default();
        while let Some((position, posted)) = log.next_record()? {
            standings.count(position, &posted);
        }
        Ok((standings, log))
    }

    /// The results that are on some board or list, oldest first.
    pub fn positions(&self) -> BTreeSet<LogPosition> {
        let rankings = self.dailies.values().chain(self.tours.values());
        let ranked = rankings.flat_map(|ranking| &ranking.0).map(|entrant| entrant.position);
        let deaths = self.deaths.newest_first().map(|death| death.tour);
        ranked.chain(self.recent.newest_first()).chain(deaths).collect()
    }

    /// The members with the most wins, and of equals those who have played fewer matches.
    pub fn arena(&self) -> Vec<(&str, &MemberStanding)> {
        let mut leaders: Vec<(&str, &MemberStanding)> = Vec::new();
        let rank = |member: &MemberStanding| (Reverse(member.matches_won), member.matches_played);
        for (name, member) in self.members.iter().filter(|(_, member)| member.matches_played > 0) {
            let place = leaders.partition_point(|(_, other)| rank(other) <= rank(member));
            leaders.insert(place, (name, member));
            leaders.truncate(LONGEST_BOARD);
        }
        leaders
    }

    fn count(&mut self, position: LogPosition, posted: &PostedResult) {
        self.records += 1;
        let newcomer = MemberNumber(self.members.len() as u32);
        let member = self.members.entry(posted.member.as_str().into()).or_insert(MemberStanding {
            number: newcomer,
            last_result: posted.id,
            matches_won: 0,
            matches_played: 0,
        });
        let number = member.number;
        // After a kill a member may post their last result again, but never an earlier one.
        let is_a_repeat = number != newcomer && member.last_result == posted.id;
        member.last_result = posted.id;
        match &posted.game {
            &RankedGame::MatchTotals { won, played } => {
                member.matches_won = won;
                member.matches_played = played;
                return;
            }
            _ if is_a_repeat => return,
            RankedGame::Match(recorded) => {
                let won = u32::from(recorded.ending == MatchEnding::Won);
                member.matches_won = member.matches_won.saturating_add(won);
                member.matches_played = member.matches_played.saturating_add(1);
            }
            RankedGame::Daily { daily, is_hosted, .. } => {
                let board = DailyBoard { day: daily.day, is_hosted: *is_hosted };
                let entrant = Entrant::new(number, position, daily.ending, daily.score);
                self.dailies.entry(board).or_default().enter(entrant);
                if self.dailies.len() > DAILY_BOARDS {
                    self.dailies.pop_first();
                }
            }
            RankedGame::Tour(tour) => {
                let entrant = Entrant::new(number, position, tour.ending, tour.score);
                self.tours.entry(tour.terms.tier).or_default().enter(entrant);
                for index in 0..tour.fallen.len() {
                    self.deaths.add(number, Death { tour: position, index });
                }
            }
        }
        self.recent.add(number, position);
    }
}

/// Each member's best, wins first, and of equals the earlier.
#[derive(Default)]
pub struct Ranking(pub Vec<Entrant>);

pub struct Entrant {
    pub member: MemberNumber,
    pub position: LogPosition,
    has_won: bool,
    pub score: i32,
}

impl Entrant {
    fn new(member: MemberNumber, position: LogPosition, ending: Ending, score: i32) -> Self {
        Self { member, position, has_won: ending == Ending::Won, score }
    }

    fn beats(&self, other: &Self) -> bool {
        (self.has_won, self.score) > (other.has_won, other.score)
    }
}

impl Ranking {
    fn enter(&mut self, entrant: Entrant) {
        let place = self.0.partition_point(|other| !entrant.beats(other));
        let has_done_as_well =
            || self.0[..place].iter().any(|other| other.member == entrant.member);
        if place >= LONGEST_BOARD || has_done_as_well() {
            return;
        }
        self.0.retain(|other| other.member != entrant.member);
        self.0.insert(place, entrant);
        self.0.truncate(LONGEST_BOARD);
    }
}

/// The latest few of something. When it is full, whoever has the most in it makes room, so that one
/// busy member cannot push the others out.
pub struct Latest<T>(Vec<(MemberNumber, T)>);

impl<T> Default for Latest<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> Latest<T> {
    pub fn newest_first(&self) -> impl Iterator<Item = T> {
        self.0.iter().rev().map(|&(_, item)| item)
    }

    fn add(&mut self, member: MemberNumber, item: T) {
        self.0.push((member, item));
        if self.0.len() <= LONGEST_LIST {
            return;
        }
        let share = |member| self.0.iter().filter(|(owner, _)| *owner == member).count();
        // Of several with the largest share, this finds the oldest.
        if let Some(index) = (0..self.0.len()).min_by_key(|&index| Reverse(share(self.0[index].0)))
        {
            self.0.remove(index);
        }
    }
}
