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
    /// The game goes on, but its journal is full or cannot be written.
    #[serde(default)]
    pub has_picture_stopped: bool,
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
        let privacy = if is_private { "; takes no watchers" } else { "" };
        write!(f, "{}: {}; {}{privacy}.", self.name, self.presence, self.idleness())
    }
}

impl Session {
    /// The player has done something, if only in a menu.
    pub(in crate::controller) fn note_activity(&mut self) {
        if self.club.last_active.is_some_and(|last| last.elapsed() < REFRESH) {
            return;
        }
        self.club.last_active = Some(Instant::now());
        let is_arriving = self.club.presence_file.is_none() && self.profile.check_lock().is_ok();
        if is_arriving {
            self.club.presence_file = self.profile.club().arrive().ok();
        }
        self.announce();
        // Nobody rings for a watcher who stayed while the player was away, or for one who was killed.
        if is_arriving || !self.club.audience.is_empty() {
            self.count_watchers();
        }
    }

    pub(in crate::controller) fn announce(&mut self) {
        let autosave = self.autosave(self.playing());
        let mut presence = Presence::default();
        if let Some(member) = &self.club.watching {
            presence.watching = Some(member.to_string());
        } else if let Some(saved) = autosave.game() {
            presence = Presence::playing(saved);
            presence.has_picture_stopped = autosave.has_journal_stopped();
        }
        presence.allows_watchers = self.club.allows_watchers;
        if let Some(file) = &mut self.club.presence_file {
            file.show(&presence);
        }
    }

    pub(super) fn start_watching(&mut self, member: FileName) {
        self.stop_watching();
        self.note_activity();
        self.club.watching = Some(member.clone());
        self.announce();
        self.profile.club().start_watching(&member);
        self.profile.club().ring(&member);
    }

    pub fn stop_watching(&mut self) {
        if let Some(member) = self.club.watching.take() {
            self.announce();
            self.profile.club().stop_watching(&member);
            self.profile.club().ring(&member);
        }
    }
}
