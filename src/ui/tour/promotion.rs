//! On this screen, a trooper who is promoted takes one of three perks.

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    macros::line,
    widgets::{Padding, Paragraph},
};

use super::{file, issue, next_step, route, wording::perk_names};
use crate::{
    controller::Game,
    mission::Perk,
    tour::{Order, Tour, Trooper, TrooperId},
    ui::{
        App, Confirming, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb, cycle},
        pictures::Portrait,
        style::{Ink, Row, inked, label, wrapped},
        widgets::{boxed, cut_right},
    },
};

const HEADING_WIDTH: u16 = 78;
const SHORTEST_CARD: u16 = 9;

#[derive(Default)]
pub struct Promotion {
    /// This is the index of the chosen perk.
    chosen: usize,
}

impl Promotion {
    /// Moves to the next or the previous perk, or to the one whose number is typed.
    fn steer(&mut self, verb: Verb, perk_count: usize) {
        if let Some(by) = verb.turn() {
            let indices: Vec<_> = (0..perk_count).collect();
            self.chosen = cycle(&indices, self.chosen, by);
        } else if let Some(number) = verb.unit_number()
            && usize::from(number) <= perk_count
        {
            self.chosen = usize::from(number) - 1;
        }
    }
}

fn candidate(app: &App) -> Option<(&Tour, TrooperId)> {
    let tour = app.session.games.tour()?;
    Some((tour, tour.awaiting_promotion()?))
}

fn heading(trooper: &Trooper, width: u16) -> Vec<Row> {
    let news = format!(
        "{}, {}, is promoted to {}. Choose a perk.",
        trooper.name,
        trooper.class,
        trooper.title()
    );
    [
        vec![line![inked("› ".repeat(trooper.rank().into()), Ink::Prize)]],
        wrapped(&news, Ink::Strong, width),
        wrapped(&trooper.background, Ink::Faint, width),
        wrapped(&trooper.describe_service(), Ink::Faint, width),
    ]
    .concat()
}

fn card(perk: Perk, is_chosen: bool, width: u16) -> Paragraph<'static> {
    let (pointer, border_ink) = if is_chosen { ("► ", Ink::Accent) } else { ("", Ink::Frame) };
    let open_to = perk.describe_path();
    let block = boxed(&format!("{pointer}{perk}"))
        .border_style(border_ink)
        .title_bottom(line![label(format!(" {open_to} "))].right_aligned())
        .padding(Padding::uniform(1));
    Paragraph::new(wrapped(&perk.about(), Ink::Text, width - 4)).block(block)
}

/// Returns a height at which each of the cards that share a width shows all of its words.
fn card_height(perks: &[Perk], width: u16) -> u16 {
    let text_width = width / perks.len().max(1) as u16 - 4;
    let heights = perks.iter().map(|perk| wrapped(&perk.about(), Ink::Text, text_width).len());
    (heights.max().unwrap_or(0) as u16 + 4).max(SHORTEST_CARD)
}

impl Screen for Promotion {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let Some((tour, id)) = candidate(app) else { return };
        let trooper = tour.trooper(id);
        let perks = tour.perks_on_offer(id);
        let room = route::draw(tour, &app.theme, frame);
        let [head, cards, foot] = room.layout(&Layout::vertical([
            Constraint::Length(6),
            Constraint::Length(card_height(&perks, room.width)),
            Constraint::Fill(1),
        ]));
        let head = head.centered_horizontally(Constraint::Max(HEADING_WIDTH));
        let (face, words) = cut_right(head, head.width - Portrait::SIZE.width - 2);
        if let Some(palette) = app.theme.palette() {
            let portrait =
                Portrait { name: &trooper.name, class: trooper.class, is_lost: false, palette };
            frame.render_widget(portrait, face);
        }
        frame.render_widget(Paragraph::new(heading(trooper, words.width)), words);
        let places = Layout::horizontal(vec![Constraint::Fill(1); perks.len()]).split(cards);
        for (index, (&perk, &place)) in perks.iter().zip(places.iter()).enumerate() {
            frame.render_widget(card(perk, index == self.chosen, place.width), place);
            hotspots.add_entry(place, index, self.chosen, Confirming::SecondClick);
            if index == self.chosen {
                frame.set_cursor_position((place.x + 2, place.y));
            }
        }
        if !trooper.perks.is_empty() {
            let held = format!("Already has: {}", perk_names(trooper.perks.iter()));
            let rows = wrapped(&held, Ink::Faint, foot.width);
            frame.render_widget(Paragraph::new(rows).centered(), foot);
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let Some((tour, id)) = candidate(app) else { return Flow::Stay };
        let Some(verb) = press.verb else { return Flow::Stay };
        let perks = tour.perks_on_offer(id);
        match (verb, perks.get(self.chosen)) {
            (Verb::Back, _) => Flow::Menu,
            (Verb::Look, _) => Flow::push(file::of(tour, id)),
            (Verb::Confirm, Some(&perk)) => {
                issue(app, &Order::Promote(id, perk), Flow::Stay);
                Flow::Swap(next_step(app))
            }
            _ => {
                self.steer(verb, perks.len());
                Flow::Stay
            }
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::North, "choose"),
            (Verb::Confirm, "take this perk"),
            (Verb::Look, "trooper details"),
            (Verb::Back, "menu"),
            (Verb::Help, "help"),
        ]
    }

    fn help_subject(&self, app: &App) -> Option<String> {
        let (tour, id) = candidate(app)?;
        tour.perks_on_offer(id).get(self.chosen).map(Perk::to_string)
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Tour)
    }
}
