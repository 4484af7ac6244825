//! Putting the mission screen together.

use ratatui::{Frame, layout::Rect, text::Span};

use super::MissionScreen;
use crate::{
    controller::{Crew, SquareMark},
    mission::{Scene, Timing, TurnClock, UnitId},
    plain::listed_with_and,
    ui::{
        Hotspots,
        keys::Verb,
        mission::{
            Context, coaching,
            modes::Remark,
            panes::{
                briefing::Briefing,
                legend::legend,
                map,
                sightings::Sightings,
                signs,
                top_bar::{top_bar, who_is_awaited},
                unit::UnitPanel,
            },
            shading::{Shading, mark_next_moves},
        },
        style::{Ink, Wash, abridged, inked},
        widgets::{Advice, Board, Following, Highlight, KeyPane, LogPane, MapPane, Panes, cut_top},
    },
};

/// The log pane takes no story longer than this, which is about three lines.
const LONGEST_OPENING_STORY: usize = 200;
const LONGEST_NAME_ON_A_MARK: usize = 8;

impl MissionScreen {
    pub(super) fn render(&mut self, context: Context, frame: &mut Frame, hotspots: &mut Hotspots) {
        let Context { app, view, .. } = context;
        let present = view.scene();
        let showing = self.playback.showing();
        let scene = showing.map_or(&present, |frame| &frame.picture);
        let board = self.board(context, scene);
        let best = Panes::best_scale(frame.area(), board.footprint());
        let scale = self.viewport.wanted_scale(best, app.is_touched);
        let lay_out = |log: &LogPane| {
            Panes::new(frame.area(), board.footprint(), scale, |width| log.rows_needed(width))
        };

        let briefing = Briefing::new(context);
        let tells_the_story = briefing.has_room_for_story(lay_out(&LogPane::new(app, [])).briefing);
        let log = self.log_pane(context, opening_remarks(context, tells_the_story));
        let panes = lay_out(&log);
        let turn = showing.map_or(view.clock.turn, |frame| frame.entry.turn);
        frame.buffer_mut().set_style(panes.panel, Wash::Panel);
        let crew = if showing.is_none() { context.mission.crew.as_ref() } else { None };
        let awaited = crew.and_then(|crew| who_is_awaited(crew, &view, &app.occasion));
        frame.render_widget(top_bar(&view, scene, turn, awaited), panes.top_bar);
        frame.render_widget(log, panes.log);
        frame.render_widget(briefing, panes.briefing);

        let unit = self.mode.subject(context);
        let (holding, crew) = (context.mission.holding, context.mission.crew.as_ref());
        let panel = UnitPanel { view, scene, unit, holding, crew, theme: &app.theme };
        frame.render_stateful_widget(panel, panes.unit, hotspots);
        let spare = self.render_sightings(context, scene, frame, panes.list, hotspots);
        let mut entries = self.mode.key();
        entries.extend(self.shown_guidance().and_then(coaching::key));
        if self.mode.leaves_room_for_shading() {
            entries.extend(self.shading.key(context));
        }
        entries.extend(legend(scene));
        let key = KeyPane { entries, place: board.place, scale: panes.scale, theme: &app.theme };
        frame.render_widget(key, spare);

        let map = MapPane { board: &board, scale: panes.scale, theme: &app.theme };
        frame.render_stateful_widget(map, panes.map, &mut self.viewport);
        frame.set_cursor_position(self.viewport.cursor);
        self.viewport.add_hotspots(panes.map, hotspots);
        hotspots.add_keys(Rect { height: 1, ..panes.log }, [Verb::Log]);
        hotspots.add_keys(panes.briefing, [Verb::Briefing]);

        if self.playback.showing().is_none() && self.mode.has_pop_up() {
            // Nothing behind a window takes a click.
            *hotspots = Hotspots::default();
            self.mode.pop_up(context, frame, panes.unit.union(panes.list), hotspots);
        }
    }

    /// Returns what is left of the pane.
    fn render_sightings(
        &self,
        context: Context,
        scene: &Scene,
        frame: &mut Frame,
        pane: Rect,
        hotspots: &mut Hotspots,
    ) -> Rect {
        let odds = self.playback.showing().is_none().then(|| odds_from_here(context));
        let sightings = Sightings { scene, odds, target: self.mode.target() };
        let (used, spare) = cut_top(pane, sightings.height());
        frame.render_stateful_widget(sightings, used, hotspots);
        spare
    }

    fn board(&self, context: Context, scene: &Scene) -> Board {
        let mut board = map::board(scene, context.unit.pos);
        if let Some(effect) = self.playback.effect() {
            effect.draw(&mut board);
            return board;
        }
        let in_sight = context.view.noticed_by(context.unit);
        board.also_shown.extend(in_sight.map(|contact| contact.figure.pos));
        board.highlight(context.unit.pos, Highlight::Selected);
        if self.mode.leaves_room_for_shading() || self.shading != Shading::Automatic {
            self.shading.draw(context, &mut board);
        }
        mark_next_moves(&context.view, &mut board);
        for (_, partner) in context.mission.crew.iter().flat_map(Crew::partners) {
            if let Some(SquareMark { at, phrase }) = partner.mark {
                let name = abridged(&partner.name, LONGEST_NAME_ON_A_MARK);
                board.touch(at, |tile| _ = tile.mark.get_or_insert(signs::FRIENDS_MARK));
                board.call_out(at, format!("{name}: {}", phrase.in_full()), Ink::Accent);
                board.also_shown.push(at);
            }
        }
        if let Some(guidance) = self.shown_guidance() {
            coaching::point(guidance, &mut board);
        }
        self.mode.overlay(context, &mut board);
        board
    }

    fn log_pane<'a>(&'a self, context: Context<'a>, opening: Vec<Span<'static>>) -> LogPane<'a> {
        let Context { app, view, .. } = context;
        let games = &app.session.games;
        let mut pane = LogPane::new(app, self.playback.told(games.log(games.mission_game())));
        if self.playback.showing().is_some() {
            return pane;
        }
        if let Some(question) = view.question
            && context.is_asked_to_react()
        {
            let asked =
                format!("{} {}. Attack it first?", view.name(question.by), question.trigger);
            pane.heading = inked(asked, Ink::Warning);
        }
        pane.news = &self.playback.news;
        pane.refusal = self.refusal.as_deref();
        let mut remarks = self.mode.remarks(context);
        let guidance = self.shown_guidance();
        pane.instruction = guidance.map(|guidance| coaching::instruction(context, guidance));
        pane.can_dismiss_the_coach = guidance.is_some() && !view.is_a_lesson() && !app.is_touched;
        if view.question.is_none()
            && guidance.is_none()
            && let Some(why) = self.describe_interruption(app)
        {
            remarks.insert(0, Remark::new(why, Ink::Accent));
        }
        let is_a_clicked_preview = self.viewport.following == Following::AfterAClick
            && self.mode.is_a_preview()
            && !remarks.iter().any(|remark| remark.is_objection);
        if is_a_clicked_preview {
            let again = if app.is_touched {
                "Tap it again to confirm."
            } else {
                "Click it again to confirm."
            };
            remarks.push(Remark::new(again, Ink::Accent));
        }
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
        pane.short_remarks =
            self.mode.short_remarks(context).into_iter().map(|remark| remark.text).collect();
        pane.advice = self.hints.advice(context).map(Advice::Hint);
        let outranks_the_hint = (pane.advice.is_none() && pane.instruction.is_none())
            || self.shading != Shading::Automatic;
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

/// Gives the odds of the usual attack on each enemy that the selected unit has in its own sight, from
/// where it stands.
fn odds_from_here(Context { view, unit, .. }: Context) -> Vec<(UnitId, i32)> {
    let mut odds = Vec::new();
    if unit.is_stunned() || unit.condition.panicked {
        return odds;
    }
    for target in view.noticed_by(unit).map(|contact| contact.figure.id) {
        let attack = view.usual_attack(unit, target);
        if let Ok(strike) = view.strike(unit, target, attack, Timing::Chosen) {
            odds.push((target, strike.chance()));
        }
    }
    odds
}

/// Until the first move, the log has room for what the briefing may not.
fn opening_remarks(
    Context { app, mission, view, .. }: Context,
    briefing_tells_the_story: bool,
) -> Vec<Span<'static>> {
    let mut remarks = Vec::new();
    let has_moved = view.units().any(|unit| unit.round.acted && mission.commands(unit.id));
    if view.clock != TurnClock::START || has_moved {
        return remarks;
    }
    if mission.crew.is_some()
        && let Some(names) = listed_with_and(mission.own_units().map(|unit| &unit.name))
    {
        let rules = "Everyone moves at once, and the turn ends when all have ended it.";
        remarks.push(inked(format!("You have {names}. {rules}"), Ink::Accent));
    }
    let has_room = mission.crew.is_none()
        && view.brief.story.len() <= LONGEST_OPENING_STORY
        && view.brief.second_act.is_none();
    if has_room && !briefing_tells_the_story {
        remarks.push(inked(view.brief.story.clone(), Ink::Text));
    }
    if let Some(twist) = view.brief.twist {
        remarks.push(inked(format!("{twist}: {}", twist.spec().about), Ink::Warning));
    }
    if let Some(act) = view.brief.second_act {
        remarks.push(inked(format!("{}: {}", act.name(), act.hint()), Ink::Warning));
    }
    if let Some(daily) = app.session.describe_daily() {
        remarks.push(inked(daily, Ink::Accent));
    }
    remarks
}
