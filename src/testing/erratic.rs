//! A player for property tests.

use crate::{
    ai::{Bot, Style, Tactician},
    dice::Dice,
    mission::{Command, View},
};

/// Plays well enough to reach the fighting, and at random often enough to try everything.
pub struct Erratic {
    tactician: Tactician,
    dice: Dice,
}

impl Erratic {
    pub fn new(style: Style, seed: u64) -> Self {
        Self { tactician: Tactician::new(style, seed), dice: Dice::new(seed, "erratic") }
    }

    pub fn squad(seed: u64) -> Self {
        Self::new(Style::Bot(Bot::Tactical), seed)
    }

    pub fn decide(&mut self, view: &View) -> Command {
        if self.dice.percent(60) {
            return self.tactician.decide(view);
        }
        // By kind first, or steps and standing orders would crowd the rare actions out.
        let kind = |command: &Command| {
            if let Command::Act(_, action) = command { action.into() } else { "" }
        };
        let legal = view.legal();
        let mut kinds: Vec<&str> = legal.iter().map(kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let chosen = *self.dice.pick(&kinds).expect("a live game has a legal command");
        *self
            .dice
            .pick(&legal.into_iter().filter(|it| kind(it) == chosen).collect::<Vec<_>>())
            .unwrap()
    }
}
