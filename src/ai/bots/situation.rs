//! What a bot's behaviours are given: the view, and the sums that several of them need.

use std::cell::OnceCell;

use super::{objective, routines::Routine};
use crate::{
    ai::belief::Belief,
    grid::{Paths, Pos, Region},
    mission::*,
};

/// How many steps an unseen opponent is taken to go in a turn.
const DRIFT: u16 = 3;

// What one opponent adds to the exposure of a square.
const HELPLESS: i32 = 2;
const NO_SHOT: i32 = 3;
pub const THROUGH_COVER: i32 = 7;
pub const IN_THE_OPEN: i32 = 10;
const ALONGSIDE: i32 = 11;
/// What an AP left over is worth, beside exposure.
pub const AN_AP_IN_HAND: i32 = 5;
// The damage expected of one reaction, which is feared more when hurt.
const A_REACTION: i32 = 3;
const A_REACTION_WHEN_HURT: i32 = 6;

/// What a bot remembers from turn to turn.
#[derive(Default)]
pub struct Memory {
    pub belief: Belief,
    /// A camper has stopped waiting.
    pub has_set_off: bool,
    /// Where the squad was at the start of each turn, and how many guards it had put out and
    /// cabinets searched by then.
    trail: Vec<(Option<Pos>, usize)>,
}

impl Memory {
    pub fn begin_turn(&mut self, view: &View) {
        self.belief.spread(view, DRIFT);
        let put_out = view.known.contacts.iter().filter(|it| !it.figure.is_conscious()).count();
        self.trail.push((
            objective::point_man(view).map(|unit| unit.pos),
            put_out + view.known.searched.len(),
        ));
    }

    /// How many turns it has gone without getting anywhere.
    pub fn turns_held_up(&self) -> usize {
        let Some(&(Some(now), done)) = self.trail.last() else { return 0 };
        let is_same = |(was, had): &&(Option<Pos>, usize)| {
            *had == done && was.is_some_and(|it| it.distance(now) <= 2)
        };
        self.trail.iter().rev().take_while(is_same).count() - 1
    }
}

pub struct Situation<'a> {
    pub view: &'a View<'a>,
    pub routine: &'static Routine,
    pub memory: &'a Memory,
    opponents: OnceCell<Vec<Opponent>>,
    way: OnceCell<Paths>,
}

/// An opponent that is in view, or was a moment ago.
pub struct Opponent {
    pub figure: Figure,
    pub in_view: bool,
    pub field: Region,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, routine: &'static Routine, memory: &'a Memory) -> Self {
        Self { view, routine, memory, opponents: OnceCell::new(), way: OnceCell::new() }
    }

    pub fn opponents(&self) -> &[Opponent] {
        let view = self.view;
        self.opponents.get_or_init(|| {
            let is_fresh = |it: &&Contact| match it.trace {
                Trace::InView => true,
                Trace::LastSeen => view.clock.turns_since(it.seen) <= 1,
                Trace::Lost => false,
            };
            let opponent = |contact: &Contact| Opponent {
                figure: contact.figure,
                in_view: contact.trace == Trace::InView,
                field: view.field(contact.figure.pos, contact.figure.eyes().1),
            };
            view.known
                .contacts
                .iter()
                .filter(|it| it.is_threat())
                .filter(is_fresh)
                .map(opponent)
                .collect()
        })
    }

    /// The move points from every square to where the squad should go next.
    pub fn way(&self) -> &Paths {
        self.way.get_or_init(|| self.view.distances_to(objective::goal(self), |_| 0))
    }

    /// What the routine makes of the ground that a move gains or loses, while waves are coming.
    pub fn headway(&self, from: Pos, to: Pos) -> i32 {
        let to_go = |pos| self.way().cost(pos).map_or(0, i32::from);
        let time_tells = matches!(self.view.progress.alarm, Alarm::Raised { next_wave: Some(_) });
        let haste = Some(self.routine.haste).filter(|&haste| haste > 0 && time_tells);
        haste.map_or(0, |haste| haste * (to_go(from) - to_go(to)))
    }

    /// No alarm, and nobody known to be about to raise it.
    pub fn is_quiet(&self) -> bool {
        !self.view.progress.alarm.is_raised() && self.witnesses().next().is_none()
    }

    pub fn witnesses(&self) -> impl Iterator<Item = &Opponent> {
        self.opponents().iter().filter(|opponent| opponent.figure.awareness == Awareness::Alerted)
    }

    pub fn in_contact(&self) -> bool {
        self.view.threats().next().is_some()
    }

    /// How much fire a square is open to.
    pub fn exposure(&self, pos: Pos) -> i32 {
        let threat = |Opponent { figure, .. }: &Opponent| match figure.pos.distance(pos) {
            _ if figure.is(Status::Stunned) || figure.is(Status::Panicked) => HELPLESS,
            _ if figure.class.is(Nature::Peaceful) || !figure.gaze().takes_in(pos) => 0,
            1 => ALONGSIDE,
            _ if figure.is(Status::Suppressed) || !figure.weapon.is_some_and(|it| it.is_gun()) => {
                NO_SHOT
            }
            _ if self.view.gives_cover(figure.pos, pos) => THROUGH_COVER,
            _ => IN_THE_OPEN,
        };
        self.opponents().iter().filter(|opponent| opponent.field.contains(pos)).map(threat).sum()
    }

    /// The damage to be expected from reactions, on the way to a square or on taking aim there.
    pub fn first_blows(&self, unit: &Unit, reach: &Reach, to: Pos) -> i32 {
        let way = || {
            std::iter::successors(Some(to), |&pos| {
                reach.paths.before(pos).filter(|&it| it != unit.pos)
            })
        };
        let is_ready = |Opponent { figure, .. }: &&Opponent| {
            let helpless =
                [Status::Surprised, Status::Stunned, Status::Panicked, Status::Suppressed];
            !figure.reacted
                && figure.weapon.is_some_and(ItemKind::is_gun)
                && !helpless.into_iter().any(|it| figure.is(it))
        };
        let covering = self.opponents().iter().filter(is_ready).filter(|opponent| {
            way().any(|pos| opponent.field.contains(pos) && opponent.figure.gaze().takes_in(pos))
        });
        covering.count() as i32
            * if unit.health.at_most(50) { A_REACTION_WHEN_HURT } else { A_REACTION }
    }

    /// A move to the square with the lowest `badness`, of those that leave `reserve` in hand, if
    /// it is better than staying. `None` from `badness` rules a square out.
    pub fn best_move(
        &self,
        unit: &Unit,
        reserve: Ap,
        badness: impl Fn(Pos, Budget) -> Option<i32>,
    ) -> Option<Action> {
        let reach = unit.budget.can_move_keeping(reserve).then(|| self.view.reach(unit))?;
        let best = self.best_square(&reach, reserve, badness)?;
        (best != unit.pos).then(|| unit.heading_for(best))
    }

    pub fn best_square(
        &self,
        reach: &Reach,
        reserve: Ap,
        badness: impl Fn(Pos, Budget) -> Option<i32>,
    ) -> Option<Pos> {
        let squares = reach
            .squares()
            .filter(|&(pos, left)| left.ap >= reserve && self.view.terrain(pos) != Terrain::EXIT);
        let rated = squares.filter_map(|(pos, left)| Some((badness(pos, left)?, pos)));
        rated.min_by_key(|&(badness, _)| badness).map(|(_, pos)| pos)
    }
}
