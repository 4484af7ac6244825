//! The briefing: the objectives, and as much of the story as fits.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, Widget},
};

use crate::{
    mission::{Objective, SiteKind, View},
    terminal::Key,
    ui::{
        keys::Verb,
        mission::Context,
        style::{Ink, Row, abridged, hanging, inked, label, side_by_side, wrapped},
        widgets::{Reader, ruled},
    },
};

const MOCKUP_SETTING: &str =
    "This is an exercise, in a full-size model of a site at the base on Earth.";

/// The full stop of one of these ends no sentence.
const SHORT_TITLES: [&str; 5] = ["Capt.", "Cmdr.", "Col.", "Dr.", "Prof."];

pub struct Briefing<'a> {
    story: &'a str,
    objectives: Vec<Objective>,
    /// The key that opens the whole briefing.
    key_for_more: Option<Key>,
}

impl<'a> Briefing<'a> {
    pub fn new(Context { app, view, .. }: Context<'a>) -> Self {
        Self {
            story: &view.brief.story,
            objectives: view.objectives(),
            key_for_more: app.keys.keys(Verb::Briefing).first().copied(),
        }
    }

    pub fn has_room_for_story(&self, pane: Rect) -> bool {
        self.rows(pane).is_whole
    }

    fn rows(&self, pane: Rect) -> Told {
        let area = ruled("", Ink::Frame).inner(pane);
        let room = usize::from(area.height);
        let mut objectives = checklist(&self.objectives, area.width);
        if wrapped(self.story, Ink::Text, area.width).len() + objectives.len() > room {
            objectives = side_by_side(objectives, area.width);
        }
        // The story keeps its first sentence, even if only the next thing to do then fits under it.
        let first_sentence = &self.story[..sentence_ends(self.story)[0]];
        let kept = if self.story.is_empty() {
            0
        } else {
            wrapped(first_sentence, Ink::Text, area.width).len()
        };
        let room_for_objectives = room.saturating_sub(kept).max(1);
        let has_all_objectives = objectives.len() <= room_for_objectives;
        if !has_all_objectives {
            let mut undone_first = self.objectives.clone();
            undone_first.sort_by_key(|objective| {
                (objective.done || objective.is_missed(), !objective.is_pressing())
            });
            objectives = checklist_within(&undone_first, area.width, room_for_objectives);
        }
        let mut told = story_within(self.story, area.width, room.saturating_sub(objectives.len()));
        told.is_whole &= has_all_objectives;
        told.rows.extend(objectives);
        told
    }
}

impl Widget for Briefing<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let Told { rows, is_whole } = self.rows(pane);
        let mut block = ruled("Briefing", Ink::Frame);
        if !is_whole && let Some(key) = self.key_for_more {
            block = block.title(line![label(format!(" {key}: read all "))].right_aligned());
        }
        Paragraph::new(rows).block(block).render(pane, buf);
    }
}

struct Told {
    rows: Vec<Row>,
    /// Nothing has been left out.
    is_whole: bool,
}

/// Tells as many sentences as fit in some rows, or failing that as many words of the first.
fn story_within(story: &str, width: u16, room: usize) -> Told {
    if story.is_empty() || room == 0 {
        return Told { rows: Vec::new(), is_whole: story.is_empty() };
    }
    for end in sentence_ends(story).into_iter().rev() {
        let rows = wrapped(&story[..end], Ink::Faint, width);
        if rows.len() <= room {
            return Told { rows, is_whole: end == story.len() };
        }
    }
    let mut rows = wrapped(story, Ink::Faint, width);
    let rest: Vec<String> = rows.split_off(room - 1).iter().map(Row::to_string).collect();
    rows.push(label(abridged(&rest.join(" "), width.into())).into());
    Told { rows, is_whole: false }
}

/// Returns the offset at which each sentence ends. The last is the end of the story.
fn sentence_ends(story: &str) -> Vec<usize> {
    let stops = story.match_indices(". ").map(|(offset, _)| offset + 1);
    let ends_a_title = |end: usize| SHORT_TITLES.iter().any(|title| story[..end].ends_with(title));
    stops.filter(|&end| !ends_a_title(end)).chain([story.len()]).collect()
}

/// Lists as many whole objectives as fit in some rows, or failing that as many words of the first.
fn checklist_within(objectives: &[Objective], width: u16, room: usize) -> Vec<Row> {
    let first_few = |count| side_by_side(checklist(&objectives[..count], width), width);
    let mut choices = (1..=objectives.len()).rev().map(first_few);
    choices.find(|rows| rows.len() <= room).unwrap_or_else(|| {
        let whole = checklist(&objectives[..1], u16::MAX).remove(0);
        vec![inked(abridged(&whole.to_string(), width.into()), Ink::Text).into()]
    })
}

fn checklist(objectives: &[Objective], width: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for objective in objectives {
        let (tick, ink) = if objective.done {
            ("[x] ", Ink::Good)
        } else if objective.is_missed() {
            ("[-] ", Ink::Faint)
        } else if objective.is_pressing() {
            ("[ ] ", Ink::Warning)
        } else {
            ("[ ] ", Ink::Text)
        };
        rows.extend(hanging(inked(tick, ink), &objective.to_string(), ink, width));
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
        paragraph(&view.describe_clocks().join(" "), Ink::Text),
    ];
    Reader::of("Briefing", paragraphs.join(&Row::default()))
}
