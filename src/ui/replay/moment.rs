//! One moment of a game that is only being watched, whether live or in a replay.

use std::collections::BTreeMap;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    widgets::Paragraph,
};

use crate::{
    arena::{Picture, Side},
    grid::Pos,
    mission::{Label, Piece, Role, Scene, Trace},
    ui::{
        arena,
        mission::{self, panes::sightings},
        style::{Row, fitted},
        widgets::{Board, MapPane, Viewport, boxed, unit_width},
    },
};

pub struct Panes {
    pub map: Rect,
    pub roster: Rect,
    pub log: Rect,
}

impl Panes {
    pub fn new(stage: Rect) -> Self {
        let log_height = Constraint::Length(stage.height / 5 + 1);
        let [top, log] = Layout::vertical([Constraint::Fill(1), log_height]).areas(stage);
        let roster_width = Constraint::Length(unit_width(stage));
        let [map, roster] = Layout::horizontal([Constraint::Fill(1), roster_width]).areas(top);
        Self { map, roster, log }
    }
}

pub struct Moment {
    pub board: Board,
    /// There is a row for each unit.
    pub roster: Vec<Row>,
}

impl Moment {
    pub fn of_scene(
        scene: &Scene,
        latest_move: Option<Pos>,
        cast: &BTreeMap<Label, String>,
        roster_width: u16,
    ) -> Self {
        let first_trooper = scene.pieces.iter().find(|piece| piece.role == Role::Trooper);
        let focus = latest_move.or(first_trooper.map(|piece| piece.pos)).unwrap_or_default();
        let in_view = scene.pieces.iter().filter(|piece| piece.trace == Trace::InView);
        let row = |piece: &Piece| match cast.get(&piece.label) {
            Some(name) => sightings::named_row(piece, &fitted(name, 8), roster_width),
            None => sightings::row(piece, roster_width),
        };
        Self { board: mission::panes::map::board(scene, focus), roster: in_view.map(row).collect() }
    }

    pub fn of_picture(
        picture: &Picture,
        latest_move: Option<Pos>,
        home: Option<Side>,
        roster_width: u16,
    ) -> Self {
        let focus = latest_move.or(picture.pawns.first().map(|pawn| pawn.pos)).unwrap_or_default();
        let mut pawns: Vec<_> = picture.pawns.iter().collect();
        pawns.sort_by_key(|pawn| (pawn.id.seat, pawn.id.number));
        let colours = arena::panes::map::SideColours { home: home.unwrap_or(Side::ALL[0]) };
        let roster = arena::panes::order::roll(pawns.into_iter(), colours, roster_width);
        Self { board: arena::panes::map::board(picture, colours, focus), roster }
    }

    /// Draws the map and the roster, and leaves the log to the caller.
    pub fn draw(self, frame: &mut Frame, panes: &Panes, title: String, viewport: &mut Viewport) {
        frame.render_widget(Paragraph::new(self.roster).block(boxed("Units")), panes.roster);
        frame.render_stateful_widget(MapPane { board: &self.board, title }, panes.map, viewport);
        frame.set_cursor_position(viewport.cursor);
    }
}

/// Says where someone has got to between two scenes.
pub fn latest_move(before: &Scene, after: &Scene) -> Option<Pos> {
    let has_moved = |now: &&Piece| before.piece(now.id).is_some_and(|was| was.pos != now.pos);
    after.pieces.iter().find(has_moved).map(|piece| piece.pos)
}
