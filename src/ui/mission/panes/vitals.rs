//! The lines of the unit panel that change from step to step.

use super::glyphs;
use crate::{
    mission::{Ap, ApFactor, Piece, StandingOrder, Unit},
    ui::style::{Ink, Row, fitted, gauge, inked, joined, label, wrapped},
};

/// Shows a unit's health, its AP and what has changed them, and any statuses.
pub fn vitals(unit: &Unit, piece: Piece, width: u16) -> Vec<Row> {
    let health = joined([
        label("Health ").into(),
        gauge(piece.health.now(), piece.health.max(), i32::from(width) - 13),
        inked(format!(" {}", piece.health), Ink::Text).into(),
    ]);
    let points = joined([
        label("AP ").into(),
        ap_pips(unit),
        label("  Move ") + inked(unit.budget.points.to_string(), Ink::Text),
    ]);
    [vec![health, points], ap_factors(unit), statuses(unit, piece, width)].concat()
}

/// Draws a full pip for each AP that is left, and a hollow one for each that is spent.
pub fn ap_pips(unit: &Unit) -> Row {
    let left = usize::from(unit.budget.ap.0);
    let spent = usize::from(unit.full_ap().0).saturating_sub(left);
    let room = usize::from(Ap::MAX.0).saturating_sub(left);
    inked("●".repeat(left), Ink::Accent) + inked(fitted(&"○".repeat(spent), room), Ink::Frame)
}

/// Says why the AP are not simply the base.
fn ap_factors(unit: &Unit) -> Vec<Row> {
    let lines: Vec<_> = unit.allowance.lines().collect();
    let Some((&(_, base), factors)) = lines.split_first() else { return Vec::new() };
    // Bonuses that the limit takes back are not worth their rows.
    let is_capped = factors.iter().any(|&(factor, amount)| factor == ApFactor::Limit && amount < 0);
    if is_capped && unit.allowance.total() == base {
        return Vec::new();
    }
    let mut rows = Vec::new();
    for &(factor, amount) in factors {
        let ink = match (factor, amount) {
            (ApFactor::Limit, _) => Ink::Faint,
            (_, ..0) => Ink::Bad,
            (_, 0..) => Ink::Good,
        };
        rows.push(inked(format!("   {amount:+} {factor}"), ink).into());
    }
    rows
}

fn statuses(unit: &Unit, piece: Piece, width: u16) -> Vec<Row> {
    let with_its_sign = |status| format!("{status}({})", glyphs::status(status));
    let mut words: Vec<String> = piece.statuses.iter().map(with_its_sign).collect();
    if unit.order != StandingOrder::Ask {
        words.push(format!("reacts:{}", unit.order));
    }
    if unit.round.attacked {
        words.push("attacked".into());
    }
    if words.is_empty() { Vec::new() } else { wrapped(&words.join(" "), Ink::Warning, width) }
}
