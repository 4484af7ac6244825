//! Putting the mission screen together.

use ratatui::layout::{Margin, Rect};

use super::{
    MissionScreen,
    modes::Context,
    panes::{
        briefing::{self, Story},
        glyphs, map, unit,
    },
};
use crate::{
    controller::{Game, Weight},
    mission::{Clock, Floorplan, Scene, Side},
    ui::{
        keys::Verb,
        paint::{Canvas, Ink, Wash, inked},
        widgets::{Board, LogPane, Panes},
    },
};

/// The longest story that the log pane takes, which is about three lines.
const OPENING: usize = 200;

impl MissionScreen {
    pub(super) fn render(&self, at: Context, canvas: &mut Canvas) {
        let Context { app, view, .. } = at;
        let (panes, frame, now) =
            (Panes::new(canvas.stage(), view.extent()), self.playback.showing(), view.scene());
        let scene = frame.map_or(&now, |it| &it.picture);

        let story = briefing::draw(canvas, panes.briefing, &view, scene, at.unit);
        if story == Story::LeftOut {
            let edge = panes.briefing.inner(Margin::new(1, 0));
            let more = format!(" {}: briefing ", app.keys.name(Verb::Briefing));
            canvas.tag(Rect { y: edge.bottom() - 1, ..edge }, inked(more, Ink::Faint));
        }
        unit::draw(canvas, panes.unit, &view, scene, self.mode.subject(at));
        let whose = if view.clock.side == Side::Enemy { "enemy turn" } else { "turn" };
        let title = format!("{} · {whose} {}", view.brief.name, view.clock.turn);
        self.board(at, scene).draw(canvas, panes.map, &title, &self.scroll);

        let log = if frame.is_some() { LogPane::default() } else { self.log_pane(at, story) };
        let entries = app.session.log(Game::Mission).skip(self.playback.untold());
        log.draw(app, canvas, panes.log, entries.filter(|it| it.weight > Weight::Detail));
        if frame.is_none() {
            self.mode.pop_up(at, canvas);
        }
    }

    fn board(&self, at: Context, scene: &Scene) -> Board {
        let mut board = map::board(scene, at.unit.pos);
        if let Some(frame) = self.playback.showing() {
            board.flash(frame.flash.as_ref());
            return board;
        }
        board.also_shown = at.view.noticed_by(at.unit).map(|it| it.figure.pos).collect();
        if self.shows_vision {
            for pos in at.view.exposure(at.unit).iter() {
                board.touch(pos, |tile| {
                    if tile.is_bare() {
                        tile.put(glyphs::EXPOSED.into());
                    }
                    tile.wash = Wash::Danger;
                });
            }
        }
        self.mode.overlay(at, &mut board);
        board
    }

    fn log_pane(&self, at: Context, story: Story) -> LogPane<'_> {
        let Context { app, view, .. } = at;
        let mut pane = LogPane {
            remarks: self.mode.remarks(at),
            advice: self.coach.advice(app).map(|it| inked(it, Ink::Accent)),
            news: &self.playback.news,
            ..LogPane::default()
        };
        if let Some(question) = view.question {
            let asked = format!("React? {} {}", view.name(question.by), question.trigger);
            pane.heading = inked(asked, Ink::Warning);
        }
        // Until the first move, the log has the room that the briefing may lack.
        let untouched = view.clock == Clock::START && view.units().all(|it| !it.round.acted);
        if untouched
            && pane.remarks.is_empty()
            && story == Story::LeftOut
            && view.brief.story.len() <= OPENING
        {
            pane.remarks.push(inked(&view.brief.story, Ink::Text));
        }
        if self.shows_vision && pane.remarks.is_empty() && view.threats().next().is_none() {
            pane.advice = Some(inked("Enemy sight is shown, and no enemy is in view.", Ink::Faint));
        }
        pane.remarks.extend(self.refusal.iter().map(|why| inked(why, Ink::Warning)));
        pane
    }
}
