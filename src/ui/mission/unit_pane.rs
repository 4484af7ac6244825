//! The selected unit, and the rest of the squad under it.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::map::{role_ink, status_mark};
use crate::{
    mission::*,
    ui::{
        canvas::{Canvas, Piece, Row, abridged, fitted, gauge, inked, wrapped},
        theme::Ink,
    },
};

const LONGEST_ROSTER: usize = 7;

pub fn draw(canvas: &mut Canvas, pane: Rect, view: &View, unit: &Unit) {
    let title = format!("{} {} {}", unit.label, unit.name, unit.class);
    let area = canvas.pane(pane, &abridged(&title, usize::from(pane.width) - 4));
    let squad: Vec<_> = view.units().collect();
    let place = squad.iter().position(|it| it.id == unit.id).unwrap_or(0);
    let shown = squad.iter().skip((place + 1).saturating_sub(LONGEST_ROSTER)).take(LONGEST_ROSTER);
    let roster: Vec<_> = shown.map(|it| roster_row(it, it.id == unit.id, area.width)).collect();

    let mut rows = vitals(unit, area.width);
    rows.extend(kit(unit, area.width));
    let spare = usize::from(area.height) - roster.len();
    let skills = skills(unit);
    if rows.len() + skills.len() < spare {
        rows.extend(skills);
    }
    rows.resize(spare, Vec::new());
    canvas.rows(area, rows.iter().chain(&roster));
}

fn label(text: &str) -> Piece {
    inked(text, Ink::Faint)
}

fn pips(unit: &Unit) -> [Piece; 2] {
    let (left, whole) =
        (usize::from(unit.budget.ap.0), unit.allowance.total().clamp(0, Ap::MAX.0.into()) as usize);
    [
        inked("●".repeat(left), Ink::Accent),
        inked(
            fitted(&"○".repeat(whole.saturating_sub(left)), 5usize.saturating_sub(left)),
            Ink::Frame,
        ),
    ]
}

fn vitals(unit: &Unit, width: u16) -> Vec<Row> {
    let number = |value: i32, low: bool| {
        inked(format!("{value:<3}"), if low { Ink::Bad } else { Ink::Text })
    };
    let plain = |value: i32| inked(format!("{value:<2} "), Ink::Text);
    let bar = gauge(unit.health.now(), unit.health.max(), i32::from(width) - 13);
    let Stats { strength, endurance, .. } = unit.stats;
    let mut rows = vec![
        [&[label("Health ")][..], &bar, &[inked(format!(" {}", unit.health), Ink::Text)]].concat(),
        [&[label("AP ")][..], &pips(unit), &[label("  Move "), plain(unit.budget.points.0.into())]]
            .concat(),
    ];
    // Why the AP are what they are, whenever that is not simply the base.
    for (factor, amount) in unit.allowance.lines().skip(1) {
        rows.push(vec![inked(
            format!("   {amount:+} {factor}"),
            if amount < 0 { Ink::Bad } else { Ink::Good },
        )]);
    }
    let statuses = unit.own_figure().statuses().map(|it| format!("{it}({})", status_mark(it)));
    let statuses: Vec<_> = statuses.chain(unit.round.attacked.then(|| "attacked".into())).collect();
    rows.extend(
        wrapped(&statuses.join(" "), Ink::Warning, width)
            .into_iter()
            .filter(|_| !statuses.is_empty()),
    );
    rows.extend([
        vec![
            label("Morale "),
            number(unit.morale.level(), unit.morale.level() <= 2),
            label("Sanity "),
            number(unit.sanity.level(), unit.is(Status::Shaken)),
        ],
        vec![
            label("Str "),
            plain(strength),
            label("Agi "),
            plain(unit.agility()),
            label("End "),
            plain(endurance),
        ],
        vec![
            label("Speed "),
            plain(unit.speed()),
            label("React "),
            inked(unit.order.to_string(), Ink::Text),
        ],
    ]);
    rows
}

fn kit(unit: &Unit, width: u16) -> Vec<Row> {
    let slots = [Slot::Right, Slot::Left, Slot::Head, Slot::Body].into_iter().map(|slot| {
        let item = unit.kit.slot(slot).map_or_else(
            || label("—"),
            |it| inked(it.to_string().replace("psionic", "psi"), Ink::Text),
        );
        vec![label(&format!("{:6}", slot.to_string())), item]
    });
    let names: Vec<_> =
        unit.kit.packed().iter().map(|it| it.kind.to_string().replace('_', " ")).collect();
    let pack = if names.is_empty() {
        vec![vec![label("—")]]
    } else {
        wrapped(&names.join(", "), Ink::Text, width - 6)
    };
    let headings = ["Pack  "].into_iter().chain(std::iter::repeat("      "));
    slots
        .chain(headings.zip(pack).map(|(heading, row)| [vec![label(heading)], row].concat()))
        .collect()
}

fn skills(unit: &Unit) -> Vec<Row> {
    let known = unit.skills.iter().filter(|(_, level)| **level > 0);
    let skills = known.map(|(skill, level)| {
        vec![label(&fitted(&skill.to_string(), 16)), inked(level.to_string(), Ink::Text)]
    });
    let traits = Trait::VARIANTS
        .iter()
        .filter(|it| unit.traits.contains(it))
        .map(|it| inked(format!(" {it}"), Ink::Good));
    let rank = [label("Rank "), inked(unit.rank.to_string(), Ink::Text)]
        .into_iter()
        .chain(traits)
        .collect();
    [Vec::new(), rank].into_iter().chain(skills).collect()
}

fn roster_row(unit: &Unit, selected: bool, width: u16) -> Row {
    let name = fitted(&unit.name, usize::from(width).min(26) - 13);
    let mut row = vec![
        inked(
            format!(
                "{}{}",
                unit.label.symbol(),
                match (selected, unit.round.attacked) {
                    (true, _) => '▸',
                    (_, true) => '×',
                    _ => ' ',
                }
            ),
            role_ink(unit.role),
        ),
        inked(name + " ", if selected { Ink::Strong } else { Ink::Text }),
    ];
    match (unit.place, unit.life) {
        (Place::Left, _) => row.push(inked("out", Ink::Good)),
        (Place::Carried, _) => row.push(inked("carried", Ink::Warning)),
        (_, Life::Dead) => row.push(inked("dead", Ink::Bad)),
        (_, Life::Unconscious) => row.push(inked("down", Ink::Warning)),
        _ => {
            row.extend(
                gauge(unit.health.now(), unit.health.max(), 4).into_iter().chain([label(" ")]),
            );
            if unit.round.overwatch {
                row.push(inked("watch", Ink::Accent))
            } else {
                row.extend(pips(unit))
            }
        }
    }
    row
}
