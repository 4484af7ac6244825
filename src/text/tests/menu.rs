//! Starting, turning to and giving up games by lines.

use super::*;

#[test]
fn a_listener_can_turn_from_a_match_to_a_mission_and_back() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let mut output = Vec::new();
    session.start_mission(any_mission(1), Scoring::Recorded).unwrap();
    let mut setup = crate::arena::Setup::new(1);
    setup.seat(Player::Human);
    setup.seat(Player::Human);
    session.start_match(setup).unwrap();
    let input = b"resume mission\ncrouch 1\nresume arena\n";
    play(&mut session, ReplyStyle::Json, Vec::new(), &input[..], &mut output).unwrap();
    let replies = serde_json::Deserializer::from_slice(&output).into_iter::<Value>();
    let games: Vec<_> = replies.map(|reply| reply.unwrap()["game"].take()).collect();
    assert_eq!(games, ["arena", "mission", "mission", "arena"]);
}

#[test]
fn every_item_of_the_menu_has_commands_that_are_understood_and_never_listed_as_legal() {
    let rows: Vec<_> = MenuCommand::VARIANTS.iter().flat_map(|command| command.help()).collect();
    for item in MenuItem::VARIANTS {
        assert!(rows.iter().any(|(listed_under, _)| listed_under == item), "{item}");
    }
    let input: String = MenuCommand::VARIANTS.iter().map(|name| format!("{name}\n")).collect();
    let replies = replies(setup("retrieval", VAULT, "", 1), input.as_bytes());
    assert_eq!(replies.len(), input.lines().count(), "each is answered, until quit");
    for reply in replies {
        assert!(!reply["error"].to_string().contains("there is no command"), "{}", reply["error"]);
        let mut legal = reply["legal"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|line| line.as_str()?.split(' ').next());
        assert!(legal.all(|verb| MenuCommand::named(verb).is_none()));
    }
}

#[test]
fn a_new_mission_takes_its_options_with_or_without_their_names_and_a_bad_one_changes_nothing() {
    let input = b"new --type heist --difficulty hard --seed 7\nnew hard heist seed 7\nnew type siege\nnew fast\n";
    let replies = replies(setup("retrieval", VAULT, "", 1), input);
    for reply in &replies[1..] {
        assert!(reply["type"] == "heist" && reply["difficulty"] == "hard" && reply["seed"] == 7);
    }
    assert!(replies[3]["error"].as_str().unwrap().contains("is not one of: annihilation"));
    assert!(replies[3]["error"].as_str().unwrap().contains("for 'type'"));
    assert!(replies[4]["error"].as_str().unwrap().contains("The options are"));
}

#[test]
fn a_hack_is_heard_in_the_status_and_resigning_never_gives_up_a_tour() {
    let mission = setup(
        "annihilation",
        "####### #1*#.a# #..+..# #######",
        "units.1.skills = { technician = 2 }",
        1,
    );
    let heard = converse(
        mission,
        ReplyStyle::Sentences,
        b"hack 1 e\nstatus\ntour\narena\nresign tour\nresume tour\n",
    );
    assert!(heard.contains("was at 5 1 on turn 1"), "{heard}");
    assert_eq!(heard.matches("Cannot:").count(), 1, "{heard}");
    assert!(heard.contains("did not expect \"tour\""));
}
