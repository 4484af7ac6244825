//! The turn controller for missions: the enemy's turns, undo, and orders for the whole squad.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{frames::frames_of, march::March};
use crate::{
    ai::Tactician,
    controller::{Frame, GamePicture, history::StoredFrame},
    grid::Pos,
    mission::{
        Action, Command, Debrief, Gait, Mission, Pictures, Refusal, Setup, Side, UnitId, View,
    },
};

const LONGEST_MARCH: u32 = 20;

/// What the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Command(Command),
    Undo,
    /// The whole squad heads for a square, over several turns if need be.
    March(Pos),
    /// All who can go on overwatch, and the turn ends.
    WatchAndEnd,
    /// All who can take up this gait.
    Pace(Gait),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum OrderError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("only a step or small action that showed nothing new can be undone")]
    NothingToUndo,
    #[error("the squad cannot march with an enemy in sight")]
    InContact,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scoring {
    #[default]
    Recorded,
    /// Practice, which is kept out of the record.
    Drill,
}

/// A mission with the computer in the enemy's seat.
#[derive(Clone, Serialize, Deserialize)]
pub struct RunningMission {
    mission: Mission,
    enemy: Tactician,
    pub scoring: Scoring,
    /// The unit that was last given an order.
    pub last_ordered: Option<UnitId>,
    #[serde(skip)]
    undoable: Option<Box<Undoable>>,
}

/// The orders that can be taken back, and the game before them. Undoing plays all but the last
/// again, so that a step need not copy the game.
#[derive(Clone)]
struct Undoable {
    before: (Mission, Tactician),
    orders: Vec<Order>,
}

/// What an order has brought about.
#[derive(Default)]
struct Aftermath {
    pictures: Pictures,
    frames: Vec<StoredFrame>,
    learned: bool,
    startled: bool,
}

impl RunningMission {
    pub(super) fn begin(setup: Setup, scoring: Scoring) -> (Self, Vec<StoredFrame>) {
        let enemy = Tactician::default();
        let (mission, reports) = Mission::begin(setup, Pictures::On);
        let frames = frames_of(reports, &mission.view(Side::Squad));
        (Self { mission, enemy, scoring, last_ordered: None, undoable: None }, frames)
    }

    pub fn view(&self) -> View<'_> {
        self.mission.view(Side::Squad)
    }

    pub fn debrief(&self) -> Option<Debrief> {
        self.mission.debrief()
    }

    pub(in crate::controller) fn is_sound(&self) -> bool {
        self.mission.is_sound() && self.mission.to_move() != Some(Side::Enemy)
    }

    pub(in crate::controller) fn bring_up_to_date(&mut self) {
        self.mission.bring_up_to_date();
    }

    pub(in crate::controller) fn is_over(&self) -> bool {
        self.mission.to_move().is_none()
    }

    pub fn can_undo(&self) -> bool {
        self.undoable.as_ref().is_some_and(|it| !it.orders.is_empty())
    }

    /// Carries out an order, and lets the enemy move until the player is needed again.
    pub(super) fn obey(&mut self, order: Order) -> Result<Vec<StoredFrame>, OrderError> {
        let is_small = match order {
            Order::Undo => return self.undo(),
            Order::Command(Command::Act(_, action)) => action.is_small(),
            _ => matches!(order, Order::Pace(_)),
        };
        if is_small && self.undoable.is_none() {
            let before = (self.mission.clone(), self.enemy.clone());
            self.undoable = Some(Box::new(Undoable { before, orders: Vec::new() }));
        }
        let mut aftermath = Aftermath { pictures: Pictures::On, ..Aftermath::default() };
        self.carry_out(order, &mut aftermath)?;
        if !is_small || aftermath.learned || self.is_over() {
            self.undoable = None;
        } else if let Some(undoable) = &mut self.undoable {
            undoable.orders.push(order);
        }
        if let Order::Command(Command::Act(unit, _)) = order {
            self.last_ordered = Some(unit);
        }
        Ok(aftermath.frames)
    }

    fn carry_out(&mut self, order: Order, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        match order {
            Order::Undo => return Err(OrderError::NothingToUndo),
            Order::Command(command) => self.play(command, aftermath)?,
            Order::March(goal) => self.march(goal, aftermath)?,
            Order::WatchAndEnd => {
                self.all_who_can(Action::Overwatch, aftermath)?;
                self.play(Command::EndTurn, aftermath)?;
            }
            Order::Pace(gait) => self.all_who_can(Action::Pace(gait), aftermath)?,
        }
        Ok(())
    }

    fn all_who_can(&mut self, action: Action, aftermath: &mut Aftermath) -> Result<(), Refusal> {
        self.view().check(Command::EndTurn)?;
        let able: Vec<_> = self.view().able_to(action).map(|it| it.id).collect();
        able.into_iter().try_for_each(|unit| self.play(Command::Act(unit, action), aftermath))
    }

    fn play(&mut self, command: Command, aftermath: &mut Aftermath) -> Result<(), Refusal> {
        self.execute(command, aftermath)?;
        while self.mission.to_move() == Some(Side::Enemy) {
            let command = self.enemy.decide(&self.mission.view(Side::Enemy));
            self.execute(command, aftermath)
                .expect("the computer only gives orders that it has checked");
        }
        self.enemy.clear_cache();
        Ok(())
    }

    fn execute(&mut self, command: Command, aftermath: &mut Aftermath) -> Result<(), Refusal> {
        let reports = self.mission.execute(command, aftermath.pictures)?;
        aftermath.frames.extend(frames_of(reports, &self.view()));
        aftermath.learned |= self.mission.squad_learned();
        aftermath.startled |= self.mission.squad_startled();
        Ok(())
    }

    fn undo(&mut self) -> Result<Vec<StoredFrame>, OrderError> {
        let undoable = self.undoable.as_mut().ok_or(OrderError::NothingToUndo)?;
        undoable.orders.pop().ok_or(OrderError::NothingToUndo)?;
        (self.mission, self.enemy) = undoable.before.clone();
        for order in undoable.orders.clone() {
            self.carry_out(order, &mut Aftermath::default())?;
        }
        Ok(vec![Frame::undone(
            self.view().clock.turn,
            GamePicture::Mission(Box::new(self.mission.scenes())),
        )])
    }

    fn march(&mut self, goal: Pos, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        let view = self.view();
        view.check(Command::EndTurn)?;
        if view.threats().next().is_some() {
            return Err(OrderError::InContact);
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
            let stuck = rested && command == Command::EndTurn;
            rested = command == Command::EndTurn;
            if aftermath.startled || march.is_over() || stuck || view.clock.turn >= last_turn {
                return Ok(());
            }
            if self.play(command, aftermath).is_err() {
                return Ok(());
            }
        }
    }
}
