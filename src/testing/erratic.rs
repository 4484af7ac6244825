//! A player for property tests.

use crate::{
    ai::{Bot, BotPlayer, GarrisonAi},
    dice::Dice,
    mission::{Command, Side, View},
};

/// Plays well enough to reach the fighting, and at random often enough to try everything.
pub struct Erratic {
    squad: BotPlayer,
    garrison: GarrisonAi,
    dice: Dice,
}

impl Erratic {
    pub fn new(seed: u64) -> Self {
        let (squad, garrison) = (BotPlayer::new(Bot::Tactical, seed), GarrisonAi::default());
        Self { squad, garrison, dice: Dice::new(seed, "erratic") }
    }

    pub fn sensibly(&mut self, view: &View) -> Command {
        match view.side {
            Side::Squad => self.squad.decide(view),
            Side::Enemy => self.garrison.decide(view),
        }
    }

    pub fn decide(&mut self, view: &View) -> Command {
        if self.dice.percent(60) {
            return self.sensibly(view);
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
