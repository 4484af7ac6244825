//! Another member's game as it is played, in this player's own size and theme.

use std::time::Duration;

use ratatui::{Frame, widgets::Paragraph};

use crate::{
    controller::{Flash, Game, WatchedPicture, Watcher, Weight},
    grid::Pos,
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        replay::{Moment, mover, panes},
        style::{Ink, Row, abridged, inked, wrapped},
        widgets::{LogPane, MapPane, Viewport, boxed, inside, stage},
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
        let (frame, title) = self.watcher.latest.as_ref().zip(self.watcher.title.as_ref())?;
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
}

impl Screen for LiveGame {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let [map, roll, log] = panes(stage(frame));
        let heading = self.watcher.heading();
        match self.moment(inside(roll).width) {
            Some(Moment { board, roll: mut units }) => {
                let briefing = self
                    .watcher
                    .briefing()
                    .flat_map(|line| wrapped(&line, Ink::Faint, inside(roll).width));
                units.extend([Row::default()].into_iter().chain(briefing));
                frame.render_widget(Paragraph::new(units).block(boxed("Units")), roll);
                let title = abridged(&heading, usize::from(map.width) - 4);
                frame.render_stateful_widget(
                    MapPane { board: &board, title },
                    map,
                    &mut self.viewport,
                );
                frame.set_cursor_position(self.viewport.cursor);
            }
            None => {
                let (area, text) =
                    (map.union(roll), format!("{heading}. There is nothing to see just now."));
                let rows = wrapped(&text, Ink::Text, inside(area).width);
                frame.render_widget(Paragraph::new(rows).block(boxed("Watching")), area);
            }
        }
        let mut pane = LogPane::new(
            app,
            self.watcher.log.newest_first().filter(|it| it.weight > Weight::Detail),
        );
        pane.heading = inked(format!("Watching {}", self.watcher.member), Ink::Frame);
        frame.render_widget(pane, log);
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

    fn pace(&self, _: &App) -> Option<Duration> {
        Some(Watcher::PACE)
    }

    fn tick(&mut self, app: &mut App) -> Flow {
        let before = match self.watcher.latest.as_ref().map(|frame| &frame.picture) {
            Some(WatchedPicture::Mission(scene)) => Some(scene.clone()),
            _ => None,
        };
        if self.watcher.look(app.session.archive.record()).is_none() {
            return Flow::Rest;
        }
        let moved = self.watcher.latest.as_ref().and_then(|frame| {
            match (&frame.flash, &frame.picture, &before) {
                (Some(Flash::Stir(pos)), ..) => Some(*pos),
                (_, WatchedPicture::Mission(now), Some(before)) => mover(before, now),
                _ => None,
            }
        });
        self.focus = moved.or(self.focus);
        Flow::Stay
    }
}
