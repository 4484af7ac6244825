//! The tour, as bots get it.

use serde::Serialize;

use super::commands::spell;
use crate::{
    mission::{BonusKind, Class, Difficulty, Foe, ItemKind, MissionType, Perk, SiteKind, Twist},
    text::json_terms::GameOutcome,
    tour::{
        Detachment, Fate, Influence, Offer, PastMission, Prize, Risk, Sabotage, Setback, Supply,
        Survival, Tier, Tour, TourEnding, Trooper, TrooperId, TrooperResult, TrooperState,
    },
};

/// What can be done between a tour's missions. The tour itself is in the reply's `tour`.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct BaseState {
    /// How the tour has ended.
    outcome: Option<GameOutcome>,
    /// The tour's score, once it is over.
    score: Option<i32>,
    /// This is always null, since there are no reactions at base.
    pending: (),
    /// The orders that are accepted now, as typed, except `rename`.
    legal: Vec<String>,
}

impl BaseState {
    pub fn of(tour: &Tour) -> Self {
        Self {
            outcome: outcome(tour),
            score: tour.ending().is_some().then(|| tour.score().total()),
            pending: (),
            legal: tour.legal().iter().map(spell).collect(),
        }
    }
}

fn outcome(tour: &Tour) -> Option<GameOutcome> {
    Some(match tour.ending()? {
        TourEnding::Won => GameOutcome::Won,
        TourEnding::Recalled | TourEnding::Repulsed => GameOutcome::Lost,
    })
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct TourState {
    /// The tour's seed. It is null while it is a secret.
    seed: Option<u64>,
    /// The tier that the tour is played at.
    tier: Tier,
    /// The detachment that the tour began with.
    detachment: Detachment,
    /// The difficulty of the whole tour.
    difficulty: Difficulty,
    /// The number of the mission in hand or to come, from 1 to 10.
    mission: usize,
    /// Who that mission is against.
    foe: Foe,
    /// Whether that mission is a stronghold.
    stronghold: bool,
    /// The stage of that stronghold that is in hand or comes next, from 1. It is null at the base.
    stage: Option<usize>,
    /// How many stages that stronghold has. It is 0 for any other mission.
    stages: usize,
    /// How sabotage has weakened this front's stronghold.
    sabotage: Vec<Sabotage>,
    /// How failed jobs have strengthened this front's stronghold.
    setbacks: Vec<Setback>,
    /// How failing the next mission would strengthen it, if that is a job.
    setback_at_stake: Option<Setback>,
    /// The foes whose leaders have escaped, and will be in the last stage of the tour.
    fugitives: Vec<Foe>,
    /// How many reprimands the player has had.
    reprimands: usize,
    /// The supply that there is to spend.
    supply: Supply,
    /// How the tour has ended.
    outcome: Option<GameOutcome>,
    /// The missions to choose from.
    offers: Vec<MissionOffer>,
    /// Everyone who has served, with the dead and the captured.
    roster: Vec<RosterEntry>,
    /// The ids of those who go, in the order of their numbers in the mission.
    squad: Vec<String>,
    /// The items that are owned and that nobody has drawn.
    store: Vec<ItemKind>,
    /// The items for sale.
    stock: Vec<ItemForSale>,
    /// The trooper for hire, if there is one.
    recruit: Option<Recruit>,
    /// How the last mission went, once there has been one.
    last: Option<LastMission>,
    /// How each of the squad came out of the stages so far. It is empty except in a stronghold's later stages.
    between_stages: Vec<StageResult>,
    /// What is told of each trooper once the tour is over.
    epilogue: Vec<Farewell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct StageResult {
    /// The trooper's number on the roster.
    id: String,
    /// Whether the trooper goes on to the next stage.
    goes_on: bool,
    /// The health that the trooper goes on with.
    health: i32,
    /// Everything that the trooper goes on with.
    items: Vec<ItemKind>,
}

impl StageResult {
    fn of(tour: &Tour, id: TrooperId, survival: &Survival) -> Self {
        let id_text = id.to_string();
        if !survival.goes_on() {
            return Self { id: id_text, goes_on: false, health: 0, items: Vec::new() };
        }
        let unit = tour.going_on(id, survival);
        let items = unit.kit.all().map(|item| item.kind).collect();
        Self { id: id_text, goes_on: true, health: unit.health.now(), items }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Farewell {
    /// The trooper's number on the roster.
    id: String,
    /// A few sentences about the trooper's tour.
    text: String,
}

impl TourState {
    pub fn of(tour: &Tour) -> Self {
        let terms = tour.terms();
        let offers = tour.offers().iter().zip(1..);
        let for_sale = |&item: &ItemKind| ItemForSale { item, price: tour.price(item) };
        let (mut sabotage, mut setbacks) = (Vec::new(), Vec::new());
        for influence in tour.influences() {
            match influence {
                Influence::Weakened(how) => sabotage.push(how),
                Influence::Strengthened(how) => setbacks.push(how),
            }
        }
        let farewell = |(id, text): (TrooperId, String)| Farewell { id: id.to_string(), text };
        Self {
            seed: tour.shown_seed(),
            tier: terms.tier,
            detachment: terms.detachment,
            difficulty: terms.difficulty,
            mission: tour.mission(),
            foe: tour.foe_of(tour.mission()),
            stronghold: Tour::is_stronghold(tour.mission()),
            stage: tour.stage_number(),
            stages: tour.stages().len(),
            sabotage,
            setbacks,
            setback_at_stake: if tour.ending().is_none() {
                tour.setback_of(tour.mission())
            } else {
                None
            },
            fugitives: tour.fugitives(),
            between_stages: tour
                .survivals()
                .map(|(id, survival)| StageResult::of(tour, id, survival))
                .collect(),
            epilogue: tour.epilogue().into_iter().map(farewell).collect(),
            reprimands: tour.reprimands(),
            supply: tour.supply(),
            outcome: outcome(tour),
            offers: offers.map(|(offer, number)| MissionOffer::of(tour, offer, number)).collect(),
            roster: tour.roster().map(|(id, trooper)| RosterEntry::of(tour, id, trooper)).collect(),
            squad: tour.squad().iter().map(|member| member.trooper.to_string()).collect(),
            store: tour.store().to_vec(),
            stock: tour.stock().iter().map(for_sale).collect(),
            recruit: tour.recruit().map(|trooper| Recruit::of(tour, trooper)),
            last: tour.past_missions().last().map(LastMission::of),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct MissionOffer {
    /// The number that `offer` takes.
    number: usize,
    /// Whether this is the mission that `launch` starts.
    chosen: bool,
    /// The type of mission.
    #[serde(rename = "type")]
    kind: MissionType,
    /// The kind of site.
    site: SiteKind,
    /// The mission's twist, if it has one.
    twist: Option<Twist>,
    /// The mission's bonus objective, if it has one.
    bonus: Option<BonusKind>,
    /// The piece of gear that the bonus objective brings, if it brings that and not supply.
    bonus_prize: Option<ItemKind>,
    /// How the mission compares with the usual one at this point of a tour.
    risk: Risk,
    /// How dangerous the mission is, from 1 up.
    danger: u8,
    /// The supply that a win earns.
    pay: Supply,
    /// What else a win earns, if anything.
    prize: Option<OfferedPrize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged)]
enum OfferedPrize {
    Item {
        /// The item that the squad brings home.
        item: ItemKind,
    },
    Sabotage {
        /// How the next stronghold is weakened.
        sabotage: Sabotage,
    },
    Captives {
        /// The ids of the captured troopers who can be freed.
        captives: Vec<String>,
    },
}

impl MissionOffer {
    fn of(tour: &Tour, offer: &Offer, number: usize) -> Self {
        let prize = offer.prize.as_ref().map(|prize| match prize {
            &Prize::Item(item) => OfferedPrize::Item { item },
            &Prize::Sabotage(sabotage) => OfferedPrize::Sabotage { sabotage },
            Prize::Captives(held) => {
                OfferedPrize::Captives { captives: held.iter().map(TrooperId::to_string).collect() }
            }
        });
        Self {
            number,
            chosen: tour.chosen() == Some(offer),
            kind: offer.kind,
            site: offer.site,
            twist: offer.twist,
            bonus: offer.bonus,
            bonus_prize: offer.bonus_prize,
            risk: offer.risk,
            danger: offer.danger,
            pay: offer.pay,
            prize,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct RosterEntry {
    /// The trooper's number on the roster, which is not its number in a mission.
    id: String,
    /// The trooper's name.
    name: String,
    /// The trooper's class.
    class: Class,
    /// The trooper's rank, from 1 up.
    rank: u8,
    /// The perks that the trooper has earned.
    perks: Vec<Perk>,
    /// The lasting injuries that the trooper has.
    scars: Vec<Perk>,
    /// Whether the trooper can serve.
    state: RosterState,
    /// The health that the trooper has now.
    health: i32,
    /// The health that the trooper has when unhurt.
    max_health: i32,
    /// How many missions the trooper has been on.
    missions: u8,
    /// The items that the trooper has drawn from the store for the next mission.
    extras: Vec<ItemKind>,
    /// The perks that `promote` can give. It is empty unless the trooper is owed one.
    perks_on_offer: Vec<Perk>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum RosterState {
    Ready,
    Captured,
    Dead,
}

impl RosterEntry {
    fn of(tour: &Tour, id: TrooperId, trooper: &Trooper) -> Self {
        let (scars, perks) = trooper.perks.iter().partition(|perk| perk.is_scar());
        let health = trooper.health();
        let (state, health_now) = match trooper.state {
            TrooperState::Ready => (RosterState::Ready, health.now()),
            TrooperState::Captured { .. } => (RosterState::Captured, health.now()),
            TrooperState::Dead { .. } => (RosterState::Dead, 0),
        };
        Self {
            id: id.to_string(),
            name: trooper.name.clone(),
            class: trooper.class,
            rank: trooper.rank(),
            perks,
            scars,
            state,
            health: health_now,
            max_health: health.max(),
            missions: trooper.missions,
            extras: tour.squad_member(id).map(|member| member.extras.clone()).unwrap_or_default(),
            perks_on_offer: tour.perks_on_offer(id),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ItemForSale {
    /// The item that `buy` takes.
    item: ItemKind,
    /// The item's price in supply.
    price: Supply,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Recruit {
    /// The recruit's name.
    name: String,
    /// The recruit's class.
    class: Class,
    /// The recruit's rank, from 1 up.
    rank: u8,
    /// The perks that the recruit comes with.
    perks: Vec<Perk>,
    /// The supply that `hire` costs.
    price: Supply,
}

impl Recruit {
    fn of(tour: &Tour, trooper: &Trooper) -> Self {
        Self {
            name: trooper.name.clone(),
            class: trooper.class,
            rank: trooper.rank(),
            perks: trooper.perks.clone(),
            price: tour.recruit_price(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct LastMission {
    /// The name of the site.
    name: String,
    /// Whether the tour counts the mission as won or lost.
    outcome: GameOutcome,
    /// How many turns the mission took.
    turns: u32,
    /// The supply that the mission earned.
    pay: Supply,
    /// The items that the squad brought home.
    gained: Vec<ItemKind>,
    /// The items that were used up or left behind.
    spent: Vec<ItemKind>,
    /// What became of each trooper who went.
    squad: Vec<TrooperFate>,
}

impl LastMission {
    fn of(mission: &PastMission) -> Self {
        Self {
            name: mission.name.clone(),
            outcome: if mission.is_won { GameOutcome::Won } else { GameOutcome::Lost },
            turns: mission.turns,
            pay: mission.pay,
            gained: mission.gained.clone(),
            spent: mission.spent.clone(),
            squad: mission.squad.iter().map(TrooperFate::of).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct TrooperFate {
    /// The trooper's number on the roster.
    id: String,
    /// What became of the trooper.
    fate: FateName,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum FateName {
    Unhurt,
    Wounded,
    CarriedOut,
    Captured,
    Killed,
}

impl TrooperFate {
    fn of(result: &TrooperResult) -> Self {
        let fate = match result.fate {
            Fate::Unhurt => FateName::Unhurt,
            Fate::Wounded(_) => FateName::Wounded,
            Fate::CarriedOut(_) => FateName::CarriedOut,
            Fate::Captured => FateName::Captured,
            Fate::Killed => FateName::Killed,
        };
        Self { id: result.trooper.to_string(), fate }
    }
}
