//! One moment of a replay, in the panes of the game that it came from.

use std::collections::BTreeMap;

use super::Fog;
use crate::{
    arena::{Picture, Side},
    controller::{Flash, GamePicture, Playhead},
    grid::Pos,
    mission::{Label, Piece, Role, Scene, Scenes, Trace},
    ui::{
        arena,
        mission::{self, panes::sightings},
        style::{Row, fitted},
        widgets::Board,
    },
};

pub struct Moment {
    pub board: Board,
    /// A line for each unit.
    pub roll: Vec<Row>,
}

impl Moment {
    /// `width` is that of the roll.
    pub(super) fn of(playhead: &Playhead, fog: Fog, width: u16) -> Self {
        let frame = playhead.frame();
        let mut moment = match &frame.picture {
            GamePicture::Mission(scenes) => Self::of_mission(playhead, scenes, fog, width),
            GamePicture::Arena(picture) => Self::of_match(playhead, picture, width),
        };
        moment.board.flash(frame.flash.as_ref());
        moment
    }

    fn of_mission(playhead: &Playhead, scenes: &Scenes, fog: Fog, width: u16) -> Self {
        let scene = fog.picks(scenes);
        let recent = playhead.recent().filter_map(|frame| match &frame.picture {
            GamePicture::Mission(scenes) => Some(fog.picks(scenes)),
            GamePicture::Arena(_) => None,
        });
        let latest_move =
            recent.clone().zip(recent.skip(1)).find_map(|(after, before)| mover(before, after));
        Self::of_scene(scene, latest_move, &playhead.replay().title.cast, width)
    }

    pub fn of_scene(
        scene: &Scene,
        latest_move: Option<Pos>,
        cast: &BTreeMap<Label, String>,
        width: u16,
    ) -> Self {
        let trooper =
            scene.pieces.iter().find(|piece| piece.role == Role::Trooper).map(|piece| piece.pos);
        let board = mission::panes::map::board(scene, latest_move.or(trooper).unwrap_or_default());
        let in_view = scene.pieces.iter().filter(|piece| piece.trace == Trace::InView);
        let row = |piece: &Piece| match cast.get(&piece.label) {
            Some(name) => sightings::named_row(piece, &fitted(name, 8), width),
            None => sightings::row(piece, width),
        };
        Self { board, roll: in_view.map(row).collect() }
    }

    fn of_match(playhead: &Playhead, picture: &Picture, width: u16) -> Self {
        let latest_move = playhead.recent().find_map(|frame| match frame.flash {
            Some(Flash::Stir(pos)) => Some(pos),
            _ => None,
        });
        Self::of_picture(picture, latest_move, playhead.replay().title.home, width)
    }

    pub fn of_picture(
        picture: &Picture,
        latest_move: Option<Pos>,
        home: Option<Side>,
        width: u16,
    ) -> Self {
        let focus = latest_move.or(picture.pawns.first().map(|pawn| pawn.pos)).unwrap_or_default();
        let mut pawns: Vec<_> = picture.pawns.iter().collect();
        pawns.sort_by_key(|pawn| (pawn.id.seat, pawn.id.number));
        let colours = arena::panes::map::SideColours { home: home.unwrap_or(Side::ALL[0]) };
        let roll = arena::panes::order::roll(pawns.into_iter(), colours, width);
        Self { board: arena::panes::map::board(picture, colours, focus), roll }
    }
}

impl Fog {
    fn picks(self, scenes: &Scenes) -> &Scene {
        match self {
            Self::Down => &scenes.seen,
            Self::Lifted => &scenes.unveiled,
        }
    }
}

/// Where someone has got to between two scenes.
pub fn mover(before: &Scene, after: &Scene) -> Option<Pos> {
    let has_moved = |now: &&Piece| before.piece(now.id).is_some_and(|was| was.pos != now.pos);
    after.pieces.iter().find(has_moved).map(|piece| piece.pos)
}
