//! Another member's game as it is played, in this player's own size and theme.

use std::time::Duration;

use ratatui::{Frame, widgets::Paragraph};

use crate::{
    controller::{Flash, Game, WatchedPicture, Watcher, Weight},
    grid::Pos,
    mission::Scene,
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        replay::{Moment, Still, latest_move},
        style::{Ink, inked, wrapped},
        widgets::{Effect, LogPane, Viewport, cut_bottom, ruled, stage},
    },
};

const LOG_HEIGHT: u16 = 7;

pub struct LiveGame {
    watcher: Watcher,
    /// Where something last happened.
    focus: Option<Pos>,
    viewport: Viewport,
}

impl LiveGame {
    pub fn new(watcher: Watcher) -> Self {
        Self { watcher, focus: None, viewport: Viewport::default() }
    }

    fn moment(&self) -> Option<Moment<'_>> {
        let frame = self.watcher.latest.as_ref()?;
        let still = match &frame.picture {
            WatchedPicture::Mission(scene) => Still::Mission(scene),
            WatchedPicture::Arena(picture) => Still::Arena(picture),
        };
        Some(Moment {
            still,
            title: self.watcher.title.as_ref()?,
            latest_move: self.focus,
            effect: Effect::still_of(frame),
            heading: self.watcher.heading(),
            details: Vec::new(),
            briefing: self.watcher.briefing().collect(),
        })
    }

    fn latest_scene(&self) -> Option<&Scene> {
        match &self.watcher.latest.as_ref()?.picture {
            WatchedPicture::Mission(scene) => Some(scene),
            WatchedPicture::Arena(_) => None,
        }
    }

    /// Says where someone has moved since an earlier scene.
    fn moved_since(&self, before: Option<&Scene>) -> Option<Pos> {
        if let Some(Flash::Stir(pos)) = self.watcher.latest.as_ref()?.flash {
            return Some(pos);
        }
        latest_move(before?, self.latest_scene()?)
    }
}

impl Screen for LiveGame {
    fn draw(&mut self, app: &App, frame: &mut Frame, _: &mut Hotspots) {
        let entries = self.watcher.log.newest_first().filter(|entry| entry.weight > Weight::Detail);
        let mut log = LogPane::new(app, entries);
        log.heading = inked(format!("Watching {}", self.watcher.member), Ink::Frame);
        let mut viewport = self.viewport;
        if let Some(moment) = self.moment() {
            moment.draw(app, log, &mut viewport, frame);
        } else {
            let (top, bottom) = cut_bottom(stage(frame), LOG_HEIGHT);
            let text = format!("{}. There is nothing to see right now.", self.watcher.heading());
            let rows = wrapped(&text, Ink::Text, top.width - 2);
            frame.render_widget(Paragraph::new(rows).block(ruled("Watching", Ink::Frame)), top);
            frame.render_widget(log, bottom);
        }
        self.viewport = viewport;
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        if self.viewport.takes(press.verb) || press.verb != Some(Verb::Back) {
            return Flow::Stay;
        }
        app.session.stop_watching();
        Flow::Pop
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::ZoomIn, "zoom"), (Verb::Back, "stop watching")]
    }

    fn game(&self) -> Option<Game> {
        self.watcher.title.as_ref().map(|title| title.game)
    }

    fn time_to_next_tick(&self, _: &App) -> Option<Duration> {
        Some(Watcher::PACE)
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        let before = self.latest_scene().cloned();
        if self.watcher.look(app.session.archive.record()).is_none() {
            return Flow::Unchanged;
        }
        self.focus = self.moved_since(before.as_ref()).or(self.focus);
        Flow::Stay
    }
}
