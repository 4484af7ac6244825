//! The mission screen. It is always in one [`Mode`], which decides what keys do.

mod actions;
mod aim;
mod briefing;
mod coach;
mod command;
mod cursor;
mod inventory;
pub mod map;
mod render;
mod unit_pane;

use std::time::Duration;

use self::{aim::Aim, cursor::Cursor, inventory::Kitbag};
use super::{
    App, Flow, Press, Screen,
    canvas::Canvas,
    help,
    keys::{HeldKey, Hint, Verb},
    menus,
    playback::Playback,
    widgets::{Menu, Scroll},
};
use crate::{
    controller::{Game, Order},
    grid::Pos,
    mission::{Action, Attack, Command, Label, Reaction, Scene, Unit, UnitId, View},
};

pub struct MissionScreen {
    selected: UnitId,
    mode: Mode,
    playback: Playback<Scene>,
    scroll: Scroll,
    shows_vision: bool,
    /// Where the squad was last sent, so that a march can be taken up again.
    marching_to: Option<Pos>,
    /// Why the last order could not be carried out.
    refusal: Option<String>,
    /// A first-time hint, until the next order.
    advice: Option<&'static str>,
    end_key: HeldKey,
}

enum Mode {
    Command,
    Cursor(Cursor),
    Aim(Aim),
    Choose(Menu<Intent>),
    Inventory(Kitbag),
}

/// What a key, or a choice in a menu, comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Intent {
    Nothing,
    Cancel,
    Explain(String),
    /// An action of the selected unit.
    Act(Action),
    /// Taking aim, with this kind of attack.
    Aim(Attack),
    /// An order that may be asked about first.
    Propose(Order),
    /// Orders that need no more asking.
    Issue(Vec<Order>),
    /// As if this verb's key had been pressed on the map.
    Verb(Verb),
}

impl MissionScreen {
    pub fn new(app: &mut App) -> Self {
        let mut screen = Self {
            selected: app.session.mission().and_then(|it| it.last_ordered).unwrap_or_default(),
            mode: Mode::Command,
            playback: Playback::default(),
            scroll: Scroll::default(),
            shows_vision: false,
            marching_to: None,
            refusal: None,
            advice: None,
            end_key: HeldKey::default(),
        };
        screen.take_stock(app);
        screen
    }

    fn interpret(&mut self, app: &App, view: &View, unit: &Unit, verb: Verb) -> Intent {
        if view.question.is_some() {
            return answer(view, verb);
        }
        match &mut self.mode {
            _ if verb == Verb::Back => Intent::Cancel,
            Mode::Command => self.command(app, view, unit, verb),
            Mode::Cursor(cursor) => cursor.press(view, unit, verb),
            Mode::Aim(aim) => aim.press(view, unit, verb),
            Mode::Inventory(kitbag) => kitbag.press(view, unit, verb),
            Mode::Choose(menu) => actions::choose(menu, verb),
        }
    }

    fn pursue(&mut self, app: &mut App, intent: Intent) {
        let Some((view, unit)) = self.context(app) else { return };
        match intent {
            Intent::Nothing => {}
            Intent::Cancel => self.mode = Mode::Command,
            Intent::Explain(why) => self.refusal = Some(why),
            Intent::Aim(attack) => {
                self.mode = Aim::with(&view, unit, attack).map_or(Mode::Command, Mode::Aim);
            }
            Intent::Verb(verb) => {
                self.mode = Mode::Command;
                let intent = self.command(app, &view, unit, verb);
                self.pursue(app, intent);
            }
            Intent::Act(action) => {
                let order = |it| Order::Command(Command::Act(unit.id, it));
                let intent = match inventory::frees_a_hand(&view, unit, action) {
                    Some(stow) => Intent::Issue(vec![order(stow), order(action)]),
                    None => Intent::Propose(order(action)),
                };
                self.pursue(app, intent);
            }
            Intent::Propose(order) => {
                let intent = self.vet(app, &view, unit, order);
                self.pursue(app, intent);
            }
            Intent::Issue(orders) => {
                let name = unit.name.clone();
                self.issue(app, &name, orders);
            }
        }
    }

    fn issue(&mut self, app: &mut App, name: &str, orders: Vec<Order>) {
        let mut beats = Vec::new();
        for order in orders {
            if let Order::March(goal) = order {
                self.marching_to = Some(goal);
            }
            match (app.session.order(order), order) {
                (Ok(more), _) => beats.extend(more),
                (Err(why), Order::Command(Command::Act(..))) => {
                    self.refusal = Some(format!("{name}: {why}."))
                }
                (Err(why), _) => self.refusal = Some(format!("Cannot: {why}.")),
            }
        }
        if self.refusal.is_some() {
            return;
        }
        let [searched, took] = ["searched", "took"]
            .map(|kind| beats.iter().any(|it| serde_json::json!(it.entry.kind) == kind));
        let browsing = matches!(self.mode, Mode::Inventory(_));
        self.playback = Playback::of(beats, app);
        self.playback.alarming |=
            self.context(app).is_some_and(|(view, _)| view.question.is_some());
        app.startled = self.playback.alarming;
        self.take_stock(app);
        let Some((view, unit)) = self.context(app) else { return };
        if (searched || (took && browsing)) && !view.loot(unit).is_empty() {
            self.mode = Mode::Inventory(Kitbag::default());
        } else if !browsing || took || self.playback.alarming {
            self.mode = Mode::Command;
        }
    }

    /// Keeps the selection on someone who can act, and sees whether a hint is due.
    fn take_stock(&mut self, app: &mut App) {
        if let Some(view) = app.session.mission().map(|table| table.view())
            && view.active().all(|unit| unit.id != self.selected)
            && let Some(other) = view.active().chain(view.units()).next()
        {
            self.selected = other.id;
        }
        self.advice = coach::advise(app, self.selected);
    }

    fn context<'a>(&self, app: &'a App) -> Option<(View<'a>, &'a Unit)> {
        let view = app.session.mission()?.view();
        Some((view, view.unit(self.selected)?))
    }

    /// The debriefing, once the mission is over and its last moments have been shown.
    fn onward(&self, app: &App) -> Flow {
        if self.playback.showing().is_none() && !app.session.in_progress(Game::Mission) {
            Flow::Home
        } else {
            Flow::Stay
        }
    }
}

/// A key at the question that pauses the enemy's turn.
fn answer(view: &View, verb: Verb) -> Intent {
    let chosen = verb.unit_number().and_then(|number| view.labelled(Label::Trooper(number)));
    let reaction = match (verb, chosen) {
        (_, Some(unit)) => Reaction::AttackWith(unit),
        (Verb::Confirm | Verb::Attack, _) => Reaction::Attack,
        (Verb::Switch, _) => Reaction::Wait,
        (Verb::Back, _) => Reaction::Hold,
        _ => return Intent::Nothing,
    };
    Intent::Issue(vec![Order::Command(Command::React(reaction))])
}

impl Screen for MissionScreen {
    fn draw(&self, app: &App, canvas: &mut Canvas) {
        if let Some((view, unit)) = self.context(app) {
            self.render(app, canvas, &view, unit);
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let held = self.end_key.is_held(press, &[Verb::EndTurn, Verb::WatchAndEnd]);
        let skipped = self.playback.skip() && self.playback.alarming;
        let playing = self
            .context(app)
            .filter(|_| !skipped && !held && app.session.in_progress(Game::Mission));
        let (Some((view, unit)), Some(verb)) = (playing, press.verb) else {
            return self.onward(app);
        };
        self.refusal = None;
        match verb {
            Verb::Help => return Flow::push(help::help(app)),
            Verb::Log => return Flow::push(menus::whole_log(app, Game::Mission)),
            Verb::Briefing => return Flow::push(briefing::in_full(&view)),
            Verb::Vision => self.shows_vision ^= true,
            Verb::Back if matches!(self.mode, Mode::Command) && view.question.is_none() => {
                return Flow::push(menus::main_menu(app));
            }
            Verb::Actions if view.question.is_some() => return Flow::push(menus::main_menu(app)),
            _ => {
                let intent = self.interpret(app, &view, unit, verb);
                self.pursue(app, intent);
            }
        }
        self.onward(app)
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let Some((view, unit)) = self.context(app) else { return Vec::new() };
        let mut hints = match &self.mode {
            _ if self.playback.showing().is_some() => return vec![(Verb::Switch, "skip")],
            _ if view.question.is_some() => vec![
                (Verb::Confirm, "all attack"),
                (Verb::Unit1, "to 9: that unit alone"),
                (Verb::Switch, "wait"),
                (Verb::Back, "hold"),
                (Verb::Actions, "menu"),
            ],
            Mode::Command => command::hints(app, &view, unit),
            Mode::Cursor(cursor) => cursor.hints(),
            Mode::Aim(_) => Aim::HINTS.to_vec(),
            Mode::Inventory(kitbag) => kitbag.hints(&view, unit),
            Mode::Choose(_) => {
                vec![(Verb::North, "choose"), (Verb::Confirm, "confirm"), (Verb::Back, "back")]
            }
        };
        hints.push((Verb::Help, "help"));
        hints
    }

    fn pace(&self, app: &App) -> Option<Duration> {
        self.playback.pace(app)
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        self.playback.advance();
        self.onward(app)
    }
}
