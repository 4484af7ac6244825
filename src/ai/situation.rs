//! What the behaviours are given: the view, and the sums that several of them need.

use std::cell::OnceCell;

use super::{belief::Belief, doctrine::Doctrine};
use crate::{
    grid::{Paths, Pos, Region},
    mission::{
        Action, Ap, Awareness, Budget, Contact, Figure, Floorplan, MarkKind, Posture, Side, Status,
        Terrain, Trace, Unit, UnitSet, View,
    },
};

/// The move points that a detour round a deadly square is worth.
const DETOUR: u16 = 14;

pub struct Situation<'a> {
    pub view: &'a View<'a>,
    pub doctrine: &'static Doctrine,
    pub belief: &'a Belief,
    pub returning: UnitSet,
    foes: OnceCell<Vec<Foe>>,
}

/// An opponent that is in view, or that cannot have moved since it was.
pub struct Foe {
    pub figure: Figure,
    pub in_view: bool,
    pub field: Region,
}

impl<'a> Situation<'a> {
    pub fn new(
        view: &'a View,
        doctrine: &'static Doctrine,
        belief: &'a Belief,
        returning: UnitSet,
    ) -> Self {
        Self { view, doctrine, belief, returning, foes: OnceCell::new() }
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

    /// No alarm, and nobody known to be about to raise it.
    pub fn is_quiet(&self) -> bool {
        !self.view.progress.alarm.is_raised()
            && self.view.threats().all(|it| it.figure.awareness != Awareness::Alerted)
    }

    pub fn in_contact(&self) -> bool {
        self.view.threats().next().is_some()
    }

    /// How much fire a unit would be open to on a square: about ten for each opponent.
    pub fn exposure(&self, unit: &Unit, pos: Pos) -> i32 {
        let watching = self.foes().iter().filter(|foe| foe.field.contains(pos));
        let threat = |Foe { figure, .. }: &Foe| match figure.pos.distance(pos) {
            distance if !unit.stands_out(figure.awareness, distance) => 0,
            _ if figure.is(Status::Stunned) || figure.is(Status::Panicked) => 2,
            1 => 11,
            _ if figure.is(Status::Suppressed) || !figure.weapon.is_some_and(|it| it.is_gun()) => 3,
            _ if self.view.gives_cover(figure.pos, pos) => 7,
            _ => 10,
        };
        watching.map(threat).sum()
    }

    /// The move points from every square to the nearest goal, whoever is in the way.
    pub fn distances(&self, goals: impl IntoIterator<Item = Pos>) -> Paths {
        let view = self.view;
        let ambushes = view.known.marks.iter().filter(|it| it.kind == MarkKind::Ambush);
        let deadly =
            Region::of(view.extent(), ambushes.filter(|_| self.doctrine.flanks).map(|it| it.pos));
        // The search runs backward, from the goals to whoever is going to them.
        Paths::flood(view.extent(), goals, |to, dir| {
            let (from, ground) = (to + dir, view.terrain(to));
            let open = view.terrain(from).is_passable() && view.terrain(from) != Terrain::Exit;
            (open && !view.is_awkward(to, dir)).then(|| {
                2 + u16::from(dir.is_diagonal())
                    + 2 * u16::from(ground.is_difficult())
                    + 3 * u16::from(ground == Terrain::ClosedDoor)
                    + DETOUR * u16::from(deadly.contains(to))
            })
        })
    }

    /// A move to the square with the lowest `badness`, of those that leave `reserve` in hand, if
    /// it is better than staying. `None` from `badness` rules a square out.
    pub fn best_move(
        &self,
        unit: &Unit,
        reserve: Ap,
        badness: impl Fn(Pos, Budget) -> Option<i32>,
    ) -> Option<Action> {
        let can_move =
            unit.budget.ap > reserve || (unit.budget.ap == reserve && unit.budget.points.0 > 1);
        let reach = can_move.then(|| self.view.reach(unit))?;
        let squares = reach
            .squares()
            .filter(|&(pos, left)| left.ap >= reserve && self.view.terrain(pos) != Terrain::Exit);
        let (_, best) = squares
            .filter_map(|(pos, left)| Some((badness(pos, left)?, pos)))
            .min_by_key(|it| it.0)?;
        (best != unit.pos).then(|| go(unit, best))
    }

    /// A move that gets nearer to the goals of `distances`.
    pub fn approach(&self, unit: &Unit, distances: &Paths, reserve: Ap) -> Option<Action> {
        let caution = if self.is_quiet() && self.view.side == Side::Squad { 4 } else { 1 }
            * self.doctrine.caution;
        self.best_move(unit, reserve, |pos, _| {
            let blocks_door = self.view.terrain(pos).is_doorway() && self.doctrine.caution > 0;
            Some(
                100 * i32::from(distances.cost(pos)?)
                    + caution * self.exposure(unit, pos)
                    + 150 * i32::from(blocks_door),
            )
        })
    }
}

/// Heads for a square, standing up first if it is more than a step away.
pub fn go(unit: &Unit, to: Pos) -> Action {
    if unit.posture == Posture::Crouching && unit.pos.distance(to) > 1 {
        Action::Pose(Posture::Standing)
    } else {
        Action::Go(to)
    }
}
