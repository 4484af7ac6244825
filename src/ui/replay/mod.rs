//! Watching a finished game.

mod frame;

use std::time::Duration;

use ratatui::layout::{Constraint, Layout};

use self::frame::Frame;
use super::{
    App, Flow, Press, Screen,
    keys::{Hint, Verb, cycle},
    paint::{Canvas, Ink, inked, wrapped},
    widgets::{LogPane, Panes, Reader, Scroll},
};
use crate::controller::{Game, Replay};

/// Milliseconds to an event, from the slowest speed to the fastest.
const SPEEDS: [u64; 5] = [800, 400, 200, 100, 40];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fog {
    Down,
    Lifted,
}

pub struct Viewer {
    replay: Replay,
    at: usize,
    last: usize,
    playing: bool,
    speed: usize,
    fog: Fog,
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
            fog: Fog::Down,
            scroll: Scroll::default(),
        }
    }

    fn has_fog(&self) -> bool {
        self.replay.title.game == Game::Mission
    }

    fn heading(&self) -> String {
        let mut parts = vec![format!("Event {} of {}", self.at + 1, self.last + 1)];
        parts.push(if self.playing {
            format!("speed {}", self.speed + 1)
        } else {
            "paused".into()
        });
        if self.fog == Fog::Lifted {
            parts.push("fog lifted".into());
        }
        if !self.replay.whole {
            parts.push("the end of this file is lost".into());
        }
        parts.join(" · ")
    }

    /// The first event of the next turn, or of the one before.
    fn turn_away(&self, by: isize) -> usize {
        let entries = self.replay.entries();
        let wanted = entries[self.at].turn.saturating_add_signed(by as i32);
        entries.iter().position(|it| it.turn >= wanted).unwrap_or(self.last)
    }
}

impl Screen for Viewer {
    fn draw(&self, app: &App, canvas: &mut Canvas) {
        let stage = canvas.stage();
        let [top, log] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(stage.height / 5 + 1)])
                .areas(stage);
        let [map, roll] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(Panes::unit_width(stage))])
                .areas(top);
        let (entries, title) = (self.replay.entries(), &self.replay.title);

        let roll = canvas.pane(roll, "Units");
        let frame = Frame::of(&self.replay, self.at, self.fog, roll.width);
        canvas.rows(roll, &frame.roll);
        let title =
            format!("Replay · {} · {} {}", title.name, title.game.period(), entries[self.at].turn);
        frame.board.draw(canvas, map, &title, &self.scroll);

        let told = entries[..=self.at].iter().rev().copied().filter(|it| it.is_logged());
        LogPane { heading: inked(self.heading(), Ink::Frame), ..LogPane::default() }
            .draw(app, canvas, log, told);
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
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
            (Some(Verb::Vision), _) if self.has_fog() => {
                self.fog = cycle(&[Fog::Down, Fog::Lifted], self.fog, 1)
            }
            (Some(Verb::Log), _) => {
                let report = wrapped(self.replay.report().trim_end(), Ink::Text, Reader::WIDTH);
                return Flow::push(Reader::of("Report", report));
            }
            (Some(Verb::Back), _) => return Flow::Pop,

            _ => {}
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        let mut hints = vec![
            (Verb::Switch, if self.playing { "pause" } else { "play" }),
            (Verb::North, "step, speed"),
            (Verb::Next, self.replay.title.game.period()),
            (Verb::Log, "report"),
        ];
        if self.has_fog() {
            hints.push((Verb::Vision, "fog"));
        }
        hints.push((Verb::Back, "leave"));
        hints
    }

    fn game(&self) -> Option<Game> {
        Some(self.replay.title.game)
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
