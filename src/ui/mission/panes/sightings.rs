//! The list of the enemies in sight: who each is, what it is doing, and the odds of hitting it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    text::Span,
    widgets::{Paragraph, StatefulWidget, Widget},
};

use super::{legend::floor, map, roster::health};
use crate::{
    mission::{Awareness, Piece, Role, Scene, Status, UnitId},
    plain::capitalised,
    ui::{
        Hotspots,
        style::{Ink, Row, Wash, abridged, health_ink, inked, label, side_by_side, spread},
        widgets::{arrow, ruled},
    },
};

/// The odds take this many columns, with the blank before them.
const ODDS_WIDTH: usize = 5;
/// Health and a word on what an enemy is doing need this many columns.
const FEWEST_FOR_A_DEED: usize = 9;

pub struct Sightings<'a> {
    pub scene: &'a Scene,
    /// The selected unit has these odds of hitting those that it has in its own sight.
    pub odds: Option<Vec<(UnitId, i32)>>,
    pub target: Option<UnitId>,
}

impl Sightings<'_> {
    /// Counts the rows that it would fill if it had them.
    pub fn height(&self) -> u16 {
        1 + (2 * self.scene.threats().count()).max(1) as u16
    }

    /// With less room, less is said of each enemy, but all of them are there.
    fn rows(&self, area: Rect) -> Vec<Row> {
        let enemies: Vec<&Piece> = self.scene.threats().collect();
        let room = usize::from(area.height);
        if enemies.is_empty() {
            return vec![label("No enemies").into()];
        }
        if enemies.len() > room {
            let named = enemies.iter().map(|enemy| {
                line![chip(enemy), format!(" {}", kind(enemy)), self.short_odds(enemy)]
            });
            let with_odds = enemies.iter().map(|enemy| line![chip(enemy), self.short_odds(enemy)]);
            let chips = enemies.iter().map(|enemy| chip(enemy).into());
            let layouts = [side_by_side(named, area.width), side_by_side(with_odds, area.width)];
            let fitting = layouts.into_iter().find(|rows| rows.len() <= room);
            return fitting.unwrap_or_else(|| side_by_side(chips, area.width));
        }
        let mut rows = Vec::new();
        let has_rows_for_deeds = 2 * enemies.len() <= room;
        for enemy in enemies {
            let wash = if self.target == Some(enemy.id) { Wash::Bar } else { Wash::Panel };
            rows.push(self.summary(enemy, area.width, !has_rows_for_deeds).style(wash));
            if has_rows_for_deeds {
                let doing = doing(enemy, usize::from(area.width) - 3);
                let row = line!["   ", inked(doing, doing_ink(enemy))];
                rows.push(spread(row, Row::default(), area.width).style(wash));
            }
        }
        rows
    }

    fn chance_against(&self, enemy: &Piece) -> Option<i32> {
        let (_, chance) = self.odds.iter().flatten().find(|&&(id, _)| id == enemy.id)?;
        Some(*chance)
    }

    fn short_odds(&self, enemy: &Piece) -> Span<'static> {
        let odds = self.chance_against(enemy).map(|chance| format!(" {chance}%"));
        inked(odds.unwrap_or_default(), Ink::Warning)
    }

    fn summary(&self, enemy: &Piece, width: u16, says_what_it_does: bool) -> Row {
        let odds = match self.chance_against(enemy) {
            Some(chance) => inked(format!("{chance:3}%"), Ink::Warning),
            None => label(if self.odds.is_some() { "   -" } else { "    " }),
        };
        let name_width = self.scene.threats().map(|enemy| kind(enemy).len()).max().unwrap_or(0);
        let mut row =
            line![chip(enemy), inked(format!(" {:name_width$} ", kind(enemy)), Ink::Text)];
        let room = usize::from(width).saturating_sub(row.width() + ODDS_WIDTH);
        if says_what_it_does && room >= FEWEST_FOR_A_DEED {
            row.push_span(inked(
                format!("{:2} ", enemy.health.now()),
                health_ink(enemy.health.now(), enemy.health.max()),
            ));
            row.push_span(inked(doing(enemy, room - 3), doing_ink(enemy)));
        } else if room >= FEWEST_FOR_A_DEED {
            row.extend(health(*enemy, room));
        } else {
            row.push_span(inked(enemy.health.now().to_string(), Ink::Text));
        }
        spread(row, odds.into(), width)
    }
}

impl StatefulWidget for Sightings<'_> {
    type State = Hotspots;

    fn render(self, pane: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let mut block = ruled("In sight", Ink::Frame);
        if let (Some(odds), Some(_)) = (&self.odds, self.scene.threats().next()) {
            let heading = if odds.is_empty() { " no shot " } else { " to hit " };
            block = block.title(line![label(heading)].right_aligned());
        }
        let area = block.inner(pane);
        Paragraph::new(self.rows(area)).block(block).render(pane, buf);
        // A click on an enemy's rows is one on its square, unless it has to share a row.
        let rows_each = usize::from(area.height).checked_div(self.scene.threats().count());
        let rows_each = rows_each.unwrap_or(0).min(2);
        let squares = self.scene.threats().flat_map(|enemy| vec![enemy.pos; rows_each]);
        for (square, row) in squares.zip(area.rows()) {
            hotspots.add_square(row, square);
        }
    }
}

/// Shows a person as the smallest scale of the map does.
pub fn chip(piece: &Piece) -> Span<'static> {
    let token = map::token(piece);
    inked(token.small_text(floor()), token.ink.plate())
}

fn kind(piece: &Piece) -> &'static str {
    let is_a_boss = piece.statuses.are_those_of_a_boss();
    if piece.role == Role::Target && !is_a_boss {
        "TARGET"
    } else {
        piece.class.name_on(piece.role.side())
    }
}

/// Says in a few words what an enemy is doing, as far as the squad can tell.
fn doing(enemy: &Piece, room: usize) -> String {
    let deed = capitalised(&match (enemy.statuses.iter().next(), enemy.awareness) {
        (Some(Status::Poised), _) if room < 17 => "poised".into(),
        (Some(Status::Poised), _) => "attacks next turn".into(),
        (Some(status), Awareness::Alerted) | (Some(status @ Status::Asleep), _) => {
            status.to_string()
        }
        (Some(status), awareness) => format!("{awareness}, {status}"),
        (None, Awareness::Alerted) if enemy.class.spec().habit.len() > room => "alerted".into(),
        (None, Awareness::Alerted) => enemy.class.spec().habit.clone(),
        (None, Awareness::Calm) => "calm".into(),
        (None, Awareness::Suspicious) => "suspicious".into(),
    });
    let Some(facing) = enemy.facing else { return abridged(&deed, room) };
    let wordings =
        [format!("{deed}, faces {}", facing.dir().name()), format!("{deed} {}", arrow(facing))];
    wordings
        .into_iter()
        .find(|wording| wording.chars().count() <= room)
        .unwrap_or_else(|| abridged(&deed, room))
}

fn doing_ink(enemy: &Piece) -> Ink {
    if enemy.statuses.contains(Status::Poised) { Ink::Warning } else { Ink::Faint }
}
