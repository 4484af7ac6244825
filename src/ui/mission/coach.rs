//! One-line hints for a new player, each shown once.

use strum::{IntoStaticStr, VariantArray};

use super::Context;
use crate::{mission::*, ui::App};

/// How many orders a hint stays up for, so that a quick step does not wipe it unread.
const LINGER: u8 = 4;

/// The most pressing first. Their names are how the profile remembers them.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Lesson {
    Reaction,
    Peril,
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
            Self::Peril => !view.known.perils.is_empty(),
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
                let has_card = |pile: &Vec<Item>| pile.iter().any(Item::is_card);
                !view.may_withdraw()
                    && (view.in_view().any(|it| it.figure.role == Role::Hostage)
                        || known.leads.iter().any(|&lead| known.visible.contains(lead))
                        || known.items.values().any(has_card))
            }
            Self::Start => view.clock.turn == 1,
            Self::Door => unit.pos.sides().any(|pos| view.terrain(pos) == Terrain::CLOSED_DOOR),
            Self::Spent => unit.budget.ap == Ap(0),
        }
    }

    /// Verbs in braces become their keys.
    fn text(self) -> &'static str {
        match self {
            Self::Reaction => "AP left over from your turn buy one attack in theirs.",
            Self::Peril => "Squares marked with ! are hit when you end the turn. Get off them.",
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
                "{next} picks a trooper; {end_turn} ends the turn. To learn: {back}, then Drills."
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
    /// A kind of enemy that has just been met for the first time. It comes before any lesson but
    /// that on peril.
    newcomer: Option<Class>,
    orders_left: u8,
}

impl Coach {
    pub fn advice(&self, Context { app, view, unit, .. }: Context) -> Option<&'static str> {
        let of_a_foe = self.newcomer.and_then(|class| class.spec().hint.as_deref());
        // Another trooper may have been selected since.
        let lesson = self.lesson.filter(|lesson| lesson.applies(&view, unit));
        of_a_foe.or(lesson.map(Lesson::text)).filter(|_| app.settings.hints)
    }

    /// Called after each order. A hint goes when it is stale, or for one that is more pressing.
    pub fn review(&mut self, app: &mut App, selected: UnitId) {
        let Some(view) =
            app.session.games.mission().filter(|_| app.settings.hints).map(|it| it.view())
        else {
            return;
        };
        let applies =
            |lesson: &Lesson| view.unit(selected).is_some_and(|it| lesson.applies(&view, it));
        self.orders_left = self.orders_left.saturating_sub(1);
        self.lesson = self.lesson.filter(|it| self.orders_left > 0 && applies(it));
        let is_about = |class: &Class| view.targets().any(|contact| contact.figure.class == *class);
        self.newcomer = self.newcomer.filter(|class| self.orders_left > 0 && is_about(class));
        let is_new = |class: &Class| {
            class.is_exotic() && !app.session.archive.notes.has_seen_hint(class.id())
        };
        let is_untaught = |lesson: &Lesson| !app.session.archive.notes.has_seen_hint(lesson.into());
        let is_in_peril = applies(&Lesson::Peril)
            && (self.lesson == Some(Lesson::Peril) || is_untaught(&Lesson::Peril));
        if self.newcomer.is_some() && !is_in_peril {
            return;
        }
        let met = view.targets().map(|contact| contact.figure.class).find(is_new);
        if let Some(class) = met.filter(|_| !is_in_peril) {
            *self = Self { lesson: None, newcomer: Some(class), orders_left: LINGER };
            return app.session.mark_hint_seen(class.id());
        }
        let pressing = Lesson::VARIANTS.iter().copied().take_while(|&it| Some(it) != self.lesson);
        let due = pressing.filter(applies).find(is_untaught);
        if let Some(lesson) = due {
            *self = Self {
                lesson: due,
                newcomer: None,
                orders_left: if lesson == Lesson::Reaction { 1 } else { LINGER },
            };
            app.session.mark_hint_seen(lesson.into());
        }
    }
}

#[test]
fn every_hint_is_one_line_of_the_smallest_screen() {
    let keys = crate::ui::keys::KeyMap::new(Default::default(), &Default::default());
    let of_foes = Class::all().filter_map(|class| class.spec().hint.as_deref());
    for text in Lesson::VARIANTS.iter().map(|lesson| lesson.text()).chain(of_foes) {
        let hint = keys.fill(text);
        assert!("Hint: ".len() + hint.len() <= 78, "{hint}");
    }
}
