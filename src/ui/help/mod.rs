//! Help: every key, glyph and rule, with names from the key map and numbers from the game's data.

pub mod arena;
pub mod legend;
mod search;

use ratatui::macros::line;
use strum::VariantArray;

pub use search::Search;

use super::{
    App,
    keys::Verb,
    widgets::{Page, Place, Reader, Scale, Tile, sample},
};
use crate::{
    controller::Game,
    manual::{Topic, entry},
    mission::SiteKind,
    ui::style::{Ink, Row, Theme, fitted, hanging, inked, wrapped},
};

const TERM_WIDTH: usize = 21;

/// Makes all of the help, open at the page for one game.
pub fn on(game: Game, app: &App) -> Reader {
    let mut pages: Vec<Page> = Topic::VARIANTS.iter().map(|&topic| page_on(topic, app)).collect();
    // The manual serves text play too, so it lacks these two.
    pages.insert(1, Page { title: "Keys".into(), rows: keys(app) });
    pages.insert(
        2,
        Page {
            title: "Map".into(),
            rows: explain(legend::legend(), Place::Site(SiteKind::Mockup), &app.theme),
        },
    );
    let reader = Reader::new(pages);
    match game {
        Game::Mission | Game::Daily => reader,
        Game::Tour => reader.turned_to(&Topic::Tour.to_string()),
        Game::Arena => reader.turned_to(&Topic::Arena.to_string()),
    }
}

fn page_on(topic: Topic, app: &App) -> Page {
    let mut rows = prose(app, &topic.text());
    if topic == Topic::Arena {
        rows.push(Row::default());
        rows.extend(explain(arena::legend(), Place::Arena, &app.theme));
    }
    Page { title: topic.to_string(), rows }
}

fn prose(app: &App, text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in app.keys.fill(text).lines() {
        if let Some(heading) = line.strip_prefix("# ") {
            if !rows.is_empty() {
                rows.push(Row::default());
            }
            rows.push(line![inked(heading.to_string(), Ink::Strong)]);
        } else if let Some((term, meaning)) = entry(line) {
            rows.extend(definition(term, meaning));
        } else {
            rows.extend(wrapped(line, Ink::Text, Reader::WIDTH));
        }
    }
    rows
}

fn definition(term: &str, meaning: &str) -> Vec<Row> {
    let under = |head: &str| {
        hanging(inked(fitted(head, TERM_WIDTH), Ink::Accent), meaning, Ink::Text, Reader::WIDTH)
    };
    if term.chars().count() < TERM_WIDTH {
        under(term)
    } else {
        [wrapped(term, Ink::Accent, Reader::WIDTH), under("")].concat()
    }
}

/// Shows each square small, and also larger where that is a picture, beside what it means.
fn explain(legend: Vec<(Tile, String)>, place: Place, theme: &Theme) -> Vec<Row> {
    const INDENT: usize = 11;
    let mut rows = Vec::new();
    for (tile, meaning) in legend {
        let mut pictures = sample(tile, place, Scale::Small, theme);
        if theme.palette().is_some() {
            pictures.push(Row::from(" ".repeat(pictures[0].width())));
            for (row, larger) in pictures.iter_mut().zip(sample(tile, place, Scale::Medium, theme))
            {
                row.push_span("  ");
                row.extend(larger);
            }
        }
        let text = wrapped(&meaning, Ink::Text, Reader::WIDTH - INDENT as u16);
        for index in 0..pictures.len().max(text.len()) {
            let mut row = pictures.get(index).cloned().unwrap_or_default();
            row.push_span(" ".repeat(INDENT - row.width()));
            row.extend(text.get(index).cloned().unwrap_or_default());
            rows.push(row);
        }
    }
    rows
}

fn keys(app: &App) -> Vec<Row> {
    let (units, others): (Vec<Verb>, Vec<Verb>) =
        Verb::VARIANTS.iter().partition(|verb| verb.unit_number().is_some());
    let units: Vec<_> = units.into_iter().map(|verb| app.keys.name(verb)).collect();
    let mut rows = definition(&units.join(" "), "choose a trooper");
    for verb in others {
        rows.extend(definition(&app.keys.names(verb), verb.about()));
    }
    rows
}
