//! The team builder: units on the left, and a tree to spend their tokens in on the right.

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    widgets::Paragraph,
};
use strum::VariantArray;

use super::team_menu::team_menu;
use crate::{
    arena::{Build, Setup, Talent, Team, TeamFault, Tree},
    controller::Game,
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb, cycle},
        style::{Ink, Row, hanging, inked},
        widgets::{Choice, Menu, boxed, inside, stage},
    },
};

/// From this width, each talent is explained beside its name.
const WIDE: u16 = 90;

pub struct Builder {
    seat: usize,
    /// One past the last unit stands for a new one.
    unit: usize,
    tree: Tree,
    at: usize,
}

impl Builder {
    pub fn new(seat: usize, team: &Team) -> Self {
        let mut builder = Self { seat, unit: 0, tree: Tree::Sword, at: 0 };
        builder.select(0, team);
        builder
    }

    /// Turns to a unit, and to the tree of its first talent.
    fn select(&mut self, unit: usize, team: &Team) {
        let first = team.units.get(unit).and_then(|build| build.talents.first());
        (self.unit, self.tree, self.at) = (unit, first.map_or(self.tree, |it| it.tree()), 0);
    }

    fn tree_menu(&self, team: &Team) -> Menu<Talent> {
        let (talents, held) =
            (self.tree.talents(), team.units.get(self.unit).cloned().unwrap_or_default().talents);
        let choice = |&talent: &Talent| {
            let label = format!(
                "{}[{}] {talent}",
                branches(&talents, talent),
                if held.contains(&talent) { 'x' } else { ' ' }
            );
            let open = talent.parent().is_none_or(|it| held.contains(&it));
            Choice::new(label, talent)
                .detail(match talent.base_action() {
                    Some(origin) if origin == talent => "action".into(),
                    Some(_) => "improves".into(),
                    None => String::new(),
                })
                .about(talent.about())
                .greyed(!open)
        };
        Menu::new("", talents.iter().map(choice)).at(self.at)
    }

    /// Buys a talent, or sells it.
    fn toggle(&self, setup: &mut Setup, talent: Talent) -> Result<(), String> {
        let toggled =
            setup.seats[self.seat].team.toggled(self.unit, talent, setup.bank, setup.room());
        setup.seats[self.seat].team = toggled.map_err(|fault| match fault {
            TeamFault::Orphan(_, _, parent) => format!("{talent} needs {parent}. Buy that first."),
            _ => format!("Cannot buy {talent}, for then {fault}."),
        })?;
        Ok(())
    }

    fn roster(&self, team: &Team, width: u16) -> (Vec<Row>, usize) {
        let (mut rows, mut selected_end) = (Vec::new(), 0);
        for (index, build) in team.units.iter().map(Some).chain([None]).enumerate() {
            let chosen = index == self.unit.min(team.units.len());
            let head = format!("{}{:2} ", if chosen { '▸' } else { ' ' }, index + 1);
            let ink = if chosen { Ink::Strong } else { Ink::Faint };
            let text = build.map_or("(a new unit)".into(), Build::to_string);
            rows.extend(hanging(inked(head, Ink::Accent), &text, ink, width));
            if chosen {
                rows.extend(
                    build
                        .map(|build| inked(format!("    {}", build.stat_line()), Ink::Good).into()),
                );
                selected_end = rows.len();
            }
        }
        (rows, selected_end)
    }
}

/// The lines that tie a talent to its parent.
fn branches(tree: &[Talent], talent: Talent) -> String {
    let is_last =
        |it: Talent| tree.iter().rfind(|other| other.parent() == it.parent()) == Some(&it);
    let limb = |&it: &Talent| match (it == talent, is_last(it)) {
        (true, true) => " └─",
        (true, false) => " ├─",
        (false, true) => "   ",
        (false, false) => " │ ",
    };
    talent.lineage().iter().skip(1).map(limb).collect()
}

impl Screen for Builder {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some(setup) = &app.draft else { return };
        let team = &setup.seats[self.seat].team;
        let [top, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(stage(frame));
        let [left, right] =
            Layout::horizontal([Constraint::Length(40), Constraint::Fill(1)]).areas(top);
        let (area, title) =
            (inside(left), format!("{}: {}/{} tokens", team.name, team.spent(), setup.bank));
        let (rows, selected_end) = self.roster(team, area.width);
        let hidden = (selected_end as u16).saturating_sub(area.height);
        frame.render_widget(Paragraph::new(rows).scroll((hidden, 0)).block(boxed(&title)), left);

        let tab = |&tree: &Tree| {
            if tree == self.tree {
                inked(format!(" [{tree}]"), Ink::Strong)
            } else {
                inked(format!(" {tree}"), Ink::Faint)
            }
        };
        let status = match (team.check(setup.bank, setup.room()), team.no_action_warning()) {
            (Err(fault), _) => inked(format!(" Not legal: {fault}."), Ink::Bad),
            (_, Some(warning)) => inked(format!(" {warning}"), Ink::Warning),
            _ => inked(
                " Each unit holds 1 to 5 tokens, of any types. A talent needs its parent.",
                Ink::Faint,
            ),
        };
        let tabs = Row::from_iter(Tree::VARIANTS.iter().map(tab));
        frame.render_widget(Paragraph::new(vec![tabs, status.into()]), foot);
        frame.render_widget(boxed(&format!("‹ {} ›", self.tree)), right);
        let area = inside(right);
        let mut menu = self.tree_menu(team);
        if area.width >= WIDE {
            for choice in &mut menu.choices {
                choice.detail.clone_from(&choice.about);
            }
        }
        frame.render_widget(&menu, area);
        frame.set_cursor_position(menu.cursor(area));
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let setup = app.draft();
        let team = &mut setup.seats[self.seat].team;
        let menu = self.tree_menu(team);
        let places: Vec<_> = (0..=team.units.len()).collect();
        self.unit = self.unit.min(team.units.len());
        match (press.verb, press.verb.and_then(Verb::turn), menu.chosen()) {
            (Some(Verb::West | Verb::East), Some(by), _) => {
                (self.tree, self.at) = (cycle(Tree::VARIANTS, self.tree, by), 0)
            }
            (Some(Verb::Next | Verb::Previous), Some(by), _) => {
                self.select(cycle(&places, self.unit, by), team)
            }
            (Some(Verb::Confirm | Verb::Switch), _, Some(&talent)) => {
                app.message = self.toggle(setup, talent).err()
            }
            (Some(Verb::Drop), ..) if self.unit < team.units.len() => {
                _ = team.units.remove(self.unit)
            }
            (Some(Verb::Actions), ..) => return Flow::push(team_menu(app, self.seat, self.unit)),

            (Some(Verb::Back), ..) => return Flow::Pop,
            _ => self.at = menu.steered(press.verb),
        }
        Flow::Stay
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Arena)
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::North, "talent, tree"),
            (Verb::Confirm, "buy/sell"),
            (Verb::Next, "unit"),
            (Verb::Drop, "remove"),
            (Verb::Actions, "team menu"),
            (Verb::Back, "done"),
        ]
    }
}
