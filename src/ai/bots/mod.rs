//! Stand-ins for the player. They are the yardstick of balance, so they share no behaviour with
//! the garrison.

mod care;
mod creep;
mod devices;
mod fight;
mod kit;
mod minds;
mod objective;
mod routines;
mod shelter;
mod situation;
mod travel;

#[cfg(test)]
mod tests;

pub use routines::Bot;

use self::situation::{Memory, Situation};
use super::{agenda::Agenda, only_if};
use crate::{dice::Dice, mission::*};

/// How many steps from a clue its source may be.
const SLACK: u16 = 3;

/// A bot at play.
pub struct BotPlayer {
    bot: Bot,
    dice: Dice,
    memory: Memory,
    agenda: Agenda,
}

impl BotPlayer {
    pub fn new(bot: Bot, seed: u64) -> Self {
        let (memory, agenda) = Default::default();
        Self { bot, dice: Dice::new(seed, "bot"), memory, agenda }
    }

    /// Always a command that will be accepted.
    pub fn decide(&mut self, view: &View) -> Command {
        if self.bot == Bot::Random {
            return self.dice.pick(&view.legal()).copied().unwrap_or(Command::EndTurn);
        }
        if view.question.is_some() {
            return Command::React(self.answer(view));
        }
        if view.progress.all_clear {
            return Command::Finish;
        }
        if self.agenda.is_new_turn(view) {
            self.memory.begin_turn(view);
        }
        self.memory.belief.revise(view, SLACK);
        let situation =
            Situation::new(view, self.bot.routine(view, &mut self.memory), &self.memory);
        let mut units: Vec<_> = view.active().collect();
        // The stealthy go first while it is quiet, and the healthy afterwards.
        units.sort_by_key(|it| {
            if situation.is_quiet() { -it.skill(Skill::Stealth) } else { -it.health.now() }
        });
        self.agenda.next_order(view, &units, situation.routine.behaviours, |behaviour, unit| {
            behaviour(&situation, unit)
        })
    }

    fn answer(&mut self, view: &View) -> Reaction {
        let offers = view.offers();
        let last_chance = view.question.is_some_and(|it| it.trigger.is_a_last_chance());
        let target = view.question.and_then(|it| view.known.contact(it.by));
        let is_unaware = target.is_some_and(|it| it.figure.awareness != Awareness::Alerted);
        let least = self.bot.routine(view, &mut self.memory).worth_a_shot;
        match offers.iter().max_by_key(|offer| (offer.strike.is_takedown(), offer.strike.chance()))
        {
            Some(offer) if offer.strike.is_takedown() => Reaction::AttackWith(offer.unit),
            Some(offer) if !is_unaware && (last_chance || offer.strike.chance() >= least) => {
                Reaction::AttackWith(offer.unit)
            }
            _ => Reaction::Wait,
        }
    }
}
