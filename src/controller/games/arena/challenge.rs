//! A shared match that has yet to begin, because some members have not answered.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{RunningMatch, SharedProgress, Stakes};
use crate::{
    arena::{Seat, Setup, SetupError, Side, Team},
    clock::Timestamp,
    controller::{Entry, EventKind, Frame, GamePicture, history::StoredFrame, identity::GameId},
    dice::entropy,
    plain::listed_with_and,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Challenge {
    /// Nobody is shown its teams. A member who has not chosen has one that was dealt or named for them.
    setup: Setup,
    /// Its `players` are those who have accepted.
    pub(in crate::controller) progress: SharedProgress,
    /// These members have no team but the one that the challenger named for them.
    given_a_team: BTreeSet<String>,
    pub(in crate::controller) sent_at: Timestamp,
    pub(in crate::controller) rematch_of: Option<GameId>,
    /// This member has declined it, or withdrawn from it.
    pub called_off_by: Option<String>,
}

impl Challenge {
    /// Every seat but the computer's must have its member's name.
    pub(in crate::controller) fn new(
        mut setup: Setup,
        challenger: String,
        now: Timestamp,
    ) -> Result<Self, SetupError> {
        let mut given_a_team = BTreeSet::new();
        for index in 0..setup.seats.len() {
            match setup.seats[index].member.clone().filter(|member| *member != challenger) {
                Some(member) if setup.names_every_team => _ = given_a_team.insert(member),
                Some(_) => setup.seats[index].team = setup.secret_team(),
                None => {}
            }
        }
        setup.check()?;
        let progress = SharedProgress {
            players: [challenger.clone()].into(),
            challenger,
            clock: Some(setup.clock),
            tokens: Some(setup.bank),
            ..SharedProgress::default()
        };
        Ok(Self {
            setup,
            progress,
            given_a_team,
            sent_at: now,
            rematch_of: None,
            called_off_by: None,
        })
    }

    pub(in crate::controller) fn is_sound(&self) -> bool {
        self.setup.size.is_sound() && self.setup.check().is_ok()
    }

    pub(in crate::controller) fn members(&self) -> impl Iterator<Item = &String> {
        self.setup.seats.iter().filter_map(|seat| seat.member.as_ref())
    }

    pub(in crate::controller) fn has_accepted(&self, member: &str) -> bool {
        self.progress.players.contains(member)
    }

    /// Names those who have yet to answer, as in "bo and cy".
    pub fn describe_awaited(&self) -> String {
        let awaited: BTreeSet<_> =
            self.members().filter(|member| !self.has_accepted(member)).collect();
        listed_with_and(awaited).unwrap_or_default()
    }

    /// Says how it stands, for a member who has accepted it.
    pub fn describe(&self) -> String {
        match &self.called_off_by {
            Some(member) if self.has_accepted(member) => {
                format!("{member} has called the match off.")
            }
            Some(member) => format!("{member} has declined the challenge."),
            None => format!(
                "Waiting for {} to answer. Nobody sees a team until everyone has chosen.",
                self.describe_awaited()
            ),
        }
    }

    /// Gives the terms, as in "ranked, elimination, 16x16, 20 tokens, 3 days a move".
    pub fn describe_terms(&self) -> String {
        let Setup { goal, size, bank, clock, .. } = &self.setup;
        format!("{}, {goal}, {size}, {bank} tokens, {clock}", self.best_stakes())
    }

    /// Says what is at stake if everyone who has yet to answer brings a team of their own.
    pub fn best_stakes(&self) -> Stakes {
        Stakes::of(&self.setup.seats, true)
    }

    /// Names the team that the challenger has proposed for a member, if any.
    pub(in crate::controller) fn proposed_team(&self, member: &str) -> Option<&str> {
        let seat = self.setup.seats.iter().find(|seat| seat.member.as_deref() == Some(member))?;
        self.given_a_team.contains(member).then_some(&seat.team.name)
    }

    /// Returns the terms that a team has to meet, with no seats.
    pub(in crate::controller) fn terms(&self) -> Setup {
        Setup { seats: Vec::new(), seed: 0, ..self.setup.clone() }
    }

    pub(in crate::controller) fn accept(
        &mut self,
        member: &str,
        team: Option<Team>,
    ) -> Result<(), SetupError> {
        if let Some(team) = team {
            let is_theirs = |seat: &&mut Seat| seat.member.as_deref() == Some(member);
            self.setup.seats.iter_mut().filter(is_theirs).for_each(|seat| seat.team = team.clone());
            self.setup.check()?;
            self.given_a_team.remove(member);
        }
        self.progress.players.insert(member.into());
        Ok(())
    }

    pub(in crate::controller) fn is_accepted_by_all(&self) -> bool {
        self.members().all(|member| self.has_accepted(member))
    }

    pub(in crate::controller) fn begin(
        &self,
        now: Timestamp,
    ) -> Result<(RunningMatch, Vec<StoredFrame>), SetupError> {
        let (mut running, mut frames) = RunningMatch::begin(self.setup.clone())?;
        // With the seed's own dice, the match could be rehearsed roll for roll.
        running.game.reseed_dice(entropy());
        let has_own_teams = self.given_a_team.is_empty();
        running.shared =
            Some(SharedProgress { has_own_teams, moved_at: now, ..self.progress.clone() });

        let game = &running.game;
        let seats: Vec<_> = game.seat_ids().map(|seat| game.seat_name(seat)).collect();
        let text = format!("The {} match begins: {}.", running.stakes(), seats.join(" v "));
        let picture = frames
            .first()
            .map_or_else(|| GamePicture::Arena(game.picture()), |frame| frame.picture.clone());
        frames.insert(
            0,
            Frame { entry: Entry::new(EventKind::MatchBegan, text, 1), flash: None, picture },
        );
        Ok((running, frames))
    }

    /// Returns the side of a member's first seat.
    pub(in crate::controller) fn side_of(&self, member: &str) -> Option<Side> {
        self.setup
            .seats
            .iter()
            .find(|seat| seat.member.as_deref() == Some(member))
            .map(|seat| seat.side)
    }
}
