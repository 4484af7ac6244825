//! Picking a square for the whole squad to march to.

use ratatui::text::Span;

use super::{
    Context, Intent, Mode, cannot, confirmations,
    cursor::exit,
    destination::{Destination, HOW_TO_PICK},
    route::mark_route,
};
use crate::{
    controller::{Column, March, Order},
    mission::{Gait, MissionRefusal},
    terminal::Key,
    ui::{
        keys::{Hint, Verb},
        style::{Ink, inked},
        widgets::Board,
    },
};

pub struct Marching(pub Destination);

impl Marching {
    /// Starts on the exit once the job is done, and until then where the squad was last sent.
    pub fn begin(context: Context) -> Intent {
        let goal = exit(context).filter(|_| context.view.may_withdraw()).or(context.marching_to);
        Intent::enter(Self(Destination::at(context, goal.unwrap_or(context.unit.pos))))
    }

    pub fn to_the_exit(context: Context) -> Intent {
        match exit(context) {
            Some(exit) => Intent::enter(Self(Destination::at(context, exit))),
            None => Intent::Explain("No exit is known.".into()),
        }
    }

    fn column(&self, context: Context) -> Column {
        context.mission.column(self.0.pos(), Some(context.unit.id))
    }
}

impl Mode for Marching {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        match verb {
            Verb::Confirm | Verb::March => confirmations::vet(
                context,
                Order::March { goal: self.0.pos(), leader: Some(context.unit.id) },
            ),
            Verb::Sneak => Intent::Issue(Order::Pace(gait(context).other())),
            _ => self.0.steered(context, verb).map(Self).map_or(Intent::Nothing, Intent::enter),
        }
    }

    fn jump(&self, key: Key) -> Option<Intent> {
        Some(Intent::enter(Self(self.0.jumped(key)?)))
    }

    fn hints(&self, context: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Confirm, "go"),
            (Verb::Next, "landmark"),
            (Verb::Sneak, if gait(context) == Gait::Running { "all sneak" } else { "all run" }),
            self.0.cursor.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, context: Context, board: &mut Board) {
        if let Some((leader, way)) = March::plan(&context.view, self.column(context)).way() {
            mark_route(&context.view, leader, &way, board);
        }
        self.0.mark(board);
    }

    fn remarks(&self, context: Context) -> Vec<Span<'static>> {
        let march = March::plan(&context.view, self.column(context));
        let verdict = march.describe().map_or_else(cannot, |it| inked(it, Ink::Strong));
        let dangers =
            march.way().and_then(|(leader, way)| context.view.describe_dangers(leader, &way));
        let verdict = match march.check() {
            Err(MissionRefusal::NoChange) => inked(HOW_TO_PICK, Ink::Strong),
            _ => verdict,
        };
        [inked(self.0.describe(context), Ink::Text), verdict]
            .into_iter()
            .chain(dangers.map(|it| inked(it, Ink::Warning)))
            .collect()
    }
}

/// Sneaking only if everyone is.
fn gait(context: Context) -> Gait {
    let mut squad = context.view.active().filter(|it| !it.condition.turret);
    if squad.all(|it| it.gait == Gait::Sneaking) { Gait::Sneaking } else { Gait::Running }
}
