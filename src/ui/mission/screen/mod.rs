//! Carrying out what the player intends, and keeping track of what is selected and shown.

mod following;
mod render;

use std::{cmp::Reverse, rc::Rc, time::Duration};

use ratatui::Frame;

use super::{
    Context, coaching,
    hints::Hints,
    modes::{Aiming, Commanding, Going, Intent, InventoryMode, Marching, Mode, Reacting},
    overview::Overview,
    panes::briefing,
    shading::Shading,
};
use crate::{
    coach::{self, Guidance},
    controller::{Attention, Order, Tone},
    grid::Pos,
    mission::{Action, Command, Scene, UnitId},
    plain::refusal_of,
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{HeldKey, Hint, Verb},
        widgets::{Following, Playback, Viewport, whole_log},
    },
};

pub struct MissionScreen {
    selected: UnitId,
    mode: Rc<dyn Mode>,
    playback: Playback<Scene>,
    viewport: Viewport,
    shading: Shading,
    marching_to: Option<Pos>,
    /// This carries on a walk, a march or an approach that was stopped short.
    unfinished: Option<Intent>,
    /// Why the last key came to nothing.
    refusal: Option<String>,
    /// A window has just closed itself or an order been refused, so going back is only a habit, and
    /// should not open the menu.
    is_back_already: bool,
    hints: Hints,
    /// This is worked out after each order, and not for every frame.
    guidance: Option<Guidance>,
    end_turn_key: HeldKey,
    fresh_danger: Option<following::FreshDanger>,
}

impl MissionScreen {
    pub fn new(app: &mut App) -> Self {
        let last_ordered = app.session.games.mission().and_then(|mission| mission.last_ordered);
        let mut screen = Self {
            selected: last_ordered.unwrap_or_default(),
            mode: Rc::new(Commanding),
            playback: Playback::default(),
            viewport: Viewport::default(),
            shading: Shading::default(),
            marching_to: None,
            unfinished: None,
            refusal: None,
            is_back_already: false,
            hints: Hints::default(),
            guidance: None,
            end_turn_key: HeldKey::default(),
            fresh_danger: None,
        };
        app.has_shared_news = true;
        screen.prepare_for_next_order(app, None);
        screen
    }

    fn context<'a>(&self, app: &'a App) -> Option<Context<'a>> {
        let mission = app.session.games.mission()?;
        let view = mission.view();
        let unit = view.unit(self.selected)?;
        let task = self.guidance.as_ref().map(|guidance| guidance.task);
        Some(Context { app, mission, view, unit, marching_to: self.marching_to, task })
    }

    fn shown_guidance(&self) -> Option<&Guidance> {
        if self.mode.shows_the_coach() { self.guidance.as_ref() } else { None }
    }

    fn carry_out(&mut self, app: &mut App, intent: Intent) -> Flow {
        let Some(context) = self.context(app) else { return self.stay_until_over(app) };
        match intent {
            Intent::Nothing => {
                let why = app
                    .keys
                    .fill("That key does nothing here. The bottom line shows the keys that do.");
                self.refusal = Some(why);
            }
            Intent::Enter(mode) => self.enter(mode),
            Intent::Resume if context.is_asked_to_react() => self.enter(Rc::new(Reacting)),
            Intent::Resume => self.enter(Rc::new(Commanding)),
            Intent::Press(verb) => {
                if let Some(flow) = self.press_in_any_mode(context, verb) {
                    self.mode = Rc::new(Commanding);
                    return flow;
                }
                let intent = Commanding.press(context, verb);
                return self.carry_out(app, intent);
            }
            Intent::CarryOn => {
                let intent = self.unfinished.take().unwrap_or(Intent::Nothing);
                return self.carry_out(app, intent);
            }
            Intent::Select(unit) => {
                self.selected = unit;
                self.unfinished = None;
            }
            Intent::Refuse(why) => self.refuse(why),
            Intent::Issue(order) => self.issue(app, order),
            Intent::Approach(pos, action) => return self.approach(app, pos, action),
            Intent::Overview => {
                return Flow::push(Overview::of(&context.view.scene(), context.unit.pos));
            }
            Intent::Menu => return Flow::Menu,
        }
        self.stay_until_over(app)
    }

    /// Acts on a key that shows something and gives no order, if the verb is one of those.
    fn press_in_any_mode(&mut self, context: Context, verb: Verb) -> Option<Flow> {
        let app = context.app;
        match verb {
            Verb::Log => Some(Flow::push(whole_log(app, app.session.games.mission_game()))),
            Verb::Briefing => Some(Flow::push(briefing::in_full(&context.view))),
            Verb::Vision => {
                self.shading = self.shading.following(context);
                Some(Flow::Stay)
            }
            _ => self.viewport.takes(Some(verb)).then_some(Flow::Stay),
        }
    }

    fn enter(&mut self, mode: Rc<dyn Mode>) {
        self.unfinished = None;
        self.mode = mode;
        self.playback = Playback::default();
    }

    fn refuse(&mut self, why: String) {
        self.refusal = Some(why);
        self.is_back_already = true;
    }

    /// Walks to a square and then acts, unless something happens on the way.
    fn approach(&mut self, app: &mut App, pos: Pos, action: Action) -> Flow {
        let walker = self.selected;
        self.issue(app, Order::Command(Command::Act(walker, Action::Go(pos))));
        // If the walker has fallen on the way, someone else is selected by now.
        let Some(context) = self.context(app).filter(|context| context.unit.id == walker) else {
            return self.stay_until_over(app);
        };
        if context.unit.pos == pos && !self.playback.is_alarming {
            let intent = context.act(action);
            return self.carry_out(app, intent);
        }
        let can_go_on = context.unit.pos == pos || self.unfinished.is_some();
        if context.unit.is_active() && can_go_on {
            // An attack is shown again first, since whatever stopped the walk may have changed its odds.
            self.unfinished = Some(match action {
                Action::Attack(target, _) => Aiming::at(context, target),
                _ if context.unit.pos == pos => context.act(action),
                _ => Intent::Approach(pos, action),
            });
        } else if context.unit.is_active() && self.refusal.is_none() {
            let name = &context.unit.name;
            self.refusal = Some(format!("{name} has run out of action points on the way."));
        }
        self.stay_until_over(app)
    }

    fn issue(&mut self, app: &mut App, order: Order) {
        let Some(Context { view, unit, .. }) = self.context(app) else { return };
        // A step can stand for another action, such as opening the door that is in the way.
        let (who, meant) = match order {
            Order::Command(Command::Act(id, action)) => {
                (unit.name.clone(), Order::Command(Command::Act(id, view.intent(unit, action))))
            }
            _ => (order.unit().map_or("The squad".into(), |id| view.name(id)), order),
        };
        if let Some(why) = self.objection_to(order, app) {
            return self.refuse(why);
        }
        let outcome = app.session.order(order);
        // A refused order may have met a friend's, which is then still to be shown.
        app.has_shared_news |= outcome.is_err();
        app.occasion = app.session.occasion();
        let frames = match outcome {
            Ok(frames) => frames,
            Err(why) => {
                self.refuse(refusal_of(&who, why));
                return;
            }
        };
        if let Order::March { goal, .. } = order {
            self.marching_to = Some(goal);
        }
        self.playback = Playback::of(frames, app);
        let had_a_window = self.mode.is_usually_closed_by_hand();
        self.prepare_for_next_order(app, Some(meant));
        self.unfinished = self.rest_of(order, app);
        self.is_back_already = had_a_window && !self.mode.has_pop_up();
        // A held key would flick a switch on and off until the move was spent.
        let is_work = matches!(meant, Order::Command(Command::Act(_, Action::Operate(_))));
        app.drop_typeahead = self.playback.is_alarming || is_work;
    }

    /// Returns what would carry on a walk or a march that news has stopped short. It shows the way again
    /// first, with whatever danger that now has.
    fn rest_of(&self, order: Order, app: &App) -> Option<Intent> {
        let context = self.context(app)?;
        self.playback.news.first()?;
        match order {
            Order::Command(Command::Act(id, Action::Go(goal))) if id == self.selected => {
                Going::on_to(context, goal)
            }
            Order::March { goal, .. } => Marching::on_to(context, goal),
            _ => None,
        }
    }

    /// Says why an order has stopped short, if it has.
    fn describe_interruption(&self, app: &App) -> Option<String> {
        self.unfinished.as_ref()?;
        let news = &self.playback.news;
        let notable = news.iter().filter(|entry| entry.tone != Tone::Plain);
        let cause = notable.min_by_key(|entry| Reverse(entry.weight)).or(news.last())?;
        let Context { mission, view, .. } = self.context(app)?;
        let name = mission.last_ordered.map(|id| view.name(id))?;
        Some(format!("{name} stopped. {} {} carries on.", cause.text, app.keys.name(Verb::Confirm)))
    }

    /// Keeps the selection on someone who can act, and picks the mode to go on in.
    fn prepare_for_next_order(&mut self, app: &mut App, last_order: Option<Order>) {
        let Some(mission) = app.session.games.mission() else { return };
        let view = mission.view();
        let still_active = mission.own_units().find(|unit| unit.id == self.selected);
        // A player with no trooper left follows a friend's.
        let first = mission.own_units().chain(view.active()).chain(view.units()).next();
        let Some(unit) = still_active.or(first) else { return };
        self.selected = unit.id;
        if view.question.is_some() && !mission.is_waiting() {
            self.playback.is_alarming = true;
            self.mode = Rc::new(Reacting);
        } else {
            match last_order {
                Some(Order::Command(Command::Act(_, action))) => {
                    // The inventory would hide the coach's next instruction.
                    let is_led_by_the_coach = mission.is_coached && !view.is_a_lesson();
                    let offers_loot = !is_led_by_the_coach && !view.loot(unit).is_empty();
                    self.choose_mode_after(action, offers_loot);
                }
                _ => self.mode = Rc::new(Commanding),
            }
        }
        self.guidance = coach::guidance(mission);
        self.hints.review(app, self.selected);
    }

    fn choose_mode_after(&mut self, action: Action, offers_loot: bool) {
        match action {
            Action::Search(_) | Action::Take(..) | Action::Equip(..) if offers_loot => {
                self.mode = Rc::new(InventoryMode::default());
            }
            // Only the inventory gives these, and there may be more to rearrange.
            Action::Ready(_) | Action::Stow(_) | Action::Drop(_) | Action::Put(..) => {}
            _ => self.mode = Rc::new(Commanding),
        }
    }

    /// Leaves for the debriefing once the mission is over and its last moments have been shown.
    fn stay_until_over(&self, app: &App) -> Flow {
        let goes_on = self.playback.showing().is_some() || app.session.games.is_mid_mission();
        if goes_on { Flow::Stay } else { Flow::Home }
    }
}

impl Screen for MissionScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        if let Some(context) = self.context(app) {
            self.render(context, frame, hotspots);
        }
    }

    fn click(&mut self, app: &mut App, square: Pos) -> Flow {
        if self.playback.stop() || !app.session.games.is_mid_mission() || self.rejoin(app) {
            return self.stay_until_over(app);
        }
        let Some(context) = self.context(app) else { return self.stay_until_over(app) };
        self.refusal = None;
        let intent = self.mode.click(context, square);
        let is_a_preview = matches!(intent, Intent::Enter(_));
        self.viewport.following =
            if is_a_preview { Following::AfterAClick } else { Following::Ahead };
        if matches!(intent, Intent::Select(_) | Intent::Refuse(_)) {
            self.mode = Rc::new(Commanding);
        }
        self.carry_out(app, intent)
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let is_held = self.end_turn_key.is_held(press, &[Verb::EndTurn, Verb::WatchAndEnd]);
        self.viewport.following = Following::Ahead;
        let only_skips = self.playback.skip(press);
        if is_held || only_skips || !app.session.games.is_mid_mission() {
            return self.stay_until_over(app);
        }
        self.refusal = None;
        if press.verb != Some(Verb::Back) && self.rejoin(app) {
            return self.stay_until_over(app);
        }
        let Some(context) = self.context(app) else { return self.stay_until_over(app) };
        let is_back_already = std::mem::take(&mut self.is_back_already);
        if let Some(jump) = self.mode.jump(press.key) {
            return self.carry_out(app, jump);
        }
        if let Some(flow) = press.verb.and_then(|verb| self.press_in_any_mode(context, verb)) {
            return flow;
        }
        let intent = match press.verb {
            None => Intent::Nothing,
            Some(Verb::Back) => match self.mode.back(context) {
                Intent::Menu if is_back_already => {
                    self.refusal = Some(app.keys.fill("Press {back} again to open the menu."));
                    return Flow::Stay;
                }
                intent => intent,
            },
            Some(verb) => match self.mode.press(context, verb) {
                // Choosing another trooper puts down whatever this one was about to do.
                Intent::Nothing if verb.unit_number().is_some() && !context.is_asked_to_react() => {
                    self.mode = Rc::new(Commanding);
                    Commanding.press(context, verb)
                }
                intent => intent,
            },
        };
        self.carry_out(app, intent)
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let (Some(context), None) = (self.context(app), self.playback.showing()) else {
            return vec![(Verb::Switch, "skip")];
        };
        let mut hints = self.mode.hints(context);
        for (verb, what) in &mut hints {
            if *verb == Verb::Vision {
                *what = self.shading.hint(context);
            }
        }
        if app.is_touched
            && let Some(guidance) = self.shown_guidance()
        {
            coaching::lead_the_hints(context, guidance, &mut hints);
        }
        hints.push((Verb::Help, "help"));
        hints
    }

    fn help_subject(&self, app: &App) -> Option<String> {
        self.mode.help_subject(self.context(app)?)
    }

    fn viewport(&mut self) -> Option<&mut Viewport> {
        Some(&mut self.viewport)
    }

    fn attention(&self) -> Attention {
        Attention::OnTheGame
    }

    fn time_to_next_tick(&self, app: &App) -> Option<Duration> {
        self.playback.time_to_next_tick().or_else(|| app.time_to_next_look())
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        if self.playback.showing().is_none() {
            return self.follow(app);
        }
        self.playback.advance();
        self.stay_until_over(app)
    }
}
