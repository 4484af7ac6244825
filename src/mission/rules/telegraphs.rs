//! Heavy attacks, which are marked for a turn before they land.

use serde::{Deserialize, Serialize};

use super::Mission;
use crate::{
    dice::Span,
    grid::Pos,
    mission::{
        Air, Block, Event, Floorplan, HarmSource, ItemKind, Knowledge, Life, Peril, Posture, Power,
        Side, TUNING, Terrain, Unit, UnitEvent, UnitId,
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Telegraph {
    pub by: UnitId,
    pub squares: Vec<Pos>,
    peril: Peril,
    /// The charge that will go off, and where it is set. Without one, it is its maker's power.
    pub charge: Option<(ItemKind, Pos)>,
}

impl Telegraph {
    /// Whether a side has any of its squares marked.
    pub fn is_known_to(&self, known: &Knowledge) -> bool {
        self.squares.iter().any(|&pos| known.perils.contains(&(pos, self.peril)))
    }
}

impl Mission {
    pub(super) fn set_charge(&mut self, by: UnitId, kind: ItemKind, at: Pos) {
        let squares = reach_of_charge(&self.site(), kind, at);
        let charge = Some((kind, at));
        self.telegraphs.push(Telegraph { by, squares, peril: Peril::Blast, charge });
    }

    pub(super) fn telegraph(&mut self, by: UnitId, peril: Peril, squares: Vec<Pos>) {
        self.telegraphs.push(Telegraph { by, squares, peril, charge: None });
    }

    /// Marks on a side's map where attacks will land. The squad is warned of a new one whose maker
    /// it cannot see.
    pub(super) fn refresh_perils(&mut self, side: Side) {
        let known = &self.knowledge[side];
        let mut perils = Vec::new();
        let mut warnings = Vec::new();
        for telegraph in &self.telegraphs {
            let Telegraph { by, peril, .. } = *telegraph;
            let shown = self.squares_shown(telegraph, side);
            if let Some(&at) = shown.first()
                && self.unit(by).side() != side
                && !telegraph.is_known_to(known)
                && !known.has_in_view(by)
            {
                warnings.push(Event::Threatened { peril, at });
            }
            perils.extend(shown.iter().map(|&pos| (pos, peril)));
            if peril != Peril::Shot {
                let chain = self.view(side).chain_reaction(&shown);
                perils.extend(chain.into_iter().map(|pos| (pos, Peril::Blast)));
            }
        }
        // Those who know the site know what is about to burn, and the squad is told.
        let igniting = &self.script.igniting;
        perils.extend(igniting.iter().map(|&pos| (pos, Peril::Flame)));
        let chain = self.view(side).chain_reaction(igniting);
        perils.extend(chain.into_iter().map(|pos| (pos, Peril::Blast)));
        self.knowledge[side].perils = perils;
        for warning in warnings {
            self.report_if(side == Side::Squad, warning);
        }
    }

    /// A side knows all of its own telegraphs, and those squares of the other's that it has had in view.
    fn squares_shown(&self, telegraph: &Telegraph, side: Side) -> Vec<Pos> {
        if self.unit(telegraph.by).side() == side {
            return match telegraph.charge {
                // Its true reach would give away what is behind the wall.
                Some((kind, at)) => reach_of_charge(&self.view(side), kind, at),
                None => telegraph.squares.clone(),
            };
        }
        let known = &self.knowledge[side];
        // A boss announces its attack, so smoke and shut doors do not hide where it will land.
        let is_announced = self.unit(telegraph.by).is_a_boss();
        let is_shown = |&pos: &Pos| {
            known.visible.contains(pos)
                || known.perils.contains(&(pos, telegraph.peril))
                || (is_announced && self.view(side).is_charted(pos))
        };
        telegraph.squares.iter().copied().filter(is_shown).collect()
    }

    /// Makes a unit lose the power that it was about to use.
    pub(super) fn foil(&mut self, id: UnitId) {
        if !self.unit(id).condition.poised {
            return;
        }
        self.cancel_telegraphs_of(id);
        self.unit_mut(id).condition.poised = false;
        if self.unit(id).is_active() {
            self.tell(id, UnitEvent::Foiled);
        }
    }

    /// A charge goes off whatever becomes of whoever set it, so it is not cancelled.
    pub(super) fn cancel_telegraphs_of(&mut self, id: UnitId) {
        self.telegraphs.retain(|telegraph| telegraph.by != id || telegraph.charge.is_some());
    }

    /// Lands a side's telegraphs as its turn begins. One may cancel another, by felling its maker.
    pub(super) fn land_telegraphs(&mut self, side: Side) {
        while let Some(index) =
            self.telegraphs.iter().position(|telegraph| self.unit(telegraph.by).side() == side)
        {
            let Telegraph { by, squares, charge, .. } = self.telegraphs.remove(index);
            match charge {
                Some((kind, at)) => self.detonate_charge(by, kind, at),
                None => self.land_power(by, &squares),
            }
        }
    }

    fn detonate_charge(&mut self, by: UnitId, kind: ItemKind, at: Pos) {
        self.change_world_in_passing(|world| world.set_terrain(at, Terrain::RUBBLE));
        // The garrison knows its own site, and everyone knows of their own charge.
        for side in [Side::Enemy, self.unit(by).side()] {
            self.knowledge[side].chart(at, Terrain::RUBBLE);
        }
        if let Some(blast) = &kind.spec().blast {
            self.explode(HarmSource::Item(kind), blast, at, Some(by));
        }
    }

    fn land_power(&mut self, by: UnitId, squares: &[Pos]) {
        let Unit { pos: from, class, .. } = *self.unit(by);
        if let Some(onslaught) = self.unit(by).onslaught(self.brief.rules) {
            return self.land_onslaught(by, onslaught, squares);
        }
        match class.power() {
            Some(&Power::Flame { damage, .. }) => self.land_flame(by, squares, damage),
            Some(&Power::Snipe { damage, .. }) => self.land_long_shot(by, squares, damage),
            Some(Power::Detonate(blast)) => {
                self.fall(by, Life::Dead, None);
                self.explode(HarmSource::Unit(class), blast, from, Some(by));
            }
            _ => self.unit_mut(by).condition.poised = false,
        }
        self.make_a_loud_noise(by, from);
    }

    fn land_flame(&mut self, by: UnitId, line: &[Pos], damage: Span) {
        // A door may have been shut on it since.
        let is_open = |pos: &Pos| !self.terrain[*pos].is_shut();
        let line: Vec<_> = line.iter().copied().take_while(is_open).collect();
        self.change_world(|world| {
            world.unit_mut(by).condition.poised = false;
            world.fill_with(&line, Air::Fire, TUNING.powers.flame_turns);
        });
        self.report_blast(HarmSource::Torch, &line);
        for victim in self.ids_where(|unit| unit.is_present() && line.contains(&unit.pos)) {
            self.hit_on_the_line(victim, damage, HarmSource::Torch, by);
        }
        for pos in line {
            self.set_off(pos, Some(by));
        }
    }

    fn land_long_shot(&mut self, by: UnitId, line: &[Pos], damage: Span) {
        let from = self.unit(by).pos;
        self.change_world(|world| world.unit_mut(by).condition.poised = false);
        self.report_blast(HarmSource::LongShot, line);
        let victims = self.ids_where(|unit| {
            unit.side() == Side::Squad
                && unit.is_active()
                && line.contains(&unit.pos)
                && self.site().in_sight((from, Posture::Standing), unit.eyes())
        });
        for victim in victims {
            if self.unit(victim).figure().is_shielded_from(from) {
                self.tell(victim, UnitEvent::Spared(Block::Shield));
            } else {
                self.hit_on_the_line(victim, damage, HarmSource::LongShot, by);
            }
        }
    }

    pub(super) fn hit_on_the_line(
        &mut self,
        victim: UnitId,
        damage: Span,
        cause: HarmSource,
        by: UnitId,
    ) {
        let force = self.dice[Side::Enemy].roll(damage);
        self.come_under_fire(victim);
        self.hurt(victim, self.unit(victim).figure().harm(force), cause, by);
    }
}

/// The squares that a charge reaches, with the wall or door that it is set on.
fn reach_of_charge(site: &impl Floorplan, kind: ItemKind, at: Pos) -> Vec<Pos> {
    let radius = kind.spec().blast.as_ref().map_or(0, |blast| blast.radius);
    let mut squares = site.blast(at, radius);
    if !squares.contains(&at) {
        squares.push(at);
    }
    squares
}
