//! These tests play the tour's screens by their keys.

use super::*;
use crate::{
    ai::{Choices, Planner},
    controller::Game,
    testing::play_out,
    tour::Terms,
    ui::Flow,
};

impl Sitting {
    fn on_tour(seed: u64) -> Self {
        let mut sitting = Self::office();
        sitting.interface.app.session.start_tour(Terms { seed, ..Terms::default() }).unwrap();
        sitting.interface.follow(Flow::Home);
        sitting
    }

    fn let_the_bot_fight(&mut self) -> &mut Self {
        play_out(&mut self.interface.app.session);
        self.keys("Space")
    }
}

#[test]
fn a_tour_is_started_kitted_out_and_launched_by_keys() {
    let mut sitting = Sitting::office();
    sitting.keys("Esc Down Down Down Down Down Enter").shows("A tour of duty");
    sitting.keys("Down Down Right Up Up Enter").shows("To unlock the Ghosts");
    sitting.keys("Up Left Down Enter").shows("Mission 1 of 10");
    let mut sitting = Sitting::on_tour(3);
    sitting.keys("Tab Tab Enter").shows("Supply 2").keys("Shift-Tab").shows("mine");
    sitting.keys("Down Enter Up Enter A d a Enter").shows("going Ada");
    sitting.keys("Enter Enter").shows("stays Ada").keys("x").shows("Recruit Ada");
    sitting.keys("Esc Up Enter").shows("turn 1").keys("Esc").shows("► Resume tour");
    assert!(!sitting.screen().contains("Save under"));
}

#[test]
fn the_dead_are_in_the_memorial_while_their_tour_goes_on() {
    let mut sitting = Sitting::on_tour(1);
    let session = &mut sitting.interface.app.session;
    let mut planner = Planner::new(Choices::Random, None, 1);
    while session.memorial().is_empty() && session.games.in_progress(Game::Tour) {
        session.tour_order(&planner.decide(session.games.tour().unwrap())).unwrap();
        play_out(session);
    }
    let name = session.memorial()[0].name.clone();
    sitting.interface.follow(Flow::Home);
    sitting.keys("Esc Up Up Up Up Up Enter").shows("Memorial").shows(&name);
}

#[test]
fn the_first_debriefing_invites_the_player_on_a_tour() {
    Sitting::office()
        .let_the_bot_fight()
        .shows("starts a tour")
        .keys("Space")
        .shows("A tour of duty");
}
