//! The match screen is put together here from its panes.

use ratatui::{Frame, layout::Rect, text::Span, widgets::Paragraph};

use super::{
    MatchScreen, marks,
    panes::{
        fight::FightPreview,
        map::{self, SideColours},
        order::{TurnOrder, describe_goal},
        unit::FighterPanel,
    },
    play::{COUNTDOWN, can_claim},
};
use crate::{
    arena::{Action, ArenaRefusal, Fighter, Match, Picture, Player},
    coach,
    controller::Game,
    plain::roughly,
    ui::{
        App, Hotspots,
        keys::Verb,
        style::{Ink, Wash, inked, label, wrapped},
        widgets::{
            Advice, Board, Highlight, KeyPane, LogPane, MapPane, Panes, TopBar, cut_top, ruled,
        },
    },
};

const OPENING: &str = "It is the highlighted unit's turn. Put the cursor on a shaded square, and press \
    {confirm} to move there. {attack} attacks. A number on a square is its height, which is usually 1.";

const OPENING_BY_TOUCH: &str = "It is the highlighted unit's turn. Tap a shaded square twice to move there, or an \
    opponent twice to attack. A number on a square is its height, which is usually 1.";

impl MatchScreen {
    pub(super) fn render(
        &mut self,
        app: &App,
        frame: &mut Frame,
        game: &Match,
        hotspots: &mut Hotspots,
    ) {
        let colours = SideColours { home: game.home_side() };
        let now = game.picture();
        let picture = self.playback.showing().map_or(&now, |shown| &shown.picture);
        let log = self.log(app, game);
        let board = self.board(game, picture, colours);
        let best = Panes::best_scale(frame.area(), board.footprint());
        let scale = self.viewport.wanted_scale(best, app.is_touched);
        let panes =
            Panes::new(frame.area(), board.footprint(), scale, |width| log.rows_needed(width));
        frame.buffer_mut().set_style(panes.panel, Wash::Panel);
        frame.render_widget(top_bar(app, game, colours), panes.top_bar);
        frame.render_widget(log, panes.log);

        let has_briefing = panes.briefing.height > 1;
        if has_briefing {
            let block = ruled("Briefing", Ink::Frame);
            let rows = wrapped(&describe_goal(game), Ink::Faint, block.inner(panes.briefing).width);
            let (used, spare) = cut_top(panes.briefing, rows.len() as u16 + 1);
            frame.render_widget(Paragraph::new(rows).block(block), used);
            let (place, scale) = (board.place, panes.scale);
            let mut entries = if self.shows_threats { marks::key_to_threats() } else { Vec::new() };
            entries.extend(map::key(picture));
            frame.render_widget(KeyPane { entries, place, scale, theme: &app.theme }, spare);
        }
        let turn_order = TurnOrder { game, colours, picture, tells_the_goal: !has_briefing };
        self.render_side(frame, [panes.unit, panes.list], turn_order);

        let map = MapPane { board: &board, scale: panes.scale, theme: &app.theme };
        frame.render_stateful_widget(map, panes.map, &mut self.viewport);
        frame.set_cursor_position(self.viewport.cursor);
        self.viewport.add_hotspots(panes.map, hotspots);
        hotspots.add_keys(Rect { height: 1, ..panes.log }, [Verb::Log]);
    }

    /// Fills the two panes beside the map. A preview takes the place of the turn order, and of the
    /// unit too if it needs the room.
    fn render_side(
        &self,
        frame: &mut Frame,
        [mut upper, mut lower]: [Rect; 2],
        turn_order: TurnOrder,
    ) {
        let game = turn_order.game;
        let both_panes = upper.union(lower);
        let panel = self.unit_to_show(game).map(|unit| FighterPanel { game, unit });
        if upper.x == lower.x
            && let Some(panel) = &panel
        {
            (upper, lower) =
                cut_top(both_panes, panel.height_within(upper.width, both_panes.height * 3 / 5));
        }
        let fight =
            self.aim(game).and_then(|(unit, action)| game.preview(unit, action, self.cursor).ok());
        match (fight.as_ref().map(FightPreview), panel) {
            (Some(preview), _) if !preview.fits(lower) => frame.render_widget(preview, both_panes),
            (_, None) => frame.render_widget(turn_order, both_panes),
            (Some(preview), Some(panel)) => {
                frame.render_widget(panel, upper);
                frame.render_widget(preview, lower);
            }
            (None, Some(panel)) => {
                frame.render_widget(panel, upper);
                frame.render_widget(turn_order, lower);
            }
        }
    }

    fn unit_to_show<'a>(&self, game: &'a Match) -> Option<&'a Fighter> {
        if self.aiming.is_some() {
            game.active()
        } else {
            game.fighter_at(self.cursor).or(game.active())
        }
    }

    /// Returns the active unit and the action that it is aiming, if it is aiming one.
    fn aim<'a>(&self, game: &'a Match) -> Option<(&'a Fighter, &'a Action)> {
        let unit = game.active()?;
        Some((unit, unit.kit.action(self.aiming?)?))
    }

    fn log<'a>(&'a self, app: &'a App, game: &Match) -> LogPane<'a> {
        let told = self.playback.told(app.session.games.log(Game::Arena));
        // The transforms are left to the preview and the whole log, and the verdict to the remarks.
        let entries = told.filter(|entry| !entry.ends_the_game());
        let mut log = LogPane::new(app, entries);
        if self.playback.showing().is_some() {
            return log;
        }
        if self.aiming.is_none() && game.active().is_some() {
            log.news = &self.playback.news;
        }
        log.remarks = self.remarks(app, game);
        log.refusal = self.refusal.as_deref();
        if let Some(step) = app.session.games.arena_drill() {
            let is_shown = game.active().is_some() && self.aiming.is_none();
            log.instruction = is_shown.then(|| coach::arena_instruction(step).into());
        } else if app.settings.hints && awaits_first_order(app, game) {
            log.advice =
                Some(Advice::Opening(if app.is_touched { OPENING_BY_TOUCH } else { OPENING }));
        } else if self.aiming.is_none() {
            log.advice = self.hints.advice(game).map(Advice::Hint);
        }
        log
    }

    fn board(&self, game: &Match, picture: &Picture, colours: SideColours) -> Board {
        let mut board = map::board(picture, colours, self.cursor);
        if let Some(effect) = self.playback.effect() {
            effect.draw(&mut board);
            return board;
        }
        let Some(unit) = game.active() else { return board };
        if let Some((_, action)) = self.aim(game) {
            marks::aim(&mut board, game, unit, action, self.cursor);
        } else {
            if !game.turn().moved && game.active_local_unit().is_some() {
                marks::moves(&mut board, game, unit, self.cursor);
            }
            if self.shows_threats {
                marks::threats(&mut board, game, unit, self.cursor);
            }
        }
        board.highlight(unit.pos, Highlight::Selected);
        board.point_at(self.cursor);
        board
    }

    fn remarks(&self, app: &App, game: &Match) -> Vec<Span<'static>> {
        let Some(unit) = game.active() else {
            let rematch = app
                .session
                .rematch_terms()
                .map(|_| inked("You can offer a rematch from the board.", Ink::Accent));
            return game
                .verdict()
                .map(|verdict| inked(verdict, Ink::Strong))
                .into_iter()
                .chain(rematch)
                .collect();
        };
        if let Some((_, action)) = self.aim(game) {
            return self.aim_line(app, game, unit, action);
        }
        let mut remarks = Vec::new();
        if let Some(handover) = &self.handover {
            remarks.push(inked(handover.clone(), Ink::Warning));
        }
        if game.active_local_unit().is_none() {
            let name = game.seat_name(unit.id.seat);
            let waiting = if can_claim(app) {
                format!(
                    "{name} is out of time. {}",
                    app.keys.fill("Press {confirm} to claim the win, or go on waiting.")
                )
            } else if app.session.games.is_out_of_the_match() {
                format!("You have lost, and are watching. It is the turn of {name}.")
            } else {
                format!(
                    "Waiting for {name}. If you leave, your clock still starts when your turn comes."
                )
            };
            remarks.push(inked(waiting, Ink::Accent));
        }
        if self.shows_threats {
            let key = "Opponents can move to the inner shaded squares, and can attack the outer ones. \
                       Put the cursor on one to see only its reach.";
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
        let why = match game.aim_line(unit, action, self.cursor) {
            Ok(line) => {
                let mut spans = vec![inked(line.text, Ink::Strong)];
                spans.extend(line.warning.map(|warning| inked(warning, Ink::Bad)));
                return spans;
            }
            Err(why) => why,
        };
        let text = match why {
            ArenaRefusal::TooFast { .. }
            | ArenaRefusal::TooSlow { .. }
            | ArenaRefusal::TooWeak(..) => {
                format!("{why}.")
            }
            ArenaRefusal::OutOfRange { .. } => {
                let should_move = game.targets(unit, action).is_empty() && !game.turn().moved;
                let remedy = if should_move { " Press {back}, and move first." } else { "" };
                format!("{}: {why}.{}", action.name, app.keys.fill(remedy))
            }
            _ => format!("{}: {why}.", game.name_and_range(unit, action, self.cursor)),
        };
        vec![inked(text, Ink::Warning)]
    }
}

fn awaits_first_order(app: &App, game: &Match) -> bool {
    let is_log_empty = app.session.games.log(Game::Arena).next().is_none();
    is_log_empty
        && game.active_local_unit().is_some()
        && game.clock().round == 1
        && !game.turn().moved
}

/// Names the round and whose turn it is.
fn top_bar(app: &App, game: &Match, colours: SideColours) -> TopBar {
    let mut details = vec![inked(format!("round {}", game.clock().round), Ink::Text)];
    let humans = game.seats.iter().filter(|seat| seat.player != Player::Computer).count();
    let state = match game.active() {
        Some(unit) => {
            if humans > 1 {
                details.push(inked(game.seat_name(unit.id.seat), Ink::Text));
            }
            if let Some(time) = app.session.time_for_the_move()
                && !app.session.games.is_waiting()
            {
                let ink = if time <= COUNTDOWN { Ink::Warning } else { Ink::Faint };
                details.insert(0, inked(format!("{} left", roughly(time)), ink));
            }
            inked(format!(" {} to move ", unit.id), colours.ink(game.side(unit.id)).plate())
        }
        None => label("The match is over "),
    };
    TopBar { title: "Arena".into(), details, state: state.into() }
}
