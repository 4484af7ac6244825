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

/// Each unit's field of view, kept until it moves or the site changes. Everyone looks around after
/// every step, and casting all the fields afresh would be most of the cost of a game.
#[derive(Clone, Debug, Default)]
pub(super) struct SightCache {
    by_unit: Vec<Option<FieldOfView>>,
    /// Neither a side's fields nor the site have changed since its map was brought up to date.
    is_charted: EnumMap<Side, bool>,
}

#[derive(Clone, Debug)]
struct FieldOfView {
    from: Pos,
    posture: Posture,
    squares: Region,
}

impl SightCache {
    pub fn forget_everything(&mut self) {
        *self = Self::default();
    }

    /// Forgets the fields that may be different now that a square has become `terrain`.
    pub fn forget_terrain(&mut self, pos: Pos, terrain: Terrain) {
        self.is_charted.clear();
        if terrain != Terrain::OPEN_DOOR {
            self.by_unit.clear();
        }
        // A door that opens makes a difference only to those who could see it.
        for slot in &mut self.by_unit {
            slot.take_if(|field| field.squares.contains(pos) || field.from.distance(pos) <= 1);
        }
    }

    fn field_of(&self, unit: &Unit) -> Option<&Region> {
        let field = self.by_unit.get(unit.id.index())?.as_ref()?;
        Some(&field.squares)
    }

    fn reaches(&self, unit: &Unit, pos: Pos) -> bool {
        self.field_of(unit).is_some_and(|field| field.contains(pos))
    }
}

impl Mission {
    pub(super) fn refresh_sight(&mut self) {
        self.sight.by_unit.resize(self.units.len(), None);
        let site = TrueFloorplan(&self.terrain, &self.air);
        for (unit, slot) in self.units.iter().zip(&mut self.sight.by_unit) {
            let eyes = unit.is_active().then(|| unit.eyes());
            if slot.as_ref().map(|field| (field.from, field.posture)) != eyes {
                *slot = eyes.map(|(from, posture)| FieldOfView {
                    from,
                    posture,
                    squares: site.field(from, posture),
                });
                self.sight.is_charted[unit.side()] = false;
            }
        }
    }

    /// Whether `other` is in the observer's sight, noticed or not.
    pub(super) fn sees(&self, observer: &Unit, other: &Unit) -> bool {
        let both_stand =
            other.posture == Posture::Standing && observer.posture == Posture::Standing;
        if both_stand || !other.is_active() {
            return other.place == Place::OnSite
                && self.sight.reaches(observer, other.pos)
                && (observer.pos.distance(other.pos) <= 1 || !self.site().is_shrouded(other.pos));
        }
        // Sight is mutual, and the one who crouches has the smaller field.
        let (low, high) = match observer.posture {
            Posture::Crouching => (observer, other),
            Posture::Standing => (other, observer),
        };
        observer.is_active()
            && self.sight.reaches(low, high.pos)
            && self.site().in_sight(observer.eyes(), other.eyes())
    }

    /// Updates what a side knows of the site, and returns the squares that have just come into view.
    pub(super) fn look_around(&mut self, side: Side) -> Region {
        let swept = self.squares_swept(side);
        self.knowledge[side].swept.unite(&swept);
        let visible = self.squares_in_sight_of(self.units_of(side));
        if !self.sight.is_charted[side] {
            self.sight.is_charted[side] = true;
            self.chart_squares(side, &visible);
            self.chart_glimpsed_doors(side, &visible);
        }
        let cards = self.refresh_piles(side, &visible);
        self.knowledge[side].seen.unite(&visible);
        self.drop_followed_leads(side);

        let mut newly_visible = visible.clone();
        newly_visible.subtract(&self.knowledge[side].visible);
        self.knowledge[side].visible = visible;
        for pos in cards {
            self.report_if(side == Side::Squad, Event::CardSeen(pos));
        }
        newly_visible
    }

    /// The squares that a side has in sight, and so need not go and search. A camera or a sentry gun
    /// does not count, since anyone could be behind it.
    pub(super) fn squares_swept(&self, side: Side) -> Region {
        let units = self.units_of(side).iter();
        self.squares_in_sight_of(units.filter(|unit| !unit.class.is(Nature::Fixed)))
    }

    fn squares_in_sight_of<'a>(&self, units: impl IntoIterator<Item = &'a Unit>) -> Region {
        let mut squares = Region::empty(self.terrain.size());
        for field in units.into_iter().filter_map(|unit| self.sight.field_of(unit)) {
            squares.unite(field);
        }
        squares
    }

    /// The dark, smoky and cramped squares that the squad is near enough to see into, sorted.
    pub(super) fn hiding_places_in_view(&self) -> Vec<Pos> {
        let site = self.site();
        let mut places = Vec::new();
        for unit in self.view(Side::Squad).active() {
            let Some(field) = self.sight.field_of(unit) else { continue };
            places.extend(unit.pos.neighbours().filter(|&pos| site.is_shrouded(pos)));
            if self.unlit.is_empty() {
                continue;
            }
            let range = if unit.gaze().senses.night { i32::MAX } else { TUNING.notice.in_the_dark };
            let is_seen_into =
                |&pos: &Pos| unit.pos.distance(pos) <= range && site.air(pos) == Air::Dark;
            places.extend(field.iter().filter(is_seen_into));
        }
        places.sort_unstable();
        places
    }

    fn chart_squares(&mut self, side: Side, visible: &Region) {
        let known = &mut self.knowledge[side];
        for pos in visible.iter() {
            known.air.set(visible.size(), pos, self.air.at(pos));
            known.chart(pos, self.terrain[pos]);
        }
    }

    /// An open doorway is only in view when its centre is. Yet whoever would see a part of the
    /// door, were it shut, can tell that it is not.
    fn chart_glimpsed_doors(&mut self, side: Side, visible: &Region) {
        let walls = visible.iter().filter(|&pos| self.terrain[pos] == Terrain::WALL);
        let is_wrongly_thought_shut = |&door: &Pos| {
            self.terrain.get(door) == Some(Terrain::OPEN_DOOR)
                && self.knowledge[side].map[door].is_some_and(Terrain::is_shut)
        };
        let doors: Vec<_> = walls.flat_map(Pos::sides).filter(is_wrongly_thought_shut).collect();
        for door in doors {
            let would_see_it = |unit: &Unit| {
                let is_opaque = |pos| pos == door || self.site().is_opaque(pos, unit.posture);
                sight::reaches(unit.pos, door, is_opaque)
            };
            if self.view(side).active().any(would_see_it) {
                self.knowledge[side].chart(door, Terrain::OPEN_DOOR);
            }
        }
    }

    /// Updates the piles that a side knows of, and returns where a card has come into view.
    fn refresh_piles(&mut self, side: Side, visible: &Region) -> Vec<Pos> {
        let known = &mut self.knowledge[side];
        let is_out_of_date = |pos: &Pos| {
            let ground = self.terrain[*pos];
            let is_container = ground == Terrain::CABINET || ground.spec().fixture.is_some();
            (!is_container || known.searched.contains(pos))
                && self.items.get(pos) != known.items.get(pos)
        };
        let piles = self.items.keys().chain(known.items.keys()).copied();
        let out_of_date: Vec<_> =
            piles.filter(|&pos| visible.contains(pos)).filter(is_out_of_date).collect();

        let has_card = |pile: &[Item]| pile.iter().any(Item::is_card);
        let mut cards = Vec::new();
        for pos in out_of_date {
            let had_card = has_card(known.items_at(pos));
            match self.items.get(&pos) {
                Some(pile) => known.items.insert(pos, pile.clone()),
                None => known.items.remove(&pos),
            };
            if !known.visible.contains(pos) && !had_card && has_card(known.items_at(pos)) {
                cards.push(pos);
            }
        }
        cards
    }

    /// Removes the mark of a tip-off once all around it has been seen. Solid rock beside it is never
    /// seen, so to have come alongside counts as well.
    fn drop_followed_leads(&mut self, side: Side) {
        let known = &mut self.knowledge[side];
        let is_followed_up = |lead: Pos| {
            let is_checked =
                |pos| known.seen.contains(pos) || !known.map.terrain(pos).is_walkable();
            let is_alongside = |unit: &Unit| {
                unit.side() == side && unit.is_active() && unit.pos.distance(lead) <= 1
            };
            lead.neighbours().all(is_checked) || self.units.iter().any(is_alongside)
        };
        known.marks.retain(|mark| mark.kind != MarkKind::Lead || !is_followed_up(mark.pos));
    }
}
