//! Putting the mission screen together.

use super::{MissionScreen, Mode, briefing, map, unit_pane};
use crate::{
    controller::Game,
    mission::{Floorplan, Side, Unit, View},
    ui::{
        App,
        canvas::{Canvas, Piece, inked},
        keys::Verb,
        theme::{Ink, Wash},
        widgets::{Board, Panes, log_pane},
    },
};

impl MissionScreen {
    pub(super) fn render(&self, app: &App, canvas: &mut Canvas, view: &View, unit: &Unit) {
        let panes = Panes::new(canvas.stage(), view.extent());
        let animating = self.playback.showing().is_some();
        let looked_at = match &self.mode {
            Mode::Cursor(cursor) if cursor.is_looking() => view.friend_at(cursor.pos),
            _ => None,
        };
        briefing::draw(canvas, panes.briefing, view, &app.keys.name(Verb::Briefing));
        unit_pane::draw(canvas, panes.unit, view, looked_at.unwrap_or(unit));

        let question = view.question.filter(|_| !animating);
        let heading = question.map_or_else(
            || inked("Log", Ink::Frame),
            |it| inked(format!("React? {} {}", view.name(it.by), it.trigger), Ink::Warning),
        );
        let remarks = if animating { Vec::new() } else { self.remarks(app, view, unit) };
        let entries = app.session.log(Game::Mission).skip(self.playback.untold());
        log_pane(canvas, panes.log, heading, entries, &remarks);

        let whose = if view.clock.side == Side::Enemy { "enemy turn" } else { "turn" };
        let title = format!("{} · {whose} {}", view.brief.name, view.clock.turn);
        self.board(view, unit).draw(canvas, panes.map, &title, &self.scroll);
        match &self.mode {
            Mode::Choose(menu) if !animating => menu.draw(canvas),
            Mode::Inventory(kitbag) if !animating => kitbag.menu(view, unit).draw(canvas),
            _ => {}
        }
    }

    fn board(&self, view: &View, unit: &Unit) -> Board {
        if let Some(beat) = self.playback.showing() {
            let mut board = map::board(&beat.scene, unit.pos);
            beat.flash.iter().for_each(|flash| board.flash(flash));
            return board;
        }
        let mut board = map::board(&view.scene(), unit.pos);
        for pos in self.shows_vision.then(|| view.exposure(unit)).iter().flat_map(|it| it.iter()) {
            board.touch(pos, |tile| {
                tile.wash = Wash::Danger;
                if " ·░".contains(tile.glyph.0) {
                    tile.put(['×', ' '], Ink::Bad);
                }
            });
        }
        match (view.question.and_then(|it| view.known.contact(it.by)), &self.mode) {
            (Some(provoker), _) => {
                let at = provoker.figure.pos;
                for reactor in view.offers().iter().filter_map(|offer| view.unit(offer.unit)) {
                    board.trace(reactor.pos, at, Ink::Warning);
                }
                board.highlight(at);
                board.focus = at;
            }
            (_, Mode::Cursor(cursor)) => cursor.overlay(view, unit, &mut board),
            (_, Mode::Aim(aim)) => aim.overlay(view, unit, &mut board),
            _ => board.highlight(unit.pos),
        }
        board
    }

    /// What is said under the log, about the choice in hand.
    fn remarks(&self, app: &App, view: &View, unit: &Unit) -> Vec<Piece> {
        let mut remarks = match &self.mode {
            _ if view.question.is_some() => view
                .offers()
                .iter()
                .map(|offer| inked(view.describe_offer(offer), Ink::Strong))
                .collect(),
            Mode::Cursor(cursor) => cursor.remarks(view, unit),
            Mode::Aim(aim) => aim.remarks(view, unit),
            _ => Vec::new(),
        };
        let advice = self.advice.filter(|_| matches!(self.mode, Mode::Command));
        remarks.extend(advice.map(|it| inked(format!("Hint: {}", app.keys.fill(it)), Ink::Accent)));
        remarks.extend(self.refusal.iter().map(|why| inked(why, Ink::Warning)));
        remarks
    }
}
