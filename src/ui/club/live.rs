//! Another member's game as it is played, in this player's own size and theme.

use std::time::Duration;

use ratatui::{Frame, widgets::Paragraph};

use crate::{
    controller::{Flash, Game, WatchedPicture, Watcher, Weight},
    grid::Pos,
    mission::Scene,
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        replay::{Moment, Panes, latest_move},
        style::{Ink, Row, abridged, inked, wrapped},
        widgets::{LogPane, Viewport, boxed, inside, stage},
    },
};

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

    fn moment(&self, width: u16) -> Option<Moment> {
        let frame = self.watcher.latest.as_ref()?;
        let title = self.watcher.title.as_ref()?;
        let mut moment = match &frame.picture {
            WatchedPicture::Mission(scene) => {
                Moment::of_scene(scene, self.focus, &title.cast, width)
            }
            WatchedPicture::Arena(picture) => {
                Moment::of_picture(picture, self.focus, title.home, width)
            }
        };
        moment.board.flash(frame.flash.as_ref());
        Some(moment)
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
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let panes = Panes::new(stage(frame));
        let heading = self.watcher.heading();
        let roster_width = inside(panes.roster).width;
        if let Some(mut moment) = self.moment(roster_width) {
            moment.roster.push(Row::default());
            for line in self.watcher.briefing() {
                moment.roster.extend(wrapped(&line, Ink::Faint, roster_width));
            }
            let title = abridged(&heading, usize::from(panes.map.width) - 4);
            moment.draw(frame, &panes, title, &mut self.viewport);
        } else {
            let area = panes.map.union(panes.roster);
            let text = format!("{heading}. There is nothing to see just now.");
            let rows = wrapped(&text, Ink::Text, inside(area).width);
            frame.render_widget(Paragraph::new(rows).block(boxed("Watching")), area);
        }
        let entries = self.watcher.log.newest_first().filter(|entry| entry.weight > Weight::Detail);
        let mut log = LogPane::new(app, entries);
        log.heading = inked(format!("Watching {}", self.watcher.member), Ink::Frame);
        frame.render_widget(log, panes.log);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        if press.verb != Some(Verb::Back) {
            return Flow::Stay;
        }
        app.session.stop_watching();
        Flow::Pop
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Back, "stop watching")]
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
