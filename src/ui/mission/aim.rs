//! Choosing a target and a kind of attack.

use strum::VariantArray;

use super::Intent;
use crate::{
    mission::*,
    ui::{
        canvas::{Piece, inked},
        keys::{Hint, Verb, cycle},
        theme::Ink,
        widgets::Board,
    },
};

pub struct Aim {
    target: UnitId,
    attack: Attack,
}

impl Aim {
    pub const HINTS: [Hint; 4] = [
        (Verb::Confirm, "attack"),
        (Verb::Next, "next target"),
        (Verb::Switch, "kind of attack"),
        (Verb::Back, "back"),
    ];

    /// Starts on the nearest enemy that can be attacked, or failing that the nearest.
    pub fn nearest(view: &View, unit: &Unit) -> Result<Self, String> {
        let aims = targets(view, unit).into_iter().map(|target| Self::at(view, unit, target));
        let unseen = || Err(format!("{} has no enemy in sight.", unit.name));
        aims.reduce(|first, other| first.or_else(|why| other.or(Err(why)))).unwrap_or_else(unseen)
    }

    /// Starts on the nearest enemy that this kind of attack can be made on.
    pub fn with(view: &View, unit: &Unit, attack: Attack) -> Option<Self> {
        let open = |&target: &UnitId| view.allows(unit.id, Action::Attack(target, attack));
        Some(Self { target: targets(view, unit).into_iter().find(open)?, attack })
    }

    /// Starts on a takedown if there is one, and otherwise on the plainest attack.
    pub fn at(view: &View, unit: &Unit, target: UnitId) -> Result<Self, String> {
        let strikes = kinds(view, unit, target);
        let melee_first = |&attack: &Attack| {
            let strike = view.strike(unit, target, attack, Timing::Chosen);
            !strike.is_ok_and(|it| it.takedown || it.weapon == Some(ItemKind::Blade))
        };
        strikes
            .into_iter()
            .min_by_key(melee_first)
            .map(|attack| Self { target, attack })
            .ok_or_else(|| {
                let armed = unit.kit.held().any(|item| item.kind.is_gun());
                let usual =
                    Action::Attack(target, if armed { Attack::Aimed } else { Attack::Melee });
                let why = view.plan(unit.id, usual).err().unwrap_or(Refusal::NoTarget);
                format!("{} cannot attack {}: {why}.", unit.name, view.name(target))
            })
    }

    pub fn press(&mut self, view: &View, unit: &Unit, verb: Verb) -> Intent {
        match (verb, verb.turn()) {
            (Verb::Confirm | Verb::Attack, _) => {
                return Intent::Act(Action::Attack(self.target, self.attack));
            }
            (Verb::Switch, _) => {
                self.attack = cycle(&kinds(view, unit, self.target), self.attack, 1)
            }
            (_, Some(by)) => {
                let target = cycle(&targets(view, unit), self.target, by);
                let keeps_kind = view.allows(unit.id, Action::Attack(target, self.attack));
                let fresh = Self::at(view, unit, target).ok().filter(|_| !keeps_kind);
                *self = fresh.unwrap_or(Self { target, attack: self.attack });
            }
            _ => {}
        }
        Intent::Nothing
    }

    pub fn overlay(&self, view: &View, unit: &Unit, board: &mut Board) {
        if let Some(target) = view.known.contact(self.target) {
            board.trace(unit.pos, target.figure.pos, Ink::Warning);
            board.highlight(target.figure.pos);
            board.focus = target.figure.pos;
        }
    }

    pub fn remarks(&self, view: &View, unit: &Unit) -> Vec<Piece> {
        let Some(target) = view.known.contact(self.target).map(|it| it.figure) else {
            return Vec::new();
        };
        let strike = |attack| view.strike(unit, self.target, attack, Timing::Chosen);
        let others = kinds(view, unit, self.target).into_iter().filter(|&it| it != self.attack);
        let others: Vec<_> =
            others.filter_map(|it| strike(it).ok()).map(|it| it.summary()).collect();
        let odds =
            view.plan(unit.id, Action::Attack(self.target, self.attack)).and(strike(self.attack));
        let mut remarks = vec![
            inked(format!("{}: {}.", view.name(self.target), target.describe()), Ink::Text),
            odds.map_or_else(
                |why| inked(format!("Cannot: {why}."), Ink::Bad),
                |it| inked(format!("{} {}", it.itemised(), it.effect(&target)), Ink::Strong),
            ),
        ];
        remarks.extend(
            (!others.is_empty()).then(|| inked(format!("Or: {}.", others.join("; ")), Ink::Accent)),
        );
        remarks
    }
}

/// Nearest first.
fn targets(view: &View, unit: &Unit) -> Vec<UnitId> {
    let mut seen: Vec<_> =
        view.threats().map(|it| it.figure).filter(|it| unit.notices.contains(it.id)).collect();
    seen.sort_by_key(|it| it.pos.distance(unit.pos));
    seen.into_iter().map(|it| it.id).collect()
}

fn kinds(view: &View, unit: &Unit, target: UnitId) -> Vec<Attack> {
    Attack::VARIANTS
        .iter()
        .copied()
        .filter(|&it| view.allows(unit.id, Action::Attack(target, it)))
        .collect()
}
