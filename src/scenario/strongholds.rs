//! The set pieces of a tour. Each stage is drawn as mission files, in `assets/strongholds`.

use serde::{Deserialize, Serialize};

use super::{
    CampaignSpec, bonuses,
    file::{self, Reading},
    tables::SITES,
};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{
        BonusKind, Cue, Difficulty, Effect, Foe, Item, Label, Nature, Place, Role, Setup, Side,
        Trigger, Unit, UnitId, Vigilance,
    },
};

/// The first fugitive is marked on this turn of the last stand, and the next so many turns later.
const FIRST_FUGITIVE_TURN: u32 = 2;
const TURNS_BETWEEN_FUGITIVES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename = "StrongholdStage")]
pub enum Stage {
    Approach,
    /// The foe's leader is here.
    Lair,
    /// Only the last stronghold of a tour has this.
    LastStand,
}

/// Which stage to build, and what the tour so far has made of it.
pub struct StageSpec {
    pub seed: u64,
    pub difficulty: Difficulty,
    pub foe: Foe,
    pub stage: Stage,
    /// An index into [`layouts`]. With none, the seed chooses.
    pub layout: Option<usize>,
    pub bonus: Option<BonusKind>,
    /// The leaders of these foes enter as bosses.
    pub fugitives: Vec<Foe>,
    /// Any sentry guns start on the squad's side.
    pub has_the_guns: bool,
}

macro_rules! three_layouts {
    ($name:literal) => {
        [
            include_str!(concat!("../../assets/strongholds/", $name, "-1.toml")),
            include_str!(concat!("../../assets/strongholds/", $name, "-2.toml")),
            include_str!(concat!("../../assets/strongholds/", $name, "-3.toml")),
        ]
    };
}

/// Returns the mission files of a stage. The mutineers have no stronghold, and get the raiders'.
pub fn layouts(foe: Foe, stage: Stage) -> [&'static str; 3] {
    match (foe, stage) {
        (_, Stage::LastStand) => three_layouts!("last-stand"),
        (Foe::Raiders | Foe::Mutineers, Stage::Approach) => three_layouts!("raiders-boarding"),
        (Foe::Raiders | Foe::Mutineers, Stage::Lair) => three_layouts!("raiders-hold"),
        (Foe::Combine, Stage::Approach) => three_layouts!("combine-lines"),
        (Foe::Combine, Stage::Lair) => three_layouts!("combine-core"),
        (Foe::Choir, Stage::Approach) => three_layouts!("choir-congregation"),
        (Foe::Choir, Stage::Lair) => three_layouts!("choir-sanctum"),
    }
}

pub fn build(spec: &StageSpec, campaign: &CampaignSpec) -> Setup {
    let dice = &mut Dice::new(spec.seed, &format!("{:?}", spec.stage));
    let layouts = layouts(spec.foe, spec.stage);
    let drawn = dice.between(0, layouts.len() as i32 - 1) as usize;
    let reading =
        Reading { seed: dice.seed_like(spec.seed), difficulty: spec.difficulty, campaign };
    let mut setup =
        file::read_for_campaign(layouts[spec.layout.unwrap_or(drawn)], spec.foe, reading)
            .expect("the strongholds are sound mission files");

    if !SITES.forces[spec.difficulty].has_waves {
        setup.units.retain(|unit| unit.role != Role::Reinforcement);
    }
    for (&foe, order) in spec.fugitives.iter().zip(0..) {
        let turn = FIRST_FUGITIVE_TURN + order * TURNS_BETWEEN_FUGITIVES;
        add_fugitive(&mut setup, foe, turn, campaign, dice);
    }
    if spec.has_the_guns {
        hand_over_the_guns(&mut setup);
    }
    if let Some(bonus) = spec.bonus {
        bonuses::add(&mut setup, bonus);
    }
    rename_enemies(&mut setup);
    add_tip_offs(&mut setup);
    setup
}

/// Has a leader who escaped enter as a boss, where one of the file's waves does.
fn add_fugitive(setup: &mut Setup, foe: Foe, turn: u32, campaign: &CampaignSpec, dice: &mut Dice) {
    let entries: Vec<Pos> =
        setup.script.triggers().flat_map(Trigger::entrants).map(|(_, at)| at).collect();
    let Some(&at) = dice.pick(&entries) else { return };
    let mut leader = Unit::recruit(Role::Enemy, foe.leader(), 2, at, dice);
    leader.become_a_boss();
    campaign.strengthen(&mut leader);

    // Every enemy needs a letter, so the leader takes the place of the last reinforcement.
    setup.units.pop_if(|unit| unit.role == Role::Reinforcement);
    let index = setup.units.partition_point(|unit| unit.role != Role::Reinforcement);
    setup
        .units
        .insert(index, Unit { place: Place::Reserve, vigilance: Vigilance::Alerted, ..leader });
    let warning = format!("Command: The {} who escaped you has come for revenge.", foe.leader());
    setup.script.add(Trigger {
        cues: vec![Cue::Turn(turn)],
        countdown: Some(format!("{} enters", foe.leader())),
        effects: vec![Effect::Say(warning), Effect::Enter(UnitId::of_nth(index), at)],
        ..Trigger::default()
    });
}

fn hand_over_the_guns(setup: &mut Setup) {
    let guns = setup.units.iter().enumerate().filter(|(_, unit)| unit.class.is(Nature::Vigilant));
    let effects = guns.map(|(index, _)| Effect::HandOver(UnitId::of_nth(index), Side::Squad));
    setup.script.add(Trigger { effects: effects.collect(), ..Trigger::default() });
}

/// Enemies get their letters as they are seen, since the file's own would tell who is who. A leader
/// takes its kind for a title, as in "Warlord Reyes".
fn rename_enemies(setup: &mut Setup) {
    for enemy in setup.units.iter_mut().filter(|unit| unit.side() == Side::Enemy) {
        enemy.label = Label::Unsighted;
        if let Some((_title, surname)) = enemy.name.rsplit_once(' ') {
            enemy.name = format!("{} {surname}", enemy.class);
        }
    }
}

/// Tells the squad roughly where to find the card, the leader, and anyone else whom it must defeat.
fn add_tip_offs(setup: &mut Setup) {
    let cards = setup.items.iter().filter(|(_, pile)| pile.iter().any(Item::is_card));
    setup.tip_offs.extend(cards.map(|(&pos, _)| pos));
    for (index, unit) in setup.units.iter().enumerate() {
        let is_its_objective = |trigger: &Trigger| {
            trigger.objective.is_some() && trigger.cues.contains(&Cue::Falls(UnitId::of_nth(index)))
        };
        let is_wanted = unit.role == Role::Target || setup.script.triggers().any(is_its_objective);
        if is_wanted && unit.is_present() {
            setup.tip_offs.push(unit.pos);
        }
    }
}
