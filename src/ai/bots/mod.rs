//! Stand-ins for the player. They are the yardstick of balance.

mod agendas;
mod objective;
mod plan;
mod rescue;
mod stealth;
mod travel;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use strum::{Display, EnumString, VariantArray};

use self::plan::SquadPlan;
use super::{
    agenda::{Agenda, Dispatcher},
    situation::Situation,
};
use crate::{
    dice::Dice,
    mission::{Awareness, Command, Reaction, Skill, View},
};

/// How many turns without a sight of the enemy [`Bot::Camp`] waits out.
const CAMPING_PATIENCE: u32 = 6;
const SORTIE_TURN: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Bot {
    /// Creeps and takes guards down until the alarm, and then shoots and gets out of sight.
    #[default]
    Tactical,
    /// Goes straight for the objective, and shoots what it meets.
    Rush,
    /// Gives legal commands at random.
    Random,
    /// Goes straight for the objective, and fights only those that it must.
    Sprint,
    /// Makes a noise, covers the doors for as long as anyone comes, and then goes on with care.
    Camp,
    /// Camps too, but sets off at turn 8 whatever is happening.
    Sortie,
    /// Walks its best sneaker to the objective and out, ignoring everyone.
    Stroll,
    /// Creeps and takes guards down. For a card or a target, one goes alone and the rest leave.
    Ghost,
    /// Sneaks each trooper to a marked cabinet of its own.
    Scatter,
    /// Walks straight back out, with the job undone.
    Leave,
}

/// A bot in the middle of a mission.
pub struct BotPlayer {
    bot: Bot,
    dice: Dice,
    /// Whether it is still waiting for the enemy to come to it.
    is_camping: bool,
    plan: SquadPlan,
    dispatcher: Dispatcher,
}

impl BotPlayer {
    pub fn new(bot: Bot, seed: u64) -> Self {
        Self {
            bot,
            dice: Dice::new(seed, "bot"),
            is_camping: matches!(bot, Bot::Camp | Bot::Sortie),
            plan: SquadPlan::default(),
            dispatcher: Dispatcher::default(),
        }
    }

    /// Returns the next command, which the rules will always accept.
    pub fn decide(&mut self, view: &View) -> Command {
        if self.bot == Bot::Random {
            return self.dice.pick(&view.legal()).copied().unwrap_or(Command::EndTurn);
        }
        if self.has_waited_enough(view) {
            self.is_camping = false;
        }
        let agenda = self.agenda(view);
        if view.question.is_some() {
            return Command::React(react(view, agenda.weights.least_reaction_odds));
        }
        if view.progress.all_clear {
            return Command::Finish;
        }
        if self.dispatcher.note_turn(view) {
            self.plan.begin_turn(view);
        }
        self.plan.revise(view);

        let situation = Situation::new(view, &agenda.weights, &self.plan);
        let mut units: Vec<_> = view.active().collect();
        if situation.is_quiet() {
            units.sort_by_key(|unit| Reverse(unit.skill(Skill::Stealth)));
        } else {
            units.sort_by_key(|unit| Reverse(unit.health.now()));
        }
        self.dispatcher
            .next_order(view, &units, agenda, |behaviour, unit| behaviour(&situation, unit))
    }

    fn has_waited_enough(&self, view: &View) -> bool {
        if self.bot == Bot::Camp {
            view.progress.alarm.is_raised()
                && view.clock.turn >= view.known.last_contact + CAMPING_PATIENCE
        } else {
            view.clock.turn >= SORTIE_TURN
        }
    }

    fn agenda(&self, view: &View) -> &'static Agenda<SquadPlan> {
        let (before_alarm, after_alarm) = match self.bot {
            Bot::Rush | Bot::Random => return &agendas::RUSH,
            Bot::Sprint => return &agendas::SPRINT,
            Bot::Scatter => return &agendas::SCATTER,
            Bot::Leave => return &agendas::LEAVE,
            Bot::Stroll => return &agendas::STROLL,
            Bot::Ghost => (&agendas::GHOST_CREEPING, &agendas::GHOST_FIGHTING),
            Bot::Camp | Bot::Sortie if self.is_camping => (&agendas::LURE, &agendas::CAMP),
            Bot::Tactical | Bot::Camp | Bot::Sortie => (&agendas::CREEPING, &agendas::FIGHTING),
        };
        if view.progress.alarm.is_raised() { after_alarm } else { before_alarm }
    }
}

/// Takes any takedown that is offered. Any other attack would give the squad away, so it is made only
/// on a guard who is alerted already.
fn react(view: &View, least_odds: i32) -> Reaction {
    let offers = view.offers();
    let best =
        offers.iter().max_by_key(|offer| (offer.strike.is_takedown(), offer.strike.chance()));
    let (Some(question), Some(best)) = (view.question, best) else { return Reaction::Wait };
    let target = view.known.contact(question.by);
    let is_unaware = target.is_some_and(|target| target.figure.awareness != Awareness::Alerted);
    let is_good_enough = question.trigger.is_a_last_chance() || best.strike.chance() >= least_odds;
    if best.strike.is_takedown() || (is_good_enough && !is_unaware) {
        Reaction::AttackWith(best.unit)
    } else {
        Reaction::Wait
    }
}
