//! The turn controller for missions.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Beat, Entry, Tone, march::March, reel};
use crate::{
    ai::{Style, Tactician},
    grid::Pos,
    mission::{
        Action, Camera, Command, Debrief, Mission, Refusal, Scene, Setup, Side, UnitId, View,
    },
};

const MOST_UNDOS: usize = 100;
const LONGEST_MARCH: u32 = 20;

/// What the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Command(Command),
    Undo,
    /// The whole squad heads for a square, over several turns if need be.
    March(Pos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Denial {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(
        "nothing to undo: only a step or small action that showed nothing new can be taken back"
    )]
    NothingToUndo,
    #[error("the squad cannot march with an enemy in sight")]
    InContact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    #[default]
    Service,
    /// Practice, which is kept out of the record.
    Drill,
}

/// A mission with the computer in the enemy's seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct MissionTable {
    mission: Mission,
    enemy: Tactician,
    pub purpose: Purpose,
    /// The unit that was last given an order.
    pub last_ordered: Option<UnitId>,
    #[serde(skip)]
    undos: Vec<(Mission, Tactician)>,
}

/// What an order has brought about.
#[derive(Default)]
struct Aftermath {
    beats: Vec<Beat<[Scene; 2]>>,
    learned: bool,
    startled: bool,
}

impl MissionTable {
    pub(super) fn begin(setup: Setup, purpose: Purpose) -> (Self, Vec<Beat<[Scene; 2]>>) {
        let enemy = Tactician::new(Style::Garrison(setup.brief.difficulty), setup.brief.seed);
        let (mission, reports) = Mission::begin(setup, Camera::Rolling);
        let beats = reel::film(reports, &mission.view(Side::Squad));
        (Self { mission, enemy, purpose, last_ordered: None, undos: Vec::new() }, beats)
    }

    pub fn view(&self) -> View<'_> {
        self.mission.view(Side::Squad)
    }

    pub fn debrief(&self) -> Option<Debrief> {
        self.mission.debrief()
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub(super) fn is_sound(&self) -> bool {
        self.mission.is_sound() && self.mission.to_move() != Some(Side::Enemy)
    }

    /// Carries out an order, and lets the enemy move until the player is needed again.
    pub(super) fn obey(&mut self, order: Order) -> Result<Vec<Beat<[Scene; 2]>>, Denial> {
        let mut aftermath = Aftermath::default();
        match order {
            Order::Undo => return self.undo(),
            Order::March(goal) => {
                self.march(goal, &mut aftermath)?;
                self.undos.clear();
            }
            Order::Command(command) => {
                let small = matches!(command, Command::Act(_, action) if action.is_small());
                let before = small.then(|| (self.mission.clone(), self.enemy.clone()));
                self.play(command, &mut aftermath)?;
                match before.filter(|_| !aftermath.learned && self.mission.to_move().is_some()) {
                    Some(before) => self.undos.push(before),
                    None => self.undos.clear(),
                }
                self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
                if let Command::Act(unit, _) = command {
                    self.last_ordered = Some(unit);
                }
            }
        }
        Ok(aftermath.beats)
    }

    fn play(&mut self, command: Command, aftermath: &mut Aftermath) -> Result<(), Refusal> {
        self.execute(command, aftermath)?;
        while self.mission.to_move() == Some(Side::Enemy) {
            let command = self.enemy.decide(&self.mission.view(Side::Enemy));
            self.execute(command, aftermath)
                .expect("the computer only gives orders that it has checked");
        }
        Ok(())
    }

    fn execute(&mut self, command: Command, aftermath: &mut Aftermath) -> Result<(), Refusal> {
        let reports = self.mission.execute(command, Camera::Rolling)?;
        aftermath.beats.extend(reel::film(reports, &self.view()));
        aftermath.learned |= self.mission.squad_learned();
        aftermath.startled |= self.mission.squad_startled();
        Ok(())
    }

    fn undo(&mut self) -> Result<Vec<Beat<[Scene; 2]>>, Denial> {
        (self.mission, self.enemy) = self.undos.pop().ok_or(Denial::NothingToUndo)?;
        let entry = Entry::new(
            "undone",
            "The last move is taken back.",
            Tone::Routine,
            self.view().clock.turn,
        );
        Ok(vec![Beat { entry, flash: None, scene: self.mission.scenes() }])
    }

    fn march(&mut self, goal: Pos, aftermath: &mut Aftermath) -> Result<(), Denial> {
        let view = self.view();
        view.check(Command::EndTurn)?;
        if view.threats().next().is_some() {
            return Err(Denial::InContact);
        }
        if March::plan(&view, goal).is_over() {
            return Err(Refusal::NoRoute.into());
        }
        let last_turn = view.clock.turn + LONGEST_MARCH;
        let mut rested = false;
        loop {
            let view = self.view();
            let march = March::plan(&view, goal);
            let go = march.next_move().map(|(unit, to)| Command::Act(unit, Action::Go(to)));
            let command = go.filter(|&it| view.check(it).is_ok()).unwrap_or(Command::EndTurn);
            // Two turn ends running means that whoever is left cannot get there.
            let stuck = std::mem::replace(&mut rested, command == Command::EndTurn) && rested;
            if aftermath.startled || march.is_over() || stuck || view.clock.turn >= last_turn {
                return Ok(());
            }
            if self.play(command, aftermath).is_err() {
                return Ok(());
            }
        }
    }
}
