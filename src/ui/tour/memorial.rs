//! The memorial names everyone who has fallen on a tour.

use ratatui::macros::line;

use super::wording::perk_names;
use crate::{
    plain::{capitalised, counted},
    tour::Epitaph,
    ui::{
        App,
        style::{Ink, Row, inked, label, wrapped},
        widgets::Reader,
    },
};

pub fn memorial(app: &App) -> Reader {
    let stones: Vec<_> = app.session.memorial().iter().map(stone).collect();
    let rows = if stones.is_empty() {
        vec![
            line![label("Troopers who die on a tour are remembered here. Nobody has died yet.")]
                .centered(),
        ]
    } else {
        stones.join(&Row::default())
    };
    Reader::of("Memorial", rows)
}

fn stone(epitaph: &Epitaph) -> Vec<Row> {
    let missions = counted(epitaph.missions.into(), "mission");
    let mut rows = vec![
        line![inked(format!("† {} {}", epitaph.title(), epitaph.name), Ink::Strong)],
        line![label(format!("{}, {missions}", epitaph.class))],
    ];
    if !epitaph.perks.is_empty() {
        rows.extend(wrapped(&perk_names(epitaph.perks.iter()), Ink::Faint, Reader::WIDTH));
    }
    rows.extend(wrapped(&(capitalised(&epitaph.how) + "."), Ink::Text, Reader::WIDTH));
    rows.into_iter().map(Row::centered).collect()
}
