//! The coming order of turns, and how each seat stands.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    text::Span,
    widgets::{Paragraph, Widget},
};

use super::map::SideColours;
use crate::{
    arena::{ARENA, Goal, Match, Pawn, Picture, SeatId},
    ui::{
        style::{Ink, Row, abridged, gauge, inked, joined, pack, wrapped},
        widgets::{boxed, inside},
    },
};

/// From this many rows, the seats are listed by name.
const TALL: u16 = 14;
const WIDE: u16 = 28;

pub struct TurnOrder<'a> {
    pub game: &'a Match,
    pub colours: SideColours,
    /// The figures are taken from this, so that an animation is not given away.
    pub picture: &'a Picture,
}

impl Widget for TurnOrder<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let (Self { game, picture, colours }, area) = (&self, inside(pane));
        let (title, order): (_, Vec<_>) = match game.active() {
            Some(unit) => {
                ("Turn order", [vec![unit.id], game.coming_order(pane.height.into())].concat())
            }
            None => ("Still standing", picture.pawns.iter().map(|pawn| pawn.id).collect()),
        };
        let foot = self.foot(area);
        let mut rows = roll(order.iter().filter_map(|&id| picture.pawn(id)), *colours, area.width);
        rows.resize(usize::from(area.height).saturating_sub(foot.len()), Row::default());
        rows.extend(foot);
        Paragraph::new(rows).block(boxed(title)).render(pane, buf);
    }
}

impl TurnOrder<'_> {
    fn foot(&self, area: Rect) -> Vec<Row> {
        let (game, is_tall, mut rows) = (self.game, area.height >= TALL, Vec::new());
        for (seat, letter) in game.seats.iter().zip(SeatId::all()) {
            let left = self.picture.pawns.iter().filter(|pawn| pawn.id.seat == letter).count();
            let count = format!("{left}/{}", seat.team.units.len());
            let ink = self.colours.ink(seat.side);
            if is_tall {
                let name = abridged(&seat.team.name, usize::from(area.width).saturating_sub(9));
                rows.push(line![inked(format!("{letter} {name} "), ink), inked(count, Ink::Faint)]);
            } else {
                let row = line![inked(format!("{letter} "), ink), inked(count, Ink::Faint)];
                pack(&mut rows, row, "  ", area.width);
            }
        }
        let goal = match game.clock().summit {
            Some(tenure) => {
                format!("Side {} has held the summit since round {}.", tenure.side, tenure.since)
            }
            None if is_tall || game.goal != Goal::Elimination => game.goal.about(),
            None => return rows,
        };
        [rows, wrapped(&goal, Ink::Faint, area.width)].concat()
    }
}

/// A heading, and a line for each unit.
pub fn roll<'a>(
    pawns: impl Iterator<Item = &'a Pawn>,
    colours: SideColours,
    width: u16,
) -> Vec<Row> {
    // Where there is room, a pip is an HP.
    let pips = if width >= WIDE { ARENA.most_hp } else { 3 };
    let row = |pawn: &Pawn| {
        let own = if width >= WIDE { pawn.max_hp.clamp(1, pips) } else { pips };
        let bar = gauge(pawn.hp, pawn.max_hp, own) + Span::from(" ".repeat((pips - own) as usize));
        let figures = inked(format!("{:2}{:4} ", pawn.hp, pawn.inertia), Ink::Text);
        let (note, ink) = match pawn.condition {
            Some(condition) => (condition.to_string(), Ink::Warning),
            None if pawn.is_captain => ("captain".into(), Ink::Warning),
            None => (pawn.role.to_string(), Ink::Faint),
        };
        let note =
            inked(abridged(&note, usize::from(width).saturating_sub(11 + pips as usize)), ink);
        joined([colours.tag(pawn).into(), bar, figures + note])
    };
    [line![inked(format!("{:1$}HP Inertia", "", 4 + pips as usize), Ink::Faint)]]
        .into_iter()
        .chain(pawns.map(row))
        .collect()
}
