//! Putting the match screen together, in the same four panes as a mission.

use ratatui::layout::Rect;

use super::{MatchScreen, map};
use crate::{
    arena::*,
    controller::Game,
    ui::{
        App,
        canvas::{Canvas, Piece, Row, abridged, gauge, inked, wrapped},
        theme::{Ink, Wash},
        widgets::{Board, Panes, log_pane},
    },
};

impl MatchScreen {
    pub(super) fn render(&self, app: &App, canvas: &mut Canvas, game: &Match) {
        let panes = Panes::new(canvas.stage(), game.board().size());
        let idle = self.playback.showing().is_none();
        let fight = game.active().zip(self.aiming).map(|(unit, talent)| {
            game.check(Command::Use(talent, self.cursor))
                .and_then(|()| game.preview(unit, talent, self.cursor))
        });
        match &fight {
            Some(Ok(fight)) => draw_fight(canvas, panes.briefing, fight),
            _ => draw_order(canvas, panes.briefing, game),
        }
        let shown =
            game.fighter_at(self.cursor).filter(|_| self.aiming.is_none()).or(game.active());
        draw_unit(canvas, panes.unit, game, shown);
        let remarks = if idle { self.remarks(game, fight.as_ref()) } else { Vec::new() };
        // Only the sums of the latest fight are shown here. The whole log has them all.
        let entries = app.session.log(Game::Arena).skip(self.playback.untold()).enumerate();
        let entries = entries
            .filter(|(age, it)| *age < 4 || it.weight != crate::controller::Weight::Detail)
            .map(|it| it.1);
        log_pane(canvas, panes.log, inked("Log", Ink::Frame), entries, &remarks);
        let title = format!("Arena · round {}", game.clock().round);
        self.board(game, fight.and_then(Result::ok)).draw(canvas, panes.map, &title, &self.scroll);
    }

    fn board(&self, game: &Match, fight: Option<Fight>) -> Board {
        if let Some(beat) = self.playback.showing() {
            let mut board = map::board(&beat.scene, self.cursor);
            beat.flash.iter().for_each(|flash| board.flash(flash));
            return board;
        }
        let mut board = map::board(&game.picture(), self.cursor);
        let Some(unit) = game.active() else { return board };
        let mut mark = |pos, symbol, wash| {
            board.touch(pos, |tile| {
                tile.wash = wash;
                tile.glyph = if tile.glyph.0 == ' ' { (symbol, Ink::Text) } else { tile.glyph };
            });
        };
        match self.aiming {
            Some(talent) => {
                let in_range = game
                    .board()
                    .size()
                    .squares()
                    .filter(|&pos| pos.distance(unit.pos) <= game.range(unit, talent, pos));
                in_range.for_each(|pos| mark(pos, '·', Wash::Scant));
                fight
                    .iter()
                    .flat_map(|it| &it.squares)
                    .for_each(|&pos| mark(pos, '✱', Wash::Danger));
            }
            None if game.turn().moved => {}
            None => {
                game.path_to(unit, self.cursor)
                    .into_iter()
                    .flatten()
                    .for_each(|pos| mark(pos, '•', Wash::Ample));
                game.destinations(unit)
                    .into_iter()
                    .for_each(|(pos, _)| mark(pos, '·', Wash::Ample));
            }
        }
        board.highlight(unit.pos);
        board.highlight(self.cursor);
        board
    }

    fn remarks(&self, game: &Match, fight: Option<&Result<Fight, Refusal>>) -> Vec<Piece> {
        let mut remarks = match (game.outcome(), self.aiming.zip(fight)) {
            (Some(Outcome::Won(side)), _) => {
                let winners = game.seats.iter().zip('A'..).filter(|(seat, _)| seat.side == side);
                let names: Vec<_> = winners
                    .map(|(seat, letter)| format!("{} ({letter})", seat.team.name))
                    .collect();
                vec![inked(format!("Victory for {}!", names.join(" and ")), Ink::Strong)]
            }
            (Some(Outcome::Draw), _) => {
                vec![inked("The last units fall together: a draw.", Ink::Strong)]
            }
            (_, Some((talent, fight))) => {
                let verdict = match fight {
                    Ok(fight) => {
                        inked(format!("At best: {}.", fight.consequences().join(", ")), Ink::Strong)
                    }
                    Err(why) => inked(format!("Cannot: {why}."), Ink::Bad),
                };
                vec![inked(format!("{talent}. {}", talent.about()), Ink::Text), verdict]
            }
            _ if game.active().is_some_and(|it| it.pos == self.cursor) => Vec::new(),
            _ => game
                .describe_square(self.cursor)
                .pop()
                .map(|it| inked(it, Ink::Text))
                .into_iter()
                .collect(),
        };
        remarks.extend(self.refusal.iter().map(|why| inked(why, Ink::Warning)));
        remarks
    }
}

fn draw_order(canvas: &mut Canvas, pane: Rect, game: &Match) {
    let area = canvas.pane(pane, "Turn order");
    let holder =
        game.clock().summit.map(|it| format!(" Side {} since round {}.", it.side, it.since));
    let goal = wrapped(&(game.goal.about() + &holder.unwrap_or_default()), Ink::Faint, area.width);
    let order: Vec<_> =
        game.active().map(|it| it.id).into_iter().chain(game.coming_order(40)).collect();
    let units = order.iter().filter_map(|&id| game.fighter(id));
    let tag = |it: &Fighter| inked(format!("{} ", it.id), map::seat_ink(it.id.seat));
    let mut rows: Vec<Row> = if area.height < 6 {
        vec![units.map(tag).collect()]
    } else {
        let row = |it: &Fighter| {
            let condition = it
                .condition
                .map_or_else(String::new, |it| format!(" {}", abridged(&it.to_string(), 5)));
            let figures = inked(format!("{:3} i{:<2}{condition}", it.hp, it.inertia), Ink::Text);
            [&[tag(it)][..], &gauge(it.hp, it.max_hp(), 4), &[figures]].concat()
        };
        units
            .map(row)
            .take(usize::from(area.height).saturating_sub(goal.len() + 1))
            .chain([Vec::new()])
            .collect()
    };
    rows.extend(goal);
    canvas.rows(area, &rows);
}

/// The transforms, line by line, as (HP, inertia).
fn draw_fight(canvas: &mut Canvas, pane: Rect, fight: &Fight) {
    let area = canvas.pane(pane, "(HP, inertia)");
    let odds: Vec<_> =
        fight.exchanges.iter().map(|it| format!("{} {}%", it.unit, it.chance)).collect();
    let mut rows = wrapped(&format!("To hit: {}", odds.join(", ")), Ink::Accent, area.width);
    for line in fight.lines().iter().map(Line::to_string) {
        let (source, changes) = line.trim_end_matches('.').split_once(": ").unwrap_or_default();
        let ink = if source == "Sum" { Ink::Strong } else { Ink::Text };
        if area.height < 8 || fight.shifts.len() > 3 {
            rows.extend(wrapped(&line.replace(", ", ",").replace(" (", "("), ink, area.width));
        } else {
            rows.push(vec![inked(source, ink)]);
            rows.extend(
                changes
                    .split_inclusive(')')
                    .map(|row| vec![inked(format!("  {}", row.trim()), ink)]),
            );
        }
    }
    canvas.rows(area, &rows);
}

fn draw_unit(canvas: &mut Canvas, pane: Rect, game: &Match, unit: Option<&Fighter>) {
    let title =
        unit.map_or("Teams".into(), |it| format!("{} {}", it.id, game.seat(it.id).team.name));
    let area = canvas.pane(pane, &title);
    let mut rows = unit.map_or_else(Vec::new, |it| unit_rows(game, it));
    let seats = game.seats.iter().zip(0..).map(|(seat, index)| {
        let left = game.fighters().iter().filter(|it| it.id.seat == SeatId(index)).count();
        let line = format!("side {}, {left}/{} left", seat.side, seat.team.units.len());
        vec![
            inked(format!("{} ", SeatId(index).letter()), map::seat_ink(SeatId(index))),
            inked(line, Ink::Faint),
        ]
    });
    rows.resize(usize::from(area.height) - game.seats.len().min(4), Vec::new());
    rows.extend(seats);
    canvas.rows(area, &rows);
}

fn unit_rows(game: &Match, unit: &Fighter) -> Vec<Row> {
    let pair = |label: &str, value: String| {
        vec![inked(format!("{label} "), Ink::Faint), inked(value, Ink::Text)]
    };
    let turn = game.turn();
    let to_come = match (turn.unit == unit.id, turn.moved, turn.acted) {
        (false, ..) => game.seat(unit.id).player.to_string(),
        (_, false, false) => "may move and act".into(),
        (_, true, _) => "may still act".into(),
        _ => "may still move".into(),
    };
    let mut rows = vec![
        [
            &[inked("HP ", Ink::Faint)][..],
            &gauge(unit.hp, unit.max_hp(), unit.max_hp().min(10)),
            &[inked(format!(" {}/{}", unit.hp, unit.max_hp()), Ink::Text)],
        ]
        .concat(),
        pair("Inertia", format!("{} {}", unit.inertia, unit.band())),
        [
            pair("Move", format!("{} ", unit.movement())),
            pair("Height", game.board().height(unit.pos).to_string()),
        ]
        .concat(),
        unit.condition.map_or_else(
            || vec![inked(to_come, Ink::Good)],
            |it| vec![inked(it.to_string(), Ink::Warning)],
        ),
        Vec::new(),
    ];
    rows.extend(unit.actions().zip(1..).map(|(talent, number)| {
        let ink = if Match::can_use(unit, talent).is_ok() { Ink::Text } else { Ink::Faint };
        vec![inked(format!("{number} "), Ink::Accent), inked(talent.to_string(), ink)]
    }));
    rows.extend(
        unit.talents
            .iter()
            .filter(|it| it.action().is_none())
            .map(|it| vec![inked(format!("  {it}"), Ink::Faint)]),
    );
    rows
}
