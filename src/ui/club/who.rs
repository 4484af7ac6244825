//! Who is on. It is read afresh whenever it is drawn, and never by the clock, so that a player who
//! leaves it open stays asleep.

use ratatui::Frame;

use super::{LiveGame, others_on};
use crate::{
    controller::Member,
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::abridged,
        widgets::{Choice, Menu},
    },
};

pub struct WhoIsOn(Menu<String>);

impl WhoIsOn {
    pub fn new(app: &App) -> Self {
        let choice = |member: Member| {
            let name = member.name.to_string();
            let doing =
                format!("{}; {}", abridged(&member.presence.to_string(), 38), member.idleness());
            Choice::new(abridged(&name, 16), name).detail(doing).about(member.to_string())
        };
        let menu = Menu::new("Who is on", others_on(app).into_iter().map(choice));
        let preface = if menu.choices.is_empty() { "Nobody else is on just now." } else { "" };
        Self(menu.preface(preface))
    }
}

impl Screen for WhoIsOn {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Self(fresh) = Self::new(app);
        let same = fresh.choices.iter().position(|choice| Some(&choice.value) == self.0.chosen());
        self.0 = fresh.at(same.unwrap_or(self.0.at));
        self.0.pop_up(frame);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        self.0.at = self.0.steered(press.verb);
        match (press.verb, self.0.chosen()) {
            (Some(Verb::Confirm), Some(name)) => match app.session.watch(name) {
                Ok(watcher) => Flow::push(LiveGame::new(watcher)),
                Err(why) => app.proceed::<()>(Err(format!("Cannot: {why}.")), Flow::Stay),
            },
            (Some(Verb::Back), _) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::North, "choose"),
            (Verb::Confirm, "watch"),
            (Verb::Switch, "refresh"),
            (Verb::Back, "back"),
        ]
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
