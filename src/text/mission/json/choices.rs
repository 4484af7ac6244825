//! The attacks and reactions that a bot can choose from, with their odds.

use serde::Serialize;

use crate::{
    controller::RunningMission,
    mission::{Action, Ap, Command, FirstStrike, Opportunity, Timing, Unit, View},
    text::mission::spell,
};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct AttackOdds {
    /// The line that makes this attack.
    command: String,
    /// The id of the attacker.
    actor: String,
    /// The id of the target.
    target: String,
    /// The kind of attack: `aimed`, `snap`, `melee`, `dread` or `shock`.
    attack: String,
    /// Each blow's chance to hit, in percent. It is 0 if every blow would be blocked.
    chance: i32,
    /// What would stop the attack whatever the roll, in words.
    blocked: Option<String>,
    /// The AP that the attack costs.
    ap: Ap,
    /// How many bolts or blows the attack makes.
    blows: i32,
    /// The least and the most damage of one hit.
    damage: [i32; 2],
    /// Whether the attack is a takedown.
    takedown: bool,
    /// Whether the attack is loud.
    loud: bool,
    /// The chance that the whole attack kills its target or knocks it out, in percent.
    fells: i32,
    /// The enemies who may strike before the attack is made.
    first_strikes: Vec<Threat>,
}

/// An opportunity attack that an enemy in view could make. Its AP are hidden, so it may not.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Threat {
    /// The id of the enemy.
    id: String,
    /// The kind of attack: `aimed`, `snap` or `melee`.
    attack: String,
    /// The most that each blow's chance to hit can be, in percent.
    chance: i32,
    /// How many bolts or blows the attack makes.
    blows: i32,
    /// The least and the most damage of one hit.
    damage: [i32; 2],
}

impl Threat {
    fn all(view: &View, unit: &Unit, action: Action) -> Vec<Self> {
        let threat = |FirstStrike { by, strike, .. }| {
            let damage = strike.damage(&unit.own_figure());
            Self {
                id: view.label(by).to_string(),
                attack: strike.attack.to_string(),
                chance: strike.chance(),
                blows: strike.unblocked_blows(),
                damage: [damage.low, damage.high],
            }
        };
        view.first_strikes(unit, action).into_iter().map(threat).collect()
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RiskyCommand {
    /// The line in `legal`.
    command: String,
    /// The enemies who may strike first.
    first_strikes: Vec<Threat>,
}

impl RiskyCommand {
    /// Returns the risk of a command, if it has one and is not an attack.
    pub fn of(view: &View, command: Command) -> Option<Self> {
        let Command::Act(id, action) = command else { return None };
        if matches!(action, Action::Attack(..)) {
            return None;
        }
        let first_strikes = Threat::all(view, view.unit(id)?, action);
        (!first_strikes.is_empty()).then(|| Self { command: spell(view, command), first_strikes })
    }
}

impl AttackOdds {
    /// Returns the odds of a command, if it is an attack.
    pub fn of(view: &View, command: Command) -> Option<Self> {
        let Command::Act(id, Action::Attack(target, attack)) = command else { return None };
        let unit = view.unit(id)?;
        let strike = view.strike(unit, target, attack, Timing::Chosen).ok()?;
        let figure = &view.known.contact(target)?.figure;
        let damage = strike.damage(figure);
        Some(Self {
            command: spell(view, command),
            actor: view.label(id).to_string(),
            target: view.label(target).to_string(),
            attack: attack.to_string(),
            chance: strike.chance(),
            blocked: strike.block.map(|block| block.to_string()),
            ap: strike.ap,
            blows: strike.blows,
            damage: [damage.low, damage.high],
            takedown: strike.is_takedown(),
            loud: strike.is_loud(),
            fells: strike.chance_to_fell(figure),
            first_strikes: Threat::all(view, unit, Action::Attack(target, attack)),
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReactionQuestion {
    /// The id of the enemy that can be attacked.
    target: String,
    /// What that enemy is doing, such as `moves` or `takes aim`.
    trigger: String,
    /// The attack that each unit which can react would make.
    offers: Vec<ReactionOffer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct ReactionOffer {
    /// The id of the unit that can react.
    id: String,
    /// The kind of attack: `aimed`, `snap` or `melee`.
    attack: String,
    /// The chance to hit, in percent.
    chance: i32,
}

impl ReactionQuestion {
    pub fn of(mission: &RunningMission) -> Option<Self> {
        let view = mission.view();
        if mission.is_waiting() {
            return None;
        }
        let question = view.question?;
        let offer = |Opportunity { unit, strike }| ReactionOffer {
            id: view.label(unit).to_string(),
            attack: strike.attack.to_string(),
            chance: strike.chance(),
        };
        Some(Self {
            target: view.label(question.by).to_string(),
            trigger: question.trigger.to_string(),
            offers: mission.own_offers().into_iter().map(offer).collect(),
        })
    }
}
