//! The end of a tour, and the memorial.

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    macros::line,
    widgets::{Padding, Paragraph},
};

use super::route;
use crate::{
    controller::Game,
    mission::Perk,
    plain::{capitalised, counted},
    tour::{Epitaph, Tier, Tour, TourEnding, Trooper, TrooperState},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, Row, fitted, inked, label, wrapped},
        widgets::{Reader, boxed, ruled},
    },
};

const SCORE_WIDTH: u16 = 28;

pub struct EndOfTour;

impl Screen for EndOfTour {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some((tour, ending)) = app.session.games.tour().and_then(|it| Some((it, it.ending()?)))
        else {
            return;
        };
        let room = route::draw(tour, frame);
        let block = boxed("The end of the tour").padding(Padding::horizontal(1));
        let [head, body] = block
            .inner(room)
            .layout(&Layout::vertical([Constraint::Length(5), Constraint::Fill(1)]));
        let [left, right] = body
            .layout(&Layout::horizontal([Constraint::Length(SCORE_WIDTH), Constraint::Fill(1)]));
        let ink = if ending == TourEnding::Won { Ink::Good } else { Ink::Bad };
        let mut heading =
            vec![line![inked(format!("THE TOUR IS {}", ending.to_string().to_uppercase()), ink)]];
        heading.extend(wrapped(tour.story(), Ink::Text, head.width));
        let score = format!("Score {}", tour.score().total());
        frame.render_widget(block, room);
        frame.render_widget(Paragraph::new(heading).centered(), head);
        frame.render_widget(Paragraph::new(account(tour)).block(ruled(&score, Ink::Frame)), left);
        frame.render_widget(
            Paragraph::new(roll(tour, right.height - 1)).block(ruled("The roll", Ink::Frame)),
            right,
        );
        frame.set_cursor_position((head.x, head.y));
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match (press.verb, app.session.games.tour()) {
            (Some(Verb::Confirm | Verb::Back), _) => Flow::Menu,
            (Some(Verb::Log), Some(tour)) => {
                let rows =
                    tour.report().into_iter().flat_map(|it| wrapped(&it, Ink::Text, Reader::WIDTH));
                Flow::push(Reader::of("Report", rows.collect()))
            }
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::Confirm, "menu"),
            (Verb::Log, "report"),
            (Verb::Quit, "quit"),
            (Verb::Help, "help"),
        ]
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Tour)
    }
}

/// The score, and what is open to the next tour by this one.
fn account(tour: &Tour) -> Vec<Row> {
    let (terms, score) = (tour.terms(), tour.score());
    let lines = score.lines().map(|(what, points)| {
        line![
            inked(fitted(&what.to_string(), 19), Ink::Text),
            inked(format!("{points:+6}"), Ink::Good)
        ]
    });
    let next = match terms.next_tier() {
        Some(tier) => (tier <= Tier::HIGHEST).then(|| tier.to_string()),
        None => Some("try tier 0".into()),
    };
    let tier = next.filter(|_| tour.ending() == Some(TourEnding::Won));
    let opened = tier.into_iter().chain(tour.feats().into_iter().map(|it| it.to_string()));
    lines
        .chain([Row::default()])
        .chain(opened.map(|it| line![inked(format!("Next tour: {it}"), Ink::Accent)]))
        .collect()
}

/// Those who served longest, if not all fit.
fn roll(tour: &Tour, room: u16) -> Vec<Row> {
    let mut served = Vec::from_iter(
        tour.roster().map(|(_, trooper)| trooper).filter(|trooper| trooper.missions > 0),
    );
    served.sort_by_key(|trooper| std::cmp::Reverse(trooper.missions));
    let row = |trooper: &Trooper| {
        let (mark, ink) = match trooper.state {
            TrooperState::Ready | TrooperState::Captured { .. } => (' ', Ink::Text),
            TrooperState::Dead { .. } => ('†', Ink::Bad),
        };
        let name = inked(format!("{mark} {}", fitted(&trooper.name, Trooper::LONGEST_NAME)), ink);
        line![
            name,
            inked(fitted(&"›".repeat(trooper.rank().into()), 6), Ink::Prize),
            label(trooper.describe_service())
        ]
    };
    let unshown = served.split_off(if served.len() > room.into() {
        usize::from(room).saturating_sub(1)
    } else {
        served.len()
    });
    let more = (!unshown.is_empty())
        .then(|| label(format!("  and {} more, in the report", unshown.len())).into());
    served.into_iter().map(row).chain(more).collect()
}

pub fn memorial(app: &App) -> Reader {
    let stone = |it: &Epitaph| {
        let perks = Vec::from_iter(it.perks.iter().map(Perk::to_string)).join(", ");
        let service = format!("{}, {}", it.class, counted(it.missions.into(), "mission"));
        let mut rows = vec![
            line![inked(format!("† {} {}", it.title(), it.name), Ink::Strong)],
            line![label(service)],
        ];
        rows.extend(
            wrapped(&perks, Ink::Faint, Reader::WIDTH).into_iter().filter(|_| !perks.is_empty()),
        );
        rows.extend(wrapped(&(capitalised(&it.how) + "."), Ink::Text, Reader::WIDTH));
        rows.into_iter().map(Row::centered).collect::<Vec<_>>()
    };
    let stones = Vec::from_iter(app.session.memorial().iter().map(stone));
    let empty = vec![line![label("Nobody has fallen on a tour. May it stay so.")].centered()];
    Reader::of("Memorial", if stones.is_empty() { empty } else { stones.join(&Row::default()) })
}
