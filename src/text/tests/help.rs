//! Help and drills, as a listener hears them.

use super::*;

#[test]
fn drills_and_help_name_commands_and_never_keys() {
    let input = b"drill 3\nhelp start\nhelp arena\n";
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input);
    assert!(heard.contains("[watch] sets it for all") && heard.contains("the turn with [end]"));
    assert!(!heard.contains('{') && !heard.contains("cursor"), "{heard}");
}

#[test]
fn waiting_in_the_breach_drill_brings_the_warning_that_it_promises() {
    let input = format!("drill 10\nwatch\n{}", "react hold\n".repeat(6));
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input.as_bytes());
    assert_eq!(heard.matches("the enemy means to come through here next").count(), 2, "{heard}");
}

#[test]
fn help_on_a_command_says_what_it_does_and_what_its_options_are() {
    let input =
        b"help march\nhelp new\nhelp arena teams\narena seed 1\nhelp hold\nmoves\nlook b1\n";
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input);
    for wanted in [
        "ending turns as needed",
        "type: annihilation,",
        "teams: Each player",
        "until it is threatened",
    ] {
        assert!(heard.contains(wanted), "{wanted}: {heard}");
    }
    assert!(heard.contains("x can be") && !heard.contains("Cannot"), "{heard}");
}

#[test]
fn a_fixture_is_a_goal_and_a_kind_of_enemy_has_help() {
    let map = "########## >1....&+a# #.......## ##########";
    let more = "piles = [{ at = [6, 1], items = ['card'] }]\nrooms = [{ at = [1, 1], name = 'great hall' }]";
    let input = "route 1 the great hall\nroute 1 cabinet\nroute 1 the marked cabinet\nhelp walker\nhelp club\nroute 1 terminal\n";
    let replies = replies(setup("retrieval", map, more, 1), input.as_bytes());
    let taken: Vec<_> = replies.iter().map(|reply| reply["ok"] == true).collect();
    assert_eq!(taken, [true, true, true, true, true, true, false]);
    assert_eq!(replies[6]["error"], "no terminal is known");
}

#[test]
fn every_item_and_all_notable_ground_have_help_under_what_is_typed_for_them() {
    let items = ItemKind::portable().map(ItemKind::id);
    let ground = Terrain::all()
        .filter(|ground| ground.about().is_some())
        .map(|ground| ground.spec().name.as_str());
    for name in items.chain(ground).chain(["switch", "sentry"]) {
        let said = heard(VAULT, "", &format!("help {name}"));
        assert!(!said.contains("no help on"), "{name}");
    }
}
