//! Who is on, and what they are doing.

use std::{fmt, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Club, name_a_few};
use crate::{
    controller::{
        games::{Games, RunningGame, SavedGame, Scoring},
        identity::{Game, GameId, JournalId},
    },
    plain::printable,
    store::{ClubFolder, FileName, Stored},
    tour::Day,
};

/// How stale a player's idle time and count of watchers may get while they press keys.
const REFRESH: Duration = Duration::from_secs(10);

/// A member who connects is told this many names of those who are on.
const MOST_NAMED: usize = 5;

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
    /// The game's journal, and how many bytes of it have been saved.
    pub(super) journal: Option<(JournalId, u64)>,
    /// The game goes on, but its journal is full or cannot be written.
    #[serde(default)]
    pub has_picture_stopped: bool,
    /// The shared game that they have open.
    #[serde(default)]
    pub(super) shared: Option<GameId>,
}

impl Stored for Presence {
    const NAME: &str = "Presence";
}

impl Presence {
    fn playing(saved: &SavedGame) -> Self {
        if let RunningGame::Challenge(_) = saved.state {
            return Self::default();
        }
        let mission = saved.state.mission();
        let name = match &saved.state {
            RunningGame::Tour(running) => {
                format!("{}, mission {}", running.tour.terms(), running.tour.mission())
            }
            _ => saved.title.name.clone(),
        };
        let daily = match mission.map(|mission| mission.scoring) {
            Some(Scoring::Daily(day)) => Some(day),
            _ => None,
        };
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
            shared: saved.state.is_shared().then_some(saved.id),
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
            (_, Some(Game::Mission), Some(turn)) if self.shared.is_some() => {
                write!(f, "co-op mission, {name}, turn {turn}")
            }
            (_, Some(game), Some(turn)) => {
                write!(f, "{}, {name}, {} {turn}", game.noun(), game.period())
            }
            (_, Some(Game::Tour), None) => write!(f, "tour, {name}, between missions"),
            (_, Some(game), None) => write!(f, "{}, {name}, over", game.noun()),
        }
    }
}

/// A member who is on.
pub struct Member {
    pub name: FileName,
    pub presence: Presence,
    pub idle: Duration,
}

impl Member {
    /// Lists them in order of name.
    pub fn all_on(club: &ClubFolder) -> Vec<Self> {
        let on = |name| {
            let (presence, since) = club.presence(&name)?;
            Some(Self { name, presence, idle: since.elapsed().unwrap_or_default() })
        };
        club.members_with_presence_files().into_iter().filter_map(on).collect()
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
        let privacy = if is_private { "; does not allow watchers" } else { "" };
        write!(f, "{}: {}; {}{privacy}.", self.name, self.presence, self.idleness())
    }
}

impl Club {
    /// The player has done something, if only in a menu. The profile's lock must be held.
    pub(in crate::controller) fn note_activity(&mut self, games: &Games) {
        let now = self.clock.uptime();
        if now < self.next_refresh {
            return;
        }
        self.next_refresh = now + REFRESH;
        let is_arriving = self.presence_file.is_none();
        if is_arriving {
            self.presence_file = self.folder.arrive().ok();
        }
        self.announce(games);
        // Nobody rings for a watcher who stayed while the player was away, or for one who was killed.
        if is_arriving || !self.audience.is_empty() {
            self.count_watchers();
        }
    }

    /// Tells the club what this member is doing.
    pub(in crate::controller) fn announce(&mut self, games: &Games) {
        let Some(file) = &self.presence_file else { return };
        let autosave = games.autosave(games.playing());
        let mut presence = Presence::default();
        if let Some(member) = &self.watching {
            presence.watching = Some(member.to_string());
        } else if let Some(saved) = autosave.game() {
            presence = Presence::playing(saved);
            presence.has_picture_stopped = autosave.has_journal_stopped();
        }
        presence.allows_watchers = self.allows_watchers;
        file.show(&presence);
        if presence.shared != self.company.as_ref().map(|(id, _)| *id) {
            self.ring_company();
            let members = autosave.game().map(|saved| saved.state.members());
            self.company = presence.shared.zip(members);
            self.ring_company();
        }
    }

    /// Marks this member as gone, so that nobody goes on waiting for them.
    pub(in crate::controller) fn depart(&mut self) {
        self.presence_file = None;
        self.ring_company();
    }

    fn ring_company(&self) {
        for member in self.company.iter().flat_map(|(_, members)| members) {
            self.folder.ring(member);
        }
    }

    /// Says who else is on, if anyone is.
    pub fn describe_who_is_on(&self) -> Option<String> {
        let mut others = self.folder.members_on();
        others.retain(|member| member != self.own_name());
        let verb = if others.len() == 1 { "is" } else { "are" };
        Some(format!("{} {verb} online.", name_a_few(&others, MOST_NAMED)?))
    }

    pub(in crate::controller) fn allow_watchers(&mut self, allows: bool, games: &Games) {
        self.allows_watchers = allows;
        self.announce(games);
    }

    pub(super) fn start_watching(&mut self, member: FileName, games: &Games) {
        self.stop_watching(games);
        self.watching = Some(member.clone());
        self.announce(games);
        self.folder.start_watching(&member);
        self.folder.ring(&member);
    }

    pub(in crate::controller) fn stop_watching(&mut self, games: &Games) {
        if let Some(member) = self.watching.take() {
            self.announce(games);
            self.folder.stop_watching(&member);
            self.folder.ring(&member);
        }
    }
}
