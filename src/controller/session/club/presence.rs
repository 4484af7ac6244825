//! Who is on, and what they are doing.

use std::{
    fmt,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};

use crate::{
    controller::{
        Game, JournalId, Scoring, Session,
        game::{RunningGame, SavedGame},
    },
    plain::printable,
    store::{ClubFolder, FileName, Stored},
    tour::Day,
};

/// How stale a player's idle time and count of watchers may get while they press keys.
const REFRESH: Duration = Duration::from_secs(10);

/// What a member's presence file says.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Presence {
    pub game: Option<Game>,
    pub name: String,
    /// The turn or round, unless the game is over or between missions.
    pub turn: Option<u32>,
    /// A mission's objectives and its alarm, as the player has them.
    pub briefing: Vec<String>,
    pub watching: Option<String>,
    pub(super) daily: Option<Day>,
    pub(super) allows_watchers: bool,
    /// And how much of it has been saved.
    pub(super) journal: Option<(JournalId, u64)>,
}

impl Stored for Presence {
    const NAME: &str = "Presence";
}

impl Presence {
    fn playing(saved: &SavedGame) -> Self {
        let mission = saved.state.mission();
        let name = match &saved.state {
            RunningGame::Tour(running) => {
                format!("{}, mission {}", running.tour.terms(), running.tour.mission())
            }
            _ => saved.title.name.clone(),
        };
        let daily = mission
            .and_then(|it| if let Scoring::Daily(day) = it.scoring { Some(day) } else { None });
        let briefing =
            mission.map(|mission| mission.view().describe_standing()).unwrap_or_default();
        let journal = Some((saved.journal, saved.bookmark.length));
        Self {
            game: Some(saved.state.kind()),
            name,
            turn: saved.state.turn(),
            briefing,
            daily,
            journal,
            ..Self::default()
        }
    }
}

impl fmt::Display for Presence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = printable(&self.name, 60);
        match (&self.watching, self.game, self.turn) {
            (Some(member), ..) => write!(f, "watching {}", printable(member, FileName::LONGEST)),
            (_, None, _) => write!(f, "in the menu"),
            (_, Some(game), Some(turn)) => {
                write!(f, "{}, {name}, {} {turn}", game.noun(), game.period())
            }
            (_, Some(Game::Tour), None) => write!(f, "tour, {name}, at base"),
            (_, Some(game), None) => write!(f, "{}, {name}, over", game.noun()),
        }
    }
}

/// One who is on.
pub struct Member {
    pub name: FileName,
    pub presence: Presence,
    pub idle: Duration,
}

impl Member {
    /// In order of name.
    pub fn all_on(club: &ClubFolder) -> Vec<Self> {
        let on = |name| {
            let (presence, since) = club.presence(&name)?;
            Some(Self { name, presence, idle: since.elapsed().unwrap_or_default() })
        };
        club.members().into_iter().filter_map(on).collect()
    }

    pub fn idleness(&self) -> String {
        match self.idle.as_secs() {
            seconds @ ..60 => format!("idle {seconds} s"),
            seconds @ ..3600 => format!("idle {} min", seconds / 60),
            seconds => format!("idle {} h", seconds / 3600),
        }
    }
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_private = !self.presence.allows_watchers && self.presence.watching.is_none();
        let privacy = if is_private { "; takes no watchers" } else { "" };
        write!(f, "{}: {}; {}{privacy}.", self.name, self.presence, self.idleness())
    }
}

impl Session {
    pub fn allow_watchers(&mut self, allows: bool) {
        self.club.allows_watchers = allows;
        self.announce();
    }

    pub fn watchers(&self) -> usize {
        if self.club.allows_watchers { self.club.watchers } else { 0 }
    }

    /// Watchers ring as they come and go.
    pub(super) fn count_watchers(&mut self) {
        let me = Some(self.profile.name().to_string());
        let on = self.members_on();
        self.club.watchers = on.iter().filter(|member| member.presence.watching == me).count();
    }

    /// The player has done something, if only in a menu.
    pub(in crate::controller) fn note_activity(&mut self) {
        if !self.club.has_arrived() || self.club.last_active.elapsed() > REFRESH {
            let (me, club) = (self.profile.name(), self.profile.club());
            self.club.presence_file.get_or_init(|| club.presence_file(me).ok());
            self.club.last_active = Instant::now();
            self.announce();
            // One that was killed did not ring.
            if self.club.watchers > 0 {
                self.count_watchers();
            }
        }
    }

    pub(in crate::controller) fn announce(&mut self) {
        let in_hand = self.autosave(self.playing()).game().filter(|_| self.club.watching.is_none());
        let presence = Presence {
            watching: self.club.watching.as_ref().map(FileName::to_string),
            allows_watchers: self.club.allows_watchers,
            ..in_hand.map(Presence::playing).unwrap_or_default()
        };
        if let Some(Some(file)) = self.club.presence_file.get_mut() {
            file.show(&presence);
        }
    }

    pub(super) fn set_watching(&mut self, member: Option<FileName>) {
        self.note_activity();
        let before = std::mem::replace(&mut self.club.watching, member.clone());
        self.announce();
        before.iter().chain(&member).for_each(|member| self.profile.club().ring(member));
    }

    pub fn stop_watching(&mut self) {
        self.set_watching(None);
    }
}
