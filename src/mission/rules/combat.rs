//! Rolling attacks.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Adrenaline, Attack, AttackResult, Block, Event, HarmSource, Immunity, Item, ItemKind, Life,
        MarkKind, Moment, Nature, Role, SanityCause, Sound, Status, Strike, TUNING, Timing, Unit,
        UnitEvent, UnitId,
    },
};

impl Mission {
    pub(super) fn attack(&mut self, id: UnitId, target: UnitId, attack: Attack) {
        let unit = self.unit(id);
        if let Ok(strike) = self.view(unit.side()).strike(unit, target, attack, Timing::Chosen) {
            self.unit_mut(id).round.attacked |= !attack.is_psionic();
            self.resolve_strike(id, target, &strike);
        }
    }

    pub(super) fn resolve_strike(&mut self, id: UnitId, target: UnitId, strike: &Strike) {
        let side = self.unit(id).side();
        let from = self.unit(id).pos;
        let at = self.unit(target).pos;
        // The victim of a takedown never knows, and those who watch it learn a moment later.
        if !strike.is_takedown() {
            self.reveal(id);
        }
        if let Some(block) = strike.block {
            self.use_a_shell(id, strike.weapon);
            self.tell(target, UnitEvent::Spared(block));
            if let Block::Pane(pane) = block {
                self.smash(pane);
            }
        }
        self.roll_blows(id, target, at, strike);
        self.trigger_perks(id, Moment::Attack, target);
        if strike.sedates() && strike.is_takedown() {
            self.make_suspicious(target, from);
            return self.forget_what_the_fallen_saw();
        }
        if strike.is_gunfire() {
            self.come_under_fire(target);
            self.mark(side.other(), MarkKind::Ambush, at);
        }
        if strike.attack == Attack::Snap
            && strike.unblocked_blows() > 0
            && self.dice[side].percent(TUNING.aim.suppress_chance)
        {
            self.suppress(target);
        }
        self.reveal(id);

        let is_unarmed = strike.attack == Attack::Melee && strike.weapon.is_none();
        if strike.is_gunfire() {
            if strike.is_loud() {
                self.make_a_loud_noise(id, from);
            }
            self.burst_tank(target, at, id);
        } else if is_unarmed && (self.unit(target).is_active() || !strike.is_takedown()) {
            self.make_noise(id, at, Sound::Scuffle);
        } else if strike.attack.is_psionic() && !self.unit(id).is_immune_to(Immunity::Strain) {
            self.unnerve(id, 0, TUNING.psionics.of(strike.attack).strain, SanityCause::Strain);
        }
        self.forget_what_the_fallen_saw();
    }

    /// Rolls each blow of a strike, for as long as its target is standing on `at`.
    fn roll_blows(&mut self, id: UnitId, target: UnitId, at: Pos, strike: &Strike) {
        let victim = self.unit(target);
        // A snap shot never kills an unhurt trooper.
        let must_survive =
            victim.role == Role::Trooper && victim.health.missing() == 0 && strike.blows > 1;
        for _ in 0..strike.unblocked_blows() {
            // One that trades places is not there for a second bolt.
            let victim = self.unit(target);
            if victim.life == Life::Conscious && victim.pos == at && !victim.is(Status::Untouchable)
            {
                let is_hit = self.roll_blow(id, target, strike, must_survive);
                self.trigger_perks_by_a_blow(id, target, strike, is_hit);
            }
        }
    }

    /// Returns whether the blow hit.
    fn roll_blow(
        &mut self,
        attacker: UnitId,
        target: UnitId,
        strike: &Strike,
        must_survive: bool,
    ) -> bool {
        let side = self.unit(attacker).side();
        let victim = self.unit(target).figure();
        let health = victim.health.now();
        let dice = &mut self.dice[side];
        let is_hit = dice.percent(strike.chance());
        let does_damage = !strike.attack.is_psionic() && !strike.knocks_out();
        let mut harm = if does_damage { victim.harm(dice.roll(strike.force)) } else { 0 };
        if must_survive {
            harm = harm.min(health - 1);
        }
        let is_absorbed = does_damage && victim.is(Status::Protected);
        if is_absorbed {
            harm = 0;
        }
        let dazes = dice.percent(TUNING.unarmed.stun_chance) && strike.weapon.is_none();
        self.use_a_shell(attacker, strike.weapon);
        self.report(Event::Attacked(AttackResult {
            attacker,
            target,
            from: self.unit(attacker).pos,
            to: victim.pos,
            attack: strike.attack,
            weapon: strike.weapon,
            timing: strike.timing,
            takedown: strike.is_takedown(),
            chance: strike.chance(),
            harm: is_hit.then_some(harm),
            left: if is_hit { (health - harm).max(0) } else { health },
        }));
        if !is_hit {
            return false;
        }
        if strike.attack.is_psionic() {
            self.strike_mind(target, strike.attack);
        } else if strike.knocks_out() {
            self.fall(target, Life::Unconscious, Some(attacker));
        } else if is_absorbed {
            self.use_up_protection(target);
        } else {
            self.wound(target, harm, attacker);
        }
        if dazes || strike.sedates() {
            self.stun(target);
        }
        true
    }

    /// Lands a psionic blow on a mind, and on any nearby that are attuned to it.
    fn strike_mind(&mut self, target: UnitId, attack: Attack) {
        let victim = self.unit(target);
        let feels_the_echo = |unit: &Unit| {
            unit.pos.distance(victim.pos) <= TUNING.psionics.echo
                && victim.class.is(Nature::Attuned)
                && unit.class.is(Nature::Attuned)
                && unit.is_active()
                && !unit.is_warded()
        };
        let struck = self.ids_where(|unit| {
            (unit.id == target || feels_the_echo(unit)) && !unit.is_immune_to(Immunity::Psionics)
        });
        let power = TUNING.psionics.of(attack);
        for id in struck {
            self.unnerve(id, power.morale, power.sanity, SanityCause::PsionicAttack);
            if attack == Attack::Shock {
                self.stun(id);
            }
        }
    }

    /// Blows up the fuel of a unit that carries any, if it has been shot dead.
    fn burst_tank(&mut self, id: UnitId, at: Pos, shooter: UnitId) {
        let unit = self.unit(id);
        if let Some(blast) = &unit.class.spec().bursts
            && unit.life == Life::Dead
        {
            self.explode(HarmSource::Tank, blast, at, Some(shooter));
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

    pub(super) fn come_under_fire(&mut self, id: UnitId) {
        self.unit_mut(id).condition.adrenaline = Adrenaline::Rising;
    }
}
