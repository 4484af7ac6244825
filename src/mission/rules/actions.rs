//! Carrying out a plan: paying for it, and the actions too small to need a file.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Action, Attack, Budget, Event, Inventory, Item, ItemKind, MissionType, Moment, Place, Plan,
        Posture, Side, Sound, StandingOrder, Terrain, TriggerKind, Unit, UnitEvent, UnitId,
    },
};

/// The morale that a unit regains by resting.
const REST_MORALE: i32 = 1;
/// The morale that a unit regains when a friend rallies it.
const RALLY_MORALE: i32 = 2;

impl Mission {
    /// Begins an action. Some give the opponents a chance to attack before they take effect.
    pub(super) fn act(&mut self, id: UnitId, plan: Plan) {
        for unit in &mut self.units {
            unit.round.just_alarmed = false;
        }
        let trigger = match plan.action {
            Action::Attack(_, Attack::Aimed) => TriggerKind::Aim,
            Action::Close(_) => TriggerKind::Shut,
            _ => return self.perform(id, plan),
        };
        self.provoke(id, trigger, Some(plan.action));
        self.resume(id, Some(plan.action));
    }

    /// Pays for an action, and gives it its effect.
    pub(super) fn perform(&mut self, id: UnitId, plan: Plan) {
        let Plan { action, left, kit, .. } = plan;
        if let Some(hidden) = self.unseen_obstacle(id, action) {
            return self.bump(id, hidden);
        }
        let kit_before = self.unit(id).kit.clone();
        // A long move pays for each step as it takes it.
        if !matches!(action, Action::Go(_)) {
            self.spend(id, action, left);
        }
        if let Some(kit) = kit {
            self.change_unit(id, |unit| unit.kit = kit);
        }
        match action {
            Action::Step(dir) => self.step(id, self.unit(id).pos + dir),
            Action::Go(goal) => self.walk(id, goal),
            Action::SetPosture(posture) => self.pose(id, posture),
            Action::SetGait(gait) => self.change_unit(id, |unit| unit.gait = gait),
            Action::Open(door) => {
                self.set_door(id, door, Terrain::OPEN_DOOR);
                self.provoke(id, TriggerKind::Door, None);
            }
            Action::Close(door) => self.set_door(id, door, Terrain::CLOSED_DOOR),
            Action::Search(cabinet) => self.search(id, cabinet),
            Action::Untie(hostage) => self.untie(id, hostage),
            Action::Take(kind, from) | Action::Equip(kind, from) => {
                self.pick_up(id, &kit_before, kind, from)
            }
            Action::Ready(kind) => self.tell(id, UnitEvent::Readied(kind)),
            Action::Stow(kind) => self.tell(id, UnitEvent::Stowed(kind)),
            Action::Drop(kind) => self.put_down(id, kit_before, kind, self.unit(id).pos),
            Action::Put(kind, cabinet) => self.put_down(id, kit_before, kind, cabinet),
            Action::Attack(target, attack) => self.attack(id, target, attack),
            Action::Throw(kind, at) => self.throw(id, kind, at),
            Action::Shoot(at) => self.shoot_at(id, at),
            Action::Place(kind, at) => self.place_device(id, kind, at),
            Action::Operate(at) => self.work(id, at),
            Action::UsePower(at) => self.invoke(id, at),
            Action::Heal(patient) => self.heal(id, patient),
            Action::Scan => self.scan(id),
            Action::Inject => self.inject(id),
            Action::Hack(at) => self.hack(id, at),
            Action::Reload => self.reload(id),
            Action::Overwatch => self.change_unit(id, |unit| {
                unit.round.overwatch = true;
                unit.budget = Budget::default();
            }),
            Action::Rest => self.rest(id),
            Action::Rally(friend) => self.rally(id, friend),
            Action::Transform => {
                self.change_unit(id, |unit| unit.condition.turret = !unit.condition.turret)
            }
            Action::Carry(friend) => self.carry(id, friend),
            Action::SetDown => {
                if let Some(passenger) = self.set_down(id) {
                    self.apply_ground_hazards(passenger);
                }
            }
            Action::Call(call) => self.call_out(id, call),
            Action::GiveUp => self.give_up(id),
            Action::Recover => {
                self.tell(id, UnitEvent::Recovered);
                self.change_unit(id, Unit::end_stun);
            }
            Action::SetOrder(order) => self.set_order(id, order),
        }
    }

    pub(super) fn spend(&mut self, id: UnitId, action: Action, left: Budget) {
        let unit = self.unit_mut(id);
        unit.budget = left;
        if !matches!(action, Action::SetOrder(_) | Action::SetGait(_) | Action::Call(_)) {
            unit.round.acted = true;
            unit.condition.busy_hands = action.busies_hands();
        }
    }

    /// Finds anyone who stands unnoticed on a square that the action needs clear.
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
        self.change_unit(id, |unit| unit.posture = posture);
        if posture == Posture::Standing {
            self.provoke(id, TriggerKind::Stand, None);
        }
    }

    /// Opens or closes the door at `at`, by making it `door`.
    pub(super) fn set_door(&mut self, id: UnitId, at: Pos, door: Terrain) {
        let side = self.unit(id).side();
        let actual = self.terrain[at];
        // It may not be the door that it was taken for.
        if !actual.is_doorway() || (actual == Terrain::WEDGED_DOOR && side == Side::Enemy) {
            self.knowledge[side].chart(at, actual);
            return;
        }
        let by = self.identify(id);
        let event = if door == Terrain::OPEN_DOOR {
            Event::DoorOpened { at, by }
        } else {
            Event::DoorClosed { at, by }
        };
        // The door is told of before whatever it brings into view.
        self.change_world(|world| {
            world.set_terrain(at, door);
            world.knowledge[side].chart(at, door);
            if world.squad_sees_square(at) {
                world.knowledge[Side::Squad].chart(at, door);
                world.report(event);
            }
        });
        self.make_noise_unless_sneaking(id, at, Sound::Door);
    }

    pub(super) fn search(&mut self, id: UnitId, cabinet: Pos) {
        let side = self.unit(id).side();
        self.change_world(|world| {
            let known = &mut world.knowledge[side];
            known.searched.insert(cabinet);
            known.leads.retain(|&lead| lead != cabinet);
        });
        let found = self.items.get(&cabinet).into_iter().flatten().map(|item| item.kind).collect();
        self.report_if(side == Side::Squad, Event::Unit(id, UnitEvent::Searched(found)));
    }

    pub(super) fn untie(&mut self, id: UnitId, hostage: UnitId) {
        self.tell(id, UnitEvent::Untied(hostage));
        self.knowledge[Side::Squad].forget_contact(hostage);
        self.change_unit(hostage, |unit| unit.condition.bound = false);
    }

    fn pick_up(&mut self, id: UnitId, kit_before: &Inventory, kind: ItemKind, from: Pos) {
        self.tell_of_stowing(id, kit_before);
        let remove_topmost = |pile: &mut Vec<Item>| {
            if let Some(index) = pile.iter().rposition(|item| item.kind == kind) {
                pile.remove(index);
            }
        };
        self.change_world(|world| world.change_pile(from, remove_topmost));
        self.tell(id, UnitEvent::Took(kind));
        // A Retrieval has only the one card, so no other cabinet is worth a search.
        if kind == ItemKind::CARD && self.brief.kind == MissionType::Retrieval {
            self.knowledge[Side::Squad].leads.clear();
        }
    }

    fn put_down(&mut self, id: UnitId, mut kit_before: Inventory, kind: ItemKind, at: Pos) {
        self.tell_of_stowing(id, &kit_before);
        let Ok((item, _)) = kit_before.release(kind) else { return };
        self.change_world(|world| world.change_pile(at, |pile| pile.push(item)));
        self.tell(id, UnitEvent::Dropped(kind));
    }

    /// Tells of whatever has been put away to free a hand.
    fn tell_of_stowing(&mut self, id: UnitId, before: &Inventory) {
        for item in before.held() {
            let packed =
                |kit: &Inventory| kit.packed().iter().filter(|&&other| other == item).count();
            let now = &self.unit(id).kit;
            if !now.holds(item.kind) && packed(now) > packed(before) {
                self.tell(id, UnitEvent::Stowed(item.kind));
            }
        }
    }

    fn reload(&mut self, id: UnitId) {
        for gun in self.unit_mut(id).kit.held_mut().filter(|item| item.can_be_reloaded()) {
            gun.fired = 0;
        }
        self.tell(id, UnitEvent::Reloaded);
    }

    fn rest(&mut self, id: UnitId) {
        self.tell(id, UnitEvent::Rested);
        self.change_unit(id, |unit| unit.morale.change(REST_MORALE));
    }

    fn rally(&mut self, id: UnitId, friend: UnitId) {
        self.tell(id, UnitEvent::Rallied(friend));
        self.change_unit(friend, |unit| unit.morale.change(RALLY_MORALE));
        self.trigger_perks(id, Moment::Rally, friend);
    }

    fn carry(&mut self, id: UnitId, friend: UnitId) {
        let pos = self.unit(id).pos;
        let passenger = self.unit_mut(friend);
        passenger.place = Place::Carried;
        passenger.pos = pos;
        self.change_unit(id, |unit| unit.passenger = Some(friend));
    }

    /// Sets down whoever the unit is carrying, and returns who that was.
    pub(super) fn set_down(&mut self, id: UnitId) -> Option<UnitId> {
        let passenger = self.unit(id).passenger?;
        self.unit_mut(passenger).place = Place::OnSite;
        self.change_unit(id, |unit| unit.passenger = None);
        Some(passenger)
    }

    fn set_order(&mut self, id: UnitId, order: StandingOrder) {
        self.unit_mut(id).order = order;
        self.report_if(
            self.unit(id).side() == Side::Squad,
            Event::Unit(id, UnitEvent::Ordered(order)),
        );
    }
}
