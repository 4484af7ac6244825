//! Watching a finished game.

mod moment;

use std::time::Duration;

use ratatui::Frame;

pub use self::moment::{Moment, Still, latest_move};
use super::{
    App, Flow, Hotspots, Press, Screen,
    keys::{Hint, Verb},
    style::{Ink, inked, wrapped},
    widgets::{Animation, Effect, LogPane, Reader, Viewport},
};
use crate::{
    controller::{Flash, Game, GamePicture, Playhead},
    grid::Pos,
    mission::{Scene, Scenes},
    settings::Speed,
};

/// These are the milliseconds that an event is shown for, from the slowest speed to the fastest.
const SPEEDS: [u64; 5] = [800, 400, 200, 100, 40];
const USUAL_SPEED: usize = 2;
/// The log pane never has room for more entries than this.
const MOST_LOG_ENTRIES: usize = 32;

pub struct Viewer {
    playhead: Playhead,
    is_playing: bool,
    /// This is an index into [`SPEEDS`].
    speed: usize,
    is_fog_lifted: bool,
    viewport: Viewport,
    /// This is set while the effect of the event on screen is being played.
    animation: Option<Animation>,
}

impl Viewer {
    pub fn new(playhead: Playhead) -> Self {
        Self {
            playhead,
            is_playing: true,
            speed: USUAL_SPEED,
            is_fog_lifted: false,
            viewport: Viewport::default(),
            animation: None,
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
            parts.push("showing everything".into());
        }
        parts.extend(self.playhead.replay().cut_short.clone());
        parts.join(" · ")
    }

    fn moment(&self) -> Moment<'_> {
        let title = &self.playhead.replay().title;
        let frame = self.playhead.frame();
        let (still, latest_move) = match &frame.picture {
            GamePicture::Mission(scenes) => {
                (Still::Mission(self.scene_of(scenes)), self.latest_move_of_a_mission())
            }
            GamePicture::Arena(picture) => (Still::Arena(picture), self.latest_move_of_a_match()),
        };
        let effect = match self.animation {
            Some(animation) => animation.effect_of(frame),
            // Effects that went by at speed would only flicker.
            None if self.is_playing && self.speed > USUAL_SPEED => None,
            None => Effect::still_of(frame),
        };
        let turn = format!("{} {}", title.game.period(), frame.entry.turn);
        Moment {
            still,
            title,
            latest_move,
            effect,
            heading: format!("Replay · {}", title.name),
            details: vec![inked(turn, Ink::Text)],
            briefing: vec![title.about.clone()],
        }
    }

    /// Returns the animation of the event on screen, if it has one that there is time to play.
    fn start_animation(&self, speed: Speed) -> Option<Animation> {
        let has_effect = !matches!(self.playhead.frame().flash, None | Some(Flash::Stir(_)));
        let has_time = self.is_playing && self.speed <= USUAL_SPEED && speed != Speed::None;
        (has_effect && has_time).then(|| Animation::at(speed))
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
    fn draw(&mut self, app: &App, frame: &mut Frame, _: &mut Hotspots) {
        let mut log = LogPane::new(app, self.playhead.log().take(MOST_LOG_ENTRIES));
        log.heading = inked(self.heading(), Ink::Frame);
        let mut viewport = self.viewport;
        self.moment().draw(app, log, &mut viewport, frame);
        self.viewport = viewport;
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        let Some(verb) = press.verb else { return Flow::Stay };
        self.animation = None;
        self.viewport.takes(press.verb);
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
        if let (Some(animation), Some(flash)) = (self.animation, &self.playhead.frame().flash) {
            return Some(animation.time_of_a_step(flash));
        }
        self.is_playing.then(|| Duration::from_millis(SPEEDS[self.speed]))
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        if let (Some(animation), Some(flash)) = (&mut self.animation, &self.playhead.frame().flash)
            && !animation.advance(flash)
        {
            return Flow::Stay;
        }
        self.playhead.seek(self.playhead.at() + 1);
        self.is_playing = self.playhead.at() < self.playhead.last();
        self.animation = self.start_animation(app.settings.animation);
        Flow::Stay
    }
}
