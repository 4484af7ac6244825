//! Whether a command has taught a side anything, which bars undo, or startled it, which stops a long
//! move.
//!
//! No rule says so itself. It is worked out here, from the events and from how the side's knowledge
//! has changed.

use enum_map::EnumMap;

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Contact, Event, FirstContact, HarmSource, Knowledge, SecurityCause, Side, Trace, UnitEvent,
        UnitSet,
    },
};

/// How much a command has told a side. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum News {
    #[default]
    Nothing,
    /// It knows something that it did not, so there is no going back.
    Learned,
    /// What it has learned is urgent enough to stop a long move.
    Startled,
}

/// The news of the command in hand.
#[derive(Clone, Debug, Default)]
pub(super) struct NewsTally {
    news: EnumMap<Side, News>,
    /// There is none while a mission is being set up, when everything is new.
    baseline: Option<Baseline>,
}

/// What the sides' knowledge is compared with.
#[derive(Clone, Debug)]
struct Baseline {
    /// What each side knew when it was last compared.
    knowledge: EnumMap<Side, Knowledge>,
    /// The units that had yet to roll for surprise at that time.
    untested: UnitSet,
    /// The hiding places that the squad could see into when the command began, sorted.
    hiding_places: Vec<Pos>,
}

impl NewsTally {
    pub fn of(&self, side: Side) -> News {
        self.news[side]
    }

    fn add(&mut self, side: Side, news: News) {
        self.news[side] = self.news[side].max(news);
    }
}

impl Mission {
    pub(super) fn start_counting_news(&mut self) {
        let baseline = Baseline {
            knowledge: self.knowledge.clone(),
            untested: self.untested_units(),
            hiding_places: self.hiding_places_in_view(),
        };
        self.news = NewsTally { news: EnumMap::default(), baseline: Some(baseline) };
    }

    /// Counts what an event tells each side. Every event comes here, even if the squad misses it.
    pub(super) fn count_event_as_news(&mut self, event: &Event, is_witnessed: bool) {
        if is_witnessed {
            self.news.add(Side::Squad, self.news_for_the_squad(event));
        }
        if self.startles_the_garrison(event) {
            self.news.add(Side::Enemy, News::Startled);
        }
        if is_a_loud_blast(event) {
            for side in Side::BOTH {
                self.news.add(side, News::Startled);
            }
        }
    }

    /// Counts what each side has come to know since this was last called. It follows every look
    /// around, since an enemy may come into view and leave it again within one move.
    pub(super) fn count_knowledge_as_news(&mut self) {
        let Some(mut baseline) = self.news.baseline.take() else { return };
        if self.has_squad_seen_anew(&baseline) {
            self.news.add(Side::Squad, News::Learned);
        }
        for side in Side::BOTH {
            if baseline.knowledge[side] != self.knowledge[side] {
                self.news.add(side, self.news_since(side, &baseline.knowledge[side]));
                baseline.knowledge[side] = self.knowledge[side].clone();
            }
        }
        baseline.untested = self.untested_units();
        self.news.baseline = Some(baseline);
    }

    /// Every event and deed is listed, so that the compiler asks about a new one.
    fn news_for_the_squad(&self, event: &Event) -> News {
        match event {
            Event::Unit(id, deed) => news_of_deed(deed, self.unit(*id).side()),
            Event::TurnBegan(_) | Event::DoorOpened { .. } | Event::DoorClosed { .. } => {
                News::Nothing
            }
            Event::Blast { .. }
            | Event::Altered { .. }
            | Event::Listened { .. }
            | Event::SecurityRose(SecurityCause::Time, _)
            | Event::WaveArrived
            | Event::Bearing { .. }
            | Event::TargetDown
            | Event::Ended(_) => News::Learned,
            Event::Attacked(_)
            | Event::Threatened { .. }
            | Event::Observed { .. }
            | Event::Heard { .. }
            | Event::CardSeen(_)
            | Event::Called { .. }
            | Event::SecurityRose(..)
            | Event::SecurityTightened(_)
            | Event::AlarmRaised
            | Event::WaveMarked { .. }
            | Event::Announced(_)
            | Event::Recalled(_) => News::Startled,
        }
    }

    fn startles_the_garrison(&self, event: &Event) -> bool {
        match event {
            Event::Attacked(_) | Event::AlarmRaised => true,
            Event::Unit(
                id,
                UnitEvent::Stirred(..) | UnitEvent::Hurt { .. } | UnitEvent::Spared(_),
            ) => self.unit(*id).side() == Side::Enemy,
            _ => false,
        }
    }

    fn news_since(&self, side: Side, before: &Knowledge) -> News {
        let now = &self.knowledge[side];
        let overhears_more = now.listening.guards.len() > before.listening.guards.len();
        if overhears_more || self.has_found_a_telegraph(side, before) {
            return News::Startled;
        }
        let of_the_site =
            if has_learned_of_the_site(before, now) { News::Learned } else { News::Nothing };
        let of_contacts = now.contacts.iter().map(|contact| self.news_of(contact, side, before));
        of_contacts.fold(of_the_site, News::max)
    }

    fn news_of(&self, contact: &Contact, side: Side, before: &Knowledge) -> News {
        let earlier = before.contact(contact.figure.id);
        match contact.trace {
            Trace::InView if self.is_a_new_sighting(side, earlier, &contact.figure) => {
                if contact.figure.is_conscious() { News::Startled } else { News::Learned }
            }
            Trace::Lost if earlier.is_some_and(|earlier| earlier.trace != Trace::Lost) => {
                News::Learned
            }
            _ => News::Nothing,
        }
    }

    /// Whether a side has just seen its first square of an attack that the other has telegraphed.
    fn has_found_a_telegraph(&self, side: Side, before: &Knowledge) -> bool {
        self.telegraphs.iter().any(|telegraph| {
            self.unit(telegraph.by).side() != side
                && telegraph.is_known_to(&self.knowledge[side])
                && !telegraph.is_known_to(before)
        })
    }

    /// Whether the squad has seen a roll for surprise, or looked where someone could have been
    /// hiding. To find nobody there is news too, however well it knows the ground.
    fn has_squad_seen_anew(&self, baseline: &Baseline) -> bool {
        let has_seen_a_roll = self.units.iter().any(|unit| {
            baseline.untested.contains(unit.id)
                && unit.round.first_contact != FirstContact::Untested
                && self.squad_sees(unit.id)
        });
        let is_new = |pos: &Pos| baseline.hiding_places.binary_search(pos).is_err();
        has_seen_a_roll
            || !baseline.knowledge[Side::Squad].swept.covers(&self.knowledge[Side::Squad].swept)
            || self.hiding_places_in_view().iter().any(is_new)
    }

    fn untested_units(&self) -> UnitSet {
        let untested =
            self.units.iter().filter(|unit| unit.round.first_contact == FirstContact::Untested);
        untested.map(|unit| unit.id).collect()
    }
}

/// What the squad learns by seeing a unit of `side` do something, or suffer it.
fn news_of_deed(deed: &UnitEvent, side: Side) -> News {
    match deed {
        UnitEvent::Spotted
        | UnitEvent::Stirred(..)
        | UnitEvent::GaveUp
        | UnitEvent::Fled
        | UnitEvent::Searched(_)
        | UnitEvent::Spared(_) => News::Startled,
        UnitEvent::Hurt { .. } | UnitEvent::Threw(_) | UnitEvent::Placed(_) => match side {
            Side::Squad => News::Startled,
            Side::Enemy => News::Learned,
        },
        UnitEvent::Left
        | UnitEvent::FoundBody
        | UnitEvent::Shot(_)
        | UnitEvent::Invoked(_)
        | UnitEvent::Prepared(_)
        | UnitEvent::Swapped(_)
        | UnitEvent::Compelled
        | UnitEvent::Scanned { .. }
        | UnitEvent::Hacked
        | UnitEvent::Worked { .. }
        | UnitEvent::Injected
        | UnitEvent::Unnerved { .. }
        | UnitEvent::Haunted(_)
        | UnitEvent::Fell(_) => News::Learned,
        // These roll no dice, and whatever they bring into view shows in the squad's knowledge.
        UnitEvent::Stepped(_)
        | UnitEvent::Turned(_)
        | UnitEvent::Bumped
        | UnitEvent::Vanished
        | UnitEvent::Untied(_)
        | UnitEvent::Took(_)
        | UnitEvent::Readied(_)
        | UnitEvent::Stowed(_)
        | UnitEvent::Dropped(_)
        | UnitEvent::Foiled
        | UnitEvent::UsedPerk(_)
        | UnitEvent::Regained(_)
        | UnitEvent::Healed { .. }
        | UnitEvent::Woke
        | UnitEvent::Reloaded
        | UnitEvent::MoraleChanged { .. }
        | UnitEvent::Rested
        | UnitEvent::Recovered
        | UnitEvent::Rallied(_)
        | UnitEvent::Ordered(_)
        | UnitEvent::StatusBegan(_)
        | UnitEvent::StatusEnded(_) => News::Nothing,
    }
}

/// The whole site hears a loud blast, whoever can see it.
fn is_a_loud_blast(event: &Event) -> bool {
    let Event::Blast { cause, .. } = event else { return false };
    match cause {
        HarmSource::Item(kind) => kind.spec().blast.as_ref().is_some_and(|blast| blast.is_loud()),
        HarmSource::Ground(_) | HarmSource::Unit(_) | HarmSource::Tank => true,
        _ => false,
    }
}

/// Whether a side has seen new ground, or found that ground or items have changed while it was not
/// looking. What changes before its eyes is its own doing, or is told by an event.
fn has_learned_of_the_site(before: &Knowledge, now: &Knowledge) -> bool {
    let was_out_of_sight = |pos: Pos| !before.visible.contains(pos);
    let mut squares = now.map.size().squares();
    let mut piles = before.items.keys().chain(now.items.keys());
    !before.seen.covers(&now.seen)
        || (before.map != now.map
            && squares.any(|pos| was_out_of_sight(pos) && before.map[pos] != now.map[pos]))
        || piles.any(|&pos| was_out_of_sight(pos) && before.items_at(pos) != now.items_at(pos))
}
