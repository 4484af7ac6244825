//! Putting the match screen together.

use ratatui::{Frame, style::Modifier, text::Span};

use super::{
    MatchScreen,
    layout::Panes,
    marks,
    panes::{
        fight::FightPreview,
        map::{self, SideColours},
        order::TurnOrder,
        unit::FighterPanel,
    },
    play::Overlay,
};
use crate::{
    arena::{Action, ArenaRefusal, Fighter, Match, Picture, Player},
    controller::{Game, Weight},
    ui::{
        App,
        style::{Ink, inked},
        widgets::{Advice, Board, LogPane, MapPane, stage},
    },
};

const OPENING: &str = "It is the turn of your highlighted unit. Steer \
    to a dotted square and press {confirm} to move, or to an opponent to aim at it. {look} tells \
    all about a unit. A digit is a square's height, and none means 1.";

impl MatchScreen {
    pub(super) fn render(&mut self, app: &App, frame: &mut Frame, game: &Match) {
        let (showing, now, colours) =
            (self.playback.showing(), game.picture(), SideColours { home: game.home_side() });
        let picture = showing.map_or(&now, |it| &it.picture);
        let log = self.log(app, game);
        let panes =
            Panes::new(stage(frame), game.board().size(), log.rows_needed(frame.area().width));

        let preview =
            self.aim(game).and_then(|(unit, action)| game.preview(unit, action, self.cursor).ok());
        let pointed_at = game.fighter_at(self.cursor).filter(|_| self.aiming.is_none());
        match (preview.as_ref().map(FightPreview), pointed_at.or(game.active())) {
            (Some(preview), _) if !preview.fits(panes.order) => {
                frame.render_widget(preview, panes.unit.union(panes.order))
            }
            (_, None) => frame
                .render_widget(TurnOrder { game, colours, picture }, panes.unit.union(panes.order)),
            (preview, Some(unit)) => {
                frame.render_widget(FighterPanel { game, unit }, panes.unit);
                match preview {
                    Some(preview) => frame.render_widget(preview, panes.order),
                    None => frame.render_widget(TurnOrder { game, colours, picture }, panes.order),
                }
            }
        }
        let board = &self.board(game, picture, colours);
        let mut viewport = self.viewport;
        frame.render_stateful_widget(
            MapPane { board, title: title(game) },
            panes.map,
            &mut viewport,
        );
        frame.set_cursor_position(viewport.cursor);
        frame.render_widget(log, panes.log);
        self.viewport = viewport;
    }

    fn aim<'a>(&self, game: &'a Match) -> Option<(&'a Fighter, &'a Action)> {
        let unit = game.active()?;
        Some((unit, unit.kit.action(self.aiming?)?))
    }

    /// The transforms are left to the preview and the whole log.
    fn log<'a>(&'a self, app: &'a App, game: &Match) -> LogPane<'a> {
        let entries = app.session.games.log(Game::Arena).skip(self.playback.untold());
        let mut log = LogPane::new(
            app,
            entries.filter(|entry| entry.weight > Weight::Detail && !entry.ends_the_game()),
        );
        if self.playback.showing().is_none() {
            if self.aiming.is_none() && game.active().is_some() {
                log.news = &self.playback.news;
            }
            (log.remarks, log.refusal) = (self.remarks(app, game), self.refusal.as_deref());
            let is_blank = app.session.games.log(Game::Arena).next().is_none();
            let is_due = app.settings.hints
                && is_blank
                && game.at_hand().is_some()
                && game.clock().round == 1
                && !game.turn().moved;
            let hint = self.coach.advice(game).filter(|_| self.aiming.is_none()).map(Advice::Hint);
            log.advice = is_due.then_some(Advice::Opening(OPENING)).or(hint);
        }
        log
    }

    fn board(&self, game: &Match, picture: &Picture, colours: SideColours) -> Board {
        let mut board = map::board(picture, colours, self.cursor);
        if let Some(frame) = self.playback.showing() {
            board.flash(frame.flash.as_ref());
            return board;
        }
        let Some(unit) = game.active() else { return board };
        if let Some((_, action)) = self.aim(game) {
            marks::aim(&mut board, game, unit, action, self.cursor);
        } else {
            if !game.turn().moved && game.at_hand().is_some() {
                marks::moves(&mut board, game, unit, self.cursor);
            }
            if self.overlay == Overlay::Threats {
                marks::threats(&mut board, game, unit, self.cursor);
            }
        }
        board.touch(unit.pos, |tile| tile.emphasis |= Modifier::REVERSED);
        if self.cursor != unit.pos {
            map::put_cursor(&mut board, self.cursor);
        }
        board
    }

    fn remarks(&self, app: &App, game: &Match) -> Vec<Span<'static>> {
        let Some(unit) = game.active() else {
            return Vec::from_iter(game.verdict().map(|verdict| inked(verdict, Ink::Strong)));
        };
        if let Some((_, action)) = self.aim(game) {
            return self.aim_line(app, game, unit, action);
        }
        let mut remarks = Vec::from_iter(self.handover.clone().map(|it| inked(it, Ink::Warning)));
        if game.at_hand().is_none() {
            let waiting = format!(
                "Waiting for {}. You can leave, and the match will keep.",
                game.seat_name(unit.id.seat)
            );
            remarks.push(inked(waiting, Ink::Accent));
        }
        if self.overlay == Overlay::Threats {
            let [moves, strikes] =
                [map::OPPONENTS_MOVE, map::OPPONENTS_STRIKE].map(|sign| sign.symbol);
            let key = format!(
                "Opponents can move to {moves} and strike {strikes} too, so only a dot is safe. Point at one to see its own reach."
            );
            remarks.push(inked(key, Ink::Accent));
        } else if self.cursor != unit.pos {
            remarks.push(inked(game.describe_ground(self.cursor), Ink::Text));
        }
        remarks
    }

    fn aim_line(
        &self,
        app: &App,
        game: &Match,
        unit: &Fighter,
        action: &Action,
    ) -> Vec<Span<'static>> {
        match game.aim_line(unit, action, self.cursor) {
            Ok(line) => {
                let warning = line.warning.map(|warning| inked(warning, Ink::Bad));
                [inked(line.text, Ink::Strong)].into_iter().chain(warning).collect()
            }
            Err(why) => {
                let is_afar = matches!(why, ArenaRefusal::OutOfRange { .. })
                    && game.targets(unit, action).is_empty();
                let remedy = if is_afar && !game.turn().moved {
                    " Press {back}, and move first."
                } else {
                    ""
                };
                let named = game.name_and_range(unit, action, self.cursor);
                let text = match why {
                    ArenaRefusal::TooFast { .. }
                    | ArenaRefusal::TooSlow { .. }
                    | ArenaRefusal::TooWeak(..) => {
                        format!("{why}.")
                    }
                    ArenaRefusal::OutOfRange { .. } => {
                        format!("{}: {why}.{}", action.name, app.keys.fill(remedy))
                    }
                    _ => format!("{named}: {why}.{}", app.keys.fill(remedy)),
                };
                vec![inked(text, Ink::Warning)]
            }
        }
    }
}

/// With several humans, it says whose turn it is.
fn title(game: &Match) -> String {
    let humans = game.seats.iter().filter(|seat| seat.player != Player::Computer).count();
    let seat = game
        .active()
        .filter(|_| humans > 1)
        .map(|unit| format!(" · {}", game.seat_name(unit.id.seat)));
    format!("Arena · round {}{}", game.clock().round, seat.unwrap_or_default())
}
