//! Putting the match screen together, in the same four panes as a mission.

use ratatui::{Frame, text::Span};

use super::{
    MatchScreen,
    panes::{fight::FightPreview, map, order::TurnOrder, unit::FighterPanel},
};
use crate::{
    arena::{Command, Fight, Fighter, Match, Outcome, Picture, Refusal, SeatId, Talent},
    controller::{Entry, Game, Weight},
    grid::Pos,
    ui::{
        App,
        style::{Ink, Wash, inked},
        widgets::{BLAST, Board, LogPane, MapPane, Panes, Sign, stage},
    },
};

const OPENING: &str = "Put the cursor on a dotted square and press {confirm} to move there, or on \
    an opponent to attack it. A digit is a square's height, and none means 1.";

/// What the action being aimed would come to.
type Preview = Option<Result<Fight, Refusal>>;

impl MatchScreen {
    pub(super) fn render(&mut self, app: &App, frame: &mut Frame, game: &Match) {
        let (mut panes, showing, now) = (
            Panes::new(stage(frame), game.board().size()),
            self.playback.showing(),
            game.picture(),
        );
        let picture = showing.map_or(&now, |it| &it.picture);
        let preview: Preview = game.active().zip(self.aiming).map(|(unit, talent)| {
            game.check(Command::Use(talent, self.cursor))?;
            game.preview(unit, talent, self.cursor)
        });

        let mut viewport = self.viewport;
        let entries = app.session.log(Game::Arena).skip(self.playback.untold());
        let mut log = LogPane::new(app, with_latest_transforms(entries));
        if showing.is_none() {
            if self.aiming.is_none() {
                log.news = &self.playback.news;
            }
            (log.remarks, log.refusal) = (self.remarks(game, &preview), self.refusal.as_deref());
            let is_blank = app.session.log(Game::Arena).next().is_none();
            let is_due = app.settings.hints && is_blank && !game.turn().moved;
            log.advice = is_due.then(|| inked(app.keys.fill(OPENING), Ink::Accent));
        }

        panes.grow_the_log(log.rows_needed(panes.log.width));

        match &preview {
            Some(Ok(preview)) => frame.render_widget(FightPreview(preview), panes.briefing),
            _ => frame.render_widget(TurnOrder { game, picture }, panes.briefing),
        }
        let pointed_at = game.fighter_at(self.cursor).filter(|_| self.aiming.is_none());
        frame.render_widget(FighterPanel { game, unit: pointed_at.or(game.active()) }, panes.unit);
        let title = format!("Arena · round {}", game.clock().round);
        let (board, cache) = (&self.board(game, picture, &preview), &mut *app.cache.borrow_mut());
        frame.render_stateful_widget(MapPane { board, title, cache }, panes.map, &mut viewport);
        frame.set_cursor_position(viewport.cursor);

        frame.render_widget(log, panes.log);
        self.viewport = viewport;
    }

    fn board(&self, game: &Match, picture: &Picture, preview: &Preview) -> Board {
        let mut board = map::board(picture, self.cursor);
        if let Some(frame) = self.playback.showing() {
            board.flash(frame.flash.as_ref());
            return board;
        }
        let Some(unit) = game.active() else { return board };
        match self.aiming {
            Some(talent) => {
                for pos in game.board().size().squares() {
                    if game.is_in_range(unit, talent, pos) {
                        mark(&mut board, pos, map::IN_REACH, Wash::Scant);
                    }
                }
                for &pos in preview.iter().flatten().flat_map(|it| &it.squares) {
                    board.touch(pos, |tile| {
                        tile.wash = Wash::Danger;
                        tile.annotate(BLAST);
                    });
                }
            }
            None if game.turn().moved => {}
            None => {
                for pos in game.path_to(unit, self.cursor).unwrap_or_default() {
                    mark(&mut board, pos, map::PATH, Wash::Ample);
                }
                for (pos, _) in game.destinations(unit) {
                    mark(&mut board, pos, map::IN_REACH, Wash::Ample);
                }
            }
        }
        board.spotlight(unit.pos);
        board.spotlight(self.cursor);
        board
    }

    fn remarks(&self, game: &Match, preview: &Preview) -> Vec<Span<'static>> {
        match (game.active(), self.aiming.zip(preview.as_ref())) {
            (None, _) => {
                game.outcome().map(|it| inked(result(game, it), Ink::Strong)).into_iter().collect()
            }
            (Some(unit), Some((talent, fight))) => {
                let about = inked(format!("{talent}. {}", talent.about()), Ink::Text);
                vec![about, verdict(game, unit, talent, fight)]
            }
            (Some(unit), None) if unit.pos == self.cursor => Vec::new(),
            _ => vec![inked(game.describe_ground(self.cursor), Ink::Text)],
        }
    }
}

/// Leaves out the transforms of every fight but the latest. The whole log has them all.
fn with_latest_transforms<'a>(newest_first: impl Iterator<Item = &'a Entry>) -> Vec<&'a Entry> {
    let is_transform = |entry: &Entry| entry.weight == Weight::Detail;
    let entries: Vec<_> = newest_first.collect();
    let (mut kept, mut fights) = (Vec::new(), 0);
    for run in entries.chunk_by(|a, b| is_transform(a) == is_transform(b)) {
        fights += usize::from(is_transform(run[0]));
        if fights <= 1 || !is_transform(run[0]) {
            kept.extend(run);
        }
    }
    kept
}

/// Shades a square, and signs it too in whichever column is blank.
fn mark(board: &mut Board, pos: Pos, sign: Sign, wash: Wash) {
    board.touch(pos, |tile| {
        tile.wash = wash;
        if tile.glyph.symbol == ' ' {
            tile.glyph = sign;
        } else if tile.mark.symbol == ' ' {
            tile.mark = sign;
        }
    });
}

fn verdict(
    game: &Match,
    unit: &Fighter,
    talent: Talent,
    fight: &Result<Fight, Refusal>,
) -> Span<'static> {
    match fight {
        Ok(fight) if fight.consequences().is_empty() => {
            inked("Nobody's HP would change.", Ink::Strong)
        }
        Ok(fight) => {
            let (warning, ink) = if game.endangers_a_friend(fight) {
                ("It hurts your own side! ", Ink::Warning)
            } else {
                ("", Ink::Strong)
            };
            inked(format!("{warning}If all hits: {}.", fight.consequences().join(", ")), ink)
        }
        Err(Refusal::OutOfRange) if game.targets(unit, talent).is_empty() => {
            let remedy = if game.turn().moved { "" } else { " Go back, and move first." };
            inked(format!("Nobody is in range.{remedy}"), Ink::Warning)
        }
        Err(why) => inked(format!("Cannot: {why}."), Ink::Bad),
    }
}

fn result(game: &Match, outcome: Outcome) -> String {
    let Outcome::Won(side) = outcome else { return "The last units fall together: a draw.".into() };
    let winners = game.seats.iter().zip(SeatId::all()).filter(|(seat, _)| seat.side == side);
    let names: Vec<_> =
        winners.map(|(seat, letter)| format!("{} ({letter})", seat.team.name)).collect();
    format!("Victory for {}!", names.join(" and "))
}
