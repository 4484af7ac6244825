//! How each of a member's shared matches stands, and when that is news.

use std::fmt;

use super::{
    SharedMatches,
    commit::{Commit, as_seen_by, members},
    sitter_name,
};
use crate::{
    arena::{Fighter, Outcome, Player},
    controller::{
        archive::Record,
        games::{Games, Stakes},
        identity::{Game, GameId},
    },
    plain::printable,
    store::{FileName, SharedLog},
};

/// Where the player is looking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    /// If the game is a shared match, it tells its own news.
    OnTheGame,
    /// The player is in a menu, or watching another's game.
    Elsewhere,
}

/// A shared match, as a list shows it.
#[derive(Clone)]
pub struct SharedMatch {
    pub(in crate::controller) id: GameId,
    pub name: String,
    /// What is at stake, as in "ranked, Legion v Legion, summit".
    pub terms: String,
    pub state: MatchState,
    /// There is one if another asked for the match, and this member has yet to answer with an order.
    challenge: Option<Challenge>,
    /// The match goes on, and this member still has units in it.
    needs_us: bool,
}

#[derive(Clone)]
struct Challenge {
    from: String,
    stakes: Stakes,
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} challenges you to a {} match.", self.from, self.stakes)
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum MatchState {
    Waiting { round: u32, on: String },
    YourMove { round: u32 },
    Won,
    Ended,
    Unreadable(&'static str),
}

pub(super) struct Listing {
    shared: SharedMatch,
    /// The log has been read as far as `shared` tells of, so that only what is added is read again.
    log: SharedLog<Commit>,
}

impl SharedMatch {
    fn of(id: GameId, own_name: &FileName, Commit { title, game, progress, .. }: Commit) -> Self {
        let game = as_seen_by(own_name, game);
        let round = game.clock().round;
        let stakes = Stakes::of(&game.seats);
        let state = match game.active().map(|unit| game.seat(unit.id)) {
            None if game.outcome() == Some(Outcome::Won(game.home_side())) => MatchState::Won,
            None => MatchState::Ended,
            Some(seat) if seat.player == Player::Human => MatchState::YourMove { round },
            Some(seat) => {
                MatchState::Waiting { round, on: printable(&sitter_name(seat), FileName::LONGEST) }
            }
        };
        let is_unanswered =
            game.outcome().is_none() && !progress.players.contains(own_name.as_str());
        let challenge = (is_unanswered && progress.challenger != own_name.as_str())
            .then_some(Challenge { from: progress.challenger, stakes });
        let teams = Vec::from_iter(game.seats.iter().map(|seat| seat.team.name.as_str()));
        let terms = printable(&format!("{stakes}, {}, {}", teams.join(" v "), game.goal), 120);
        let is_ours = |unit: &Fighter| game.seat(unit.id).player == Player::Human;
        let needs_us = game.outcome().is_none() && game.fighters().iter().any(is_ours);
        Self { id, name: title.name, terms, state, challenge, needs_us }
    }

    fn unreadable(id: GameId, why: &'static str) -> Self {
        let name = id.suffix();
        let terms = "details unknown".into();
        Self {
            id,
            name,
            terms,
            state: MatchState::Unreadable(why),
            challenge: None,
            needs_us: false,
        }
    }

    pub fn is_readable(&self) -> bool {
        !matches!(self.state, MatchState::Unreadable(_))
    }

    /// Whether it is this member's move, or the match has ended and they have yet to see how.
    pub fn awaits_us(&self) -> bool {
        matches!(self.state, MatchState::YourMove { .. } | MatchState::Won | MatchState::Ended)
    }

    fn is_news(&self, before: Option<&Self>) -> bool {
        let kind = |shared: &Self| std::mem::discriminant(&shared.state);
        match before {
            None => self.awaits_us() || self.challenge.is_some(),
            Some(before) => self.awaits_us() && kind(self) != kind(before),
        }
    }

    fn notice(&self) -> String {
        let Self { name, state, challenge, .. } = self;
        let lead = challenge.as_ref().map(|challenge| format!("{challenge} "));
        printable(
            &format!("{}Shared match {name}, in the Club menu: {state}.", lead.unwrap_or_default()),
            300,
        )
    }
}

impl fmt::Display for MatchState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waiting { round, on } => write!(f, "round {round}, waiting for {on}"),
            Self::YourMove { round } => write!(f, "round {round}, your move"),
            Self::Won => f.write_str("you have won"),
            Self::Ended => f.write_str("it has ended"),
            Self::Unreadable(why) => f.write_str(why),
        }
    }
}

impl SharedMatches {
    /// Lists them oldest first, as they stood when they were last looked at.
    pub fn list(&self) -> impl Iterator<Item = &SharedMatch> {
        self.listed.iter().map(|listing| &listing.shared)
    }

    /// How many await this member, besides any that they are looking at.
    pub fn count_awaiting(&self, attention: Attention, games: &Games) -> usize {
        let on_show = match_on_show(attention, games);
        self.list().filter(|shared| shared.awaits_us() && Some(shared.id) != on_show).count()
    }

    /// The one that a player who asks for the Arena most likely means.
    pub(in crate::controller) fn most_pressing(&self) -> Option<SharedMatch> {
        let readable = self.list().filter(|shared| shared.is_readable());
        readable.min_by_key(|shared| !shared.awaits_us()).cloned()
    }

    /// Looks at how each match stands, and leaves a notice of any that has come to await this member.
    pub(in crate::controller) fn refresh(&mut self, attention: Attention, games: &Games) {
        let own_name = self.folder.own_name().clone();
        let on_show = match_on_show(attention, games);
        let mut old_listings = std::mem::take(&mut self.listed);
        for id in self.folder.seats(&own_name).into_iter().map(GameId) {
            let old = old_listings.extract_if(.., |listing| listing.shared.id == id).next();
            let (before, mut log) = match old {
                Some(Listing { shared, log }) => (Some(shared), log),
                None => (None, self.log_of(id)),
            };
            let shared = match log.latest() {
                Ok(Some(commit)) => SharedMatch::of(id, &own_name, commit),
                Ok(None) => before.clone().unwrap_or(SharedMatch::unreadable(id, "damaged")),
                Err(error) if error.is_missing() => {
                    self.folder.leave_seat(&own_name, id.0);
                    continue;
                }
                Err(error) => SharedMatch::unreadable(id, error.in_brief()),
            };
            if Some(id) != on_show && shared.is_news(before.as_ref()) {
                self.notices.push(shared.notice());
            }
            self.listed.push(Listing { shared, log });
        }
    }

    /// Gives up the seat in each match that is in the record, which must be safely saved with the
    /// replays. Such a match may still need this member, if the club has been restored from a backup.
    pub(in crate::controller) fn leave_recorded(&mut self, games: &Games, record: &Record) {
        // The list may be behind the match in hand, which has been followed to its end.
        let followed = self.followed.as_ref().map(|(id, _)| *id);
        let has_ended_in_hand =
            followed == games.shared_match_id() && !games.in_progress(Game::Arena);
        let is_done = |Listing { shared, .. }: &mut Listing| {
            let is_over = !shared.needs_us || (has_ended_in_hand && followed == Some(shared.id));
            is_over && record.has(shared.id)
        };
        let done: Vec<_> = self.listed.extract_if(.., is_done).collect();
        for listing in done {
            self.leave(listing.shared.id);
        }
    }

    pub(in crate::controller) fn leave_all(&mut self) {
        for listing in std::mem::take(&mut self.listed) {
            self.leave(listing.shared.id);
        }
    }

    /// The last member to leave removes the log.
    fn leave(&self, id: GameId) {
        self.folder.leave_seat(self.folder.own_name(), id.0);
        let mut log = self.log_of(id);
        if let Ok(Some(Commit { game, .. })) = log.latest()
            && members(&game).iter().all(|member| !self.folder.seats(member).contains(&id.0))
        {
            log.remove();
        }
    }
}

fn match_on_show(attention: Attention, games: &Games) -> Option<GameId> {
    if attention == Attention::OnTheGame && games.playing() == Game::Arena {
        games.shared_match_id()
    } else {
        None
    }
}
