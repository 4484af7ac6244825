//! The briefing: objectives, the alarm, who is in sight, and as much story and key as fits.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Paragraph, Widget},
};

use super::{glyphs, sightings};
use crate::{
    mission::{Brief, Objective, Piece, Scene, Unit, View},
    ui::{
        keys::Verb,
        mission::modes::Context,
        style::{Ink, Row, hanging, inked, pack, wrapped},
        widgets::{Reader, TRACE, boxed, inside},
    },
};

const SETTING: &str = "A Star Cadre exercise, in a full-size mock-up at the base on Earth.";

/// Whether the story had room in the pane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Story {
    Told,
    LeftOut,
}

/// Laid out when it is made, since the log takes the story if this has no room for it.
pub struct Briefing {
    paragraph: Paragraph<'static>,
    pub story: Story,
}

impl Widget for Briefing {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.paragraph.render(area, buf);
    }
}

impl Briefing {
    pub fn new(pane: Rect, Context { app, view, unit, .. }: Context, scene: &Scene) -> Self {
        let view = &view;
        let is_strip = pane.width > 3 * pane.height;
        let (kind, alarm) = (view.brief.kind, view.progress.alarm);
        let title = if is_strip { format!("{kind} · alarm {alarm}") } else { kind.to_string() };
        let area = inside(pane);
        let height = usize::from(area.height);
        let mut rows = if is_strip {
            strip(view, foes(scene, unit, (area.width / 2).max(20)), area)
        } else {
            column(view, foes(scene, unit, area.width), area.width)
        };
        if rows.len() > height {
            // With no room for a line each, the letters at least must all be there.
            let letters = scene
                .threats()
                .map(|it| inked(format!(" {}", it.label), glyphs::role_ink(it.role)));
            rows.truncate(height - 1);
            rows.push([inked("All:", Ink::Faint)].into_iter().chain(letters).collect());
        }

        let gap = if is_strip { Vec::new() } else { vec![Row::default()] };
        let story = [wrapped(&view.brief.story, Ink::Faint, area.width), gap.clone()].concat();
        let told = !view.brief.story.is_empty() && story.len() + rows.len() <= height;
        if told {
            rows.splice(..0, story);
        }
        if rows.len() + gap.len() < height {
            let mut key = Vec::new();
            for row in sightings::key(scene) {
                if is_strip { pack(&mut key, row, "  ", area.width) } else { key.push(row) }
            }
            key.truncate(height - rows.len() - gap.len());
            rows.resize(height - key.len(), Row::default());
            rows.extend(key);
        }
        let (mut block, mut story) = (boxed(&title), Story::Told);
        if !told && !view.brief.story.is_empty() {
            let more = inked(format!(" {}: briefing ", app.keys.name(Verb::Briefing)), Ink::Faint);
            (block, story) = (block.title_bottom(more.into_right_aligned_line()), Story::LeftOut);
        }
        Self { paragraph: Paragraph::new(rows).block(block), story }
    }
}

/// Those that the selected unit has in its own sight are marked.
fn foes(scene: &Scene, unit: &Unit, width: u16) -> Vec<Row> {
    let row = |piece: &Piece| {
        let mut row = sightings::row(piece, width);
        if unit.notices.contains(piece.id) {
            row.spans[0].content = format!("{}{}", piece.label, TRACE.symbol).into();
        }
        row
    };
    scene.threats().map(row).collect()
}

/// Beside a narrow map.
fn column(view: &View, foes: Vec<Row>, width: u16) -> Vec<Row> {
    let alarm = view.progress.alarm;
    let ink = if alarm.is_raised() { Ink::Bad } else { Ink::Good };
    let mut rows = objectives(view, width);
    rows.push(Row::default());
    rows.extend(wrapped(&format!("Alarm {alarm}").replace(", ", ",\n"), ink, width));
    rows.extend(foes);
    rows
}

/// Under a wide map, with short rows side by side.
fn strip(view: &View, sighted: Vec<Row>, area: Rect) -> Vec<Row> {
    let (mut goals, mut foes) = (Vec::new(), Vec::new());
    for row in objectives(view, area.width) {
        pack(&mut goals, row, "  ", area.width);
    }
    for row in sighted {
        pack(&mut foes, row, "  ", area.width);
    }
    goals.truncate(usize::from(area.height) - usize::from(!foes.is_empty()));
    [goals, foes].concat()
}

fn objectives(view: &View, width: u16) -> Vec<Row> {
    let rows = |Objective { mut text, by_the_exit, done }| {
        if by_the_exit {
            text += " (>)";
        }
        let (tick, ink) = if done { ("[x] ", Ink::Good) } else { ("[ ] ", Ink::Text) };
        hanging(inked(tick, ink), &text, ink, width)
    };
    view.objectives().into_iter().flat_map(rows).collect()
}

pub fn in_full(view: &View) -> Reader {
    let Brief { name, kind, difficulty, seed, story, .. } = view.brief;
    let paragraph = |text: &str, ink| wrapped(text, ink, Reader::WIDTH);
    let heading = paragraph(&format!("{name}: {kind}, {difficulty}, seed {seed}"), Ink::Strong);
    let paragraphs = [
        [heading, paragraph(SETTING, Ink::Faint)].concat(),
        paragraph(story, Ink::Text),
        objectives(view, Reader::WIDTH),
        paragraph(kind.how_to_win(), Ink::Faint),
        paragraph(&format!("The alarm is {}.", view.progress.alarm), Ink::Text),
    ];
    Reader::of("Briefing", paragraphs.join(&Row::default()))
}
