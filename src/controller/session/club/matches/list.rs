//! How each of a member's shared matches stands, and when that is news.

use std::fmt;

use super::commit::{Commit, as_seen_by, members};
use crate::{
    arena::{Fighter, Outcome, Player},
    controller::{Game, GameId, Session, Stakes},
    plain::printable,
    store::{FileName, SharedLog},
};

/// Where the player is looking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    /// If that is a shared match, it tells its own news.
    OnTheGame,
    /// At a menu, or another's game.
    Elsewhere,
}

/// As a list shows it.
#[derive(Clone)]
pub struct SharedMatch {
    pub(super) id: GameId,
    pub name: String,
    /// "ranked, Legion v Legion, summit".
    pub terms: String,
    pub state: MatchState,
    /// If another asked for it, and this member has yet to answer with an order.
    challenge: Option<Challenge>,
    /// It goes on, and this member still has units in it.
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
    /// Read as far as `shared` tells of, so that only what is added is read again.
    log: SharedLog<Commit>,
}

impl SharedMatch {
    fn of(id: GameId, me: &FileName, Commit { title, game, progress, .. }: Commit) -> Self {
        let game = as_seen_by(me, game);
        let (round, stakes) = (game.clock().round, Stakes::of(&game.seats));
        let state = match game.active().map(|unit| game.seat(unit.id)) {
            None if game.outcome() == Some(Outcome::Won(game.home_side())) => MatchState::Won,
            None => MatchState::Ended,
            Some(seat) if seat.player == Player::Human => MatchState::YourMove { round },
            Some(seat) => MatchState::Waiting {
                round,
                on: printable(seat.member.as_deref().unwrap_or("computer"), FileName::LONGEST),
            },
        };
        let is_unanswered = game.outcome().is_none() && !progress.players.contains(me.as_str());
        let challenge = (is_unanswered && progress.challenger != me.as_str())
            .then_some(Challenge { from: progress.challenger, stakes });
        let teams = Vec::from_iter(game.seats.iter().map(|seat| seat.team.name.as_str()));
        let terms = printable(&format!("{stakes}, {}, {}", teams.join(" v "), game.goal), 120);
        let is_ours = |unit: &Fighter| game.seat(unit.id).player == Player::Human;
        let needs_us = game.outcome().is_none() && game.fighters().iter().any(is_ours);
        Self { id, name: title.name, terms, state, challenge, needs_us }
    }

    fn unreadable(id: GameId, why: &'static str) -> Self {
        let (name, terms) = (id.suffix(), "terms unknown".into());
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

    /// It is this member's move, or it has ended and they have yet to see how.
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
            &format!("{}In the Club, the match {name}: {state}.", lead.unwrap_or_default()),
            300,
        )
    }
}

impl fmt::Display for MatchState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waiting { round, on } => write!(f, "round {round}, {on} to move"),
            Self::YourMove { round } => write!(f, "round {round}, your move"),
            Self::Won => f.write_str("you have won"),
            Self::Ended => f.write_str("it has ended"),
            Self::Unreadable(why) => f.write_str(why),
        }
    }
}

impl Session {
    /// Oldest first, as they stood at the last [`Self::check_matches`].
    pub fn shared_matches(&self) -> impl Iterator<Item = &SharedMatch> {
        self.club.matches.listed.iter().map(|listing| &listing.shared)
    }

    /// How many await this member, besides any that they are looking at.
    pub fn matches_awaiting(&self, attention: Attention) -> usize {
        let on_show = self.match_on_show(attention);
        self.shared_matches().filter(|it| it.awaits_us() && Some(it.id) != on_show).count()
    }

    /// The one that a player who asks for the Arena most likely means.
    pub(in crate::controller) fn match_to_join(&self) -> Option<SharedMatch> {
        let readable = self.shared_matches().filter(|shared| shared.is_readable());
        readable.min_by_key(|shared| !shared.awaits_us()).cloned()
    }

    /// Looks at how each stands, and tells of those that have come to await this member.
    pub fn check_matches(&mut self, attention: Attention) -> Vec<String> {
        let (me, club) = (self.profile.name(), self.profile.club());
        let (on_show, mut notices) = (self.match_on_show(attention), Vec::new());
        let mut before = std::mem::take(&mut self.club.matches.listed);
        for id in club.seats(me).into_iter().map(GameId) {
            let known = before.extract_if(.., |listing| listing.shared.id == id).next();
            let (was, log) = known.map(|Listing { shared, log }| (shared, log)).unzip();
            let mut log = log.unwrap_or_else(|| club.shared_match(id.0));
            let shared = match log.latest() {
                Ok(Some(commit)) => SharedMatch::of(id, me, commit),
                Ok(None) => was.clone().unwrap_or(SharedMatch::unreadable(id, "damaged")),
                Err(error) if error.is_missing() => {
                    club.leave_seat(me, id.0);
                    continue;
                }
                Err(error) => SharedMatch::unreadable(id, error.in_brief()),
            };
            if Some(id) != on_show && shared.is_news(was.as_ref()) {
                notices.push(shared.notice());
            }
            self.club.matches.listed.push(Listing { shared, log });
        }
        self.leave_recorded_matches();
        notices
    }

    /// Gives up the seat in each match whose result and replay are safely saved. One that is in the
    /// record may still need this member, if the club has been restored from an older backup.
    pub(in crate::controller) fn leave_recorded_matches(&mut self) {
        if !self.is_saved() {
            return;
        }
        // The list may be behind the match in hand, which has been followed to its end.
        let followed = self.club.matches.followed.as_ref().map(|(id, _)| *id);
        let has_ended_in_hand = followed == self.shared_id() && !self.in_progress(Game::Arena);
        let record = self.record.get();
        let is_done = |Listing { shared, .. }: &mut Listing| {
            let is_over = !shared.needs_us || (has_ended_in_hand && followed == Some(shared.id));
            is_over && record.has(shared.id)
        };
        let done: Vec<_> = self.club.matches.listed.extract_if(.., is_done).collect();
        for listing in done {
            self.leave_match(listing.shared.id);
        }
    }

    pub(in crate::controller) fn leave_every_match(&mut self) {
        for listing in std::mem::take(&mut self.club.matches.listed) {
            self.leave_match(listing.shared.id);
        }
    }

    /// The last member to leave removes the log.
    fn leave_match(&self, GameId(id): GameId) {
        let club = self.profile.club();
        club.leave_seat(self.profile.name(), id);
        let mut log: SharedLog<Commit> = club.shared_match(id);
        if let Ok(Some(Commit { game, .. })) = log.latest()
            && members(&game).iter().all(|member| !club.seats(member).contains(&id))
        {
            log.remove();
        }
    }

    fn match_on_show(&self, attention: Attention) -> Option<GameId> {
        self.shared_id()
            .filter(|_| attention == Attention::OnTheGame && self.playing() == Game::Arena)
    }
}
