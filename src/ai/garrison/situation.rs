//! What the behaviours are given: the view, and the sums that several of them need.

use std::cell::OnceCell;

use super::{
    doctrine::{Doctrine, Teamwork},
    plan::Plan,
};
use crate::{
    grid::{Paths, Pos, Region},
    mission::*,
};

/// In hundredths of a move point.
const IN_A_DOORWAY: i32 = 150;

pub struct Situation<'a> {
    pub view: &'a View<'a>,
    pub doctrine: &'static Doctrine,
    pub plan: &'a Plan,
    foes: OnceCell<Vec<Foe>>,
}

/// An opponent that is in view, or that cannot have moved since it was.
pub struct Foe {
    pub figure: Figure,
    pub in_view: bool,
    pub field: Region,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, doctrine: &'static Doctrine, plan: &'a Plan) -> Self {
        Self { view, doctrine, plan, foes: OnceCell::new() }
    }

    pub fn foes(&self) -> &[Foe] {
        let view = self.view;
        self.foes.get_or_init(|| {
            let contacts = view.known.contacts.iter().filter(|it| it.is_threat());
            let fresh = contacts.filter(|it| match it.trace {
                Trace::InView => true,
                Trace::LastSeen => view.clock.turns_since(it.seen) <= 1,
                Trace::Lost => false,
            });
            let foe = |contact: &Contact| Foe {
                figure: contact.figure,
                in_view: contact.trace == Trace::InView,
                field: view.field(contact.figure.pos, contact.figure.eyes().1),
            };
            fresh.map(foe).collect()
        })
    }

    pub fn in_contact(&self) -> bool {
        self.view.threats().next().is_some()
    }

    /// How much fire a unit would be open to on a square: about ten for each opponent.
    pub fn exposure(&self, unit: &Unit, pos: Pos) -> i32 {
        let watching = self.foes().iter().filter(|foe| foe.field.contains(pos));
        let threat = |Foe { figure, .. }: &Foe| match figure.pos.distance(pos) {
            _ if !self.view.gives_away(unit, pos, figure.gaze()) => 0,
            _ if figure.is(Status::Stunned) || figure.is(Status::Panicked) => 2,
            1 => 11,
            _ if figure.is(Status::Suppressed) || !figure.weapon.is_some_and(ItemKind::is_gun) => 3,
            _ if self.view.gives_cover(figure.pos, pos) => 7,
            _ => 10,
        };
        watching.map(threat).sum()
    }

    /// As [`Self::exposure`], with a little more where someone could step out and shoot next turn.
    pub fn threat(&self, unit: &Unit, pos: Pos) -> i32 {
        let looks_ahead = self.doctrine.teamwork > Teamwork::None;
        self.exposure(unit, pos)
            + 3 * i32::from(looks_ahead && self.plan.den.threatened.contains(pos))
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
        let squares = reach
            .squares()
            .filter(|&(pos, left)| left.ap >= reserve && self.view.terrain(pos) != Terrain::EXIT);
        let (_, best) = squares
            .filter_map(|(pos, left)| Some((badness(pos, left)?, pos)))
            .min_by_key(|it| it.0)?;
        (best != unit.pos).then(|| unit.heading_for(best))
    }

    /// A move that gets nearer to the goals of `distances`.
    pub fn approach(&self, unit: &Unit, distances: &Paths, reserve: Ap) -> Option<Action> {
        let caution = self.doctrine.caution;
        self.best_move(unit, reserve, |pos, _| {
            let blocks_door = self.view.terrain(pos).is_doorway() && caution > 0;
            Some(
                100 * i32::from(distances.cost(pos)?)
                    + caution * self.exposure(unit, pos)
                    + IN_A_DOORWAY * i32::from(blocks_door),
            )
        })
    }
}
