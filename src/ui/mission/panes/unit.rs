//! The selected unit, and the rest of the squad under it.

use std::borrow::Cow;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    text::Span,
    widgets::{Paragraph, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::glyphs;
use crate::{
    mission::*,
    ui::{
        style::{Ink, Row, abridged, fitted, gauge, hanging, inked, joined, wrapped},
        widgets::{boxed, inside},
    },
};

const LONGEST_ROSTER: usize = 7;

pub struct UnitPanel<'a> {
    pub view: View<'a>,
    /// Health and falls are taken from this, so that an animation is not given away.
    pub scene: &'a Scene,
    pub unit: &'a Unit,
}

impl Widget for UnitPanel<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let (Self { view, scene, unit }, area) = (self, inside(pane));
        let piece = |unit: &Unit| {
            scene
                .piece(unit.id)
                .unwrap_or_else(|| Piece::new(unit.label, unit.own_figure(), Trace::InView))
        };
        let (name, room) = (format!("{} {}", unit.label, unit.name), usize::from(pane.width) - 4);
        let title = format!("{name} {}", unit.class);
        let class_fits = title.width() <= room;
        let block = boxed(&abridged(if class_fits { &title } else { &name }, room));

        let place = view.units().position(|it| it.id == unit.id).unwrap_or(0);
        let squad =
            view.numbered().skip((place + 1).saturating_sub(LONGEST_ROSTER)).take(LONGEST_ROSTER);
        let roster: Vec<_> = squad
            .map(|(number, it)| roster_row(it, number, piece(it), it.id == unit.id, area.width))
            .collect();
        let height = usize::from(area.height) - roster.len();

        let mut rows = Vec::new();
        if !class_fits {
            rows.push(line![inked(unit.class.to_string(), Ink::Strong)]);
        }
        rows.extend(vitals(unit, piece(unit), area.width));
        rows.extend(statistics(unit));
        rows.extend(kit(unit, area.width, height.saturating_sub(rows.len())));
        let training = training(unit);
        if rows.len() + training.len() < height {
            rows.extend(training);
        }
        rows.resize(height, Row::default());
        rows.extend(roster);
        Paragraph::new(rows).block(block).render(pane, buf);
    }
}

fn label(text: impl Into<Cow<'static, str>>) -> Span<'static> {
    inked(text, Ink::Faint)
}

fn pips(unit: &Unit) -> Row {
    let (left, most) = (usize::from(unit.budget.ap.0), usize::from(Ap::MAX.0));
    let spent = "○".repeat((unit.allowance.total().max(0) as usize).saturating_sub(left));
    line![
        inked("●".repeat(left), Ink::Accent),
        inked(fitted(&spent, most.saturating_sub(left)), Ink::Frame),
    ]
}

fn vitals(unit: &Unit, piece: Piece, width: u16) -> Vec<Row> {
    let bar = gauge(piece.health.now(), piece.health.max(), i32::from(width) - 13);
    let health = inked(format!(" {}", piece.health), Ink::Text);
    let points = inked(unit.budget.points.to_string(), Ink::Text);
    let mut rows = vec![
        joined([label("Health ").into(), bar, health.into()]),
        joined([label("AP ").into(), pips(unit), label("  Move ") + points]),
    ];
    // Why the AP are what they are, whenever that is not simply the base.
    for (factor, amount) in unit.allowance.lines().skip(1) {
        let ink = match amount {
            _ if factor == ApFactor::Limit => Ink::Faint,
            ..0 => Ink::Bad,
            _ => Ink::Good,
        };
        rows.push(line![inked(format!("   {amount:+} {factor}"), ink)]);
    }
    let mut states: Vec<_> =
        piece.statuses.iter().map(|it| format!("{it}({})", glyphs::status(it))).collect();
    if unit.round.attacked {
        states.push("attacked".into());
    }
    if !states.is_empty() {
        rows.extend(wrapped(&states.join(" "), Ink::Warning, width));
    }
    rows
}

fn statistics(unit: &Unit) -> [Row; 3] {
    let stat = |name, value: i32| label(name) + inked(format!("{value:<3}"), Ink::Text);
    let nerve = |name, value: i32, low: bool| {
        label(name) + inked(format!("{value:<3}"), if low { Ink::Bad } else { Ink::Text })
    };
    let Stats { strength, endurance, .. } = unit.stats;
    let downcast = unit.allowance.lines().any(|(factor, _)| factor == ApFactor::Morale);
    [
        joined([
            nerve("Morale ", unit.morale.level(), downcast || unit.is(Status::Panicked)),
            nerve("Sanity ", unit.sanity.level(), unit.is(Status::Shaken)),
        ]),
        joined([stat("Str ", strength), stat("Agi ", unit.agility()), stat("End ", endurance)]),
        stat("Speed ", unit.speed()) + label("React ") + inked(unit.order.to_string(), Ink::Text),
    ]
}

/// When it is short of `room`, empty slots are left out, and then the end of the pack.
fn kit(unit: &Unit, width: u16, room: usize) -> Vec<Row> {
    let slots = [Slot::Right, Slot::Left, Slot::Head, Slot::Body];
    let slot_row = |slot: Slot| {
        let fits = |name: &String| name.width() + 6 <= width.into();
        let item = unit
            .kit
            .slot(slot)
            .map(|it| Some(it.to_string()).filter(fits).unwrap_or_else(|| short_name(it)));
        let item = item.map_or(label("—"), |name| inked(name, Ink::Text));
        line![label(fitted(&slot.to_string(), 6)), item]
    };
    let names: Vec<_> = unit.kit.packed().iter().map(|&it| short_name(it)).collect();
    let pack = match names.join(", ").as_str() {
        "" => hanging(label("Pack  "), "—", Ink::Faint, width),
        list => hanging(label("Pack  "), list, Ink::Text, width),
    };
    let cramped = slots.len() + pack.len() > room;
    let shown = slots.into_iter().filter(|&slot| !cramped || unit.kit.slot(slot).is_some());
    let mut rows: Vec<_> = shown.map(slot_row).collect();
    if rows.len() + pack.len() > room && pack.len() > 1 {
        rows.push(line![label("Pack  "), inked(format!("{} items", names.len()), Ink::Text)]);
    } else {
        rows.extend(pack);
    }
    rows
}

fn short_name(item: Item) -> String {
    item.kind.to_string().replace('_', " ")
}

fn training(unit: &Unit) -> Vec<Row> {
    let mut rank = line![label("Rank "), inked(unit.rank.to_string(), Ink::Text)];
    rank.extend(unit.traits.iter().map(|it| inked(format!(" {it}"), Ink::Good)));
    let skills = unit.known_skills().map(|(skill, level)| {
        line![label(fitted(&skill.to_string(), 16)), inked(level.to_string(), Ink::Text)]
    });
    [Row::default(), rank].into_iter().chain(skills).collect()
}

/// A hostage is listed by the `number` that selects it, and without its title.
fn roster_row(unit: &Unit, number: u8, piece: Piece, selected: bool, width: u16) -> Row {
    let pointer = match (selected, unit.round.attacked) {
        (true, _) => '▸',
        (_, true) => '×',
        _ => ' ',
    };
    let (symbol, name) = match unit.role {
        Role::Hostage if number <= 9 => {
            (Label::Trooper(number).symbol(), unit.name.rsplit(' ').next())
        }
        _ => (unit.label.symbol(), None),
    };
    let name = fitted(name.unwrap_or(&unit.name), usize::from(width).min(26) - 13) + " ";
    let mut row = line![
        inked(format!("{symbol}{pointer}"), glyphs::role_ink(unit.role)),
        inked(name, if selected { Ink::Strong } else { Ink::Text }),
    ];
    match (unit.place, piece.life) {
        (Place::Left, _) => row.push_span(inked("out", Ink::Good)),
        (Place::Carried, _) => row.push_span(inked("carried", Ink::Warning)),
        (_, Life::Dead) => row.push_span(inked("dead", Ink::Bad)),
        (_, Life::Unconscious) => row.push_span(inked("down", Ink::Warning)),
        _ => {
            row.extend(gauge(piece.health.now(), piece.health.max(), 4));
            row.push_span(label(" "));
            row.extend(if unit.round.overwatch {
                line![inked("watch", Ink::Accent)]
            } else {
                pips(unit)
            });
        }
    }
    row
}
