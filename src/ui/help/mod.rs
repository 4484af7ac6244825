//! Help: every key, glyph and rule, with names from the key map and numbers from the game's data.

mod arena;
mod legend;

use ratatui::macros::line;
use strum::VariantArray;

use super::{
    App,
    keys::Verb,
    widgets::{Page, Reader, Tile},
};
use crate::{
    controller::Game,
    manual::{Topic, entry},
    ui::style::{Ink, Row, fitted, hanging, inked, wrapped},
};

const TERM_WIDTH: usize = 21;

/// Makes all of the help, open at the page for one game.
pub fn on(game: Game, app: &App) -> Reader {
    let mut pages: Vec<Page> = Topic::VARIANTS.iter().map(|&topic| page_on(topic, app)).collect();
    // The manual serves text play too, so it lacks these two.
    pages.insert(1, Page { title: "Keys".into(), rows: keys(app) });
    pages.insert(2, Page { title: "Map".into(), rows: legend::legend() });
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
        rows.extend(arena::legend());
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
    hanging(inked(fitted(term, TERM_WIDTH), Ink::Accent), meaning, Ink::Text, Reader::WIDTH)
}

fn legend_line(tile: Tile, meaning: &str) -> Vec<Row> {
    let mut rows = hanging(inked("    ", Ink::Text), meaning, Ink::Text, Reader::WIDTH);
    // The tile takes the place of the first row's indent.
    rows[0].spans.splice(..1, tile.sample().into_iter().chain([inked("  ", Ink::Text)]));
    rows
}

fn keys(app: &App) -> Vec<Row> {
    let (units, others): (Vec<Verb>, Vec<Verb>) =
        Verb::VARIANTS.iter().partition(|verb| verb.unit_number().is_some());
    let units: Vec<_> = units.into_iter().map(|verb| app.keys.name(verb)).collect();
    let mut rows = definition(&units.join(" "), "select a unit");
    for verb in others {
        rows.extend(definition(&app.keys.names(verb), verb.about()));
    }
    rows
}
