//! The orders worth considering, for menus and for `legal`.

use strum::VariantArray;

use super::within_reach;
use crate::{
    grid::{Dir, Pos},
    mission::{
        Action, Attack, Command, Floorplan, ItemKind, Life, PerkAction, Place, Reaction, Side,
        StandingOrder, Status, Terrain, Timing, Unit, UnitId, View,
    },
};

impl View<'_> {
    /// Lists every command that would be accepted now, except long moves and throws at empty squares.
    pub fn legal(&self) -> Vec<Command> {
        let mut commands =
            Vec::from([Reaction::Attack, Reaction::Wait, Reaction::Hold].map(Command::React));
        for offer in self.offers() {
            commands.push(Command::React(Reaction::AttackWith(offer.unit)));
        }
        for unit in self.active() {
            for action in self.options(unit) {
                commands.push(Command::Act(unit.id, action));
            }
        }
        commands.extend([Command::EndTurn, Command::Finish]);
        commands.retain(|&command| self.check(command).is_ok());
        commands
    }

    /// Lists the actions that have something to act on, whether or not they are allowed.
    pub fn options(&self, unit: &Unit) -> Vec<Action> {
        let mut actions: Vec<_> = Dir::VARIANTS.iter().map(|&dir| Action::Step(dir)).collect();
        actions
            .extend([Action::SetPosture(unit.posture.other()), Action::SetGait(unit.gait.other())]);
        actions.extend(self.interactions(unit));
        for (kind, from) in self.loot(unit) {
            actions.extend([Action::Take(kind, from), Action::Equip(kind, from)]);
        }
        for kind in distinct(unit.kit.all().map(|item| item.kind)) {
            actions.extend([Action::Ready(kind), Action::Stow(kind), Action::Drop(kind)]);
            actions.extend(self.open_cabinets(unit).map(|cabinet| Action::Put(kind, cabinet)));
            if kind.thrown().is_some() {
                actions.extend(self.targets().map(|threat| Action::Throw(kind, threat.figure.pos)));
            }
        }
        actions.extend(self.attacks(unit));
        actions.extend(self.shootable_squares(unit).into_iter().map(Action::Shoot));
        actions.extend(self.placements(unit));
        actions.extend(self.invocations(unit));
        actions.extend(
            self.units().flat_map(|friend| [Action::Heal(friend.id), Action::Rally(friend.id)]),
        );
        actions.extend([
            Action::Scan,
            Action::Inject,
            Action::Reload,
            Action::Overwatch,
            Action::Rest,
            Action::Transform,
            Action::Recover,
        ]);
        actions.extend(StandingOrder::VARIANTS.iter().map(|&order| Action::SetOrder(order)));
        actions
    }

    fn attacks(&self, unit: &Unit) -> impl Iterator<Item = Action> {
        let kinds = |id| Attack::VARIANTS.iter().map(move |&attack| Action::Attack(id, attack));
        self.noticed_by(unit).map(|contact| contact.figure.id).flat_map(kinds)
    }

    /// Lists the kinds of attack that a unit can make on a target now.
    pub fn attacks_on(&self, unit: &Unit, target: UnitId) -> Vec<Attack> {
        let allowed = |&attack: &Attack| self.allows(unit.id, Action::Attack(target, attack));
        Attack::VARIANTS.iter().copied().filter(allowed).collect()
    }

    /// Chooses the attack that is meant when none is named: a takedown or a cut, or else the
    /// plainest. If none can be made, it is the one whose refusal best says why.
    pub fn usual_attack(&self, unit: &Unit, target: UnitId) -> Attack {
        let is_takedown_or_cut = |attack: Attack| {
            self.strike(unit, target, attack, Timing::Chosen).is_ok_and(|strike| {
                strike.is_takedown() || strike.weapon.is_some_and(ItemKind::is_blade)
            })
        };
        let attacks = self.attacks_on(unit, target);
        if let Some(&attack) = attacks.iter().find(|&&attack| is_takedown_or_cut(attack)) {
            attack
        } else if let Some(&plainest) = attacks.first() {
            plainest
        } else if unit.kit.holds_a_gun() {
            Attack::Aimed
        } else {
            Attack::Melee
        }
    }

    /// Lists what can be done to the things and people next to a unit.
    pub fn interactions(&self, unit: &Unit) -> Vec<Action> {
        let work = self.work().filter(|work| within_reach(unit, work.at));
        let mut actions: Vec<_> = work.map(|work| Action::Operate(work.at)).collect();
        for figure in self.in_view().map(|contact| contact.figure) {
            if figure.is(Status::Bound)
                && within_reach(unit, figure.pos)
                && self.work_at(figure.pos).is_none()
            {
                actions.push(Action::Untie(figure.id));
            }
        }
        actions.extend(unit.pos.neighbours().filter_map(|pos| self.interaction_with_ground(pos)));
        actions.extend(self.hacks(unit));
        for friend in self.units() {
            if friend.place == Place::OnSite
                && !friend.is_active()
                && within_reach(unit, friend.pos)
            {
                actions.push(Action::Carry(friend.id));
            }
        }
        if unit.passenger.is_some() {
            actions.push(Action::SetDown);
        }
        actions
    }

    fn interaction_with_ground(&self, pos: Pos) -> Option<Action> {
        let ground = self.terrain(pos);
        let must_be_forced = ground == Terrain::WEDGED_DOOR && self.side == Side::Enemy;
        if self.work_at(pos).is_some() {
            None
        } else if must_be_forced || ground.spec().fixture.is_some() {
            Some(Action::Operate(pos))
        } else if ground.is_shut() {
            Some(Action::Open(pos))
        } else if ground == Terrain::OPEN_DOOR {
            Some(Action::Close(pos))
        } else if ground == Terrain::CABINET && !self.known.searched.contains(&pos) {
            Some(Action::Search(pos))
        } else {
            None
        }
    }

    fn hacks(&self, unit: &Unit) -> impl Iterator<Item = Action> {
        let reach = unit.reach_for(PerkAction::Hack) as i16;
        let Pos { x, y } = unit.pos;
        (y - reach..=y + reach)
            .flat_map(move |y| (x - reach..=x + reach).map(move |x| Pos::new(x, y)))
            .filter(|&pos| self.can_hack_at(unit, pos))
            .map(Action::Hack)
    }

    /// Lists a treatment for each patient within reach, the unit itself included, worst off first.
    pub fn treatments(&self, unit: &Unit) -> Vec<Action> {
        self.patients()
            .into_iter()
            .filter(|patient| {
                patient.place != Place::Left && self.can_reach(unit, PerkAction::Heal, patient.pos)
            })
            .map(|patient| Action::Heal(patient.id))
            .collect()
    }

    /// Returns this side's wounded and unconscious, worst off first.
    pub(in crate::mission) fn patients(&self) -> Vec<&Unit> {
        let mut patients: Vec<_> = self
            .units()
            .filter(|unit| {
                unit.life != Life::Dead && (unit.health.missing() > 0 || !unit.is_active())
            })
            .collect();
        patients.sort_by_key(|patient| (patient.is_active(), patient.health.now()));
        patients
    }

    /// Lists a rally for each of the unit's friends, lowest morale first.
    pub fn rallies(&self, unit: &Unit) -> Vec<Action> {
        let mut friends: Vec<_> = self.friends_of(unit).collect();
        friends.sort_by_key(|friend| friend.morale.level());
        friends.into_iter().map(|friend| Action::Rally(friend.id)).collect()
    }

    /// Lists each kind of item that is underfoot or in an open cabinet alongside, topmost first.
    pub fn loot(&self, unit: &Unit) -> Vec<(ItemKind, Pos)> {
        let mut loot = Vec::new();
        for pos in [unit.pos].into_iter().chain(self.open_cabinets(unit)) {
            for kind in distinct(self.known.items_at(pos).iter().rev().map(|item| item.kind)) {
                loot.push((kind, pos));
            }
        }
        loot
    }

    pub fn open_cabinets(&self, unit: &Unit) -> impl Iterator<Item = Pos> {
        let is_open = |pos: &Pos| self.known.searched.contains(pos);
        unit.pos.neighbours().filter(|&pos| self.terrain(pos) == Terrain::CABINET).filter(is_open)
    }
}

/// Drops the repeats, and keeps the order.
fn distinct(kinds: impl Iterator<Item = ItemKind>) -> Vec<ItemKind> {
    let mut seen = Vec::new();
    for kind in kinds {
        if !seen.contains(&kind) {
            seen.push(kind);
        }
    }
    seen
}
