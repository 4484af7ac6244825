//! This screen ends a tour, with its score and the roll of those who served.

use std::cmp::Reverse;

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    macros::line,
    widgets::Paragraph,
};

use super::{
    route,
    wording::{card, chevrons},
};
use crate::{
    controller::Game,
    tour::{Tier, Tour, TourEnding, Trooper, TrooperState},
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        pictures::{Cards, Scenery},
        style::{Ink, Row, fitted, inked, label, wrapped},
        widgets::{Reader, cut_top, ruled, stage},
    },
};

const SCORE_WIDTH: u16 = 28;
const MOST_PORTRAITS: usize = 6;

pub struct EndOfTour;

impl Screen for EndOfTour {
    fn draw(&mut self, app: &App, frame: &mut Frame, _: &mut Hotspots) {
        let Some(tour) = app.session.games.tour() else { return };
        let Some(ending) = tour.ending() else { return };
        let served = served(tour);
        let dead = served
            .iter()
            .filter(|trooper| matches!(trooper.state, TrooperState::Dead { .. }))
            .count();
        let picture =
            Scenery::of_an_ending(ending == TourEnding::Won, served.len() - dead, dead, &app.theme);
        let picture_height = Scenery::height_above(stage(frame).height);
        let room = route::draw_under(picture, picture_height, tour, frame);
        let block = ruled("The end of the tour", Ink::Frame);
        let heading = heading(tour, ending, block.inner(room).width);
        let (head, mut body) = cut_top(block.inner(room), heading.len() as u16);
        frame.render_widget(block, room);
        frame.render_widget(Paragraph::new(heading).centered(), head);

        let score = score_and_unlocks(tour);
        let spare = body.height.saturating_sub(score.len().max(served.len() + 1) as u16 + 1);
        let veterans = served.iter().take(MOST_PORTRAITS).copied().map(card).collect();
        if let Some(cards) = Cards::within(veterans, body.width, spare, &app.theme) {
            let place;
            (place, body) = cut_top(body, cards.height());
            frame.render_widget(cards, place);
        }
        let [left, right] = body
            .layout(&Layout::horizontal([Constraint::Length(SCORE_WIDTH), Constraint::Fill(1)]));
        let score_frame = ruled(&format!("Score {}", tour.score().total()), Ink::Frame);
        frame.render_widget(Paragraph::new(score).block(score_frame), left);
        let roll = roll(&served, usize::from(right.height - 1));
        frame.render_widget(Paragraph::new(roll).block(ruled("Who served", Ink::Frame)), right);
        frame.set_cursor_position((head.x, head.y));
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match (press.verb, app.session.games.tour()) {
            (Some(Verb::Confirm | Verb::Back), _) => Flow::Menu,
            (Some(Verb::Log), Some(tour)) => Flow::push(report(tour)),
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::Confirm, "menu"),
            (Verb::Log, "report"),
            (Verb::Quit, "quit"),
            (Verb::Help, "help"),
        ]
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Tour)
    }
}

fn heading(tour: &Tour, ending: TourEnding, width: u16) -> Vec<Row> {
    let ink = if ending == TourEnding::Won { Ink::Good } else { Ink::Bad };
    let verdict = format!("THE TOUR IS {}", ending.to_string().to_uppercase());
    let mut rows = vec![line![inked(verdict, ink)]];
    rows.extend(wrapped(tour.story(), Ink::Text, width));
    rows
}

fn report(tour: &Tour) -> Reader {
    let lines = tour.report();
    let rows = lines.iter().flat_map(|line| wrapped(line, Ink::Text, Reader::WIDTH));
    Reader::of("Report", rows.collect())
}

fn score_and_unlocks(tour: &Tour) -> Vec<Row> {
    let mut rows = Vec::new();
    for (factor, points) in tour.score().lines() {
        rows.push(line![
            inked(fitted(&factor.to_string(), 19), Ink::Text),
            inked(format!("{points:+6}"), Ink::Good)
        ]);
    }
    rows.push(Row::default());
    for unlock in unlocks(tour) {
        rows.extend(wrapped(&unlock, Ink::Accent, SCORE_WIDTH - 2));
    }
    rows
}

/// Says what this tour has unlocked for the next one.
fn unlocks(tour: &Tour) -> Vec<String> {
    let mut unlocks = Vec::new();
    if tour.ending() == Some(TourEnding::Won) {
        match tour.terms().next_tier() {
            Some(tier) if tier <= Tier::HIGHEST => {
                unlocks.push(format!("Unlocked: difficulty {tier}"))
            }
            Some(_) => {}
            // A win on Easy opens nothing.
            None => unlocks.push("Next, try a tour on Normal.".into()),
        }
    }
    unlocks.extend(tour.feats().into_iter().map(|feat| format!("Unlocked: {feat}")));
    unlocks
}

/// Lists those who served, starting with those who served longest.
fn served(tour: &Tour) -> Vec<&Trooper> {
    let mut served: Vec<_> = tour.roster().map(|(_, trooper)| trooper).collect();
    served.retain(|trooper| trooper.missions > 0);
    served.sort_by_key(|trooper| Reverse(trooper.missions));
    served
}

fn roll(served: &[&Trooper], height: usize) -> Vec<Row> {
    let mut rows = vec![line![label(format!("{:22}Missions  Enemies defeated", ""))]];
    rows.extend(served.iter().map(|trooper| roll_entry(trooper)));
    if rows.len() > height {
        rows.truncate(height.saturating_sub(1));
        let left_out = served.len() - rows.len().saturating_sub(1);
        rows.push(label(format!("  and {left_out} more, in the report")).into());
    }
    rows
}

fn roll_entry(trooper: &Trooper) -> Row {
    let (mark, ink) = match trooper.state {
        TrooperState::Ready | TrooperState::Captured { .. } => (' ', Ink::Text),
        TrooperState::Dead { .. } => ('†', Ink::Bad),
    };
    line![
        inked(format!("{mark} {}", fitted(&trooper.name, Trooper::LONGEST_NAME + 1)), ink),
        inked(fitted(&chevrons(trooper), 5), Ink::Prize),
        label(format!("{:8}{:18}", trooper.missions, trooper.put_out)),
    ]
}
