//! Choosing a target and a kind of attack.

use ratatui::text::Span;

use super::{Context, Intent, Mode, cannot};
use crate::{
    mission::{Action, Attack, Timing, UnitId},
    ui::{
        keys::{Hint, Verb, cycle},
        style::{Ink, inked},
        widgets::Board,
    },
};

#[derive(Clone, Copy)]
pub struct Aiming {
    target: UnitId,
    attack: Attack,
}

impl Aiming {
    /// Starts on the nearest enemy that can be attacked, with this `kind` if one is given.
    pub fn at_nearest(at: Context, kind: Option<Attack>) -> Intent {
        let aim =
            |target| Self { target, attack: kind.unwrap_or(at.view.usual_attack(at.unit, target)) };
        let aims: Vec<_> = targets(at).into_iter().map(aim).collect();
        match aims.iter().find(|it| it.is_allowed(at)).or(aims.first()) {
            Some(aim) => aim.begin(at),
            None if at.view.threats().next().is_some() => Intent::Explain(format!(
                "{} cannot see the enemies that the others can.",
                at.unit.name
            )),
            None => Intent::Explain(format!("{} has no enemy in sight.", at.unit.name)),
        }
    }

    pub fn at(at: Context, target: UnitId) -> Intent {
        Self { target, attack: at.view.usual_attack(at.unit, target) }.begin(at)
    }

    fn begin(self, Context { view, unit, .. }: Context) -> Intent {
        match view.plan(unit.id, self.action()) {
            Ok(_) => Intent::enter(self),
            Err(why) => Intent::Explain(format!(
                "{} cannot attack {}: {why}.",
                unit.name,
                view.name(self.target)
            )),
        }
    }

    fn action(self) -> Action {
        Action::Attack(self.target, self.attack)
    }

    fn is_allowed(self, at: Context) -> bool {
        at.view.allows(at.unit.id, self.action())
    }
}

impl Mode for Aiming {
    fn press(&self, at: Context, verb: Verb) -> Intent {
        let Context { view, unit, .. } = at;
        match (verb, verb.turn()) {
            (Verb::Confirm | Verb::Attack, _) => at.act(self.action()),
            (Verb::Switch, _) => {
                let attack = cycle(&view.attacks_on(unit, self.target), self.attack, 1);
                Intent::enter(Self { attack, ..*self })
            }
            (_, Some(by)) => {
                let mut next = Self { target: cycle(&targets(at), self.target, by), ..*self };
                if !next.is_allowed(at) {
                    next.attack = view.usual_attack(unit, next.target);
                }
                Intent::enter(next)
            }
            _ => Intent::Nothing,
        }
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![
            (Verb::Confirm, "attack"),
            (Verb::Next, "next target"),
            (Verb::Switch, "kind of attack"),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, at: Context, board: &mut Board) {
        if let Some(target) = at.view.known.contact(self.target) {
            board.trace(at.unit.pos, target.figure.pos);
            board.spotlight(target.figure.pos);
        }
    }

    fn remarks(&self, Context { view, unit, .. }: Context) -> Vec<Span<'static>> {
        let Some(target) = view.known.contact(self.target).map(|it| it.figure) else {
            return Vec::new();
        };
        let strike = |attack| view.strike(unit, self.target, attack, Timing::Chosen);
        let mut remarks =
            vec![inked(format!("{}: {}.", view.name(self.target), target.describe()), Ink::Text)];
        match view.plan(unit.id, self.action()).and(strike(self.attack)) {
            Ok(strike) => {
                let effect = strike.effect(&target);
                remarks.push(inked(strike.itemised(), Ink::Strong));
                remarks.push(match view.describe_risk(unit, self.attack) {
                    Some(risk) => inked(format!("{effect} {risk}"), Ink::Warning),
                    None => inked(effect, Ink::Text),
                });
            }
            Err(why) => remarks.push(cannot(why)),
        }
        let others = view.attacks_on(unit, self.target).into_iter().filter(|&it| it != self.attack);
        let others: Vec<_> = others.flat_map(strike).map(|it| it.summary()).collect();
        if !others.is_empty() {
            remarks.push(inked(format!("Or: {}.", others.join("; ")), Ink::Accent));
        } else if self.attack == Attack::Melee
            && unit.kit.holds_a_gun()
            && let Err(why) = view.plan(unit.id, Action::Attack(self.target, Attack::Aimed))
        {
            remarks.push(inked(format!("No shot: {why}."), Ink::Faint));
        }
        remarks
    }
}

/// Nearest first.
fn targets(Context { view, unit, .. }: Context) -> Vec<UnitId> {
    let mut seen: Vec<_> = view.noticed_by(unit).map(|it| it.figure).collect();
    seen.sort_by_key(|it| it.pos.distance(unit.pos));
    seen.into_iter().map(|it| it.id).collect()
}
