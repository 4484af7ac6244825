//! Who is watching this player. However often a watcher comes and goes, the player is told once.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use super::{Club, name_a_few, presence::Presence};
use crate::{clock::Uptime, store::FileName};

/// A watcher is still counted for this long after leaving, so that the count does not flicker.
const LINGER: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct Audience {
    /// A watcher who has left has the time at which they stop being counted.
    watchers: BTreeMap<FileName, Option<Uptime>>,
    /// The player has been told of these since launch.
    announced: BTreeSet<FileName>,
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.watchers.is_empty()
    }

    pub fn next_departure(&self) -> Option<Uptime> {
        self.watchers.values().flatten().copied().min()
    }

    pub fn forget_departed(&mut self, now: Uptime) {
        self.watchers.retain(|_, departure| departure.is_none_or(|due| now < due));
    }

    fn update(&mut self, watching_now: Vec<FileName>, now: Uptime) {
        let soon = now + LINGER;
        for departure in self.watchers.values_mut() {
            departure.get_or_insert(soon);
        }
        self.watchers.extend(watching_now.into_iter().map(|name| (name, None)));
    }
}

impl Club {
    pub fn watchers(&self) -> Vec<FileName> {
        if self.allows_watchers {
            self.audience.watchers.keys().cloned().collect()
        } else {
            Vec::new()
        }
    }

    /// Names as many watchers as a corner of the screen has room for.
    pub fn describe_watchers(&self) -> Option<String> {
        name_a_few(&self.watchers(), 2)
    }

    /// The watchers whom this has not named before.
    pub fn new_watchers(&mut self) -> Vec<FileName> {
        if !self.allows_watchers {
            return Vec::new();
        }
        let Audience { watchers, announced } = &mut self.audience;
        watchers.keys().filter(|&name| announced.insert(name.clone())).cloned().collect()
    }

    /// Looks again at who is watching. Watchers ring as they come and go.
    pub(in crate::controller) fn count_watchers(&mut self) {
        let own_name = self.own_name().as_str();
        let mut watchers = self.folder.possible_watchers();
        watchers.retain(|name| {
            let presence = self.folder.presence::<Presence>(name);
            presence.is_some_and(|(presence, _)| presence.watching.as_deref() == Some(own_name))
        });
        self.audience.update(watchers, self.clock.uptime());
    }
}
