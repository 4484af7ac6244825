//! One-line hints for a first match, each shown once.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    arena::{Band, Fighter, Match},
    ui::App,
};

/// How many orders a hint stays up for, so that a quick one does not wipe it unread.
const LINGER: u8 = 3;

/// In the order that they are taught. Their names are how the profile remembers them.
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

    /// Verbs in braces become their keys.
    fn text(self) -> &'static str {
        match self {
            Self::Inertia => "Moves, actions and blows raise inertia, and keeping still lowers it.",
            Self::Pace => "From now on the quickest goes next, and inertia makes a unit quicker.",
            Self::Threats => {
                "{vision} shows where opponents can strike. Try to land the first blow."
            }
            Self::Spoilt => {
                "High inertia spoils aim and forbids many spells. Keep still to shed it."
            }
            Self::Shortcuts => {
                "{go} plays a unit's turn for you, and {overwatch} holds it until threatened."
            }
        }
    }
}

#[derive(Default)]
pub struct Coach {
    lesson: Option<Lesson>,
    orders_left: u8,
}

impl Coach {
    pub fn advice(&self, game: &Match) -> Option<&'static str> {
        let unit = game.at_hand()?;
        self.lesson.filter(|lesson| lesson.applies(game, unit)).map(Lesson::text)
    }

    /// Called after each order.
    pub fn review(&mut self, app: &mut App) {
        self.orders_left = self.orders_left.saturating_sub(1);
        if self.orders_left > 0 {
            return;
        }
        let game = app.session.games.arena().filter(|_| app.settings.hints);
        self.lesson = game.and_then(|game| {
            let unit = game.at_hand()?;
            let mut due =
                Lesson::VARIANTS.iter().copied().filter(|lesson| lesson.applies(game, unit));
            due.find(|&lesson| !app.session.archive.notes.has_seen_hint(lesson.into()))
        });
        if let Some(lesson) = self.lesson {
            self.orders_left = LINGER;
            app.session.mark_hint_seen(lesson.into());
        }
    }
}

#[test]
fn every_hint_is_one_line_of_the_smallest_screen() {
    let keys = crate::ui::keys::KeyMap::new(Default::default(), &Default::default());
    for hint in Lesson::VARIANTS.iter().map(|lesson| keys.fill(lesson.text())) {
        assert!("Hint: ".len() + hint.len() <= 78, "{hint}");
    }
}
