//! The briefing: objectives, the alarm, who is in sight, and as much story and legend as fits.
//!
//! Beside a narrow map it is a column. Under a wide one it is a strip, with short rows side by side.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Block, Paragraph, Widget},
};

use super::{legend::legend, map, sightings};
use crate::{
    mission::{
        Alertness, Brief, Foe, Objective, Piece, Scene, SecurityStage, SiteKind, Unit, View,
    },
    plain::capitalised,
    terminal::Key,
    ui::{
        keys::Verb,
        mission::Context,
        style::{Ink, Row, hanging, inked, label, pack, wrapped},
        widgets::{Reader, TRACE, boxed, inside},
    },
};

const MOCKUP_SETTING: &str = "A Star Cadre exercise, in a full-size mock-up at the base on Earth.";

pub struct Briefing<'a> {
    brief: &'a Brief,
    scene: &'a Scene,
    selected: &'a Unit,
    objectives: Vec<Objective>,
    alertness: Alertness,
    /// The key that opens the whole briefing.
    key_for_more: Option<Key>,
}

impl<'a> Briefing<'a> {
    pub fn new(Context { app, view, unit, .. }: Context<'a>, scene: &'a Scene) -> Self {
        Self {
            brief: view.brief,
            scene,
            selected: unit,
            objectives: view.objectives(),
            alertness: view.progress.alertness(),
            key_for_more: app.keys.keys(Verb::Briefing).first().copied(),
        }
    }

    pub fn has_room_for_story(&self, pane: Rect) -> bool {
        self.story_above(&self.essentials(pane), pane).is_some()
    }

    /// Returns the rows of the story, if there is room for them above the essentials.
    fn story_above(&self, essentials: &[Row], pane: Rect) -> Option<Vec<Row>> {
        if self.brief.story.is_empty() {
            return Some(Vec::new());
        }
        let mut story = wrapped(&self.brief.story, Ink::Faint, inside(pane).width);
        if !is_strip(pane) {
            story.push(Row::default());
        }
        (story.len() + essentials.len() <= inside(pane).height.into()).then_some(story)
    }

    /// Shows the objectives, the alarm and the enemies in sight. With less room, less is said of each
    /// enemy, but all of them are there.
    fn essentials(&self, pane: Rect) -> Vec<Row> {
        let area = inside(pane);
        let room = usize::from(area.height);
        let enemy_width = if is_strip(pane) { (area.width / 2).max(20) } else { area.width };
        let in_full = self.scene.threats().map(|enemy| self.enemy_row(enemy, enemy_width));
        let rows = self.lay_out(pane, in_full.collect());
        if rows.len() <= room {
            return rows;
        }
        let tags: Vec<Row> = self.scene.threats().map(sightings::tag).collect();
        let rows = self.lay_out(pane, tags.clone());
        if rows.len() <= room {
            return rows;
        }
        let rows = self.squeeze_in(pane, tags);
        if is_strip(pane) && rows.len() <= room {
            return rows;
        }
        let glyphs = self.scene.threats().map(|enemy| map::person(enemy).sample());
        let mut rows = self.squeeze_in(pane, glyphs.collect());
        rows.truncate(room);
        rows
    }

    /// An enemy that the selected unit has in its own sight gets a mark after its letter.
    fn enemy_row(&self, enemy: &Piece, width: u16) -> Row {
        let mut row = sightings::row(enemy, width);
        if self.selected.notices.contains(enemy.id) {
            row.spans[0].content = format!("{}{}", enemy.label, TRACE.symbol).into();
        }
        row
    }

    fn lay_out(&self, pane: Rect, enemies: Vec<Row>) -> Vec<Row> {
        let area = inside(pane);
        let objectives = checklist(&self.objectives, area.width);
        if is_strip(pane) {
            let mut objectives = side_by_side(objectives, "  ", area.width);
            objectives.truncate(usize::from(area.height) - usize::from(!enemies.is_empty()));
            [objectives, side_by_side(enemies, "  ", area.width)].concat()
        } else {
            let words = capitalised(&self.alertness.to_string()).replace(", ", ",\n");
            let alertness = wrapped(&words, alertness_ink(self.alertness), area.width);
            [objectives, vec![Row::default()], alertness, enemies].concat()
        }
    }

    /// Packs the enemies tightly, and cuts whatever else must go to make room for them.
    fn squeeze_in(&self, pane: Rect, enemies: Vec<Row>) -> Vec<Row> {
        let area = inside(pane);
        let enemies = side_by_side(enemies, " ", area.width);
        let mut rest = self.lay_out(pane, Vec::new());
        rest.truncate(usize::from(area.height).saturating_sub(enemies.len()));
        [rest, enemies].concat()
    }

    /// Makes the box, with the foe, the twist and the key for more along the bottom. A column has room
    /// for only one of them.
    fn border(&self, pane: Rect, tells_the_story: bool) -> Block<'static> {
        let Brief { kind, foe, twist, .. } = *self.brief;
        let is_strip = is_strip(pane);
        let title =
            if is_strip { format!("{kind} · {}", self.alertness) } else { kind.to_string() };
        let mut block = boxed(&title);
        let is_foe_notable = foe != Foe::Mutineers;
        if is_foe_notable && (is_strip || twist.is_none()) {
            block = block.title_bottom(inked(format!(" {foe} "), Ink::Foe));
        }
        if let Some(twist) = twist {
            block = block.title_bottom(inked(format!(" {twist} "), Ink::Warning));
        }
        let has_room_for_key = is_strip || (twist.is_none() && !is_foe_notable);
        if !tells_the_story
            && has_room_for_key
            && let Some(key) = self.key_for_more
        {
            block =
                block.title_bottom(Row::from(label(format!(" {key}: briefing "))).right_aligned());
        }
        block
    }
}

impl Widget for Briefing<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let area = inside(pane);
        let essentials = self.essentials(pane);
        let story = self.story_above(&essentials, pane);
        let block = self.border(pane, story.is_some());
        let mut rows = [story.unwrap_or_default(), essentials].concat();

        // The legend stands at the bottom, and in a column a blank row sets it off.
        let mut legend = legend(self.scene);
        let mut room = usize::from(area.height).saturating_sub(rows.len());
        if is_strip(pane) {
            legend = side_by_side(legend, "  ", area.width);
        } else {
            room = room.saturating_sub(1);
        }
        legend.truncate(room);
        rows.resize(usize::from(area.height) - legend.len(), Row::default());
        rows.extend(legend);
        Paragraph::new(rows).block(block).render(pane, buf);
    }
}

fn is_strip(pane: Rect) -> bool {
    pane.width > 3 * pane.height
}

fn side_by_side(short_rows: Vec<Row>, gap: &'static str, width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for row in short_rows {
        pack(&mut rows, row, gap, width);
    }
    rows
}

fn alertness_ink(alertness: Alertness) -> Ink {
    match alertness {
        Alertness::Alarm(alarm) if alarm.is_raised() => Ink::Bad,
        Alertness::Security(gauge) if gauge.has_reached(SecurityStage::Patrol) => Ink::Warning,
        _ => Ink::Good,
    }
}

fn checklist(objectives: &[Objective], width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for objective in objectives {
        let (tick, ink) = if objective.done { ("[x] ", Ink::Good) } else { ("[ ] ", Ink::Text) };
        let exit = if objective.is_by_the_exit() { " (>)" } else { "" };
        rows.extend(hanging(inked(tick, ink), &format!("{objective}{exit}"), ink, width));
    }
    rows
}

/// Makes a page of the whole briefing.
pub fn in_full(view: &View) -> Reader {
    let brief = view.brief;
    let paragraph = |text: &str, ink| wrapped(text, ink, Reader::WIDTH);
    let mut heading = paragraph(&format!("{}: {}", brief.name, brief.particulars()), Ink::Strong);
    if brief.site == SiteKind::Mockup {
        heading.extend(paragraph(MOCKUP_SETTING, Ink::Faint));
    }
    let mut story = paragraph(&brief.story, Ink::Text);
    for line in brief.describe_setting() {
        story.extend(paragraph(&line, Ink::Accent));
    }
    let paragraphs = [
        heading,
        story,
        checklist(&view.objectives(), Reader::WIDTH),
        paragraph(brief.how_to_win(), Ink::Faint),
        paragraph(&view.progress.describe_alertness(), Ink::Text),
    ];
    Reader::of("Briefing", paragraphs.join(&Row::default()))
}
