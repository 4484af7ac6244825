//! Working out the odds, damage and price of an attack.

use super::{Strike, Takedown, require, require_unsuppressed};
use crate::{
    dice::Span,
    grid::Pos,
    mission::{
        Action, AimFactor, Ap, Attack, Awareness, Block, Figure, Floorplan, Item, ItemKind, Ledger,
        MissionRefusal, Nature, PerkEffect, PerkStat, Posture, Power, Side, Skill, Status, TUNING,
        Timing, Unit, UnitId, View, content::Weapon,
    },
};

const SNAP_BOLTS: i32 = 2;

impl View<'_> {
    /// Works out an attack that `unit` is placed to make now, whether or not it can pay.
    pub fn strike(
        &self,
        unit: &Unit,
        target: UnitId,
        attack: Attack,
        timing: Timing,
    ) -> Result<Strike, MissionRefusal> {
        // The lack of an amplifier is a better reason to give than the lack of a target.
        if attack.is_psionic() {
            require_psionics(unit)?;
        }
        let Some(contact) = self.noticed_by(unit).find(|contact| contact.figure.id == target)
        else {
            require(!self.is_friend(target), MissionRefusal::OnOurSide)?;
            return Err(MissionRefusal::NoTarget);
        };
        if timing == Timing::Chosen && !attack.is_psionic() {
            require(!unit.round.attacked, MissionRefusal::AlreadyAttacked)?;
        }
        self.forecast(unit, unit.eyes(), &contact.figure, attack, timing)
    }

    /// Works out the attack that `unit` could make from somewhere, if it had the target in sight.
    pub fn forecast(
        &self,
        unit: &Unit,
        (from, posture): (Pos, Posture),
        target: &Figure,
        attack: Attack,
        timing: Timing,
    ) -> Result<Strike, MissionRefusal> {
        require(may_attack(unit), MissionRefusal::Incapable)?;
        let was_announced = timing == Timing::Chosen && target.is(Status::Hunted);
        require(was_announced || !unit.is_a_boss(), MissionRefusal::Incapable)?;
        let mut strike = match attack {
            Attack::Aimed | Attack::Snap => self.shot(unit, (from, posture), target, attack)?,
            Attack::Melee => self.melee(unit, (from, posture), target)?,
            Attack::Dread | Attack::Shock => psionic_attack(unit, target, attack)?,
        };
        strike.timing = timing;
        if !(attack.is_shot() && unit.has(PerkEffect::Pierces)) {
            strike.force = strike.force.map(|force| force - target.plating_against(from));
        }
        if target.is(Status::Warded) {
            strike.block = Some(Block::Ward);
        } else if target.is(Status::Untouchable) {
            strike.block = Some(Block::Untouchable);
        }
        if !strike.is_sure() {
            add_general_odds(&mut strike, unit, target);
        }
        if timing == Timing::Reaction && unit.round.overwatch {
            strike.ap = Ap(0);
        } else if let Some(ap) = unit.perk_price(Action::Attack(target.id, attack)) {
            strike.ap = ap;
        }
        Ok(strike)
    }

    fn shot(
        &self,
        unit: &Unit,
        (from, posture): (Pos, Posture),
        target: &Figure,
        attack: Attack,
    ) -> Result<Strike, MissionRefusal> {
        require_unsuppressed(unit)?;
        // Of two guns in hand, the silent one comes first until the alarm.
        let is_preferred = |gun: &Item| gun.kind.is_dart_gun() != self.progress.alarm.is_raised();
        let preferred = unit.kit.held().filter(is_preferred);
        let others = unit.kit.held().filter(|gun| !is_preferred(gun));
        let (gun, weapon) = usable_gun(unit, preferred.chain(others), (from, target.pos), attack)?;

        let odds = self.shot_odds(unit, (from, posture), target, weapon, attack);
        let mut strike = Strike::plain(attack, ap_to_wield(unit, weapon), odds);
        if attack == Attack::Snap {
            strike.ap = attack.usual_cost();
            strike.blows = gun.shells().map_or(SNAP_BOLTS, |shells| shells.min(SNAP_BOLTS));
        }
        strike.weapon = Some(gun.kind);
        strike.force = shot_force(unit, weapon, from, target);
        strike.block = self.shot_block(unit, weapon, from, target);
        strike.is_silenced = unit.has(PerkEffect::Silenced);
        if weapon.sedates && strike.block.is_none() && self.is_open_to_a_takedown(target) {
            strike.takedown = Some(Takedown::Darted);
        }
        Ok(strike)
    }

    fn shot_odds(
        &self,
        unit: &Unit,
        (from, posture): (Pos, Posture),
        target: &Figure,
        weapon: &Weapon,
        attack: Attack,
    ) -> Ledger<AimFactor> {
        let aim = &TUNING.aim;
        let per_square_past_range = unit.bonus(PerkStat::LongAim) - weapon.falloff;
        let has_moved = unit.round.moved || from != unit.pos;
        let is_outpaced = weapon.two_handed && target.is_too_quick_for_a_rifle();
        let is_sneaking =
            target.is(Status::Sneaking) && !target.is(Status::Winded) && target.can_dodge();
        let has_cover = !weapon.braced && self.gives_cover(from, target.pos);

        let mut odds = base_odds(aim.base, unit.skill(weapon.skill));
        odds.add(
            AimFactor::Range,
            squares_past_range(weapon, from, target) * per_square_past_range,
        );
        odds.add_if(attack == Attack::Snap, AimFactor::Snap, aim.snap);
        odds.add_if(posture == Posture::Crouching, AimFactor::Steady, aim.steady_crouch);
        odds.add_if(target.is(Status::Crouching), AimFactor::LowTarget, aim.crouched_target);
        odds.add_if(has_moved && !unit.round.overwatch, AimFactor::Moved, weapon.after_moving);
        odds.add_if(is_outpaced, AimFactor::Nimble, aim.nimble);
        odds.add_if(is_sneaking, AimFactor::Sneaking, aim.sneaking_target);
        odds.add_if(has_cover, AimFactor::Cover, aim.cover);
        odds.add_if(unit.condition.turret, AimFactor::Turret, TUNING.turret.aim);
        odds
    }

    fn shot_block(
        &self,
        unit: &Unit,
        weapon: &Weapon,
        from: Pos,
        target: &Figure,
    ) -> Option<Block> {
        let pane = self.pane_between(from, target.pos);
        if pane.is_some() && weapon.sedates {
            Some(Block::DartOnGlass)
        } else if target.is_shielded_from(from) && !unit.has(PerkEffect::Pierces) {
            Some(Block::Shield)
        } else if let Some(pane) = pane {
            Some(Block::Pane(pane))
        } else if weapon.sedates && (target.armoured || target.class.is(Nature::Machine)) {
            Some(Block::ImmuneToDarts)
        } else {
            None
        }
    }

    /// Whether furniture, a raised shield or a sheltering friend covers a target from a shooter.
    pub fn gives_cover(&self, shooter: Pos, target: Pos) -> bool {
        // Furniture that the shooter is merely leaning over does not count.
        let is_behind_furniture = shooter.between(target).any(|pos| {
            self.terrain(pos).gives_cover() && (pos.is_next_to(target) || !pos.is_next_to(shooter))
        });
        let holds_a_shield_between = |figure: &Figure| {
            figure.is_shielded_from(shooter) && shooter.between(target).any(|pos| pos == figure.pos)
        };
        let shelters_the_target = |figure: &Figure| {
            figure.shelters
                && figure.role.side() != self.side
                && figure.is_conscious()
                && figure.pos.is_next_to(target)
        };
        let mut figures = self.in_view().map(|contact| &contact.figure);
        is_behind_furniture
            || figures.any(|figure| holds_a_shield_between(figure) || shelters_the_target(figure))
    }

    fn melee(
        &self,
        unit: &Unit,
        (from, posture): (Pos, Posture),
        target: &Figure,
    ) -> Result<Strike, MissionRefusal> {
        require(from.is_next_to(target.pos), MissionRefusal::NotAdjacent)?;
        require(!unit.class.is(Nature::Fixed), MissionRefusal::Incapable)?;
        let blade = unit.kit.blade().and_then(ItemKind::weapon);
        let takedown = self.melee_takedown(unit, from, target);
        let odds = if takedown.is_some() {
            Ledger::starting(AimFactor::Takedown, 100)
        } else {
            let skill = blade.map_or(Skill::Unarmed, |blade| blade.skill);
            melee_odds(unit.skill(skill), posture, target)
        };

        let mut strike = Strike::plain(Attack::Melee, Attack::Melee.usual_cost(), odds);
        strike.weapon = unit.kit.blade();
        strike.takedown = takedown;
        if let Some(blade) = blade {
            let times = if takedown.is_some() { TUNING.unarmed.takedown_times } else { 1 };
            strike.ap = ap_to_wield(unit, blade);
            strike.force = blade.damage.map(|damage| (damage + unit.agility() / 2) * times);
        } else {
            strike.force = TUNING.unarmed.damage.map(|damage| damage + unit.stats.strength / 2);
        }
        Ok(strike)
    }

    fn melee_takedown(&self, unit: &Unit, from: Pos, target: &Figure) -> Option<Takedown> {
        // Anyone can cut a camera, but only from behind.
        let is_able = if target.class.is(Nature::Watcher) {
            !target.gaze().takes_in(from)
        } else {
            unit.can_take_down()
        };
        let is_helpless = target.is(Status::Stunned) || target.is(Status::Suppressed);
        let can_finish = unit.has(PerkEffect::Finishes) && is_helpless && !target.armoured;
        (is_able && (can_finish || self.is_open_to_a_takedown(target))).then_some(Takedown::Sure)
    }

    /// Only the squad makes takedowns, and only on a guard who has not noticed it.
    pub fn is_open_to_a_takedown(&self, target: &Figure) -> bool {
        self.side == Side::Squad && !target.armoured && target.awareness != Awareness::Alerted
    }
}

fn may_attack(unit: &Unit) -> bool {
    let has_yet_to_whisper =
        matches!(unit.class.power(), Some(Power::Whisper)) && !unit.round.may_strike;
    !unit.class.is(Nature::Peaceful) && !unit.class.is(Nature::Watcher) && !has_yet_to_whisper
}

fn require_psionics(unit: &Unit) -> Result<(), MissionRefusal> {
    require(unit.kit.holds(ItemKind::AMPLIFIER), MissionRefusal::NotInHand(ItemKind::AMPLIFIER))?;
    require(unit.skill(Skill::Psionics) > 0, MissionRefusal::NeedsSkill(Skill::Psionics))
}

fn psionic_attack(unit: &Unit, target: &Figure, attack: Attack) -> Result<Strike, MissionRefusal> {
    require(!target.class.is(Nature::Machine), MissionRefusal::ImmuneToPsionics)?;
    require_psionics(unit)?;
    let odds = base_odds(TUNING.psionics.base, unit.skill(Skill::Psionics));
    let mut strike = Strike::plain(attack, attack.usual_cost(), odds);
    strike.weapon = Some(ItemKind::AMPLIFIER);
    Ok(strike)
}

fn base_odds(base: i32, skill_level: i32) -> Ledger<AimFactor> {
    let mut odds = Ledger::starting(AimFactor::Base, base);
    odds.add(AimFactor::Skill, skill_level * TUNING.aim.per_skill);
    odds
}

fn melee_odds(skill_level: i32, posture: Posture, target: &Figure) -> Ledger<AimFactor> {
    let aim = &TUNING.aim;
    let mut odds = base_odds(aim.base, skill_level);
    odds.add(AimFactor::Close, aim.melee);
    odds.add_if(posture == Posture::Crouching, AimFactor::Crouch, -aim.melee_crouch);
    odds.add_if(target.is(Status::Crouching), AimFactor::LowTarget, aim.melee_crouch);
    odds
}

/// Adds the factors that bear on every kind of attack, and brings the total within its limits.
fn add_general_odds(strike: &mut Strike, unit: &Unit, target: &Figure) {
    let aim = &TUNING.aim;
    let is_hasty = strike.timing == Timing::Reaction && !unit.round.overwatch;
    let odds = &mut strike.odds;
    odds.add_if(target.is(Status::Marked), AimFactor::Marked, aim.marked);
    odds.add_if(target.is(Status::Surprised), AimFactor::Surprised, aim.surprised);
    odds.add_if(is_hasty, AimFactor::Reaction, aim.reaction);
    odds.add_if(!strike.attack.is_psionic(), AimFactor::Tremor, unit.bonus(PerkStat::Aim));
    odds.remove(|factor| unit.has(PerkEffect::Ignores(factor)));
    odds.clamp(AimFactor::Limit, aim.lowest, aim.highest);
}

fn squares_past_range(weapon: &Weapon, from: Pos, target: &Figure) -> i32 {
    (from.distance(target.pos) - weapon.range).max(0)
}

fn shot_force(unit: &Unit, weapon: &Weapon, from: Pos, target: &Figure) -> Span {
    let spread = squares_past_range(weapon, from, target) * weapon.spread;
    // A piercing shot is given in advance whatever its target will absorb.
    let has_piercing_rounds = unit.has(PerkEffect::Pierces) && !weapon.sedates;
    let pierced = if weapon.pierces || has_piercing_rounds { target.absorb } else { 0 };
    let deflected = if has_piercing_rounds { 0 } else { target.class.spec().deflects };
    weapon.damage.map(|damage| damage - spread + pierced - deflected)
}

/// An aimed shot or a cut takes twice as long without the skill that the weapon asks for.
pub(super) fn ap_to_wield(unit: &Unit, weapon: &Weapon) -> Ap {
    if unit.skill(weapon.skill) >= weapon.needs { Ap(1) } else { Ap(2) }
}

/// Finds the first gun among some items that can make this shot. If none can, the refusal is the
/// first gun's.
pub(super) fn usable_gun(
    unit: &Unit,
    items: impl Iterator<Item = Item>,
    (from, to): (Pos, Pos),
    attack: Attack,
) -> Result<(Item, &'static Weapon), MissionRefusal> {
    let mut first_refusal = None;
    for gun in items.filter(|item| item.kind.is_gun()) {
        match check_gun(unit, gun, (from, to), attack) {
            Ok(weapon) => return Ok((gun, weapon)),
            Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
        }
    }
    Err(first_refusal.unwrap_or(MissionRefusal::NoGun))
}

fn check_gun(
    unit: &Unit,
    gun: Item,
    (from, to): (Pos, Pos),
    attack: Attack,
) -> Result<&'static Weapon, MissionRefusal> {
    let weapon = gun.kind.weapon().ok_or(MissionRefusal::NoGun)?;
    if weapon.two_handed {
        require(unit.kit.free_hand().is_some(), MissionRefusal::RifleNeedsBothHands)?;
        require(from.distance(to) > 1, MissionRefusal::TooClose)?;
    }
    if weapon.braced || weapon.sedates {
        require(attack == Attack::Aimed, MissionRefusal::AimedOnly(gun.kind))?;
    }
    if weapon.braced {
        require(
            from == unit.pos && !unit.round.moved,
            MissionRefusal::CannotFireAfterMoving(gun.kind),
        )?;
    }
    let if_empty =
        if weapon.sedates { MissionRefusal::NoDarts } else { MissionRefusal::NeedsReload };
    require(gun.shells().is_none_or(|shells| shells > 0), if_empty)?;
    Ok(weapon)
}
