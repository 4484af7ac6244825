//! A line for each of the squad.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::glyphs;
use crate::{
    mission::*,
    ui::style::{Ink, Row, fitted, gauge, inked, joined, label},
};

/// AP left, and AP spent.
#[derive(Clone, Copy)]
pub struct Pips {
    left: usize,
    had: usize,
}

impl Pips {
    pub fn of(unit: &Unit) -> Self {
        Self { left: unit.budget.ap.0.into(), had: unit.full_ap().0.into() }
    }
}

impl From<Pips> for Row {
    fn from(Pips { left, had }: Pips) -> Self {
        let (spent, room) =
            ("○".repeat(had.saturating_sub(left)), usize::from(Ap::MAX.0).saturating_sub(left));
        inked("●".repeat(left), Ink::Accent) + inked(fitted(&spent, room), Ink::Frame)
    }
}

pub struct RosterLine<'a> {
    symbol: char,
    role: Role,
    name: &'a str,
    is_selected: bool,
    has_attacked: bool,
    place: Place,
    life: Life,
    health: Health,
    readiness: Readiness,
}

#[derive(Clone, Copy)]
enum Readiness {
    Ap(Pips),
    Watching,
    Holding,
}

impl<'a> RosterLine<'a> {
    /// A hostage is listed by the `number` that selects it, and without its title.
    pub fn new(unit: &'a Unit, number: u8, piece: Piece, is_selected: bool) -> Self {
        let (symbol, name) = match unit.role {
            Role::Hostage if number <= 9 => {
                (Label::Trooper(number).symbol(), unit.name.rsplit(' ').next())
            }
            _ => (unit.label.symbol(), None),
        };
        Self {
            symbol,
            role: unit.role,
            name: name.unwrap_or(&unit.name),
            is_selected,
            has_attacked: unit.round.attacked,
            place: unit.place,
            life: piece.life,
            health: piece.health,
            readiness: if unit.round.overwatch {
                Readiness::Watching
            } else {
                Readiness::Ap(Pips::of(unit))
            },
        }
    }

    pub fn holding(self, is_holding: bool) -> Self {
        match self.readiness {
            Readiness::Ap(_) if is_holding => Self { readiness: Readiness::Holding, ..self },
            _ => self,
        }
    }
}

impl Widget for RosterLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (pointer, ink) = match (self.is_selected, self.has_attacked) {
            (true, _) => ('▸', Ink::Strong),
            (_, true) => ('×', Ink::Text),
            _ => (' ', Ink::Text),
        };
        let who = inked(format!("{}{pointer}", self.symbol), glyphs::role_ink(self.role))
            + inked(fitted(self.name, usize::from(area.width).min(26) - 13) + " ", ink);
        let state = match (self.place, self.life) {
            (Place::Left, _) => inked("out", Ink::Good).into(),
            (Place::Carried, _) => inked("carried", Ink::Warning).into(),
            (_, Life::Dead) => inked("dead", Ink::Bad).into(),
            (_, Life::Unconscious) => inked("down", Ink::Warning).into(),
            _ => joined([
                gauge(self.health.now(), self.health.max(), 4) + label(" "),
                match self.readiness {
                    Readiness::Ap(pips) => pips.into(),
                    Readiness::Watching => inked("watch", Ink::Accent).into(),
                    Readiness::Holding => inked("hold", Ink::Accent).into(),
                },
            ]),
        };
        joined([who, state]).render(area, buf);
    }
}
