//! Picking a square to walk to, alone or as a squad.

use super::{
    Context, Intent, Mode, cannot,
    cursor::{Cursor, exit, landmarks, strangers},
    guards,
};
use crate::{
    controller::{Denial, Order},
    grid::Pos,
    mission::{Action, Ap, Refusal, Terrain},
    ui::{
        keys::{Hint, Verb},
        mission::panes::glyphs,
        paint::{Ink, Run, Wash, inked, subscript},
        widgets::{Board, Sign, Tile},
    },
};

#[derive(Clone, Copy)]
pub struct Going {
    party: Party,
    cursor: Cursor,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Party {
    Alone,
    Squad,
}

impl Going {
    pub fn from(at: Context, start: Pos) -> Intent {
        match at.view.check_mobility(at.unit) {
            Ok(()) => Intent::enter(Self { party: Party::Alone, cursor: Cursor::at(start) }),
            Err(why) => at.refuse(why),
        }
    }

    pub fn to_the_exit(at: Context) -> Intent {
        exit(at).map_or(Intent::Explain("No exit is known.".into()), |exit| Self::from(at, exit))
    }

    /// Starts on the exit once the job is done, and until then where the squad was last sent.
    pub fn together(at: Context) -> Intent {
        if at.view.threats().next().is_some() {
            return Intent::Explain(format!("Cannot: {}.", Denial::InContact));
        }
        let goal = exit(at).filter(|_| at.view.may_withdraw()).or(at.marching_to);
        Intent::enter(Self { party: Party::Squad, cursor: Cursor::at(goal.unwrap_or(at.unit.pos)) })
    }

    fn goal(self, at: Context) -> Pos {
        at.view.standing_room(at.unit, self.cursor.pos)
    }
}

impl Mode for Going {
    fn press(&self, at: Context, verb: Verb) -> Intent {
        match (verb, self.party) {
            (Verb::March, _) | (Verb::Confirm, Party::Squad) => {
                guards::vet(at, Order::March(self.goal(at)))
            }
            (Verb::Confirm | Verb::Go, Party::Alone) => at.act(Action::Go(self.goal(at))),
            _ => Intent::enter(Self {
                cursor: self.cursor.steered(at, verb, || places(at)),
                ..*self
            }),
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
        if self.party == Party::Alone {
            for (pos, left) in view.reach(unit).squares() {
                board.touch(pos, |tile| shade(tile, left.ap));
            }
        }
        let route = view.route(unit, self.goal(at)).unwrap_or_default();
        let (walked, _) = view.progress_along(unit, &route);
        for (index, &pos) in route.iter().enumerate() {
            let sign = match view.watchers(unit, pos).next() {
                Some(_) => glyphs::PATH_WATCHED,
                None if index < walked => glyphs::PATH,
                None => glyphs::PATH_LATER,
            };
            board.touch(pos, |tile| tile.annotate(sign));
        }
        board.spotlight(self.cursor.pos);
    }

    fn remarks(&self, at: Context) -> Vec<Run> {
        let Context { view, unit, .. } = at;
        let verdict = match (self.party, view.route(unit, self.goal(at))) {
            (_, None) => cannot(Refusal::NoRoute),
            (Party::Squad, _) => inked(
                "The squad marches here, ending turns, until contact. Sneak first to be quiet.",
                Ink::Strong,
            ),
            (_, Some(route)) if route.is_empty() => {
                inked("Each square shows the AP left on arrival.", Ink::Strong)
            }
            (_, Some(route)) => inked(view.describe_route(unit, &route), Ink::Strong),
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

fn places(at: Context) -> Vec<Pos> {
    let known = at.view.known;
    let kinds = [Terrain::ClosedDoor, Terrain::Exit, Terrain::Cabinet].into_iter();
    let fixtures =
        kinds.flat_map(|it| at.view.squares_of(it)).filter(|pos| !known.searched.contains(pos));
    let rest = fixtures.chain(known.items.keys().copied()).collect();
    landmarks(at, [strangers(at), known.leads.clone(), rest])
}
