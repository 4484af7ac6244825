//! What each unit has in sight, and what its side learns of the site by that.

use enum_map::EnumMap;

use super::Mission;
use crate::{
    grid::{Pos, Region, sight},
    mission::{
        Air, Event, Floorplan, Item, MarkKind, Nature, Place, Posture, Side, TUNING, Terrain, Unit,
        floorplan::TrueFloorplan,
    },
};

/// Each unit's field of view, kept until it moves or the site changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Fields {
    by_unit: Vec<Option<((Pos, Posture), Region)>>,
    /// Neither a side's fields nor the site have changed since its map was brought up to date.
    charted: EnumMap<Side, bool>,
}

impl Fields {
    fn contains(&self, unit: &Unit, pos: Pos) -> bool {
        self.of(unit).is_some_and(|field| field.contains(pos))
    }

    fn of(&self, unit: &Unit) -> Option<&Region> {
        self.by_unit.get(unit.id.index())?.as_ref().map(|(_, field)| field)
    }
}

impl Mission {
    pub(super) fn reshape(&mut self, pos: Pos, terrain: Terrain) {
        self.terrain[pos] = terrain;
        self.fields.charted.clear();
        // Only those who could see the square see any differently now.
        for slot in &mut self.fields.by_unit {
            slot.take_if(|((eye, _), field)| {
                field.contains(pos) || eye.distance(pos) <= 1 || terrain != Terrain::OPEN_DOOR
            });
        }
    }

    pub(super) fn refresh_fields(&mut self) {
        self.fields.by_unit.resize(self.units.len(), None);
        let site = TrueFloorplan(&self.terrain, &self.air);
        for (unit, slot) in self.units.iter().zip(&mut self.fields.by_unit) {
            let eyes = unit.is_active().then(|| unit.eyes());
            if slot.as_ref().map(|(eyes, _)| *eyes) != eyes {
                *slot = eyes.map(|eyes| (eyes, site.field(unit.pos, unit.posture)));
                self.fields.charted[unit.side()] = false;
            }
        }
    }

    /// Whether `other` is in the observer's sight, noticed or not.
    pub(super) fn sees(&self, observer: &Unit, other: &Unit) -> bool {
        let both_stand =
            other.posture == Posture::Standing && observer.posture == Posture::Standing;
        if both_stand || !other.is_active() {
            let is_hidden =
                || self.site().is_shrouded(other.pos) && observer.pos.distance(other.pos) > 1;
            return other.place == Place::OnSite
                && self.fields.contains(observer, other.pos)
                && !is_hidden();
        }
        let (low, high) = match observer.posture {
            Posture::Crouching => (observer, other),
            Posture::Standing => (other, observer),
        };
        observer.is_active()
            && self.fields.contains(low, high.pos)
            && self.site().in_sight(observer.eyes(), other.eyes())
    }

    /// Updates a side's map, and returns the squares that have just come into view.
    pub(super) fn look_around(&mut self, side: Side) -> Region {
        let mut visible = self.searched_at_a_glance(side);
        if side == Side::Squad && self.is_a_fresh_look(&visible) {
            self.outbox.news[side].learned = true;
        }
        self.knowledge[side].swept.unite(&visible);
        let own = self.units.iter().filter(|unit| unit.side() == side);
        own.filter_map(|unit| self.fields.of(unit)).for_each(|field| visible.unite(field));
        if !std::mem::replace(&mut self.fields.charted[side], true) {
            self.chart(side, &visible);
        }
        let cards = self.note_piles(side, &visible);

        let known = &mut self.knowledge[side];
        known.seen.unite(&visible);

        // Solid rock beside a lead is never seen, so to have come alongside it counts as well.
        let is_followed_up = |at: Pos| {
            let is_checked =
                |pos| known.seen.contains(pos) || !known.map.terrain(pos).is_walkable();
            let is_alongside =
                |unit: &Unit| unit.side() == side && unit.is_active() && unit.pos.distance(at) <= 1;
            at.neighbours().all(is_checked) || self.units.iter().any(is_alongside)
        };
        known.marks.retain(|mark| mark.kind != MarkKind::Lead || !is_followed_up(mark.pos));
        let mut entered = visible.clone();
        entered.subtract(&std::mem::replace(&mut known.visible, visible));
        if side == Side::Squad {
            for pos in cards {
                self.outbox.startle(side);
                self.report(Event::CardSeen(pos));
            }
        }
        entered
    }

    /// Whether the squad now sees where someone could have been hiding. Finding nobody there is
    /// news too, however well it knows the ground.
    fn is_a_fresh_look(&self, visible: &Region) -> bool {
        let before = &self.outbox.hiding_places_in_view;
        !self.knowledge[Side::Squad].swept.covers(visible)
            || self.hiding_places_in_view().iter().any(|pos| before.binary_search(pos).is_err())
    }

    /// The dark, smoky and cramped squares that the squad is near enough to see into, sorted.
    pub(super) fn hiding_places_in_view(&self) -> Vec<Pos> {
        let site = self.site();
        let mut places = Vec::new();
        for unit in self.view(Side::Squad).active() {
            let Some(field) = self.fields.of(unit) else { continue };
            places.extend(unit.pos.neighbours().filter(|&pos| site.is_shrouded(pos)));
            if self.unlit.is_empty() {
                continue;
            }
            let range = if unit.gaze().senses.night { i32::MAX } else { TUNING.notice.in_the_dark };
            let is_probed =
                |&pos: &Pos| site.air(pos) == Air::Dark && unit.pos.distance(pos) <= range;
            places.extend(field.iter().filter(is_probed));
        }
        places.sort_unstable();
        places
    }

    /// What a side has in sight, and so need not go and search. A camera or a sentry gun does not
    /// count, since anyone could be behind it.
    pub(super) fn searched_at_a_glance(&self, side: Side) -> Region {
        let mut squares = Region::empty(self.terrain.size());
        let searches = |unit: &&Unit| unit.side() == side && !unit.class.is(Nature::Fixed);
        let fields = self.units.iter().filter(searches).filter_map(|unit| self.fields.of(unit));
        fields.for_each(|field| squares.unite(field));
        squares
    }

    fn chart(&mut self, side: Side, visible: &Region) {
        let (known, news) = (&mut self.knowledge[side], &mut self.outbox.news[side]);
        news.learned |= !known.seen.covers(visible);
        for pos in visible.iter() {
            known.air.set(visible.size(), pos, self.air.at(pos));
            if known.chart(pos, self.terrain[pos]) {
                news.learned |= !known.visible.contains(pos);
            }
        }
        let is_doubtful = |&door: &Pos| {
            self.terrain.get(door) == Some(Terrain::OPEN_DOOR)
                && known.map[door].is_some_and(Terrain::is_shut)
        };
        let walls = visible.iter().filter(|&pos| self.terrain[pos] == Terrain::WALL);
        let doubtful: Vec<_> = walls.flat_map(Pos::sides).filter(is_doubtful).collect();
        for door in doubtful {
            if self.is_glimpsed_open(side, door) {
                self.knowledge[side].chart(door, Terrain::OPEN_DOOR);
                self.outbox.news[side].learned = true;
            }
        }
    }

    /// An open doorway is only in view when its centre is. Yet whoever would see a part of the
    /// door, were it shut, can tell that it is not.
    fn is_glimpsed_open(&self, side: Side, door: Pos) -> bool {
        let glimpses = |unit: &Unit| {
            let opaque = |pos| pos == door || self.site().is_opaque(pos, unit.posture);
            sight::reaches(unit.pos, door, opaque)
        };
        self.view(side).active().any(glimpses)
    }

    /// Updates the piles that a side knows of, and returns where a card has come into view.
    fn note_piles(&mut self, side: Side, visible: &Region) -> Vec<Pos> {
        let (known, news) = (&mut self.knowledge[side], &mut self.outbox.news[side]);
        let shows = |pos: &Pos| {
            let hides =
                |ground: Terrain| ground == Terrain::CABINET || ground.spec().fixture.is_some();
            visible.contains(*pos) && (!hides(self.terrain[*pos]) || known.searched.contains(pos))
        };
        let changed = |pos: &Pos| self.items.get(pos) != known.items.get(pos);
        let piles = self.items.keys().chain(known.items.keys()).copied();
        let stale: Vec<_> = piles.filter(shows).filter(changed).collect();

        let has_card = |pile: &[Item]| pile.iter().any(Item::is_card);
        let mut cards = Vec::new();
        for pos in stale {
            let had_card = has_card(known.items_at(pos));
            match self.items.get(&pos) {
                Some(pile) => known.items.insert(pos, pile.clone()),
                None => known.items.remove(&pos),
            };
            if !known.visible.contains(pos) {
                news.learned = true;
                if !had_card && has_card(known.items_at(pos)) {
                    cards.push(pos);
                }
            }
        }
        cards
    }
}
