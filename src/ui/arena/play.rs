//! Keys in a match. The cursor is always live: it picks a square to move to, or to aim at.

use std::time::Duration;

use ratatui::Frame;

use crate::{
    arena::{Command, Fighter, FighterId, Match, Picture, Talent, computer},
    controller::{ArenaOrder, Game},
    grid::Pos,
    ui::{
        App, Flow, Press, Screen,
        keys::{HeldKey, Hint, Verb, cycle},
        widgets::{Playback, Viewport, whole_log},
    },
};

pub struct MatchScreen {
    pub(super) cursor: Pos,
    /// The action being aimed, if one is.
    pub(super) aiming: Option<Talent>,
    pub(super) playback: Playback<Picture>,
    pub(super) viewport: Viewport,
    pub(super) refusal: Option<String>,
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
            end_key: HeldKey::default(),
        }
    }

    fn issue(&mut self, app: &mut App, unit: FighterId, order: ArenaOrder) {
        match app.session.arena_order(order) {
            Ok(frames) => {
                (self.cursor, self.aiming) = (active_square(app), None);
                self.playback = Playback::of(frames, app);
                app.startled = self.playback.alarming;
            }
            Err(why) => self.refusal = Some(format!("{unit}: {why}.")),
        }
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
        let actions: Vec<_> = unit.actions().collect();
        let numbered = verb.unit_number().and_then(|number| actions.get(usize::from(number) - 1));
        match (verb, self.aiming, numbered) {
            (.., Some(&talent)) => self.take_aim(game, unit, Some(talent)),
            (Verb::Switch, Some(talent), _) => {
                self.take_aim(game, unit, Some(cycle(&actions, talent, 1)))
            }
            (Verb::Confirm | Verb::Attack | Verb::Actions, None, _) => {
                // One that reaches the cursor is the one meant, and otherwise the most promising.
                let reaches = |it: &Talent| {
                    self.cursor != unit.pos && game.targets(unit, *it).contains(&self.cursor)
                };
                let promise = |&it: &Talent| {
                    let at = if reaches(&it) {
                        Some(self.cursor)
                    } else {
                        computer::best_aim(game, unit, it)
                    };
                    (reaches(&it), at.and_then(|at| computer::promise(game, unit, it, at)))
                };
                let meant = actions.iter().copied().rev().max_by_key(promise);
                self.take_aim(game, unit, meant);
            }
            (Verb::Back, ..) => (self.aiming, self.cursor) = (None, unit.pos),
            (Verb::Next | Verb::Previous, aiming, _) => {
                let everyone = || game.fighters().iter().map(|it| it.pos).collect();
                let places = aiming.map_or_else(everyone, |talent| game.targets(unit, talent));
                self.cursor = cycle(&places, self.cursor, verb.turn().unwrap_or(1));
            }
            _ => {
                self.cursor = verb
                    .dir()
                    .map_or(self.cursor, |dir| game.board().size().clamp(self.cursor + dir))
            }
        }
    }

    fn take_aim(&mut self, game: &Match, unit: &Fighter, talent: Option<Talent>) {
        self.aiming = talent;
        let targets = talent.map_or_else(Vec::new, |it| game.targets(unit, it));
        if self.cursor == unit.pos || !targets.contains(&self.cursor) {
            let nearest =
                game.opponents(unit).map(|it| it.pos).min_by_key(|it| it.distance(unit.pos));
            let best = talent.and_then(|it| computer::best_aim(game, unit, it));
            self.cursor = best.or(nearest).unwrap_or(self.cursor);
        }
        self.refusal = talent.is_none().then(|| format!("{} has no action.", unit.id));
    }
}

fn active_square(app: &App) -> Pos {
    app.session.arena().and_then(Match::active).map(|it| it.pos).unwrap_or_default()
}

impl Screen for MatchScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        if let Some(game) = app.session.arena() {
            self.render(app, frame, game);
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let held = self.end_key.is_held(press, &[Verb::EndTurn]);
        let skipped = self.playback.skip(press);
        let verb = press.verb.filter(|_| !skipped && !held);
        let (Some(game), Some(verb)) = (app.session.arena(), verb) else { return Flow::Stay };
        self.refusal = None;
        match (verb, game.active()) {
            (Verb::Log, _) => return Flow::push(whole_log(app, Game::Arena)),
            (Verb::Back, _) if self.aiming.is_none() => return Flow::Menu,
            (Verb::Confirm, None) => return Flow::Menu,
            (Verb::Vision, None) => {
                return app.session.replay_path(Game::Arena).map_or(Flow::Stay, Flow::Watch);
            }
            (_, None) => {}
            (_, Some(unit)) => {
                if let Some(order) = self.interpret(game, unit, verb) {
                    self.issue(app, unit.id, order);
                }
            }
        }
        Flow::Stay
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Arena)
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let hints: &[Hint] = match self.aiming {
            _ if self.playback.showing().is_some() => return vec![(Verb::Switch, "skip")],
            _ if !app.session.in_progress(Game::Arena) => {
                &[(Verb::Confirm, "menu"), (Verb::Vision, "replay"), (Verb::Log, "log")]
            }
            None if app.session.can_undo_move() => &[
                (Verb::Attack, "act"),
                (Verb::Undo, "undo move"),
                (Verb::North, "cursor"),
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
                (Verb::North, "cursor"),
                (Verb::Confirm, "move"),
                (Verb::Attack, "act"),
                (Verb::Go, "auto"),
                (Verb::Overwatch, "hold"),
                (Verb::EndTurn, "end"),
                (Verb::Back, "menu"),
            ],
        };
        [hints, &[(Verb::Help, "help")]].concat()
    }

    fn pace(&self, app: &App) -> Option<Duration> {
        self.playback.pace(app)
    }

    fn tick(&mut self, _: &mut App) -> Flow {
        self.playback.advance();
        Flow::Stay
    }
}
