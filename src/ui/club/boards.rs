//! The boards, a page for each kind.

use ratatui::macros::line;

use crate::{
    controller::{ClubError, DailyReplay, Leaderboard, Leaderboards, Playhead, SessionError},
    ui::{
        App, Flow,
        replay::Viewer,
        style::{Ink, Row, fitted, hanging, inked, label},
        widgets::{Choice, Menu, Page, Picker, Reader, on_pick},
    },
};

const NAME_WIDTH: usize = 16;

/// The member called `own_name` is marked wherever they stand.
pub fn reader(boards: &Leaderboards, own_name: &str) -> Reader {
    let page = |(title, boards): (&str, &[Leaderboard])| {
        let tables: Vec<_> = boards.iter().map(|board| table(board, own_name)).collect();
        Page { title: title.into(), rows: tables.join(&Row::default()) }
    };
    Reader::new(boards.pages().map(page).into())
}

/// Lists the rows of some dailies' boards. Choosing one opens its replay.
pub fn replays_of<'a>(boards: impl IntoIterator<Item = &'a Leaderboard>) -> Picker {
    let mut choices = Vec::new();
    for board in boards {
        for row in &board.rows {
            let day = board.day.map(|day| day.to_string()).unwrap_or_default();
            let label =
                format!("{day} {:3} {}", row.place.unwrap_or(0), fitted(&row.member, NAME_WIDTH));
            let detail = format!("{:5}  {}", row.score.unwrap_or(0), row.detail);
            let (member, replay) = (row.member.clone(), row.replay.clone());
            let watch = on_pick(move |app| watch(app, &member, replay.as_ref()));
            choices.push(Choice::new(label, watch).detail(detail).greyed(row.replay.is_none()));
        }
    }
    let preface = if choices.is_empty() {
        "Nobody has played a daily yet."
    } else {
        "Choose a result to watch its replay."
    };
    Picker::new(Menu::new("Replays of dailies", choices).preface(preface))
}

fn watch(app: &mut App, member: &str, wanted: Option<&DailyReplay>) -> Flow {
    let read = || -> Result<_, SessionError> {
        let wanted = wanted.ok_or_else(|| ClubError::NoReplay(member.into()))?;
        Ok(Playhead::new(app.session.daily_replay(wanted)?)?)
    };
    match read() {
        Ok(replay) => Flow::push(Viewer::new(replay)),
        Err(why) => app.refuse(format!("Cannot: {why}.")),
    }
}

fn table(board: &Leaderboard, own_name: &str) -> Vec<Row> {
    let by = board.measure.map(|measure| format!(", ranked by {measure}")).unwrap_or_default();
    let mut rows = vec![line![inked(board.title.clone(), Ink::Strong), label(by)]];
    for row in &board.rows {
        let (mark, ink) =
            if row.member == own_name { ('►', Ink::Accent) } else { (' ', Ink::Text) };
        let name = fitted(&row.member, NAME_WIDTH);
        let head = match row.place.zip(row.score) {
            Some((place, score)) => format!("{mark}{place:3} {name}{score:6}  "),
            None => format!("{mark}{name} "),
        };
        rows.extend(hanging(inked(head, ink), &row.detail, Ink::Faint, Reader::WIDTH));
    }
    if board.rows.is_empty() {
        rows.push(label("  Nobody yet.").into());
    }
    rows
}
