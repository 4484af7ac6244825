//! A promotion: one perk of three.

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    macros::line,
    widgets::{Padding, Paragraph},
};

use super::{file, issue, next_step, route};
use crate::{
    controller::Game,
    mission::Perk,
    tour::{Order, Tour, TrooperId},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, Row, inked, label, wrapped},
        widgets::boxed,
    },
};

#[derive(Default)]
pub struct Promotion {
    at: usize,
}

fn candidate(app: &App) -> Option<(&Tour, TrooperId)> {
    app.session.games.tour().and_then(|tour| Some((tour, tour.awaiting_promotion()?)))
}

impl Screen for Promotion {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some((tour, id)) = candidate(app) else { return };
        let (room, trooper, perks) =
            (route::draw(tour, frame), tour.trooper(id), tour.perks_on_offer(id));
        let [head, cards, foot] = room.layout(&Layout::vertical([
            Constraint::Length(6),
            Constraint::Length(9),
            Constraint::Fill(1),
        ]));
        let heading = vec![
            Row::default(),
            line![inked("› ".repeat(trooper.rank().into()), Ink::Prize)],
            line![inked(
                format!("{}, {}, is promoted to {}", trooper.name, trooper.class, trooper.title()),
                Ink::Strong
            )],
            line![label(trooper.background.clone())],
            line![label(trooper.describe_service())],
        ];
        frame.render_widget(Paragraph::new(heading).centered(), head);
        let places = Layout::horizontal(perks.iter().map(|_| Constraint::Fill(1))).split(cards);
        for (index, (perk, &place)) in perks.iter().zip(places.iter()).enumerate() {
            let (pointer, frame_ink) =
                if index == self.at { ("▸ ", Ink::Accent) } else { ("", Ink::Frame) };
            let whose = perk.spec().class.map_or("anyone", |class| class.name());
            let block = boxed(&format!("{pointer}{perk}"))
                .border_style(frame_ink)
                .title_bottom(line![label(format!(" {whose} "))].right_aligned())
                .padding(Padding::uniform(1));
            frame.render_widget(
                Paragraph::new(wrapped(&perk.about(), Ink::Text, place.width - 4)).block(block),
                place,
            );
        }
        places
            .get(self.at)
            .into_iter()
            .for_each(|place| frame.set_cursor_position((place.x + 2, place.y)));
        if !trooper.perks.is_empty() {
            let has = Vec::from_iter(trooper.perks.iter().map(Perk::to_string)).join(", ");
            frame.render_widget(
                Paragraph::new(wrapped(&format!("Has: {has}"), Ink::Faint, foot.width)).centered(),
                foot,
            );
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let (Some((tour, id)), Some(verb)) = (candidate(app), press.verb) else {
            return Flow::Stay;
        };
        let perks = tour.perks_on_offer(id);
        match (verb, perks.get(self.at)) {
            (Verb::Back, _) => Flow::Menu,
            (Verb::Look, _) => Flow::push(file::of(tour, id)),
            (Verb::Confirm, Some(&perk)) => {
                issue(app, &Order::Promote(id, perk), Flow::Stay);
                Flow::Swap(next_step(app))
            }
            _ => {
                let stepped = verb.turn().map(|by| {
                    (self.at as isize + by).rem_euclid(perks.len().max(1) as isize) as usize
                });
                let numbered = verb
                    .unit_number()
                    .map(|number| usize::from(number) - 1)
                    .filter(|&index| index < perks.len());
                self.at = stepped.or(numbered).unwrap_or(self.at);
                Flow::Stay
            }
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::North, "choose"),
            (Verb::Confirm, "take it"),
            (Verb::Look, "file"),
            (Verb::Back, "menu"),
            (Verb::Help, "help"),
        ]
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Tour)
    }
}
