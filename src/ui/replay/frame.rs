//! One moment of a replay, in the panes of the game that it came from.

use std::collections::BTreeMap;

use super::Fog;
use crate::{
    arena::Picture,
    controller::{Beat, Flash, Reel, Replay},
    grid::Pos,
    mission::{Label, Piece, Role, Scene, Scenes, Trace},
    ui::{
        arena,
        mission::{self, panes::sightings},
        paint::{Row, fitted},
        widgets::Board,
    },
};

pub struct Frame {
    pub board: Board,
    /// A line for each unit.
    pub roll: Vec<Row>,
}

impl Frame {
    /// `width` is that of the roll.
    pub fn of(Replay { title, reel, .. }: &Replay, at: usize, fog: Fog, width: u16) -> Self {
        match reel {
            Reel::Mission(beats) => Self::of_mission(&beats[..=at], &title.cast, fog, width),
            Reel::Arena(beats) => Self::of_match(&beats[..=at], width),
        }
    }

    fn of_mission(
        so_far: &[Beat<Scenes>],
        cast: &BTreeMap<Label, String>,
        fog: Fog,
        width: u16,
    ) -> Self {
        let scene = |beat| fog.picks(beat);
        let beat = &so_far[so_far.len() - 1];
        let pieces = &scene(beat).pieces;
        let latest_move =
            so_far.windows(2).rev().find_map(|pair| mover(scene(&pair[0]), scene(&pair[1])));
        let trooper =
            pieces.iter().find(|it| it.figure.role == Role::Trooper).map(|it| it.figure.pos);
        let mut board =
            mission::panes::map::board(scene(beat), latest_move.or(trooper).unwrap_or_default());
        board.flash(beat.flash.as_ref());
        let in_view = pieces.iter().filter(|it| it.trace == Trace::InView);
        let row = |it: &Piece| match cast.get(&it.label) {
            Some(name) => sightings::named_row(it, &fitted(name, 8), width),
            None => sightings::row(it, width),
        };
        Self { board, roll: in_view.map(row).collect() }
    }

    fn of_match(so_far: &[Beat<Picture>], width: u16) -> Self {
        let beat = &so_far[so_far.len() - 1];
        let latest_move = so_far.iter().rev().find_map(|it| match it.flash {
            Some(Flash::Stir(pos)) => Some(pos),
            _ => None,
        });
        let mut board = arena::panes::map::board(&beat.scene, latest_move.unwrap_or_default());
        board.flash(beat.flash.as_ref());
        let mut pawns: Vec<_> = beat.scene.pawns.iter().collect();
        pawns.sort_by_key(|it| (it.id.seat, it.id.number));
        Self { board, roll: arena::panes::order::roll(pawns.into_iter(), width) }
    }
}

impl Fog {
    fn picks(self, beat: &Beat<Scenes>) -> &Scene {
        match self {
            Self::Down => &beat.scene.seen,
            Self::Lifted => &beat.scene.unveiled,
        }
    }
}

/// Where someone has got to between two scenes.
fn mover(before: &Scene, after: &Scene) -> Option<Pos> {
    let mut figures = after.pieces.iter().map(|it| it.figure);
    figures.find(|now| before.figure(now.id).is_some_and(|was| was.pos != now.pos)).map(|it| it.pos)
}
