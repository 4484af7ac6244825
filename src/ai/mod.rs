//! The computer's play in missions: a [`View`] and its own memory in, a [`Command`] out.
//!
//! A [`Style`] is a list of small behaviours in order of urgency. Each is offered to every unit
//! before the next is, so that a side shoots before it moves on, and moves before it settles.

mod behaviours;
mod belief;
mod doctrine;
mod errand;
mod situation;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use doctrine::{Bot, Style};

use self::{belief::Belief, situation::Situation};
use crate::{
    dice::Dice,
    mission::{Clock, Command, Reaction, Side, Skill, Trigger, UnitSet, View},
};

/// Far more than a turn needs, since nearly every order costs something.
const MOST_ORDERS_EACH: usize = 30;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactician {
    style: Style,
    dice: Dice,
    belief: Belief,
    turn: TurnNotes,
    /// Patrols that are on their way back.
    returning: UnitSet,
}

/// What is remembered until the turn ends.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct TurnNotes {
    clock: Option<Clock>,
    orders: usize,
    /// The opponents in view when `passed` was started.
    facing: UnitSet,
    /// For each behaviour, the units that had no use for it. They are not asked again until
    /// there is news.
    #[serde(skip)]
    passed: Vec<UnitSet>,
}

impl Tactician {
    pub fn new(style: Style, seed: u64) -> Self {
        let dice =
            Dice::new(seed, if matches!(style, Style::Bot(_)) { "bot" } else { "tactician" });
        Self {
            style,
            dice,
            belief: Belief::default(),
            turn: TurnNotes::default(),
            returning: UnitSet::default(),
        }
    }

    /// Drops what a save leaves out, so that a game plays the same whether or not it is reloaded.
    pub fn clear_cache(&mut self) {
        self.turn.passed.clear();
    }

    /// Always a command that will be accepted.
    pub fn decide(&mut self, view: &View) -> Command {
        if self.style == Style::Bot(Bot::Random) {
            return self.dice.pick(&view.legal()).copied().unwrap_or(Command::EndTurn);
        }
        if view.question.is_some() {
            return Command::React(self.answer(view));
        }
        self.take_stock(view);
        if self.turn.orders > MOST_ORDERS_EACH * view.active().count() {
            return Command::EndTurn;
        }
        self.next_order(view).unwrap_or(Command::EndTurn)
    }

    fn take_stock(&mut self, view: &View) {
        if self.turn.clock != Some(view.clock) {
            self.turn = TurnNotes { clock: Some(view.clock), ..TurnNotes::default() };
            self.belief.spread(view);
            behaviours::turn_patrols_round(view, &mut self.returning);
        }
        self.belief.revise(view);
        self.turn.orders += 1;
        let facing = view.threats().map(|threat| threat.figure.id).collect();
        if std::mem::replace(&mut self.turn.facing, facing) != facing {
            self.turn.passed.clear();
        }
    }

    fn next_order(&mut self, view: &View) -> Option<Command> {
        let doctrine = self.style.doctrine(view);
        let situation = Situation::new(view, doctrine, &self.belief, self.returning);
        let mut units: Vec<_> = view.active().collect();
        // The stealthy go first while it is quiet, and the healthy afterwards.
        units.sort_by_key(|it| {
            if situation.is_quiet() { -it.skill(Skill::Stealth) } else { -it.health.now() }
        });
        self.turn.passed.resize(doctrine.behaviours.len(), UnitSet::default());
        for (behaviour, passed) in doctrine.behaviours.iter().zip(&mut self.turn.passed) {
            for unit in &units {
                if passed.contains(unit.id) {
                    continue;
                }
                match behaviour(&situation, unit).filter(|&action| view.allows(unit.id, action)) {
                    Some(action) => return Some(Command::Act(unit.id, action)),
                    None => passed.insert(unit.id),
                }
            }
        }
        None
    }

    fn answer(&self, view: &View) -> Reaction {
        let offers = view.offers();
        let last_chance = view.question.is_some_and(|it| it.trigger == Trigger::Aim);
        let target = view.question.and_then(|it| view.known.contact(it.by));
        let unaware =
            view.side == Side::Squad && target.is_some_and(|it| view.is_off_guard(&it.figure));
        let least = self.style.doctrine(view).worth_a_shot;
        let best = offers.iter().max_by_key(|offer| offer.strike.chance());
        match best {
            Some(offer) if offer.strike.takedown => Reaction::AttackWith(offer.unit),
            Some(offer) if !unaware && (last_chance || offer.strike.chance() >= least) => {
                Reaction::AttackWith(offer.unit)
            }
            _ if last_chance => Reaction::Attack,
            _ => Reaction::Wait,
        }
    }
}
