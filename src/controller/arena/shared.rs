//! A match between members of a club.
//!
//! The match itself is a log in the club's folder, to which each order adds what happened and how
//! things then stood. Every member keeps a copy as an ordinary match in hand, and so has a log, a
//! replay and a record of it. A copy only ever changes by following the log.

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use super::{ArenaOrder, RunningMatch, frames::handover, to_show};
use crate::{
    arena::{Match, Outcome, Picture, Player, Refusal, SeatId, Setup},
    controller::{
        Entry, Frame, Game, Session, SessionError, Tone, Who,
        club::ClubError,
        game::{GameId, RunningGame, SavedGame},
        history::{StoredFrame, Title},
    },
    dice::entropy,
    store::{self, Checkpoint, FileName, SharedLog, StoreError, Stored},
};

/// In progress, for one member.
const MOST_MATCHES: usize = 10;
/// Between two members, so that nobody can fill another's list.
const MOST_BETWEEN_TWO: usize = 2;
/// Of one order. Only the computer, playing on alone, brings more.
const MOST_FRAMES: usize = 500;
/// Past this, a log keeps only each order's last frame.
const LONGEST_LOG: u64 = 8 << 20;

#[derive(Serialize, Deserialize)]
pub struct Commit {
    title: Title,
    progress: Progress,
    frames: Vec<StoredFrame>,
    game: Match,
}

impl Stored for Commit {
    const NAME: &str = "Commit";

    fn is_sound(&self) -> bool {
        self.game.is_sound()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename = "SharedProgress")]
pub struct Progress {
    orders: u32,
    challenger: String,
    /// The members who have given any.
    players: BTreeSet<String>,
}

impl Progress {
    /// Whether it was fair and really fought: equal tokens on every side, each seat a different
    /// member's, an order from each of them, and blood drawn.
    pub(super) fn is_ranked(&self, game: &Match) -> bool {
        let spent = |side| {
            game.seats
                .iter()
                .filter(|seat| seat.side == side)
                .map(|seat| seat.team.spent())
                .sum::<usize>()
        };
        let mut everyone = SeatId::all().take(game.seats.len()).flat_map(|seat| game.honours(seat));
        game.seats.iter().all(|seat| spent(seat.side) == spent(game.home_side()))
            && self.players.len() == game.seats.len()
            && everyone.any(|(_, deeds)| deeds.dealt > 0)
    }
}

/// As a list shows it.
#[derive(Clone, PartialEq)]
pub struct SharedMatch {
    pub(in crate::controller) id: GameId,
    pub name: String,
    pub standing: String,
    /// It is this member's move, or it has ended and they have yet to see how.
    pub awaits_us: bool,
    pub is_over: bool,
    /// Whoever asked for it, if that was another and this member has yet to answer with an order.
    pub challenger: Option<String>,
}

impl Session {
    /// How often a waiting player looks at the match, in case its last mover was killed before ringing.
    pub const GLANCE: Duration = Duration::from_secs(1);

    pub fn is_match_shared(&self) -> bool {
        self.running_match().is_some_and(|running| running.shared.is_some())
    }

    pub fn is_playing_shared(&self) -> bool {
        self.playing() == Game::Arena && self.is_match_shared()
    }

    /// The shared matches that await this member, besides any that is being played.
    pub fn awaited_elsewhere(&self) -> usize {
        let in_hand = self.shared_id().filter(|_| self.is_playing_shared());
        self.shared_matches().iter().filter(|it| it.awaits_us && Some(it.id) != in_hand).count()
    }

    /// Whether the match in hand is on another member's move.
    pub fn is_waiting(&self) -> bool {
        self.arena().is_some_and(|game| game.active().is_some() && game.at_hand().is_none())
    }

    pub(super) fn challenge(
        &mut self,
        mut setup: Setup,
        mut title: Title,
    ) -> Result<Vec<Entry>, SessionError> {
        let (me, club) = (self.profile.name().clone(), self.profile.club().clone());
        let mut members = BTreeSet::from([me.clone()]);
        for seat in setup.seats.iter_mut().filter(|seat| seat.player != Player::Computer) {
            let member =
                seat.member.as_ref().map_or(Ok(me.clone()), |name| self.find_member(name))?;
            seat.member = Some(member.to_string());
            members.insert(member);
        }
        if members.len() == 1 || setup.seats.iter().all(|seat| seat.member != Some(me.to_string()))
        {
            return Err(ClubError::NeedsBoth.into());
        }
        members.iter().try_for_each(|member| self.check_room(member))?;
        let sitters = setup.seats.iter().map(|seat| seat.member.as_deref().unwrap_or("computer"));
        title.name = sitters.collect::<Vec<_>>().join(" v ");
        let ((mut running, frames), id) = (RunningMatch::begin(setup)?, entropy());
        // With the seed's own dice, it could be rehearsed roll for roll.
        running.game.change_dice(entropy());
        let log = club.shared_match(id);
        log.pen()?.add(&Commit::new(
            title,
            Progress { challenger: me.to_string(), ..Progress::default() },
            frames,
            running.game,
            &log,
        ))?;
        members.iter().try_for_each(|member| club.take_seat(member, id))?;
        members.iter().for_each(|member| club.ring(member));
        self.take_up(GameId(id))
    }

    fn check_room(&self, member: &FileName) -> Result<(), ClubError> {
        let (me, club) = (self.profile.name(), self.profile.club());
        let latest = |id| club.shared_match::<Commit>(id).latest().ok()?;
        let games: Vec<_> =
            club.seats(member).into_iter().filter_map(latest).map(|commit| commit.game).collect();
        if games.iter().filter(|game| game.outcome().is_none()).count() >= MOST_MATCHES {
            Err(ClubError::TooManyMatches(member.clone(), MOST_MATCHES))
        } else if member != me
            && games.iter().filter(|game| members(game).contains(me)).count() >= MOST_BETWEEN_TWO
        {
            Err(ClubError::TooManyTogether(member.clone(), MOST_BETWEEN_TWO))
        } else {
            Ok(())
        }
    }

    /// Makes one of [`Self::shared_matches`] the match in hand, and returns the latest news of it.
    pub fn join(&mut self, shared: &SharedMatch) -> Result<Vec<Entry>, SessionError> {
        if self.shared_id() != Some(shared.id) {
            return self.take_up(shared.id);
        }
        self.turn_to(Game::Arena);
        Ok(crate::controller::entries(self.follow_match()?))
    }

    fn take_up(&mut self, id: GameId) -> Result<Vec<Entry>, SessionError> {
        let mut log: SharedLog<Commit> = self.profile.club().shared_match(id.0);
        let commits = log.news()?;
        let empty =
            || StoreError::Damaged { path: log.path().into(), why: "it holds no match".into() };
        let last = commits.last().ok_or_else(empty)?;
        let (title, latest) = (last.title.clone(), last.frames.len() + 1);
        let (running, frames) = self.adopt(commits, None).ok_or_else(empty)?;
        self.make_way(Game::Arena)?;
        let saved =
            SavedGame { id, ..SavedGame::new(title, RunningGame::Arena(Box::new(running))) };
        let mut entries = self.put_in_hand(saved, frames);
        self.club.log = Some((id, log));
        self.save(Checkpoint::InBackground);
        self.hear_club();
        Ok(entries.split_off(entries.len().saturating_sub(latest)))
    }

    /// Brings the match in hand up to date, if it is shared, and returns what is new.
    pub fn follow_match(&mut self) -> Result<Vec<Frame<Picture>>, SessionError> {
        let Some(id) = self.shared_id().filter(|_| self.in_progress(Game::Arena)) else {
            return Ok(Vec::new());
        };
        self.club.log.take_if(|(followed, _)| *followed != id);
        let (_, log) =
            self.club.log.get_or_insert_with(|| (id, self.profile.club().shared_match(id.0)));
        let commits = log.news()?;
        let Some((running, frames)) = self.adopt(commits, self.running_match()) else {
            return Ok(Vec::new());
        };
        let autosave = self.autosave_mut(Game::Arena);
        autosave.play(|game| {
            game.map(|game| *game = RunningGame::Arena(Box::new(running))).ok_or(Refusal::Over)
        })?;
        autosave.record(frames.clone());
        // The log is safe from a power cut already.
        self.save(Checkpoint::Later);
        Ok(to_show(frames))
    }

    pub(super) fn shared_order(
        &mut self,
        order: ArenaOrder,
    ) -> Result<Vec<Frame<Picture>>, SessionError> {
        let id = self.shared_id().filter(|_| self.in_progress(Game::Arena)).ok_or(Refusal::Over)?;
        let (club, log) = (self.profile.club().clone(), self.profile.club().shared_match(id.0));
        let pen = log.pen()?;
        let mut news = self.follow_match()?;
        // An order is never applied to a board that its giver has not seen.
        if !news.is_empty() && order != ArenaOrder::Resign {
            self.club.unshown = news;
            return Err(ClubError::MovedOn.into());
        }
        let saved = self
            .autosave(Game::Arena)
            .game()
            .zip(self.running_match())
            .ok_or(SessionError::NoGame)?;
        let (title, mut running) = (saved.0.title.clone(), saved.1.clone());
        let frames = running.obey(order)?;
        let mut progress = running.shared.unwrap_or_default();
        progress.orders += 1;
        progress
            .players
            .extend((order != ArenaOrder::Resign).then(|| self.profile.name().to_string()));
        let everyone = members(&running.game);
        pen.add(&Commit::new(title, progress, frames, running.game, &log))?;
        everyone.iter().for_each(|member| club.ring(member));
        news.extend(self.follow_match()?);
        self.hear_club();
        Ok(news)
    }

    /// What others have done in the match in hand since it was last shown.
    pub fn match_news(&mut self) -> Result<Vec<Frame<Picture>>, SessionError> {
        let fresh = self.follow_match()?;
        Ok(std::mem::take(&mut self.club.unshown).into_iter().chain(fresh).collect())
    }

    /// If the match in hand is shared. One whose log has been lost can be given up all the same.
    pub(in crate::controller) fn resign(&mut self) -> Result<(), SessionError> {
        if !self.is_match_shared() || !self.in_progress(Game::Arena) {
            return Ok(());
        }
        match self.follow_match() {
            Err(SessionError::Store(error)) if error.is_missing() || error.is_damage() => Ok(()),
            _ if !self.in_progress(Game::Arena) => Err(Refusal::Over.into()),
            _ => self.shared_order(ArenaOrder::Resign).map(drop),
        }
    }

    /// The copy as the commits leave it, unless `known` has them all, and their frames as this
    /// member sees them.
    fn adopt(
        &self,
        mut commits: Vec<Commit>,
        known: Option<&RunningMatch>,
    ) -> Option<(RunningMatch, Vec<StoredFrame>)> {
        let had = known.and_then(|running| running.shared.as_ref()).map(|progress| progress.orders);
        commits.retain(|commit| Some(commit.progress.orders) > had);
        let mut frames: Vec<_> =
            commits.iter_mut().flat_map(|commit| std::mem::take(&mut commit.frames)).collect();
        let Commit { progress, game, .. } = commits.pop()?;
        let game = as_seen_by(self.profile.name(), game);
        for entry in frames
            .iter_mut()
            .map(|frame| &mut frame.entry)
            .filter(|entry| entry.tone != Tone::Plain)
        {
            if let Some(Who::Fighter(unit)) = entry.facts.target.or(entry.facts.actor) {
                let side = game.seats.get(unit.seat.index()).map(|seat| seat.side);
                entry.tone = if side == Some(game.home_side()) { Tone::Bad } else { Tone::Good };
            }
        }
        let seat_at_hand = |game: &Match| game.at_hand().map(|unit| unit.id.seat);
        let next = seat_at_hand(&game)
            .filter(|&seat| Some(seat) != known.and_then(|it| seat_at_hand(&it.game)));
        frames.extend(next.map(|seat| handover(&game, seat)));
        Some((RunningMatch::of(game, Some(progress)), frames))
    }

    pub(in crate::controller) fn shared_id(&self) -> Option<GameId> {
        self.autosave(Game::Arena).game().filter(|_| self.is_match_shared()).map(|saved| saved.id)
    }

    /// Reads how each of this member's matches stands.
    pub(in crate::controller) fn read_shared_matches(&self) -> Vec<SharedMatch> {
        let (me, club) = (self.profile.name(), self.profile.club());
        let read = |id| {
            let Commit { title, game, progress, .. } = club.shared_match(id).latest().ok()??;
            let (game, me) = (as_seen_by(me, game), me.to_string());
            let (round, is_over) = (game.clock().round, game.outcome().is_some());
            let standing = match game.active().map(|unit| game.seat(unit.id)) {
                None if game.outcome() == Some(Outcome::Won(game.home_side())) => {
                    "you have won".into()
                }
                None => "it has ended".into(),
                Some(seat) if seat.player == Player::Human => format!("round {round}, your move"),
                Some(seat) => {
                    format!("round {round}, {} to move", seat.sitter().trim_start_matches('@'))
                }
            };
            let is_unanswered = !is_over && !progress.players.contains(&me);
            let challenger = Some(progress.challenger).filter(|it| is_unanswered && *it != me);
            let awaits_us = is_over || game.at_hand().is_some();
            Some(SharedMatch {
                id: GameId(id),
                name: title.name,
                standing,
                awaits_us,
                is_over,
                challenger,
            })
        };
        club.seats(me).into_iter().filter_map(read).collect()
    }

    /// Gives up the seat in each match that is in the record. The last to leave removes its log.
    pub(in crate::controller) fn leave_recorded_matches(&mut self) {
        let (me, club, record) = (self.profile.name(), self.profile.club(), self.record.get());
        let is_recorded =
            |shared: &mut SharedMatch| record.matches.iter().any(|it| it.id == shared.id);
        for SharedMatch { id: GameId(id), .. } in self.club.matches.extract_if(.., is_recorded) {
            club.leave_seat(me, id);
            let log: SharedLog<Commit> = club.shared_match(id);
            if let Ok(Some(Commit { game, .. })) = log.latest()
                && members(&game).iter().all(|member| !club.seats(member).contains(&id))
            {
                _ = store::remove(log.path());
            }
        }
    }
}

impl Commit {
    fn new(
        title: Title,
        progress: Progress,
        mut frames: Vec<StoredFrame>,
        game: Match,
        log: &SharedLog<Self>,
    ) -> Self {
        // Whose move it is, is told by each member's own copy.
        frames.retain(|frame| !frame.entry.is_a_handover());
        let most = if store::length(log.path()) < LONGEST_LOG { MOST_FRAMES } else { 1 };
        frames.drain(..frames.len().saturating_sub(most));
        Self { title, progress, frames, game }
    }
}

fn members(game: &Match) -> BTreeSet<FileName> {
    game.seats.iter().filter_map(|seat| seat.member.as_ref()?.parse().ok()).collect()
}

/// Only a member's own seats take orders from their keyboard.
fn as_seen_by(member: &FileName, mut game: Match) -> Match {
    for seat in &mut game.seats {
        seat.player = match &seat.member {
            Some(name) if *name == member.to_string() => Player::Human,
            Some(_) => Player::Remote,
            None => Player::Computer,
        };
    }
    game
}
