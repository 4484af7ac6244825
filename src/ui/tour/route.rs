//! The route shows the ten missions as a line, above every screen of the tour.

use ratatui::{
    Frame,
    layout::{Constraint, Rect},
    macros::line,
    widgets::Paragraph,
};

use crate::{
    tour::{Influence, MISSIONS, MOST_REPRIMANDS, Tour},
    ui::{
        pictures::Scenery,
        style::{Ink, Row, Theme, inked, label},
        widgets::{boxed, cut_top, stage},
    },
};

/// There are this many columns from one mission to the next.
const STEP: usize = 7;
/// The words under the picture are kept to a width that can be read.
const WIDEST: u16 = 132;
/// The screens need this many rows for their words, and a picture gets a share of any more.
const ROWS_FOR_WORDS: u16 = 25;

/// Draws the route, under a picture if there is room for one, and returns the room that is left.
pub fn draw(tour: &Tour, theme: &Theme, frame: &mut Frame) -> Rect {
    let height = stage(frame).height;
    let has_picture = theme.palette().is_some() && height >= ROWS_FOR_WORDS + 8;
    let picture_height = if has_picture { Scenery::height_above(height - 4) } else { 0 };
    draw_under(Scenery::on_watch("", theme), picture_height, tour, frame)
}

/// Draws a picture and the route under it, and returns the room that is left.
pub fn draw_under(picture: Scenery, height: u16, tour: &Tour, frame: &mut Frame) -> Rect {
    let (above, area) = cut_top(stage(frame), height);
    frame.render_widget(picture, above);
    let (top, rest) = cut_top(area.centered_horizontally(Constraint::Max(WIDEST)), 4);
    let reprimands = tour.reprimands().min(MOST_REPRIMANDS);
    let standing = line![
        label(" Supply "),
        inked(tour.supply().to_string(), Ink::Prize),
        label(" · Failures "),
        inked("×".repeat(reprimands), Ink::Bad),
        inked("○".repeat(MOST_REPRIMANDS - reprimands) + " ", Ink::Frame),
    ];
    let block = boxed(&format!("Tour of duty · {}", tour.terms()))
        .title(standing.right_aligned())
        .title_bottom(state_of_the_stronghold(tour).centered());
    frame.render_widget(
        Paragraph::new(vec![stops(tour), fronts(tour)]).centered().block(block),
        top,
    );
    rest
}

/// Names what the jobs of this front have done to its stronghold.
fn state_of_the_stronghold(tour: &Tour) -> Row {
    let influences = tour.influences();
    if influences.is_empty() || tour.ending().is_some() {
        return Row::default();
    }
    let mut row = line![label(" The stronghold has ")];
    for influence in influences {
        let (sign, ink) = sign_of(influence);
        row.push_span(inked(format!("{sign} {} ", influence.modifier().name), ink));
    }
    row
}

fn sign_of(influence: Influence) -> (char, Ink) {
    match influence {
        Influence::Weakened(_) => ('▼', Ink::Good),
        Influence::Strengthened(_) => ('▲', Ink::Bad),
    }
}

fn stops(tour: &Tour) -> Row {
    let mut row = Row::default();
    for mission in 1..=MISSIONS {
        let is_next = mission == tour.mission() && tour.ending().is_none();
        let [done, to_come] =
            if Tour::is_stronghold(mission) { ["♦", "◊"] } else { ["●", "○"] };
        let (symbol, ink) = match tour.past_missions().get(mission - 1) {
            Some(past) if past.is_won => (done, Ink::Good),
            Some(_) => ("×", Ink::Bad),
            None => (to_come, if is_next { Ink::Strong } else { Ink::Faint }),
        };
        if mission > 1 {
            let road = if mission <= tour.mission() { Ink::Accent } else { Ink::Frame };
            row.push_span(inked("─".repeat(STEP - 3), road));
        }
        let after = tour.influence_of(mission).map_or(' ', |influence| sign_of(influence).0);
        let stop = if is_next { format!("[{symbol}]") } else { format!(" {symbol}{after}") };
        row.push_span(inked(stop, ink));
    }
    row
}

/// Names the foe of each front, centred under that front's missions.
fn fronts(tour: &Tour) -> Row {
    let foe_of = |mission: usize, width: usize| {
        let foe = tour.foe_of(mission);
        let ink = if foe == tour.foe_of(tour.mission()) { Ink::Foe } else { Ink::Faint };
        inked(format!("{:^width$}", foe.to_string()), ink)
    };
    line![
        foe_of(1, 11),
        foe_of(3, 3 * STEP - 4),
        inked("  ", Ink::Text),
        foe_of(6, 3 * STEP),
        foe_of(9, 3 * STEP),
        inked("   ", Ink::Text),
    ]
}
