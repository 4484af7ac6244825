//! One unit, and the seats under it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, Widget},
};

use super::map::seat_ink;
use crate::{
    arena::{Fighter, Match, SeatId},
    ui::{
        style::{Ink, Row, abridged, gauge, hanging, inked, joined},
        widgets::{boxed, inside},
    },
};

pub struct FighterPanel<'a> {
    pub game: &'a Match,
    pub unit: Option<&'a Fighter>,
}

impl Widget for FighterPanel<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let (Self { game, unit }, area) = (self, inside(pane));
        let title =
            unit.map_or("Teams".into(), |it| format!("{} {}", it.id, game.seat(it.id).team.name));
        let block = boxed(&abridged(&title, usize::from(pane.width) - 4));
        let height = usize::from(area.height).saturating_sub(game.seats.len());
        let mut rows = Vec::new();
        if let Some(unit) = unit {
            rows = vitals(game, unit);
            let explained = talents(unit, Some(area.width));
            rows.extend(if rows.len() + explained.len() < height {
                explained
            } else {
                talents(unit, None)
            });
        }
        rows.resize(height, Row::default());
        for (seat, id) in game.seats.iter().zip(SeatId::all()) {
            let left = game.fighters().iter().filter(|it| it.id.seat == id).count();
            let line = format!(" side {}, {left}/{} left", seat.side, seat.team.units.len());
            rows.push(line![inked(id.letter().to_string(), seat_ink(id)), inked(line, Ink::Faint)]);
        }
        Paragraph::new(rows).block(block).render(pane, buf);
    }
}

fn vitals(game: &Match, unit: &Fighter) -> Vec<Row> {
    let pair = |label, value: String| line![inked(label, Ink::Faint), inked(value, Ink::Text)];
    let turn = game.turn();
    let state = match unit.condition {
        Some(condition) => inked(condition.to_string(), Ink::Warning),
        None if turn.unit != unit.id => inked(game.seat(unit.id).player.to_string(), Ink::Faint),
        None if turn.moved => inked("may still act", Ink::Good),
        None if turn.acted => inked("may still move", Ink::Good),
        None => inked("may move and act", Ink::Good),
    };
    let (hp, most, height) = (unit.hp, unit.max_hp(), game.board().height(unit.pos));
    vec![
        joined([pair("HP ", format!("{hp}/{most} ")), gauge(hp, most, most.min(10))]),
        pair("Inertia ", format!("{} {}", unit.inertia, unit.band())),
        joined([
            pair("Move ", format!("{}  ", unit.movement())),
            pair("Height ", height.to_string()),
        ]),
        state.into(),
        Row::default(),
    ]
}

/// Actions by number and then the rest, each with what it does if there is a width to say it in.
fn talents(unit: &Fighter, explained: Option<u16>) -> Vec<Row> {
    let actions = unit.actions().zip(1..).map(|(talent, number)| {
        let ink = if Match::can_use(unit, talent).is_ok() { Ink::Strong } else { Ink::Faint };
        (talent, format!("{number} "), ink)
    });
    let others = unit.talents.iter().filter(|it| it.action().is_none());
    let mut rows = Vec::new();
    for (talent, key, ink) in actions.chain(others.map(|&it| (it, "  ".into(), Ink::Text))) {
        rows.push(line![inked(key, Ink::Accent), inked(talent.to_string(), ink)]);
        if let Some(width) = explained {
            rows.extend(hanging(inked("   ", ink), &talent.about(), Ink::Faint, width));
        }
    }
    rows
}
