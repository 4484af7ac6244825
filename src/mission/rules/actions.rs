//! Carrying out a plan: paying for it, and the actions too small to need a file.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Action, Attack, Budget, Deed, Event, Inventory, ItemKind, Moment, Nature, Place, Plan,
        Posture, Side, Sound, Terrain, Trigger, UnitId,
    },
};

impl Mission {
    pub(super) fn act(&mut self, id: UnitId, plan: Plan) {
        match plan.action {
            Action::Go(goal) => self.walk(id, goal),
            Action::Attack(_, Attack::Aimed) => self.after_provoking(id, Trigger::Aim, plan.action),
            Action::Close(_) => self.after_provoking(id, Trigger::Shut, plan.action),
            _ => self.perform(id, plan),
        }
    }

    fn after_provoking(&mut self, id: UnitId, trigger: Trigger, action: Action) {
        self.provoke(id, trigger, Some(action));
        self.carry_on(id, Some(action));
    }

    pub(super) fn perform(&mut self, id: UnitId, Plan { action, left, kit, .. }: Plan) {
        use Action::*;
        if let Some(hidden) = self.unseen_obstacle(id, action) {
            return self.bump(id, hidden);
        }
        let before = self.unit(id).kit.clone();
        self.spend(id, action, left);
        if let Some(kit) = kit {
            self.change(id, |unit| unit.kit = kit);
        }
        if matches!(action, Take(..) | Equip(..) | Drop(_) | Put(..)) {
            self.tell_of_stowing(id, &before);
        }
        match action {
            Step(dir) => self.step(id, self.unit(id).pos + dir),
            Go(goal) => self.walk(id, goal),
            Pose(posture) => self.pose(id, posture),
            Pace(gait) => self.change(id, |unit| unit.gait = gait),
            Open(door) => {
                self.set_door(id, door, Terrain::OPEN_DOOR);
                self.provoke(id, Trigger::Door, None);
            }
            Close(door) => self.set_door(id, door, Terrain::CLOSED_DOOR),
            Search(cabinet) => self.search(id, cabinet),
            Untie(hostage) => self.untie(id, hostage),
            Take(kind, from) | Equip(kind, from) => self.pick_up(id, kind, from),
            Ready(kind) => self.tell(id, Deed::Readied(kind)),
            Stow(kind) => self.tell(id, Deed::Stowed(kind)),
            Drop(kind) => self.put_down(id, before, kind, self.unit(id).pos),
            Put(kind, cabinet) => self.put_down(id, before, kind, cabinet),
            Attack(target, attack) => self.attack(id, target, attack),
            Throw(kind, at) => self.throw(id, kind, at),
            Shoot(at) => self.shoot_at(id, at),
            Action::Place(kind, at) => self.place_device(id, kind, at),
            Work(at) => self.work(id, at),
            Invoke(at) => self.invoke(id, at),
            Heal(patient) => self.heal(id, patient),
            Scan => self.scan(id),
            Inject => self.inject(id),
            Hack(at) => {
                match self.standing_at(at).filter(|&it| self.unit(it).class.is(Nature::Machine)) {
                    Some(machine) => self.subvert(id, machine),
                    None => self.hack(id),
                }
                self.trigger_perks(id, Moment::Hack, id);
            }
            Reload => {
                let guns = self.unit_mut(id).kit.held_mut().filter(|item| item.can_be_reloaded());
                guns.for_each(|item| item.fired = 0);
                self.tell(id, Deed::Reloaded);
            }
            Overwatch => self.change(id, |unit| {
                (unit.round.overwatch, unit.budget) = (true, Budget::default());
            }),
            Rest => self.hearten(id, Deed::Rested, id, 1),
            Rally(friend) => {
                self.hearten(id, Deed::Rallied(friend), friend, 2);
                self.trigger_perks(id, Moment::Rally, friend);
            }
            Transform => self.change(id, |unit| unit.condition.turret ^= true),
            Carry(friend) => {
                let at = self.unit(id).pos;
                let burden = self.unit_mut(friend);
                (burden.place, burden.pos) = (crate::mission::Place::Carried, at);
                self.change(id, |unit| unit.passenger = Some(friend));
            }
            Call(call) => self.call_out(id, call),
            GiveUp => self.give_up(id),
            SetDown => {
                if let Some(passenger) = self.set_down(id) {
                    self.apply_ground_hazards(passenger);
                }
            }
            Recover => {
                self.tell(id, Deed::Recovered);
                self.change(id, |unit| unit.condition.stunned_for = 0);
            }
            SetOrder(order) => {
                self.unit_mut(id).order = order;
                if self.unit(id).side() == Side::Squad {
                    self.tell(id, Deed::Ordered(order));
                }
            }
        }
    }

    pub(super) fn spend(&mut self, id: UnitId, action: Action, left: Budget) {
        let unit = self.unit_mut(id);
        unit.budget = left;
        if !matches!(action, Action::SetOrder(_) | Action::Pace(_) | Action::Call(_)) {
            unit.round.acted = true;
            unit.condition.busy_hands = action.busies_hands();
        }
    }

    /// Someone unnoticed on a square that the action needs clear.
    fn unseen_obstacle(&self, id: UnitId, action: Action) -> Option<UnitId> {
        let unit = self.unit(id);
        let square = match action {
            Action::Step(dir) => unit.pos + dir,
            Action::Close(door) => door,
            Action::Heal(patient) if !self.unit(patient).is_present() => {
                self.view(unit.side()).room_to_rise(self.unit(patient))?
            }
            _ => return None,
        };
        self.stranger_at(unit.side(), square)
    }

    fn pose(&mut self, id: UnitId, posture: Posture) {
        self.change(id, |unit| unit.posture = posture);
        self.perceive();
        if posture == Posture::Standing {
            self.provoke(id, Trigger::Stand, None);
        }
    }

    pub(super) fn set_door(&mut self, id: UnitId, at: Pos, door: Terrain) {
        let (side, truly) = (self.unit(id).side(), self.terrain[at]);
        // It may not be the door that it was taken for.
        if !truly.is_doorway() || truly == Terrain::WEDGED_DOOR && side == Side::Enemy {
            self.knowledge[side].chart(at, truly);
            return;
        }
        self.knowledge[side].chart(at, door);
        let seen_before = self.knowledge[Side::Squad].visible.contains(at);
        let by = self.squad_sees(id).then_some(id);
        self.reshape(at, door);
        let event = match door {
            Terrain::OPEN_DOOR => Event::DoorOpened { at, by },
            _ => Event::DoorClosed { at, by },
        };
        if seen_before {
            self.knowledge[Side::Squad].chart(at, door);
            self.report(event);
        }
        self.perceive();
        self.careless_noise(id, at, Sound::Door);
    }

    pub(super) fn search(&mut self, id: UnitId, cabinet: Pos) {
        let side = self.unit(id).side();
        let known = &mut self.knowledge[side];
        known.searched.insert(cabinet);
        known.leads.retain(|&lead| lead != cabinet);
        self.outbox.startle(side);
        self.perceive();
        if side == Side::Squad {
            let found = self.items.get(&cabinet).into_iter().flatten().map(|item| item.kind);
            self.tell(id, Deed::Searched(found.collect()));
        }
    }

    fn untie(&mut self, id: UnitId, hostage: UnitId) {
        self.tell(id, Deed::Untied(hostage));
        self.knowledge[Side::Squad].contacts.retain(|contact| contact.figure.id != hostage);
        self.change(hostage, |unit| unit.condition.bound = false);
    }

    /// Tells of whatever has been put away to free a hand.
    fn tell_of_stowing(&mut self, id: UnitId, had: &Inventory) {
        let packed = |kit: &Inventory, item| kit.packed().iter().filter(|&&it| it == item).count();
        for item in had.held() {
            let kit = &self.unit(id).kit;
            if !kit.holds(item.kind) && packed(kit, item) > packed(had, item) {
                self.tell(id, Deed::Stowed(item.kind));
            }
        }
    }

    fn pick_up(&mut self, id: UnitId, kind: ItemKind, from: Pos) {
        if let Some(pile) = self.items.get_mut(&from)
            && let Some(index) = pile.iter().rposition(|item| item.kind == kind)
        {
            pile.remove(index);
            self.items.retain(|_, pile| !pile.is_empty());
        }
        self.perceive();
        self.tell(id, Deed::Took(kind));
    }

    fn put_down(&mut self, id: UnitId, mut had: Inventory, kind: ItemKind, at: Pos) {
        if let Ok((item, _)) = had.release(kind) {
            self.items.entry(at).or_default().push(item);
        }
        self.perceive();
        self.tell(id, Deed::Dropped(kind));
    }

    /// Returns whoever the unit was carrying.
    pub(super) fn set_down(&mut self, id: UnitId) -> Option<UnitId> {
        let passenger = self.unit(id).passenger?;
        self.unit_mut(passenger).place = Place::OnSite;
        self.change(id, |unit| unit.passenger = None);
        Some(passenger)
    }

    fn hearten(&mut self, id: UnitId, deed: Deed, whom: UnitId, amount: i32) {
        self.tell(id, deed);
        self.change(whom, |unit| unit.morale.change(amount));
    }
}
