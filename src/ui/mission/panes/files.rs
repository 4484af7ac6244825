//! What a large screen has room for: every trooper's file, and every enemy that has been met.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, Widget},
};

use super::{glyphs, particulars::short_name};
use crate::{
    mission::{Contact, Life, Role, Side, Trace, Unit, View},
    ui::{
        style::{Ink, Row, inked, label},
        widgets::ruled,
    },
};

#[derive(Hash)]
pub struct Files {
    title: &'static str,
    rows: Vec<Row>,
}

impl Files {
    pub fn of_the_squad(view: &View) -> Self {
        let file = |unit: &Unit| {
            let name = inked(
                format!("{} {}, {} of rank {}. ", unit.label, unit.name, unit.class, unit.rank),
                glyphs::role_ink(unit.role),
            );
            let skills: Vec<_> = unit
                .known_skills()
                .map(|(skill, level)| format!("{skill} {level}").replace(" Firearms", ""))
                .collect();
            let kit: Vec<_> = unit.kit.all().map(short_name).collect();
            [
                line![name, label(unit.describe_statistics())],
                line![label(format!("  {}", skills.join(", ")))],
                line![inked(format!("  {}", kit.join(", ")), Ink::Text)],
            ]
        };
        Self {
            title: "Squad",
            rows: view.units().filter(|unit| unit.role == Role::Trooper).flat_map(file).collect(),
        }
    }

    pub fn of_the_enemy(view: &View) -> Self {
        let mut met: Vec<_> =
            view.known.contacts.iter().filter(|it| it.side() == Side::Enemy).collect();
        met.sort_by_key(|it| (!it.is_threat(), it.trace != Trace::InView));
        let row = |Contact { figure, label: letter, seen, trace, .. }: &Contact| {
            let state = match (figure.life, trace) {
                (Life::Conscious, Trace::InView) => format!("{}, in view", figure.health),
                (Life::Conscious, _) => format!("{}, seen on turn {}", figure.health, seen.turn),
                (life, _) => life.to_string(),
            };
            let ink =
                if figure.is_conscious() { glyphs::role_ink(figure.role) } else { Ink::Faint };
            line![inked(format!("{letter} {:11}", figure.class), ink), label(state)]
        };
        let rows = if met.is_empty() {
            vec![label("None yet.").into()]
        } else {
            met.into_iter().map(row).collect()
        };
        Self { title: "Enemies met", rows }
    }
}

impl Widget for Files {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Paragraph::new(self.rows).block(ruled(self.title, Ink::Frame)).render(area, buf);
    }
}
