//! The whole site at a glance: a column and half a row to each square.

use ratatui::{Frame, layout::Rect};

use super::panes::map;
use crate::{
    grid::{Grid, Pos},
    mission::Scene,
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        style::Ink,
        widgets::{Shape, Tile, ruled, stage, stand_in},
    },
};

/// A key scrolls this many squares, on a site that is too large even for the overview.
const STRIDE: usize = 8;

pub struct Overview {
    tiles: Grid<Tile>,
    centre: Pos,
}

impl Overview {
    pub fn of(scene: &Scene, centre: Pos) -> Self {
        Self { tiles: map::board(scene, centre).tiles, centre }
    }

    /// Picks one character to stand for a square and the one below it.
    fn sign(&self, upper: Pos) -> (char, Ink) {
        let pair = [upper, Pos::new(upper.x, upper.y + 1)].map(|pos| self.tiles.get(pos));
        let of_note = pair.into_iter().flatten().filter(|tile| tile.is_of_note());
        if let Some(tile) = of_note.max_by_key(|tile| tile.token.is_some()) {
            return stand_in(tile);
        }
        let have = |shape| pair.map(|tile| tile.is_some_and(|tile| tile.ground.shape == shape));
        match have(Shape::Wall) {
            [true, true] => ('█', Ink::Wall),
            [true, false] => ('▀', Ink::Wall),
            [false, true] => ('▄', Ink::Wall),
            [false, false] if have(Shape::Unknown).contains(&true) => ('░', Ink::Fog),
            [false, false] => (' ', Ink::Text),
        }
    }
}

/// Says where a view of `shown` squares starts along one axis, so as to be near `centre`.
fn first_shown(centre: i16, shown: u16, whole: i16) -> i16 {
    (centre - shown as i16 / 2).min(whole - shown as i16).max(0)
}

impl Screen for Overview {
    fn draw(&mut self, _: &App, frame: &mut Frame, _: &mut Hotspots) {
        let stage = stage(frame);
        frame.render_widget(ruled("The whole site", Ink::Frame), stage);
        let site = self.tiles.size();
        let width = (site.width as u16).min(stage.width);
        let height = (site.height as u16).div_ceil(2).min(stage.height - 1);
        let area = Rect::new(
            (stage.width - width) / 2,
            1 + (stage.height - 1 - height) / 2,
            width,
            height,
        );
        let corner = Pos::new(
            first_shown(self.centre.x, width, site.width),
            first_shown(self.centre.y, 2 * height, site.height),
        );
        for at in area.positions() {
            let upper =
                Pos::new(corner.x + (at.x - area.x) as i16, corner.y + 2 * (at.y - area.y) as i16);
            let (symbol, ink) = self.sign(upper);
            frame.buffer_mut()[at].set_char(symbol).set_style(ink);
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
