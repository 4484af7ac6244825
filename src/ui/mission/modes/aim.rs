//! Choosing a target, a kind of attack, and perhaps a square to make it from.

use super::{Context, Intent, Mode, Remark, click, route::mark_route};
use crate::{
    grid::Pos,
    mission::{
        Action, Attack, AttackOption, Figure, MissionRefusal, Strike, TUNING, UnitId, Vantage,
    },
    plain::{listed, refusal_of},
    ui::{
        keys::{Hint, Verb, cycle},
        mission::panes::legend::tinted,
        paint::Tint,
        style::Ink,
        widgets::{Board, KeyEntry},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Aiming {
    target: UnitId,
    attack: Attack,
    /// Where the unit walks to first.
    from: Option<Pos>,
}

impl Aiming {
    /// Starts on the attack that is worth most, of this `kind` if one is given.
    pub fn at_best(context: Context, kind: Option<Attack>) -> Intent {
        let Context { view, unit, .. } = context;
        let Some(&nearest) = view.targets_in_order(unit).first() else {
            return Intent::Refuse(format!("{} has no enemy in sight.", unit.name));
        };
        let options = view.all_attack_options(unit);
        match options.iter().find(|option| kind.is_none_or(|kind| option.strike.attack == kind)) {
            Some(best) => Intent::enter(Self::of(best)),
            None => Self::at(context, nearest),
        }
    }

    fn of(option: &AttackOption) -> Self {
        Self { target: option.target, attack: option.strike.attack, from: option.from }
    }

    pub fn at(context: Context, target: UnitId) -> Intent {
        let Context { view, unit, .. } = context;
        if let Some(shot) = shots_at(context, &vantages(context), target).first() {
            return Intent::enter(Self::of(shot));
        }
        let usual = Action::Attack(target, view.usual_attack(unit, target));
        let why = view.plan(unit.id, usual).err().unwrap_or(MissionRefusal::NoTarget);
        let (name, target) = (&unit.name, view.name(target));
        Intent::Refuse(match why {
            MissionRefusal::NoTarget => {
                format!(
                    "{name} cannot get a clear view of {target} this turn. Try another trooper."
                )
            }
            _ => format!("{target} cannot be attacked this turn. {}", refusal_of(name, why)),
        })
    }

    fn route(self, context: Context) -> Vec<Pos> {
        let Some(from) = self.from else { return Vec::new() };
        context.view.careful_route(context.unit, from).unwrap_or_default()
    }

    fn confirm(self, context: Context) -> Intent {
        let action = Action::Attack(self.target, self.attack);
        match self.from {
            Some(from) => Intent::Approach(from, action),
            None => context.act(action),
        }
    }

    fn with_next_attack(self, context: Context) -> Self {
        let shots = shots_at(context, &vantages(context), self.target);
        let aims: Vec<Self> = shots.iter().map(Self::of).collect();
        cycle(&aims, self, 1)
    }

    /// Moves on among the enemies that can be attacked, and keeps to the same sort of attack if it can.
    fn with_next_target(self, context: Context, by: isize) -> Self {
        let vantages = vantages(context);
        let mut targets = context.view.targets_in_order(context.unit);
        targets.retain(|&target| !shots_at(context, &vantages, target).is_empty());
        let shots = shots_at(context, &vantages, cycle(&targets, self.target, by));
        let alike = shots.iter().find(|shot| {
            shot.strike.attack == self.attack && shot.from.is_some() == self.from.is_some()
        });
        alike.or(shots.first()).map_or(self, Self::of)
    }

    /// Tells the odds of the chosen attack, and what it would do and risk.
    fn describe(self, context: Context, target: &Figure, strike: &Strike) -> [Remark; 2] {
        let Context { view, unit, .. } = context;
        let route = self.route(context);
        let walk = match route.len() {
            0 => String::new(),
            1 => "After walking 1 step: ".into(),
            steps => format!("After walking {steps} steps: "),
        };
        let odds = Remark::new(format!("{walk}{}", strike.itemised()), Ink::Strong);
        let effect = strike.effect(target);
        let outcome = match view.describe_risk(unit, &route, target, strike) {
            Some(risks) => Remark::new(format!("{effect} {risks}"), Ink::Warning),
            None => Remark::new(effect, Ink::Text),
        };
        [odds, outcome]
    }

    /// Says why a unit with a gun in its hands is offered only a blow.
    fn why_not_shoot(self, Context { view, unit, .. }: Context) -> Option<MissionRefusal> {
        if self.attack != Attack::Melee || self.from.is_some() || !unit.kit.holds_a_gun() {
            return None;
        }
        view.plan(unit.id, Action::Attack(self.target, Attack::Aimed)).err()
    }
}

fn in_brief(option: &AttackOption) -> String {
    let strike = &option.strike;
    let name =
        if strike.is_takedown() { "takedown".into() } else { strike.attack.name().to_lowercase() };
    let walk = if option.from.is_some() { " after moving" } else { "" };
    format!("{name} {}%{walk}", strike.chance())
}

impl Mode for Aiming {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        match (verb, verb.turn()) {
            (Verb::Confirm | Verb::Attack, _) => self.confirm(context),
            (Verb::Switch, _) => Intent::enter(self.with_next_attack(context)),
            (_, Some(by)) => Intent::enter(self.with_next_target(context, by)),
            _ => Intent::Nothing,
        }
    }

    fn click(&self, context: Context, square: Pos) -> Intent {
        let target = context.view.known.contact(self.target);
        if target.is_some_and(|target| target.figure.pos == square) {
            self.confirm(context)
        } else {
            click::preview(context, square)
        }
    }

    fn is_a_preview(&self) -> bool {
        true
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        let confirm = if self.from.is_some() { "go and attack" } else { "attack" };
        vec![
            (Verb::Confirm, confirm),
            (Verb::Next, "next target"),
            (Verb::Switch, "other attack"),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, context: Context, board: &mut Board) {
        if let Some(target) = context.view.known.contact(self.target) {
            mark_route(&context.view, context.unit, &self.route(context), board);
            board.trace(self.from.unwrap_or(context.unit.pos), target.figure.pos);
            board.point_at(target.figure.pos);
            let shots = shots_at(context, &vantages(context), self.target);
            if let Some(shot) = shots.iter().find(|shot| Self::of(shot) == *self) {
                board.call_out(
                    target.figure.pos,
                    format!("{}%", shot.strike.chance()),
                    Ink::Strong,
                );
            }
        }
    }

    fn key(&self) -> Vec<KeyEntry> {
        let mut entries = vec![(tinted(Tint::LineOfFire), "line of fire")];
        if self.from.is_some() {
            entries.push((tinted(Tint::Route), "route"));
        }
        entries
    }

    fn help_subject(&self, context: Context) -> Option<String> {
        Some(context.subject_at(context.view.known.contact(self.target)?.figure.pos))
    }

    fn target(&self) -> Option<UnitId> {
        Some(self.target)
    }

    fn remarks(&self, context: Context) -> Vec<Remark> {
        let Some(contact) = context.view.known.contact(self.target) else { return Vec::new() };
        let shots = shots_at(context, &vantages(context), self.target);
        let (chosen, others): (Vec<_>, Vec<_>) =
            shots.into_iter().partition(|shot| Self::of(shot) == *self);
        let [chosen] = &chosen[..] else { return Vec::new() };

        let who = format!("{}: {}.", context.view.name(self.target), contact.figure.describe());
        let mut remarks = vec![Remark::new(who, Ink::Text)];
        remarks.extend(self.describe(context, &contact.figure, &chosen.strike));
        let lacks_the_means = !context.unit.can_take_down()
            && chosen.strike.attack == Attack::Melee
            && !chosen.strike.is_takedown()
            && context.view.is_open_to_a_takedown(&contact.figure);
        if lacks_the_means {
            let needs = TUNING.unarmed.takedown_needs;
            let why = format!("A takedown needs a blade in hand, or Unarmed skill {needs}.");
            remarks.push(Remark::new(why, Ink::Faint));
        }
        if let Some(others) = listed(others.iter().map(in_brief)) {
            remarks.push(Remark::new(format!("Other attacks: {others}."), Ink::Accent));
        } else if let Some(why) = self.why_not_shoot(context) {
            remarks.push(Remark::new(format!("Cannot shoot: {why}."), Ink::Faint));
        }
        remarks
    }
}

fn vantages(Context { view, unit, .. }: Context) -> Vec<Vantage> {
    view.vantages(unit, &view.careful_reach(unit))
}

fn shots_at(context: Context, vantages: &[Vantage], target: UnitId) -> Vec<AttackOption> {
    context.view.attack_options(context.unit, vantages, target)
}
