//! Watching a finished game.

mod moment;

use std::time::Duration;

use ratatui::Frame;

pub use self::moment::{Moment, Panes, latest_move};
use super::{
    App, Flow, Press, Screen,
    keys::{Hint, Verb},
    style::{Ink, inked, wrapped},
    widgets::{LogPane, Reader, Viewport, inside, stage},
};
use crate::{
    controller::{Flash, Game, GamePicture, Playhead},
    grid::Pos,
    mission::{Scene, Scenes},
};

/// These are the milliseconds that an event is shown for, from the slowest speed to the fastest.
const SPEEDS: [u64; 5] = [800, 400, 200, 100, 40];
const USUAL_SPEED: usize = 2;

pub struct Viewer {
    playhead: Playhead,
    is_playing: bool,
    /// This is an index into [`SPEEDS`].
    speed: usize,
    is_fog_lifted: bool,
    viewport: Viewport,
}

impl Viewer {
    pub fn new(playhead: Playhead) -> Self {
        Self {
            playhead,
            is_playing: true,
            speed: USUAL_SPEED,
            is_fog_lifted: false,
            viewport: Viewport::default(),
        }
    }

    fn has_fog(&self) -> bool {
        self.playhead.replay().title.game == Game::Mission
    }

    fn heading(&self) -> String {
        let event = format!("Event {} of {}", self.playhead.at() + 1, self.playhead.last() + 1);
        let pace =
            if self.is_playing { format!("speed {}", self.speed + 1) } else { "paused".into() };
        let mut parts = vec![event, pace];
        if self.is_fog_lifted {
            parts.push("fog lifted".into());
        }
        parts.extend(self.playhead.replay().cut_short.clone());
        parts.join(" · ")
    }

    fn moment(&self, roster_width: u16) -> Moment {
        let title = &self.playhead.replay().title;
        let frame = self.playhead.frame();
        let mut moment = match &frame.picture {
            GamePicture::Mission(scenes) => {
                let focus = self.latest_move_of_a_mission();
                Moment::of_scene(self.scene_of(scenes), focus, &title.cast, roster_width)
            }
            GamePicture::Arena(picture) => {
                Moment::of_picture(picture, self.latest_move_of_a_match(), title.home, roster_width)
            }
        };
        moment.board.flash(frame.flash.as_ref());
        moment
    }

    fn scene_of<'a>(&self, scenes: &'a Scenes) -> &'a Scene {
        if self.is_fog_lifted { &scenes.unveiled } else { &scenes.seen }
    }

    fn latest_move_of_a_mission(&self) -> Option<Pos> {
        let newest_first = self.playhead.recent().filter_map(|frame| match &frame.picture {
            GamePicture::Mission(scenes) => Some(self.scene_of(scenes)),
            GamePicture::Arena(_) => None,
        });
        let mut pairs = newest_first.clone().zip(newest_first.skip(1));
        pairs.find_map(|(after, before)| latest_move(before, after))
    }

    fn latest_move_of_a_match(&self) -> Option<Pos> {
        self.playhead.recent().find_map(|frame| match frame.flash {
            Some(Flash::Stir(pos)) => Some(pos),
            _ => None,
        })
    }

    fn pause_at(&mut self, event: usize) {
        self.playhead.seek(event);
        self.is_playing = false;
    }

    /// At the end of the replay, this starts it again.
    fn play_or_pause(&mut self) {
        if self.playhead.at() == self.playhead.last() {
            self.playhead.seek(0);
            self.is_playing = true;
        } else {
            self.is_playing = !self.is_playing;
        }
    }

    fn report(&self) -> Reader {
        let report = self.playhead.replay().report();
        Reader::of("Report", wrapped(report.trim_end(), Ink::Text, Reader::WIDTH))
    }
}

impl Screen for Viewer {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let panes = Panes::new(stage(frame));
        let replayed = &self.playhead.replay().title;
        let turn = self.playhead.frame().entry.turn;
        let title = format!("Replay · {} · {} {turn}", replayed.name, replayed.game.period());
        self.moment(inside(panes.roster).width).draw(frame, &panes, title, &mut self.viewport);
        let mut log =
            LogPane::new(app, self.playhead.log().take(4 * usize::from(panes.log.height)));
        log.heading = inked(self.heading(), Ink::Frame);
        frame.render_widget(log, panes.log);
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        let Some(verb) = press.verb else { return Flow::Stay };
        // The diagonals are Home, End, PgUp and PgDn.
        match verb {
            Verb::East => self.pause_at(self.playhead.at() + 1),
            Verb::West => self.pause_at(self.playhead.at().saturating_sub(1)),
            Verb::Next | Verb::SouthEast => self.pause_at(self.playhead.start_of_turn(1)),
            Verb::Previous | Verb::NorthEast => self.pause_at(self.playhead.start_of_turn(-1)),
            Verb::NorthWest => self.pause_at(0),
            Verb::SouthWest => self.pause_at(self.playhead.last()),
            Verb::Switch | Verb::Confirm => self.play_or_pause(),
            Verb::North => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Verb::South => self.speed = self.speed.saturating_sub(1),
            Verb::Vision if self.has_fog() => self.is_fog_lifted = !self.is_fog_lifted,
            Verb::Log => return Flow::push(self.report()),
            Verb::Back => return Flow::Pop,
            _ => {}
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        let mut hints = vec![
            (Verb::Switch, if self.is_playing { "pause" } else { "play" }),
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

    fn time_to_next_tick(&self, _: &App) -> Option<Duration> {
        self.is_playing.then(|| Duration::from_millis(SPEEDS[self.speed]))
    }

    fn tick(&mut self, _: &mut App) -> Flow {
        self.playhead.seek(self.playhead.at() + 1);
        self.is_playing = self.playhead.at() < self.playhead.last();
        Flow::Stay
    }
}
