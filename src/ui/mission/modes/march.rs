//! Picking a square for the whole squad to march to.

use ratatui::text::Span;

use super::{
    Context, Intent, Mode, cannot,
    cursor::{Cursor, exit, places},
    guards,
};
use crate::{
    controller::{March, Order, OrderError},
    grid::Pos,
    mission::{Gait, Refusal},
    ui::{
        keys::{Hint, Verb},
        mission::panes::glyphs,
        style::{Ink, inked},
        widgets::Board,
    },
};

pub struct Marching(pub Cursor);

impl Marching {
    /// Starts on the exit once the job is done, and until then where the squad was last sent.
    pub fn begin(at: Context) -> Intent {
        if at.view.threats().next().is_some() {
            return Intent::Explain(format!("Cannot: {}.", OrderError::InContact));
        }
        let goal = exit(at).filter(|_| at.view.may_withdraw()).or(at.marching_to);
        Intent::enter(Self(Cursor::at(goal.unwrap_or(at.unit.pos))))
    }

    fn goal(&self, at: Context) -> Pos {
        at.view.standing_room(at.unit, self.0.pos)
    }
}

impl Mode for Marching {
    fn press(&self, at: Context, verb: Verb) -> Intent {
        match verb {
            Verb::Confirm | Verb::March => guards::vet(at, Order::March(self.goal(at))),
            Verb::Sneak => Intent::Issue(Order::Pace(gait(at).other())),
            _ => Intent::enter(Self(self.0.steered(at, verb, || places(at)))),
        }
    }

    fn hints(&self, at: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Confirm, "go"),
            (Verb::Next, "landmark"),
            (Verb::Sneak, if gait(at) == Gait::Running { "all sneak" } else { "all run" }),
            self.0.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, at: Context, board: &mut Board) {
        for &pos in March::plan(&at.view, self.goal(at)).way() {
            board.touch(pos, |tile| tile.annotate(glyphs::PATH));
        }
        board.spotlight(self.0.pos);
    }

    fn remarks(&self, at: Context) -> Vec<Span<'static>> {
        let march = March::plan(&at.view, self.goal(at));
        let verdict = if at.view.route(at.unit, self.goal(at)).is_none() {
            cannot(Refusal::NoRoute)
        } else if march.next_move().is_none() && !march.is_over() {
            inked(
                "The squad can get no further together this turn, so the turn ends first.",
                Ink::Warning,
            )
        } else {
            inked("The squad marches to the cursor, ending turns, until contact.", Ink::Strong)
        };
        vec![inked(at.view.describe_ground(self.0.pos), Ink::Text), verdict]
    }
}

/// Sneaking only if everyone is.
fn gait(at: Context) -> Gait {
    let mut squad = at.view.active().filter(|it| !it.condition.turret);
    if squad.all(|it| it.gait == Gait::Sneaking) { Gait::Sneaking } else { Gait::Running }
}
