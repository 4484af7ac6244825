//! The commands and flags, run to their end on pipes.

use std::fs;

use serde_json::{Value, json};

use crate::{
    player::{Player, Screen},
    support::VAULT,
};

#[test]
fn bad_input_names_its_cause_and_loses_nothing() {
    let player = Player::new();
    let before = player.after("new --seed 1", "crouch 1\n");
    player.write_file("bad.toml", VAULT.replace("+a", "a"));
    player.write_file("big.toml", "#".repeat(300_000));
    for (arguments, why) in [
        ("", "--json"),
        ("new", "no terminal"),
        ("new --json --type picnic", "annihilation"),
        ("new --json --squad medic,medic", "four of these"),
        ("new --json --seed -1", "-1"),
        ("new --json --mission bad.toml", "bad.toml, line 4: the rows of the map differ"),
        ("check big.toml", "larger than the limit"),
        ("check absent.toml", "absent.toml"),
        ("--json --profile ../other", "letters, digits"),
        ("--json --theme neon", "monochrome"),
        ("--hosted check bad.toml", "cannot give a file path"),
        ("replay --text", "no game has been finished"),
        ("replay --text bad.toml", "not a Cadre file"),
        ("arena --json --seats human", "2 to 4 players"),
        ("arena --json --size 40", "8 to 32"),
        ("arena --json --size 8 --teams horde,horde", "starting area holds only"),
        ("sim --missions 0", "0"),
        ("--json --hosted --quota 1", "from 2 to"),
    ] {
        player.assert_refused(arguments, why);
    }
    assert_eq!(player.state(), before);
}

#[test]
fn a_profile_is_the_same_in_any_letter_case() {
    let player = Player::new();
    let before = player.after("new --seed 1 --profile Émile", "crouch 1\n");
    assert_eq!(player.after("--profile e\u{301}mile", ""), before);
    assert_eq!(fs::read_dir(player.data_dir().join("profiles")).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn older_profiles_that_differ_only_in_case_stay_apart() {
    let player = Player::new();
    player.after("new --seed 1 --profile Ada", "");
    fs::create_dir(player.data_dir().join("profiles/ada")).unwrap();
    player.after("new --seed 2 --profile ada", "");
    assert_eq!(player.after("--profile Ada", "")["seed"], 1);
    assert_eq!(player.after("--profile ada", "")["seed"], 2);
}

#[test]
fn the_same_options_give_the_same_game() {
    for arguments in [
        "new --seed 5 --type heist --difficulty hard --size large --squad psion,scout,medic,officer",
        "arena --seed 5",
    ] {
        assert_eq!(
            Player::new().after(arguments, "end\nend\n"),
            Player::new().after(arguments, "end\nend\n")
        );
    }
}

#[test]
fn a_finished_mission_is_scored_recorded_and_replayed() {
    let player = Player::new();
    player.write_file("vault.toml", VAULT);
    assert!(player.prints("check vault.toml", "").starts_with("OK"));
    let last =
        player.after("new --mission vault.toml --seed 1", "step 1 e\ntake 1 card\ngo 1 0 1\n");
    assert_eq!((&last["outcome"], &last["legal"]), (&json!("won"), &json!([])));
    assert_eq!(player.state(), last);

    let scores = player.scores();
    assert_eq!([&scores["played"], &scores["best"]], [&json!(1), &last["score"]]);
    assert!(player.prints("replay --text", "").contains("Mission accomplished"));
    let mut screen = Screen::of(player.command("replay"));
    screen
        .sees("Replay")
        .press("\x1b[F")
        .sees("Mission accomplished")
        .press("v")
        .sees("showing everything");
}

#[test]
fn an_arena_match_can_be_played_to_its_end_in_either_kind_of_text() {
    let player = Player::new();
    let last = player.after("arena --seed 1 --size 10 --tokens 6", &"advance\n".repeat(150));
    assert!(["won", "lost", "draw"].contains(&last["outcome"].as_str().unwrap()));
    let told = player.prints(
        "arena --text --seed 1 --seats human,human,computer --sides 1,1,2",
        "status\ntalents\nmoves\nadvance\n",
    );
    assert!(told.contains("To play: ") && !told.contains('\x1b'));
}

#[test]
fn the_simulator_reports_its_figures_and_touches_no_saves() {
    let player = Player::new();
    let report: Value =
        serde_json::from_str(&player.prints("sim --missions 6 --json", "")).unwrap();
    assert_eq!(
        ["won", "lost", "stalled"]
            .iter()
            .map(|outcome| report[outcome].as_u64().unwrap())
            .sum::<u64>(),
        6
    );
    assert!(
        ["median_turns", "missions_per_second", "enemy_turn_ms_p99"]
            .iter()
            .all(|field| report[field].is_number())
    );
    assert!(player.prints("sim --arena --matches 2", "").contains("0 unfinished"));
    assert_eq!(fs::read_dir(player.data_dir()).unwrap().count(), 0);
}

#[test]
fn there_are_help_a_version_completions_and_a_manual_page() {
    for (arguments, text) in [
        ("--help", "Examples:"),
        ("--version", "cadre 0."),
        ("completions zsh", "#compdef cadre"),
        ("completions bash", "mockup ship mine lab depot habitat random"),
        ("man", ".TH cadre"),
    ] {
        assert!(Player::new().prints(arguments, "").contains(text), "{arguments}");
    }
}

#[test]
fn the_manual_page_has_every_option_of_every_command() {
    let player = Player::new();
    let page = player.prints("man", "").replace("\\-", "-");
    let help = player.prints("--help", "");
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&command| command != "help");
    let mut checked = 0;
    for command in commands {
        let help = player.prints(&format!("{command} --help"), "");
        let flags = help.lines().filter_map(|line| line.split_whitespace().next());
        for wanted in flags.filter(|word| word.starts_with("--")).chain([command]) {
            assert!(page.contains(wanted), "{command} {wanted}");
            checked += 1;
        }
    }
    assert!(checked > 100, "{checked}");
}
