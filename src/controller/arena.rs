//! The turn controller for the arena, and its part of a session.

use serde::{Deserialize, Serialize};

use super::{Beat, Entry, Flash, Game, Session, SessionError, Tone, keeper::Saved, replay::Title};
use crate::{
    arena::{Command, Event, Match, Picture, Player, Refusal, Setup, Team, computer},
    store::{self, FileName, Folder},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaOrder {
    Command(Command),
    /// The rest of this unit's turn, as the computer would play it.
    Advance,
}

/// A match, with the computer in some of the seats.
#[derive(Clone, Serialize, Deserialize)]
pub struct ArenaTable {
    game: Match,
}

impl ArenaTable {
    pub(super) fn is_sound(&self) -> bool {
        self.game.is_sound()
    }

    pub(super) fn round(&self) -> u32 {
        self.game.clock().round
    }

    fn obey(&mut self, order: ArenaOrder) -> Result<Vec<Beat<Picture>>, Refusal> {
        let mut beats = Vec::new();
        match order {
            ArenaOrder::Command(command) => self.execute(command, &mut beats)?,
            ArenaOrder::Advance => loop {
                self.execute(computer::decide(&self.game), &mut beats)?;
                if self.game.is_between_turns() {
                    break;
                }
            },
        }
        self.let_the_computer_play(&mut beats);
        Ok(beats)
    }

    fn let_the_computer_play(&mut self, beats: &mut Vec<Beat<Picture>>) {
        while self
            .game
            .active()
            .is_some_and(|unit| self.game.seat(unit.id).player == Player::Computer)
        {
            self.execute(computer::decide(&self.game), beats)
                .expect("the computer only gives orders that it has checked");
        }
    }

    fn execute(&mut self, command: Command, beats: &mut Vec<Beat<Picture>>) -> Result<(), Refusal> {
        let events = self.game.execute(command)?;
        beats.extend(self.film(events));
        Ok(())
    }

    fn film(&self, events: Vec<Event>) -> Vec<Beat<Picture>> {
        let beat = |kind, text, tone, flash| Beat {
            entry: Entry::new(kind, text, tone, self.round()),
            flash,
            scene: self.game.picture(),
        };
        let mut beats = Vec::new();
        for event in &events {
            let (tone, flash) = match event {
                Event::TurnBegan(_) => (Tone::Routine, None),
                Event::Moved { to, .. } => (Tone::Plain, Some(Flash::Stir(*to))),
                Event::Fought(fight) => match fight.squares[..] {
                    [to] => (
                        Tone::Good,
                        Some(Flash::Bolt {
                            from: fight.from,
                            to,
                            hit: fight.exchanges.iter().any(|it| it.hit),
                        }),
                    ),
                    _ => (Tone::Good, Some(Flash::Blast(fight.squares.clone()))),
                },
                Event::Fell(_) | Event::Shrank => (Tone::Bad, None),
                Event::Afflicted(..) | Event::SummitTaken(_) | Event::Ended(_) => {
                    (Tone::Warning, None)
                }
                _ => (Tone::Plain, None),
            };
            beats.push(beat(event.into(), event.to_string(), tone, flash));
            if let Event::Fought(fight) = event {
                beats.extend(
                    fight
                        .lines()
                        .into_iter()
                        .map(|line| beat("transform", line, Tone::Plain, None)),
                );
            }
        }
        beats
    }
}

impl Session {
    pub fn arena(&self) -> Option<&Match> {
        self.matches.game.as_ref().map(|it| &it.state.game)
    }

    pub fn match_in_progress(&self) -> bool {
        self.arena().is_some_and(|game| game.outcome().is_none())
    }

    /// Starts a match. One in progress is kept under Load.
    pub fn start_match(&mut self, setup: Setup) -> Result<Vec<Entry>, SessionError> {
        let names: Vec<_> = setup.seats.iter().map(|seat| seat.team.name.as_str()).collect();
        let about = format!("Arena, {}, {}, seed {}", setup.goal, setup.size, setup.seed);
        let title = Title { game: Game::Arena, name: names.join(" v "), about };
        let (game, events) = Match::begin(setup)?;
        self.make_way(Game::Arena)?;
        let mut table = ArenaTable { game };
        let mut beats = table.film(events);
        table.let_the_computer_play(&mut beats);
        self.matches.replace(Some(Saved::new(title, table)), &[], &beats);
        self.turn_to(Game::Arena);
        self.settle_match();
        Ok(beats.into_iter().map(|beat| beat.entry).collect())
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown.
    pub fn arena_order(&mut self, order: ArenaOrder) -> Result<Vec<Beat<Picture>>, Refusal> {
        let table = &mut self.matches.game.as_mut().ok_or(Refusal::Over)?.state;
        let beats = table.obey(order)?;
        self.matches.commit(&beats);
        if self.arena().is_some_and(Match::is_between_turns) {
            self.matches.checkpoint();
        }
        self.settle_match();
        Ok(beats)
    }

    pub fn abandon_match(&mut self) {
        self.matches.replace::<()>(None, &[], &[]);
        self.turn_to(Game::Mission);
    }

    pub(super) fn settle_match(&mut self) {
        if self.arena().is_some_and(|game| game.outcome().is_some()) {
            self.file_replay(Game::Arena);
            self.matches.checkpoint();
        }
    }

    pub fn save_team(&self, name: &FileName, team: &Team) -> Result<(), SessionError> {
        let team = Team { name: name.to_string(), ..team.clone() };
        Ok(store::write(&self.room_for::<Team>(Folder::Teams, name)?, &team)?)
    }

    /// The ready-made teams, and then the player's own that can be read.
    pub fn teams(&self) -> Vec<Team> {
        let names = self.profile.list(Folder::Teams);
        let own = names
            .iter()
            .filter_map(|name| store::read(&self.profile.path(Folder::Teams, name)).ok());
        Team::ready_made().into_iter().chain(own).collect()
    }
}
