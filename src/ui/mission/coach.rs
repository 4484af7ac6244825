//! One-line hints for a new player, each shown once.

use strum::{IntoStaticStr, VariantArray};

use super::Context;
use crate::{
    mission::{
        Alarm, Ap, Class, Floorplan, Item, Life, MarkKind, Place, Role, Terrain, Unit, UnitId, View,
    },
    ui::App,
};

/// A hint stays up for this many orders, so that a quick step does not wipe it unread.
const HINT_LIFETIME: u8 = 4;

/// The most pressing lesson comes first. Their names are how the profile remembers them.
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
        if view.question.is_some() {
            return self == Self::Reaction;
        }
        match self {
            Self::Reaction => false,
            Self::Peril => !view.known.perils.is_empty(),
            Self::Breach => view.marks().any(|(_, kind)| kind == MarkKind::Breach),
            Self::Wave => view.marks().any(|(_, kind)| kind == MarkKind::Wave),
            Self::Overheard => !view.known.listening.guards.is_empty(),
            Self::Security => view.progress.gauge().is_some_and(|gauge| gauge.level > 1),
            Self::Takedown => view.threats().any(|enemy| view.is_open_to_a_takedown(&enemy.figure)),
            Self::Enemy => view.threats().next().is_some(),
            Self::Fallen => view
                .units()
                .any(|unit| unit.life == Life::Unconscious && unit.place == Place::OnSite),
            Self::Kit => {
                unit.condition.was_knocked_out && !view.known.items_at(unit.pos).is_empty()
            }
            Self::Wound => view.active().any(|unit| unit.health.missing() > 0),
            Self::Alarm => matches!(view.progress.alarm, Alarm::Raised { next_wave: Some(_) }),
            Self::Withdrawal => view.may_withdraw(),
            Self::Objective => {
                let known = view.known;
                let has_card = |pile: &Vec<Item>| pile.iter().any(Item::is_card);
                !view.may_withdraw()
                    && (view.in_view().any(|contact| contact.figure.role == Role::Hostage)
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
            Self::Peril => "Squares marked with * are hit when you end the turn. Get off them.",
            Self::Breach => "They mean to come through the door marked !! next. Spread out, or go.",
            Self::Wave => "Fresh enemies enter at the marked square next. They cannot attack yet.",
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
                "Now for the exit. {march} and {confirm} lead the whole squad there."
            }
            Self::Objective => {
                "Step into a hostage or a marked cabinet ($?). {take} picks up a card."
            }
            Self::Start => {
                "{next} picks a trooper; {end_turn} ends the turn. To learn: {back}, then Drills."
            }
            Self::Door => "Step into a door to open it. Sneak {sneak} beside it to listen first.",
            Self::Spent => {
                "No AP left to react with. {next} picks another unit; {undo} undoes a step."
            }
        }
    }
}

/// What a hint is about.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Topic {
    Lesson(Lesson),
    /// A kind of enemy has been met for the first time. This comes before any lesson but that on peril.
    NewEnemy(Class),
}

#[derive(Default)]
pub struct Coach {
    topic: Option<Topic>,
    orders_left: u8,
}

impl Coach {
    pub fn advice(&self, Context { app, view, unit, .. }: Context) -> Option<&'static str> {
        if !app.settings.hints {
            return None;
        }
        match self.topic? {
            Topic::NewEnemy(class) => class.spec().hint.as_deref(),
            // Another trooper may have been selected since.
            Topic::Lesson(lesson) => lesson.applies(&view, unit).then(|| lesson.text()),
        }
    }

    /// Takes stock after an order. A hint goes when it is stale, or for one that is more pressing.
    pub fn review(&mut self, app: &mut App, selected: UnitId) {
        if !app.settings.hints {
            return;
        }
        let Some(mission) = app.session.games.mission() else { return };
        let view = mission.view();
        let Some(unit) = view.unit(selected) else { return };
        self.orders_left = self.orders_left.saturating_sub(1);
        self.topic = self.topic.filter(|topic| self.orders_left > 0 && topic.applies(&view, unit));

        let is_new = |topic: &Topic| !app.session.archive.notes.has_seen_hint(topic.id());
        let Some(topic) = self.more_pressing_topic(&view, unit, is_new) else { return };
        self.topic = Some(topic);
        // The hint on reactions is only for the question that is waiting.
        self.orders_left = if topic == Topic::Lesson(Lesson::Reaction) { 1 } else { HINT_LIFETIME };
        app.session.mark_hint_seen(topic.id());
    }

    /// Finds a topic that has never been shown, and should take the place of the one that is.
    fn more_pressing_topic(
        &self,
        view: &View,
        unit: &Unit,
        is_new: impl Fn(&Topic) -> bool,
    ) -> Option<Topic> {
        let peril = Topic::Lesson(Lesson::Peril);
        let peril_comes_first =
            peril.applies(view, unit) && (self.topic == Some(peril) || is_new(&peril));
        if !peril_comes_first {
            if let Some(Topic::NewEnemy(_)) = self.topic {
                return None;
            }
            let classes = view.targets().map(|contact| contact.figure.class);
            let mut enemies = classes.filter(|class| class.is_exotic()).map(Topic::NewEnemy);
            if let Some(enemy) = enemies.find(&is_new) {
                return Some(enemy);
            }
        }
        let lessons = Lesson::VARIANTS.iter().map(|&lesson| Topic::Lesson(lesson));
        let mut more_pressing = lessons.take_while(|&topic| Some(topic) != self.topic);
        more_pressing.find(|topic| topic.applies(view, unit) && is_new(topic))
    }
}

impl Topic {
    /// Gives the name by which the profile remembers that the hint has been seen.
    fn id(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lesson.into(),
            Self::NewEnemy(class) => class.id(),
        }
    }

    fn applies(self, view: &View, unit: &Unit) -> bool {
        match self {
            Self::Lesson(lesson) => lesson.applies(view, unit),
            Self::NewEnemy(class) => view.targets().any(|contact| contact.figure.class == class),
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
