//! What a mission was worth.

use super::Mission;
use crate::mission::{
    Debrief, GoalStatus, Ledger, Life, MissionType, Place, Role, ScoreFactor, TUNING, Unit, Verdict,
};

/// Turns beyond this many cost nothing more, so that the sum cannot overflow.
const MOST_TURNS_COUNTED: u32 = 10_000;

impl Mission {
    /// Says how the mission went, once it is over.
    pub fn debrief(&self) -> Option<Debrief> {
        let verdict = self.progress.verdict?;
        let enemies_out = self.garrison().filter(|unit| !unit.is_active()).count();
        let score = match verdict {
            Verdict::Won => self.score_of_a_win(enemies_out),
            Verdict::Lost(_) => Ledger::default(),
        };
        Some(Debrief { verdict, turns: self.clock.turn, enemies_out, score })
    }

    fn score_of_a_win(&self, enemies_out: usize) -> Ledger<ScoreFactor> {
        let progress = self.progress;
        let worth = &TUNING.score;
        let mut score = Ledger::default();
        score.add(ScoreFactor::Win, worth.win[self.brief.difficulty]);
        score.add_if(!progress.alarm.is_raised(), ScoreFactor::NoAlarm, worth.no_alarm);
        let has_the_bonus = self.brief.bonus.is_some() && progress.bonus == GoalStatus::Met;
        score.add_if(has_the_bonus, ScoreFactor::Bonus, worth.bonus);
        if self.brief.kind == MissionType::Rescue {
            score.add(ScoreFactor::Hostages, worth.hostage * progress.hostages_out as i32);
        }
        if self.brief.kind == MissionType::Heist {
            score.add(ScoreFactor::Cards, worth.card * progress.cards_out as i32);
            score.add(ScoreFactor::Kills, worth.kill * enemies_out as i32);
        }
        let (lost, home): (Vec<_>, Vec<_>) =
            self.in_role(Role::Trooper).partition(|trooper| self.is_lost_in_a_win(trooper));
        let injuries: i32 = home.iter().map(|trooper| trooper.health.missing()).sum();
        score.add(ScoreFactor::Losses, worth.loss * lost.len() as i32);
        score.add(ScoreFactor::Injuries, worth.injury * injuries);
        score.add(ScoreFactor::Turns, worth.turn * self.clock.turn.min(MOST_TURNS_COUNTED) as i32);
        score.clamp(ScoreFactor::Least, worth.least, i32::MAX);
        score
    }

    fn is_lost_in_a_win(&self, trooper: &Unit) -> bool {
        // After an annihilation the site is held, so the unconscious are picked up.
        let is_site_held =
            self.brief.kind == MissionType::Annihilation && !self.brief.rules.everyone_out;
        match trooper.life {
            Life::Conscious => false,
            Life::Unconscious => trooper.place == Place::OnSite && !is_site_held,
            Life::Dead => true,
        }
    }
}
