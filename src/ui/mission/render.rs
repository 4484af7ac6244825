//! Putting the mission screen together.

use ratatui::{Frame, text::Span};

use super::{
    Context, MissionScreen,
    layout::Panes,
    modes::CANNOT,
    panes::{briefing::Briefing, files::Files, map, unit::UnitPanel},
    shading::{Shading, mark_next_moves},
};
use crate::{
    controller::Weight,
    mission::{Clock, Floorplan, Side},
    ui::{
        style::{Ink, inked},
        widgets::{Advice, Board, LogPane, MapPane, stage},
    },
};

/// The longest story that the log pane takes, which is about three lines.
const OPENING: usize = 200;

impl MissionScreen {
    pub(super) fn render(&mut self, context: Context, frame: &mut Frame) {
        let Context { view, .. } = context;
        let (mut panes, now) = (Panes::new(stage(frame), view.extent()), view.scene());
        let spare = panes.spare_from_the_log();
        let scene = self.playback.showing().map_or(&now, |it| &it.picture);
        let briefing = Briefing::new(context, scene);
        // Until the first move, the log has the room that the briefing may lack.
        let untouched = view.clock == Clock::START && view.units().all(|it| !it.round.acted);
        let opens_with_story = untouched
            && view.brief.story.len() <= OPENING
            && !briefing.has_room_for_story(panes.briefing);
        let turn = self.playback.showing().map_or(view.clock.turn, |it| it.entry.turn);
        let is_theirs = view.clock.side == Side::Enemy || turn < view.clock.turn;
        let whose = if is_theirs { "enemy turn" } else { "turn" };
        let title = format!("{} · {whose} {turn}", view.brief.name);
        let mut board = map::board(scene, context.unit.pos);
        self.mark(context, &mut board);
        let unit = UnitPanel {
            view,
            scene,
            unit: self.mode.subject(context),
            holding: context.mission.holding,
        };
        let story = opens_with_story.then(|| inked(view.brief.story.clone(), Ink::Text));
        let twist = view.brief.twist.filter(|_| untouched);
        let twist = twist.map(|it| inked(format!("{it}: {}", it.spec().about), Ink::Warning));
        let daily = untouched.then(|| context.app.session.describe_daily()).flatten();
        let daily = daily.map(|it| inked(it, Ink::Accent));
        let log = self.log_pane(context, story.into_iter().chain(twist).chain(daily).collect());
        panes.grow_the_log(log.rows_needed(panes.log.width));
        if let Some([squad, enemy]) = spare {
            frame.render_widget(Files::of_the_squad(&view), squad);
            frame.render_widget(Files::of_the_enemy(&view), enemy);
        }
        frame.render_widget(briefing, panes.briefing);
        frame.render_widget(unit, panes.unit);
        frame.render_widget(log, panes.log);
        frame.render_stateful_widget(
            MapPane { board: &board, title },
            panes.map,
            &mut self.viewport,
        );
        frame.set_cursor_position(self.viewport.cursor);
        if self.mode.has_pop_up() && self.playback.showing().is_none() {
            self.mode.pop_up(context, frame, panes.unit);
        }
    }

    fn mark(&self, context: Context, board: &mut Board) {
        if let Some(frame) = self.playback.showing() {
            return board.flash(frame.flash.as_ref());
        }
        board.also_shown.extend(context.view.noticed_by(context.unit).map(|it| it.figure.pos));
        if self.mode.leaves_room_for_shading() || self.shading != Shading::Automatic {
            self.shading.draw(context, board);
        }
        mark_next_moves(&context.view, board);
        self.mode.overlay(context, board);
    }

    fn log_pane<'a>(&'a self, context: Context<'a>, opening: Vec<Span<'static>>) -> LogPane<'a> {
        let Context { app, view, .. } = context;
        let told =
            app.session.games.log(app.session.games.mission_game()).skip(self.playback.untold());
        let mut pane = LogPane::new(app, told.filter(|it| it.weight > Weight::Detail));
        if self.playback.showing().is_some() {
            return pane;
        }
        pane.remarks = self.mode.remarks(context);
        pane.advice = self.coach.advice(context).map(Advice::Hint);
        pane.news = &self.playback.news;
        if let Some(question) = view.question {
            let asked = format!("React? {} {}", view.name(question.by), question.trigger);
            pane.heading = inked(asked, Ink::Warning);
        }
        if pane.remarks.is_empty() && self.refusal.is_none() {
            pane.remarks = opening;
        }
        if let Some(remark) = self.shading.remark(context).filter(|_| {
            pane.remarks.is_empty() && (pane.advice.is_none() || self.shading != Shading::Automatic)
        }) {
            pane.advice = Some(Advice::Aside(remark));
        }
        pane.refusal = self.refusal.as_deref();
        // The refusal says what a preview had warned of.
        pane.remarks.retain(|it| self.refusal.is_none() || !it.content.starts_with(CANNOT));
        pane
    }
}
