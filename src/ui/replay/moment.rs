//! One moment of a game that is only being watched, whether live or in a replay.

use ratatui::{
    Frame,
    layout::Rect,
    macros::line,
    text::Span,
    widgets::{Paragraph, Widget},
};

use crate::{
    arena::{Picture, Side},
    controller::GameTitle,
    grid::Pos,
    mission::{self, Life, Piece, Role, Scene},
    ui::{
        App, Hotspots,
        arena::panes::{self as arena, map::SideColours},
        mission::panes::{legend::legend, map, roster, sightings, top_bar},
        style::{Ink, Row, Wash, fitted, inked, label, wrapped},
        widgets::{
            Board, Effect, KeyEntry, KeyPane, LogPane, MapPane, Panes, TopBar, Viewport, cut_top,
            ruled,
        },
    },
};

const NAME_WIDTH: usize = 14;

#[derive(Clone, Copy)]
pub enum Still<'a> {
    Mission(&'a Scene),
    Arena(&'a Picture),
}

pub struct Moment<'a> {
    pub still: Still<'a>,
    pub title: &'a GameTitle,
    /// Where something last happened.
    pub latest_move: Option<Pos>,
    pub effect: Option<Effect<'a>>,
    pub heading: String,
    pub details: Vec<Span<'static>>,
    /// These lines go where a player has the briefing.
    pub briefing: Vec<String>,
}

impl Moment<'_> {
    pub fn draw(self, app: &App, log: LogPane, viewport: &mut Viewport, frame: &mut Frame) {
        let (mut board, key) = self.board_and_key();
        if let Some(effect) = &self.effect {
            effect.draw(&mut board);
        }
        let panes = Panes::new(frame.area(), board.footprint(), viewport.zoom, |_| 0);
        frame.buffer_mut().set_style(panes.panel, Wash::Panel);
        let spare = match self.still {
            Still::Mission(scene) => self.draw_people(scene, &panes, frame),
            Still::Arena(picture) => self.draw_fighters(picture, &panes, frame),
        };
        let theme = &app.theme;
        frame.render_widget(
            KeyPane { entries: key, place: board.place, scale: panes.scale, theme },
            spare,
        );

        let block = ruled("Briefing", Ink::Frame);
        let width = block.inner(panes.briefing).width;
        let lines = self.briefing.iter().flat_map(|line| wrapped(line, Ink::Faint, width));
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()).block(block), panes.briefing);
        let state = match self.still {
            // A replay from before scenes knew of the alarm must not claim that there was none.
            Still::Mission(scene) if scene.is_alarm_raised => top_bar::alarm(scene),
            _ => Span::default(),
        };
        frame.render_widget(
            TopBar { title: self.heading, details: self.details, state: state.into() },
            panes.top_bar,
        );
        frame.render_widget(log, panes.log);
        frame.render_stateful_widget(
            MapPane { board: &board, scale: panes.scale, theme },
            panes.map,
            viewport,
        );
        frame.set_cursor_position(viewport.cursor);
    }

    fn colours(&self) -> SideColours {
        SideColours { home: self.title.home.unwrap_or(Side::ALL[0]) }
    }

    fn board_and_key(&self) -> (Board, Vec<KeyEntry>) {
        match self.still {
            Still::Mission(scene) => {
                let first_trooper = scene.pieces.iter().find(|piece| piece.role == Role::Trooper);
                let focus = self.latest_move.or(first_trooper.map(|piece| piece.pos));
                (map::board(scene, focus.unwrap_or_default()), legend(scene))
            }
            Still::Arena(picture) => {
                let focus = self.latest_move.or(picture.pawns.first().map(|pawn| pawn.pos));
                let board = arena::map::board(picture, self.colours(), focus.unwrap_or_default());
                (board, arena::map::key(picture))
            }
        }
    }

    /// Lists the squad and the enemies in sight, and returns the room that is left.
    fn draw_people(&self, scene: &Scene, panes: &Panes, frame: &mut Frame) -> Rect {
        let block = ruled("Squad", Ink::Frame);
        let width = block.inner(panes.unit).width;
        let squad = scene.pieces.iter().filter(|piece| piece.role.side() == mission::Side::Squad);
        let rows: Vec<Row> = squad.map(|piece| self.squad_row(piece, width)).collect();
        let are_stacked = panes.unit.x == panes.list.x;
        let (used, rest) = if are_stacked {
            cut_top(panes.unit.union(panes.list), rows.len() as u16 + 2)
        } else {
            (panes.unit, panes.list)
        };
        Paragraph::new(rows).block(block).render(used, frame.buffer_mut());
        let enemies = sightings::Sightings { scene, odds: None, target: None };
        let (used, spare) = cut_top(rest, enemies.height());
        frame.render_stateful_widget(enemies, used, &mut Hotspots::default());
        spare
    }

    fn squad_row(&self, piece: &Piece, width: u16) -> Row {
        let name = self
            .title
            .cast
            .get(&piece.label)
            .map_or(piece.class.name_on(piece.role.side()), String::as_str);
        let mut row = line![
            sightings::chip(piece),
            inked(format!(" {} ", fitted(name, NAME_WIDTH)), Ink::Text)
        ];
        match piece.life {
            Life::Conscious => row.extend(roster::health(*piece, usize::from(width) - row.width())),
            Life::Unconscious => row.push_span(inked("down", Ink::Warning)),
            Life::Dead => row.push_span(label("dead")),
        }
        row
    }

    /// Lists every unit of a match, and returns the room that is left.
    fn draw_fighters(&self, picture: &Picture, panes: &Panes, frame: &mut Frame) -> Rect {
        let pane = panes.unit.union(panes.list);
        let block = ruled("Units", Ink::Frame);
        let mut pawns: Vec<_> = picture.pawns.iter().collect();
        pawns.sort_by_key(|pawn| (pawn.id.seat, pawn.id.number));
        let rows = arena::order::roll(pawns.into_iter(), self.colours(), block.inner(pane).width);
        let (used, spare) = cut_top(pane, rows.len() as u16 + 1);
        frame.render_widget(Paragraph::new(rows).block(block), used);
        spare
    }
}

/// Says where someone has got to between two scenes.
pub fn latest_move(before: &Scene, after: &Scene) -> Option<Pos> {
    let has_moved = |now: &&Piece| before.piece(now.id).is_some_and(|was| was.pos != now.pos);
    after.pieces.iter().find(has_moved).map(|piece| piece.pos)
}
