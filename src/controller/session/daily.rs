//! A session's daily.

use std::time::SystemTime;

use crate::controller::{Entry, Game, Scoring, Session, SessionError};
use crate::tour::Day;

pub fn today() -> Day {
    Day::at(SystemTime::now())
}

impl Session {
    /// Starts that day's mission. An unfinished daily carries on instead, whichever day's it is.
    pub fn take_up_daily(&mut self, day: Day) -> Result<Vec<Entry>, SessionError> {
        if self.in_progress(Game::Daily) {
            self.turn_to(Game::Daily);
            if let Some(Scoring::Daily(begun)) = self.mission().map(|mission| mission.scoring)
                && begun != day
            {
                self.notices.push(format!(
                    "You have not finished the daily of {begun}, so it carries on. Finish or \
                     abandon it to play today's."
                ));
            }
            return Ok(Vec::new());
        }
        let secret = self.secret_seed("daily", day.number())?;
        let mut setup = Day::mission(secret.unwrap_or(day.number()));
        if secret.is_some() {
            setup.brief.conceal();
        }
        self.start_mission(setup, Scoring::Daily(day))
    }

    /// How the mission in hand stands, if it is a daily.
    pub fn describe_daily(&self) -> Option<String> {
        let Scoring::Daily(day) = self.mission()?.scoring else { return None };
        let id = self.autosave(Game::Daily).game()?.id;
        let streak = self.record().streak(today());
        Some(match self.record().daily(day).filter(|first| first.id != id) {
            Some(first) => {
                format!("The daily of {day}, for practice: your first try was {}.", first.ending)
            }
            None if !self.is_mid_mission() => {
                format!("The daily of {day} is in the record. Streak: {streak}.")
            }
            None => format!("The daily of {day}. The first try counts. Streak: {streak}."),
        })
    }
}
