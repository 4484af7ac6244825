//! The mission screen. Its [`modes`] decide what keys mean and its [`panes`] what is shown; this
//! carries out what the player intends.

mod coach;
mod context;
mod layout;
mod modes;
mod overview;
pub mod panes;
mod render;
mod shading;

use std::{rc::Rc, time::Duration};

use ratatui::Frame;

use self::{
    coach::Coach,
    context::Context,
    modes::{Commanding, Intent, InventoryMode, Mode, Reacting},
    overview::Overview,
    shading::Shading,
};
use super::{
    App, Flow, Press, Screen,
    keys::{HeldKey, Hint, Verb},
    widgets::{Playback, Viewport, whole_log},
};
use crate::{
    controller::Order,
    grid::Pos,
    mission::{Action, Command, Scene, UnitId},
};

pub struct MissionScreen {
    selected: UnitId,
    mode: Rc<dyn Mode>,
    playback: Playback<Scene>,
    viewport: Viewport,
    shading: Shading,
    marching_to: Option<Pos>,
    /// Why the last key came to nothing.
    refusal: Option<String>,
    /// A window has just closed itself or an order been refused, so going back is only a habit.
    is_back_already: bool,
    coach: Coach,
    end_key: HeldKey,
}

impl MissionScreen {
    pub fn new(app: &mut App) -> Self {
        let mut screen = Self {
            selected: app
                .session
                .games
                .mission()
                .and_then(|it| it.last_ordered)
                .unwrap_or_default(),
            mode: Rc::new(Commanding),
            playback: Playback::default(),
            viewport: Viewport::default(),
            shading: Shading::default(),
            marching_to: None,
            refusal: None,
            is_back_already: false,
            coach: Coach::default(),
            end_key: HeldKey::default(),
        };
        screen.take_stock(app, None);
        screen
    }

    fn context<'a>(&self, app: &'a App) -> Option<Context<'a>> {
        let mission = app.session.games.mission()?;
        let view = mission.view();
        Some(Context {
            app,
            mission,
            view,
            unit: view.unit(self.selected)?,
            marching_to: self.marching_to,
        })
    }

    fn pursue(&mut self, app: &mut App, intent: Intent) -> Flow {
        match intent {
            Intent::Nothing => {
                self.refusal =
                    Some(app.keys.fill("That key does nothing here. {help} lists them all."))
            }
            Intent::Enter(mode) => (self.mode, self.playback) = (mode, Playback::default()),
            Intent::Resume => {
                let is_asked =
                    self.context(app).is_some_and(|context| context.view.question.is_some());
                self.mode = if is_asked { Rc::new(Reacting) } else { Rc::new(Commanding) };
                self.playback = Playback::default();
            }
            Intent::Press(verb) => {
                let then = self
                    .context(app)
                    .map_or(Intent::Nothing, |context| Commanding.press(context, verb));
                return self.pursue(app, then);
            }
            Intent::Select(unit) => self.selected = unit,
            Intent::Explain(why) => self.refuse(why),
            Intent::Issue(order) => self.issue(app, order),
            Intent::Approach(to, action) => {
                self.issue(app, Order::Command(Command::Act(self.selected, Action::Go(to))));
                if let Some(context) = self
                    .context(app)
                    .filter(|context| context.unit.pos == to && !self.playback.alarming)
                {
                    let then = context.act(action);
                    return self.pursue(app, then);
                }
                if let Some(context) = self.context(app).filter(|context| context.unit.is_active())
                {
                    let stopped =
                        format!("{} has stopped, with that still to do.", context.unit.name);
                    self.refusal.get_or_insert(stopped);
                }
            }
            Intent::Overview => {
                return self.context(app).map_or(Flow::Stay, |context| {
                    Flow::push(Overview::of(&context.view.scene(), context.unit.pos))
                });
            }
            Intent::Menu => return Flow::Menu,
        }
        self.onward(app)
    }

    fn issue(&mut self, app: &mut App, order: Order) {
        let Some(Context { view, unit, .. }) = self.context(app) else { return };
        let (subject, meant) = match order {
            Order::Command(Command::Act(id, action)) => {
                (unit.name.clone(), Order::Command(Command::Act(id, view.intent(unit, action))))
            }
            _ => (order.unit().map_or("Cannot".into(), |id| view.name(id)), order),
        };
        match app.session.order(order) {
            Ok(frames) => {
                if let Order::March { goal, .. } = order {
                    self.marching_to = Some(goal);
                }
                self.playback = Playback::of(frames, app);
                let had_a_window = self.mode.is_usually_closed_by_hand();
                self.take_stock(app, Some(meant));
                self.is_back_already = had_a_window && !self.mode.has_pop_up();
                // A held key would flick a switch on and off until the move was spent.
                let is_work = matches!(meant, Order::Command(Command::Act(_, Action::Work(_))));
                app.startled = self.playback.alarming || is_work;
            }
            Err(why) => self.refuse(format!("{subject}: {why}.")),
        }
    }

    fn refuse(&mut self, why: String) {
        (self.refusal, self.is_back_already) = (Some(why), true);
    }

    /// After `done`, keeps the selection on someone who can act and picks the mode to go on in.
    fn take_stock(&mut self, app: &mut App, done: Option<Order>) {
        let Some(view) = app.session.games.mission().map(|mission| mission.view()) else { return };
        let selected = view.active().find(|it| it.id == self.selected);
        let Some(unit) = selected.or(view.active().next()).or(view.units().next()) else { return };
        self.selected = unit.id;
        self.playback.alarming |= view.question.is_some();
        let action = match done {
            Some(Order::Command(Command::Act(_, action))) => Some(action),
            _ => None,
        };
        match action {
            _ if view.question.is_some() => self.mode = Rc::new(Reacting),
            Some(Action::Search(_) | Action::Take(..) | Action::Equip(..))
                if !view.loot(unit).is_empty() =>
            {
                self.mode = Rc::new(InventoryMode::default());
            }
            // Only the inventory gives these, and there may be more to rearrange.
            Some(Action::Ready(_) | Action::Stow(_) | Action::Drop(_) | Action::Put(..)) => {}
            // It is given while planning a march, which goes on.
            _ if matches!(done, Some(Order::Pace(_))) && !self.playback.alarming => {}
            _ => self.mode = Rc::new(Commanding),
        }
        self.coach.review(app, self.selected);
    }

    /// The debriefing, once the mission is over and its last moments have been shown.
    fn onward(&self, app: &App) -> Flow {
        let goes_on = self.playback.showing().is_some() || app.session.games.is_mid_mission();
        if goes_on { Flow::Stay } else { Flow::Home }
    }
}

impl Screen for MissionScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        if let Some(context) = self.context(app) {
            self.render(context, frame);
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let held = self.end_key.is_held(press, &[Verb::EndTurn, Verb::WatchAndEnd]);
        let only_skips = self.playback.skip(press);
        let counts = !held && !only_skips && app.session.games.is_mid_mission();
        let Some(context) = self.context(app).filter(|_| counts) else { return self.onward(app) };
        self.refusal = None;
        let is_back_already = std::mem::take(&mut self.is_back_already);
        let intent = match press.verb {
            None => self.mode.jump(press.key).unwrap_or(Intent::Nothing),
            Some(Verb::Log) => return Flow::push(whole_log(app, app.session.games.mission_game())),
            Some(Verb::Briefing) => return Flow::push(panes::briefing::in_full(&context.view)),
            Some(Verb::Vision) => {
                self.shading = self.shading.following(context);
                return Flow::Stay;
            }
            Some(Verb::Back) => match self.mode.back(context) {
                Intent::Menu if is_back_already => {
                    self.refusal = Some(app.keys.fill("{back} again opens the menu."));
                    return Flow::Stay;
                }
                intent => intent,
            },
            Some(verb) => self.mode.press(context, verb),
        };
        self.pursue(app, intent)
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        match self.context(app).filter(|_| self.playback.showing().is_none()) {
            Some(context) => {
                let worded = |(verb, hint)| {
                    (verb, if verb == Verb::Vision { self.shading.hint(context) } else { hint })
                };
                self.mode
                    .hints(context)
                    .into_iter()
                    .map(worded)
                    .chain([(Verb::Help, "help")])
                    .collect()
            }
            None => vec![(Verb::Switch, "skip")],
        }
    }

    fn pace(&self, app: &App) -> Option<Duration> {
        self.playback.pace(app)
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        self.playback.advance();
        self.onward(app)
    }
}
