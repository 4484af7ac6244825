//! One mission, between a bot and the garrison.

use crate::{
    ai::{Bot, BotPlayer, GarrisonAi},
    mission::{Command, Mission, MissionRefusal, Pictures, Report, Setup, Side, View},
};

pub struct Contest {
    pub mission: Mission,
    squad: BotPlayer,
    garrison: GarrisonAi,
    /// Undecided after this many, it has stalled.
    most_turns: u32,
}

impl Contest {
    pub fn new(setup: Setup, bot: Bot, most_turns: u32) -> Self {
        let (squad, garrison) = (BotPlayer::new(bot, setup.brief.seed), GarrisonAi::default());
        Self { mission: Mission::begin(setup, Pictures::Off).0, squad, garrison, most_turns }
    }

    /// Plays one command, which `observe` is shown first. `None` once it is over or has stalled.
    pub fn step(
        &mut self,
        observe: impl FnOnce(&View, Command),
    ) -> Option<Result<Vec<Report>, MissionRefusal>> {
        let view = Some(self.mission.view(self.mission.to_move()?));
        let view = view.filter(|view| view.clock.turn <= self.most_turns)?;
        let command = match view.side {
            Side::Squad => self.squad.decide(&view),
            Side::Enemy => self.garrison.decide(&view),
        };
        observe(&view, command);
        Some(self.mission.execute(command, Pictures::Off))
    }
}
