//! Watching a finished game.

use std::time::Duration;

use ratatui::layout::{Constraint, Layout};

use super::{
    App, Flow, Press, Screen, arena,
    canvas::{Canvas, inked, wrapped},
    help,
    keys::{Hint, Verb},
    mission,
    theme::Ink,
    widgets::{Board, Reader, Scroll, log_pane},
};
use crate::{
    controller::{Reel, Replay},
    grid::Pos,
    mission::{Role, Scene},
};

/// Milliseconds to an event, from the slowest speed to the fastest.
const SPEEDS: [u64; 5] = [800, 400, 200, 100, 40];

pub struct Viewer {
    replay: Replay,
    at: usize,
    last: usize,
    playing: bool,
    speed: usize,
    unveiled: bool,
    scroll: Scroll,
}

impl Viewer {
    pub fn new(replay: Replay) -> Self {
        let last = replay.entries().len().saturating_sub(1);
        Self {
            replay,
            at: 0,
            last,
            playing: true,
            speed: 2,
            unveiled: false,
            scroll: Scroll::default(),
        }
    }

    fn board(&self) -> Board {
        let (mut board, flash) = match &self.replay.reel {
            Reel::Mission(beats) => {
                let scene = |index: usize| {
                    if self.unveiled {
                        &beats[index].scene.unveiled
                    } else {
                        &beats[index].scene.seen
                    }
                };
                let latest_move =
                    (1..=self.at).rev().find_map(|index| mover(scene(index - 1), scene(index)));
                let trooper =
                    scene(self.at).pieces.iter().find(|it| it.figure.role == Role::Trooper);
                let focus = latest_move.or(trooper.map(|it| it.figure.pos)).unwrap_or_default();
                (mission::map::board(scene(self.at), focus), &beats[self.at].flash)
            }
            Reel::Arena(beats) => {
                let scene = &beats[self.at].scene;
                (
                    arena::map::board(
                        scene,
                        scene.pawns.first().map(|it| it.pos).unwrap_or_default(),
                    ),
                    &beats[self.at].flash,
                )
            }
        };
        flash.iter().for_each(|flash| board.flash(flash));
        board
    }

    /// The first event of the next turn, or of the one before.
    fn turn_away(&self, by: isize) -> usize {
        let entries = self.replay.entries();
        let wanted = entries[self.at].turn.saturating_add_signed(by as i32);
        entries.iter().position(|it| it.turn >= wanted).unwrap_or(self.last)
    }
}

/// Where someone has got to between two scenes.
fn mover(before: &Scene, after: &Scene) -> Option<Pos> {
    let moved =
        after.pieces.iter().zip(&before.pieces).find(|(now, was)| now.figure.pos != was.figure.pos);
    moved.map(|(now, _)| now.figure.pos)
}

impl Screen for Viewer {
    fn draw(&self, _: &App, canvas: &mut Canvas) {
        let [map, log] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(5)]).areas(canvas.stage());
        let entries = self.replay.entries();
        let state =
            if self.playing { format!("speed {}", self.speed + 1) } else { "paused".into() };
        let flags = [
            (self.unveiled, " · fog lifted"),
            (!self.replay.whole, " · the end of this file is lost"),
        ];
        let flags: String = flags.iter().filter(|it| it.0).map(|it| it.1).collect();
        let heading = format!("Event {} of {} · {state}{flags}", self.at + 1, self.last + 1);
        let told = entries[..=self.at].iter().rev().copied().filter(|it| it.is_logged());
        log_pane(canvas, log, inked(heading, Ink::Frame), told, &[]);
        let title = format!("Replay · {} · turn {}", self.replay.title.name, entries[self.at].turn);
        self.board().draw(canvas, map, &title, &self.scroll);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let jump = match press.verb {
            Some(Verb::East) => Some(self.at + 1),
            Some(Verb::West) => Some(self.at.saturating_sub(1)),
            Some(Verb::Next | Verb::SouthEast) => Some(self.turn_away(1)),
            Some(Verb::Previous | Verb::NorthEast) => Some(self.turn_away(-1)),
            Some(Verb::NorthWest) => Some(0),
            Some(Verb::SouthWest) => Some(self.last),
            _ => None,
        };
        match (press.verb, jump) {
            (_, Some(to)) => (self.at, self.playing) = (to.min(self.last), false),
            (Some(Verb::Switch | Verb::Confirm), _) if self.at == self.last => {
                (self.at, self.playing) = (0, true)
            }
            (Some(Verb::Switch | Verb::Confirm), _) => self.playing ^= true,
            (Some(Verb::North), _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Some(Verb::South), _) => self.speed = self.speed.saturating_sub(1),
            (Some(Verb::Vision), _) => {
                self.unveiled ^= matches!(self.replay.reel, Reel::Mission(_))
            }
            (Some(Verb::Log), _) => {
                return Flow::push(Reader::of(
                    "Report",
                    wrapped(&self.replay.report(), Ink::Text, Reader::WIDTH),
                ));
            }
            (Some(Verb::Back), _) => return Flow::Pop,
            (Some(Verb::Help), _) => return Flow::push(help::help(app)),
            _ => {}
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::Switch, if self.playing { "pause" } else { "play" }),
            (Verb::North, "step, speed"),
            (Verb::Vision, "fog"),
            (Verb::Log, "report"),
            (Verb::Next, "turn"),
            (Verb::Back, "leave"),
        ]
    }

    fn pace(&self, _: &App) -> Option<Duration> {
        self.playing.then(|| Duration::from_millis(SPEEDS[self.speed]))
    }

    fn tick(&mut self, _: &mut App) -> Flow {
        self.at = (self.at + 1).min(self.last);
        self.playing = self.at < self.last;
        Flow::Stay
    }
}
