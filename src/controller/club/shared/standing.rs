//! How a shared game stands for one of its members.

use std::{fmt, time::Duration};

use super::commit::Commit;
use crate::{
    arena::{self, Outcome, Player, Seat},
    clock::Timestamp,
    controller::{
        games::{Attendance, Challenge, Crew, RunningGame, RunningMatch, RunningMission},
        identity::{Game, GameId},
    },
    mission::Verdict,
    plain::{is_same_name, listed_with_and, printable},
    store::FileName,
};

/// An invitation that came to nothing counts against its sender for this long after it was sent.
const MEMORY_OF_AN_INVITATION: Duration = Duration::from_secs(600);
const LONGEST_TEXT: usize = 300;

/// A shared game, as a list shows it.
#[derive(Clone)]
pub struct SharedGame {
    pub(in crate::controller) id: GameId,
    pub game: Game,
    pub name: String,
    /// What is played and what is at stake, as in "ranked, summit, 3 days a move".
    pub terms: String,
    pub standing: Standing,
    /// What a team has to meet, while this member has yet to bring one. It has no seats.
    pub team_terms: Option<arena::Setup>,
    pub(in crate::controller) rematch_of: Option<GameId>,
    /// When the player who is awaited runs out of time.
    deadline: Option<Timestamp>,
}

/// The names and the times in it are words, ready to be shown.
#[derive(Clone, PartialEq, Eq)]
pub enum Standing {
    Invited {
        from: String,
    },
    /// This member has accepted a challenge, and these have not.
    Unanswered {
        by: String,
    },
    CalledOff {
        why: String,
    },
    YourMove {
        when: String,
    },
    Waiting {
        when: String,
        on: String,
    },
    OutOfTime {
        who: String,
    },
    /// This member has no units left in a match that goes on.
    Watching,
    Won,
    Ended,
    /// This member never accepted it, and now cannot. It is not listed.
    Lapsed {
        from: String,
        sent_at: Timestamp,
    },
    /// This member has walked away from it. It is not listed.
    Left,
    Unreadable(&'static str),
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Invited { from } => format!("{from} invites you"),
            Self::Unanswered { by } => format!("waiting for {by} to answer"),
            Self::CalledOff { why } => why.trim_end_matches('.').into(),
            Self::YourMove { when } => format!("{when}, your move"),
            Self::Waiting { when, on } => format!("{when}, waiting for {on}"),
            Self::OutOfTime { who } => format!("{who} is out of time, and you can claim the win"),
            Self::Watching => "you have no units left".into(),
            Self::Won => "you have won".into(),
            Self::Ended | Self::Lapsed { .. } | Self::Left => "it has ended".into(),
            Self::Unreadable(why) => (*why).into(),
        };
        f.write_str(&printable(&text, LONGEST_TEXT))
    }
}

impl SharedGame {
    pub(super) fn of(id: GameId, member: &FileName, Commit { title, game, .. }: Commit) -> Self {
        let game = game.seen_by(member);
        let mut shared = Self {
            game: game.kind(),
            name: printable(&title.name, LONGEST_TEXT),
            ..Self::unreadable(id, "damaged")
        };
        match (&game, game.crew()) {
            (RunningGame::Challenge(challenge), _) => {
                shared.describe_challenge(challenge, member.as_str())
            }
            (RunningGame::Arena(running), _) => shared.describe_match(running),
            (RunningGame::Mission(mission), Some(crew)) => shared.describe_mission(mission, crew),
            _ => {}
        }
        shared.terms = printable(&shared.terms, LONGEST_TEXT);
        shared
    }

    pub(super) fn unreadable(id: GameId, why: &'static str) -> Self {
        Self {
            id,
            game: Game::Arena,
            name: id.suffix(),
            terms: "details unknown".into(),
            standing: Standing::Unreadable(why),
            team_terms: None,
            rematch_of: None,
            deadline: None,
        }
    }

    fn describe_challenge(&mut self, challenge: &Challenge, member: &str) {
        let from = challenge.progress.challenger.clone();
        self.terms = challenge.describe_terms();
        self.rematch_of = challenge.rematch_of;
        self.standing = match (&challenge.called_off_by, challenge.has_accepted(member)) {
            (None, true) => Standing::Unanswered { by: challenge.describe_awaited() },
            (None, false) => Standing::Invited { from },
            (Some(quitter), true) if quitter == member => Standing::Left,
            (Some(_), true) => Standing::CalledOff { why: challenge.describe() },
            (Some(_), false) => Standing::Lapsed { from, sent_at: challenge.sent_at },
        };
        if self.is_an_invitation() {
            self.team_terms = Some(challenge.terms());
            if let Some(team) = challenge.proposed_team(member) {
                self.terms += &format!(
                    "; you get {team} unless you bring a team, and the match may then be unranked"
                );
            }
        }
    }

    fn describe_match(&mut self, running: &RunningMatch) {
        let game = &running.game;
        let teams = Vec::from_iter(game.seats.iter().map(|seat| seat.team.name.as_str()));
        self.terms = format!("{}, {}, {}", running.stakes(), teams.join(" v "), game.goal);
        if let Some(clock) = running.shared.as_ref().and_then(|progress| progress.clock) {
            self.terms += &format!(", {clock}");
        }
        let when = format!("round {}", game.clock().round);
        self.deadline = running.deadline();
        self.standing = match game.active().map(|unit| game.seat(unit.id)) {
            None if game.outcome() == Some(Outcome::Won(game.home_side())) => Standing::Won,
            None => Standing::Ended,
            Some(_) if running.is_out() || running.has_resigned() => Standing::Watching,
            Some(seat) if seat.player == Player::Human => Standing::YourMove { when },
            Some(seat) => Standing::Waiting { when, on: sitter_name(seat) },
        };
    }

    fn describe_mission(&mut self, mission: &RunningMission, crew: &Crew) {
        let view = mission.view();
        let mut partners: Vec<_> = crew.others().map(|(_, partner)| &partner.name).collect();
        // An invitation has already said whom it is from.
        if crew.own_partner().attendance == Attendance::Invited {
            partners.retain(|&name| *name != crew.host().name);
        }
        self.terms = format!("{} on {}", view.brief.kind, view.brief.difficulty);
        if let Some(partners) = listed_with_and(partners) {
            self.terms += &format!(", with {partners}");
        }
        let from = crew.host().name.clone();
        let is_open = !mission.is_over() && !crew.is_disbanded();
        let when = format!("turn {}", view.clock.turn);
        self.standing = match (crew.own_partner().attendance, view.progress.verdict) {
            (Attendance::Invited, _) if is_open => Standing::Invited { from },
            (Attendance::Invited | Attendance::Declined, _) => {
                Standing::Lapsed { from, sent_at: crew.invited_at }
            }
            (Attendance::Left, _) => Standing::Left,
            (Attendance::Playing, Some(Verdict::Won)) => Standing::Won,
            (Attendance::Playing, Some(_)) => Standing::Ended,
            (Attendance::Playing, None) if mission.is_waiting() => {
                let awaited = crew.awaited(&view).into_iter().map(|id| &crew.partner(id).name);
                Standing::Waiting { when, on: listed_with_and(awaited).unwrap_or_default() }
            }
            (Attendance::Playing, None) => Standing::YourMove { when },
        };
    }

    /// Allows for the time that has passed since the log was last changed.
    pub(super) fn at(mut self, now: Timestamp) -> Self {
        if let Standing::Waiting { on, .. } = &self.standing
            && self.deadline.is_some_and(|deadline| now >= deadline)
        {
            self.standing = Standing::OutOfTime { who: on.clone() };
        }
        self
    }

    pub fn is_readable(&self) -> bool {
        !matches!(self.standing, Standing::Unreadable(_))
    }

    pub fn is_an_invitation(&self) -> bool {
        matches!(self.standing, Standing::Invited { .. })
    }

    pub(super) fn is_listed(&self) -> bool {
        !matches!(self.standing, Standing::Lapsed { .. } | Standing::Left)
    }

    /// Whether this member has no more need of a seat in it, whatever is in their record.
    pub(super) fn is_forgotten(&self, now: Timestamp) -> bool {
        self.standing == Standing::Left || self.has_lapsed_for_good(now)
    }

    pub(super) fn has_lapsed_for_good(&self, now: Timestamp) -> bool {
        matches!(self.standing, Standing::Lapsed { sent_at, .. } if now >= sent_at + MEMORY_OF_AN_INVITATION)
    }

    /// Whether this member has something to do in it, or has yet to see how it ended.
    pub fn awaits_us(&self) -> bool {
        matches!(
            self.standing,
            Standing::Invited { .. }
                | Standing::CalledOff { .. }
                | Standing::YourMove { .. }
                | Standing::OutOfTime { .. }
                | Standing::Won
                | Standing::Ended
        )
    }

    /// Names its kind, as in "a co-op mission".
    pub fn describe_kind(&self) -> &'static str {
        match (self.game, self.rematch_of) {
            (Game::Arena, Some(_)) => "a rematch",
            (Game::Arena, None) => "a match",
            _ => "a co-op mission",
        }
    }

    pub(super) fn notice(&self) -> String {
        let Self { name, standing, terms, .. } = self;
        if self.is_an_invitation() {
            format!("{standing} to {} ({terms}). It is waiting in the Club.", self.describe_kind())
        } else {
            format!("{name}, in the Club: {standing}.")
        }
    }
}

/// Who sits in a seat. A member who is called "computer" is told apart from the real one.
pub(super) fn sitter_name(seat: &Seat) -> String {
    match &seat.member {
        Some(name) if is_same_name(name, "computer") => format!("@{name}"),
        Some(name) => name.clone(),
        None => "computer".into(),
    }
}
