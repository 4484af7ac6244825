//! The team builder has the units on the left, and a tree of talents to buy on the right.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Paragraph,
};
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::{draft::edit_team, team_menu::team_menu};
use crate::{
    arena::{Build, Setup, Talent, Team, Tree},
    controller::Game,
    request::TeamEdit,
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb, cycle},
        style::{Ink, Row, abridged, hanging, inked},
        widgets::{Choice, Menu, boxed, inside, stage},
    },
};

const ROSTER_WIDTH: u16 = 40;
/// In a pane of at least this width, each talent is explained beside its name.
const WIDE: u16 = 90;

pub struct Builder {
    seat: usize,
    /// This is the index of the chosen unit. One past the last unit stands for a new one.
    unit: usize,
    tree: Tree,
    /// This is the index of the chosen talent in the tree.
    talent: usize,
}

impl Builder {
    pub fn new(seat: usize, team: &Team) -> Self {
        let mut builder = Self { seat, unit: 0, tree: Tree::Sword, talent: 0 };
        builder.select_unit(0, team);
        builder
    }

    /// Turns to a unit, and to the tree of its first talent.
    fn select_unit(&mut self, unit: usize, team: &Team) {
        self.unit = unit;
        self.talent = 0;
        if let Some(first) = team.units.get(unit).and_then(|build| build.talents.first()) {
            self.tree = first.tree();
        }
    }

    fn turn_unit(&mut self, by: isize, team: &Team) {
        let places: Vec<_> = (0..=team.units.len()).collect();
        self.select_unit(cycle(&places, self.unit, by), team);
    }

    fn turn_tree(&mut self, by: isize) {
        self.tree = cycle(Tree::VARIANTS, self.tree, by);
        self.talent = 0;
    }

    fn tree_menu(&self, team: &Team) -> Menu<Talent> {
        let talents = self.tree.talents();
        let held = team.units.get(self.unit).cloned().unwrap_or_default().talents;
        let choice = |&talent: &Talent| {
            let tick = if held.contains(&talent) { 'x' } else { ' ' };
            let kind = match talent.base_action() {
                Some(action) if action == talent => "action",
                Some(_) => "upgrade",
                None => "",
            };
            let lacks_parent = talent.parent().is_some_and(|parent| !held.contains(&parent));
            Choice::new(format!("{}[{tick}] {talent}", branches(&talents, talent)), talent)
                .detail(kind)
                .about(talent.about())
                .greyed(lacks_parent)
        };
        Menu::new("", talents.iter().map(choice)).selecting(self.talent).needing_a_second_click()
    }

    fn draw_roster(
        &self,
        team: &Team,
        bank: usize,
        frame: &mut Frame,
        pane: Rect,
        hotspots: &mut Hotspots,
    ) {
        let area = inside(pane);
        let mut rows = Vec::new();
        let mut unit_of_row = Vec::new();
        let mut end_of_chosen = 0;
        let chosen = self.unit.min(team.units.len());
        for index in 0..=team.units.len() {
            let is_chosen = index == chosen;
            rows.extend(unit_rows(index, team.units.get(index), is_chosen, area.width));
            unit_of_row.resize(rows.len(), index);
            if is_chosen {
                end_of_chosen = rows.len() as u16;
            }
        }
        let scroll = end_of_chosen.saturating_sub(area.height);
        let title = format!("{}: {}/{bank} tokens", team.name, team.spent());
        frame.render_widget(Paragraph::new(rows).scroll((scroll, 0)).block(boxed(&title)), pane);
        for (&unit, row) in unit_of_row.iter().skip(scroll.into()).zip(area.rows()) {
            let verb = if unit < chosen { Verb::Previous } else { Verb::Next };
            hotspots.add_keys(row, vec![verb; unit.abs_diff(chosen)]);
        }
    }

    fn draw_tree(&self, team: &Team, frame: &mut Frame, pane: Rect, hotspots: &mut Hotspots) {
        let area = inside(pane);
        let mut menu = self.tree_menu(team);
        if area.width >= WIDE {
            let widest_label = menu.choices.iter().map(|choice| choice.label.width()).max();
            let room = usize::from(area.width) - widest_label.unwrap_or(0) - 4;
            for choice in &mut menu.choices {
                choice.detail = abridged(&choice.about, room);
            }
        }
        frame.render_widget(boxed(&format!("‹ {} ›", self.tree)), pane);
        menu.draw(frame, area, hotspots);
    }

    fn tabs(&self) -> Row {
        let tab = |&tree: &Tree| {
            if tree == self.tree {
                inked(format!(" [{tree}]"), Ink::Strong)
            } else {
                inked(format!(" {tree}"), Ink::Faint)
            }
        };
        Tree::VARIANTS.iter().map(tab).collect()
    }
}

/// Lays out one unit of the roster. The chosen unit has its figures under it.
fn unit_rows(index: usize, build: Option<&Build>, is_chosen: bool, width: u16) -> Vec<Row> {
    let pointer = if is_chosen { '►' } else { ' ' };
    let ink = if is_chosen { Ink::Strong } else { Ink::Faint };
    let number = inked(format!("{pointer}{:2} ", index + 1), Ink::Accent);
    let text = build.map_or("(a new unit)".into(), Build::to_string);
    let mut rows = hanging(number, &text, ink, width);
    if is_chosen && let Some(build) = build {
        rows.push(inked(format!("    {}", build.stat_line()), Ink::Good).into());
    }
    rows
}

/// Draws the lines that tie a talent to its parent.
fn branches(tree: &[Talent], talent: Talent) -> String {
    let is_last_child = |child: Talent| {
        tree.iter().rfind(|sibling| sibling.parent() == child.parent()) == Some(&child)
    };
    let limb = |&step: &Talent| match (step == talent, is_last_child(step)) {
        (true, true) => " └─",
        (true, false) => " ├─",
        (false, true) => "   ",
        (false, false) => " │ ",
    };
    talent.lineage().iter().skip(1).map(limb).collect()
}

fn status_line(team: &Team, setup: &Setup) -> Span<'static> {
    if let Err(fault) = team.check(setup.bank, setup.room()) {
        inked(format!(" Cannot play: {fault}."), Ink::Bad)
    } else if let Some(warning) = team.no_action_warning() {
        inked(format!(" {warning}"), Ink::Warning)
    } else {
        let rule = " A talent costs 1 token. A unit can have 1 to 5 talents, from any trees.";
        inked(rule, Ink::Faint)
    }
}

impl Screen for Builder {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let Some(setup) = &app.draft else { return };
        let team = &setup.seats[self.seat].team;
        let [top, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).areas(stage(frame));
        let [left, right] =
            Layout::horizontal([Constraint::Length(ROSTER_WIDTH), Constraint::Fill(1)]).areas(top);
        self.draw_roster(team, setup.bank, frame, left, hotspots);
        self.draw_tree(team, frame, right, hotspots);
        hotspots.add_tabs(foot, &self.tabs(), self.tree as usize, Verb::East);
        frame.render_widget(
            Paragraph::new(vec![self.tabs(), status_line(team, setup).into()]),
            foot,
        );
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let setup = app.draft();
        let team = &setup.seats[self.seat].team;
        self.unit = self.unit.min(team.units.len());
        let menu = self.tree_menu(team);
        match press.verb {
            Some(Verb::West) => self.turn_tree(-1),
            Some(Verb::East) => self.turn_tree(1),
            Some(Verb::Previous) => self.turn_unit(-1, team),
            Some(Verb::Next) => self.turn_unit(1, team),
            Some(Verb::Confirm | Verb::Switch) => {
                if let Some(&talent) = menu.chosen() {
                    let edit = TeamEdit::toggle(team, self.unit, talent);
                    app.message = edit_team(setup, self.seat, self.unit, &edit).err();
                }
            }
            Some(Verb::Drop) if self.unit < team.units.len() => {
                app.message = edit_team(setup, self.seat, self.unit, &TeamEdit::Remove).err();
            }
            Some(Verb::Actions) => return Flow::push(team_menu(app, self.seat, self.unit)),
            Some(Verb::Back) => return Flow::Pop,
            other => self.talent = menu.steered(other),
        }
        Flow::Stay
    }

    fn help_subject(&self, _: &App) -> Option<String> {
        self.tree.talents().get(self.talent).map(Talent::to_string)
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Arena)
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::North, "choose"),
            (Verb::Confirm, "buy/sell"),
            (Verb::Next, "next unit"),
            (Verb::Actions, "team menu"),
            (Verb::Drop, "remove"),
            (Verb::Back, "done"),
        ]
    }
}
