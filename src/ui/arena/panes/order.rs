//! The coming order of turns.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    text::Span,
    widgets::{Paragraph, Widget},
};

use super::map::seat_ink;
use crate::{
    arena::{Match, Pawn, Picture},
    ui::{
        style::{Ink, Row, abridged, gauge, inked, joined, wrapped},
        widgets::{boxed, inside},
    },
};

/// Under this many rows, only the units' names are listed.
const SHORTEST_LIST: u16 = 6;

pub struct TurnOrder<'a> {
    pub game: &'a Match,
    /// The figures are taken from this, so that an animation is not given away.
    pub picture: &'a Picture,
}

impl Widget for TurnOrder<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let (Self { game, picture }, area) = (self, inside(pane));
        let (title, order): (_, Vec<_>) = match game.active() {
            Some(unit) => (
                "Turn order",
                [vec![unit.id], game.coming_order(pane.height.max(pane.width / 3).into())].concat(),
            ),
            None => ("Still standing", picture.pawns.iter().map(|it| it.id).collect()),
        };

        let tenure =
            game.clock().summit.map(|it| format!(" Side {} since round {}.", it.side, it.since));
        let goal =
            wrapped(&(game.goal.about() + &tenure.unwrap_or_default()), Ink::Faint, area.width);
        let pawns = order.iter().filter_map(|&id| picture.pawn(id));
        let mut rows = vec![pawns.clone().map(tag).collect()];
        if area.height >= SHORTEST_LIST {
            rows = roll(pawns, area.width);
            rows.resize(usize::from(area.height).saturating_sub(goal.len() + 1), Row::default());
            rows.push(Row::default());
        }
        rows.extend(goal);
        Paragraph::new(rows).block(boxed(title)).render(pane, buf);
    }
}

/// A heading, and a line for each unit.
pub fn roll<'a>(pawns: impl Iterator<Item = &'a Pawn>, width: u16) -> Vec<Row> {
    let row = |it: &Pawn| {
        let figures = inked(format!("{:2}{:4} ", it.hp, it.inertia), Ink::Text);
        let note =
            it.condition.map(|it| it.to_string()).or(it.is_captain.then(|| "captain".into()));
        let note = abridged(&note.unwrap_or_default(), usize::from(width).saturating_sub(13));
        joined([tag(it).into(), gauge(it.hp, it.max_hp, 3), figures + inked(note, Ink::Warning)])
    };
    [line![inked("      HP Inertia", Ink::Faint)]].into_iter().chain(pawns.map(row)).collect()
}

fn tag(pawn: &Pawn) -> Span<'static> {
    inked(format!("{} ", pawn.id), seat_ink(pawn.id.seat))
}
