//! Who is watching this player. However often a watcher comes and goes, the player is told once.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use super::Presence;
use crate::{controller::Session, store::FileName};

/// A watcher is still counted for this long after leaving, so that the count does not flicker.
const LINGER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Audience {
    /// One who has left has the time at which they stop being counted.
    watchers: BTreeMap<FileName, Option<Instant>>,
    /// The player has been told of these since launch.
    announced: BTreeSet<FileName>,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    pub fn next_departure(&self) -> Option<Instant> {
        self.watchers.values().flatten().copied().min()
    }

    pub fn forget_departed(&mut self, now: Instant) {
        self.watchers.retain(|_, departure| departure.is_none_or(|due| now < due));
    }

    fn update(&mut self, watching_now: Vec<FileName>) {
        let soon = Instant::now() + LINGER;
        for departure in self.watchers.values_mut() {
            departure.get_or_insert(soon);
        }
        self.watchers.extend(watching_now.into_iter().map(|name| (name, None)));
    }
}

impl Session {
    pub fn allow_watchers(&mut self, allows: bool) {
        self.club.allows_watchers = allows;
        self.announce();
    }

    pub fn watchers(&self) -> usize {
        if self.club.allows_watchers { self.club.audience.watchers.len() } else { 0 }
    }

    /// The watchers whom this has not named before.
    pub fn new_watchers(&mut self) -> Vec<FileName> {
        if !self.club.allows_watchers {
            return Vec::new();
        }
        let Audience { watchers, announced } = &mut self.club.audience;
        watchers.keys().filter(|&name| announced.insert(name.clone())).cloned().collect()
    }

    /// Watchers ring as they come and go.
    pub(super) fn count_watchers(&mut self) {
        let club = self.profile.club();
        let own_name = self.profile.name().as_str();
        let mut watchers = club.possible_watchers();
        watchers.retain(|name| {
            let presence = club.presence::<Presence>(name);
            presence.is_some_and(|(presence, _)| presence.watching.as_deref() == Some(own_name))
        });
        self.club.audience.update(watchers);
    }
}
