//! Clicks and the wheel.

use ratatui::layout::Position;

use super::*;
use crate::{
    arena::Player,
    dice::Dice,
    grid::Pos,
    request::GameRequest,
    terminal::{Input, Scroll},
    testing::{any_mission, bytes},
    ui::hotspots::Target,
};

impl Sitting {
    fn send(&mut self, input: Input) -> &mut Self {
        self.screen();
        _ = self.interface.handle(input);
        self
    }

    /// Clicks on the last place that shows some text.
    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let rows: Vec<_> = screen.lines().collect();
        let y = rows.iter().rposition(|row| row.contains(text));
        let y = y.unwrap_or_else(|| panic!("no \"{text}\" in\n{screen}"));
        let x = rows[y].split(text).next().unwrap().chars().count();
        self.send(Input::Click(Position::new(x as u16, y as u16)))
    }

    fn place_of(&mut self, square: Pos) -> Position {
        let area = self.picture(80, 24).area;
        let is_on_it =
            |&at: &Position| self.interface.hotspots.at(at) == Some(Target::Square(square));
        area.positions().find(is_on_it).unwrap()
    }

    fn click_square(&mut self, x: i16, y: i16) -> &mut Self {
        let place = self.place_of(Pos::new(x, y));
        self.send(Input::Click(place))
    }

    fn mission_state(&self) -> Vec<u8> {
        bytes(self.interface.app.session.games.mission().unwrap())
    }
}

#[test]
fn a_first_click_on_a_square_shows_the_way_and_a_second_does_what_the_keys_do() {
    let mut sitting = Sitting::office();
    let before = sitting.mission_state();
    sitting.click_square(3, 1).shows("Enter go").click_square(2, 1);
    assert_eq!(sitting.mission_state(), before);
    sitting.click_square(2, 1);
    assert_eq!(sitting.mission_state(), Sitting::office().keys("g Right Enter").mission_state());
}

#[test]
fn a_first_click_on_an_enemy_shows_the_odds_and_a_second_attacks() {
    let duel = || Sitting::at(setup("annihilation", "######## #1...a.# ########", "", 1));
    let mut sitting = duel();
    sitting.click_square(5, 1).shows("next target");
    assert_eq!(sitting.mission_state(), duel().mission_state());
    sitting.click_square(5, 1);
    assert_ne!(sitting.mission_state(), duel().mission_state());
    assert_eq!(sitting.mission_state(), duel().keys("f Enter").mission_state());
}

#[test]
fn a_trooper_is_selected_on_the_map_or_in_the_list_and_then_offers_their_actions() {
    let mut sitting = Sitting::office();
    sitting.click_square(1, 2).shows("2►").click_square(1, 2).shows("AP left");
    let before = sitting.mission_state();
    sitting.click("s Sneak");
    assert_eq!(sitting.mission_state(), before);
    sitting.click("s Sneak").shows("Sneaking");
    let first = sitting
        .interface
        .app
        .session
        .games
        .mission()
        .unwrap()
        .own_units()
        .next()
        .unwrap()
        .name
        .clone();
    sitting.click(&format!("1 {first}")).shows("1►");
}

#[test]
fn the_bottom_line_and_the_menus_take_clicks() {
    let mut sitting = Sitting::office();
    sitting.click("? help").click("Fighting").shows("[Fighting]").click("Esc back");
    sitting.keys("Esc").click("Options").click("none ›").shows("‹ fast ›");
    sitting.click("‹ fast").shows("‹ none ›").click("Change keys").click("west");
    sitting.shows("press the new key").click("Esc keep").does_not_show("press the new key");
}

#[test]
fn the_wheel_scrolls_lists_as_far_as_their_ends_and_does_nothing_on_a_map() {
    let mut sitting = Sitting::office();
    for keys in ["", "g", "Esc t"] {
        let before = (sitting.keys(keys).screen(), sitting.mission_state());
        sitting.send(Input::Wheel(Scroll::Down));
        assert_eq!((sitting.screen(), sitting.mission_state()), before);
    }
    sitting.keys("Esc Esc").send(Input::Wheel(Scroll::Up)).shows("► Continue");
    sitting.send(Input::Wheel(Scroll::Down)).shows("► Tour");
}

#[test]
fn a_click_on_a_setting_starts_nothing_and_one_outside_the_window_closes_it() {
    let mut sitting = Sitting::office();
    let before = sitting.mission_state();
    sitting.keys("Esc").click("Custom mission").click("Seed").click("Seed").click("Difficulty");
    sitting.click("Normal ›").shows("‹ Hard ›").send(Input::Click(Position::new(0, 5)));
    assert_eq!(sitting.does_not_show("‹ Hard ›").mission_state(), before);
}

#[test]
fn a_large_map_stays_still_under_a_click_and_scrolls_by_the_wheel_until_the_next_key() {
    let map = format!("{wall} #1{}+a# {wall}", ".".repeat(55), wall = "#".repeat(60));
    let mut sitting = Sitting::at(setup("annihilation", &map, "", 1));
    let home = sitting.place_of(Pos::new(1, 1));
    let is_shown = |sitting: &mut Sitting, x| {
        let wanted = Some(Target::Square(Pos::new(x, 1)));
        sitting
            .picture(80, 24)
            .area
            .positions()
            .any(|at| sitting.interface.hotspots.at(at) == wanted)
    };
    let last = (0..60).rfind(|&x| is_shown(&mut sitting, x)).unwrap();
    assert_eq!(sitting.click_square(last, 1).place_of(Pos::new(1, 1)).x, home.x);
    for _ in 0..3 {
        sitting.send(Input::Wheel(Scroll::Right));
    }
    assert!(is_shown(&mut sitting, last + 3) && !is_shown(&mut sitting, 1));
    assert!(is_shown(sitting.keys("Esc"), 1));
}

#[test]
fn a_tour_is_launched_by_clicks_and_nothing_is_bought_by_one() {
    let mut sitting = Sitting::office();
    let terms = crate::tour::Terms { seed: 1, ..Default::default() };
    GameRequest::NewTour(terms).submit(&mut sitting.interface.app.session).unwrap();
    sitting.interface.go_home();
    sitting.click("Quartermaster").click(" 1 supply").shows("Supply 4").shows("None yet");
    sitting.click("Offers").click("Danger").click("Launch the mission");
    assert!(sitting.interface.app.session.games.is_mid_mission());
}

#[test]
fn a_unit_of_the_arena_moves_on_the_second_click() {
    let mut sitting = Sitting::office();
    let mut setup = crate::arena::Setup::new(1);
    setup.seat(Player::Human);
    setup.seat(Player::Computer);
    GameRequest::NewMatch(setup).submit(&mut sitting.interface.app.session).unwrap();
    sitting.interface.go_home();
    let game = sitting.interface.app.session.games.arena().unwrap();
    let unit = game.active().unwrap();
    let (to, _) = game.destinations(unit).into_iter().find(|&(pos, _)| pos != unit.pos).unwrap();
    let has_moved =
        |sitting: &Sitting| sitting.interface.app.session.games.arena().unwrap().turn().moved;
    assert!(!has_moved(sitting.click_square(to.x, to.y)));
    assert!(has_moved(sitting.click_square(to.x, to.y)));
}

#[test]
fn wherever_the_player_clicks_the_game_is_saved_as_it_stands() {
    for seed in 0..6 {
        let mut sitting = Sitting::at(any_mission(seed));
        let mut dice = Dice::new(seed, "clicks");
        for _ in 0..150 {
            let y = if dice.percent(30) { 23 } else { dice.between(0, 30) };
            let at = Position::new(dice.between(0, 90) as u16, y as u16);
            sitting.send(Input::Click(at)).send(Input::Click(at));
        }
        let played = sitting.interface.app.session.games.mission().map(bytes);
        drop(sitting.interface);
        assert_eq!(session_in(&sitting.folder).games.mission().map(bytes), played);
    }
}
