//! Help and drills, as a listener hears them.

use super::*;

#[test]
fn drills_and_help_name_commands_and_never_keys() {
    let input = b"drill 3\nhelp start\nhelp arena\n";
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input);
    assert!(heard.contains("on overwatch with [watch]") && heard.contains("the turn with [end]"));
    assert!(!heard.contains('{') && !heard.contains("cursor"), "{heard}");
}

#[test]
fn waiting_in_the_breach_drill_brings_the_warning_that_it_promises() {
    let input = format!("drill 10\nwatch\n{}", "react hold\n".repeat(6));
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input.as_bytes());
    assert_eq!(heard.matches("enemies will come through here next").count(), 2, "{heard}");
}

#[test]
fn help_on_a_command_says_what_it_does_and_what_its_options_are() {
    let input =
        b"help march\nhelp new\nhelp arena teams\narena seed 1\nhelp hold\nmoves\nlook b1\n";
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input);
    for wanted in [
        "ending turns on the way",
        "type: annihilation,",
        "teams: Each player",
        "until an opponent comes near",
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

#[test]
fn help_on_any_word_searches_the_rules_and_a_typo_gets_the_nearest_words() {
    assert_heard(VAULT, "", "help security", "The guards grow warier as the security level rises.");
    assert_heard(VAULT, "", "help surprise", "A unit that is surprised cannot react");
    assert_heard(VAULT, "", "help suprise", "The nearest words are surprise");
}
