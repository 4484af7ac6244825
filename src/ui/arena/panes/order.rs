//! This pane shows the coming order of turns, and how each seat stands.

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
        widgets::ruled,
    },
};

/// From this many rows, the seats are listed by name.
const TALL: u16 = 14;
/// From this many columns, a gauge has a pip for each HP.
const WIDE: u16 = 28;
const NARROW_GAUGE: i32 = 3;

pub struct TurnOrder<'a> {
    pub game: &'a Match,
    pub colours: SideColours,
    /// The figures are taken from this, so that an animation is not given away.
    pub picture: &'a Picture,
    /// There is no briefing on screen to say how the match is won.
    pub tells_the_goal: bool,
}

impl Widget for TurnOrder<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let Self { game, picture, colours, .. } = self;
        let (title, order): (_, Vec<_>) = match game.active() {
            Some(unit) => {
                ("Turn order", [vec![unit.id], game.coming_order(pane.height.into())].concat())
            }
            None => ("Units left", picture.pawns.iter().map(|pawn| pawn.id).collect()),
        };
        let block = ruled(title, Ink::Frame);
        let area = block.inner(pane);
        let foot = self.foot(area);
        let mut rows = roll(order.iter().filter_map(|&id| picture.pawn(id)), colours, area.width);
        rows.resize(usize::from(area.height).saturating_sub(foot.len()), Row::default());
        rows.extend(foot);
        Paragraph::new(rows).block(block).render(pane, buf);
    }
}

impl TurnOrder<'_> {
    /// Says how many units each seat has left, and how the match is to be won.
    fn foot(&self, area: Rect) -> Vec<Row> {
        let game = self.game;
        let is_tall = area.height >= TALL;
        let mut rows = Vec::new();
        for (seat, letter) in game.seats.iter().zip(SeatId::all()) {
            let standing = self.picture.pawns.iter().filter(|pawn| pawn.id.seat == letter).count();
            let count = format!("{standing}/{}", seat.team.units.len());
            let ink = self.colours.ink(seat.side);
            if is_tall {
                let name = abridged(&seat.team.name, usize::from(area.width).saturating_sub(9));
                rows.push(line![inked(format!("{letter} {name} "), ink), inked(count, Ink::Faint)]);
            } else {
                let row = line![inked(format!("{letter} "), ink), inked(count, Ink::Faint)];
                pack(&mut rows, row, "  ", area.width);
            }
        }
        if self.tells_the_goal && (is_tall || game.goal != Goal::Elimination) {
            rows.extend(wrapped(&describe_goal(game), Ink::Faint, area.width));
        }
        rows
    }
}

/// Says how the match is to be won, or who is winning it.
pub fn describe_goal(game: &Match) -> String {
    match game.clock().summit {
        Some(tenure) => {
            format!("Side {} has held the summit since round {}.", tenure.side, tenure.since)
        }
        None => game.goal.about(),
    }
}

/// Returns a heading, and then a row for each unit.
pub fn roll<'a>(
    pawns: impl Iterator<Item = &'a Pawn>,
    colours: SideColours,
    width: u16,
) -> Vec<Row> {
    let indent = 4 + gauge_width(width) as usize;
    let mut rows = vec![line![inked(format!("{:indent$}HP Inertia", ""), Ink::Faint)]];
    rows.extend(pawns.map(|pawn| roll_entry(pawn, colours, width)));
    rows
}

fn gauge_width(row_width: u16) -> i32 {
    if row_width >= WIDE { ARENA.hp_cap } else { NARROW_GAUGE }
}

fn roll_entry(pawn: &Pawn, colours: SideColours, width: u16) -> Row {
    let gauge_width = gauge_width(width);
    let pips = if width >= WIDE { pawn.max_hp.clamp(1, gauge_width) } else { gauge_width };
    let padding = Span::from(" ".repeat((gauge_width - pips) as usize));
    let figures = inked(format!("{:2}{:4} ", pawn.hp, pawn.inertia), Ink::Text);
    let (note, ink) = match pawn.condition {
        Some(condition) => (condition.to_string(), Ink::Warning),
        None if pawn.is_captain => ("captain".into(), Ink::Warning),
        None => (pawn.role.to_string(), Ink::Faint),
    };
    let note_width = usize::from(width).saturating_sub(11 + gauge_width as usize);
    joined([
        colours.chip(pawn) + Span::from(" "),
        gauge(pawn.hp, pawn.max_hp, pips) + padding,
        figures + inked(abridged(&note, note_width), ink),
    ])
}
