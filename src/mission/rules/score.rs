//! What a mission was worth.

use super::Mission;
use crate::mission::{
    Debrief, Ledger, Life, MissionType, Place, Role, ScoreFactor, Standing, TUNING, Unit, Verdict,
};

impl Mission {
    /// How the mission went, once it is over.
    pub fn debrief(&self) -> Option<Debrief> {
        let (progress, worth) = (self.progress, &TUNING.score);
        let verdict = progress.verdict?;
        // After an annihilation the site is held, so the unconscious are picked up.
        let held = self.brief.kind == MissionType::Annihilation
            && verdict == Verdict::Won
            && !self.brief.rules.everyone_out;
        let is_lost = |unit: &&Unit| match unit.life {
            Life::Conscious => false,
            Life::Unconscious => unit.place == Place::OnSite && !held,
            Life::Dead => true,
        };
        let (lost, home): (Vec<_>, Vec<_>) = self.in_role(Role::Trooper).partition(is_lost);
        let injuries: i32 = home.iter().map(|unit| unit.health.missing()).sum();
        let enemies_out = self.garrison().filter(|unit| !unit.is_active()).count();

        let mut score = Ledger::default();
        if verdict == Verdict::Won {
            let (rescue, heist) =
                (self.brief.kind == MissionType::Rescue, self.brief.kind == MissionType::Heist);
            score.add(ScoreFactor::Win, worth.win[self.brief.difficulty]);
            score.add_if(!progress.alarm.is_raised(), ScoreFactor::NoAlarm, worth.no_alarm);
            let has_the_bonus = self.brief.bonus.is_some() && progress.bonus == Standing::Met;
            score.add_if(has_the_bonus, ScoreFactor::Bonus, worth.bonus);
            score.add_if(
                rescue,
                ScoreFactor::Hostages,
                worth.hostage * progress.hostages_out as i32,
            );
            score.add_if(heist, ScoreFactor::Cards, worth.card * progress.cards_out as i32);
            score.add_if(heist, ScoreFactor::Kills, worth.kill * enemies_out as i32);
            score.add(ScoreFactor::Losses, worth.loss * lost.len() as i32);
            score.add(ScoreFactor::Injuries, worth.injury * injuries);
            score.add(ScoreFactor::Turns, worth.turn * self.clock.turn.min(10_000) as i32);
            score.clamp(ScoreFactor::Least, worth.least, i32::MAX);
        }
        Some(Debrief { verdict, turns: self.clock.turn, enemies_out, score })
    }
}
