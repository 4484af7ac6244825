//! Picking a square to walk to.

use super::{
    Context, Intent, Mode, Remark,
    destination::{Destination, HOW_TO_PICK},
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
        mission::panes::glyphs,
        style::{Ink, Wash},
        widgets::{Board, Sign, Tile},
    },
};

pub struct Going {
    destination: Destination,
}

impl Going {
    pub fn begin(context: Context) -> Intent {
        match context.view.check_mobility(context.unit) {
            Ok(()) => Self::to(Destination::at(context, context.unit.pos)),
            Err(why) => context.refuse(why),
        }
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

    fn jump(&self, key: Key) -> Option<Intent> {
        self.destination.jumped(key).map(Self::to)
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Confirm, "go"),
            (Verb::Next, "landmark"),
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
            board.touch(pos, |tile| {
                if tile.is_person() || view.is_perilous(pos) {
                    return;
                }
                if watched.contains(pos) {
                    tile.annotate(glyphs::EXPOSED);
                    tile.wash = Wash::Danger;
                } else if let Some(left) = reach.left(pos) {
                    mark_reachable(tile, left.ap);
                } else if tile.glyph.symbol == '·' {
                    // Floor that is out of reach loses its dot, which would pass for a mark of reach.
                    tile.glyph.symbol = ' ';
                }
            });
        }
        mark_route(&view, unit, &self.route(context).unwrap_or_default(), board);
        self.destination.mark(board);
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
                Remark::new(HOW_TO_PICK, Ink::Strong),
                Remark::new("On arrival, ·· leaves 2 AP or more, · one, and . none.", Ink::Text),
            ],
            Err(MissionRefusal::Alongside) => {
                vec![square, Remark::new("Alongside already: going on steps into it.", Ink::Strong)]
            }
            Err(why) => vec![square, Remark::objection(why)],
        }
    }
}

/// Fog stays fog, so that the unknown is never passed off as floor.
fn mark_reachable(tile: &mut Tile, left: Ap) {
    let marked = glyphs::reachable(left);
    if tile.glyph == glyphs::FOG.glyph {
        tile.mark = if left > Ap(1) { marked.mark } else { Sign { symbol: '.', ..marked.glyph } };
    } else if tile.is_bare() {
        *tile = marked;
    }
    tile.wash = marked.wash;
}
