//! Hints for a new player, each shown once. The coach gives instructions, and these only explain.

use strum::{IntoStaticStr, VariantArray};

use super::Context;
use crate::{
    coach,
    controller::{Mishap, RunningMission},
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

    /// Says whether it tells something that the coach does not.
    fn adds_to_the_coach(self) -> bool {
        matches!(self, Self::Peril | Self::Breach | Self::Wave | Self::Overheard | Self::Kit)
    }

    /// Verbs in braces become their keys.
    fn text(self) -> &'static str {
        match self {
            Self::Reaction => {
                "Action points that you did not spend let you attack in the enemy's turn."
            }
            Self::Peril => {
                "An attack will hit the marked squares when you end the turn. Move off them."
            }
            Self::Breach => {
                "Enemies will come through the door marked !! next turn. Spread out, or leave."
            }
            Self::Wave => {
                "Reinforcements will enter at the marked square. They cannot attack in that turn."
            }
            Self::Overheard => {
                "G marks a guard that you can hear, and its arrow is the way that it faces."
            }
            Self::Security => {
                "The guards grow warier each turn, and with each body they find, until they raise the alarm."
            }
            Self::Takedown => {
                "Step into a guard who has not noticed you, for a silent takedown. Shots are loud."
            }
            Self::Enemy => {
                "{attack} shows your chance to hit. Each trooper can attack once in a turn."
            }
            Self::Fallen => {
                "A medikit {heal} wakes an unconscious friend. {interact} picks them up instead."
            }
            Self::Kit => "They dropped their equipment when they fell. {take_all} picks it all up.",
            Self::Wound => {
                "Bad wounds cost action points. A trooper who has a medikit can heal them with {heal}."
            }
            Self::Alarm => {
                "After the alarm, reinforcements keep coming. Do the job quickly, and leave."
            }
            Self::Withdrawal => {
                "Now get out. {march} and then {confirm} lead the whole squad to the exit."
            }
            Self::Objective => {
                "Step into a hostage or a marked cabinet ($?). {take} picks up a data card."
            }
            Self::Start => {
                "{next} chooses a trooper, and {end_turn} ends the turn. {coach} calls a coach."
            }
            Self::Door => "Step into a door to open it. To listen first, sneak {sneak} up to it.",
            Self::Spent => {
                "This trooper has no action points left. {next} chooses another, and {undo} undoes a step."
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
    /// Something has just gone wrong for the first time. This comes before all else.
    Surprise(Mishap),
}

#[derive(Default)]
pub struct Hints {
    topic: Option<Topic>,
    orders_left: u8,
}

impl Hints {
    pub fn advice(&self, Context { app, view, unit, .. }: Context) -> Option<&'static str> {
        if !app.settings.hints {
            return None;
        }
        match self.topic? {
            Topic::NewEnemy(class) => class.spec().hint.as_deref(),
            Topic::Surprise(mishap) => Some(coach::explain(mishap)),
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

        let is_new = |topic: &Topic| {
            let is_wanted = !mission.is_coached
                || !matches!(topic, Topic::Lesson(lesson) if !lesson.adds_to_the_coach());
            // The opening hint speaks of the coach, and a co-op mission has none.
            let is_wanted =
                is_wanted && (mission.crew.is_none() || *topic != Topic::Lesson(Lesson::Start));
            is_wanted && !app.session.archive.notes.has_seen_hint(topic.id())
        };
        let surprise = surprises(mission).find(is_new);
        let Some(topic) = surprise.or_else(|| self.more_pressing_topic(&view, unit, is_new)) else {
            return;
        };
        self.topic = Some(topic);
        // These two are about the moment, and would puzzle if they outlasted it.
        self.orders_left = match topic {
            Topic::Lesson(Lesson::Reaction) | Topic::Surprise(_) => 1,
            _ => HINT_LIFETIME,
        };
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

fn surprises(mission: &RunningMission) -> impl Iterator<Item = Topic> {
    let mishaps = Mishap::VARIANTS.iter().copied();
    mishaps.filter(|&mishap| mission.notebook.has_just_happened(mishap)).map(Topic::Surprise)
}

impl Topic {
    /// Gives the name by which the profile remembers that the hint has been seen.
    fn id(self) -> &'static str {
        match self {
            Self::Lesson(lesson) => lesson.into(),
            Self::NewEnemy(class) => class.id(),
            Self::Surprise(mishap) => mishap.into(),
        }
    }

    fn applies(self, view: &View, unit: &Unit) -> bool {
        match self {
            Self::Lesson(lesson) => lesson.applies(view, unit),
            Self::NewEnemy(class) => view.targets().any(|contact| contact.figure.class == class),
            Self::Surprise(_) => true,
        }
    }
}

#[test]
fn every_hint_fits_two_lines_of_the_smallest_screen() {
    let keys = crate::ui::keys::KeyMap::new(Default::default(), &Default::default());
    let of_foes = Class::all().filter_map(|class| class.spec().hint.as_deref());
    let surprises = Mishap::VARIANTS.iter().copied().map(coach::explain);
    for text in Lesson::VARIANTS.iter().map(|lesson| lesson.text()).chain(of_foes).chain(surprises)
    {
        let hint = keys.fill(text);
        assert!(textwrap::wrap(&format!("Hint: {hint}"), 78).len() <= 2, "{hint}");
    }
}
