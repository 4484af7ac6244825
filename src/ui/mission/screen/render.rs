//! Putting the mission screen together.

use ratatui::{Frame, text::Span};

use super::MissionScreen;
use crate::{
    controller::Weight,
    mission::{Floorplan, Scene, Side, TurnClock, View},
    ui::{
        mission::{
            Context,
            layout::Panes,
            panes::{briefing::Briefing, files::Files, map, unit::UnitPanel},
            shading::{Shading, mark_next_moves},
        },
        style::{Ink, inked},
        widgets::{Advice, Board, LogPane, MapPane, stage},
    },
};

/// The log pane takes no story longer than this, which is about three lines.
const LONGEST_OPENING_STORY: usize = 200;

impl MissionScreen {
    pub(super) fn render(&mut self, context: Context, frame: &mut Frame) {
        let view = context.view;
        let present = view.scene();
        let scene = self.playback.showing().map_or(&present, |frame| &frame.picture);
        let mut panes = Panes::new(stage(frame), view.extent());
        if let Some([squad, enemy]) = panes.take_room_for_files() {
            frame.render_widget(Files::of_the_squad(&view), squad);
            frame.render_widget(Files::of_the_enemy(&view), enemy);
        }

        let briefing = Briefing::new(context, scene);
        let opening = opening_remarks(context, briefing.has_room_for_story(panes.briefing));
        let log = self.log_pane(context, opening);
        panes.grow_the_log(log.rows_needed(panes.log.width));
        frame.render_widget(log, panes.log);
        frame.render_widget(briefing, panes.briefing);

        let unit = self.mode.subject(context);
        let holding = context.mission.holding;
        frame.render_widget(UnitPanel { view, scene, unit, holding }, panes.unit);

        let board = self.board(context, scene);
        let map = MapPane { board: &board, title: self.map_title(&view) };
        frame.render_stateful_widget(map, panes.map, &mut self.viewport);
        frame.set_cursor_position(self.viewport.cursor);

        if self.playback.showing().is_none() {
            self.mode.pop_up(context, frame, panes.unit);
        }
    }

    fn map_title(&self, view: &View) -> String {
        let turn = self.playback.showing().map_or(view.clock.turn, |frame| frame.entry.turn);
        let is_the_enemys = view.clock.side == Side::Enemy || turn < view.clock.turn;
        let whose = if is_the_enemys { "enemy turn" } else { "turn" };
        format!("{} · {whose} {turn}", view.brief.name)
    }

    fn board(&self, context: Context, scene: &Scene) -> Board {
        let mut board = map::board(scene, context.unit.pos);
        if let Some(frame) = self.playback.showing() {
            board.flash(frame.flash.as_ref());
            return board;
        }
        let in_sight = context.view.noticed_by(context.unit);
        board.also_shown.extend(in_sight.map(|contact| contact.figure.pos));
        if self.mode.leaves_room_for_shading() || self.shading != Shading::Automatic {
            self.shading.draw(context, &mut board);
        }
        mark_next_moves(&context.view, &mut board);
        self.mode.overlay(context, &mut board);
        board
    }

    fn log_pane<'a>(&'a self, context: Context<'a>, opening: Vec<Span<'static>>) -> LogPane<'a> {
        let Context { app, view, .. } = context;
        let games = &app.session.games;
        let told = games.log(games.mission_game()).skip(self.playback.untold());
        let mut pane = LogPane::new(app, told.filter(|entry| entry.weight > Weight::Detail));
        if self.playback.showing().is_some() {
            return pane;
        }
        if let Some(question) = view.question {
            let asked = format!("React? {} {}", view.name(question.by), question.trigger);
            pane.heading = inked(asked, Ink::Warning);
        }
        pane.news = &self.playback.news;
        pane.refusal = self.refusal.as_deref();
        let remarks = self.mode.remarks(context);
        let has_nothing_to_say = remarks.is_empty();
        if has_nothing_to_say && self.refusal.is_none() {
            pane.remarks = opening;
        }
        for remark in remarks {
            // A refusal says what an objection had warned of.
            if !(remark.is_objection && self.refusal.is_some()) {
                pane.remarks.push(remark.text);
            }
        }
        pane.advice = self.coach.advice(context).map(Advice::Hint);
        let outranks_the_hint = pane.advice.is_none() || self.shading != Shading::Automatic;
        if has_nothing_to_say
            && pane.remarks.is_empty()
            && outranks_the_hint
            && let Some(remark) = self.shading.remark(context)
        {
            pane.advice = Some(Advice::Aside(remark));
        }
        pane
    }
}

/// Until the first move, the log has room for what the briefing may not.
fn opening_remarks(
    Context { app, view, .. }: Context,
    briefing_tells_the_story: bool,
) -> Vec<Span<'static>> {
    let mut remarks = Vec::new();
    if view.clock != TurnClock::START || view.units().any(|unit| unit.round.acted) {
        return remarks;
    }
    if view.brief.story.len() <= LONGEST_OPENING_STORY && !briefing_tells_the_story {
        remarks.push(inked(view.brief.story.clone(), Ink::Text));
    }
    if let Some(twist) = view.brief.twist {
        remarks.push(inked(format!("{twist}: {}", twist.spec().about), Ink::Warning));
    }
    if let Some(daily) = app.session.describe_daily() {
        remarks.push(inked(daily, Ink::Accent));
    }
    remarks
}
