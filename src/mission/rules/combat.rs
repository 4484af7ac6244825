//! Rolling attacks and throwing grenades.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Adrenaline, Attack, Blow, Deed, Event, Floorplan, ItemKind, Life, Mark, MarkKind, Place,
        Side, Sound, Strike, TUNING, Terrain, Timing, UnitId,
    },
};

impl Mission {
    pub(super) fn attack(&mut self, id: UnitId, target: UnitId, attack: Attack) {
        let unit = self.unit(id);
        if let Ok(strike) = self.view(unit.side()).strike(unit, target, attack, Timing::Chosen) {
            self.unit_mut(id).round.attacked |= !attack.is_psionic();
            self.resolve(id, target, &strike);
        }
    }

    pub(super) fn resolve(&mut self, id: UnitId, target: UnitId, strike: &Strike) {
        Side::BOTH.into_iter().for_each(|side| self.outbox.startle(side));
        let (side, from, at) = (self.unit(id).side(), self.unit(id).pos, self.unit(target).pos);
        // The victim of a takedown never knows, and those who watch it learn a moment later.
        if !strike.is_takedown() {
            self.reveal(id);
        }
        for _ in 0..strike.blows {
            if self.unit(target).life == Life::Conscious {
                self.blow(id, target, strike);
            }
        }
        if strike.attack.is_shot() {
            self.comes_under_fire(target);
            let mark = Mark { kind: MarkKind::Ambush, pos: at, made: self.clock };
            self.knowledge[side.other()].marks.push(mark);
        }
        if strike.attack == Attack::Snap && self.dice[side].percent(TUNING.aim.suppress_chance) {
            self.suppress(target);
        }
        self.reveal(id);
        match (strike.attack, strike.weapon) {
            (Attack::Aimed | Attack::Snap, _) => self.bang(id, from),
            (Attack::Melee, None) if self.unit(target).is_active() || !strike.is_takedown() => {
                self.noise(id, at, Sound::Scuffle)
            }
            (Attack::Dread | Attack::Shock, _) => {
                self.unnerve(id, 0, TUNING.psionics.of(strike.attack).strain);
            }
            _ => {}
        }
        self.silence_the_fallen();
    }

    fn blow(&mut self, attacker: UnitId, target: UnitId, strike: &Strike) {
        let (side, victim) = (self.unit(attacker).side(), self.unit(target).figure());
        let dice = &mut self.dice[side];
        let hit = dice.percent(strike.chance());
        let harmless = strike.attack.is_psionic() || strike.knocks_out();
        let harm = if harmless { 0 } else { victim.harm(dice.roll(strike.force)) };
        let dazes = dice.percent(TUNING.unarmed.stun_chance) && strike.weapon.is_none();
        let fired = self.unit_mut(attacker).kit.held_mut().find(|it| {
            Some(it.kind) == strike.weapon && it.shells().is_some_and(|shells| shells > 0)
        });
        if let Some(gun) = fired {
            gun.fired += 1;
        }

        self.report(Event::Attacked(Blow {
            attacker,
            target,
            from: self.unit(attacker).pos,
            to: victim.pos,
            attack: strike.attack,
            timing: strike.timing,
            takedown: strike.is_takedown(),
            chance: strike.chance(),
            harm: hit.then_some(harm),
            left: (victim.health.now() - harm * i32::from(hit)).max(0),
        }));
        if !hit {
            return;
        }
        if strike.attack.is_psionic() {
            let power = TUNING.psionics.of(strike.attack);
            self.unnerve(target, power.morale, power.sanity);
        } else if strike.knocks_out() {
            self.fall(target, Life::Unconscious, Some(attacker));
        } else {
            self.wound(target, harm, attacker);
        }
        if strike.attack == Attack::Shock || dazes {
            self.stun(target);
        }
    }

    pub(super) fn throw(&mut self, id: UnitId, kind: ItemKind, at: Pos) {
        let Some(grenade) = &kind.spec().blast else { return };
        Side::BOTH.into_iter().for_each(|side| self.outbox.startle(side));
        self.change(id, |unit| unit.kit.consume(kind));
        self.reveal(id);
        self.tell(id, Deed::Threw(kind));

        let area = self.terrain.blast(at, grenade.radius);
        let visible = &self.knowledge[Side::Squad].visible;
        let squares: Vec<_> = area.iter().copied().filter(|&pos| visible.contains(pos)).collect();
        if !squares.is_empty() {
            self.report(Event::Blast { kind, squares });
        }
        let side = self.unit(id).side();
        let caught = self.those(|unit| {
            matches!(unit.place, Place::OnSite | Place::Carried)
                && unit.life != Life::Dead
                && area.contains(&unit.pos)
        });
        for victim in caught {
            self.comes_under_fire(victim);
            if let Some(damage) = grenade.damage {
                let harm = self.unit(victim).figure().harm(self.dice[side].roll(damage));
                self.hurt(victim, harm, kind, id);
            }
            if grenade.stuns {
                self.stun(victim);
            }
        }
        for pos in area.into_iter().filter(|_| grenade.damage.is_some()) {
            // What a cabinet held is left lying in its rubble.
            if self.terrain[pos].is_furniture() && !self.brief.leads.contains(&pos) {
                self.reshape(pos, Terrain::Rubble);
            }
        }
        self.perceive();
        self.bang(id, at);
    }

    fn bang(&mut self, maker: UnitId, at: Pos) {
        self.raise_alarm();
        self.noise(maker, at, Sound::Gunfire);
    }

    fn comes_under_fire(&mut self, id: UnitId) {
        self.unit_mut(id).condition.adrenaline = Adrenaline::Rising;
    }
}
