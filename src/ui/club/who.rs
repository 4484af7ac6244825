//! Who is on. It is read afresh whenever it is drawn, and never by the clock, so that a player who
//! leaves it open stays asleep.

use ratatui::Frame;

use super::{LiveGame, challenge, invite};
use crate::{
    controller::{Club, Member},
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        style::abridged,
        widgets::{Choice, Menu},
    },
};

/// Lists the members who are playing now, apart from this player.
pub fn others_on(app: &App) -> Vec<Member> {
    let mut members = app.session.club.as_ref().map(Club::members_on).unwrap_or_default();
    members.retain(|member| member.name != *app.session.profile.name());
    members
}

pub struct WhoIsOn {
    /// Each choice is a member's name.
    menu: Menu<String>,
}

impl WhoIsOn {
    pub fn new(app: &App) -> Self {
        Self { menu: menu(app) }
    }
}

fn menu(app: &App) -> Menu<String> {
    let choice = |member: Member| {
        let name = member.name.to_string();
        let doing =
            format!("{}; {}", abridged(&member.presence.to_string(), 38), member.idleness());
        Choice::new(abridged(&name, 16), name).detail(doing).about(member.to_string())
    };
    let menu = Menu::new("Who is online", others_on(app).into_iter().map(choice));
    if menu.choices.is_empty() { menu.preface("Nobody else is online right now.") } else { menu }
}

impl Screen for WhoIsOn {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let fresh = menu(app);
        let chosen = self.menu.chosen();
        let same_member = fresh.choices.iter().position(|choice| Some(&choice.value) == chosen);
        self.menu =
            fresh.selecting(same_member.unwrap_or(self.menu.selected)).needing_a_second_click();
        self.menu.pop_up(frame, hotspots);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        self.menu.selected = self.menu.steered(press.verb);
        match (press.verb, self.menu.chosen()) {
            (Some(Verb::Confirm), Some(name)) => match app.session.watch(name) {
                Ok(watcher) => Flow::push(LiveGame::new(watcher)),
                Err(why) => app.refuse(format!("You cannot watch: {why}.")),
            },
            (Some(Verb::Attack), Some(name)) => challenge(app, name.clone()),
            (Some(Verb::Inventory), Some(name)) => invite(app, name.clone()),
            (Some(Verb::Back), _) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::North, "choose"),
            (Verb::Confirm, "watch"),
            (Verb::Inventory, "invite"),
            (Verb::Attack, "challenge"),
            (Verb::Switch, "refresh"),
            (Verb::Back, "back"),
        ]
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
