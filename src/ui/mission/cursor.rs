//! Picking a square: to go to, to look at, or to throw at.

use super::Intent;
use crate::{
    controller::{Denial, Order},
    grid::Pos,
    mission::*,
    ui::{
        canvas::{Piece, inked},
        keys::{Hint, Verb, cycle},
        theme::{Ink, Wash},
        widgets::Board,
    },
};

/// About a room and its wall.
const LONG_STRIDE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Go,
    /// Going, with the cursor starting on the exit.
    Leave,
    March,
    Look,
    Throw(ItemKind),
}

pub struct Cursor {
    errand: Errand,
    pub pos: Pos,
    /// How many squares a key moves it.
    stride: usize,
}

impl Cursor {
    pub fn new(view: &View, unit: &Unit, errand: Errand) -> Result<Self, String> {
        let exit = view.squares_of(Terrain::Exit).next();
        if let (Errand::Go | Errand::Leave, Err(why)) =
            (errand, view.plan(unit.id, Action::Go(unit.pos)))
            && why != Refusal::NoChange
        {
            return Err(format!("{}: {why}.", unit.name));
        }
        let pos = match errand {
            Errand::Leave => exit.ok_or("No exit is known.")?,
            Errand::March if view.threats().next().is_some() => {
                return Err(format!("Cannot: {}.", Denial::InContact));
            }
            Errand::March => exit.filter(|_| view.may_withdraw()).unwrap_or(unit.pos),
            Errand::Throw(_) => {
                let seen = nearest_first(unit, view.threats().map(|it| it.figure.pos));
                seen.into_iter()
                    .find(|&at| view.can_lob(unit.eyes(), at).is_ok())
                    .unwrap_or(unit.pos)
            }
            Errand::Go | Errand::Look => unit.pos,
        };
        Ok(Self { errand, pos, stride: 1 })
    }

    pub fn for_grenade(view: &View, unit: &Unit) -> Result<Self, String> {
        let kind = *grenades(unit).first().ok_or(format!("{} has no grenade.", unit.name))?;
        view.plan(unit.id, Action::Throw(kind, unit.pos))
            .map_err(|why| format!("{}: {why}.", unit.name))?;
        Self::new(view, unit, Errand::Throw(kind))
    }

    pub fn is_looking(&self) -> bool {
        self.errand == Errand::Look
    }

    pub fn press(&mut self, view: &View, unit: &Unit, verb: Verb) -> Intent {
        match (verb, self.errand) {
            (Verb::Next, _) => self.pos = cycle(&self.landmarks(view, unit), self.pos, 1),
            (Verb::Previous, _) => self.pos = cycle(&self.landmarks(view, unit), self.pos, -1),
            (Verb::Exit, _) => self.pos = view.squares_of(Terrain::Exit).next().unwrap_or(self.pos),
            (Verb::Switch, Errand::Throw(kind)) => {
                self.errand = Errand::Throw(cycle(&grenades(unit), kind, 1))
            }
            (Verb::Switch, _) => self.stride = cycle(&[1, LONG_STRIDE], self.stride, 1),
            (Verb::Confirm | Verb::Throw, Errand::Throw(kind)) => {
                return Intent::Act(Action::Throw(kind, self.pos));
            }
            (Verb::Confirm | Verb::Look, Errand::Look) => return Intent::Cancel,
            (Verb::March, Errand::Go | Errand::Leave)
            | (Verb::Confirm | Verb::March, Errand::March) => {
                return Intent::Propose(Order::March(self.destination(view, unit)));
            }
            (Verb::Confirm | Verb::Go, Errand::Go | Errand::Leave) => {
                return Intent::Act(Action::Go(self.destination(view, unit)));
            }
            _ => {
                let steps = verb.dir().into_iter().cycle().take(self.stride);
                self.pos = view.extent().clamp(steps.fold(self.pos, |pos, dir| pos + dir));
            }
        }
        Intent::Nothing
    }

    /// The square itself, or the nearest beside it if it cannot be stood on.
    fn destination(&self, view: &View, unit: &Unit) -> Pos {
        let free = |pos: Pos| view.terrain(pos).is_passable() && view.stranger_at(pos).is_none();
        if free(self.pos) {
            return self.pos;
        }
        let vacant = |pos: Pos| view.friend_at(pos).is_none_or(|it| it.id == unit.id);
        let beside = |pos: Pos| {
            pos.is_next_to(self.pos) && vacant(pos) && view.terrain(pos) != Terrain::Exit
        };
        let paths = view.explore(unit, |pos, _| beside(pos));
        paths
            .reached()
            .next_back()
            .map(|(pos, _)| pos)
            .filter(|&pos| beside(pos))
            .unwrap_or(self.pos)
    }

    fn landmarks(&self, view: &View, unit: &Unit) -> Vec<Pos> {
        let known = view.known;
        let people =
            known.contacts.iter().filter(|it| it.trace != Trace::Lost && it.figure.is_conscious());
        let mut marks = nearest_first(unit, people.map(|it| it.figure.pos));
        if !matches!(self.errand, Errand::Throw(_)) {
            marks.extend(nearest_first(unit, known.leads.iter().copied()));
        }
        let others: Vec<_> = match self.errand {
            Errand::Throw(_) => Vec::new(),
            Errand::Look => {
                view.active().map(|it| it.pos).chain(known.items.keys().copied()).collect()
            }
            _ => {
                let fixtures = [Terrain::ClosedDoor, Terrain::Exit, Terrain::Cabinet]
                    .into_iter()
                    .flat_map(|it| view.squares_of(it));
                fixtures
                    .filter(|pos| !known.searched.contains(pos))
                    .chain(known.items.keys().copied())
                    .collect()
            }
        };
        marks.extend(nearest_first(unit, others.into_iter().filter(|pos| !marks.contains(pos))));
        marks
    }

    pub fn overlay(&self, view: &View, unit: &Unit, board: &mut Board) {
        match self.errand {
            Errand::Look => {}
            Errand::Throw(kind) => {
                for pos in self.blast(view, kind) {
                    board.touch(pos, |tile| {
                        (tile.mark, tile.wash) = (('✱', Ink::Warning), Wash::Danger)
                    });
                }
            }
            _ => self.draw_route(view, unit, board),
        }
        board.highlight(self.pos);
        board.focus = self.pos;
    }

    fn blast(&self, view: &View, kind: ItemKind) -> Vec<Pos> {
        kind.spec().blast.as_ref().map_or_else(Vec::new, |it| view.blast(self.pos, it.radius))
    }

    fn draw_route(&self, view: &View, unit: &Unit, board: &mut Board) {
        for (pos, left) in view.reach(unit).squares().filter(|_| self.errand != Errand::March) {
            board.touch(pos, |tile| {
                tile.wash = [Wash::Lit, Wash::Scant]
                    .get(usize::from(left.ap.0))
                    .copied()
                    .unwrap_or(Wash::Ample);
                if tile.mark.0 == '░' {
                    tile.put([' ', ' '], Ink::Faint);
                }
                if tile.mark.0 == ' ' && tile.health.is_none() {
                    tile.mark = (
                        char::from_u32('₀' as u32 + u32::from(left.ap.0)).unwrap_or(' '),
                        Ink::Faint,
                    );
                }
            });
        }
        let route = view.route(unit, self.destination(view, unit)).unwrap_or_default();
        let (walked, _) = view.progress_along(unit, &route);
        for (index, &pos) in route.iter().enumerate() {
            let glyph = match view.watchers(unit, pos).next() {
                Some(_) => ('!', Ink::Foe),
                None if index < walked => ('•', Ink::Strong),
                None => ('○', Ink::Faint),
            };
            board.touch(pos, |tile| {
                tile.glyph = if tile.health.is_none() { glyph } else { tile.glyph }
            });
        }
    }

    pub fn remarks(&self, view: &View, unit: &Unit) -> Vec<Piece> {
        let mut square = view.describe_square(self.pos).into_iter().map(|it| inked(it, Ink::Text));
        let verdict = match self.errand {
            Errand::Look => return square.collect(),
            Errand::March => inked(
                "The squad marches here, ending turns, until contact. Sneak first to be quiet.",
                Ink::Strong,
            ),
            Errand::Throw(kind) => self.throw_verdict(view, unit, kind),
            Errand::Go | Errand::Leave => match view.route(unit, self.destination(view, unit)) {
                Some(route) if route.is_empty() => {
                    inked("Each square shows the AP left on arrival.", Ink::Strong)
                }
                Some(route) => inked(view.describe_route(unit, &route), Ink::Strong),
                None => inked(format!("Cannot: {}.", Refusal::NoRoute), Ink::Bad),
            },
        };
        square.next().into_iter().chain([verdict]).collect()
    }

    fn throw_verdict(&self, view: &View, unit: &Unit, kind: ItemKind) -> Piece {
        let caught: Vec<_> =
            self.blast(view, kind).into_iter().flat_map(|pos| view.people_at(pos)).collect();
        let names: Vec<_> = caught.iter().map(|&id| view.name(id)).collect();
        let names = if names.is_empty() { "nobody known".into() } else { names.join(", ") };
        let ink =
            if caught.iter().any(|&id| view.unit(id).is_some()) { Ink::Bad } else { Ink::Strong };
        match view.plan(unit.id, Action::Throw(kind, self.pos)) {
            Ok(plan) => inked(
                format!(
                    "The {} ({}; {}) catches {names}. It is loud.",
                    kind.name(),
                    plan.cost,
                    kind.figures()
                ),
                ink,
            ),
            Err(why) => inked(format!("Cannot: {why}."), Ink::Bad),
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let stride = (Verb::Switch, if self.stride > 1 { "slow" } else { "fast" });
        let own: &[Hint] = match self.errand {
            Errand::Look => &[(Verb::Next, "next thing"), stride],
            Errand::Throw(_) => &[
                (Verb::Confirm, "throw"),
                (Verb::Next, "next enemy"),
                (Verb::Switch, "other grenade"),
            ],
            _ => &[(Verb::Confirm, "go"), (Verb::Next, "landmark"), (Verb::Exit, "exit"), stride],
        };
        [&[(Verb::North, "cursor")], own, &[(Verb::Back, "back")]].concat()
    }
}

fn nearest_first(unit: &Unit, squares: impl Iterator<Item = Pos>) -> Vec<Pos> {
    let mut squares: Vec<_> = squares.collect();
    squares.sort_by_key(|&pos| (unit.pos.distance(pos), pos));
    squares.dedup();
    squares
}

fn grenades(unit: &Unit) -> Vec<ItemKind> {
    [ItemKind::Grenade, ItemKind::StunGrenade]
        .into_iter()
        .filter(|&kind| unit.kit.has(kind))
        .collect()
}
