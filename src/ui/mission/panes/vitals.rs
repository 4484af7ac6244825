//! The lines of the unit panel that change from step to step.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{glyphs, roster::Pips};
use crate::{
    mission::*,
    ui::style::{Ink, Row, gauge, inked, joined, label, wrapped},
};

pub enum Vital {
    Health(Health),
    Points(Pips, MovePoints),
    /// Why the AP are not simply the base.
    Factor(ApFactor, i32),
    Words(Row),
}

impl Vital {
    pub fn all(unit: &Unit, piece: Piece, width: u16) -> Vec<Self> {
        let mut vitals =
            vec![Self::Health(piece.health), Self::Points(Pips::of(unit), unit.budget.points)];
        // Bonuses that the limit takes back are not worth their rows.
        let is_capped = |(factor, amount)| factor == ApFactor::Limit && amount < 0;
        let is_moot = unit.allowance.lines().any(is_capped)
            && unit
                .allowance
                .lines()
                .next()
                .is_some_and(|(_, base)| base == unit.allowance.total());
        let factors = unit.allowance.lines().skip(1).filter(|_| !is_moot);
        vitals.extend(factors.map(|(factor, amount)| Self::Factor(factor, amount)));
        let mut states: Vec<_> =
            piece.statuses.iter().map(|it| format!("{it}({})", glyphs::status(it))).collect();
        if unit.order != StandingOrder::Ask {
            states.push(format!("reacts:{}", unit.order));
        }
        if unit.round.attacked {
            states.push("attacked".into());
        }
        if !states.is_empty() {
            let rows = wrapped(&states.join(" "), Ink::Warning, width);
            vitals.extend(rows.into_iter().map(Self::Words));
        }
        vitals
    }
}

impl Widget for Vital {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let row = match self {
            Self::Health(health) => joined([
                label("Health ").into(),
                gauge(health.now(), health.max(), i32::from(area.width) - 13),
                inked(format!(" {health}"), Ink::Text).into(),
            ]),
            Self::Points(pips, points) => joined([
                label("AP ").into(),
                pips.into(),
                label("  Move ") + inked(points.to_string(), Ink::Text),
            ]),
            Self::Factor(factor, amount) => {
                let ink = match amount {
                    _ if factor == ApFactor::Limit => Ink::Faint,
                    ..0 => Ink::Bad,
                    _ => Ink::Good,
                };
                inked(format!("   {amount:+} {factor}"), ink).into()
            }
            Self::Words(row) => row,
        };
        row.render(area, buf);
    }
}
