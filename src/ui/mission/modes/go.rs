//! Picking a square to walk to.

use ratatui::text::Span;

use super::{
    Context, Intent, Mode,
    actions::step,
    cannot,
    destination::{Destination, HOW_TO_PICK},
    march::Marching,
    route::mark_route,
};
use crate::{
    grid::Pos,
    mission::{Action, Ap, Floorplan, MissionRefusal},
    terminal::Key,
    ui::{
        keys::{Hint, Verb},
        mission::panes::glyphs,
        style::{Ink, Wash, inked},
        widgets::{Board, Sign, Tile},
    },
};

pub struct Going(Destination);

impl Going {
    pub fn from(context: Context, start: Pos) -> Intent {
        match context.view.check_mobility(context.unit) {
            Ok(()) => Intent::enter(Self(Destination::at(context, start))),
            Err(why) => context.refuse(why),
        }
    }

    fn route(&self, context: Context) -> Result<Vec<Pos>, MissionRefusal> {
        context.view.careful_route(context.unit, self.0.pos())
    }
}

impl Mode for Going {
    fn press(&self, context: Context, verb: Verb) -> Intent {
        match verb {
            Verb::Confirm | Verb::Go => {
                match (self.route(context), context.unit.pos.bearing(self.0.pos())) {
                    (Err(MissionRefusal::Alongside), Some(dir)) => step(context, dir),
                    _ => context.act(Action::Go(self.0.pos())),
                }
            }
            Verb::March => Intent::enter(Marching(self.0.clone())),
            _ => self.0.steered(context, verb).map(Self).map_or(Intent::Nothing, Intent::enter),
        }
    }

    fn jump(&self, key: Key) -> Option<Intent> {
        Some(Intent::enter(Self(self.0.jumped(key)?)))
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Confirm, "go"),
            (Verb::Next, "landmark"),
            (Verb::Exit, "exit"),
            self.0.cursor.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, context: Context, board: &mut Board) {
        let Context { view, unit, .. } = context;
        let watched = view.squares_to_avoid(unit);
        let reach = view.careful_reach(unit);
        for pos in view.extent().squares().filter(|&pos| view.admits(unit, pos).is_ok()) {
            board.touch(pos, |tile| match reach.left(pos) {
                _ if tile.is_person() || view.is_perilous(pos) => {}
                _ if watched.contains(pos) => {
                    tile.annotate(glyphs::EXPOSED);
                    tile.wash = Wash::Danger;
                }
                Some(left) => shade(tile, left.ap),
                None if tile.glyph.symbol == '·' => tile.glyph.symbol = ' ',
                None => {}
            });
        }
        mark_route(&view, unit, &self.route(context).unwrap_or_default(), board);
        self.0.mark(board);
    }

    fn remarks(&self, context: Context) -> Vec<Span<'static>> {
        let (Context { view, unit, .. }, here) = (context, self.0.describe(context));
        match self.route(context) {
            Ok(route) => {
                let dangers = view.describe_dangers(unit, &route).map(|it| inked(it, Ink::Warning));
                [inked(here, Ink::Text), inked(view.describe_route(unit, &route), Ink::Strong)]
                    .into_iter()
                    .chain(dangers)
                    .collect()
            }
            Err(MissionRefusal::NoChange) => vec![
                inked(HOW_TO_PICK, Ink::Strong),
                inked("On arrival, ·· leaves 2 AP or more, · one, and . none.", Ink::Text),
            ],
            Err(MissionRefusal::Alongside) => vec![
                inked(here, Ink::Text),
                inked("Alongside already: going on steps into it.", Ink::Strong),
            ],
            Err(why) => vec![inked(here, Ink::Text), cannot(why)],
        }
    }
}

/// Fog stays fog, so that a band never passes the unknown off as floor.
fn shade(tile: &mut Tile, left: Ap) {
    let band = glyphs::band(left);
    if tile.glyph == glyphs::FOG.glyph {
        tile.mark = if left > Ap(1) { band.mark } else { Sign { symbol: '.', ..band.glyph } };
    } else if tile.is_bare() {
        *tile = band;
    }
    tile.wash = band.wash;
}
