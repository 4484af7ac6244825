//! Heavy attacks, which are marked for a turn before they land.

use serde::{Deserialize, Serialize};

use super::Mission;
use crate::{
    dice::Span,
    grid::Pos,
    mission::{
        Air, Block, Deed, Event, Floorplan, HarmSource, ItemKind, Life, Peril, Posture, Power,
        Side, TUNING, Terrain, Unit, UnitId,
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Telegraph {
    pub by: UnitId,
    pub squares: Vec<Pos>,
    peril: Peril,
    /// And where it is set. Without one, it is the power of whoever made it.
    pub charge: Option<(ItemKind, Pos)>,
}

impl Mission {
    pub(super) fn set_charge(&mut self, by: UnitId, kind: ItemKind, at: Pos) {
        let squares = reach_of_charge(&self.site(), kind, at);
        self.telegraphs.push(Telegraph {
            by,
            squares,
            peril: Peril::Blast,
            charge: Some((kind, at)),
        });
    }

    pub(super) fn telegraph(&mut self, by: UnitId, peril: Peril, squares: Vec<Pos>) {
        self.telegraphs.push(Telegraph { by, squares, peril, charge: None });
    }

    /// A side knows of its own, and of those squares of the other's that it has had in view.
    pub(super) fn note_perils(&mut self, side: Side) {
        let known = &self.knowledge[side];
        if self.telegraphs.is_empty() && known.perils.is_empty() {
            return;
        }
        let view = self.view(side);
        let mut perils = Vec::new();
        let mut news = Vec::new();
        for Telegraph { by, squares, peril, charge } in &self.telegraphs {
            let is_ours = self.unit(*by).side() == side;
            let was_known = |pos: &Pos| known.perils.contains(&(*pos, *peril));
            let is_shown = |pos: &Pos| is_ours || was_known(pos) || known.visible.contains(*pos);
            let shown = match *charge {
                // Its true reach would give away what is behind the wall.
                Some((kind, at)) if is_ours => reach_of_charge(&view, kind, at),
                _ => squares.iter().copied().filter(is_shown).collect(),
            };
            if let Some(&at) = shown.first()
                && !is_ours
                && !shown.iter().any(was_known)
            {
                news.push((known.has_in_view(*by), Event::Threatened { peril: *peril, at }));
            }
            perils.extend(shown.iter().map(|&pos| (pos, *peril)));
            if *peril != Peril::Shot {
                let chain = view.chain_reaction(&shown).into_iter();
                perils.extend(chain.map(|pos| (pos, Peril::Blast)));
            }
        }
        self.knowledge[side].perils = perils;
        for (is_told_already, event) in news {
            self.outbox.startle(side);
            if side == Side::Squad && !is_told_already {
                self.report(event);
            }
        }
    }

    /// Whoever is stunned, panicked or put out loses what it was about to do. A charge is past stopping.
    pub(super) fn foil(&mut self, id: UnitId) {
        if !self.unit(id).condition.poised {
            return;
        }
        self.telegraphs.retain(|it| it.by != id || it.charge.is_some());
        self.unit_mut(id).condition.poised = false;
        if self.unit(id).is_active() {
            self.tell(id, Deed::Foiled);
        }
    }

    /// As its maker's turn begins.
    pub(super) fn land_telegraphs(&mut self, side: Side) {
        while let Some(index) =
            self.telegraphs.iter().position(|it| self.unit(it.by).side() == side)
        {
            let Telegraph { by, squares, charge, .. } = self.telegraphs.remove(index);
            match charge {
                Some((kind, at)) => self.breach(by, kind, at),
                None => self.land(by, squares),
            }
        }
    }

    fn breach(&mut self, by: UnitId, kind: ItemKind, at: Pos) {
        self.reshape(at, Terrain::RUBBLE);
        // The garrison knows its own site, and everyone knows of their own charge.
        for side in [Side::Enemy, self.unit(by).side()] {
            self.knowledge[side].chart(at, Terrain::RUBBLE);
        }
        if let Some(blast) = &kind.spec().blast {
            self.explode(HarmSource::Item(kind), blast, at, Some(by));
        }
    }

    fn land(&mut self, by: UnitId, squares: Vec<Pos>) {
        self.unit_mut(by).condition.poised = false;
        let (from, class) = (self.unit(by).pos, self.unit(by).class);
        match class.power() {
            Some(&Power::Flame { damage, .. }) => {
                // A door may have been shut on it since.
                let is_open = |pos: &Pos| !self.terrain[*pos].is_shut();
                let squares: Vec<_> = squares.into_iter().take_while(is_open).collect();
                self.fill(&squares, Air::Fire, TUNING.powers.flame_turns);
                self.show_landing(HarmSource::Torch, &squares);
                for victim in
                    self.ids_where(|unit| unit.is_present() && squares.contains(&unit.pos))
                {
                    self.strike_down_the_line(victim, damage, HarmSource::Torch, by);
                }
                squares.into_iter().for_each(|pos| self.set_off(pos, Some(by)));
            }
            Some(&Power::Snipe { damage, .. }) => {
                self.show_landing(HarmSource::LongShot, &squares);
                let is_open = |unit: &Unit| {
                    unit.side() == Side::Squad
                        && unit.is_active()
                        && squares.contains(&unit.pos)
                        && self.site().in_sight((from, Posture::Standing), unit.eyes())
                };
                for victim in self.ids_where(is_open) {
                    match self.unit(victim).figure().is_shielded_from(from) {
                        true => self.tell(victim, Deed::Spared(Block::Shield)),
                        false => {
                            self.strike_down_the_line(victim, damage, HarmSource::LongShot, by)
                        }
                    }
                }
            }
            Some(Power::Detonate(blast)) => {
                self.fall(by, Life::Dead, None);
                self.explode(HarmSource::Unit(class), blast, from, Some(by));
            }
            _ => {}
        }
        self.make_a_loud_noise(by, from);
    }

    fn strike_down_the_line(
        &mut self,
        victim: UnitId,
        damage: Span,
        cause: HarmSource,
        by: UnitId,
    ) {
        let force = self.dice[Side::Enemy].roll(damage);
        self.comes_under_fire(victim);
        self.hurt(victim, self.unit(victim).figure().harm(force), cause, by);
    }

    fn show_landing(&mut self, cause: HarmSource, squares: &[Pos]) {
        self.perceive();
        let visible = &self.knowledge[Side::Squad].visible;
        let squares: Vec<_> =
            squares.iter().copied().filter(|&pos| visible.contains(pos)).collect();
        if !squares.is_empty() {
            self.report(Event::Blast { cause, squares });
        }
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
