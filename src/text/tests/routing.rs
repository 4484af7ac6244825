//! Each command reaches the part of the game that it is for, and a question changes nothing.

use tempfile::tempdir;

use super::{answers, told};
use crate::{
    controller::Scoring,
    settings::{Settings, Verb},
    store::Folder,
    testing::{play_out, session_in, setup},
    tour::Order,
};

#[test]
fn a_step_to_a_square_is_the_step_in_its_direction_and_goes_no_farther() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session
        .start_mission(
            setup("retrieval", "####### >1..$a# #.....# #######", "", 1),
            Scoring::Recorded,
        )
        .unwrap();
    let replies = answers(&mut session, "step 1 4 1\nstep 1 1 1\nstep 1 2 2");
    for reply in &replies[..2] {
        assert!(reply["error"].as_str().unwrap().contains("is not alongside"));
    }
    assert_eq!([&replies[2]["units"][0]["x"], &replies[2]["units"][0]["y"]], [2, 2]);
}

#[test]
fn asking_for_a_key_shows_it_and_only_default_gives_it_up() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    told(&mut session, "options keys undo F5");
    let file = std::fs::read(session.profile.settings()).unwrap();
    assert_eq!(told(&mut session, "options keys undo"), "undo is F5.");
    assert_eq!(answers(&mut session, "options keys dance")[0]["ok"], false);
    assert_eq!(std::fs::read(session.profile.settings()).unwrap(), file);
    assert_eq!(told(&mut session, "options keys undo default"), "undo is z.");
}

#[test]
fn a_key_is_taken_from_a_command_unless_the_menus_need_it() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    assert_eq!(
        told(&mut session, "options keys undo u"),
        "undo is u.\nnorth_east was PgUp u, and is now PgUp."
    );
    let refusal = answers(&mut session, "options keys undo Enter").remove(0);
    assert_eq!(
        refusal["error"],
        "Enter is the only key for confirm. Give confirm another key first"
    );
    let (settings, mistakes) = Settings::load(session.profile.settings());
    assert!(mistakes.is_empty(), "{mistakes:?}");
    assert_eq!(settings.key_map().names(Verb::Undo), "u");
    assert_eq!(settings.key_map().names(Verb::NorthEast), "PgUp");
}

#[test]
fn a_command_of_the_menu_that_lacks_an_argument_is_refused() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    told(&mut session, "drill 1\nsave One\nbuild Mine\nbuy 1 swing\nname 1 Ada");
    let teams = session.archive.teams();
    let lines = "name 1\nname\nbuy\nbuy 1\nsell 1\ncopy\nremove\nbuild\nbuild Mine from\nsave\nload\n\
        delete\ndelete save\ndelete team\ndelete replay\ndrill\nresume\nnew\nnew seed\nnew kit\n\
        new squad\narena teams\narena seats\narena sides\ntour tier";
    let replies = answers(&mut session, &format!("build Mine\n{lines}"));
    for (line, reply) in lines.lines().zip(&replies[1..]) {
        let why = reply["error"].as_str().expect(line);
        assert!(!why.contains("no team is being built"), "{line}");
    }
    assert_eq!(session.archive.teams(), teams);
    assert_eq!(session.archive.names(Folder::Saves).len(), 1);
    assert!(told(&mut session, "build Mine\nname 1 \"\"").contains("Unit 1: Swing."));
}

#[test]
fn the_tours_commands_are_understood_in_its_missions() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    told(&mut session, "tour seed 1\nlaunch");
    assert!(told(&mut session, "quartermaster").contains("In storage:"));
    assert!(told(&mut session, "help quartermaster").starts_with("quartermaster:"));
    let refusal = answers(&mut session, "buy 2 flare").remove(0);
    assert_eq!(refusal["error"], "you must finish the mission first");
}

#[test]
fn an_item_is_bought_for_the_trooper_that_is_named_or_not_at_all() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    told(&mut session, "tour easy seed 1\nlaunch");
    play_out(&mut session);
    let tour = session.games.tour().unwrap().clone();
    let for_sale = |item: &_| tour.check(&Order::Buy(*item)).is_ok();
    let (item, taker) = (tour.stock().iter().copied().filter(for_sale))
        .find_map(|item| Some((item, tour.taker_of(item)?)))
        .unwrap();
    let (resting, _) = tour.ready().find(|&(id, _)| tour.squad_member(id).is_none()).unwrap();
    let chosen = tour.squad()[(taker + 1) % tour.squad().len()].trooper;

    let input = format!("build Mine\nbuy 1 swing\nbuy {resting} {item}\nbuy {chosen} {item}");
    let replies = answers(&mut session, &input);
    assert_eq!(replies[1]["ok"], true, "a talent is still for the team builder");
    assert!(replies[2]["error"].as_str().unwrap().ends_with("is not in the squad"));
    assert_eq!(replies[2]["tour"], replies[0]["tour"]);
    assert_eq!(replies[3]["ok"], true, "{}", replies[3]["error"]);
    let now = session.games.tour().unwrap();
    assert_eq!(now.squad_member(chosen).unwrap().extras.last(), Some(&item));
    assert_eq!(now.squad()[taker].extras, tour.squad()[taker].extras);
    assert_eq!(now.supply().0, tour.supply().0 - tour.price(item).0);
}
