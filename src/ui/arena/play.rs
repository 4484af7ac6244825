//! Keys in a match. The cursor is always live: it picks a square to move to, or to aim at.

use std::time::Duration;

use crate::{
    arena::{Command, Fighter, Match, Picture, Talent},
    controller::{ArenaOrder, Game},
    grid::Pos,
    ui::{
        App, Flow, Press, Screen,
        canvas::Canvas,
        help,
        keys::{HeldKey, Hint, Verb, cycle},
        menus,
        playback::Playback,
        widgets::Scroll,
    },
};

pub struct MatchScreen {
    pub(super) cursor: Pos,
    /// The action being aimed, if one is.
    pub(super) aiming: Option<Talent>,
    pub(super) playback: Playback<Picture>,
    pub(super) scroll: Scroll,
    pub(super) refusal: Option<String>,
    end_key: HeldKey,
}

impl MatchScreen {
    pub fn new(app: &App) -> Self {
        let cursor =
            app.session.arena().and_then(Match::active).map(|it| it.pos).unwrap_or_default();
        let (playback, scroll, end_key) = Default::default();
        Self { cursor, aiming: None, playback, scroll, refusal: None, end_key }
    }

    fn interpret(&mut self, game: &Match, unit: &Fighter, verb: Verb) -> Option<ArenaOrder> {
        let command = match (verb, self.aiming) {
            (Verb::Go, _) => return Some(ArenaOrder::Advance),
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
                let usable = actions.iter().rev().find(|&&it| !game.targets(unit, it).is_empty());
                self.take_aim(game, unit, usable.or(actions.first()).copied());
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
            self.cursor = targets.first().copied().or(nearest).unwrap_or(self.cursor);
        }
        self.refusal = talent.is_none().then(|| format!("{} has no action.", unit.id));
    }
}

impl Screen for MatchScreen {
    fn draw(&self, app: &App, canvas: &mut Canvas) {
        if let Some(game) = app.session.arena() {
            self.render(app, canvas, game);
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let held = self.end_key.is_held(press, &[Verb::EndTurn]);
        let skipped =
            self.playback.skip() && (self.playback.alarming || press.verb == Some(Verb::Switch));
        let (Some(game), Some(verb)) =
            (app.session.arena(), press.verb.filter(|_| !skipped && !held))
        else {
            return Flow::Stay;
        };
        self.refusal = None;
        let unit = match (verb, game.active()) {
            (Verb::Help, _) => return Flow::push(help::arena_help(app)),
            (Verb::Log, _) => return Flow::push(menus::whole_log(app, Game::Arena)),
            (Verb::Back, _) if self.aiming.is_none() => return Flow::push(menus::main_menu(app)),
            (Verb::Confirm, None) => return Flow::push(menus::main_menu(app)),
            (Verb::Vision, None) => {
                let replay = app.session.replay_path(Game::Arena);
                return replay.map_or(Flow::Stay, |path| menus::watch(app, &path));
            }
            (_, None) => return Flow::Stay,
            (_, Some(unit)) => unit,
        };
        let id = unit.id;
        match self.interpret(game, unit, verb).map(|order| app.session.arena_order(order)) {
            Some(Ok(beats)) => {
                let playback = Playback::of(beats, app);
                app.startled = playback.alarming;
                *self = Self {
                    playback,
                    scroll: std::mem::take(&mut self.scroll),
                    end_key: self.end_key,
                    ..Self::new(app)
                };
            }
            Some(Err(why)) => self.refusal = Some(format!("{id}: {why}.")),
            None => {}
        }
        Flow::Stay
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let hints: &[Hint] = match self.aiming {
            _ if self.playback.showing().is_some() => return vec![(Verb::Switch, "skip")],
            _ if !app.session.in_progress(Game::Arena) => {
                &[(Verb::Confirm, "menu"), (Verb::Vision, "replay"), (Verb::Log, "log")]
            }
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
                (Verb::Go, "advance+attack"),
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
