//! Whether an order can be carried out, and at what cost. All of it is worked out from a side's
//! [`View`], and the rules charge and roll exactly what is worked out here.

mod attacks;
mod danger;
mod devices;
mod falling;
mod handling;
mod movement;
mod options;
mod powers;
mod reaction;
mod routes;
mod strike;
mod support;

pub(super) use falling::chance_to_fall;
pub use reaction::Opportunity;
pub(super) use routes::Occupant;
pub use routes::Reach;
pub use strike::Strike;
use strike::Takedown;

use super::{
    Action, Ap, Budget, Command, Cost, Floorplan, Inventory, ItemKind, MissionRefusal, MovePoints,
    Reaction, Role, Side, Timing, Unit, UnitId, View,
};
use crate::grid::Pos;

/// An action that has passed its checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// This is what will really be done. For example, a step into a door opens it.
    pub action: Action,
    pub cost: Cost,
    /// The unit has this much left once it has paid.
    pub left: Budget,
    /// The unit's kit afterwards, if items have to be moved.
    pub kit: Option<Inventory>,
}

/// The price of an action that is otherwise allowed, apart from any AP that it always takes.
struct Price {
    cost: Cost,
    kit: Option<Inventory>,
}

impl Price {
    /// The action costs nothing beyond its fixed AP.
    const USUAL: Self = Self { cost: Cost { points: MovePoints::NONE, ap: Ap(0) }, kit: None };
}

impl<C: Into<Cost>> From<C> for Price {
    fn from(cost: C) -> Self {
        Self { cost: cost.into(), kit: None }
    }
}

type Priced = Result<Price, MissionRefusal>;

pub(super) fn require(condition: bool, otherwise: MissionRefusal) -> Result<(), MissionRefusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl View<'_> {
    pub fn check(&self, command: Command) -> Result<(), MissionRefusal> {
        require(self.progress.verdict.is_none(), MissionRefusal::MissionOver)?;
        match command {
            Command::Act(id, action) => self.plan(id, action).map(drop),
            Command::React(reaction) | Command::ReactFor(_, reaction) => {
                self.check_reaction(reaction)
            }
            Command::EndTurn => self.require_own_turn(),
            Command::Finish => self.check_finish(),
        }
    }

    fn check_reaction(&self, reaction: Reaction) -> Result<(), MissionRefusal> {
        require(self.question.is_some(), MissionRefusal::NothingToReactTo)?;
        if let Reaction::AttackWith(id) = reaction {
            let is_offered = self.offers().iter().any(|offer| offer.unit == id);
            require(is_offered, MissionRefusal::CannotReact)?;
        }
        Ok(())
    }

    fn check_finish(&self) -> Result<(), MissionRefusal> {
        self.require_own_turn()?;
        let is_on_tour = self.brief.rules.everyone_out && self.side == Side::Squad;
        require(is_on_tour, MissionRefusal::NotOnTour)?;
        require(self.progress.all_clear, MissionRefusal::NotClear)
    }

    /// Checks an action, and works out what it would cost.
    pub fn plan(&self, id: UnitId, action: Action) -> Result<Plan, MissionRefusal> {
        self.require_own_turn()?;
        let unit = self.unit(id).ok_or(MissionRefusal::NotYours)?;
        let action = self.intent(unit, action);
        require_fit_for(unit, action)?;
        let Price { mut cost, kit } = self.price(unit, action)?;
        let is_bulky_after =
            action == Action::Transform || kit.as_ref().is_some_and(Inventory::is_bulky);
        let is_in_a_vent = self.terrain(unit.pos).is_crawlway();
        require(!(is_bulky_after && is_in_a_vent), MissionRefusal::TooBulky)?;
        cost.ap = cost.ap.max(unit.price_of(action).unwrap_or_default());
        // A turret that is too worn ever to afford it unlocks with all that it has.
        if action == Action::Transform && unit.condition.turret {
            cost.ap = cost.ap.min(unit.full_ap());
        }
        let left = unit.budget.pay(cost, unit.move_size())?;
        Ok(Plan { action, cost, left, kit })
    }

    pub fn allows(&self, id: UnitId, action: Action) -> bool {
        self.plan(id, action).is_ok()
    }

    pub fn able_to(&self, action: Action) -> impl Iterator<Item = &Unit> {
        self.active().filter(move |unit| self.allows(unit.id, action))
    }

    /// Returns the other units of its side that can take orders.
    pub(super) fn friends_of(&self, unit: &Unit) -> impl Iterator<Item = &Unit> {
        self.active().filter(move |friend| friend.id != unit.id)
    }

    /// Whether nobody is known to be standing on a square.
    fn is_vacant(&self, pos: Pos) -> bool {
        self.friend_at(pos).is_none() && self.stranger_at(pos).is_none()
    }

    fn require_own_turn(&self) -> Result<(), MissionRefusal> {
        require(self.progress.verdict.is_none(), MissionRefusal::MissionOver)?;
        require(self.question.is_none(), MissionRefusal::ReactionPending)?;
        require(self.clock.side == self.side, MissionRefusal::NotYours)
    }

    fn price(&self, unit: &Unit, action: Action) -> Priced {
        match action {
            Action::Step(dir) => self.price_step(unit, dir),
            Action::Go(goal) => self.price_go(unit, goal),
            Action::SetPosture(posture) => self.price_pose(unit, posture),
            Action::SetGait(gait) => price_setting(unit.gait != gait),
            Action::Open(door) => self.price_open(unit, door),
            Action::Close(door) => self.price_close(unit, door),
            Action::Search(cabinet) => self.price_search(unit, cabinet),
            Action::Untie(hostage) => self.price_untie(unit, hostage),
            Action::Take(kind, from) => self.price_pickup(unit, kind, from, Inventory::take),
            Action::Equip(kind, from) => self.price_pickup(unit, kind, from, Inventory::equip),
            Action::Ready(kind) => handling::price_handling(unit, |kit| kit.ready(kind)),
            Action::Stow(kind) => handling::price_handling(unit, |kit| kit.stow(kind)),
            Action::Drop(kind) => self.price_release(unit, kind, unit.pos),
            Action::Put(kind, cabinet) => self.price_release(unit, kind, cabinet),
            Action::Attack(target, attack) => {
                let strike = self.strike(unit, target, attack, Timing::Chosen)?;
                Ok(strike.ap.into())
            }
            Action::Throw(kind, at) => self.price_throw(unit, kind, at),
            Action::Shoot(at) => self.price_shoot(unit, at),
            Action::Place(kind, at) => self.price_place(unit, kind, at),
            Action::Operate(at) => self.price_work(unit, at),
            Action::UsePower(at) => self.price_invoke(unit, at),
            Action::Heal(patient) => self.price_heal(unit, patient),
            Action::Scan => handling::price_using(unit, ItemKind::SCANNER),
            Action::Inject => support::price_inject(unit),
            Action::Reload => support::price_reload(unit),
            Action::Overwatch => Ok(Price::USUAL),
            Action::Rest => support::price_rest(unit),
            Action::Rally(friend) => self.price_rally(unit, friend),
            Action::Transform => support::price_transform(unit),
            Action::Hack(terminal) => self.price_hack(unit, terminal),
            Action::Carry(friend) => self.price_carry(unit, friend),
            Action::SetDown => support::price_set_down(unit),
            Action::Recover => support::price_recover(unit),
            Action::SetOrder(order) => price_setting(unit.order != order),
            Action::Call(_) => Ok(Price::USUAL),
            Action::GiveUp => self.price_giving_up(unit),
        }
    }
}

/// Changing a gait or a standing order is free, provided that it is a change.
fn price_setting(is_a_change: bool) -> Priced {
    require(is_a_change, MissionRefusal::NoChange)?;
    Ok(Price::USUAL)
}

/// Refuses whatever the unit's own state forbids, regardless of its surroundings.
fn require_fit_for(unit: &Unit, action: Action) -> Result<(), MissionRefusal> {
    require(unit.is_active(), MissionRefusal::OutOfAction)?;
    require(
        unit.role != Role::Hostage || action.is_open_to_hostages(),
        MissionRefusal::NotForAHostage,
    )?;
    require(!unit.condition.asleep && unit.role != Role::Fixture, MissionRefusal::OutOfAction)?;
    if matches!(action, Action::Call(_) | Action::GiveUp) {
        return require(unit.side() == Side::Enemy, MissionRefusal::NotForTheSquad);
    }
    if matches!(action, Action::SetOrder(_)) {
        return Ok(());
    }
    require(!(unit.round.arriving && action.is_hostile()), MissionRefusal::Arriving)?;
    require(!unit.round.overwatch, MissionRefusal::OnOverwatch)?;
    if unit.condition.panicked {
        require(action.is_moving(), MissionRefusal::Panicked)?;
    }
    if unit.is_stunned() {
        require(action.is_moving() || action == Action::Recover, MissionRefusal::Stunned)?;
    }
    require(!(action.needs_legs() && unit.is_immobile()), MissionRefusal::LockedDown)?;
    require(unit.has_hands() || !action.needs_hands(), MissionRefusal::Incapable)
}

fn require_unsuppressed(unit: &Unit) -> Result<(), MissionRefusal> {
    match unit.condition.suppressed_for {
        0 => Ok(()),
        1 => Err(MissionRefusal::Suppressed),
        _ => Err(MissionRefusal::JustSuppressed),
    }
}

/// Whether a square is under the unit or next to it.
fn within_reach(unit: &Unit, pos: Pos) -> bool {
    unit.pos.distance(pos) <= 1
}
