//! Every example in the manual is typed into a game where it makes sense, and must be accepted.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use strum::VariantArray;
use tempfile::{TempDir, tempdir};

use super::answers;
use crate::{
    arena::{self, Build, Player, Team},
    clock::ManualClock,
    coach,
    controller::Mishap,
    controller::{Scoring, Session},
    manual::Topic,
    scenario,
    store::{Folder, Profile},
    testing::{play_out, session_at, session_in, setup},
    text::{
        commands::{MenuCommand, TextCommand},
        dialect::Dialect,
        spoken::{read_aloud, with_commands},
    },
    tour::Order,
};

const TEXT_PLAY: &str = include_str!("../../../docs/text-play.md");
const TOUR: &str = include_str!("../../../docs/tour.md");

/// Returns all that is in backticks in the first table under a heading.
fn examples(page: &'static str, heading: &str) -> Vec<&'static str> {
    let (_, section) = page.split_once(&format!("\n## {heading}\n")).unwrap();
    let rows = section
        .lines()
        .skip_while(|line| !line.starts_with('|'))
        .take_while(|line| line.starts_with('|'));
    let mut examples: Vec<_> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    examples.retain(|example| !example.starts_with("cadre "));
    assert!(examples.len() > 10, "the table under {heading} was not found");
    examples
}

fn verb_of(line: &str) -> &str {
    line.split([' ', ',']).next().unwrap()
}

/// Runs each example in a folder of its own, and fails with all those that were refused.
#[track_caller]
fn assert_all_work(examples: &[&str], run: impl Fn(&TempDir, &str) -> Result<(), String>) {
    let mut refused = Vec::new();
    for example in examples {
        if let Err(why) = run(&tempdir().unwrap(), example) {
            refused.push(format!("{example}: {why}"));
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n"));
}

/// Types some lines that prepare the ground and then the example, and gives the first refusal.
fn attempt(session: &mut Session, before: &str, example: &str) -> Result<(), String> {
    let input = format!("{before}\n{example}");
    let input = input.trim_start();
    for (line, reply) in input.lines().zip(answers(session, input)) {
        if let Some(why) = reply["error"].as_str() {
            return Err(format!("at \"{line}\", {why}"));
        }
    }
    Ok(())
}

#[test]
fn the_manual_has_an_example_of_every_command_that_help_lists_and_no_other() {
    for (dialect, examples) in [
        (Dialect::Mission, examples(TEXT_PLAY, "Mission commands")),
        (Dialect::Arena, examples(TEXT_PLAY, "Arena commands")),
        (Dialect::Tour, examples(TOUR, "In text play")),
    ] {
        let mut listed: Vec<_> = dialect.commands().into_iter().map(|(name, _)| name).collect();
        let mut shown: Vec<_> = examples.into_iter().map(verb_of).collect();
        for verbs in [&mut listed, &mut shown] {
            verbs.sort_unstable();
            verbs.dedup();
        }
        assert_eq!(listed, shown);
    }
    let shown = examples(TEXT_PLAY, "The menu");
    for command in MenuCommand::VARIANTS {
        let is_shown = shown.iter().any(|example| verb_of(example) == command.name());
        assert!(is_shown || matches!(command, MenuCommand::Menu | MenuCommand::Quit), "{command}");
    }
}

#[test]
fn each_usage_in_the_table_starts_with_the_word_that_is_typed() {
    for (name, help) in Dialect::VARIANTS.iter().flat_map(|dialect| dialect.commands()) {
        assert_eq!(verb_of(help.usage), name);
    }
    for command in MenuCommand::VARIANTS {
        for (_, usage) in command.help() {
            assert_eq!(verb_of(usage), command.name());
        }
    }
}

#[test]
fn every_command_that_the_rules_or_a_drill_put_in_brackets_exists() {
    let mut pages: Vec<_> =
        Topic::VARIANTS.iter().flat_map(|topic| read_aloud(&topic.text())).collect();
    for drill in scenario::drills() {
        let steps = drill.script.triggers().filter_map(|trigger| trigger.instruction.as_ref());
        pages.extend(steps.map(|step| with_commands(&step.text)));
    }
    pages.extend(Mishap::VARIANTS.iter().map(|&mishap| with_commands(coach::explain(mishap))));
    let text = pages.join("\n");
    let verbs: Vec<_> = text.split(['[', ']']).skip(1).step_by(2).collect();
    assert!(verbs.len() > 20);
    for verb in verbs {
        assert!(
            Dialect::VARIANTS
                .iter()
                .any(|dialect| dialect.has_command(verb.split(' ').next().unwrap())
                    || MenuCommand::named(verb.split(' ').next().unwrap()).is_some()),
            "{verb}"
        );
    }
}

/// What an example needs in a mission where unit 1 is at 3 7, with a friend to its west, a hostage
/// to its south and an enemy a few squares to its north.
struct Scene {
    /// These are the two squares east of unit 1, which are 4 7 and 5 7.
    east: &'static str,
    /// This is added to the mission file.
    toml: &'static str,
    /// These lines are typed before the example.
    before: &'static str,
}

fn scene_for(example: &str) -> Scene {
    let plain = Scene { east: "..", toml: "", before: "" };
    let with = |toml| Scene { toml, ..plain };
    let after = |before| Scene { before, ..plain };
    match verb_of(example) {
        "stand" => after("crouch 1"),
        "run" => after("sneak 1"),
        "undo" => after("step 1 e\nstep 1 w\nstep 1 e"),
        "open" => Scene { east: "+.", ..plain },
        "close" => Scene { east: "/.", ..plain },
        "search" => Scene { east: "&.", ..plain },
        "hack" => Scene { east: "*.", ..with("units.1.skills = { technician = 2 }") },
        "work" => Scene { east: "S.", ..plain },
        "take" => with("piles = [{ at = [3, 7], items = ['card'] }]"),
        "equip" | "put" => Scene {
            east: "&.",
            toml: "piles = [{ at = [4, 7], items = ['rifle'] }]",
            before: "search 1 e",
        },
        "ready" => Scene { before: "stow 1 blade", ..with("units.1.items = ['blade']") },
        "stow" | "drop" => with("units.1.items = ['blade']"),
        "place" => Scene { east: "#.", ..with("units.1.items = ['charge', 'mine']") },
        "attack" if example.ends_with("melee") => after("go 1 a"),
        "attack" if example.ends_with("dread") || example.ends_with("shock") => {
            with("units.1 = { class = 'psion', items = ['amplifier'], skills = { psionics = 4 } }")
        }
        "throw" => with("units.1.items = ['grenade']"),
        "shoot" => Scene { east: ".O", ..plain },
        "heal" => with(
            "units.1 = { items = ['medikit'], health = 5, skills = { medicine = 3 } }\nunits.2.health = 5",
        ),
        "rally" => with("units.1.traits = ['leader']\nunits.2.morale = 3"),
        "carry" => with("units.2.unconscious = true"),
        "setdown" => Scene { before: "carry 1 2", ..with("units.2.unconscious = true") },
        "reload" => Scene { before: "attack 1 a snap", ..with("units.1.items = ['shotgun']") },
        "rest" => with("units.1.morale = 3"),
        "recover" => with("units.1.stunned = true"),
        "scan" => with("units.1.items = ['scanner']"),
        "inject" => with("units.1.items = ['stimulant']"),
        "transform" => with("units.1.class = 'juggernaut'"),
        "react" => Scene { before: "overwatch 1\noverwatch 2\nend", ..with("alarm = true") },
        _ => plain,
    }
}

/// Opens the profile of another member, whose time moves only when the test moves it.
fn friend(folder: &TempDir, name: &str) -> (Session, Arc<ManualClock>) {
    session_at(
        SystemTime::now(),
        Profile::locate(Some(folder.path()), name.parse().unwrap()).unwrap(),
    )
}

/// Types an example in a co-op mission with bo.
fn attempt_together(folder: &TempDir, session: &mut Session, example: &str) -> Result<(), String> {
    let (mut bo, clock) = friend(folder, "bo");
    attempt(session, "", "new seed 1 with bo")?;
    if verb_of(example) != "takeover" {
        attempt(&mut bo, "", "join")?;
    }
    if example == "rejoin" {
        attempt(&mut bo, "", "end")?;
        clock.advance(Duration::from_secs(120));
        attempt(&mut bo, "", "takeover default")?;
    }
    attempt(session, "", example)
}

/// Types an example that answers a challenge from bo, or follows from one.
fn attempt_when_challenged(folder: &TempDir, example: &str) -> Result<(), String> {
    let ((mut bo, _), (mut ada, clock)) = (friend(folder, "bo"), friend(folder, "ada"));
    attempt(&mut bo, "", "arena seats human, @ada")?;
    if ["claim 1", "rematch"].contains(&example) {
        attempt(&mut ada, "", "join")?;
        while !ada.games.is_waiting() {
            attempt(&mut ada, "", "advance")?;
        }
        clock.advance(Duration::from_secs(4 * 24 * 60 * 60));
    }
    attempt(&mut ada, if example == "rematch" { "claim" } else { "" }, example)
}

#[test]
fn every_example_of_a_mission_works() {
    assert_all_work(&examples(TEXT_PLAY, "Mission commands"), |folder, example| {
        let mut session = session_in(folder);
        if example == "finish" {
            // A tour's mission goes on when its job is done, until the squad has left.
            let mut mission = setup("retrieval", "##### >1.$# #####", "", 1);
            mission.brief.rules.everyone_out = true;
            session.start_mission(mission, Scoring::Recorded).unwrap();
            return attempt(&mut session, "go 1 card\ntake 1 card", example);
        }
        if ["crew", "mark", "hand", "takeover", "rejoin", "wait"].contains(&verb_of(example)) {
            return attempt_together(folder, &mut session, example);
        }
        let Scene { east, toml, before } = scene_for(example);
        let map = format!(
            "######## #......# #......# #......# #..a...# #......# #......# >.21{east}.# #..H...# ########"
        );
        let toml =
            format!("{toml}\nunits.a = {{ facing = 'n', max_health = 99, items = ['blade'] }}");
        session.start_mission(setup("hostage", &map, &toml, 1), Scoring::Recorded).unwrap();
        attempt(&mut session, before, example)
    });
}

#[test]
fn every_example_of_the_arena_works() {
    let mut examples = examples(TEXT_PLAY, "Arena commands");
    // It is only for a shared match, and the club's tests give it.
    examples.retain(|&example| example != "wait");
    assert_all_work(&examples, |folder, example| {
        let mut session = session_in(folder);
        let mut setup = arena::Setup::new(1);
        setup.size = arena::BoardSize::square(8);
        for _ in 0..2 {
            setup.seat(Player::Human);
        }
        for seat in &mut setup.seats {
            let swordsman = Build::of(vec!["swing".parse().unwrap()]);
            seat.team = Team { name: "Swords".into(), units: vec![swordsman; 2] };
        }
        session.start_match(setup).unwrap();
        // The units are walked about until the example's square or target is within reach.
        let mut refusal = Ok(());
        for _ in 0..20 {
            let state = answers(&mut session, "status").remove(0);
            let before = match verb_of(example) {
                "undo" => legal_starting(&state, "move").unwrap_or_default(),
                _ => "",
            };
            // No seed is sure to bring an opponent to 5 7, so the square is that of one in reach.
            let line = match legal_starting(&state, "use") {
                Some(line) if example == "use swing 5 7" => line,
                _ => example,
            };
            refusal = attempt(&mut session, before, line);
            if refusal.is_ok() {
                break;
            }
            attempt(&mut session, "", "advance")?;
        }
        refusal
    });
}

fn legal_starting<'a>(reply: &'a serde_json::Value, verb: &str) -> Option<&'a str> {
    let mut legal = reply["legal"].as_array()?.iter().filter_map(|line| line.as_str());
    legal.find(|line| verb_of(line) == verb)
}

#[test]
fn every_example_of_a_tour_works() {
    let original = tempdir().unwrap();
    let mut session = session_in(&original);
    attempt(&mut session, "tour easy seed 1", "launch").unwrap();
    play_out(&mut session);
    let tour = session.games.tour().unwrap().clone();
    session.close().unwrap();

    // Who goes and what is on offer come of the seed, so they stand in for the manual's.
    let owed = tour.awaiting_promotion().unwrap();
    let perk = tour.perks_on_offer(owed)[0].id();
    let going = tour.squad()[0].trooper;
    let (resting, _) = tour.ready().find(|&(id, _)| tour.squad_member(id).is_none()).unwrap();
    let item = tour.stock().iter().min_by_key(|&&item| tour.price(item)).unwrap();

    assert_all_work(&examples(TOUR, "In text play"), |folder, example| {
        copy_profile(&original, folder);
        let mut session = session_in(folder);
        let line = example
            .replace("1 flanker", &format!("{owed} {perk}"))
            .replace("1 5", &format!("{going} {resting}"))
            .replace("1 flare", &format!("{going} flare"))
            .replace("2 flare", &format!("{going} flare"))
            .replace("flare", item.id());
        if example == "launch" {
            while let Some(order @ Order::Promote(..)) =
                session.games.tour().unwrap().legal().first()
            {
                session.tour_order(order).unwrap();
            }
        }
        while example == "withdraw" && session.games.tour().unwrap().stage_number() != Some(2) {
            let first = session.games.tour().unwrap().legal().remove(0);
            session.tour_order(&first).unwrap();
            play_out(&mut session);
        }
        let before = match verb_of(example) {
            "give" => format!("buy {going} {item}\nreturn {going} {item}"),
            "return" => format!("buy {going} {item}"),
            "launch" => "offer 1".into(),
            _ => String::new(),
        };
        attempt(&mut session, &before, &line)
    });
}

fn copy_profile(original: &TempDir, copy: &TempDir) {
    let target = copy.path().join("profiles/default");
    std::fs::create_dir_all(&target).unwrap();
    for entry in std::fs::read_dir(original.path().join("profiles/default")).unwrap() {
        let entry = entry.unwrap();
        if entry.file_type().unwrap().is_file() {
            std::fs::copy(entry.path(), target.join(entry.file_name())).unwrap();
        }
    }
}

#[test]
fn every_example_of_the_menu_works() {
    assert_all_work(&examples(TEXT_PLAY, "The menu"), |folder, example| {
        if ["join", "decline", "claim", "rematch"].contains(&verb_of(example)) {
            return attempt_when_challenged(folder, example);
        }
        let (mut other, _) = friend(folder, if example == "new with bo" { "bo" } else { "NAME" });
        attempt(&mut other, "", "drill 1")?;
        let mut session = session_in(folder);
        if example.contains("replay NAME") {
            let mission = setup("retrieval", "#### >1$# ####", "", 1);
            session.start_mission(mission, Scoring::Recorded).unwrap();
            play_out(&mut session);
            let replay = session.archive.names(Folder::Replays).remove(0);
            return attempt(&mut session, "", &example.replace("NAME", replay.as_str()));
        }
        let before = match example {
            "resume mission" | "save NAME" | "abandon" => "drill 1",
            "resume arena" => "arena",
            "resume tour" | "abandon tour" => "tour",
            "resume daily" => "daily",
            "load NAME" | "delete save NAME" => "drill 1\nsave NAME",
            "delete team NAME" => "build NAME from Legion",
            "resign" => "arena seats human, @NAME",
            "buy 1 swing" => "build My Own",
            _ => match verb_of(example) {
                "arena" | "sell" | "name" | "copy" | "remove" => "build My Own\nbuy 1 swing",
                _ => "",
            },
        };
        attempt(&mut session, before, example)
    });
}
