//! Choosing a target, a kind of attack, and perhaps a square to make it from.

use ratatui::text::Span;

use super::{Context, Intent, Mode, route::mark_route};
use crate::{
    grid::Pos,
    mission::{Action, Attack, MissionRefusal, Strike, Timing, Unit, UnitId, Vantage},
    plain::{listed, paragraph},
    ui::{
        keys::{Hint, Verb, cycle},
        style::{Ink, inked},
        widgets::Board,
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
    /// Starts on the nearest enemy that can be harmed, with this `kind` if one is given.
    pub fn at_nearest(context: Context, kind: Option<Attack>) -> Intent {
        let vantages = vantages(context);
        let mut aims = Vec::from_iter(
            targets(context).into_iter().flat_map(|target| ways(context, &vantages, target)),
        );
        aims.sort_by_key(|(_, strike)| strike.landing() == 0);
        let mut aims = aims.into_iter().map(|(aim, _)| aim);
        match (
            aims.find(|aim| kind.is_none_or(|kind| aim.attack == kind)),
            targets(context).first(),
        ) {
            (Some(aim), _) => Intent::enter(aim),
            (None, Some(&target)) => Self::at(context, target),
            (None, None) => {
                Intent::Explain(format!("{} has no enemy in sight.", context.unit.name))
            }
        }
    }

    pub fn at(context: Context, target: UnitId) -> Intent {
        let Context { view, unit, .. } = context;
        match (
            ways(context, &vantages(context), target).first(),
            view.plan(unit.id, Action::Attack(target, view.usual_attack(unit, target))),
        ) {
            (Some(&(aim, _)), _) => Intent::enter(aim),
            (None, plan) => {
                let why = plan.err().unwrap_or(MissionRefusal::NoTarget);
                Intent::Explain(format!(
                    "{} cannot attack {} this turn: {why}.",
                    unit.name,
                    view.name(target)
                ))
            }
        }
    }

    fn route(self, context: Context) -> Vec<Pos> {
        self.from
            .and_then(|pos| context.view.careful_route(context.unit, pos).ok())
            .unwrap_or_default()
    }
}

impl Mode for Aiming {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        let action = Action::Attack(self.target, self.attack);
        let vantages = vantages(context);
        let aims = |target| {
            ways(context, &vantages, target).into_iter().map(|(aim, _)| aim).collect::<Vec<_>>()
        };
        match (verb, verb.turn()) {
            (Verb::Confirm | Verb::Attack, _) => {
                self.from.map_or_else(|| context.act(action), |pos| Intent::Approach(pos, action))
            }
            (Verb::Switch, _) => Intent::enter(cycle(&aims(self.target), *self, 1)),
            (_, Some(by)) => {
                let open: Vec<_> = targets(context)
                    .into_iter()
                    .filter(|&target| !aims(target).is_empty())
                    .collect();
                let next = aims(cycle(&open, self.target, by));
                let alike = next.iter().find(|aim| {
                    (aim.attack, aim.from.is_some()) == (self.attack, self.from.is_some())
                });
                Intent::enter(*alike.or(next.first()).unwrap_or(self))
            }
            _ => Intent::Nothing,
        }
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        let confirm = if self.from.is_some() { "go and attack" } else { "attack" };
        vec![
            (Verb::Confirm, confirm),
            (Verb::Next, "next target"),
            (Verb::Switch, "kind of attack"),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, context: Context, board: &mut Board) {
        if let Some(target) = context.view.known.contact(self.target) {
            mark_route(&context.view, context.unit, &self.route(context), board);
            board.trace(self.from.unwrap_or(context.unit.pos), target.figure.pos);
            board.spotlight(target.figure.pos);
        }
    }

    fn remarks(&self, context: Context) -> Vec<Span<'static>> {
        let Context { view, unit, .. } = context;
        let (chosen, others): (Vec<_>, Vec<_>) = ways(context, &vantages(context), self.target)
            .into_iter()
            .partition(|(aim, _)| aim == self);
        let (Some(target), [(_, strike)]) =
            (view.known.contact(self.target).map(|it| it.figure), &chosen[..])
        else {
            return Vec::new();
        };
        let (route, placed) =
            (self.route(context), Unit { pos: self.from.unwrap_or(unit.pos), ..unit.clone() });
        let risks = view.describe_dangers(unit, &route).into_iter().chain(view.describe_risk(
            &placed,
            &target,
            self.attack,
        ));
        let effect = strike.effect(&target);
        let mut remarks = vec![
            inked(format!("{}: {}.", view.name(self.target), target.describe()), Ink::Text),
            inked(format!("{}{}", after(route.len()), strike.itemised()), Ink::Strong),
            match paragraph(risks) {
                Some(risks) => inked(format!("{effect} {risks}"), Ink::Warning),
                None => inked(effect, Ink::Text),
            },
        ];
        let brief = |(aim, strike): &(Self, Strike)| {
            let name =
                if strike.is_takedown() { "takedown".into() } else { strike.attack.to_string() };
            format!(
                "{name} {}%{}",
                strike.chance(),
                if aim.from.is_some() { " after a move" } else { "" }
            )
        };
        if let Some(others) = listed(others.iter().map(brief)) {
            remarks.push(inked(format!("Or: {others}."), Ink::Accent));
        } else if self.attack == Attack::Melee
            && self.from.is_none()
            && unit.kit.holds_a_gun()
            && let Err(why) = view.plan(unit.id, Action::Attack(self.target, Attack::Aimed))
        {
            remarks.push(inked(format!("No shot: {why}."), Ink::Faint));
        }
        remarks
    }
}

fn after(steps: usize) -> String {
    match steps {
        0 => String::new(),
        1 => "After a step: ".into(),
        _ => format!("After {steps} steps: "),
    }
}

fn vantages(Context { view, unit, .. }: Context) -> Vec<Vantage> {
    view.vantages(unit, &view.careful_reach(unit))
}

/// The attacks that can be made on a target, the likeliest first. Until the alarm that is a quiet
/// one, if there is any.
fn ways(
    Context { view, unit, .. }: Context,
    vantages: &[Vantage],
    target: UnitId,
) -> Vec<(Aiming, Strike)> {
    let here = view
        .attacks_on(unit, target)
        .into_iter()
        .flat_map(|attack| view.strike(unit, target, attack, Timing::Chosen));
    let figure = view.known.contact(target);
    let approach =
        figure.into_iter().flat_map(|contact| view.approaches(unit, vantages, &contact.figure));
    let strikes =
        here.map(|strike| (None, strike)).chain(approach.map(|(pos, strike)| (Some(pos), strike)));
    let mut ways: Vec<_> = strikes
        .map(|(from, strike)| (Aiming { target, attack: strike.attack, from }, strike))
        .collect();
    let usual = view.usual_attack(unit, target);
    let is_quiet = !view.progress.alarm.is_raised();
    ways.sort_by_key(|(aim, strike)| {
        (
            !(is_quiet && strike.is_takedown()),
            aim.from.is_some(),
            aim.from.is_none() && aim.attack != usual,
        )
    });
    ways
}

/// Those that the unit sees itself first, and then the nearest.
fn targets(Context { view, unit, .. }: Context) -> Vec<UnitId> {
    let mut seen: Vec<_> = view.targets().map(|it| it.figure).collect();
    seen.sort_by_key(|it| (!unit.notices.contains(it.id), it.pos.distance(unit.pos)));
    seen.into_iter().map(|it| it.id).collect()
}
