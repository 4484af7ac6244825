//! The special powers of enemies, and the holds, marks and wards that come of them.

use super::{Mission, world::World};
use crate::{
    grid::{Paths, Pos},
    mission::{
        Air, Alteration, Budget, Condition, Event, Floorplan, Hold, Life, Morale, Nature, Peril,
        Place, Power, Side, Sound, TUNING, Terrain, Trace, Unit, UnitEvent, UnitId, Vigilance,
    },
};

impl Mission {
    pub(super) fn invoke(&mut self, id: UnitId, at: Pos) {
        let Unit { pos: from, class, .. } = *self.unit(id);
        let Some(power) = class.power() else { return };
        if power.is_telegraphed() {
            self.turn_toward(id, at);
            self.reveal(id);
            self.unit_mut(id).budget = Budget::default();
        }
        let unit = self.unit_mut(id);
        unit.round.invoked = true;
        unit.condition.poised = power.is_telegraphed() || matches!(power, Power::Whisper);
        self.refresh_contact(id);
        self.tell(id, UnitEvent::Invoked(class));
        match (power, self.standing_at(at)) {
            (&Power::Flame { length, .. }, _) => {
                self.telegraph(id, Peril::Flame, self.site().ray(from, at, length))
            }
            (&Power::Snipe { length, .. }, _) => {
                self.telegraph(id, Peril::Shot, self.site().ray(from, at, length))
            }
            (Power::Detonate(blast), _) => {
                self.telegraph(id, Peril::Blast, self.site().blast(at, blast.radius))
            }
            (Power::Beckon { .. }, Some(victim)) => {
                let hold = Hold { by: id, has_taken: false };
                self.change_unit(victim, |unit| unit.condition.held = Some(hold));
            }
            (Power::Whisper, _) => self.make_noise(id, from, Sound::Whisper),
            (Power::Mark, Some(victim)) => {
                self.change_unit(victim, |unit| unit.condition.marked_by = Some(id))
            }
            (Power::Ward, Some(friend)) => self.ward(id, friend),
            (Power::Rebuild, None) => self.rebuild(at),
            (Power::Summon, _) => self.fetch_a_wave(id),
            (Power::Oversee, None) => self.lock(at),
            _ => {}
        }
    }

    /// Moves a unit's one ward to a friend.
    fn ward(&mut self, id: UnitId, friend: UnitId) {
        for other in self.ids_where(|unit| unit.condition.warded_by == Some(id)) {
            self.change_unit(other, |unit| unit.condition.warded_by = None);
        }
        self.change_unit(friend, |unit| unit.condition.warded_by = Some(id));
    }

    fn rebuild(&mut self, at: Pos) {
        let Some(id) = self.view(Side::Enemy).wreck_at(at).map(|wreck| wreck.id) else { return };
        self.bodies_found.remove(id);
        self.change_world(|world| {
            let unit = world.unit_mut(id);
            unit.life = Life::Conscious;
            unit.vigilance = Vigilance::Alerted;
            unit.condition = Condition { rebuilt: true, ..Condition::default() };
            let health = (unit.health.max() * TUNING.powers.rebuilt_health / 100).max(1);
            unit.health.change(health - unit.health.now());
        });
        self.tell(id, UnitEvent::Woke);
        self.spring_mine(id);
    }

    fn fetch_a_wave(&mut self, id: UnitId) {
        self.desert(id);
        // The squad keeps what it last saw of the runner, and learns nothing of where it left.
        if let Some(contact) = self.knowledge[Side::Squad].contact_mut(id) {
            contact.trace = Trace::Lost;
        }
        self.hasten_wave();
    }

    /// The door stays open if anything that the enemy did not know of is in it.
    fn lock(&mut self, door: Pos) {
        let is_blocked = self.items.contains_key(&door)
            || self.units.iter().any(|unit| unit.place == Place::OnSite && unit.pos == door);
        if is_blocked || self.terrain[door] == Terrain::WEDGED_DOOR {
            return;
        }
        self.knowledge[Side::Enemy].chart(door, Terrain::LOCKED_DOOR);
        self.locks.push(door);
        self.replace_square(door, Terrain::LOCKED_DOOR, Alteration::Locked);
    }

    /// As the enemy's turn begins, marks lapse and holds take.
    pub(super) fn age_marks_and_holds(&mut self) {
        for id in self.ids_where(|unit| unit.condition.marked_by.is_some()) {
            self.change_unit(id, |unit| unit.condition.marked_by = None);
        }
        for hold in self.units.iter_mut().filter_map(|unit| unit.condition.held.as_mut()) {
            hold.has_taken = true;
        }
    }

    /// Ends every hold, mark, ward and hunt whose maker can no longer keep it up.
    pub(super) fn sever_links(&mut self) {
        let is_linked = |unit: &Unit| {
            let Condition { marked_by, warded_by, hunted_by, held, .. } = unit.condition;
            marked_by.is_some() || warded_by.is_some() || hunted_by.is_some() || held.is_some()
        };
        for id in self.ids_where(is_linked) {
            self.sever_links_to(id);
        }
    }

    fn sever_links_to(&mut self, id: UnitId) {
        let unit = self.unit(id);
        let is_able = |by: UnitId| self.unit(by).is_active() && !self.unit(by).is_stunned();
        let has_sight = |by: UnitId| self.site().in_sight(self.unit(by).eyes(), unit.eyes());
        let marked_by = unit.condition.marked_by.filter(|&by| is_able(by));
        let warded_by = unit.condition.warded_by.filter(|&by| is_able(by) && has_sight(by));
        let hunted_by = unit.condition.hunted_by.filter(|&by| is_able(by));
        let mut held = unit.condition.held;
        if let Some(Hold { by, has_taken }) = held
            && !(self.unit(by).condition.poised && (has_taken || has_sight(by)))
        {
            held = None;
            self.unit_mut(by).condition.poised = false;
        }
        self.change_unit(id, |unit| {
            unit.condition = Condition { marked_by, warded_by, hunted_by, held, ..unit.condition };
        });
    }

    /// As the squad's turn begins, whoever is held spends it walking toward the holder.
    pub(super) fn compel_the_held(&mut self) {
        for id in self.ids_where(|unit| unit.condition.held.is_some_and(|hold| hold.has_taken)) {
            let Some(Hold { by, .. }) = self.unit_mut(id).condition.held.take() else { continue };
            let Some(&Power::Beckon { steps }) = self.unit(by).class.power() else { continue };
            self.unit_mut(by).condition.poised = false;
            let mut route = self.clear_way(self.unit(id).pos, self.unit(by).pos);
            let unit = self.unit_mut(id);
            route.truncate(if unit.condition.turret { 0 } else { steps });
            unit.budget = Budget::default();
            unit.round.acted = true;
            self.tell(id, UnitEvent::Compelled);
            self.change_world(|world| world.pass_over(id, &route));
        }
    }

    /// Returns the shortest way that opens no door, as far as the first unit on it.
    fn clear_way(&self, start: Pos, goal: Pos) -> Vec<Pos> {
        let step = |from: Pos, dir| {
            let is_open = self.terrain.allows_step(from, dir)
                && self.terrain[from + dir].is_walkable()
                && self.terrain[from + dir] != Terrain::EXIT;
            is_open.then_some(1)
        };
        let paths = Paths::search(self.terrain.size(), [start], step, |pos, _| pos == goal);
        let way = paths.to(goal).unwrap_or_default();
        way.into_iter().take_while(|&pos| self.standing_at(pos).is_none()).collect()
    }

    /// A wound breaks a unit's hold on a mind, or makes one that shifts trade places.
    pub(super) fn react_to_wound(&mut self, id: UnitId) {
        let unit = self.unit(id);
        if matches!(unit.class.power(), Some(Power::Beckon { .. })) {
            self.foil(id);
        } else if unit.class.is(Nature::Shifts) && unit.figure().can_dodge() {
            self.trade_places(id);
        }
    }

    fn trade_places(&mut self, id: UnitId) {
        let Some(follower) = self.follower_to_trade_with(self.unit(id)) else { return };
        let here = self.unit(id).pos;
        let there = self.unit(follower).pos;
        let was_in_view = self.squad_sees(id);
        self.change_world(|world| {
            world.move_unit(follower, here);
            world.move_unit(id, there);
        });
        self.report_if(was_in_view, Event::Unit(id, UnitEvent::Swapped(follower)));
        self.apply_ground_hazards(follower);
        self.apply_ground_hazards(id);
    }

    /// Picks the farthest follower in range.
    fn follower_to_trade_with(&self, leader: &Unit) -> Option<UnitId> {
        // One that is passing through a friend has no square of its own to trade.
        let has_a_square = |unit: &Unit| {
            let shares_it = |other: &&Unit| other.is_present() && other.pos == unit.pos;
            self.units.iter().filter(shares_it).count() == 1
        };
        if !has_a_square(leader) {
            return None;
        }
        // It never trades into fire or with its own kind, or one burn would lead to the next.
        let can_trade = |unit: &&Unit| {
            unit.is_active()
                && has_a_square(unit)
                && self.air.at(unit.pos) != Air::Fire
                && !unit.class.is(Nature::Shifts)
                && !unit.class.is(Nature::Fixed)
                && !unit.condition.poised
                && unit.pos.distance(leader.pos) <= TUNING.powers.trade_within
                && self.terrain[unit.pos].is_walkable()
        };
        let followers = self.enemies().iter().filter(can_trade);
        followers.max_by_key(|unit| unit.pos.distance(leader.pos)).map(|unit| unit.id)
    }

    /// Whether `leader` is of a kind that drives its friends on, and has this one near.
    pub(super) fn drives(leader: &Unit, friend: &Unit) -> bool {
        let Some(&Power::Drive { range }) = leader.class.power() else { return false };
        leader.id != friend.id
            && leader.side() == friend.side()
            && leader.pos.distance(friend.pos) <= range
    }

    /// Those whom a leader was driving on lose all their morale when it falls.
    pub(super) fn break_the_driven(&mut self, fallen: UnitId) {
        for id in self.ids_where(|unit| unit.is_active() && Self::drives(self.unit(fallen), unit)) {
            self.change_unit(id, |unit| unit.morale = Morale::new(0));
        }
    }
}

impl World<'_> {
    /// Unlocks the doors that were locked for one turn. Both sides know that such locks lapse.
    pub(super) fn release_locks(&mut self) {
        for door in std::mem::take(&mut self.locks) {
            if self.terrain[door] != Terrain::LOCKED_DOOR {
                continue;
            }
            self.set_terrain(door, Terrain::CLOSED_DOOR);
            for known in self.knowledge.values_mut() {
                if known.map[door] == Some(Terrain::LOCKED_DOOR) {
                    known.chart(door, Terrain::CLOSED_DOOR);
                }
            }
        }
    }
}
