//! One mission, between a bot and the garrison.

use crate::{
    ai::{Bot, BotPlayer, GarrisonAi},
    mission::{Command, Mission, Pictures, Setup, Side, View},
};

pub struct Contest {
    pub mission: Mission,
    squad: BotPlayer,
    garrison: GarrisonAi,
    /// A mission that is undecided after this many turns has stalled.
    most_turns: u32,
}

impl Contest {
    pub fn new(setup: Setup, bot: Bot, most_turns: u32) -> Self {
        let squad = BotPlayer::new(bot, setup.seed());
        let (mission, _) = Mission::begin(setup, Pictures::Off);
        Self { mission, squad, garrison: GarrisonAi::default(), most_turns }
    }

    /// Asks the side that is to move for a command, and returns it with the view that it was chosen
    /// from. There is none once the mission is over or has stalled.
    pub fn next_command(&mut self) -> Option<(Command, View<'_>)> {
        let view = self.mission.view(self.mission.to_move()?);
        if view.clock.turn > self.most_turns {
            return None;
        }
        let command = match view.side {
            Side::Squad => self.squad.decide(&view),
            Side::Enemy => self.garrison.decide(&view),
        };
        Some((command, view))
    }
}
