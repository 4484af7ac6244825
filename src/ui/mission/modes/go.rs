//! Picking a square to walk to.

use super::{
    Context, Intent, Mode, Remark, click,
    destination::{Destination, how_to_pick},
    march::Marching,
    route::mark_route,
    step::step,
};
use crate::{
    grid::Pos,
    mission::{Action, Ap, Floorplan, MissionRefusal},
    terminal::Key,
    ui::{
        keys::{Hint, Verb},
        mission::panes::{
            legend::{marked, tinted},
            signs,
        },
        paint::Tint,
        style::Ink,
        widgets::{Board, KeyEntry},
    },
};

pub struct Going {
    destination: Destination,
}

impl Going {
    pub fn begin(context: Context) -> Intent {
        Self::aimed_at(context, context.coachs_destination().unwrap_or(context.unit.pos))
    }

    pub fn aimed_at(context: Context, goal: Pos) -> Intent {
        match context.view.check_mobility(context.unit) {
            Ok(()) => Self::to(Destination::at(context, goal)),
            Err(why) => context.refuse(why),
        }
    }

    /// Offers the rest of a walk, if the unit could still get any nearer this turn.
    pub fn on_to(context: Context, goal: Pos) -> Option<Intent> {
        let Context { view, unit, .. } = context;
        view.check_mobility(unit).ok()?;
        let (steps, _) = view.progress_along(unit, &view.careful_route(unit, goal).ok()?);
        (steps > 0).then(|| Self::to(Destination::at(context, goal)))
    }

    fn to(destination: Destination) -> Intent {
        Intent::enter(Self { destination })
    }

    /// Going to something that is already alongside, such as a cabinet, is a step into it.
    fn confirm(&self, context: Context) -> Intent {
        let goal = self.destination.pos();
        if let Err(MissionRefusal::Alongside) = self.route(context)
            && let Some(dir) = context.unit.pos.bearing(goal)
        {
            return step(context, dir);
        }
        context.act(Action::Go(goal))
    }

    fn route(&self, context: Context) -> Result<Vec<Pos>, MissionRefusal> {
        context.view.careful_route(context.unit, self.destination.pos())
    }
}

impl Mode for Going {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        match verb {
            Verb::Confirm | Verb::Go => self.confirm(context),
            Verb::March => Marching::to(self.destination.clone()),
            _ => self.destination.steered(context, verb).map_or(Intent::Nothing, Self::to),
        }
    }

    fn click(&self, context: Context, square: Pos) -> Intent {
        if square == self.destination.pos() && square != context.unit.pos {
            self.confirm(context)
        } else {
            click::preview(context, square)
        }
    }

    fn jump(&self, key: Key) -> Option<Intent> {
        self.destination.jumped(key).map(Self::to)
    }

    fn is_a_preview(&self) -> bool {
        true
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Confirm, "go"),
            (Verb::Next, "next place"),
            (Verb::Exit, "exit"),
            self.destination.cursor.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, context: Context, board: &mut Board) {
        let Context { view, unit, .. } = context;
        let watched = view.squares_to_avoid(unit);
        let reach = view.careful_reach(unit);
        for pos in view.extent().squares().filter(|&pos| view.admits(unit, pos).is_ok()) {
            if watched.contains(pos) {
                board.tint(pos, Tint::Watched);
            } else if let Some(left) = reach.left(pos) {
                let can_attack = left.ap > Ap(0) && !unit.round.attacked;
                board.tint(pos, if can_attack { Tint::Reach } else { Tint::FarReach });
            }
        }
        mark_route(&view, unit, &self.route(context).unwrap_or_default(), board);
        self.destination.mark(board);
    }

    fn help_subject(&self, context: Context) -> Option<String> {
        Some(context.subject_at(self.destination.pos()))
    }

    fn key(&self) -> Vec<KeyEntry> {
        let mut entries = self.destination.key();
        entries.extend([
            (tinted(Tint::Reach), "go and attack"),
            (tinted(Tint::FarReach), "can reach"),
            (tinted(Tint::Watched), "enemy sees"),
            (marked(signs::ROUTE_WATCHED), "you are seen"),
        ]);
        entries
    }

    fn remarks(&self, context: Context) -> Vec<Remark> {
        let Context { view, unit, .. } = context;
        let square = Remark::new(self.destination.describe(context), Ink::Text);
        match self.route(context) {
            Ok(route) => {
                let mut remarks =
                    vec![square, Remark::new(view.describe_route(unit, &route), Ink::Strong)];
                if let Some(dangers) = view.describe_dangers(unit, &route) {
                    remarks.push(Remark::new(dangers, Ink::Warning));
                }
                remarks
            }
            Err(MissionRefusal::NoChange) => vec![
                Remark::new(how_to_pick(context), Ink::Strong),
                Remark::new(
                    "From the brighter squares, you will still have an action point to attack with.",
                    Ink::Text,
                ),
            ],
            Err(MissionRefusal::Alongside) => {
                vec![
                    square,
                    Remark::new("You are already beside it. Confirm to step into it.", Ink::Strong),
                ]
            }
            Err(why) => vec![square, Remark::objection(why)],
        }
    }
}
