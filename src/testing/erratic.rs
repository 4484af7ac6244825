//! A player for property tests.

use std::collections::BTreeMap;

use crate::{
    ai::{Bot, BotPlayer, GarrisonAi},
    dice::Dice,
    mission::{Command, Side, View},
};

/// The percentage of commands that are left to the AI.
const SENSIBLE_SHARE: i32 = 60;

/// Plays well enough to reach the fighting, and at random often enough to try everything.
pub struct ErraticPlayer {
    squad: BotPlayer,
    garrison: GarrisonAi,
    dice: Dice,
}

impl ErraticPlayer {
    pub fn new(seed: u64) -> Self {
        Self {
            squad: BotPlayer::new(Bot::Tactical, seed),
            garrison: GarrisonAi::default(),
            dice: Dice::new(seed, "erratic"),
        }
    }

    /// Returns the command that the AI would give, for either side.
    pub fn sensibly(&mut self, view: &View) -> Command {
        match view.side {
            Side::Squad => self.squad.decide(view),
            Side::Enemy => self.garrison.decide(view),
        }
    }

    pub fn decide(&mut self, view: &View) -> Command {
        if self.dice.percent(SENSIBLE_SHARE) { self.sensibly(view) } else { self.at_random(view) }
    }

    /// Picks a kind of command first, or steps and standing orders would crowd the rare actions out.
    fn at_random(&mut self, view: &View) -> Command {
        let mut by_kind: BTreeMap<&str, Vec<Command>> = BTreeMap::new();
        for command in view.legal() {
            let kind = if let Command::Act(_, action) = command { action.into() } else { "" };
            by_kind.entry(kind).or_default().push(command);
        }
        let groups: Vec<_> = by_kind.into_values().collect();
        let group = self.dice.pick(&groups).expect("a live game has a legal command");
        *self.dice.pick(group).unwrap()
    }
}
