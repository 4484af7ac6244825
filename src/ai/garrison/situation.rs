//! What the behaviours are given: the view, and the sums that several of them need.

use std::cell::OnceCell;

use super::{
    doctrine::{Doctrine, Teamwork},
    plan::BattlePlan,
};
use crate::{
    grid::{Paths, Pos, Region},
    mission::*,
};

// What one opponent adds to the exposure of a square.
const HELPLESS: i32 = 2;
const NO_SHOT: i32 = 3;
pub const THROUGH_COVER: i32 = 7;
const IN_THE_OPEN: i32 = 10;
const ALONGSIDE: i32 = 11;
/// One who could step out and shoot next turn.
const ROUND_THE_CORNER: i32 = 3;
/// What an AP left over is worth, beside exposure.
pub const AN_AP_IN_HAND: i32 = 5;

/// In hundredths of a move point.
const IN_A_DOORWAY: i32 = 150;

pub struct Situation<'a> {
    pub view: &'a View<'a>,
    pub doctrine: &'static Doctrine,
    pub plan: &'a BattlePlan,
    opponents: OnceCell<Vec<Opponent>>,
}

/// An opponent that is in view, or was within the last turn.
pub struct Opponent {
    pub figure: Figure,
    pub in_view: bool,
    pub field: Region,
}

impl<'a> Situation<'a> {
    pub fn new(view: &'a View, doctrine: &'static Doctrine, plan: &'a BattlePlan) -> Self {
        Self { view, doctrine, plan, opponents: OnceCell::new() }
    }

    pub fn opponents(&self) -> &[Opponent] {
        let view = self.view;
        self.opponents.get_or_init(|| {
            let contacts = view.known.contacts.iter().filter(|it| it.is_threat());
            let fresh = contacts.filter(|it| match it.trace {
                Trace::InView => true,
                Trace::LastSeen => view.clock.turns_since(it.seen) <= 1,
                Trace::Lost => false,
            });
            let opponent = |contact: &Contact| Opponent {
                figure: contact.figure,
                in_view: contact.trace == Trace::InView,
                field: view.field(contact.figure.pos, contact.figure.eyes().1),
            };
            fresh.map(opponent).collect()
        })
    }

    pub fn in_contact(&self) -> bool {
        self.view.threats().next().is_some()
    }

    /// How much fire a unit would be open to on a square.
    pub fn exposure(&self, unit: &Unit, pos: Pos) -> i32 {
        let watching = self.opponents().iter().filter(|opponent| opponent.field.contains(pos));
        let threat = |Opponent { figure, .. }: &Opponent| match figure.pos.distance(pos) {
            _ if !self.view.gives_away(unit, pos, figure.gaze()) => 0,
            _ if figure.is(Status::Stunned) || figure.is(Status::Panicked) => HELPLESS,
            1 => ALONGSIDE,
            _ if figure.is(Status::Suppressed) || !figure.weapon.is_some_and(ItemKind::is_gun) => {
                NO_SHOT
            }
            _ if self.view.gives_cover(figure.pos, pos) => THROUGH_COVER,
            _ => IN_THE_OPEN,
        };
        watching.map(threat).sum()
    }

    /// As [`Self::exposure`], with a little more where someone could step out and shoot next turn.
    pub fn threat(&self, unit: &Unit, pos: Pos) -> i32 {
        let looks_ahead = self.doctrine.teamwork > Teamwork::None;
        self.exposure(unit, pos)
            + ROUND_THE_CORNER
                * i32::from(looks_ahead && self.plan.estimate.threatened.contains(pos))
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
