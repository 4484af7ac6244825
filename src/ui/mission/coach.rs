//! One-line hints for a new player, each shown once.

use strum::{IntoStaticStr, VariantArray};

use crate::{mission::*, ui::App};

/// How many orders a hint stays up for, so that a quick step does not wipe it unread.
const LINGER: u8 = 4;

/// The most pressing first. Their names are how the profile remembers them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Lesson {
    Reaction,
    Breach,
    Wave,
    Overheard,
    Takedown,
    Enemy,
    Fallen,
    Kit,
    Wound,
    Alarm,
    Security,
    Withdrawal,
    Objective,
    Start,
    Door,
    Spent,
}

impl Lesson {
    fn applies(self, view: &View, unit: &Unit) -> bool {
        match self {
            Self::Reaction => view.question.is_some(),
            _ if view.question.is_some() => false,
            Self::Breach => view.marks().any(|(_, kind)| kind == MarkKind::Breach),
            Self::Wave => view.marks().any(|(_, kind)| kind == MarkKind::Wave),
            Self::Overheard => !view.known.listening.guards.is_empty(),
            Self::Security => view.progress.gauge().is_some_and(|gauge| gauge.level > 1),
            Self::Takedown => {
                view.threats().any(|it| view.opening_for_takedown(&it.figure).is_some())
            }
            Self::Enemy => view.threats().next().is_some(),
            Self::Fallen => {
                view.units().any(|it| it.life == Life::Unconscious && it.place == Place::OnSite)
            }
            Self::Kit => {
                unit.condition.was_knocked_out && !view.known.items_at(unit.pos).is_empty()
            }
            Self::Wound => view.active().any(|it| it.health.missing() > 0),
            Self::Alarm => matches!(view.progress.alarm, Alarm::Raised { next_wave: Some(_) }),
            Self::Withdrawal => view.may_withdraw(),
            Self::Objective => {
                let known = view.known;
                let has_card = |pile: &Vec<Item>| pile.iter().any(|it| it.kind == ItemKind::Card);
                !view.may_withdraw()
                    && (view.in_view().any(|it| it.figure.role == Role::Hostage)
                        || known.leads.iter().any(|&lead| known.visible.contains(lead))
                        || known.items.values().any(has_card))
            }
            Self::Start => view.clock.turn == 1,
            Self::Door => unit.pos.sides().any(|pos| view.terrain(pos) == Terrain::ClosedDoor),
            Self::Spent => unit.budget.ap == Ap(0),
        }
    }

    /// Verbs in braces become their keys.
    fn text(self) -> &'static str {
        match self {
            Self::Reaction => "AP left over from your turn buy one attack in theirs.",
            Self::Breach => "They mean to come through the door marked !! next. Spread out, or go.",
            Self::Wave => "Fresh enemies enter at W next. They cannot attack as they come.",
            Self::Overheard => {
                "G is a guard, with its facing. {vision} shows what it watches next turn."
            }
            Self::Security => {
                "Security rises each turn, and for each body found. At the top: alarm."
            }
            Self::Takedown => {
                "Step into a guard from behind for a silent takedown. Shots {attack} are loud."
            }
            Self::Enemy => {
                "{attack} shows your odds. Each unit attacks once a turn; keep AP to react."
            }
            Self::Fallen => "A medikit {heal} wakes a fallen friend, or {interact} picks them up.",
            Self::Kit => "Their kit lies where they fell: {take_all} takes it all back.",
            Self::Wound => "Wounds cost AP. With a medikit, stand alongside and press {heal}.",
            Self::Alarm => "The alarm brings waves of fresh enemies, so do not dawdle.",
            Self::Withdrawal => {
                "Now for the exit (>>). {march} and {confirm} lead the whole squad there."
            }
            Self::Objective => {
                "Step into a hostage or a marked cabinet (&?). {take} picks up a card."
            }
            Self::Start => {
                "{next} picks a trooper to move, and {end_turn} ends the turn. {back} has drills."
            }
            Self::Door => {
                "Step into a door (+) to open it. Sneak {sneak} beside it to listen first."
            }
            Self::Spent => {
                "No AP left to react with. {next} picks another unit; {undo} undoes a step."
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
    pub fn advice(&self, app: &App) -> Option<String> {
        self.lesson
            .filter(|_| app.settings.hints)
            .map(|it| format!("Hint: {}", app.keys.fill(it.text())))
    }

    /// Called after each order. A hint goes when it is stale, or for one that is more pressing.
    pub fn review(&mut self, app: &mut App, selected: UnitId) {
        let Some(view) = app.session.mission().filter(|_| app.settings.hints).map(|it| it.view())
        else {
            return;
        };
        let applies =
            |lesson: &Lesson| view.unit(selected).is_some_and(|it| lesson.applies(&view, it));
        self.orders_left = self.orders_left.saturating_sub(1);
        self.lesson = self.lesson.filter(|it| self.orders_left > 0 && applies(it));
        let unseen = Lesson::VARIANTS
            .iter()
            .copied()
            .filter(|&it| !app.session.notes.has_seen_hint(it.into()));
        let due = unseen.filter(|&it| self.lesson.is_none_or(|now| it < now)).find(applies);
        if let Some(lesson) = due {
            *self = Self {
                lesson: due,
                orders_left: if lesson == Lesson::Reaction { 1 } else { LINGER },
            };
            app.session.notes.mark_hint_seen(lesson.into());
        }
    }
}

#[test]
fn every_hint_is_one_line_of_the_smallest_screen() {
    let keys = crate::ui::keys::KeyMap::new(Default::default(), &Default::default());
    for lesson in Lesson::VARIANTS {
        let hint = keys.fill(lesson.text());
        assert!("Hint: ".len() + hint.len() <= 78, "{hint}");
    }
}
