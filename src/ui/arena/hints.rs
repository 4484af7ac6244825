//! Hints for a first match, each shown once.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    arena::{Band, Fighter, Match},
    ui::App,
};

/// A hint stays up for this many orders, so that a quick player does not wipe it unread.
const ORDERS_PER_HINT: u8 = 3;

/// The lessons are taught in this order. A profile remembers them by name, so the names must stay.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Lesson {
    Inertia,
    Threats,
    Shortcuts,
    Pace,
    Spoilt,
}

impl Lesson {
    fn applies(self, game: &Match, unit: &Fighter) -> bool {
        match self {
            // Until the first move, the opening advice has the line.
            Self::Inertia | Self::Threats | Self::Shortcuts => {
                game.clock().round > 1 || game.turn().moved
            }
            Self::Pace => game.clock().round > 1,
            Self::Spoilt => unit.band() >= Band::High,
        }
    }

    /// Returns the hint, in which a verb in braces stands for its key.
    fn text(self) -> &'static str {
        match self {
            Self::Inertia => "Moving, acting and being hit raise inertia. Keeping still lowers it.",
            Self::Pace => "The quickest unit always goes next, and inertia makes a unit quicker.",
            Self::Threats => "{vision} shows where opponents can attack. Try to attack them first.",
            Self::Spoilt => {
                "High inertia spoils aim and stops many spells. Keep still to lower it."
            }
            Self::Shortcuts => {
                "{auto} plays a unit's turn for you. {hold} makes it wait for an opponent."
            }
        }
    }
}

#[derive(Default)]
pub struct Hints {
    lesson: Option<Lesson>,
    orders_left: u8,
}

impl Hints {
    pub fn advice(&self, game: &Match) -> Option<&'static str> {
        let unit = game.active_local_unit()?;
        self.lesson.filter(|lesson| lesson.applies(game, unit)).map(Lesson::text)
    }

    /// Moves on to the next lesson when one has been up for long enough. Call it after each order.
    pub fn review(&mut self, app: &mut App) {
        self.orders_left = self.orders_left.saturating_sub(1);
        if self.orders_left > 0 {
            return;
        }
        self.lesson = next_lesson(app);
        if let Some(lesson) = self.lesson {
            self.orders_left = ORDERS_PER_HINT;
            app.session.mark_hint_seen(lesson.into());
        }
    }
}

fn next_lesson(app: &App) -> Option<Lesson> {
    if !app.settings.hints || app.session.games.arena_drill().is_some() {
        return None;
    }
    let game = app.session.games.arena()?;
    let unit = game.active_local_unit()?;
    let is_new = |lesson: Lesson| !app.session.archive.notes.has_seen_hint(lesson.into());
    Lesson::VARIANTS.iter().copied().find(|&lesson| lesson.applies(game, unit) && is_new(lesson))
}

#[test]
fn every_hint_is_one_line_of_the_smallest_screen() {
    let keys = crate::ui::keys::KeyMap::new(Default::default(), &Default::default());
    for hint in Lesson::VARIANTS.iter().map(|lesson| keys.fill(lesson.text())) {
        assert!("Hint: ".len() + hint.len() <= 78, "{hint}");
    }
}
