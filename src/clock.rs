//! The time, behind a trait, so that a test can move it and a web page can bring its own.

#[cfg(test)]
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{
    ops::Add,
    time::{Duration, Instant, SystemTime},
};

use serde::{Deserialize, Serialize};

pub trait Clock: Send + Sync {
    /// The time that deadlines are set by. It never goes backwards.
    fn uptime(&self) -> Uptime;

    /// The time of day, which decides whose daily it is.
    fn calendar_time(&self) -> SystemTime;

    fn timestamp(&self) -> Timestamp {
        let since_1970 = self.calendar_time().duration_since(SystemTime::UNIX_EPOCH);
        Timestamp::default() + since_1970.unwrap_or_default()
    }
}

/// A moment that can be stored, and that every member of a club agrees on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp {
    milliseconds: u64,
}

impl Timestamp {
    /// How long it is from this moment to another. It is zero if the other has passed.
    pub fn until(self, later: Self) -> Duration {
        Duration::from_millis(later.milliseconds.saturating_sub(self.milliseconds))
    }
}

impl Add<Duration> for Timestamp {
    type Output = Self;

    fn add(self, pause: Duration) -> Self {
        let pause = u64::try_from(pause.as_millis()).unwrap_or(u64::MAX);
        Self { milliseconds: self.milliseconds.saturating_add(pause) }
    }
}

/// A moment, measured from when its [`Clock`] started.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uptime(pub Duration);

impl Uptime {
    /// How long it is from this moment to another. It is zero if the other has passed.
    pub fn until(self, later: Self) -> Duration {
        later.0.saturating_sub(self.0)
    }
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, pause: Duration) -> Self {
        Self(self.0 + pause)
    }
}

/// The operating system's clock.
pub struct SystemClock {
    started: Instant,
}

impl SystemClock {
    pub fn start() -> Self {
        Self { started: Instant::now() }
    }
}

impl Clock for SystemClock {
    fn uptime(&self) -> Uptime {
        Uptime(self.started.elapsed())
    }

    fn calendar_time(&self) -> SystemTime {
        SystemTime::now()
    }
}

/// A clock that stands still until it is told to move.
#[cfg(test)]
pub struct ManualClock {
    started: SystemTime,
    elapsed: Mutex<Duration>,
}

#[cfg(test)]
impl ManualClock {
    pub fn starting_at(started: SystemTime) -> Self {
        Self { started, elapsed: Mutex::default() }
    }

    pub fn advance(&self, by: Duration) {
        *self.elapsed() += by;
    }

    fn elapsed(&self) -> MutexGuard<'_, Duration> {
        self.elapsed.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
impl Clock for ManualClock {
    fn uptime(&self) -> Uptime {
        Uptime(*self.elapsed())
    }

    fn calendar_time(&self) -> SystemTime {
        self.started + *self.elapsed()
    }
}
