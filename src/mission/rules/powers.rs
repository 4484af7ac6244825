//! What the foes' own kinds do, and the holds, marks and wards that come of it.

use super::Mission;
use crate::{
    grid::{Paths, Pos},
    mission::{
        Air, Alteration, Budget, Condition, Deed, Event, Floorplan, Hold, Life, Morale, Nature,
        Peril, Place, Power, Role, Side, Sound, TUNING, Terrain, Trace, Unit, UnitId, Vigilance,
    },
};

impl Mission {
    pub(super) fn invoke(&mut self, id: UnitId, at: Pos) {
        let (from, class) = (self.unit(id).pos, self.unit(id).class);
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
        self.tell(id, Deed::Invoked(class));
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
                self.change(victim, |unit| {
                    unit.condition.held = Some(Hold { by: id, has_taken: false })
                });
            }
            (Power::Whisper, _) => self.noise(id, from, Sound::Whisper),
            (Power::Mark, Some(victim)) => {
                self.change(victim, |unit| unit.condition.marked_by = Some(id))
            }
            (Power::Ward, Some(friend)) => {
                for other in self.ids_where(|unit| unit.condition.warded_by == Some(id)) {
                    self.change(other, |unit| unit.condition.warded_by = None);
                }
                self.change(friend, |unit| unit.condition.warded_by = Some(id));
            }
            (Power::Rebuild, None) => self.rebuild(at),
            (Power::Summon, _) => self.fetch_a_wave(id),
            (Power::Oversee, None) => self.lock(at),
            _ => {}
        }
    }

    fn rebuild(&mut self, at: Pos) {
        let Some(id) = self.view(Side::Enemy).wreck_at(at).map(|wreck| wreck.id) else { return };
        let unit = self.unit_mut(id);
        (unit.life, unit.vigilance) = (Life::Conscious, Vigilance::Alerted);
        unit.condition = Condition { rebuilt: true, ..Condition::default() };
        unit.health
            .change(unit.health.max() * TUNING.powers.rebuilt_health / 100 - unit.health.now());
        self.bodies_found.remove(id);
        self.perceive();
        self.tell(id, Deed::Woke);
        self.spring_mine(id);
    }

    fn fetch_a_wave(&mut self, id: UnitId) {
        self.unit_mut(id).place = Place::Left;
        self.progress.departed += usize::from(self.unit(id).role == Role::Enemy);
        // The squad keeps what it last saw of the runner, and learns nothing of where it left.
        let contacts = &mut self.knowledge[Side::Squad].contacts;
        if let Some(contact) = contacts.iter_mut().find(|contact| contact.figure.id == id) {
            contact.trace = Trace::Lost;
        }
        self.hasten_wave();
    }

    /// The door stays open if anything that the enemy did not know of is in it.
    fn lock(&mut self, door: Pos) {
        let has_a_body =
            self.units.iter().any(|unit| unit.place == Place::OnSite && unit.pos == door);
        if !has_a_body
            && !self.items.contains_key(&door)
            && self.terrain[door] != Terrain::WEDGED_DOOR
        {
            self.reshape(door, Terrain::LOCKED_DOOR);
            self.knowledge[Side::Enemy].chart(door, Terrain::LOCKED_DOOR);
            self.locks.push(door);
            self.alter(door, Alteration::Locked);
        }
    }

    /// As the enemy's turn begins, locks and marks lapse, and holds take.
    pub(super) fn renew_powers(&mut self) {
        for door in std::mem::take(&mut self.locks) {
            if self.terrain[door] == Terrain::LOCKED_DOOR {
                self.reshape(door, Terrain::CLOSED_DOOR);
                for known in self
                    .knowledge
                    .values_mut()
                    .filter(|it| it.map[door] == Some(Terrain::LOCKED_DOOR))
                {
                    known.chart(door, Terrain::CLOSED_DOOR);
                }
            }
        }
        for id in self.ids_where(|unit| unit.condition.marked_by.is_some()) {
            self.change(id, |unit| unit.condition.marked_by = None);
        }
        let holds = self.units.iter_mut().filter_map(|unit| unit.condition.held.as_mut());
        holds.for_each(|hold| hold.has_taken = true);
    }

    /// Ends every hold, mark and ward whose maker can no longer keep it up.
    pub(super) fn sever_links(&mut self) {
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            let Condition { marked_by, warded_by, held, .. } = unit.condition;
            if marked_by.is_none() && warded_by.is_none() && held.is_none() {
                continue;
            }
            let is_able = |by: &UnitId| self.unit(*by).is_active() && !self.unit(*by).is_stunned();
            let sees_it = |by: UnitId| self.site().in_sight(self.unit(by).eyes(), unit.eyes());
            let lasts = |hold: &Hold| {
                self.unit(hold.by).condition.poised && (hold.has_taken || sees_it(hold.by))
            };
            let links = (
                marked_by.filter(is_able),
                warded_by.filter(|&by| is_able(&by) && sees_it(by)),
                held.filter(lasts),
            );
            if let Some(Hold { by, .. }) = held.filter(|_| links.2.is_none()) {
                self.units[by.index()].condition.poised = false;
            }
            self.change(self.units[index].id, |Unit { condition, .. }| {
                (condition.marked_by, condition.warded_by, condition.held) = links;
            });
        }
    }

    /// As the squad's turn begins, whoever is held spends it walking.
    pub(super) fn compel(&mut self) {
        for id in self.ids_where(|unit| unit.condition.held.is_some_and(|hold| hold.has_taken)) {
            let Some(Hold { by, .. }) = self.unit_mut(id).condition.held.take() else { continue };
            let Some(&Power::Beckon { steps }) = self.unit(by).class.power() else { continue };
            self.unit_mut(by).condition.poised = false;
            let step = |from: Pos, dir| {
                let is_open =
                    self.terrain.allows_step(from, dir) && self.terrain[from + dir].is_walkable();
                (is_open && self.terrain[from + dir] != Terrain::EXIT).then_some(1)
            };
            let (start, goal) = (self.unit(id).pos, self.unit(by).pos);
            let way =
                Paths::search(self.terrain.size(), [start], step, |pos, _| pos == goal).to(goal);
            let free = way
                .unwrap_or_default()
                .into_iter()
                .take_while(|&pos| self.standing_at(pos).is_none());
            let walk =
                Vec::from_iter(free.take(if self.unit(id).condition.turret { 0 } else { steps }));
            self.unit_mut(id).budget = Budget::default();
            self.unit_mut(id).round.acted = true;
            self.tell(id, Deed::Compelled);
            for pos in walk {
                if self.unit(id).is_active() {
                    self.place(id, pos);
                    self.apply_ground_hazards(id);
                }
            }
            self.perceive();
        }
    }

    /// What a wound does to a kind that answers to one.
    pub(super) fn recoil(&mut self, id: UnitId) {
        let unit = self.unit(id);
        if matches!(unit.class.power(), Some(Power::Beckon { .. })) {
            self.foil(id);
        } else if unit.class.is(Nature::Shifts) {
            self.trade_places(id);
        }
    }

    /// With the farthest follower in range.
    fn trade_places(&mut self, id: UnitId) {
        let here = self.unit(id).pos;
        // One that is passing through a friend has no square of its own to trade.
        let has_a_square = |unit: &Unit| {
            self.units.iter().filter(|other| other.is_present() && other.pos == unit.pos).count()
                == 1
        };
        if !has_a_square(self.unit(id)) {
            return;
        }
        // It never trades into fire or with its own kind, or one burn would lead to the next.
        let can_come = |unit: &&Unit| {
            let is_free = unit.is_active()
                && has_a_square(unit)
                && self.air.at(unit.pos) != Air::Fire
                && !unit.class.is(Nature::Shifts)
                && !unit.class.is(Nature::Fixed)
                && !unit.condition.poised;
            is_free
                && unit.pos.distance(here) <= TUNING.powers.trade_within
                && self.terrain[unit.pos].is_walkable()
        };
        let follower =
            self.enemies().iter().filter(can_come).max_by_key(|unit| unit.pos.distance(here));
        let Some((follower, there)) = follower.map(|unit| (unit.id, unit.pos)) else { return };
        let was_seen = self.squad_sees(id);
        self.place(follower, here);
        self.place(id, there);
        self.perceive();
        if was_seen {
            self.report(Event::Unit(id, Deed::Swapped(follower)));
        }
        self.apply_ground_hazards(follower);
        self.apply_ground_hazards(id);
    }

    /// Whether a leader who drives its friends on has this one near.
    pub(super) fn drives(leader: &Unit, friend: &Unit) -> bool {
        let Some(&Power::Drive { range }) = leader.class.power() else { return false };
        leader.id != friend.id
            && leader.side() == friend.side()
            && leader.pos.distance(friend.pos) <= range
    }

    pub(super) fn break_the_driven(&mut self, fallen: UnitId) {
        for id in self.ids_where(|unit| unit.is_active() && Self::drives(self.unit(fallen), unit)) {
            self.change(id, |unit| unit.morale = Morale::new(0));
        }
    }
}
