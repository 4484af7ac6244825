//! The selected unit, and the whole squad under it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    macros::line,
    widgets::{Paragraph, StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::roster::{RosterLine, ap_pips, health};
use crate::{
    controller::Crew,
    mission::{
        ApFactor, Item, Morale, Piece, Role, Sanity, Scene, StandingOrder, Status, Trait, Unit,
        UnitSet, View,
    },
    plain::{capitalised, counted, listed},
    ui::{
        Hotspots,
        keys::Verb,
        pictures::Portrait,
        style::{Ink, Row, Theme, abridged, hanging, inked, joined, label, side_by_side, wrapped},
        widgets::{cut_bottom, cut_right, ruled},
    },
};

/// The squad's list scrolls rather than leave fewer rows than this for the unit itself.
const FEWEST_DETAILS: u16 = 5;
/// The portrait is shown if it leaves this many columns for the words.
const NARROWEST_BESIDE_A_PORTRAIT: u16 = 28;
/// At these levels, one more bad moment could cost an action point.
const LOW_MORALE: i32 = 4;
const LOW_SANITY: i32 = 75;

pub struct UnitPanel<'a> {
    pub view: View<'a>,
    /// Health and falls are taken from this, so that an animation is not given away.
    pub scene: &'a Scene,
    pub unit: &'a Unit,
    /// Those who have been told to hold for this turn.
    pub holding: UnitSet,
    pub crew: Option<&'a Crew>,
    pub theme: &'a Theme,
}

impl UnitPanel<'_> {
    fn piece_of(&self, unit: &Unit) -> Piece {
        self.scene.piece(unit.id).unwrap_or_else(|| Piece::of(unit))
    }

    /// Names the other player who commands a unit, if one does.
    fn friend_with(&self, unit: &Unit) -> Option<&str> {
        let crew = self.crew.filter(|crew| !crew.units_of(crew.own).contains(unit.id))?;
        Some(&crew.commander_of(unit.id)?.name)
    }

    /// Lists the squad, scrolled so that the unit that is shown is among them. Each row comes with
    /// the number that selects its unit.
    fn roster(&self, width: u16, room: usize) -> Vec<(u8, Row)> {
        let place = self.view.units().position(|unit| unit.id == self.unit.id).unwrap_or(0);
        let names =
            self.view.units().map(|unit| RosterLine::name(unit, self.friend_with(unit)).width());
        let name_width = names.max().unwrap_or(0);
        let mut rows = Vec::new();
        for (number, unit) in self.view.numbered().skip((place + 1).saturating_sub(room)).take(room)
        {
            let line = RosterLine {
                unit,
                number,
                friend: self.friend_with(unit),
                piece: self.piece_of(unit),
                is_selected: unit.id == self.unit.id,
                is_holding: self.holding.contains(unit.id),
            };
            rows.push((number, line.row(name_width, width)));
        }
        rows
    }

    /// Tells as much as there is `room` for. What decides this turn comes first, and is the last to go.
    fn details(&self, width: u16, room: usize) -> Vec<Row> {
        let unit = self.unit;
        let mut rows = self.vitals(width);
        let mut lists = [self.conditions(width), item_list("Pack: ", unit.kit.packed(), width)];
        if unit.role == Role::Hostage {
            lists[1].clear();
        }
        // Each list is cut to one row if that is what it takes to keep a warning about nerves.
        let nerves = nerves(unit, width);
        for index in [1, 0] {
            if rows.len() + lists[0].len() + lists[1].len() + nerves.len() > room {
                lists[index] = shortened(&lists[index], width);
            }
        }
        let [conditions, pack] = lists;
        rows.extend([conditions, nerves, pack].concat());
        let worn: Vec<Item> = unit.kit.worn().collect();
        let armour = if worn.is_empty() { Vec::new() } else { item_list("Worn: ", &worn, width) };
        for extra in [statistics(unit, width), armour, training(unit, width)] {
            if rows.len() + extra.len() <= room {
                rows.extend(extra);
            }
        }
        rows
    }

    fn vitals(&self, width: u16) -> Vec<Row> {
        let unit = self.unit;
        let held = listed(unit.kit.held().map(short_name)).unwrap_or_else(|| "empty hands".into());
        let steps = format!("{} left", counted(self.view.steps_left(unit), "step"));
        let mut rows = vec![
            joined([label("Health ").into(), health(self.piece_of(unit), usize::from(width) - 7)]),
            joined([label("Action points ").into(), ap_pips(unit)]),
        ];
        let held = abridged(&capitalised(&held), width.into());
        rows.extend(side_by_side([steps, held].map(|text| inked(text, Ink::Text).into()), width));
        rows
    }

    /// Names the unit's statuses, whatever has changed its AP, and its perks.
    fn conditions(&self, width: u16) -> Vec<Row> {
        let unit = self.unit;
        let warning = |text: String| Row::from(inked(capitalised(&text), Ink::Warning));
        let mut words: Vec<Row> =
            self.piece_of(unit).statuses.iter().map(|status| warning(status.to_string())).collect();
        if unit.round.attacked {
            words.push(warning("has attacked this turn".into()));
        }
        words.extend(ap_factors(unit));
        if unit.order != StandingOrder::Ask {
            words.push(warning(format!("reacts: {}", unit.order)));
        }
        for perk in unit.perks.iter() {
            words.push(
                inked(perk.to_string(), if perk.is_scar() { Ink::Bad } else { Ink::Good }).into(),
            );
        }
        words.extend(unit.gear().map(|gear| inked(capitalised(gear.name()), Ink::Prize).into()));
        side_by_side(words, width)
    }
}

impl StatefulWidget for UnitPanel<'_> {
    type State = Hotspots;

    fn render(self, pane: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let unit = self.unit;
        let room_for_title = usize::from(pane.width - 2);
        let mut title = format!("{} · {}", unit.name, unit.class);
        if title.width() > room_for_title {
            title = abridged(&unit.name, room_for_title);
        }
        let block = ruled(&title, Ink::Frame);
        let area = block.inner(pane);
        block.render(pane, buf);

        let roster =
            self.roster(area.width, area.height.saturating_sub(FEWEST_DETAILS).max(1).into());
        let (mut details, squad) = cut_bottom(area, roster.len() as u16);
        let has_room_for_portrait = details.width
            > NARROWEST_BESIDE_A_PORTRAIT + Portrait::SIZE.width
            && details.height >= Portrait::SIZE.height;
        if has_room_for_portrait && let Some(palette) = self.theme.palette() {
            let place;
            (details, place) = cut_right(details, Portrait::SIZE.width);
            details.width -= 1;
            Portrait { name: &unit.name, class: unit.class, is_lost: false, palette }
                .render(place, buf);
        }
        Paragraph::new(self.details(details.width, details.height.into())).render(details, buf);
        for ((number, line), row) in roster.into_iter().zip(squad.rows()) {
            Paragraph::new(line).render(row, buf);
            // While a reaction is being asked about, a trooper's number is an order to fire.
            if let Some(verb) = Verb::selecting(number)
                && self.view.question.is_none()
            {
                hotspots.add_keys(row, [verb]);
            }
        }
    }
}

/// Keeps the first of some rows, and marks it if there were more.
fn shortened(rows: &[Row], width: u16) -> Vec<Row> {
    match rows {
        [first, _, ..] if first.width() < width.into() => vec![first.clone() + label("…")],
        _ => rows.iter().take(1).cloned().collect(),
    }
}

/// Says why the AP are not simply the base.
fn ap_factors(unit: &Unit) -> Vec<Row> {
    let lines: Vec<_> = unit.allowance.lines().collect();
    let Some((&(_, base), factors)) = lines.split_first() else { return Vec::new() };
    // Bonuses that the limit takes back are not worth their room.
    let is_capped = factors.iter().any(|&(factor, amount)| factor == ApFactor::Limit && amount < 0);
    if is_capped && unit.allowance.total() == base {
        return Vec::new();
    }
    let mut rows = Vec::new();
    for &(factor, amount) in factors {
        let ink = match (factor, amount) {
            (ApFactor::Limit, _) => Ink::Faint,
            (_, ..0) => Ink::Bad,
            (_, 0..) => Ink::Good,
        };
        rows.push(inked(format!("{amount:+} AP: {factor}"), ink).into());
    }
    rows
}

/// Shows morale and sanity only once they cost an action point, or are close to it.
fn nerves(unit: &Unit, width: u16) -> Vec<Row> {
    let show = |name, level: i32, full: i32, is_costly: bool| {
        label(name)
            + inked(format!("{level}/{full}"), if is_costly { Ink::Bad } else { Ink::Warning })
    };
    let morale_costs_ap = unit.allowance.lines().any(|(factor, _)| factor == ApFactor::Morale);
    let mut gauges = Vec::new();
    if morale_costs_ap || unit.morale.level() <= LOW_MORALE {
        gauges.push(show(
            "Morale ",
            unit.morale.level(),
            Morale::FULL.level(),
            morale_costs_ap || unit.condition.panicked,
        ));
    }
    if unit.sanity.level() <= LOW_SANITY {
        gauges.push(show(
            "Sanity ",
            unit.sanity.level(),
            Sanity::FULL.level(),
            unit.is(Status::Shaken),
        ));
    }
    side_by_side(gauges, width)
}

fn statistics(unit: &Unit, width: u16) -> Vec<Row> {
    let levels = [
        ("Strength", unit.stats.strength),
        ("Agility", unit.agility()),
        ("Endurance", unit.stats.endurance),
    ];
    side_by_side(levels.map(|(name, level)| label(format!("{name} {level}")).into()), width)
}

fn training(unit: &Unit, width: u16) -> Vec<Row> {
    let mut words = vec![format!("Rank {}", unit.rank)];
    let traits = unit.traits.iter().filter(|&&known| known != Trait::Agile || unit.is_agile());
    words.extend(traits.map(Trait::to_string));
    words.extend(unit.known_skills().map(|(skill, level)| format!("{skill} {level}")));
    side_by_side(words.into_iter().flat_map(|text| wrapped(&text, Ink::Faint, width)), width)
}

fn item_list(place: &'static str, items: &[Item], width: u16) -> Vec<Row> {
    match listed(items.iter().copied().map(short_name)) {
        Some(names) => hanging(label(place), &names, Ink::Text, width),
        None => vec![line![label(place), label("empty")]],
    }
}

fn short_name(item: Item) -> String {
    let name = item.kind.to_string().replace('_', " ");
    match item.shells() {
        Some(shells) => format!("{name} ({shells})"),
        None => name,
    }
}
