//! The units that the squad knows of, as bots get them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    controller::RunningMission,
    grid::{Facing, Pos},
    mission::{
        Ap, Awareness, Class, Figure, Item, ItemKind, Label, Morale, MovePoints, Perk, Place, Role,
        Sanity, Side, Skill, Trace, Trait, Unit, View,
    },
    text::json_terms::{Allegiance, Coordinates},
};

/// What anyone can see of a unit.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Appearance {
    /// The unit's label, such as `1`, `H1` or `a`.
    id: String,
    /// Whose side the unit is on.
    side: Allegiance,
    #[serde(flatten)]
    at: Coordinates,
    /// The unit's class.
    class: Class,
    /// The health that the unit has left.
    health: i32,
    /// The health that the unit has when unhurt.
    max_health: i32,
    /// This is `conscious`, `unconscious` or `dead`.
    state: String,
    /// The unit's statuses, such as `sneaking`, `overwatch` or `stunned`.
    statuses: Vec<String>,
    /// The weapon in the unit's hands, if any.
    weapon: Option<ItemKind>,
    /// How much of each hit the unit's endurance and armour absorb.
    armour: i32,
    /// How alert an enemy is. It is null for any other unit.
    awareness: Option<Awareness>,
    /// Whether the unit is the target of an assassination.
    target: bool,
    /// Whether the unit came in a wave of reinforcements.
    reinforcement: bool,
    /// The way that the unit faces, if that matters, as it does for a guard that is not alerted.
    facing: Option<Facing>,
}

impl Appearance {
    fn of(label: Label, figure: &Figure) -> Self {
        let side = match figure.role {
            Role::Trooper => Allegiance::Squad,
            Role::Hostage => Allegiance::Hostage,
            Role::Enemy | Role::Target | Role::Reinforcement | Role::Fixture => Allegiance::Enemy,
        };
        let is_enemy = figure.role.side() == Side::Enemy;
        Self {
            id: label.to_string(),
            side,
            at: figure.pos.into(),
            class: figure.class,
            health: figure.health.now(),
            max_health: figure.health.max(),
            state: figure.life.to_string(),
            statuses: figure.statuses().map(|status| status.to_string()).collect(),
            weapon: figure.weapon,
            armour: figure.absorb,
            awareness: is_enemy.then_some(figure.awareness),
            target: figure.role == Role::Target,
            reinforcement: figure.role == Role::Reinforcement,
            facing: figure.facing.or(figure.front),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum UnitOnSite {
    Own(Box<OwnUnit>),
    Other(OtherUnit),
}

pub fn on_site(mission: &RunningMission) -> Vec<UnitOnSite> {
    let view = &mission.view();
    let mut units = Vec::new();
    for unit in view.units().filter(|unit| unit.place == Place::OnSite) {
        units.push(UnitOnSite::Own(Box::new(OwnUnit::of(mission, unit))));
    }
    for contact in view.in_view() {
        units.push(UnitOnSite::Other(OtherUnit {
            appearance: Appearance::of(contact.label, &contact.figure),
            next: NextMove::of(view, contact.figure.pos),
        }));
    }
    units
}

/// One of the squad.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OwnUnit {
    #[serde(flatten)]
    appearance: Appearance,
    /// The unit's name.
    name: String,
    /// In a co-op mission, the member whose orders the unit takes just now. Otherwise it is null.
    owner: Option<String>,
    /// The unit's level in each skill that it has, such as `light_firearms`.
    #[cfg_attr(test, schemars(with = "BTreeMap<String, i32>"))]
    skills: BTreeMap<Skill, i32>,
    /// The unit's traits, perks and scars.
    #[cfg_attr(test, schemars(with = "Vec<String>"))]
    perks: Vec<TraitOrPerk>,
    /// Whether the unit has attacked in this round.
    attacked: bool,
    /// Whether the unit has reacted in this round.
    reacted: bool,
    /// Whether the unit has been told to `hold` where it is until there is contact.
    holding: bool,
    /// The AP that the unit has left.
    ap: Ap,
    /// The move points that are left from AP already spent on moving.
    move_points: MovePoints,
    /// The unit's speed, which decides how far an AP takes it.
    speed: i32,
    /// The unit's morale, from 0 to 12.
    morale: Morale,
    /// The unit's sanity, from 0 to 100.
    sanity: Sanity,
    /// The unit's standing order for reactions: `ask`, `aimed`, `snap`, `melee` or `hold`.
    order: String,
    /// The items that the unit wears, and then those in its hands.
    ready: Vec<ItemKind>,
    /// The items in the unit's pack.
    pack: Vec<ItemKind>,
    /// Every weapon that the unit has, whether in hand or in its pack.
    weapons: Vec<CarriedWeapon>,
    /// The squares on which a known guard would notice the unit now.
    watched: Vec<Pos>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct CarriedWeapon {
    /// The kind of weapon.
    item: ItemKind,
    /// The least and the most damage of a hit, before the target absorbs any. A blade does more in an agile hand.
    damage: [i32; 2],
    /// The weapon loses aim beyond this many squares.
    range: i32,
    /// The shells or darts that are left in it. It is null for a weapon that needs none.
    ammunition: Option<i32>,
}

impl CarriedWeapon {
    fn of(item: Item) -> Option<Self> {
        let weapon = item.kind.weapon()?;
        let damage = [weapon.damage.low, weapon.damage.high];
        Some(Self { item: item.kind, damage, range: weapon.range, ammunition: item.shells() })
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum TraitOrPerk {
    Trait(Trait),
    Perk(Perk),
}

impl OwnUnit {
    fn of(mission: &RunningMission, unit: &Unit) -> Self {
        let view = &mission.view();
        let owner = mission.crew.as_ref().and_then(|crew| crew.commander_of(unit.id));
        let traits = unit.traits.iter().copied().map(TraitOrPerk::Trait);
        let perks = unit.perks.iter().copied().map(TraitOrPerk::Perk);
        Self {
            appearance: Appearance::of(unit.label, &unit.own_figure()),
            name: unit.name.clone(),
            owner: owner.map(|partner| partner.name.clone()),
            skills: unit.known_skills().collect(),
            perks: traits.chain(perks).collect(),
            attacked: unit.round.attacked,
            reacted: unit.round.reacted,
            holding: mission.holding.contains(unit.id),
            ap: unit.budget.ap,
            move_points: unit.budget.points,
            speed: unit.speed(),
            morale: unit.morale,
            sanity: unit.sanity,
            order: unit.order.to_string(),
            ready: unit.kit.worn().chain(unit.kit.held()).map(|item| item.kind).collect(),
            pack: unit.kit.packed().iter().map(|item| item.kind).collect(),
            weapons: unit.kit.all().filter_map(CarriedWeapon::of).collect(),
            watched: view.exposure(unit).iter().collect(),
        }
    }
}

/// A unit in view that the player does not command.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct OtherUnit {
    #[serde(flatten)]
    appearance: Appearance,
    /// Where a calm guard will be after its turn, if that is known.
    next: Option<NextMove>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct NextMove {
    #[serde(flatten)]
    to: Coordinates,
    /// The way that the guard will face.
    facing: Facing,
}

impl NextMove {
    /// Returns the next move of the guard on a square, if the squad knows it.
    pub fn of(view: &View, at: Pos) -> Option<Self> {
        let guard = view.lookouts().find(|guard| guard.gaze.from == at)?;
        let (to, facing) = guard.next()?;
        Some(Self { to: to.into(), facing })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RememberedUnit {
    #[serde(flatten)]
    appearance: Appearance,
    /// The turn on which the unit was last seen.
    turn: u32,
}

pub fn remembered(view: &View) -> Vec<RememberedUnit> {
    let out_of_view = view.known.contacts.iter().filter(|contact| contact.trace == Trace::LastSeen);
    let units = out_of_view.map(|contact| RememberedUnit {
        appearance: Appearance::of(contact.label, &contact.figure),
        turn: contact.seen.turn,
    });
    units.collect()
}
