//! Rolling attacks.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Adrenaline, Attack, AttackResult, Block, Deed, Event, HarmSource, Hazard, Item, ItemKind,
        Life, Mark, MarkKind, Moment, Nature, Role, Sound, Strike, TUNING, Timing, Unit, UnitId,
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
        self.outbox.startle_both();
        let (side, from, at) = (self.unit(id).side(), self.unit(id).pos, self.unit(target).pos);
        // The victim of a takedown never knows, and those who watch it learn a moment later.
        if !strike.is_takedown() {
            self.reveal(id);
        }
        if let Some(block) = strike.block {
            self.use_a_shell(id, strike.weapon);
            self.tell(target, Deed::Spared(block));
            if let Block::Pane(pane) = block {
                self.smash(pane);
            }
        }
        // A snap shot never kills an unhurt trooper.
        let is_spared =
            self.unit(target).role == Role::Trooper && self.unit(target).health.missing() == 0;
        let least = i32::from(is_spared && strike.blows > 1);
        for _ in 0..strike.landing() {
            // One that trades places is not there for a second bolt.
            if self.unit(target).life == Life::Conscious && self.unit(target).pos == at {
                let hit = self.blow(id, target, strike, least);
                self.trigger_perks_by_a_blow(id, target, strike, hit);
            }
        }
        self.trigger_perks(id, Moment::Attack, target);
        if strike.sedates() && strike.is_takedown() {
            self.make_suspicious(target, from);
            return self.silence_the_fallen();
        }
        if strike.is_loud() {
            self.comes_under_fire(target);
            let mark = Mark { kind: MarkKind::Ambush, pos: at, made: self.clock };
            self.knowledge[side.other()].marks.push(mark);
        }
        if strike.attack == Attack::Snap
            && strike.landing() > 0
            && self.dice[side].percent(TUNING.aim.suppress_chance)
        {
            self.suppress(target);
        }
        self.reveal(id);
        match (strike.attack, strike.weapon) {
            _ if strike.is_loud() => self.make_a_loud_noise(id, from),
            (Attack::Melee, None) if self.unit(target).is_active() || !strike.is_takedown() => {
                self.noise(id, at, Sound::Scuffle)
            }
            (Attack::Dread | Attack::Shock, _) if !self.unit(id).shrugs(Hazard::Strain) => {
                self.unnerve(id, 0, TUNING.psionics.of(strike.attack).strain);
            }
            _ => {}
        }
        if let Some(blast) = &self.unit(target).class.spec().bursts
            && strike.is_loud()
            && self.unit(target).life == Life::Dead
        {
            self.explode(HarmSource::Tank, blast, at, Some(id));
        }
        self.silence_the_fallen();
    }

    /// It leaves its target at least `least` health. Says whether it hit.
    fn blow(&mut self, attacker: UnitId, target: UnitId, strike: &Strike, least: i32) -> bool {
        let (side, victim) = (self.unit(attacker).side(), self.unit(target).figure());
        let dice = &mut self.dice[side];
        let hit = dice.percent(strike.chance());
        let harmless = strike.attack.is_psionic() || strike.knocks_out();
        let harm = if harmless { 0 } else { victim.harm(dice.roll(strike.force)) };
        let harm = if least > 0 { harm.min(victim.health.now() - least) } else { harm };
        let dazes = dice.percent(TUNING.unarmed.stun_chance) && strike.weapon.is_none();
        self.use_a_shell(attacker, strike.weapon);
        self.report(Event::Attacked(AttackResult {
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
            return false;
        }
        if strike.attack.is_psionic() {
            self.assail(target, strike.attack);
        } else if strike.knocks_out() {
            self.fall(target, Life::Unconscious, Some(attacker));
        } else {
            self.wound(target, harm, attacker);
        }
        if dazes || strike.sedates() {
            self.stun(target);
        }
        true
    }

    /// A psionic blow on a mind, and on any that are attuned to it.
    fn assail(&mut self, target: UnitId, attack: Attack) {
        let (power, victim) = (TUNING.psionics.of(attack), self.unit(target));
        let shares_it = |unit: &Unit| {
            let is_near = unit.pos.distance(victim.pos) <= TUNING.psionics.echo;
            let are_attuned = [unit, victim].iter().all(|it| it.class.is(Nature::Attuned));
            is_near && are_attuned && unit.is_active() && unit.condition.warded_by.is_none()
        };
        for id in self.ids_where(|unit| {
            (unit.id == target || shares_it(unit)) && !unit.shrugs(Hazard::Psionics)
        }) {
            self.unnerve(id, power.morale, power.sanity);
            if attack == Attack::Shock {
                self.stun(id);
            }
        }
    }

    pub(super) fn use_a_shell(&mut self, id: UnitId, weapon: Option<ItemKind>) {
        let is_loaded = |gun: &&mut Item| {
            Some(gun.kind) == weapon && gun.shells().is_some_and(|shells| shells > 0)
        };
        if let Some(gun) = self.unit_mut(id).kit.held_mut().find(is_loaded) {
            gun.fired += 1;
        }
    }

    pub(super) fn make_a_loud_noise(&mut self, maker: UnitId, at: Pos) {
        self.raise_alarm();
        self.noise(maker, at, Sound::Gunfire);
    }

    pub(super) fn comes_under_fire(&mut self, id: UnitId) {
        self.unit_mut(id).condition.adrenaline = Adrenaline::Rising;
    }
}
