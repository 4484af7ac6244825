//! Help: every key, glyph and rule, with names from the key map and numbers from the game's data.

mod arena;
mod legend;
mod rules;

use strum::VariantArray;

use super::{
    App,
    canvas::{Row, fitted, inked, wrapped},
    keys::Verb,
    theme::Ink,
    widgets::{Page, Reader},
};

pub fn help(app: &App) -> Reader {
    let prose = |text: String| prose(app, &text);
    let pages = [
        ("Start", prose(rules::start())),
        ("Keys", keys(app)),
        ("Map", legend::legend()),
        ("AP", prose(rules::action_points())),
        ("Fighting", prose(rules::fighting())),
        ("Stealth", prose(rules::stealth())),
        ("Kit", prose(rules::kit())),
        ("Arena", [prose(arena::rules()), arena::legend(), prose(arena::talents())].concat()),
    ];
    Reader::new(pages.into_iter().map(|(title, rows)| Page { title: title.into(), rows }).collect())
}

pub fn arena_help(app: &App) -> Reader {
    help(app).turned_to_last()
}

/// A line that starts with `#` is a heading, and one with a `|` is a term and its meaning.
fn prose(app: &App, text: &str) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in app.keys.fill(text).lines() {
        match (line.strip_prefix("# "), line.split_once('|')) {
            (Some(heading), _) => rows.extend(
                (!rows.is_empty())
                    .then(Vec::new)
                    .into_iter()
                    .chain([vec![inked(heading, Ink::Strong)]]),
            ),
            (_, Some((term, meaning))) => rows.extend(entry(inked(term, Ink::Accent), 21, meaning)),
            _ => rows.extend(wrapped(line, Ink::Text, Reader::WIDTH)),
        }
    }
    rows
}

fn entry((term, ink): (String, Ink), width: u16, meaning: &str) -> Vec<Row> {
    let terms = [term].into_iter().chain(std::iter::repeat(String::new()));
    let lines = terms.zip(wrapped(meaning, Ink::Text, Reader::WIDTH - width));
    lines
        .map(|(term, line)| [vec![inked(fitted(&term, width.into()), ink)], line].concat())
        .collect()
}

fn keys(app: &App) -> Vec<Row> {
    let (units, others): (Vec<Verb>, Vec<Verb>) =
        Verb::VARIANTS.iter().partition(|it| it.unit_number().is_some());
    let units: Vec<_> = units.into_iter().map(|it| app.keys.name(it)).collect();
    let lines = others.into_iter().map(|it| (app.keys.names(it), it.about()));
    let all = [(units.join(" "), "select a unit")].into_iter().chain(lines);
    all.flat_map(|(keys, about)| entry(inked(keys, Ink::Accent), 20, about)).collect()
}
