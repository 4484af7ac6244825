//! The list of a member's shared games: when one of them is news, and when it leaves the list.

use super::{SharedGame, SharedGames, Standing, commit::Commit};
use crate::{
    controller::{
        archive::Record,
        games::Games,
        identity::{Game, GameId},
    },
    store::{FileName, SharedLog},
};

/// Where the player is looking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    /// If the game is shared, it tells its own news.
    OnTheGame,
    /// The player is in a menu, or watching another's game.
    Elsewhere,
}

pub(super) struct Listing {
    shared: SharedGame,
    /// The log has been read as far as `shared` tells of, so that only what is added is read again.
    log: SharedLog<Commit>,
}

impl SharedGames {
    /// Lists them oldest first, as they stood when they were last looked at.
    pub fn list(&self) -> impl Iterator<Item = &SharedGame> {
        self.listed.iter().map(|listing| &listing.shared).filter(|shared| shared.is_listed())
    }

    /// How many await this member, besides any that they are looking at.
    pub fn count_awaiting(&self, attention: Attention, games: &Games) -> usize {
        let on_show = game_on_show(attention, games);
        self.list().filter(|shared| shared.awaits_us() && Some(shared.id) != on_show).count()
    }

    /// The match that a player who asks for the Arena most likely means.
    pub fn most_pressing_match(&self) -> Option<SharedGame> {
        let matches =
            self.list().filter(|shared| shared.is_readable() && shared.game == Game::Arena);
        matches.min_by_key(|shared| !shared.awaits_us()).cloned()
    }

    /// Looks at how each game stands, and leaves a notice of any that has come to await this member.
    pub(in crate::controller) fn refresh(&mut self, attention: Attention, games: &Games) {
        let own_name = self.folder.own_name().clone();
        let on_show = game_on_show(attention, games);
        let mut old_listings = std::mem::take(&mut self.listed);
        for id in self.folder.seats(&own_name).into_iter().map(GameId) {
            let old = old_listings.extract_if(.., |listing| listing.shared.id == id).next();
            let (before, mut log) = match old {
                Some(Listing { shared, log }) => (Some(shared), log),
                None => (None, self.log_of(id)),
            };
            let shared = match log.latest() {
                Ok(Some(commit)) => SharedGame::of(id, &own_name, commit),
                Ok(None) => before.clone().unwrap_or(SharedGame::unreadable(id, "damaged")),
                Err(error) if error.is_missing() => {
                    self.folder.leave_seat(&own_name, id.0);
                    continue;
                }
                Err(error) => SharedGame::unreadable(id, error.in_brief()),
            };
            let shared = shared.at(self.clock.timestamp());
            if Some(id) != on_show && is_news(&shared, before.as_ref()) {
                self.notices.push(shared.notice());
            }
            self.listed.push(Listing { shared, log });
        }
    }

    /// Gives up the seat in each game that this member has finished with. The record and the replays must
    /// be safely saved. A game that is in the record may still need this member, if the club has been
    /// restored from a backup.
    pub(in crate::controller) fn leave_finished(&mut self, games: &Games, record: &Record) {
        let is_finished = |shared: &SharedGame| {
            let is_in_hand = games.shared_id(shared.game) == Some(shared.id);
            let is_followed =
                self.follower(shared.game).log.as_ref().is_some_and(|(id, _)| *id == shared.id);
            if is_in_hand {
                // The list may be behind the game in hand, which has been followed to its end.
                let has_no_result = shared.game == Game::Arena && games.challenge().is_some();
                return is_followed
                    && !games.in_progress(shared.game)
                    && (has_no_result || record.has(shared.id));
            }
            let is_over =
                matches!(shared.standing, Standing::Won | Standing::Ended | Standing::Watching);
            (is_over && record.has(shared.id)) || shared.is_forgotten(self.clock.timestamp())
        };
        let listed = self.listed.iter().map(|listing| &listing.shared);
        let finished: Vec<_> =
            listed.filter(|shared| is_finished(shared)).map(|shared| shared.id).collect();
        self.listed.retain(|listing| !finished.contains(&listing.shared.id));
        for id in finished {
            self.unseat(self.folder.own_name(), id);
        }
    }

    pub(in crate::controller) fn leave_all(&mut self) {
        for listing in std::mem::take(&mut self.listed) {
            self.unseat(self.folder.own_name(), listing.shared.id);
        }
    }

    /// The log is removed once nobody needs a seat in it.
    pub(super) fn unseat(&self, member: &FileName, id: GameId) {
        self.folder.leave_seat(member, id.0);
        let mut log = self.log_of(id);
        let Ok(Some(commit)) = log.latest() else { return };
        let members = commit.game.members();
        let needs_a_seat = |member: &FileName| {
            self.folder.seats(member).contains(&id.0)
                && !SharedGame::of(id, member, commit.clone())
                    .has_lapsed_for_good(self.clock.timestamp())
        };
        if !members.iter().any(needs_a_seat) {
            members.iter().for_each(|member| self.folder.leave_seat(member, id.0));
            log.remove();
        }
    }
}

fn is_news(shared: &SharedGame, before: Option<&SharedGame>) -> bool {
    let kind = |shared: &SharedGame| std::mem::discriminant(&shared.standing);
    shared.awaits_us() && before.is_none_or(|before| kind(shared) != kind(before))
}

fn game_on_show(attention: Attention, games: &Games) -> Option<GameId> {
    if attention == Attention::OnTheGame { games.shared_id(games.playing()) } else { None }
}
