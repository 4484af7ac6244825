//! The briefing: objectives, the alarm, who is in sight, and as much story and key as fits.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    widgets::{Paragraph, Widget},
};

use super::{glyphs::KeyEntry, map, sightings};
use crate::{
    mission::{
        Alertness, Brief, Foe, MissionType, Objective, Piece, Scene, SiteKind, Stage, Twist, View,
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

const SETTING: &str = "A Star Cadre exercise, in a full-size mock-up at the base on Earth.";

pub struct Briefing<'a> {
    kind: MissionType,
    foe: Foe,
    twist: Option<Twist>,
    story: &'a str,
    objectives: Vec<Objective>,
    alertness: Alertness,
    /// Each with whether the selected unit has it in its own sight.
    foes: Vec<(Piece, bool)>,
    key: Vec<KeyEntry>,
    /// The key that opens all of it.
    more: Option<Key>,
}

impl Widget for Briefing<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let (kind, area) = (self.kind, inside(pane));
        let mut block = boxed(&if is_strip(pane) {
            format!("{kind} · {}", self.alertness)
        } else {
            kind.to_string()
        });
        if self.foe != Foe::Mutineers && (is_strip(pane) || self.twist.is_none()) {
            block = block.title_bottom(inked(format!(" {} ", self.foe), Ink::Foe));
        }
        if let Some(twist) = self.twist {
            block = block.title_bottom(inked(format!(" {twist} "), Ink::Warning));
        }
        let mut rows = self.essentials(pane);
        match self.story_above(&rows, pane) {
            Some(story) => _ = rows.splice(..0, story),
            None => {
                // The names along the bottom come first.
                let has_room = is_strip(pane) || self.twist.is_none() && self.foe == Foe::Mutineers;
                let more =
                    self.more.filter(|_| has_room).map(|key| label(format!(" {key}: briefing ")));
                block = block.title_bottom(Row::from_iter(more).right_aligned());
            }
        }
        let room =
            usize::from(area.height).saturating_sub(rows.len() + usize::from(!is_strip(pane)));
        let mut key = Vec::new();
        for row in self.key.iter().map(Row::from) {
            if is_strip(pane) { pack(&mut key, row, "  ", area.width) } else { key.push(row) }
        }
        key.truncate(room);
        rows.resize(usize::from(area.height) - key.len(), Row::default());
        rows.extend(key);
        Paragraph::new(rows).block(block).render(pane, buf);
    }
}

impl<'a> Briefing<'a> {
    pub fn new(Context { app, view, unit, .. }: Context<'a>, scene: &Scene) -> Self {
        Self {
            kind: view.brief.kind,
            foe: view.brief.foe,
            twist: view.brief.twist,
            story: &view.brief.story,
            objectives: view.objectives(),
            alertness: view.progress.alertness(),
            foes: scene.threats().map(|&foe| (foe, unit.notices.contains(foe.id))).collect(),
            key: [sightings::key(scene), map::key_to_the_ground(scene)].concat(),
            more: app.keys.keys(Verb::Briefing).first().copied(),
        }
    }

    pub fn has_room_for_story(&self, pane: Rect) -> bool {
        self.story_above(&self.essentials(pane), pane).is_some()
    }

    fn story_above(&self, essentials: &[Row], pane: Rect) -> Option<Vec<Row>> {
        if self.story.is_empty() {
            return Some(Vec::new());
        }
        let mut story = wrapped(self.story, Ink::Faint, inside(pane).width);
        story.extend((!is_strip(pane)).then(Row::default));
        (story.len() + essentials.len() <= inside(pane).height.into()).then_some(story)
    }

    /// The objectives, the alarm and the enemies in sight.
    fn essentials(&self, pane: Rect) -> Vec<Row> {
        let area = inside(pane);
        let each = if is_strip(pane) { (area.width / 2).max(20) } else { area.width };
        let laid_out = |foes: Vec<Row>| {
            if is_strip(pane) { self.strip(area, foes) } else { self.column(area.width, foes) }
        };
        let fits = |rows: &Vec<Row>| rows.len() <= area.height.into();
        // With less room, less is said of each enemy, but all of them are there.
        let tags = || self.foes.iter().map(|(foe, _)| sightings::tag(foe)).collect();
        let tiles = || self.foes.iter().map(|(foe, _)| map::person(foe).sample()).collect();
        let over_the_rest = |each: Vec<Row>| {
            let mut foes = Vec::new();
            each.into_iter().for_each(|row| pack(&mut foes, row, " ", area.width));
            let mut rows = laid_out(Vec::new());
            rows.truncate(usize::from(area.height).saturating_sub(foes.len()));
            [rows, foes].concat()
        };
        (Some(laid_out(self.foes(each).collect())).filter(fits))
            .or_else(|| Some(laid_out(tags())).filter(fits))
            .or_else(|| Some(over_the_rest(tags())).filter(|rows| is_strip(pane) && fits(rows)))
            .unwrap_or_else(|| {
                over_the_rest(tiles()).into_iter().take(area.height.into()).collect()
            })
    }

    fn foes(&self, width: u16) -> impl Iterator<Item = Row> {
        self.foes.iter().map(move |(foe, is_in_sight)| {
            let mut row = sightings::row(foe, width);
            if *is_in_sight {
                row.spans[0].content = format!("{}{}", foe.label, TRACE.symbol).into();
            }
            row
        })
    }

    /// Beside a narrow map.
    fn column(&self, width: u16, foes: Vec<Row>) -> Vec<Row> {
        let mut rows = checklist(&self.objectives, width);
        rows.push(Row::default());
        let alertness = capitalised(&self.alertness.to_string()).replace(", ", ",\n");
        rows.extend(wrapped(&alertness, alertness_ink(self.alertness), width));
        rows.extend(foes);
        rows
    }

    /// Under a wide map, with short rows side by side.
    fn strip(&self, area: Rect, each: Vec<Row>) -> Vec<Row> {
        let (mut goals, mut foes) = (Vec::new(), Vec::new());
        for row in checklist(&self.objectives, area.width) {
            pack(&mut goals, row, "  ", area.width);
        }
        for row in each {
            pack(&mut foes, row, "  ", area.width);
        }
        goals.truncate(usize::from(area.height) - usize::from(!foes.is_empty()));
        [goals, foes].concat()
    }
}

fn alertness_ink(alertness: Alertness) -> Ink {
    match alertness {
        Alertness::Alarm(alarm) if alarm.is_raised() => Ink::Bad,
        Alertness::Security(gauge) if gauge.has_reached(Stage::Patrol) => Ink::Warning,
        _ => Ink::Good,
    }
}

fn is_strip(pane: Rect) -> bool {
    pane.width > 3 * pane.height
}

fn checklist(objectives: &[Objective], width: u16) -> Vec<Row> {
    let rows = |objective: &Objective| {
        let (tick, ink) = if objective.done { ("[x] ", Ink::Good) } else { ("[ ] ", Ink::Text) };
        let exit = if objective.is_by_the_exit() { " (>)" } else { "" };
        hanging(inked(tick, ink), &format!("{objective}{exit}"), ink, width)
    };
    objectives.iter().flat_map(rows).collect()
}

pub fn in_full(view: &View) -> Reader {
    let Brief { name, story, .. } = view.brief;
    let paragraph = |text: &str, ink| wrapped(text, ink, Reader::WIDTH);
    let heading = paragraph(&format!("{name}: {}", view.brief.particulars()), Ink::Strong);
    let exercise = (view.brief.site == SiteKind::Mockup).then(|| paragraph(SETTING, Ink::Faint));
    let setting =
        view.brief.describe_setting().into_iter().flat_map(|line| paragraph(&line, Ink::Accent));
    let paragraphs = [
        [heading, Vec::from_iter(exercise.into_iter().flatten())].concat(),
        [paragraph(story, Ink::Text), setting.collect()].concat(),
        checklist(&view.objectives(), Reader::WIDTH),
        paragraph(view.brief.how_to_win(), Ink::Faint),
        paragraph(&view.progress.describe_alertness(), Ink::Text),
    ];
    Reader::of("Briefing", paragraphs.join(&Row::default()))
}
