//! The briefing pane: objectives, the alarm, who is in sight, and as much story as fits.

use ratatui::layout::Rect;

use super::map::role_ink;
use crate::{
    mission::*,
    ui::{
        canvas::{Canvas, Row, fitted, gauge, inked, wrapped},
        theme::Ink,
        widgets::Reader,
    },
};

pub fn draw(canvas: &mut Canvas, pane: Rect, view: &View, key_for_more: &str) {
    let is_strip = pane.width > 3 * pane.height;
    let kind = view.brief.kind.to_string();
    let title = if is_strip { format!("{kind} · alarm {}", view.progress.alarm) } else { kind };
    let area = canvas.pane(pane, &title);
    let height = usize::from(area.height);
    let (mut rows, sightings) = (objectives(view, area.width), sightings(view, area.width));
    if is_strip {
        rows = packed(rows, area.width);
        rows.truncate(height - usize::from(!sightings.is_empty()));
        rows.extend(packed(sightings, area.width));
    } else {
        let ink = if view.progress.alarm.is_raised() { Ink::Bad } else { Ink::Good };
        rows.push(Vec::new());
        let alarm = format!("Alarm {}", view.progress.alarm).replace(", ", ",\n");
        rows.extend(wrapped(&alarm, ink, area.width));
        rows.extend((!sightings.is_empty()).then(Vec::new).into_iter().chain(sightings));
    }
    if rows.len() > height {
        // With no room for a line each, the letters at least must all be there.
        let letters =
            view.threats().map(|it| inked(format!(" {}", it.label), role_ink(it.figure.role)));
        rows.truncate(height - 1);
        rows.push([inked("All:", Ink::Faint)].into_iter().chain(letters).collect());
    }
    let mut story = wrapped(&view.brief.story, Ink::Faint, area.width);

    let room = height.saturating_sub(rows.len());
    if (1..room).contains(&story.len()) && !is_strip {
        story.push(Vec::new());
    } else if story.len() > room {
        story.truncate(room);
        story
            .last_mut()
            .into_iter()
            .for_each(|row| *row = cut_short(row, area.width, key_for_more));
    }
    canvas.rows(area, story.iter().chain(&rows));
}

fn cut_short(row: &Row, width: u16, key_for_more: &str) -> Row {
    let more = format!("... ({key_for_more})");
    let text: String = row.iter().map(|piece| piece.0.as_str()).collect();
    let kept = fitted(&text, usize::from(width).saturating_sub(more.len()));
    vec![inked(kept.trim_end(), Ink::Faint), inked(more, Ink::Accent)]
}

fn objectives(view: &View, width: u16) -> Vec<Row> {
    let lines = view.objectives().into_iter().flat_map(|Objective { text, done }| {
        let (tick, ink) = if done { ("[x] ", Ink::Good) } else { ("[ ] ", Ink::Text) };
        let boxes = [tick].into_iter().chain(std::iter::repeat("    "));
        boxes
            .zip(wrapped(&text, ink, width - 4))
            .map(move |(tick, row)| [vec![inked(tick, ink)], row].concat())
    });
    lines.collect()
}

fn sightings(view: &View, width: u16) -> Vec<Row> {
    let row = |Contact { figure, label, .. }: &Contact| {
        let state = figure
            .statuses()
            .next()
            .map_or_else(|| figure.awareness.to_string(), |it| it.to_string());
        let class =
            if figure.role == Role::Target { "TARGET".into() } else { figure.class.to_string() };
        let mut row = vec![inked(format!("{label} "), role_ink(figure.role))];
        row.push(inked(fitted(&class, if width >= 28 { 9 } else { 3 }) + " ", Ink::Text));
        row.extend(gauge(figure.health.now(), figure.health.max(), 4));
        row.push(inked(format!(" {state}"), Ink::Faint));
        row
    };
    view.threats().map(row).collect()
}

/// Joins short rows side by side.
fn packed(rows: Vec<Row>, width: u16) -> Vec<Row> {
    let length = |row: &Row| row.iter().map(|piece| piece.0.chars().count()).sum::<usize>();
    rows.into_iter().fold(Vec::new(), |mut lines: Vec<Row>, row| {
        match lines.last_mut().filter(|line| length(line) + 2 + length(&row) <= width.into()) {
            Some(line) => line.extend([inked("  ", Ink::Text)].into_iter().chain(row)),
            None => lines.push(row),
        }
        lines
    })
}

pub fn in_full(view: &View) -> Reader {
    let Brief { name, kind, difficulty, seed, story, .. } = view.brief;
    let heading =
        wrapped(&format!("{name}: {kind}, {difficulty}, seed {seed}"), Ink::Strong, Reader::WIDTH);
    let alarm =
        wrapped(&format!("The alarm is {}.", view.progress.alarm), Ink::Text, Reader::WIDTH);
    let paragraphs = [
        heading,
        wrapped(story, Ink::Text, Reader::WIDTH),
        objectives(view, Reader::WIDTH),
        wrapped(kind.how_to_win(), Ink::Faint, Reader::WIDTH),
        alarm,
    ];
    Reader::of("Briefing", paragraphs.join(&Vec::new()))
}
