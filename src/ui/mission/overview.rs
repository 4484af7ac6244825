//! The whole site at a glance: a column and half a row to each square.

use ratatui::{Frame, layout::Rect, widgets::Widget};

use super::panes::map;
use crate::{
    grid::{Grid, Pos},
    mission::Scene,
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, inked},
        widgets::{Sign, Subject, Tile, ruled, stage},
    },
};

/// How far a key scrolls a site that is too large even so.
const STRIDE: usize = 8;

pub struct Overview {
    tiles: Grid<Tile>,
    centre: Pos,
}

impl Overview {
    pub fn of(scene: &Scene, centre: Pos) -> Self {
        Self { tiles: map::board(scene, centre).tiles, centre }
    }

    /// What stands for a square and the one below it.
    fn sign(&self, upper: Pos) -> Sign {
        let pair = [upper, Pos::new(upper.x, upper.y + 1)].map(|pos| self.tiles.get(pos));
        let tiles = || pair.into_iter().flatten();
        let notable = tiles()
            .find(|tile| tile.is_person())
            .or(tiles().find(|tile| tile.subject == Subject::Goal));
        let wall =
            tiles().find(|tile| tile.is_wall()).map(|tile| Sign { symbol: '█', ..tile.glyph });
        match (notable, wall, pair.map(|tile| tile.is_some_and(Tile::is_wall))) {
            (Some(tile), ..) => tile.glyph,
            (_, Some(wall), [true, true]) => wall,
            (_, Some(wall), [true, false]) => Sign { symbol: '▀', ..wall },
            (_, Some(wall), _) => Sign { symbol: '▄', ..wall },
            _ => tiles()
                .map(|tile| tile.glyph)
                .find(|sign| sign.ink == Ink::Fog)
                .unwrap_or(Sign::new(' ', Ink::Text)),
        }
    }
}

impl Screen for Overview {
    fn draw(&mut self, _: &App, frame: &mut Frame) {
        let (stage, size) = (stage(frame), self.tiles.size());
        frame.render_widget(ruled("The whole site", Ink::Frame), stage);
        let (width, height) = (
            (size.width as u16).min(stage.width),
            (size.height as u16).div_ceil(2).min(stage.height - 1),
        );
        let area = Rect::new(
            (stage.width - width) / 2,
            1 + (stage.height - 1 - height) / 2,
            width,
            height,
        );
        let start = |centre: i16, shown: u16, whole: i16| {
            (centre - shown as i16 / 2).min(whole - shown as i16).max(0)
        };
        let corner = Pos::new(
            start(self.centre.x, width, size.width),
            start(self.centre.y, 2 * height, size.height),
        );
        for context in area.positions() {
            let upper = Pos::new(
                corner.x + (context.x - area.x) as i16,
                corner.y + 2 * (context.y - area.y) as i16,
            );
            let Sign { symbol, ink } = self.sign(upper);
            inked(symbol.to_string(), ink)
                .render(Rect::new(context.x, context.y, 1, 1), frame.buffer_mut());
        }
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        let Some(dir) = press.verb.and_then(Verb::dir) else { return Flow::Pop };
        self.centre = self.tiles.size().clamp((0..STRIDE).fold(self.centre, |pos, _| pos + dir));
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::North, "scroll"), (Verb::Back, "back")]
    }
}
