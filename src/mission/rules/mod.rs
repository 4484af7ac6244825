//! The true state of a mission, and everything that changes it.

mod actions;
mod air;
mod alarm;
mod blasts;
mod bodies;
mod bonuses;
mod combat;
mod contacts;
mod ending;
mod extraction;
mod eyesight;
mod fixtures;
mod gadgets;
mod harm;
mod integrity;
mod listening;
mod migration;
mod moving;
mod next_moves;
mod perception;
mod perks;
mod posts;
mod powers;
mod reactions;
mod reporting;
mod score;
mod security;
mod sensors;
mod suspicion;
mod telegraphs;
mod turns;
mod waves;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use enum_map::{EnumMap, enum_map};
use serde::{Deserialize, Deserializer, Serialize};

pub use reporting::{Pictures, Report};

use super::{
    Action, Atmosphere, Brief, Clock, Command, Item, Knowledge, Mark, MarkKind, MissionRefusal,
    Place, Progress, ReactionTrigger, Role, Roster, Setup, Side, Terrain, Unit, UnitId, UnitSet,
    View, floorplan::TrueFloorplan,
};
use crate::{
    dice::Dice,
    grid::{Grid, Pos, Region},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mission {
    brief: Brief,
    terrain: Grid<Terrain>,
    items: BTreeMap<Pos, Vec<Item>>,
    /// The squad's side first. A unit's id is its index.
    units: Vec<Unit>,
    clock: Clock,
    progress: Progress,
    pending: Option<Pending>,
    #[serde(deserialize_with = "in_order")]
    knowledge: EnumMap<Side, Knowledge>,
    #[serde(deserialize_with = "in_order")]
    dice: EnumMap<Side, Dice>,
    /// Fallen enemies that their own side has seen.
    bodies_found: UnitSet,
    /// Those of them seen in this turn of the squad's, and so not yet radioed in.
    #[serde(default)]
    bodies_unreported: UnitSet,
    /// The cabinets that held a card at the start.
    #[serde(default)]
    prizes_kept_at: Vec<Pos>,
    /// Fallen enemies that have not been reported, each with the turn when it will be missed.
    #[serde(default)]
    radio_checks: Vec<(UnitId, u32)>,
    /// Where the lights are off.
    #[serde(default)]
    unlit: Region,
    #[serde(default)]
    passing: Vec<air::Passing>,
    /// What those two come to.
    #[serde(default)]
    air: Atmosphere,
    #[serde(default)]
    traps: Vec<blasts::Trap>,
    #[serde(default)]
    telegraphs: Vec<telegraphs::Telegraph>,
    /// The doors that are locked only until the enemy's next turn.
    #[serde(default)]
    locks: Vec<Pos>,
    #[serde(skip)]
    fields: eyesight::Fields,
    #[serde(skip)]
    outbox: reporting::Outbox,
}

/// A question to the side whose turn it is not, and the action that waits on the answer.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Pending {
    provocation: ReactionTrigger,
    then: Option<Action>,
}

/// As saves have them. An `EnumMap` would look for keys in a save that is being migrated.
fn in_order<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<EnumMap<Side, T>, D::Error> {
    <[T; 2]>::deserialize(from).map(EnumMap::from_array)
}

impl Mission {
    /// Starts a mission, and reports what the squad sees as it arrives.
    pub fn begin(setup: Setup, pictures: Pictures) -> (Self, Vec<Report>) {
        let Setup { brief, alarm, security, tip_offs, terrain, dark, fires, items, mut units } =
            setup;
        for (unit, index) in units.iter_mut().zip(0..) {
            unit.id = UnitId(index);
        }
        let has_plan = brief.has_floor_plan();
        let mut plan = terrain.map(|square| square.on_floor_plan().filter(|_| has_plan));
        brief.leads.iter().for_each(|&lead| plan[lead] = Some(Terrain::CABINET));
        for pos in terrain.squares_where(|ground| ground.spec().briefed) {
            plan[pos] = Some(terrain[pos]);
        }
        let mut garrison = Knowledge::new(terrain.map(Some), Vec::new());
        garrison.seen = Region::everything(terrain.size());
        let holds_card =
            |lead: &Pos| items.get(lead).is_some_and(|pile| pile.iter().any(Item::is_card));
        let prizes_kept_at = brief.leads.iter().copied().filter(holds_card).collect();
        let mut mission = Self {
            knowledge: EnumMap::from_array([Knowledge::new(plan, brief.leads.clone()), garrison]),
            dice: enum_map! {
                Side::Squad => Dice::new(brief.seed, "squad"),
                Side::Enemy => Dice::new(brief.seed, "enemy"),
            },
            brief,
            terrain,
            items,
            units,
            clock: Clock::START,
            progress: Progress { security, ..Progress::default() },
            pending: None,
            bodies_found: UnitSet::default(),
            bodies_unreported: UnitSet::default(),
            radio_checks: Vec::new(),
            prizes_kept_at,
            unlit: dark,
            passing: Vec::new(),
            air: Atmosphere::default(),
            traps: Vec::new(),
            telegraphs: Vec::new(),
            locks: Vec::new(),
            fields: eyesight::Fields::default(),
            outbox: reporting::Outbox::new(pictures),
        };
        for pos in tip_offs {
            let lead = Mark {
                kind: MarkKind::Lead,
                pos: mission.roughly(Side::Squad, pos),
                made: mission.clock,
            };
            mission.knowledge[Side::Squad].marks.push(lead);
        }
        mission.light_up(fires);
        mission.first_turn(alarm);
        let reports = mission.outbox.drain();
        (mission, reports)
    }

    pub fn view(&self, side: Side) -> View<'_> {
        let question = self.pending.map(|it| it.provocation).filter(|_| side != self.clock.side);
        let (squad, enemy) = self.units.split_at(self.first_enemy());
        let roster = match side {
            Side::Squad => Roster { units: squad, known_fallen: None },
            Side::Enemy => Roster { units: enemy, known_fallen: Some(self.bodies_found) },
        };
        let security = self.progress.security.filter(|_| !self.brief.rules.no_radios);
        let target_down =
            self.progress.target_down && (side == Side::Squad || self.is_target_missed());
        let (brief, clock, known) = (&self.brief, self.clock, &self.knowledge[side]);
        let progress = Progress { security, target_down, ..self.progress };
        View::new(side, brief, clock, progress, known, question, roster)
    }

    /// The side that must give the next command, unless the mission is over.
    pub fn to_move(&self) -> Option<Side> {
        let side = if self.pending.is_some() { self.clock.side.other() } else { self.clock.side };
        self.progress.verdict.is_none().then_some(side)
    }

    /// Carries out a command of the side to move, and reports what the squad witnesses of it.
    /// A refused command changes nothing.
    pub fn execute(
        &mut self,
        command: Command,
        pictures: Pictures,
    ) -> Result<Vec<Report>, MissionRefusal> {
        let side = self.to_move().ok_or(MissionRefusal::MissionOver)?;
        let view = self.view(side);
        let plan = match command {
            Command::Act(id, action) => Some((id, view.plan(id, action)?)),
            _ => view.check(command).map(|()| None)?,
        };
        self.outbox = reporting::Outbox::new(pictures);
        self.refresh_fields();
        self.outbox.hiding_places_in_view = self.hiding_places_in_view();
        let unhurt = self.units.iter().take_while(|unit| unit.role == Role::Trooper);
        self.outbox.unhurt =
            unhurt.filter(|unit| unit.health.missing() == 0).map(|unit| unit.id).collect();
        match (command, plan) {
            (_, Some((id, plan))) => self.act(id, plan),
            (Command::React(reaction), _) => self.answer(reaction),
            (Command::Finish, _) => self.bring_everyone_home(),
            _ => self.end_turn(),
        }
        self.perceive();
        self.judge();
        if self.to_move() == Some(Side::Enemy) && self.pending.is_none() {
            self.witnesses_call_out();
        }
        Ok(self.outbox.drain())
    }

    /// Whether the last command showed the squad anything, or let it hear anything, that it did
    /// not know before.
    pub fn squad_learned(&self) -> bool {
        self.outbox.news[Side::Squad].learned
    }

    /// Whether the last command brought the squad something that should stop it in its tracks.
    pub fn squad_startled(&self) -> bool {
        self.outbox.news[Side::Squad].startled
    }

    #[cfg(test)]
    pub fn everyone(&self) -> &[Unit] {
        &self.units
    }

    fn site(&self) -> TrueFloorplan<'_> {
        TrueFloorplan(&self.terrain, &self.air)
    }

    fn enemies(&self) -> &[Unit] {
        &self.units[self.first_enemy()..]
    }

    /// The enemies that count: all but waves and cameras.
    fn garrison(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.enemies().iter().filter(|unit| {
            matches!(unit.role, Role::Enemy | Role::Target) && unit.place != Place::Reserve
        })
    }

    fn in_role(&self, role: Role) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.role == role)
    }

    fn first_enemy(&self) -> usize {
        self.units.partition_point(|unit| unit.side() == Side::Squad)
    }

    fn unit(&self, id: UnitId) -> &Unit {
        &self.units[id.index()]
    }

    fn unit_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[id.index()]
    }

    /// The ids of the units that meet a test, free of any borrow.
    fn ids_where(&self, test: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        self.units.iter().filter(|unit| test(unit)).map(|unit| unit.id).collect()
    }

    fn standing_at(&self, pos: Pos) -> Option<UnitId> {
        self.units.iter().find(|unit| unit.is_present() && unit.pos == pos).map(|unit| unit.id)
    }
}
