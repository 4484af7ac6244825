//! Steps, and the long moves that are made of them.

use super::{Mission, news::News};
use crate::{
    grid::Pos,
    mission::{
        Action, Event, Floorplan, Item, Life, MissionType, Nature, Place, Posture, Role, Side,
        Sound, Terrain, TriggerKind, UnitEvent, UnitId,
    },
};

impl Mission {
    /// Takes a step that has been paid for. A friend in the way changes places.
    pub(super) fn step(&mut self, id: UnitId, to: Pos) {
        match self.standing_at(to) {
            Some(friend) => self.swap_places(id, friend),
            None => self.arrive(id, to),
        }
        self.provoke(id, TriggerKind::Step, None);
    }

    fn swap_places(&mut self, id: UnitId, friend: UnitId) {
        let from = self.unit(id).pos;
        let to = self.unit(friend).pos;
        // The friend has not moved by its own doing, so its aim and its stealth are unspoilt.
        let round = self.unit(friend).round;
        self.change_world_in_passing(|world| world.move_unit(friend, from));
        self.unit_mut(friend).round = round;
        self.arrive(id, to);
        self.tell(friend, UnitEvent::Stepped(from));
        self.apply_ground_hazards(friend);
    }

    /// Walks toward `goal`, paying step by step, until the AP run out or there is reason to stop.
    pub(super) fn walk(&mut self, id: UnitId, goal: Pos) {
        let side = self.unit(id).side();
        let onward = Action::Go(goal);
        let Some(mut route) = self.view(side).route(self.unit(id), goal) else { return };
        while let Some(reviewed) = self.review_route(id, route, goal) {
            route = reviewed;
            let view = self.view(side);
            let unit = self.unit(id);
            let Ok(stride) = view.stride(unit, unit.pos, unit.budget, &route) else { return };
            let to = route[stride.squares - 1];
            if let Some(hidden) = self.stranger_at(side, to) {
                return self.bump(id, hidden);
            }
            if let Ok(opening) = view.plan(id, Action::Open(to)) {
                self.spend(id, opening.action, opening.left);
                self.set_door(id, to, Terrain::OPEN_DOOR);
                self.provoke(id, TriggerKind::Door, Some(onward));
            } else {
                self.spend(id, onward, stride.left);
                self.pass_over(id, &route[..stride.squares - 1]);
                if !self.unit(id).is_active() {
                    return;
                }
                route.drain(..stride.squares);
                self.arrive(id, to);
                self.provoke(id, TriggerKind::Step, Some(onward));
            }
            if self.news.of(side) == News::Startled {
                if let Some(question) = &mut self.question {
                    question.interrupted = None;
                }
                return;
            }
            if self.question.is_some() || !self.unit(id).is_active() {
                return;
            }
        }
    }

    /// Goes round furniture that has come into view, unless that makes the way much longer. Returns
    /// `None` if the unit had better stop and think again.
    fn review_route(&self, id: UnitId, route: Vec<Pos>, goal: Pos) -> Option<Vec<Pos>> {
        let unit = self.unit(id);
        let view = self.view(unit.side());
        let hinders =
            |&pos: &Pos| view.admits(unit, pos).is_err() || view.terrain(pos).is_difficult();
        if !route.iter().any(hinders) {
            return Some(route);
        }
        if let Some(detour) = view.route(unit, goal)
            && detour.len() <= route.len() + 1
        {
            return Some(detour);
        }
        if unit.round.acted && self.news.of(unit.side()) >= News::Learned {
            return None;
        }
        Some(route)
    }

    /// Takes a unit over squares without a pause to look around, for as long as it stays on its feet.
    pub(super) fn pass_over(&mut self, id: UnitId, squares: &[Pos]) {
        for &pos in squares {
            if self.unit(id).is_active() {
                self.duck_if_need_be(id, pos);
                self.change_world_in_passing(|world| world.move_unit(id, pos));
                self.apply_ground_hazards(id);
            }
        }
    }

    /// Finds whoever stands on a square and is not under the orders of `side`.
    pub(super) fn stranger_at(&self, side: Side, pos: Pos) -> Option<UnitId> {
        let unit = self.unit(self.standing_at(pos)?);
        (unit.side() != side || unit.condition.bound).then_some(unit.id)
    }

    /// Walking into someone unnoticed costs nothing, and reveals them.
    pub(super) fn bump(&mut self, id: UnitId, hidden: UnitId) {
        self.tell(id, UnitEvent::Bumped);
        self.change_world(|world| world.unit_mut(id).notices.insert(hidden));
    }

    fn duck_if_need_be(&mut self, id: UnitId, to: Pos) {
        let unit = self.unit(id);
        if self.view(unit.side()).must_duck(unit, to) {
            self.change_unit(id, |unit| unit.posture = Posture::Crouching);
        }
    }

    fn arrive(&mut self, id: UnitId, to: Pos) {
        self.duck_if_need_be(id, to);
        if self.terrain[to] == Terrain::EXIT {
            self.change_world_in_passing(|world| world.move_unit(id, to));
            return self.leave(id);
        }
        let was_in_view = self.squad_sees(id);
        let reports_before = self.outbox.reports.len();
        self.change_world(|world| {
            world.move_unit(id, to);
            if world.unit(id).class.is(Nature::Crushes) {
                world.trample(to);
            }
        });
        if self.unit(id).side() == Side::Squad {
            // The step is pictured with whatever it brings into view, but told before it.
            let sightings = self.outbox.reports.split_off(reports_before);
            self.tell(id, UnitEvent::Stepped(to));
            self.outbox.reports.extend(sightings);
        } else if was_in_view {
            self.tell(id, UnitEvent::Stepped(to));
        }
        if !self.terrain[to].is_crawlway() {
            self.make_noise_unless_sneaking(id, to, Sound::Footsteps);
        }
        self.apply_ground_hazards(id);
        self.advance_script();
    }

    /// Lets any fire or mine act on a unit that has just come onto its square.
    pub(super) fn apply_ground_hazards(&mut self, id: UnitId) {
        self.burn(id);
        self.spring_mine(id);
    }

    /// Takes a unit off the site by the exit, with anyone it carries.
    pub(super) fn leave(&mut self, id: UnitId) {
        let is_a_retreat = !self.view(Side::Squad).may_withdraw();
        for leaver in std::iter::once(id).chain(self.unit(id).passenger) {
            self.unit_mut(leaver).condition.has_retreated = is_a_retreat;
            let unit = &self.units[leaver.index()];
            if unit.role == Role::Hostage && unit.life != Life::Dead {
                self.progress.hostages_out += 1;
            }
            let is_raid_over = self.brief.kind == MissionType::Raid
                && self.view(Side::Squad).has_met_requirements();
            if unit.role == Role::Trooper && (self.progress.target_down || is_raid_over) {
                self.progress.got_away = true;
            }
            self.progress.cards_out += unit.kit.all().filter(Item::is_card).count();
            self.change_world(|world| world.unit_mut(leaver).place = Place::Left);
            self.report(Event::Unit(leaver, UnitEvent::Left));
        }
    }
}
