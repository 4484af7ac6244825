//! Working out the odds, damage and price of an attack.

use super::{Block, Strike, Takedown, Timing, require, require_unsuppressed};
use crate::{
    grid::Pos,
    mission::{
        Action, AimFactor, Ap, Attack, Awareness, Figure, Floorplan, Item, ItemKind, Ledger,
        Measure, MissionRefusal, Nature, PerkEffect, Posture, Power, Side, Skill, Status, TUNING,
        Unit, UnitId, View, content::Weapon,
    },
};

impl View<'_> {
    /// An attack that `unit` is placed to make now, whether or not it can pay.
    pub fn strike(
        &self,
        unit: &Unit,
        target: UnitId,
        attack: Attack,
        timing: Timing,
    ) -> Result<Strike, MissionRefusal> {
        if attack.is_psionic() {
            psionic(unit, attack)?;
        }
        let missing = || {
            if self.is_friend(target) {
                MissionRefusal::OnOurSide
            } else {
                MissionRefusal::NoTarget
            }
        };
        let contact = self.noticed_by(unit).find(|it| it.figure.id == target);
        let target = &contact.ok_or_else(missing)?.figure;
        let counts = timing == Timing::Chosen && !attack.is_psionic();
        require(!(counts && unit.round.attacked), MissionRefusal::AlreadyAttacked)?;
        self.forecast(unit, unit.eyes(), target, attack, timing)
    }

    /// The attack that `unit` could make from somewhere, if it had the target in sight.
    pub fn forecast(
        &self,
        unit: &Unit,
        from: (Pos, Posture),
        target: &Figure,
        attack: Attack,
        timing: Timing,
    ) -> Result<Strike, MissionRefusal> {
        let is_lurking =
            matches!(unit.class.power(), Some(Power::Whisper)) && !unit.round.may_strike;
        require(
            !unit.class.is(Nature::Peaceful) && !unit.class.is(Nature::Watcher) && !is_lurking,
            MissionRefusal::NotInItsNature,
        )?;
        require(
            !(attack.is_psionic() && target.class.is(Nature::Machine)),
            MissionRefusal::Mindless,
        )?;
        let mut strike = match attack {
            Attack::Aimed | Attack::Snap => self.shot(unit, from, target, attack)?,
            Attack::Melee => self.melee(unit, from, target)?,
            Attack::Dread | Attack::Shock => psionic(unit, attack)?,
        };
        let aim = &TUNING.aim;
        strike.force = strike.force.map(|force| force - target.plating_against(from.0));
        if target.is(Status::Warded) {
            strike.block = Some(Block::Ward);
        }
        if !strike.is_sure() {
            strike.odds.add_if(target.is(Status::Marked), AimFactor::Marked, aim.marked);
            let hasty = timing == Timing::Reaction && !unit.round.overwatch;
            strike.odds.add_if(target.is(Status::Surprised), AimFactor::Surprised, aim.surprised);
            strike.odds.add_if(hasty, AimFactor::Reaction, aim.reaction);
            strike.odds.add_if(!attack.is_psionic(), AimFactor::Perk, unit.bonus(Measure::Aim));
            strike.odds.remove(|factor| unit.has(PerkEffect::Ignores(factor)));
            strike.odds.clamp(AimFactor::Limit, aim.lowest, aim.highest);
        }
        strike.ap = unit.own_price(Action::Attack(target.id, attack)).unwrap_or(strike.ap);
        if timing == Timing::Reaction && unit.round.overwatch {
            strike.ap = Ap(0);
        }
        Ok(Strike { timing, ..strike })
    }

    fn shot(
        &self,
        unit: &Unit,
        (from, posture): (Pos, Posture),
        target: &Figure,
        attack: Attack,
    ) -> Result<Strike, MissionRefusal> {
        require_unsuppressed(unit)?;
        let (aim, distance) = (&TUNING.aim, from.distance(target.pos));
        // Of two guns in hand, the silent one comes first until the alarm.
        let is_apt = |gun: &Item| gun.kind.is_dart_gun() != self.progress.alarm.is_raised();
        let guns = unit.kit.held().filter(is_apt).chain(unit.kit.held().filter(|gun| !is_apt(gun)));
        let (gun, spec) = usable_gun(unit, guns, (from, target.pos), attack)?;
        let beyond = (distance - spec.range).max(0);
        let snap = attack == Attack::Snap;
        let has_moved = unit.round.moved || from != unit.pos;
        let is_elusive = target.is(Status::Sneaking) && !target.is(Status::Winded);

        let mut odds = skilled(aim.base, unit.skill(spec.skill));
        odds.add(AimFactor::Range, beyond * (unit.bonus(Measure::LongAim) - spec.falloff));
        odds.add_if(snap, AimFactor::Snap, aim.snap);
        odds.add_if(posture == Posture::Crouching, AimFactor::Steady, aim.steady_crouch);
        odds.add_if(target.is(Status::Crouching), AimFactor::LowTarget, aim.crouched_target);
        odds.add_if(has_moved && !unit.round.overwatch, AimFactor::Moved, spec.after_moving);
        odds.add_if(
            spec.two_handed && target.is_too_quick_for_a_rifle(),
            AimFactor::Nimble,
            aim.nimble,
        );
        odds.add_if(is_elusive, AimFactor::Sneaking, aim.sneaking_target);
        odds.add_if(
            !spec.braced && self.gives_cover(from, target.pos),
            AimFactor::Cover,
            aim.cover,
        );
        odds.add_if(unit.condition.turret, AimFactor::Turret, TUNING.turret.aim);
        let is_proof = spec.sedates && (target.armoured || target.class.is(Nature::Machine));
        let block = match self.pane_between(from, target.pos) {
            Some(_) if spec.sedates => Some(Block::DartOnGlass),
            _ if target.is_shielded_from(from) => Some(Block::Shield),
            pane => pane.map(Block::Pane).or(is_proof.then_some(Block::Proof)),
        };
        let (pierced, deflected) =
            (target.absorb * i32::from(spec.pierces), target.class.spec().deflects);
        let is_unwary =
            spec.sedates && block.is_none() && self.opening_for_takedown(target).is_some();
        Ok(Strike {
            block,
            takedown: is_unwary.then_some(Takedown::Darted),
            weapon: Some(gun.kind),
            force: spec.damage.map(|force| force - beyond * spec.spread + pierced - deflected),
            blows: if snap { gun.shells().unwrap_or(2).min(2) } else { 1 },
            ..Strike::plain(
                attack,
                if snap { attack.usual_cost() } else { careful(unit, spec) },
                odds,
            )
        })
    }

    /// Furniture shields a target unless it is merely what the shooter is leaning over, and so
    /// does a shield that is raised toward the shooter.
    pub fn gives_cover(&self, shooter: Pos, target: Pos) -> bool {
        let shields = |pos: Pos| pos.is_next_to(target) || !pos.is_next_to(shooter);
        let is_before_it = |figure: &Figure| {
            figure.is_shielded_from(shooter) && shooter.between(target).any(|pos| pos == figure.pos)
        };
        let shelters_it = |figure: &Figure| {
            let is_a_stranger = figure.role.side() != self.side;
            figure.shelters
                && is_a_stranger
                && figure.is_conscious()
                && figure.pos.is_next_to(target)
        };
        shooter.between(target).any(|pos| self.terrain(pos).gives_cover() && shields(pos))
            || self.in_view().any(|it| is_before_it(&it.figure) || shelters_it(&it.figure))
    }

    fn melee(
        &self,
        unit: &Unit,
        from: (Pos, Posture),
        target: &Figure,
    ) -> Result<Strike, MissionRefusal> {
        require(from.0.is_next_to(target.pos), MissionRefusal::NotAdjacent)?;
        require(!unit.class.is(Nature::Fixed), MissionRefusal::NotInItsNature)?;
        let aim = &TUNING.aim;
        let blade = unit.kit.blade().and_then(ItemKind::weapon);
        let (skill, ap, force) = match blade {
            Some(spec) => {
                (spec.skill, careful(unit, spec), spec.damage.map(|it| it + unit.agility() / 2))
            }
            None => {
                let force = TUNING.unarmed.damage.map(|it| it + unit.stats.strength / 2);
                (Skill::Unarmed, Attack::Melee.usual_cost(), force)
            }
        };
        // Anyone can cut a camera, but only from behind.
        let is_able = match target.class.is(Nature::Watcher) {
            true => !target.gaze().takes_in(from.0),
            false => unit.can_take_down(),
        };
        let takedown = self.opening_for_takedown(target).filter(|_| is_able);
        let mut odds = skilled(aim.base, unit.skill(skill));
        odds.add(AimFactor::Close, aim.melee);
        odds.add_if(from.1 == Posture::Crouching, AimFactor::Crouch, -aim.melee_crouch);
        odds.add_if(target.is(Status::Crouching), AimFactor::LowTarget, aim.melee_crouch);
        let times =
            if takedown.is_some() && blade.is_some() { TUNING.unarmed.takedown_times } else { 1 };
        let odds = if takedown == Some(Takedown::Sure) {
            Ledger::starting(AimFactor::Takedown, 100)
        } else {
            odds
        };
        Ok(Strike {
            weapon: unit.kit.blade(),
            force: force.map(|force| force * times),
            takedown,
            ..Strike::plain(Attack::Melee, ap, odds)
        })
    }

    /// The takedown that a target is open to, from someone who is able. Only the squad makes them.
    pub fn opening_for_takedown(&self, target: &Figure) -> Option<Takedown> {
        if self.side != Side::Squad || target.armoured {
            None
        } else if target.awareness != Awareness::Alerted {
            Some(Takedown::Sure)
        } else {
            (target.is(Status::Surprised) && !self.progress.alarm.is_raised())
                .then_some(Takedown::Rolled)
        }
    }
}

fn psionic(unit: &Unit, attack: Attack) -> Result<Strike, MissionRefusal> {
    require(unit.kit.holds(ItemKind::AMPLIFIER), MissionRefusal::NotInHand(ItemKind::AMPLIFIER))?;
    require(unit.skill(Skill::Psionics) > 0, MissionRefusal::NeedsSkill(Skill::Psionics))?;
    let odds = skilled(TUNING.psionics.base, unit.skill(Skill::Psionics));
    Ok(Strike {
        weapon: Some(ItemKind::AMPLIFIER),
        ..Strike::plain(attack, attack.usual_cost(), odds)
    })
}

fn skilled(base: i32, level: i32) -> Ledger<AimFactor> {
    let mut odds = Ledger::starting(AimFactor::Base, base);
    odds.add(AimFactor::Skill, level * TUNING.aim.per_skill);
    odds
}

/// An aimed shot or a cut takes twice as long without the skill that the weapon asks for.
pub(super) fn careful(unit: &Unit, weapon: &Weapon) -> Ap {
    Ap(if unit.skill(weapon.skill) >= weapon.needs { 1 } else { 2 })
}

/// The first of some guns that can make this shot, or why none can.
pub(super) fn usable_gun(
    unit: &Unit,
    guns: impl Iterator<Item = Item>,
    (from, to): (Pos, Pos),
    attack: Attack,
) -> Result<(Item, &'static Weapon), MissionRefusal> {
    let fires = |gun: Item| {
        let spec = gun.kind.weapon().ok_or(MissionRefusal::NoGun)?;
        if spec.two_handed {
            require(unit.kit.free_hand().is_some(), MissionRefusal::RifleNeedsBothHands)?;
            require(from.distance(to) > 1, MissionRefusal::TooClose)?;
        }
        require(
            attack == Attack::Aimed || !(spec.braced || spec.sedates),
            MissionRefusal::AimedOnly(gun.kind),
        )?;
        require(
            !spec.braced || from == unit.pos && !unit.round.moved,
            MissionRefusal::Unbraced(gun.kind),
        )?;
        let empty =
            if spec.sedates { MissionRefusal::NoDarts } else { MissionRefusal::NeedsReload };
        require(gun.shells().is_none_or(|shells| shells > 0), empty).map(|()| (gun, spec))
    };
    guns.filter(|item| item.kind.is_gun())
        .map(fires)
        .reduce(|first, second| first.or_else(|why| second.or(Err(why))))
        .unwrap_or(Err(MissionRefusal::NoGun))
}
