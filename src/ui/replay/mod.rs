//! Watching a finished game.

mod moment;

use std::time::Duration;

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    widgets::Paragraph,
};

pub use self::moment::{Moment, mover};
use super::{
    App, Flow, Press, Screen,
    keys::{Hint, Verb, cycle},
    widgets::{LogPane, MapPane, Reader, Viewport, boxed, inside, stage, unit_width},
};
use crate::{
    controller::{Game, Playhead},
    ui::style::{Ink, inked, wrapped},
};

/// Milliseconds to an event, from the slowest speed to the fastest.
const SPEEDS: [u64; 5] = [800, 400, 200, 100, 40];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fog {
    Down,
    Lifted,
}

pub struct Viewer {
    playhead: Playhead,
    playing: bool,
    speed: usize,
    fog: Fog,
    viewport: Viewport,
}

impl Viewer {
    pub fn new(playhead: Playhead) -> Self {
        Self { playhead, playing: true, speed: 2, fog: Fog::Down, viewport: Viewport::default() }
    }

    fn has_fog(&self) -> bool {
        self.playhead.replay().title.game == Game::Mission
    }

    fn heading(&self) -> String {
        let mut parts =
            vec![format!("Event {} of {}", self.playhead.at() + 1, self.playhead.last() + 1)];
        parts.push(if self.playing {
            format!("speed {}", self.speed + 1)
        } else {
            "paused".into()
        });
        if self.fog == Fog::Lifted {
            parts.push("fog lifted".into());
        }
        parts.extend(self.playhead.replay().cut_short.clone());
        parts.join(" · ")
    }
}

/// For the map, the roll of units and the log.
pub fn panes(stage: Rect) -> [Rect; 3] {
    let [top, log] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(stage.height / 5 + 1)])
            .areas(stage);
    let [map, roll] =
        Layout::horizontal([Constraint::Fill(1), Constraint::Length(unit_width(stage))]).areas(top);
    [map, roll, log]
}

impl Screen for Viewer {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let [map, roll, log] = panes(stage(frame));
        let (title, turn) = (&self.playhead.replay().title, self.playhead.frame().entry.turn);

        let moment = Moment::of(&self.playhead, self.fog, inside(roll).width);
        frame.render_widget(Paragraph::new(moment.roll).block(boxed("Units")), roll);
        let title = format!("Replay · {} · {} {turn}", title.name, title.game.period());
        frame.render_stateful_widget(
            MapPane { board: &moment.board, title },
            map,
            &mut self.viewport,
        );
        frame.set_cursor_position(self.viewport.cursor);
        let mut log_pane = LogPane::new(app, self.playhead.log().take(4 * usize::from(log.height)));
        log_pane.heading = inked(self.heading(), Ink::Frame);
        frame.render_widget(log_pane, log);
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        let jump = match press.verb {
            Some(Verb::East) => Some(self.playhead.at() + 1),
            Some(Verb::West) => Some(self.playhead.at().saturating_sub(1)),
            Some(Verb::Next | Verb::SouthEast) => Some(self.playhead.start_of_turn(1)),
            Some(Verb::Previous | Verb::NorthEast) => Some(self.playhead.start_of_turn(-1)),
            Some(Verb::NorthWest) => Some(0),
            Some(Verb::SouthWest) => Some(self.playhead.last()),
            _ => None,
        };
        match (press.verb, jump) {
            (_, Some(to)) => {
                self.playhead.seek(to);
                self.playing = false;
            }
            (Some(Verb::Switch | Verb::Confirm), _)
                if self.playhead.at() == self.playhead.last() =>
            {
                self.playhead.seek(0);
                self.playing = true;
            }
            (Some(Verb::Switch | Verb::Confirm), _) => self.playing ^= true,
            (Some(Verb::North), _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (Some(Verb::South), _) => self.speed = self.speed.saturating_sub(1),
            (Some(Verb::Vision), _) if self.has_fog() => {
                self.fog = cycle(&[Fog::Down, Fog::Lifted], self.fog, 1)
            }
            (Some(Verb::Log), _) => {
                let report =
                    wrapped(self.playhead.replay().report().trim_end(), Ink::Text, Reader::WIDTH);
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
            (Verb::Next, self.playhead.replay().title.game.period()),
            (Verb::Log, "report"),
        ];
        if self.has_fog() {
            hints.push((Verb::Vision, "fog"));
        }
        hints.push((Verb::Back, "leave"));
        hints
    }

    fn game(&self) -> Option<Game> {
        Some(self.playhead.replay().title.game)
    }

    fn pace(&self, _: &App) -> Option<Duration> {
        self.playing.then(|| Duration::from_millis(SPEEDS[self.speed]))
    }

    fn tick(&mut self, _: &mut App) -> Flow {
        self.playhead.seek(self.playhead.at() + 1);
        self.playing = self.playhead.at() < self.playhead.last();
        Flow::Stay
    }
}
