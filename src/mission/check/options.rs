//! The orders worth considering, for menus and for `legal`.

use strum::VariantArray;

use super::{Timing, within_reach};
use crate::{
    grid::{Dir, Pos},
    mission::{
        Action, Attack, Command, Floorplan, ItemKind, Life, PerkAction, Place, Reaction, Side,
        StandingOrder, Status, Terrain, Unit, UnitId, View,
    },
};

impl View<'_> {
    /// Every command that would be accepted now, except long moves and throws at empty squares.
    pub fn legal(&self) -> Vec<Command> {
        let answers = [Reaction::Attack, Reaction::Wait, Reaction::Hold].into_iter();
        let singly = self.offers().into_iter().map(|offer| Reaction::AttackWith(offer.unit));
        let orders = self.active().flat_map(|unit| {
            self.options(unit).into_iter().map(|action| Command::Act(unit.id, action))
        });
        let all = answers
            .chain(singly)
            .map(Command::React)
            .chain(orders)
            .chain([Command::EndTurn, Command::Finish]);
        all.filter(|&command| self.check(command).is_ok()).collect()
    }

    /// The actions that have something to act on, whether or not they are allowed.
    pub fn options(&self, unit: &Unit) -> Vec<Action> {
        use Action::*;
        let mut actions: Vec<_> = Dir::VARIANTS.iter().map(|&dir| Step(dir)).collect();
        actions.extend([Pose(unit.posture.other()), Pace(unit.gait.other())]);
        actions.extend(self.interactions(unit));
        for (kind, from) in self.loot(unit) {
            actions.extend([Take(kind, from), Equip(kind, from)]);
        }
        for kind in distinct(unit.kit.all().map(|item| item.kind)) {
            actions.extend([Ready(kind), Stow(kind), Drop(kind)]);
            actions.extend(self.open_cabinets(unit).map(|cabinet| Put(kind, cabinet)));
            if kind.thrown().is_some() {
                actions.extend(self.targets().map(|threat| Throw(kind, threat.figure.pos)));
            }
        }
        actions.extend(self.attacks(unit));
        actions.extend(self.shootable_squares(unit).into_iter().map(Shoot));
        actions.extend(self.placements(unit).into_iter().chain(self.invocations(unit)));
        actions.extend(self.units().flat_map(|friend| [Heal(friend.id), Rally(friend.id)]));
        actions.extend([Scan, Inject, Reload, Overwatch, Rest, Transform, Recover]);
        actions.extend(StandingOrder::VARIANTS.iter().map(|&order| SetOrder(order)));
        actions
    }

    fn attacks(&self, unit: &Unit) -> impl Iterator<Item = Action> {
        let kinds = |id| Attack::VARIANTS.iter().map(move |&attack| Action::Attack(id, attack));
        self.noticed_by(unit).map(|it| it.figure.id).flat_map(kinds)
    }

    /// The kinds of attack that a unit can make on a target now.
    pub fn attacks_on(&self, unit: &Unit, target: UnitId) -> Vec<Attack> {
        let allowed = |&attack: &Attack| self.allows(unit.id, Action::Attack(target, attack));
        Attack::VARIANTS.iter().copied().filter(allowed).collect()
    }

    /// What is meant when no kind of attack is named: a takedown or a cut, or else the plainest.
    /// If none can be made, it is the one whose refusal best says why.
    pub fn usual_attack(&self, unit: &Unit, target: UnitId) -> Attack {
        let is_close_work = |&attack: &Attack| {
            let strike = self.strike(unit, target, attack, Timing::Chosen);
            strike.is_ok_and(|it| it.is_takedown() || it.weapon.is_some_and(ItemKind::is_blade))
        };
        let attacks = self.attacks_on(unit, target);
        let best = attacks.iter().copied().find(is_close_work).or(attacks.first().copied());
        best.unwrap_or(if unit.kit.holds_a_gun() { Attack::Aimed } else { Attack::Melee })
    }

    /// What can be done to the things and people next to a unit.
    pub fn interactions(&self, unit: &Unit) -> Vec<Action> {
        let near = |pos| within_reach(unit, pos);
        let bound =
            self.in_view().map(|contact| contact.figure).filter(|figure| figure.is(Status::Bound));
        let untie = bound.filter(|other| near(other.pos)).map(|other| Action::Untie(other.id));
        let fixtures = unit.pos.neighbours().filter_map(|pos| match self.terrain(pos) {
            Terrain::WEDGED_DOOR if self.side == Side::Enemy => Some(Action::Work(pos)),
            door if door.is_shut() => Some(Action::Open(pos)),
            ground if ground.spec().fixture.is_some() => Some(Action::Work(pos)),
            Terrain::OPEN_DOOR => Some(Action::Close(pos)),
            Terrain::CABINET if !self.known.searched.contains(&pos) => Some(Action::Search(pos)),
            _ => None,
        });
        let fallen = self.units().filter(|it| it.place == Place::OnSite && !it.is_active());
        let carry = fallen.filter(|other| near(other.pos)).map(|other| Action::Carry(other.id));
        let set_down = unit.passenger.map(|_| Action::SetDown);
        let (reach, Pos { x, y }) = (unit.reach_for(PerkAction::Hack) as i16, unit.pos);
        let around = (y - reach..=y + reach)
            .flat_map(|y| (x - reach..=x + reach).map(move |x| Pos::new(x, y)));
        let hack = around.filter(|&pos| self.can_hack_at(unit, pos)).map(Action::Hack);
        untie.chain(fixtures).chain(hack).chain(carry).chain(set_down).collect()
    }

    /// Whoever within reach needs treatment, the unit itself included, the worst off first.
    pub fn treatments(&self, unit: &Unit) -> Vec<Action> {
        let near = self
            .units()
            .filter(|it| it.place != Place::Left && self.can_reach(unit, PerkAction::Heal, it.pos));
        let in_need =
            |it: &&Unit| it.life != Life::Dead && (it.health.missing() > 0 || !it.is_active());
        let mut patients: Vec<_> = near.filter(in_need).collect();
        patients.sort_by_key(|it| (it.is_active(), it.health.now()));
        patients.into_iter().map(|it| Action::Heal(it.id)).collect()
    }

    /// One for each of its friends, the most downcast first.
    pub fn rallies(&self, unit: &Unit) -> Vec<Action> {
        let mut friends: Vec<_> = self.active().filter(|it| it.id != unit.id).collect();
        friends.sort_by_key(|it| it.morale.level());
        friends.into_iter().map(|it| Action::Rally(it.id)).collect()
    }

    /// Each kind of item that is underfoot or in an open cabinet alongside.
    pub fn loot(&self, unit: &Unit) -> Vec<(ItemKind, Pos)> {
        let sources = [unit.pos].into_iter().chain(self.open_cabinets(unit));
        let kinds = |pos| distinct(self.known.items_at(pos).iter().rev().map(|item| item.kind));
        sources.flat_map(|pos| kinds(pos).into_iter().map(move |kind| (kind, pos))).collect()
    }

    pub fn open_cabinets(&self, unit: &Unit) -> impl Iterator<Item = Pos> {
        let is_open = |pos: &Pos| self.known.searched.contains(pos);
        unit.pos.neighbours().filter(|&pos| self.terrain(pos) == Terrain::CABINET).filter(is_open)
    }
}

fn distinct(kinds: impl Iterator<Item = ItemKind>) -> Vec<ItemKind> {
    kinds.fold(Vec::new(), |mut seen, kind| {
        if !seen.contains(&kind) {
            seen.push(kind);
        }
        seen
    })
}
