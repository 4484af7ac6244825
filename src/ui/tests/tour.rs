//! These tests play the tour's screens by their keys.

use super::*;
use crate::{
    ai::{Choices, Planner},
    controller::Game,
    tour::{Terms, Tour},
    ui::Flow,
};

impl Sitting {
    fn on_tour(seed: u64) -> Self {
        let mut sitting = Self::office();
        sitting.interface.app.session.start_tour(Terms { seed, ..Terms::default() }).unwrap();
        sitting.interface.follow(Flow::Home);
        sitting
    }

    /// Has the bot play a tour until one of its troopers dies.
    pub(super) fn bereaved() -> Self {
        let mut sitting = Self::on_tour(1);
        let session = &mut sitting.interface.app.session;
        let mut planner = Planner::new(Choices::Random, None, 1);
        while session.memorial().is_empty() && session.games.in_progress(Game::Tour) {
            session.tour_order(&planner.decide(session.games.tour().unwrap())).unwrap();
            play_out(session);
        }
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
    sitting.keys("Esc Down Enter").shows("A tour of duty");
    sitting.keys("Down Down Right Up Up Enter").shows("To unlock the Ghosts");
    sitting.keys("Up Left Down Enter").shows("Mission 1 of 10");
    let mut sitting = Sitting::on_tour(3);
    sitting
        .keys("Tab Tab Enter")
        .shows("you have 4")
        .keys("Down Down Enter")
        .shows("Supply 2")
        .keys("Shift-Tab")
        .shows("mine");
    sitting.keys("Down Enter Up Enter A d a Enter").shows("going Ada");
    sitting.keys("Enter Enter").shows("stays Ada").keys("x").shows("Recruit Ada");
    sitting.keys("Esc Up Enter").shows("turn 1").keys("Esc").shows("► Continue tour");
    assert!(!sitting.screen().contains("Save under"));
}

#[test]
fn the_help_key_opens_the_entry_of_the_chosen_item_and_of_the_chosen_perk() {
    fn tour(sitting: &Sitting) -> &Tour {
        sitting.interface.app.session.games.tour().unwrap()
    }
    let mut sitting = Sitting::on_tour(3);
    sitting.keys("Tab Tab");
    for item in tour(&sitting).stock().to_vec() {
        sitting.keys("?").shows_the_entry(item.name()).keys("Esc Down");
    }
    sitting.keys("Tab ?").shows("[Tour]").keys("Esc");
    sitting.keys("Enter Enter").let_the_bot_fight().keys("Enter").shows("is promoted to");
    let promoted = tour(&sitting).awaiting_promotion().unwrap();
    for perk in tour(&sitting).perks_on_offer(promoted) {
        sitting.keys("?").shows_the_entry(&perk.to_string()).keys("Esc Right");
    }
}

#[test]
fn between_two_stages_enter_goes_on_and_withdrawing_asks_first() {
    let mut sitting = Sitting::office();
    let session = &mut sitting.interface.app.session;
    session
        .start_tour(Terms { difficulty: crate::mission::Difficulty::Easy, ..Terms::default() })
        .unwrap();
    let mut planner = Planner::new(Choices::Sensible, None, 1);
    while session.games.tour().unwrap().stage() != crate::tour::TourStage::BetweenStages {
        session.tour_order(&planner.decide(session.games.tour().unwrap())).unwrap();
        play_out(session);
    }
    sitting.interface.follow(Flow::Home);
    sitting.shows("stage 2 of 2").shows("withdraw").keys(">").shows("escapes to fight you");
    sitting
        .keys("Enter")
        .shows("The squad is through")
        .keys("> Down Enter")
        .shows("MISSION FAILED");
}

#[test]
fn the_dead_are_in_the_memorial_while_their_tour_goes_on() {
    let mut sitting = Sitting::bereaved();
    let name = sitting.interface.app.session.memorial()[0].name.clone();
    sitting.keys("Esc Up Up Up Up Up Enter").shows("Memorial").shows(&name);
}

#[test]
fn the_first_debriefing_invites_the_player_on_a_tour() {
    Sitting::office()
        .let_the_bot_fight()
        .shows("to start a tour")
        .keys("Space")
        .shows("A tour of duty");
}
