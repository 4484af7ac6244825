//! Whether an order can be carried out, and at what cost. All of it is worked out from a side's
//! [`View`], and the rules charge and roll exactly what is worked out here.

mod attacks;
mod danger;
mod devices;
mod handling;
mod movement;
mod options;
mod powers;
mod reaction;
mod strike;
mod support;

pub(super) use movement::Occupant;
pub use movement::Reach;
pub use reaction::Opportunity;
pub use strike::{Strike, Takedown};

use super::{
    Action, Ap, Block, Budget, Command, Cost, Floorplan, Inventory, MissionRefusal, MovePoints,
    Reaction, Role, Side, Timing, Unit, UnitId, View,
};
use crate::grid::Pos;

/// An action that has passed its checks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// What will really be done: a step into a door opens it.
    pub action: Action,
    pub cost: Cost,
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
            Command::EndTurn => self.require_own_turn(),
            Command::Finish => {
                self.require_own_turn()?;
                require(
                    self.brief.rules.everyone_out && self.side == Side::Squad,
                    MissionRefusal::NotOnTour,
                )?;
                require(self.progress.all_clear, MissionRefusal::NotClear)
            }
            Command::React(_) if self.question.is_none() => Err(MissionRefusal::NothingToReactTo),
            Command::React(Reaction::AttackWith(id)) => require(
                self.offers().iter().any(|offer| offer.unit == id),
                MissionRefusal::CannotReact,
            ),
            Command::React(_) => Ok(()),
        }
    }

    pub fn plan(&self, id: UnitId, action: Action) -> Result<Plan, MissionRefusal> {
        self.require_own_turn()?;
        let unit = self.unit(id).ok_or(MissionRefusal::NotYours)?;
        let action = self.intent(unit, action);
        require_fit_for(unit, action)?;
        let Price { mut cost, kit } = self.price(unit, action)?;
        let swells = action == Action::Transform || kit.as_ref().is_some_and(Inventory::is_bulky);
        require(!(swells && self.terrain(unit.pos).is_crawlway()), MissionRefusal::TooBulky)?;
        cost.ap = cost.ap.max(unit.price_of(action).unwrap_or_default());
        // A turret that is too worn ever to afford it unlocks with all that it has.
        if action == Action::Transform && unit.condition.turret {
            cost.ap = cost.ap.min(unit.full_ap());
        }
        Ok(Plan { action, cost, left: unit.budget.pay(cost, unit.move_size())?, kit })
    }

    pub fn allows(&self, id: UnitId, action: Action) -> bool {
        self.plan(id, action).is_ok()
    }

    pub fn able_to(&self, action: Action) -> impl Iterator<Item = &Unit> {
        self.active().filter(move |unit| self.allows(unit.id, action))
    }

    fn require_own_turn(&self) -> Result<(), MissionRefusal> {
        require(self.progress.verdict.is_none(), MissionRefusal::MissionOver)?;
        require(self.question.is_none(), MissionRefusal::ReactionPending)?;
        require(self.clock.side == self.side, MissionRefusal::NotYours)
    }

    fn price(&self, unit: &Unit, action: Action) -> Priced {
        use Action::*;
        let free = |changes| require(changes, MissionRefusal::NoChange).map(|()| Price::USUAL);
        match action {
            Step(dir) => self.price_step(unit, dir),
            Go(goal) => self.price_go(unit, goal),
            Pose(posture) => self.price_pose(unit, posture),
            Pace(gait) => free(unit.gait != gait),
            Open(door) => self.price_open(unit, door),
            Close(door) => self.price_close(unit, door),
            Search(cabinet) => self.price_search(unit, cabinet),
            Untie(hostage) => self.price_untie(unit, hostage),
            Take(kind, from) => self.price_pickup(unit, kind, from, Inventory::take),
            Equip(kind, from) => self.price_pickup(unit, kind, from, Inventory::equip),
            Ready(kind) => handling::rearranged(unit, |kit| kit.ready(kind)),
            Stow(kind) => handling::rearranged(unit, |kit| kit.stow(kind)),
            Drop(kind) => self.price_release(unit, kind, unit.pos),
            Put(kind, cabinet) => self.price_release(unit, kind, cabinet),
            Attack(target, attack) => {
                Ok(self.strike(unit, target, attack, Timing::Chosen)?.ap.into())
            }
            Throw(kind, at) => self.price_throw(unit, kind, at),
            Shoot(at) => self.price_shoot(unit, at),
            Place(kind, at) => self.price_place(unit, kind, at),
            Work(at) => self.price_work(unit, at),
            Invoke(at) => self.price_invoke(unit, at),
            Heal(patient) => self.price_heal(unit, patient),
            Scan => support::price_scan(unit),
            Inject => support::price_inject(unit),
            Reload => support::price_reload(unit),
            Overwatch => Ok(Price::USUAL),
            Rest => support::price_rest(unit),
            Rally(friend) => self.price_rally(unit, friend),
            Transform => support::price_transform(unit),
            Hack(terminal) => self.price_hack(unit, terminal),
            Carry(friend) => self.price_carry(unit, friend),
            SetDown => support::price_set_down(unit),
            Recover => support::price_recover(unit),
            SetOrder(order) => free(unit.order != order),
            Call(_) => Ok(Price::USUAL),
            GiveUp => self.price_giving_up(unit),
        }
    }
}

/// What the unit's state forbids, whatever the surroundings.
fn require_fit_for(unit: &Unit, action: Action) -> Result<(), MissionRefusal> {
    use Action::*;
    require(unit.is_active(), MissionRefusal::OutOfAction)?;
    require(unit.role != Role::Hostage || action.is_civil(), MissionRefusal::Civilian)?;
    require(!unit.condition.asleep && unit.role != Role::Fixture, MissionRefusal::OutOfAction)?;
    if matches!(action, Call(_) | GiveUp) {
        return require(unit.side() == Side::Enemy, MissionRefusal::NotForTheSquad);
    }
    if matches!(action, SetOrder(_)) {
        return Ok(());
    }
    require(!(unit.round.arriving && action.is_hostile()), MissionRefusal::Arriving)?;
    require(!unit.round.overwatch, MissionRefusal::Watching)?;
    let recovers = action == Recover && unit.is_stunned();
    require(!unit.condition.panicked || action.is_moving(), MissionRefusal::Panicked)?;
    require(!unit.is_stunned() || action.is_moving() || recovers, MissionRefusal::Stunned)?;
    let shifts = matches!(action, Step(_) | Go(_) | Pose(_) | Pace(_) | Carry(_));
    require(!(shifts && unit.is_rooted()), MissionRefusal::LockedDown)?;
    let needs_hands = action.busies_hands() && !matches!(action, Open(_) | Close(_))
        || matches!(action, Carry(_));
    require(unit.has_hands() || !needs_hands, MissionRefusal::NotInItsNature)
}

fn require_unsuppressed(unit: &Unit) -> Result<(), MissionRefusal> {
    match unit.condition.suppressed_for {
        0 => Ok(()),
        1 => Err(MissionRefusal::Suppressed),
        _ => Err(MissionRefusal::JustSuppressed),
    }
}

/// Within arm's length, or underfoot.
fn within_reach(unit: &Unit, pos: Pos) -> bool {
    unit.pos.distance(pos) <= 1
}
