//! What raises the security gauge, and what the garrison does at each stage.

use strum::VariantArray;

use super::Mission;
use crate::{
    grid::{Paths, Pos},
    mission::{
        Cause, Deed, Duty, Event, Floorplan, Gaze, ItemKind, Leg, Life, Place, Role, Side, Stage,
        TUNING, Terrain, Unit, UnitId,
    },
};

/// How many steps apart a pair stand.
const PAIRED: u16 = 2;

impl Mission {
    /// At the end of the enemy's turn.
    pub(super) fn keep_the_log(&mut self) {
        let turn = self.clock.turn;
        for _ in 0..self.radio_checks.iter().filter(|&&(_, due)| due == turn).count() {
            self.raise_security(Cause::MissedCheck);
        }
        self.raise_security(Cause::Time);
    }

    pub(super) fn expect_radio_check(&mut self, id: UnitId) {
        let unit = self.unit(id);
        if unit.side() == Side::Enemy && unit.role != Role::Fixture && !self.brief.rules.no_radios {
            self.radio_checks
                .push((id, self.clock.turn.saturating_add(TUNING.security.radio_check)));
        }
    }

    pub(super) fn find_bodies(&mut self) {
        let is_unfound = |unit: &Unit| {
            unit.side() == Side::Enemy
                && unit.life != Life::Conscious
                && unit.role != Role::Fixture
                && !self.bodies_found.contains(unit.id)
                && !unit.condition.hidden
        };
        for body in self.those(is_unfound) {
            let at = self.unit(body).pos;
            let finders = self.those(|unit| {
                let makes_out = |gaze: Gaze| {
                    gaze.takes_in(at) && !self.site().conceals(self.unit(body), at, gaze)
                };
                unit.side() == Side::Enemy
                    && self.sees(unit, self.unit(body))
                    && makes_out(unit.gaze())
            });
            if finders.is_empty() {
                continue;
            }
            self.bodies_found.insert(body);
            for finder in finders {
                if self.unit(finder).is_on_watch() {
                    self.tell(finder, Deed::FoundBody);
                }
                self.make_suspicious(finder, at);
            }
            // Word goes out on the finder's own turn, so one who is put out first tells nobody.
            self.radio_checks.retain(|&(id, _)| id != body || self.clock.side == Side::Squad);
            if self.clock.side == Side::Enemy {
                self.raise_security(Cause::Body);
            } else {
                self.bodies_unreported.insert(body);
            }
        }
    }

    /// At the start of the enemy's turn. A body whose finders have all fallen is lost again.
    pub(super) fn report_bodies(&mut self) {
        let unreported = std::mem::take(&mut self.bodies_unreported);
        if !self.progress.alarm.is_raised() {
            self.those(|unit| unreported.contains(unit.id))
                .into_iter()
                .for_each(|body| self.bodies_found.remove(body));
        }
    }

    /// A guard who sees a marked cabinet open and empty of cards, or a hostage's place empty.
    pub(super) fn miss_prizes(&mut self) {
        if self.progress.prize_missed || self.clock.side != Side::Enemy {
            return;
        }
        let (visible, searched) =
            (&self.knowledge[Side::Enemy].visible, &self.knowledge[Side::Squad].searched);
        let has_card = |pos: &Pos| {
            self.items
                .get(pos)
                .is_some_and(|pile| pile.iter().any(|item| item.kind == ItemKind::CARD))
        };
        let emptied =
            self.prizes_kept_at.iter().filter(|pos| searched.contains(pos) && !has_card(pos));
        let freed =
            self.units.iter().filter(|unit| unit.role == Role::Hostage && !unit.condition.bound);
        let cells = freed.map(|hostage| hostage.duty.post());
        if emptied.copied().chain(cells).any(|pos| visible.contains(pos)) {
            self.progress.prize_missed = true;
            self.raise_security(Cause::PrizeGone);
        }
    }

    pub(super) fn raise_security(&mut self, cause: Cause) {
        let Some(before) = self.progress.gauge() else { return };
        let mut gauge = before;
        gauge.level = gauge.level.saturating_add(TUNING.security.rise[cause]).min(gauge.limit);
        self.progress.security = Some(gauge);
        if self.brief.rules.no_radios {
            return if gauge.has_reached(Stage::Alarm) {
                self.raise_alarm()
            };
        }
        self.outbox.news[Side::Squad].learned = true;
        if cause != Cause::Time {
            self.outbox.startle(Side::Squad);
        }
        self.report(Event::SecurityRose(cause, gauge));
        for &stage in
            Stage::VARIANTS.iter().filter(|&&it| gauge.has_reached(it) && !before.has_reached(it))
        {
            self.outbox.startle(Side::Squad);
            self.report(Event::SecurityTightened(stage));
            match stage {
                Stage::Patrol => self.send_a_patrol(),
                Stage::Pairs => self.pair_up(),
                Stage::Alarm => self.raise_alarm(),
            }
        }
    }

    /// To the post of a guard who has been missed, or else to the way in.
    fn send_a_patrol(&mut self) {
        let missed = self.radio_checks.iter().rfind(|&&(_, due)| due <= self.clock.turn);
        let post = missed.map(|&(id, _)| self.unit(id).duty.post());
        let Some(place) = post.or_else(|| self.beside(self.way_out()?)) else { return };
        if let Some(id) =
            self.free_guards().into_iter().min_by_key(|&id| self.unit(id).pos.distance(place))
        {
            let guard = self.unit_mut(id);
            (guard.duty, guard.watch.leg) = (Duty::Patrol(guard.pos, place), Leg::Out);
        }
    }

    /// Each free guard joins one who holds a post, or once the prize is gone makes for the way out.
    fn pair_up(&mut self) {
        let holders = self
            .enemies()
            .iter()
            .filter(|unit| unit.place == Place::OnSite && !self.bodies_found.contains(unit.id));
        let mut posts: Vec<_> = holders
            .filter(|unit| matches!(unit.duty, Duty::Guard(_)) && unit.role != Role::Fixture)
            .map(|unit| unit.duty.post())
            .collect();
        if self.progress.prize_missed {
            posts.clear();
        }
        for id in self.free_guards() {
            let nearest =
                (0..posts.len()).min_by_key(|&index| posts[index].distance(self.unit(id).pos));
            let post = nearest.map(|index| posts.swap_remove(index)).or(self.way_out());
            if let Some(place) = post.and_then(|post| self.beside(post)) {
                self.unit_mut(id).duty = Duty::Post(place);
            }
        }
    }

    fn free_guards(&self) -> Vec<UnitId> {
        self.those(|unit| unit.is_on_watch() && !matches!(unit.duty, Duty::Guard(_)))
    }

    fn way_out(&self) -> Option<Pos> {
        let exit = self.view(Side::Enemy).squares_of(Terrain::EXIT).next()?;
        exit.sides().find(|&pos| self.terrain.terrain(pos).is_walkable())
    }

    /// Floor a little way off, which is nobody's post.
    fn beside(&self, post: Pos) -> Option<Pos> {
        let suits = |pos: Pos, steps: u16| {
            steps >= PAIRED
                && self.terrain[pos] == Terrain::FLOOR
                && self.enemies().iter().all(|unit| unit.duty.post() != pos)
        };
        let step = |from, dir| self.terrain.allows_step(from, dir).then_some(1);
        Paths::search(self.terrain.size(), [post], step, suits).last()
    }
}
