//! The part of the unit panel that seldom changes: nerves, statistics, kit and training.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    mission::*,
    ui::style::{Ink, Row, fitted, hanging, inked, joined, label},
};

#[derive(Hash)]
pub struct Particulars<'a> {
    /// Each with the ink that says whether it is low enough to matter.
    morale: (Morale, Ink),
    sanity: (Sanity, Ink),
    strength: i32,
    agility: i32,
    endurance: i32,
    speed: i32,
    order: StandingOrder,
    kit: &'a Inventory,
    rank: u8,
    traits: &'a [Trait],
    skills: Vec<(Skill, i32)>,
}

impl Widget for Particulars<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (mut rows, height) = (Vec::from(self.statistics()), usize::from(area.height));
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
            morale: (unit.morale, ink(downcast || unit.is(Status::Panicked))),
            sanity: (unit.sanity, ink(unit.is(Status::Shaken))),
            strength: unit.stats.strength,
            agility: unit.agility(),
            endurance: unit.stats.endurance,
            speed: unit.speed(),
            order: unit.order,
            kit: &unit.kit,
            rank: unit.rank,
            traits: &unit.traits,
            skills: unit.known_skills().collect(),
        }
    }

    fn statistics(&self) -> [Row; 3] {
        let figure = |name, value: i32, ink: Ink| label(name) + inked(format!("{value:<3}"), ink);
        let stat = |name, value| figure(name, value, Ink::Text);
        let Self { morale, sanity, .. } = *self;
        [
            joined([
                figure("Morale ", morale.0.level(), morale.1),
                figure("Sanity ", sanity.0.level(), sanity.1),
            ]),
            joined([
                stat("Str ", self.strength),
                stat("Agi ", self.agility),
                stat("End ", self.endurance),
            ]),
            stat("Speed ", self.speed) + label("React ") + inked(self.order.to_string(), Ink::Text),
        ]
    }

    fn training(&self) -> Vec<Row> {
        let mut rank = line![label("Rank "), inked(self.rank.to_string(), Ink::Text)];
        rank.extend(self.traits.iter().map(|it| inked(format!(" {it}"), Ink::Good)));
        let skills = self.skills.iter().map(|(skill, level)| {
            line![label(fitted(&skill.to_string(), 16)), inked(level.to_string(), Ink::Text)]
        });
        [Row::default(), rank].into_iter().chain(skills).collect()
    }
}

/// When it is short of `room`, empty slots are left out, and then the end of the pack.
fn kit(kit: &Inventory, width: u16, room: usize) -> Vec<Row> {
    let slots = [Slot::Right, Slot::Left, Slot::Head, Slot::Body];
    let slot_row = |slot: Slot| {
        let fits = |name: &String| name.width() + 6 <= width.into();
        let item = kit
            .slot(slot)
            .map(|it| Some(it.to_string()).filter(fits).unwrap_or_else(|| short_name(it)));
        let item = item.map_or(label("—"), |name| inked(name, Ink::Text));
        line![label(fitted(&slot.to_string(), 6)), item]
    };
    let names: Vec<_> = kit.packed().iter().map(|&it| short_name(it)).collect();
    let pack = match names.join(", ").as_str() {
        "" => hanging(label("Pack  "), "—", Ink::Faint, width),
        list => hanging(label("Pack  "), list, Ink::Text, width),
    };
    let cramped = slots.len() + pack.len() > room;
    let shown = slots.into_iter().filter(|&slot| !cramped || kit.slot(slot).is_some());
    let mut rows: Vec<_> = shown.map(slot_row).collect();
    if rows.len() + pack.len() > room && pack.len() > 1 {
        rows.push(line![label("Pack  "), inked(format!("{} items", names.len()), Ink::Text)]);
    } else {
        rows.extend(pack);
    }
    rows
}

fn short_name(item: Item) -> String {
    item.kind.to_string().replace('_', " ")
}
