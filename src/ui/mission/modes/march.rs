//! Picking a square for the whole squad to march to.

use super::{
    Context, Intent, Mode, Remark, confirmations,
    cursor::exit,
    destination::{Destination, how_to_pick},
    route::mark_route,
};
use crate::{
    coach::Task,
    controller::{Column, March, Order},
    grid::Pos,
    mission::{Gait, MissionRefusal, SpotKind, UnitId},
    terminal::Key,
    ui::{
        keys::{Hint, Verb},
        style::Ink,
        widgets::{Board, KeyEntry},
    },
};

pub struct Marching {
    destination: Destination,
}

impl Marching {
    /// Starts on the exit once the job is done, and until then where the squad was last sent, or else on
    /// the objective.
    pub fn begin(context: Context) -> Intent {
        let goal = match exit(context) {
            Some(exit) if context.view.may_withdraw() => exit,
            _ => context.marching_to.or_else(|| objective(context)).unwrap_or(context.unit.pos),
        };
        Self::to(Destination::at(context, context.coachs_destination().unwrap_or(goal)))
    }

    pub fn to(destination: Destination) -> Intent {
        Intent::enter(Self { destination })
    }

    /// Offers the rest of a march, if anyone has still to arrive and can.
    pub fn on_to(context: Context, goal: Pos) -> Option<Intent> {
        March::plan(&context.view, context.mission.column(goal, Some(context.unit.id)))
            .check()
            .ok()?;
        Some(Self::to(Destination::at(context, goal)))
    }

    pub fn to_the_exit(context: Context) -> Intent {
        match exit(context) {
            Some(exit) => Self::to(Destination::at(context, exit)),
            None => Intent::Refuse("The squad has not found an exit.".into()),
        }
    }

    fn has_nowhere_to_go(&self, context: Context) -> bool {
        March::plan(&context.view, self.column(context)).check() == Err(MissionRefusal::NoChange)
    }

    fn column(&self, context: Context) -> Column {
        context.mission.column(self.destination.pos(), self.leader(context))
    }

    /// The selected trooper leads, except on the coach's march, for which that one may have no way.
    fn leader(&self, context: Context) -> Option<UnitId> {
        match context.task {
            Some(Task::Give(Order::March { goal, leader })) if goal == self.destination.pos() => {
                leader
            }
            _ => Some(context.unit.id),
        }
    }
}

impl Mode for Marching {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        match verb {
            Verb::Confirm | Verb::March if self.has_nowhere_to_go(context) => {
                Intent::Refuse(format!("The squad is there already. {}", how_to_pick(context)))
            }
            Verb::Confirm | Verb::March => confirmations::confirm_if_risky(
                context,
                Order::March { goal: self.destination.pos(), leader: self.leader(context) },
            ),
            Verb::Sneak => Intent::Issue(Order::Pace(squad_gait(context).other())),
            _ => self.destination.steered(context, verb).map_or(Intent::Nothing, Self::to),
        }
    }

    fn click(&self, context: Context, square: Pos) -> Intent {
        if square == self.destination.pos() {
            self.press(context, Verb::Confirm)
        } else {
            Self::to(Destination::at(context, square))
        }
    }

    fn jump(&self, key: Key) -> Option<Intent> {
        self.destination.jumped(key).map(Self::to)
    }

    fn is_a_preview(&self) -> bool {
        true
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Confirm, "go"),
            (Verb::Next, "next place"),
            (
                Verb::Sneak,
                if squad_gait(context) == Gait::Running { "all sneak" } else { "all run" },
            ),
            self.destination.cursor.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, context: Context, board: &mut Board) {
        if let Some((leader, way)) = March::plan(&context.view, self.column(context)).way() {
            mark_route(&context.view, leader, &way, board);
        }
        self.destination.mark(board);
    }

    fn key(&self) -> Vec<KeyEntry> {
        self.destination.key()
    }

    fn remarks(&self, context: Context) -> Vec<Remark> {
        let march = March::plan(&context.view, self.column(context));
        let verdict = match (march.check(), march.describe()) {
            (Err(MissionRefusal::NoChange), _) => Remark::new(how_to_pick(context), Ink::Strong),
            (_, Ok(description)) => Remark::new(description, Ink::Strong),
            (_, Err(why)) => Remark::objection(why),
        };
        let mut remarks = vec![Remark::new(self.destination.describe(context), Ink::Text), verdict];
        remarks.extend(march.describe_dangers().map(|dangers| Remark::new(dangers, Ink::Warning)));
        remarks
    }
}

fn objective(Context { view, unit, .. }: Context) -> Option<Pos> {
    let first = view.likely_spots(unit, 1).pop()?;
    matches!(first.reason, SpotKind::Objective | SpotKind::Work | SpotKind::Bearing)
        .then_some(first.pos)
}

/// A squad of mixed gaits counts as having the one that does not suit the alarm, so that one press
/// sets it right.
fn squad_gait(context: Context) -> Gait {
    let suitable =
        if context.view.progress.alarm.is_raised() { Gait::Running } else { Gait::Sneaking };
    let mut mobile = context.mission.own_units().filter(|unit| !unit.condition.turret);
    if mobile.all(|unit| unit.gait == suitable) { suitable } else { suitable.other() }
}
