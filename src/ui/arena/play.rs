//! Keys in a match. The cursor is always live: it picks a square to move to, or to aim at.

use std::time::Duration;

use ratatui::Frame;

use super::{coach::Coach, panes::map::SideColours, summary};
use crate::{
    arena::{Action, ArenaRefusal, Command, Fighter, FighterId, Match, Picture, Talent, computer},
    controller::{self, ArenaOrder, Attention, Entry, Game, MATCH_POLL, SessionError},
    grid::Pos,
    ui::{
        App, Flow, Press, Screen,
        keys::{HeldKey, Hint, Verb, cycle},
        widgets::{Playback, Viewport, whole_log},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overlay {
    None,
    /// Where opponents can move and strike.
    Threats,
}

pub struct MatchScreen {
    pub(super) cursor: Pos,
    /// The action being aimed, if one is.
    pub(super) aiming: Option<Talent>,
    pub(super) playback: Playback<Picture>,
    pub(super) viewport: Viewport,
    pub(super) refusal: Option<String>,
    pub(super) overlay: Overlay,
    pub(super) coach: Coach,
    /// That the keyboard has passed to another human, until that one's first order.
    pub(super) handover: Option<String>,
    /// The match has just ended, and the summary waits for the animation.
    is_summary_due: bool,
    /// An order was refused, since another member had moved first.
    has_moved_on: bool,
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
            overlay: Overlay::None,
            coach: Coach::default(),
            handover: None,
            is_summary_due: false,
            has_moved_on: false,
            end_key: HeldKey::default(),
        }
    }

    fn issue(&mut self, app: &mut App, unit: FighterId, order: ArenaOrder) {
        let is_a_use = matches!(order, ArenaOrder::Command(Command::Use(..)));
        match app.session.arena_order(order) {
            Ok(frames) => self.show(app, frames),
            // The aim line says why already.
            Err(SessionError::Arena(_))
                if self.aiming.is_some() && !app.session.games.is_waiting() && is_a_use => {}
            Err(SessionError::Arena(why @ ArenaRefusal::NotYours(_))) => {
                self.refusal = Some(format!("Not yet: {why}."))
            }
            Err(why) => {
                self.has_moved_on = matches!(why, SessionError::Club(_));
                (self.refusal, app.has_match_news) = (Some(format!("{unit}: {why}.")), true);
            }
        }
    }

    fn show(&mut self, app: &mut App, frames: Vec<controller::Frame<Picture>>) {
        (self.cursor, self.aiming) = (active_square(app), None);
        let entries = || frames.iter().map(|frame| &frame.entry);
        self.handover =
            entries().find(|entry| entry.is_a_handover()).map(|entry| entry.text.clone());
        self.is_summary_due |= entries().any(Entry::ends_the_game);
        self.playback = Playback::of(frames, app);
        self.coach.review(app);
        app.startled = self.playback.alarming;
    }

    /// Shows what other members have done.
    fn follow(&mut self, app: &mut App) -> Flow {
        app.has_match_news = false;
        let has_moved_on = std::mem::take(&mut self.has_moved_on);
        match app.session.match_news() {
            Ok(frames) if frames.is_empty() => return Flow::Rest,
            Ok(frames) => {
                // Only a refusal that this news caused outlasts it.
                self.refusal.take_if(|_| !has_moved_on);
                self.show(app, frames);
                // Keys that are waiting were pressed before this board could be seen.
                app.startled |= !app.session.games.is_waiting();
            }
            Err(why) => self.refusal = Some(why.to_string()),
        }
        app.session.check_matches(Attention::OnTheGame);
        self.summary_if_due(app)
    }

    fn summary_if_due(&mut self, app: &App) -> Flow {
        let is_due = self.playback.showing().is_none() && std::mem::take(&mut self.is_summary_due);
        app.session.games.arena().filter(|_| is_due).map_or(Flow::Stay, summary_of)
    }

    fn interpret(&mut self, game: &Match, unit: &Fighter, verb: Verb) -> Option<ArenaOrder> {
        let command = match (verb, self.aiming) {
            (Verb::Go, _) => return Some(ArenaOrder::Advance),
            (Verb::Undo, _) => return Some(ArenaOrder::Undo),
            (Verb::Overwatch, _) => Command::Hold,
            (Verb::EndTurn, _) => Command::End,
            (Verb::Confirm | Verb::Attack, Some(talent)) => Command::Use(talent, self.cursor),
            (Verb::Confirm, None) if game.fighter_at(self.cursor).is_none() => {
                Command::Move(self.cursor)
            }
            _ => {
                self.steer(game, unit, verb);
                return None;
            }
        };
        Some(ArenaOrder::Command(command))
    }

    fn steer(&mut self, game: &Match, unit: &Fighter, verb: Verb) {
        let names: Vec<_> = unit.kit.actions().iter().map(|action| action.name).collect();
        match (verb, self.aiming, verb.unit_number()) {
            (.., Some(number)) => {
                self.take_aim(game, unit, names.get(usize::from(number) - 1).copied())
            }
            (Verb::Switch, Some(talent), _) => {
                self.take_aim(game, unit, Some(cycle(&names, talent, 1)))
            }
            (Verb::Confirm | Verb::Attack | Verb::Actions, None, _) => {
                self.take_aim(game, unit, self.action_meant(game, unit))
            }
            (Verb::Back, ..) => (self.aiming, self.cursor) = (None, unit.pos),
            (Verb::Vision, ..) => {
                self.overlay = cycle(&[Overlay::None, Overlay::Threats], self.overlay, 1);
                self.aiming = None;
            }
            (Verb::Next | Verb::Previous, aiming, _) => {
                let everyone = || game.fighters().iter().map(|it| it.pos).collect();
                let action = aiming.and_then(|talent| unit.kit.action(talent));
                let places = action.map_or_else(everyone, |action| game.targets(unit, action));
                self.cursor = cycle(&places, self.cursor, verb.turn().unwrap_or(1));
            }
            _ => {
                self.cursor = verb
                    .dir()
                    .map_or(self.cursor, |dir| game.board().size().clamp(self.cursor + dir))
            }
        }
    }

    /// One that reaches the cursor, and otherwise the most promising.
    fn action_meant(&self, game: &Match, unit: &Fighter) -> Option<Talent> {
        let promise = |action: &&Action| {
            let reaches =
                self.cursor != unit.pos && game.targets(unit, action).contains(&self.cursor);
            let at =
                if reaches { Some(self.cursor) } else { computer::best_aim(game, unit, action) };
            (reaches, at.and_then(|at| computer::worth_of(game, unit, action, at)))
        };
        unit.kit.actions().iter().rev().max_by_key(promise).map(|action| action.name)
    }

    /// The cursor stays on an opponent that it was put on, so that the aim line can say why not.
    fn take_aim(&mut self, game: &Match, unit: &Fighter, talent: Option<Talent>) {
        let action = talent.and_then(|talent| unit.kit.action(talent));
        let Some(action) = action.filter(|_| !game.turn().acted) else {
            let why = if game.turn().acted {
                ArenaRefusal::Acted.to_string()
            } else {
                "it has no such action".into()
            };
            self.refusal = Some(format!("{}: {why}.", unit.id));
            return;
        };
        let is_pointed_at =
            self.aiming.is_none() && game.opponents(unit).any(|other| other.pos == self.cursor);
        let is_a_target =
            self.cursor != unit.pos && game.targets(unit, action).contains(&self.cursor);
        if !(is_a_target || (is_pointed_at && action.spec.is_attack())) {
            let nearest = game
                .opponents(unit)
                .map(|other| other.pos)
                .min_by_key(|pos| pos.distance(unit.pos));
            self.cursor = computer::best_aim(game, unit, action).or(nearest).unwrap_or(self.cursor);
        }
        self.aiming = talent;
    }
}

fn summary_of(game: &Match) -> Flow {
    Flow::push(summary::summary(game, SideColours { home: game.home_side() }))
}

fn active_square(app: &App) -> Pos {
    app.session.games.arena().and_then(Match::active).map(|it| it.pos).unwrap_or_default()
}

impl Screen for MatchScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        if let Some(game) = app.session.games.arena() {
            self.render(app, frame, game);
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let held = self.end_key.is_held(press, &[Verb::EndTurn]);
        let skipped = self.playback.skip(press);
        let verb = press.verb.filter(|_| !skipped && !held);
        let (Some(game), Some(verb)) = (app.session.games.arena(), verb) else {
            return self.summary_if_due(app);
        };
        self.refusal = None;
        match (verb, game.active()) {
            (Verb::Log, _) => return Flow::push(whole_log(app, Game::Arena)),
            (Verb::Briefing, _) => return summary_of(game),
            (Verb::Look, Some(unit)) => {
                return Flow::push(summary::file(
                    game,
                    game.fighter_at(self.cursor).unwrap_or(unit),
                ));
            }
            (Verb::Back, _) if self.aiming.is_none() => return Flow::Menu,
            (Verb::Confirm, None) => return Flow::Menu,
            (Verb::Vision, None) => {
                return app.session.replay_name(Game::Arena).map_or(Flow::Stay, Flow::Watch);
            }
            (_, None) => {}
            (_, Some(unit)) => {
                if let Some(order) = self.interpret(game, unit, verb) {
                    self.issue(app, unit.id, order);
                }
            }
        }
        self.summary_if_due(app)
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Arena)
    }

    fn attention(&self) -> Attention {
        Attention::OnTheGame
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let hints: &[Hint] = match self.aiming {
            _ if self.playback.showing().is_some() => return vec![(Verb::Switch, "skip")],
            _ if !app.session.games.in_progress(Game::Arena) => &[
                (Verb::Confirm, "menu"),
                (Verb::Briefing, "summary"),
                (Verb::Vision, "replay"),
                (Verb::Log, "log"),
            ],
            None if app.session.games.is_waiting() => &[
                (Verb::North, "cursor"),
                (Verb::Vision, "threats"),
                (Verb::Look, "unit"),
                (Verb::Log, "log"),
                (Verb::Back, "menu"),
            ],
            None if app.session.games.can_undo_move() => &[
                (Verb::Attack, "act"),
                (Verb::Undo, "undo move"),
                (Verb::Vision, "threats"),
                (Verb::Go, "auto"),
                (Verb::EndTurn, "end"),
                (Verb::Back, "menu"),
            ],
            Some(_) => &[
                (Verb::Confirm, "use"),
                (Verb::Next, "next target"),
                (Verb::Switch, "other action"),
                (Verb::North, "aim"),
                (Verb::Back, "back"),
            ],
            None => &[
                (Verb::Confirm, "move"),
                (Verb::Attack, "act"),
                (Verb::Vision, "threats"),
                (Verb::Look, "unit"),
                (Verb::Go, "auto"),
                (Verb::Overwatch, "hold"),
                (Verb::EndTurn, "end"),
                (Verb::Back, "menu"),
            ],
        };
        [hints, &[(Verb::Help, "help")]].concat()
    }

    fn pace(&self, app: &App) -> Option<Duration> {
        let club = match app.session.games.is_shared(Game::Arena) {
            true if app.has_match_news => Some(Duration::ZERO),
            _ => app.session.games.is_waiting().then_some(MATCH_POLL),
        };
        self.playback.pace(app).or(club)
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        if self.playback.showing().is_none() {
            return self.follow(app);
        }
        self.playback.advance();
        self.summary_if_due(app)
    }
}
