//! What a large screen has room for: every trooper's file, and every enemy that has been met.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, Widget},
};

use super::{glyphs, particulars::short_name};
use crate::{
    mission::{Contact, Life, Role, Side, Stats, Trace, Unit, View},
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
    /// Two lines each, so that a whole squad fits under the tallest map.
    pub fn of_the_squad(view: &View) -> Self {
        let file = |unit: &Unit| {
            let name = format!("{} {}, {} {}  ", unit.label, unit.name, unit.class, unit.rank);
            let kit: Vec<_> = unit.kit.all().map(short_name).collect();
            let mut best: Vec<_> = unit.known_skills().collect();
            best.sort_by_key(|&(_, level)| -level);
            let skills =
                best.iter().take(BEST_SKILLS).map(|(skill, level)| format!(", {skill} {level}"));
            let skills = skills.collect::<String>().replace(" Firearms", "");
            let Stats { strength, endurance, .. } = unit.stats;
            let (agility, speed) = (unit.agility(), unit.speed());
            [
                line![inked(name, glyphs::role_ink(unit.role)), inked(kit.join(", "), Ink::Text)],
                line![label(format!(
                    "  Str {strength}, Agi {agility}, End {endurance}, Spd {speed}{skills}"
                ))],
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
                _ => figure.describe_life(),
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
