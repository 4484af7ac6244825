//! The part of the unit panel that seldom changes: nerves, statistics, kit and training.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, Widget},
};

use crate::{
    mission::*,
    ui::style::{Ink, Row, fitted, hanging, inked, joined, label, wrapped},
};

pub struct Particulars<'a> {
    /// Each with the ink that says whether it is low enough to matter.
    morale: (Morale, Ink),
    sanity: (Sanity, Ink),
    strength: i32,
    agility: i32,
    endurance: i32,
    speed: i32,

    kit: &'a Inventory,
    rank: u8,
    traits: &'a [Trait],
    is_agile: bool,
    perks: &'a [Perk],
    skills: Vec<(Skill, i32)>,
}

impl Widget for Particulars<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (mut rows, height) = (Vec::from(self.statistics(area.width)), usize::from(area.height));
        rows.extend(perks(self.perks, area.width));
        rows.extend(kit(self.kit, area.width, height.saturating_sub(rows.len())));
        let training = self.training();
        if rows.len() + training.len() < height {
            rows.extend(training);
        }
        Paragraph::new(rows).render(area, buf);
    }
}

impl<'a> Particulars<'a> {
    pub fn of(unit: &'a Unit) -> Self {
        let ink = |is_low| if is_low { Ink::Bad } else { Ink::Text };
        let downcast = unit.allowance.lines().any(|(factor, _)| factor == ApFactor::Morale);
        Self {
            morale: (unit.morale, ink(downcast || unit.condition.panicked)),
            sanity: (unit.sanity, ink(unit.is(Status::Shaken))),
            strength: unit.stats.strength,
            agility: unit.agility(),
            endurance: unit.stats.endurance,
            speed: unit.speed(),

            kit: &unit.kit,
            rank: unit.rank,
            traits: &unit.traits,
            is_agile: unit.is_agile(),
            perks: &unit.perks,
            skills: unit.known_skills().collect(),
        }
    }

    fn statistics(&self, width: u16) -> [Row; 2] {
        let figure = |name, value: i32, ink: Ink| label(name) + inked(format!("{value:<3}"), ink);
        let gap = if width >= 24 { " " } else { "" };
        let stat =
            |(name, value)| label(format!("{name}{gap}")) + inked(format!("{value} "), Ink::Text);
        let Self { morale, sanity, .. } = *self;
        [
            joined([
                figure("Morale ", morale.0.level(), morale.1),
                figure("Sanity ", sanity.0.level(), sanity.1),
            ]),
            joined(
                [
                    ("Str", self.strength),
                    ("Agi", self.agility),
                    ("End", self.endurance),
                    ("Spd", self.speed),
                ]
                .map(stat),
            ),
        ]
    }

    fn training(&self) -> Vec<Row> {
        let mut rank = line![label("Rank "), inked(self.rank.to_string(), Ink::Text)];
        let shown = self.traits.iter().filter(|&&it| it != Trait::Agile || self.is_agile);
        rank.extend(shown.map(|it| inked(format!(" {it}"), Ink::Good)));
        let skills = self.skills.iter().map(|(skill, level)| {
            line![label(fitted(&skill.to_string(), 16)), inked(level.to_string(), Ink::Text)]
        });
        [Row::default(), rank].into_iter().chain(skills).collect()
    }
}

/// When they would take more than two rows, they are only counted.
fn perks(perks: &[Perk], width: u16) -> Vec<Row> {
    let names = Vec::from_iter(perks.iter().map(Perk::to_string)).join(", ");
    match wrapped(&names, Ink::Good, width) {
        _ if perks.is_empty() => Vec::new(),
        rows if rows.len() <= 2 => rows,
        _ => vec![line![inked(format!("{} perks or scars", perks.len()), Ink::Good)]],
    }
}

/// What is in hand, worn and packed. When it is short of `room`, the lists are only counted.
fn kit(kit: &Inventory, width: u16, room: usize) -> Vec<Row> {
    let places: [(_, Vec<_>); 3] = [
        ("Hand ", kit.held().collect()),
        ("Worn ", kit.worn().collect()),
        ("Pack ", kit.packed().into()),
    ];
    let listed = |(place, items): &(&'static str, Vec<Item>)| {
        let names: Vec<_> = items.iter().map(|&item| short_name(item)).collect();
        if names.is_empty() {
            Vec::new()
        } else {
            hanging(label(*place), &names.join(", "), Ink::Text, width)
        }
    };
    let mut parts = places.each_ref().map(listed);
    for (index, (place, items)) in places.iter().enumerate().rev() {
        if parts.iter().map(Vec::len).sum::<usize>() > room && parts[index].len() > 1 {
            parts[index] =
                vec![line![label(*place), inked(format!("{} items", items.len()), Ink::Text)]];
        }
    }
    parts.concat()
}

pub fn short_name(item: Item) -> String {
    let name = item.kind.to_string().replace('_', " ");
    item.shells().map_or(name.clone(), |shells| format!("{name} ({shells})"))
}
