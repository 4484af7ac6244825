//! The match screen takes its keys here. The cursor is always live, and picks a square to move to or
//! to aim at.

use std::{mem, time::Duration};

use ratatui::Frame;

use super::{
    action_list::{self, Pressed},
    hints::Hints,
    panes::map::SideColours,
    summary, targeting,
};
use crate::{
    arena::{ArenaRefusal, Command, Fighter, FighterId, Match, Picture, Talent},
    controller::{self, ArenaOrder, Attention, Entry, Game, SessionError},
    grid::Pos,
    ui::{
        App, Flow, Hotspots, Press, Screen, club,
        keys::{HeldKey, Hint, Verb, cycle},
        widgets::{Following, Menu, Playback, Viewport, whole_log},
    },
};

/// The clock is shown second by second for this long.
pub(super) const COUNTDOWN: Duration = Duration::from_secs(90);

pub struct MatchScreen {
    pub(super) cursor: Pos,
    /// This is the action that is being aimed, if any is.
    pub(super) aiming: Option<Talent>,
    pub(super) playback: Playback<Picture>,
    pub(super) viewport: Viewport,
    pub(super) refusal: Option<String>,
    /// The board is marked with where opponents can move and strike.
    pub(super) shows_threats: bool,
    pub(super) hints: Hints,
    /// Each line stands for the verb that choosing it presses.
    pub(super) action_list: Option<Menu<Verb>>,
    /// This says that the keyboard has passed to another human, until that human's first order.
    pub(super) handover: Option<String>,
    /// The match has just ended, and the summary waits for the animation.
    is_summary_due: bool,
    /// An order was refused, since another member had moved first.
    was_overtaken: bool,
    end_key: HeldKey,
}

impl MatchScreen {
    pub fn new(app: &App) -> Self {
        Self {
            cursor: active_square(app),
            aiming: None,
            playback: Playback::default(),
            viewport: Viewport::default(),
            refusal: None,
            shows_threats: false,
            hints: Hints::default(),
            action_list: None,
            handover: None,
            is_summary_due: false,
            was_overtaken: false,
            end_key: HeldKey::default(),
        }
    }

    fn act_on(&mut self, app: &mut App, verb: Verb) -> Flow {
        let Some(game) = app.session.games.arena() else {
            return self.summary_if_due(app);
        };
        if self.viewport.takes(Some(verb)) {
            return self.summary_if_due(app);
        }
        self.refusal = None;
        match (verb, game.active()) {
            (Verb::Log, _) => return Flow::push(whole_log(app, Game::Arena)),
            (Verb::Briefing, _) => return summary_of(game),
            (Verb::Look, Some(unit)) => {
                let pointed_at = game.fighter_at(self.cursor).unwrap_or(unit);
                return Flow::push(summary::file(game, pointed_at));
            }
            (Verb::Actions, Some(unit)) => {
                self.action_list = Some(action_list::of(game, unit, &app.keys))
            }
            (Verb::Back, _) if self.aiming.is_none() && !self.is_on_a_destination(game) => {
                return Flow::Menu;
            }
            (Verb::Confirm, None) => return Flow::Menu,
            (Verb::Switch, None) => return club::rematch(app).map_or(Flow::Stay, Flow::push),
            (Verb::Confirm, Some(_)) if can_claim(app) => {
                self.refusal =
                    app.session.claim_match_in_hand().err().map(|why| format!("Cannot: {why}."));
                app.has_shared_news = true;
            }
            (Verb::Vision, None) => {
                return app.session.replay_name(Game::Arena).map_or(Flow::Stay, Flow::Watch);
            }
            (_, None) => {}
            (_, Some(unit)) => match self.order_for(game, verb) {
                Some(order) => self.issue(app, unit.id, order),
                None => self.steer(game, unit, verb),
            },
        }
        self.summary_if_due(app)
    }

    fn issue(&mut self, app: &mut App, unit: FighterId, order: ArenaOrder) {
        let is_aimed = matches!(order, ArenaOrder::Command(Command::Use(..)));
        match app.session.arena_order(order) {
            Ok(frames) => self.show(app, frames),
            // The aim line already says why.
            Err(SessionError::Arena(why))
                if is_aimed
                    && why != ArenaRefusal::NotTaughtYet
                    && !app.session.games.is_waiting() => {}
            Err(SessionError::Arena(why @ ArenaRefusal::NotYours(_))) => {
                self.refusal = Some(format!("Not yet: {why}."));
            }
            Err(why) => {
                self.was_overtaken = matches!(why, SessionError::Club(_));
                self.refusal = Some(format!("{unit}: {why}."));
                app.has_shared_news = true;
            }
        }
    }

    fn show(&mut self, app: &mut App, frames: Vec<controller::Frame<Picture>>) {
        self.cursor = active_square(app);
        self.viewport.following = Following::Ahead;
        self.aiming = None;
        self.action_list = None;
        let entries = || frames.iter().map(|frame| &frame.entry);
        self.handover =
            entries().find(|entry| entry.is_a_handover()).map(|entry| entry.text.clone());
        self.is_summary_due |= entries().any(Entry::ends_the_game);
        self.playback = Playback::of(frames, app);
        self.hints.review(app);
        app.drop_typeahead = self.playback.is_alarming;
    }

    /// Shows what other members have done.
    fn follow(&mut self, app: &mut App) -> Flow {
        app.has_shared_news = false;
        let was_overtaken = mem::take(&mut self.was_overtaken);
        match app.session.match_news() {
            Ok(frames) if frames.is_empty() => return Flow::Stay,
            Ok(frames) => {
                // Only a refusal that this news caused outlasts it.
                if !was_overtaken {
                    self.refusal = None;
                }
                self.show(app, frames);
                // Keys that are waiting were pressed before this board could be seen.
                app.drop_typeahead |= !app.session.games.is_waiting();
            }
            Err(why) => self.refusal = Some(why.to_string()),
        }
        app.session.check_shared_games(Attention::OnTheGame);
        self.summary_if_due(app)
    }

    fn summary_if_due(&mut self, app: &App) -> Flow {
        if !self.is_summary_due || self.playback.showing().is_some() {
            return Flow::Stay;
        }
        self.is_summary_due = false;
        app.session.games.arena().map_or(Flow::Stay, summary_of)
    }

    /// Returns the order that a verb stands for, if it stands for one.
    fn order_for(&self, game: &Match, verb: Verb) -> Option<ArenaOrder> {
        let command = match (verb, self.aiming) {
            (Verb::Auto, _) => return Some(ArenaOrder::Advance),
            (Verb::Undo, _) => return Some(ArenaOrder::Undo),
            (Verb::Hold | Verb::Overwatch, _) => Command::Hold,
            (Verb::EndTurn, _) => Command::End,
            (Verb::Confirm | Verb::Attack, Some(talent)) => Command::Use(talent, self.cursor),
            (Verb::Go, None) if self.is_on_a_destination(game) => Command::Move(self.cursor),
            (Verb::Confirm, None) if game.fighter_at(self.cursor).is_none() => {
                Command::Move(self.cursor)
            }
            _ => return None,
        };
        Some(ArenaOrder::Command(command))
    }

    pub(super) fn is_on_a_destination(&self, game: &Match) -> bool {
        !game.turn().moved
            && game.active().is_some_and(|unit| {
                game.path_to(unit, self.cursor).is_ok() && unit.pos != self.cursor
            })
    }

    /// Handles a verb that is not an order, but moves the cursor or changes the aim.
    fn steer(&mut self, game: &Match, unit: &Fighter, verb: Verb) {
        let actions: Vec<_> = unit.kit.actions().iter().map(|action| action.name).collect();
        if let Some(number) = verb.unit_number() {
            return self.take_aim(game, unit, actions.get(usize::from(number) - 1).copied());
        }
        match (verb, self.aiming) {
            (Verb::Switch, Some(talent)) => {
                self.take_aim(game, unit, Some(cycle(&actions, talent, 1)));
            }
            (Verb::Go, _) if game.turn().moved => {
                self.refusal = Some(format!("{}: {}.", unit.id, ArenaRefusal::Moved))
            }
            (Verb::Go, _) => {
                self.aiming = None;
                self.cursor = targeting::likeliest_move(game, unit);
            }
            (Verb::Confirm | Verb::Attack, None) => {
                self.take_aim(game, unit, targeting::likeliest_action(game, unit, self.cursor));
            }
            (Verb::Back, _) => {
                self.aiming = None;
                self.cursor = unit.pos;
            }
            (Verb::Vision, _) => {
                self.shows_threats = !self.shows_threats;
                self.aiming = None;
            }
            (Verb::Next, _) => self.jump_cursor(game, unit, 1),
            (Verb::Previous, _) => self.jump_cursor(game, unit, -1),
            _ => {
                if let Some(dir) = verb.dir() {
                    self.cursor = game.board().size().clamp(self.cursor + dir);
                }
            }
        }
    }

    /// Moves the cursor round the targets of the action that is being aimed, or else round all units.
    fn jump_cursor(&mut self, game: &Match, unit: &Fighter, by: isize) {
        let squares = match self.aiming.and_then(|talent| unit.kit.action(talent)) {
            Some(action) => game.targets(unit, action),
            None => game.fighters().iter().map(|fighter| fighter.pos).collect(),
        };
        self.cursor = cycle(&squares, self.cursor, by);
    }

    fn take_aim(&mut self, game: &Match, unit: &Fighter, talent: Option<Talent>) {
        if game.turn().acted {
            self.refusal = Some(format!("{}: {}.", unit.id, ArenaRefusal::Acted));
            return;
        }
        let Some(action) = talent.and_then(|talent| unit.kit.action(talent)) else {
            self.refusal = Some(format!("{}: it has no such action.", unit.id));
            return;
        };
        // The cursor stays on an opponent that the player put it on, even one that is out of reach,
        // so that the aim line can say what is wrong.
        let is_on_an_opponent = game.opponents(unit).any(|opponent| opponent.pos == self.cursor);
        let was_put_on_a_foe =
            self.aiming.is_none() && is_on_an_opponent && action.spec.is_attack();
        if !was_put_on_a_foe && !targeting::reaches(game, unit, action, self.cursor) {
            self.cursor = targeting::first_aim(game, unit, action).unwrap_or(self.cursor);
        }
        self.aiming = talent;
    }
}

pub(super) fn can_claim(app: &App) -> bool {
    app.session.games.is_waiting() && app.session.time_for_the_move() == Some(Duration::ZERO)
}

fn summary_of(game: &Match) -> Flow {
    Flow::push(summary::summary(game, SideColours { home: game.home_side() }))
}

fn active_square(app: &App) -> Pos {
    app.session.games.arena().and_then(Match::active).map(|unit| unit.pos).unwrap_or_default()
}

impl Screen for MatchScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        if let Some(game) = app.session.games.arena() {
            self.render(app, frame, game, hotspots);
        }
        if let Some(list) = &self.action_list {
            list.pop_up(frame, hotspots);
        }
    }

    /// The first click puts the cursor on a square, and the second confirms what that shows.
    fn click(&mut self, app: &mut App, square: Pos) -> Flow {
        if self.playback.stop() {
            return self.summary_if_due(app);
        }
        let Some(game) = app.session.games.arena() else { return Flow::Stay };
        let Some(unit) = game.active() else { return Flow::Stay };
        let is_second_click = mem::replace(&mut self.cursor, square) == square;
        self.refusal = None;
        self.viewport.following = Following::AfterAClick;
        if is_second_click {
            let is_on_itself = self.aiming.is_none() && square == unit.pos;
            return self.act_on(app, if is_on_itself { Verb::Actions } else { Verb::Confirm });
        }
        let is_on_an_opponent = game.opponents(unit).any(|opponent| opponent.pos == square);
        if self.aiming.is_none() && is_on_an_opponent {
            let action = targeting::likeliest_action(game, unit, square);
            self.aiming = action.filter(|&talent| {
                let reaches = |action| targeting::reaches(game, unit, action, square);
                !game.turn().acted && unit.kit.action(talent).is_some_and(reaches)
            });
        }
        Flow::Stay
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let is_held_down = self.end_key.is_held(press, &[Verb::EndTurn]);
        let skips_the_animation = self.playback.skip(press);
        if is_held_down || skips_the_animation {
            return self.summary_if_due(app);
        }
        let mut verb = app.keys.verb_in_a_match(press.key);
        if let Some(list) = self.action_list.take() {
            match action_list::press(list, verb) {
                Pressed::StillOpen(list) => {
                    self.action_list = Some(list);
                    return Flow::Stay;
                }
                Pressed::Closed(chosen) => verb = chosen,
            }
        }
        self.viewport.following = Following::Ahead;
        match verb {
            Some(verb) => self.act_on(app, verb),
            None => self.summary_if_due(app),
        }
    }

    fn help_subject(&self, app: &App) -> Option<String> {
        if let Some(list) = &self.action_list {
            return list.help_subject();
        }
        let game = app.session.games.arena()?;
        match (self.aiming, game.fighter_at(self.cursor)) {
            (Some(talent), _) => Some(talent.to_string()),
            (None, None) => Some(<&str>::from(game.board().get(self.cursor)?.feature).into()),
            (None, Some(_)) => None,
        }
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Arena)
    }

    fn viewport(&mut self) -> Option<&mut Viewport> {
        Some(&mut self.viewport)
    }

    fn attention(&self) -> Attention {
        Attention::OnTheGame
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        self.key_bar(app)
    }

    fn time_to_next_tick(&self, app: &App) -> Option<Duration> {
        if let Some(pace) = self.playback.time_to_next_tick() {
            return Some(pace);
        }
        // Only the player who is to move is shown the last seconds of the clock running down.
        let own_time = app
            .session
            .time_for_the_move()
            .filter(|time| !time.is_zero() && !app.session.games.is_waiting());
        let next_second =
            own_time.map(|time| time.saturating_sub(COUNTDOWN).max(Duration::from_secs(1)));
        app.time_to_next_look().into_iter().chain(next_second).min()
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        if self.playback.showing().is_none() {
            return self.follow(app);
        }
        self.playback.advance();
        self.summary_if_due(app)
    }
}
