//! The true state of a mission, and everything that changes it.
//!
//! [`Mission::execute`] is the way in, and `actions.rs` leads to the rule for each action. A rule
//! changes what can be seen through `world.rs`, and says what has happened through `reporting.rs`.
//! What each side then knows (`perception.rs`), and whether that is news (`news.rs`), follow from those.

mod actions;
mod air;
mod alarm;
mod blasts;
mod bodies;
mod bonuses;
mod bosses;
mod combat;
mod contacts;
mod deeds;
mod effects;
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
mod news;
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
mod triggers;
mod turns;
mod waves;
mod world;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use enum_map::{EnumMap, enum_map};
use serde::{Deserialize, Deserializer, Serialize};

pub use reporting::{Pictures, Report};

use self::{
    air::AirPatch,
    blasts::Trap,
    eyesight::SightCache,
    news::{News, NewsTally},
    reactions::Question,
    reporting::Outbox,
    telegraphs::Telegraph,
    world::Observable,
};
use super::{
    Atmosphere, Brief, Command, Item, Knowledge, Mark, MarkKind, MissionRefusal, Place, Private,
    Progress, Role, Script, Setup, Side, Terrain, TurnClock, Unit, UnitId, UnitSet, View,
    floorplan::TrueFloorplan,
};
use crate::{
    dice::Dice,
    grid::{Grid, Pos, Region},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mission {
    brief: Brief,
    terrain: Observable<Grid<Terrain>>,
    items: Observable<BTreeMap<Pos, Vec<Item>>>,
    /// The squad's side comes first. A unit's id is its index.
    units: Vec<Unit>,
    clock: TurnClock,
    progress: Progress,
    #[serde(rename = "pending")]
    question: Option<Question>,
    #[serde(deserialize_with = "deserialize_by_side")]
    knowledge: EnumMap<Side, Knowledge>,
    #[serde(deserialize_with = "deserialize_by_side")]
    dice: EnumMap<Side, Dice>,
    /// The fallen enemies that their own side has seen.
    bodies_found: UnitSet,
    /// The bodies that were found in this turn of the squad's, and so are not yet radioed in.
    #[serde(default)]
    bodies_unreported: UnitSet,
    /// The cabinets that held a card at the start.
    #[serde(default)]
    prizes_kept_at: Vec<Pos>,
    /// The fallen enemies that have not been reported, each with the turn when it will be missed.
    #[serde(default)]
    radio_checks: Vec<(UnitId, u32)>,
    /// The squares where the lights are off.
    #[serde(default)]
    unlit: Region,
    #[serde(default, rename = "passing")]
    air_patches: Vec<AirPatch>,
    /// Light, smoke and fire on each square, derived from the two fields above.
    #[serde(default)]
    air: Observable<Atmosphere>,
    #[serde(default)]
    traps: Vec<Trap>,
    #[serde(default)]
    telegraphs: Vec<Telegraph>,
    /// The doors that are locked only until the enemy's next turn.
    #[serde(default)]
    locks: Vec<Pos>,
    #[serde(default)]
    script: Script,
    #[serde(skip)]
    sight: SightCache,
    #[serde(skip)]
    outbox: Outbox,
    #[serde(skip)]
    news: NewsTally,
    /// The troopers who had all their health when the command in hand began.
    #[serde(skip)]
    unhurt: UnitSet,
}

/// Reads a plain pair, since an `EnumMap` would look for keys in a save that is being migrated.
fn deserialize_by_side<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<EnumMap<Side, T>, D::Error> {
    <[T; 2]>::deserialize(deserializer).map(EnumMap::from_array)
}

/// The squad starts with any floor plan, and with whatever else the briefing points out.
fn squad_briefing(brief: &Brief, terrain: &Grid<Terrain>) -> Knowledge {
    let mut map = if brief.has_floor_plan() {
        terrain.map(Terrain::on_floor_plan)
    } else {
        Grid::filled(terrain.size(), None)
    };
    for &lead in &brief.leads {
        map[lead] = Some(Terrain::CABINET);
    }
    for pos in terrain.squares_where(|ground| ground.spec().briefed) {
        map[pos] = Some(terrain[pos]);
    }
    Knowledge::new(map, brief.leads.clone())
}

/// The garrison knows all of its own site.
fn garrison_briefing(terrain: &Grid<Terrain>) -> Knowledge {
    let mut known = Knowledge::new(terrain.map(Some), Vec::new());
    known.seen = Region::everything(terrain.size());
    known
}

impl Mission {
    /// Starts a mission, and reports what the squad sees as it arrives.
    pub fn begin(setup: Setup, pictures: Pictures) -> (Self, Vec<Report>) {
        let seed = setup.seed();
        let Setup {
            brief,
            alarm,
            security,
            tip_offs,
            terrain,
            dark,
            fires,
            items,
            mut units,
            script,
        } = setup;
        for (unit, index) in units.iter_mut().zip(0..) {
            unit.id = UnitId(index);
        }
        let mut mission = Self {
            knowledge: enum_map! {
                Side::Squad => squad_briefing(&brief, &terrain),
                Side::Enemy => garrison_briefing(&terrain),
            },
            dice: enum_map! {
                Side::Squad => Dice::new(seed, "squad"),
                Side::Enemy => Dice::new(seed, "enemy"),
            },
            brief,
            terrain: Observable::new(terrain),
            items: Observable::new(items),
            units,
            clock: TurnClock::START,
            progress: Progress { security, ..Progress::default() },
            question: None,
            bodies_found: UnitSet::default(),
            bodies_unreported: UnitSet::default(),
            radio_checks: Vec::new(),
            prizes_kept_at: Vec::new(),
            unlit: dark,
            air_patches: Vec::new(),
            air: Observable::default(),
            traps: Vec::new(),
            telegraphs: Vec::new(),
            locks: Vec::new(),
            script,
            sight: SightCache::default(),
            outbox: Outbox::new(pictures),
            news: NewsTally::default(),
            unhurt: UnitSet::default(),
        };
        let leads = mission.brief.leads.iter().copied();
        mission.prizes_kept_at = leads.filter(|&lead| mission.has_card_at(lead)).collect();
        for pos in tip_offs {
            mission.mark(Side::Squad, MarkKind::Lead, mission.roughly(Side::Squad, pos));
        }
        mission.begin_first_turn(&fires, alarm);
        let reports = mission.outbox.take_all();
        (mission, reports)
    }

    /// Returns the seed, even if it is secret. A view never does.
    pub fn seed(&self) -> u64 {
        self.brief.seed.unseal()
    }

    pub fn view(&self, side: Side) -> View<'_> {
        let question = match self.question {
            Some(question) if side != self.clock.side => Some(question.provocation),
            _ => None,
        };
        let known_fallen = match side {
            Side::Squad => None,
            Side::Enemy => Some(self.bodies_found),
        };
        let private = Private { units: self.units_of(side), known_fallen, script: &self.script };
        let progress = self.progress_known_to(side);
        View::new(side, &self.brief, self.clock, progress, &self.knowledge[side], question, private)
    }

    fn progress_known_to(&self, side: Side) -> Progress {
        let mut progress = self.progress;
        if self.brief.rules.no_radios {
            progress.security = None;
        }
        if side == Side::Enemy && progress.target_down {
            progress.target_down = self.is_target_missed();
        }
        progress
    }

    /// The side that must give the next command, unless the mission is over.
    pub fn to_move(&self) -> Option<Side> {
        if self.progress.verdict.is_some() {
            None
        } else if self.question.is_some() {
            Some(self.clock.side.other())
        } else {
            Some(self.clock.side)
        }
    }

    /// Carries out a command of the side to move, and reports what the squad witnesses of it.
    /// A refused command changes nothing.
    pub fn execute(
        &mut self,
        command: Command,
        pictures: Pictures,
    ) -> Result<Vec<Report>, MissionRefusal> {
        let view = self.view(self.to_move().ok_or(MissionRefusal::MissionOver)?);
        match command {
            Command::Act(id, action) => {
                let plan = view.plan(id, action)?;
                Ok(self.run(pictures, |mission| mission.act(id, plan)))
            }
            Command::React(reaction) => {
                view.check(command)?;
                let everyone = view.active().map(|unit| unit.id).collect();
                Ok(self.run(pictures, |mission| mission.answer(everyone, reaction)))
            }
            Command::ReactFor(units, reaction) => {
                view.check(command)?;
                Ok(self.run(pictures, |mission| mission.answer(units, reaction)))
            }
            Command::EndTurn => {
                view.check(command)?;
                Ok(self.run(pictures, Self::end_turn))
            }
            Command::Finish => {
                view.check(command)?;
                Ok(self.run(pictures, Self::bring_everyone_home))
            }
        }
    }

    /// Does all that comes before and after the rule for a command that has been accepted.
    fn run(&mut self, pictures: Pictures, rule: impl FnOnce(&mut Self)) -> Vec<Report> {
        self.outbox = Outbox::new(pictures);
        self.refresh_sight();
        self.start_counting_news();
        let unhurt = self.in_role(Role::Trooper).filter(|unit| unit.health.missing() == 0);
        self.unhurt = unhurt.map(|unit| unit.id).collect();

        // A command is itself a change to the world, so nothing is left unperceived at its end.
        self.change_world(|world| rule(world));

        self.check_for_ending();
        if self.to_move() == Some(Side::Enemy) && self.question.is_none() {
            self.let_witnesses_raise_alarm();
            self.check_for_ending();
        }
        self.outbox.take_all()
    }

    /// Whether the last command showed the squad anything, or let it hear anything, that it did
    /// not know before.
    pub fn squad_learned(&self) -> bool {
        self.news.of(Side::Squad) >= News::Learned
    }

    /// Whether the last command brought the squad something that should stop it in its tracks.
    pub fn squad_startled(&self) -> bool {
        self.news.of(Side::Squad) == News::Startled
    }

    #[cfg(test)]
    pub fn everyone(&self) -> &[Unit] {
        &self.units
    }

    #[cfg(test)]
    pub fn kill(&mut self, id: UnitId) {
        self.run(Pictures::Off, |mission| {
            mission.fall(id, super::Life::Dead, None);
            mission.forget_what_the_fallen_saw();
        });
    }

    fn site(&self) -> TrueFloorplan<'_> {
        TrueFloorplan(&self.terrain, &self.air)
    }

    fn units_of(&self, side: Side) -> &[Unit] {
        let first_enemy = self.units.partition_point(|unit| unit.side() == Side::Squad);
        match side {
            Side::Squad => &self.units[..first_enemy],
            Side::Enemy => &self.units[first_enemy..],
        }
    }

    fn enemies(&self) -> &[Unit] {
        self.units_of(Side::Enemy)
    }

    /// The enemies that count toward a win and its score, which leaves out waves and cameras.
    fn garrison(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.enemies().iter().filter(|unit| {
            matches!(unit.role, Role::Enemy | Role::Target) && unit.place != Place::Reserve
        })
    }

    fn in_role(&self, role: Role) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.role == role)
    }

    fn unit(&self, id: UnitId) -> &Unit {
        &self.units[id.index()]
    }

    /// Lends a unit for its bookkeeping. Anything that shows goes through [`Self::change_unit`] or
    /// [`Self::change_world`].
    fn unit_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[id.index()]
    }

    /// Collects the ids of the units that meet a test, so that a loop over them can change the mission.
    fn ids_where(&self, test: impl Fn(&Unit) -> bool) -> Vec<UnitId> {
        self.units.iter().filter(|unit| test(unit)).map(|unit| unit.id).collect()
    }

    fn standing_at(&self, pos: Pos) -> Option<UnitId> {
        self.units.iter().find(|unit| unit.is_present() && unit.pos == pos).map(|unit| unit.id)
    }

    fn has_card_at(&self, pos: Pos) -> bool {
        self.items.get(&pos).is_some_and(|pile| pile.iter().any(Item::is_card))
    }

    /// Puts a mark on a side's map.
    fn mark(&mut self, side: Side, kind: MarkKind, pos: Pos) {
        self.knowledge[side].marks.push(Mark { kind, pos, made: self.clock });
    }
}
