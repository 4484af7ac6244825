//! When a mission is over, and what it was worth.

use super::Mission;
use crate::mission::{
    Class, Debrief, Defeat, Errand, Event, Ledger, Life, MissionType, Nature, Place, Role,
    ScoreFactor, SideGoal, Standing, TUNING, Unit, Verdict,
};

impl Mission {
    pub(super) fn judge(&mut self) {
        if self.progress.verdict.is_some() {
            return;
        }
        let verdict =
            if self.brief.rules.everyone_out { self.extraction() } else { self.verdict() };
        if let Some(goal) = self.brief.side_goal {
            self.progress.side_goal = self.standing(goal, verdict == Some(Verdict::Won));
        }
        if let Some(verdict) = verdict {
            (self.progress.verdict, self.pending) = (Some(verdict), None);
            self.report(Event::Ended(verdict));
        }
    }

    pub(super) fn accomplish(&mut self, errand: Errand) {
        self.settle_errand(errand, Standing::Met);
    }

    /// If that is the mission's side objective.
    pub(super) fn settle_errand(&mut self, errand: Errand, standing: Standing) {
        if self.brief.side_goal.is_some_and(|goal| goal.errand == errand) {
            self.progress.side_goal = standing;
        }
    }

    fn standing(&self, goal: SideGoal, is_won: bool) -> Standing {
        let unless = |is_spoilt| match is_spoilt {
            true => Standing::Missed,
            false if is_won => Standing::Met,
            false => Standing::Open,
        };
        let mut officers = self.garrison().filter(|unit| unit.class == Class::OFFICER);
        let is_slain = |unit: &Unit| unit.life == Life::Dead && !unit.class.is(Nature::Machine);
        match goal.errand {
            Errand::NoAlarm => unless(self.progress.alarm.is_raised()),
            Errand::Deadline => unless(self.clock.turn > goal.by_turn),
            Errand::NoKills => unless(self.progress.side_goal == Standing::Missed),
            Errand::Officer
                if officers.clone().any(|unit| !unit.is_active() && !is_slain(unit)) =>
            {
                Standing::Met
            }
            Errand::Officer if officers.all(is_slain) => Standing::Missed,
            Errand::Officer => Standing::Open,
            Errand::Safe | Errand::Relay => self.progress.side_goal,
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        let (kind, progress) = (self.brief.kind, self.progress);
        let any = |role, test: fn(&Unit) -> bool| self.in_role(role).any(test);
        let fighting = any(Role::Trooper, Unit::is_present);
        let someone_left = any(Role::Trooper, |unit| unit.place == Place::Left);
        let all_left = someone_left && !fighting;
        let enemy_out = self.garrison().all(|unit| !unit.is_active());

        let won = match kind {
            MissionType::Annihilation => enemy_out && fighting,
            MissionType::Assassination => progress.got_away && all_left,
            MissionType::Hostage => progress.hostages_out > 0,
            MissionType::Rescue => progress.hostages_out > 0 && all_left,
            MissionType::Retrieval => progress.cards_out > 0,
            MissionType::Heist => progress.cards_out > 0 && all_left,
        };
        // A freed hostage can still walk out alone, but a rescue needs a trooper out too.
        let hostage_may_yet = any(Role::Hostage, Unit::is_active)
            && (kind == MissionType::Hostage || (kind == MissionType::Rescue && someone_left));
        let all_fell = !self.enemies().is_empty() && !self.enemies().iter().any(Unit::is_active);
        let defeat = if won {
            return Some(Verdict::Won);
        } else if kind.has_hostages() && !any(Role::Hostage, |unit| unit.life != Life::Dead) {
            Defeat::HostagesDead
        } else if !fighting && !someone_left && all_fell {
            Defeat::FellTogether
        } else if fighting || hostage_may_yet {
            return None;
        } else if someone_left && progress.target_down {
            Defeat::NobodyGotAway
        } else if someone_left {
            Defeat::Withdrew
        } else {
            Defeat::SquadDown
        };
        Some(Verdict::Lost(defeat))
    }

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
            let has_the_bonus =
                self.brief.side_goal.is_some() && progress.side_goal == Standing::Met;
            score.add_if(has_the_bonus, ScoreFactor::SideGoal, worth.side_goal);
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

    /// The enemies that count: all but waves and cameras.
    pub(super) fn garrison(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.enemies().iter().filter(|unit| {
            matches!(unit.role, Role::Enemy | Role::Target) && unit.place != Place::Reserve
        })
    }

    pub(super) fn in_role(&self, role: Role) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(move |unit| unit.role == role)
    }
}
