//! Steps, and the long moves that are made of them.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Action, Deed, Event, Floorplan, Gait, ItemKind, Life, Nature, Place, Role, Side, Sound,
        Terrain, Trigger, Unit, UnitId,
    },
};

impl Mission {
    /// A step that has been paid for. A friend in the way changes places.
    pub(super) fn step(&mut self, id: UnitId, to: Pos) {
        let (from, side) = (self.unit(id).pos, self.unit(id).side());
        let friend = self.standing_at(to).map(|it| (it, self.unit(it).budget.ap));
        if let Some((friend, _)) = friend
            && let Some(left) = self.view(side).swap_cost(self.unit(friend), from)
        {
            self.spend(friend, Action::Go(from), left);
            self.place(friend, from);
        }
        self.arrive(id, to);
        if let Some((friend, had)) = friend {
            self.tell(friend, Deed::Stepped(from));
            if side == Side::Squad && self.unit(friend).budget.ap < had {
                self.tell(friend, Deed::GaveWay(id));
            }
            self.apply_ground_hazards(friend);
        }
        self.provoke(id, Trigger::Step, None);
    }

    /// Walks toward `goal` until the AP run out or there is reason to stop.
    pub(super) fn walk(&mut self, id: UnitId, goal: Pos) {
        let (side, onward) = (self.unit(id).side(), Some(Action::Go(goal)));
        let Some(mut route) = self.view(side).route(self.unit(id), goal) else { return };
        loop {
            let (view, unit) = (self.view(side), self.unit(id));
            // Furniture that comes into view is walked round, unless that makes the way longer.
            let hinders =
                |&pos: &Pos| view.admits(unit, pos).is_err() || view.terrain(pos).is_difficult();
            if route.iter().any(hinders) {
                match view.route(unit, goal) {
                    Some(detour) if detour.len() <= route.len() + 1 => route = detour,
                    _ if unit.round.acted && self.outbox.news[side].learned => return,
                    _ => {}
                }
            }
            let Ok(stride) = view.stride(unit, unit.pos, unit.budget, &route) else { return };
            let to = route[stride.squares - 1];
            if let Some(hidden) = self.stranger_at(side, to) {
                return self.bump(id, hidden);
            }
            if let Ok(opening) = view.plan(id, Action::Open(to)) {
                self.spend(id, opening.action, opening.left);
                self.set_door(id, to, Terrain::OPEN_DOOR);
                self.provoke(id, Trigger::Door, onward);
            } else {
                let passed: Vec<_> = route.drain(..stride.squares).collect();
                self.spend(id, Action::Go(goal), stride.left);
                for &pos in &passed[..stride.squares - 1] {
                    self.place(id, pos);
                    self.apply_ground_hazards(id);
                    if !self.unit(id).is_active() {
                        return;
                    }
                }
                self.arrive(id, to);
                self.provoke(id, Trigger::Step, onward);
            }
            let startled = self.outbox.news[side].startled;
            if startled && let Some(pending) = &mut self.pending {
                pending.then = None;
            }
            if startled || self.pending.is_some() || !self.unit(id).is_active() {
                return;
            }
        }
    }

    pub(super) fn stranger_at(&self, side: Side, pos: Pos) -> Option<UnitId> {
        let stranger =
            |id: &UnitId| self.unit(*id).side() != side || self.unit(*id).condition.bound;
        self.standing_at(pos).filter(stranger)
    }

    /// Walking into someone unnoticed costs nothing, and reveals them.
    pub(super) fn bump(&mut self, id: UnitId, hidden: UnitId) {
        self.tell(id, Deed::Bumped);
        self.unit_mut(id).notices.insert(hidden);
        self.perceive();
    }

    fn arrive(&mut self, id: UnitId, to: Pos) {
        let was_in_view = self.squad_sees(id);
        self.place(id, to);
        if self.unit(id).class.is(Nature::Crushes) {
            self.trample(to);
        }
        if self.terrain[to] == Terrain::EXIT {
            return self.leave(id);
        }
        // The step is told before whatever it brings into view.
        if self.unit(id).side() == Side::Squad {
            let held = self.outbox.drain();
            self.perceive();
            let sightings = self.outbox.drain();
            self.outbox.restore(held);
            self.tell(id, Deed::Stepped(to));
            self.outbox.restore(sightings);
        } else {
            self.perceive();
            if was_in_view {
                self.tell(id, Deed::Stepped(to));
            }
        }
        if !self.terrain[to].is_crawlway() {
            self.careless_noise(id, to, Sound::Footsteps);
        }
        self.apply_ground_hazards(id);
    }

    /// What its square does to a unit that has just come onto it.
    pub(super) fn apply_ground_hazards(&mut self, id: UnitId) {
        self.burn(id);
        self.spring_mine(id);
    }

    pub(super) fn place(&mut self, id: UnitId, to: Pos) {
        self.turn_toward(id, to);
        self.unit_mut(id).pos = to;
        let Unit { round, gait, .. } = self.unit_mut(id);
        round.moved = true;
        round.ran |= *gait == Gait::Running;
        if let Some(passenger) = self.unit(id).passenger {
            self.unit_mut(passenger).pos = to;
        }
    }

    pub(super) fn leave(&mut self, id: UnitId) {
        for leaver in [Some(id), self.unit(id).passenger].into_iter().flatten() {
            let unit = &mut self.units[leaver.index()];
            unit.place = Place::Left;
            self.progress.hostages_out +=
                usize::from(unit.role == Role::Hostage && unit.life != Life::Dead);
            self.progress.got_away |= self.progress.target_down && unit.role == Role::Trooper;
            self.progress.cards_out +=
                unit.kit.all().filter(|it| it.kind == ItemKind::CARD).count();
            self.outbox.news[Side::Squad].learned = true;
            self.perceive();
            self.report(Event::Unit(leaver, Deed::Left));
        }
    }
}
