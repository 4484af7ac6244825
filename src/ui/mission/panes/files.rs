//! What a large screen has room for: every trooper's file, and every enemy that has been met.

use std::cmp::Reverse;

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

const BEST_SKILLS: usize = 3;

pub struct Files {
    title: &'static str,
    rows: Vec<Row>,
}

impl Files {
    pub fn of_the_squad(view: &View) -> Self {
        let troopers = view.units().filter(|unit| unit.role == Role::Trooper);
        Self { title: "Squad", rows: troopers.flat_map(trooper_file).collect() }
    }

    pub fn of_the_enemy(view: &View) -> Self {
        let mut met: Vec<&Contact> =
            view.known.contacts.iter().filter(|contact| contact.side() == Side::Enemy).collect();
        met.sort_by_key(|contact| (!contact.is_threat(), contact.trace != Trace::InView));
        let mut rows: Vec<Row> = met.into_iter().map(enemy_file).collect();
        if rows.is_empty() {
            rows.push(label("None yet.").into());
        }
        Self { title: "Enemies met", rows }
    }
}

/// A file takes two rows, so that a whole squad fits under the tallest map.
fn trooper_file(unit: &Unit) -> [Row; 2] {
    let name = format!("{} {}, {} {}  ", unit.label, unit.name, unit.class, unit.rank);
    let kit: Vec<String> = unit.kit.all().map(short_name).collect();
    let mut abilities = format!(
        "  Str {}, Agi {}, End {}, Spd {}",
        unit.stats.strength,
        unit.agility(),
        unit.stats.endurance,
        unit.speed()
    );
    let mut skills: Vec<_> = unit.known_skills().collect();
    skills.sort_by_key(|&(_, level)| Reverse(level));
    for (skill, level) in skills.into_iter().take(BEST_SKILLS) {
        abilities += &format!(", {skill} {level}").replace(" Firearms", "");
    }
    [
        line![inked(name, glyphs::role_ink(unit.role)), inked(kit.join(", "), Ink::Text)],
        line![label(abilities)],
    ]
}

fn enemy_file(contact: &Contact) -> Row {
    let figure = &contact.figure;
    let state = match (figure.life, contact.trace) {
        (Life::Conscious, Trace::InView) => format!("{}, in view", figure.health),
        (Life::Conscious, _) => format!("{}, seen on turn {}", figure.health, contact.seen.turn),
        _ => figure.describe_life(),
    };
    let ink = if figure.is_conscious() { glyphs::role_ink(figure.role) } else { Ink::Faint };
    line![inked(format!("{} {:11}", contact.label, figure.class), ink), label(state)]
}

impl Widget for Files {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Paragraph::new(self.rows).block(ruled(self.title, Ink::Frame)).render(area, buf);
    }
}
