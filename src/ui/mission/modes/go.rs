//! Picking a square to walk to.

use ratatui::text::Span;

use super::{
    Context, Intent, Mode, cannot,
    command::step,
    cursor::{Cursor, exit, places},
    march::Marching,
};
use crate::{
    grid::{Dir, Pos, Region},
    mission::{Action, Ap, Refusal},
    ui::{
        keys::{Hint, Verb},
        mission::panes::glyphs,
        style::{Ink, Wash, inked, subscript},
        widgets::{Board, Sign, Tile},
    },
};

pub struct Going {
    cursor: Cursor,
}

impl Going {
    pub fn from(at: Context, start: Pos) -> Intent {
        match at.view.check_mobility(at.unit) {
            Ok(()) => Intent::enter(Self { cursor: Cursor::at(start) }),
            Err(why) => at.refuse(why),
        }
    }

    pub fn to_the_exit(at: Context) -> Intent {
        exit(at).map_or(Intent::Explain("No exit is known.".into()), |exit| Self::from(at, exit))
    }

    /// Which way the cursor is, if it is on something that the unit is already beside.
    fn alongside(&self, at: Context) -> Option<Dir> {
        let (here, there) = (at.unit.pos, self.cursor.pos);
        here.bearing(there).filter(|_| here.is_next_to(there) && self.goal(at) == here)
    }

    fn goal(&self, at: Context) -> Pos {
        at.view.standing_room(at.unit, self.cursor.pos)
    }
}

impl Mode for Going {
    fn press(&self, at: Context, verb: Verb) -> Intent {
        match verb {
            Verb::Confirm | Verb::Go => match self.alongside(at) {
                Some(dir) => step(at, dir),
                None => at.act(Action::Go(self.goal(at))),
            },
            Verb::March => Intent::enter(Marching(self.cursor)),
            _ => Intent::enter(Self { cursor: self.cursor.steered(at, verb, || places(at)) }),
        }
    }

    fn hints(&self, _: Context) -> Vec<Hint> {
        vec![
            (Verb::North, "cursor"),
            (Verb::Confirm, "go"),
            (Verb::Next, "landmark"),
            (Verb::Exit, "exit"),
            self.cursor.stride_hint(),
            (Verb::Back, "back"),
        ]
    }

    fn overlay(&self, at: Context, board: &mut Board) {
        let Context { view, unit, .. } = at;
        let is_hiding = unit.is_stealthy() && !view.progress.alarm.is_raised();
        let watched = if is_hiding { view.exposure(unit) } else { Region::default() };
        for (pos, left) in view.reach(unit).squares() {
            board.touch(pos, |tile| {
                if watched.contains(pos) {
                    tile.annotate(glyphs::EXPOSED);
                    tile.wash = Wash::Danger;
                } else {
                    shade(tile, left.ap)
                }
            });
        }
        let route = view.route(unit, self.goal(at)).unwrap_or_default();
        let (walked, _) = view.progress_along(unit, &route);
        for (index, (&pos, watchers)) in
            route.iter().zip(view.watchers_along(unit, &route)).enumerate()
        {
            let sign = match watchers.first() {
                Some(_) => glyphs::PATH_WATCHED,
                None if index < walked => glyphs::PATH,
                None => glyphs::PATH_LATER,
            };
            board.touch(pos, |tile| tile.annotate(sign));
        }
        board.spotlight(self.cursor.pos);
    }

    fn remarks(&self, at: Context) -> Vec<Span<'static>> {
        let Context { view, unit, .. } = at;
        let verdict = match view.route(unit, self.goal(at)) {
            _ if self.alongside(at).is_some() => {
                inked("Alongside already: going on steps into it.", Ink::Strong)
            }
            None => cannot(Refusal::NoRoute),
            Some(route) if route.is_empty() => {
                inked("Each square shows the AP left on arrival.", Ink::Strong)
            }
            Some(route) => inked(view.describe_route(unit, &route), Ink::Strong),
        };
        let square = view.describe_square(self.cursor.pos).into_iter().take(1);
        square.map(|line| inked(line, Ink::Text)).chain([verdict]).collect()
    }
}

/// Shows the AP left on arrival.
fn shade(tile: &mut Tile, left: Ap) {
    tile.wash = match left {
        Ap(0) => Wash::Lit,
        Ap(1) => Wash::Scant,
        _ => Wash::Ample,
    };
    if tile.mark == glyphs::FOG.mark {
        tile.put(Tile::new([' ', ' '], Ink::Faint));
    }
    if tile.mark.symbol == ' ' && !tile.is_person() {
        tile.mark =
            Sign::new(subscript(left.0), if left == Ap(0) { Ink::Faint } else { Ink::Text });
    }
}
