//! What released versions stored and answered, as their own binaries wrote it. It is never
//! regenerated, and nothing that it shows may vanish or change meaning.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::player::{Player, copy_folder};

fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_ending(extension: &str, folder: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(in_repo(folder)).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<_> =
        paths.filter(|it| it.extension().is_some_and(|it| it == extension)).collect();
    assert!(!found.is_empty());
    found
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// A player whose profile is a copy of a sample of format 1.
pub fn heir_to(sample: &str) -> Player {
    inheriting(&in_repo("saves/format-1").join(sample))
}

/// A sample is a profile, or from format 2 on a whole data folder.
fn inheriting(sample: &Path) -> Player {
    let player = Player::new();
    let is_whole = sample.join("profiles").exists();
    copy_folder(sample, &if is_whole { player.0.path().into() } else { player.file("") });
    player
}

/// Each sample's folder, and what its own release opened it to.
fn samples() -> Vec<(PathBuf, Value)> {
    let files =
        ["saves/format-1", "saves/format-2"].into_iter().flat_map(|it| files_ending("json", it));
    files.map(|path| (path.with_extension(""), read_json(&path))).collect()
}

/// Asserts that `now` has everything that `then` had. Objects may have gained fields.
#[track_caller]
fn assert_keeps(then: &Value, now: &Value, place: &str) {
    match (then, now) {
        (Value::Object(fields), Value::Object(current)) => {
            for (name, value) in fields {
                let place = format!("{place}.{name}");
                let current = current.get(name).unwrap_or_else(|| panic!("{place} has gone"));
                assert_keeps(value, current, &place);
            }
        }
        (Value::Array(items), Value::Array(current)) if place.ends_with(".legal") => {
            // What can be undone is not stored, so no release offers it at a second launch.
            for item in items.iter().filter(|&item| item != "undo") {
                assert!(current.contains(item), "{place} lacks {item}");
            }
        }
        // The coming order is not stored. It is a forecast from pace, which balance may change.
        (Value::Array(items), Value::Array(current)) if place.ends_with(".order") => {
            assert_eq!(items.len(), current.len(), "{place}");
        }
        (Value::Array(items), Value::Array(current)) => {
            assert_eq!(items.len(), current.len(), "{place}");
            items.iter().zip(current).for_each(|(then, now)| assert_keeps(then, now, place));
        }
        _ => assert_eq!(then, now, "{place}"),
    }
}

/// The first reply and the whole log of the game in hand.
pub fn resumed(player: &Player) -> Value {
    let mut game = player.converse("");
    let reply = game.reply.clone();
    let log: Vec<_> =
        game.say("log")["events"].as_array().unwrap().iter().map(|it| &it["text"]).collect();
    json!({ "reply": reply, "log": log })
}

fn printed(player: &Player, arguments: &[&str]) -> Value {
    let output = player.command("--json").args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn names_in(player: &Player, folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths =
        fs::read_dir(player.file(folder)).into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

/// The game in hand, the record, the replays and the boards.
fn opened(player: &Player) -> Value {
    let mut all = resumed(player);
    (all["scores"], all["replays"]) = (printed(player, &["scores"]), json!({}));
    all["recent"] = printed(player, &["scores", "--club"])["recent"].take();
    for path in names_in(player, "replays", "replay") {
        let file = path.file_name().unwrap().to_str().unwrap();
        all["replays"][file] = printed(player, &["replay", path.to_str().unwrap()]);
    }
    all
}

fn loaded(sample: &Path, save: &str) -> Value {
    let player = inheriting(sample);
    assert_eq!(player.after("new --seed 1", &format!("load {save}\n"))["ok"], true);
    resumed(&player)
}

/// `CADRE_SAMPLES=saves/format-N` notes what each sample there opens to, if that is not yet noted.
#[test]
#[ignore = "it writes beside the samples, once for each format"]
fn note_what_new_samples_open_to() {
    let Ok(folder) = std::env::var("CADRE_SAMPLES") else { return };
    let paths = fs::read_dir(in_repo(&folder)).unwrap().map(|entry| entry.unwrap().path());
    for sample in paths.filter(|path| path.is_dir()) {
        let player = inheriting(&sample);
        let mut all = opened(&player);
        all["saves"] = json!({});
        for path in names_in(&player, "saves", "save") {
            let save = path.file_stem().unwrap().to_str().unwrap();
            all["saves"][save] = loaded(&sample, save);
        }
        let note = fs::File::create_new(sample.with_extension("json")).unwrap();
        serde_json::to_writer(note, &all).unwrap();
    }
}

#[test]
fn every_sample_resumes_to_the_same_game_log_record_and_replays() {
    for (sample, mut then) in samples() {
        let player = inheriting(&sample);
        then.as_object_mut().unwrap().remove("saves");
        // The second launch reads what the first has migrated.
        for _ in 0..2 {
            assert_keeps(&then, &opened(&player), sample.to_str().unwrap());
        }
    }
}

#[test]
fn every_named_save_loads_to_the_same_game_and_log() {
    let mut count = 0;
    for (sample, then) in samples() {
        for (save, then) in then["saves"].as_object().unwrap() {
            assert_keeps(then, &loaded(&sample, save), save);
            count += 1;
        }
    }
    assert_eq!(count, 5);
}

#[test]
fn every_game_in_progress_plays_on() {
    for (sample, then) in samples().into_iter().filter(|it| it.1["reply"]["outcome"].is_null()) {
        let player = inheriting(&sample);
        let mut game = player.converse("");
        let later = then["reply"]["turn"].as_u64().unwrap_or(0) + 2;
        let goes_on = |reply: &Value| {
            reply["outcome"].is_null() && reply["turn"].as_u64().is_none_or(|turn| turn < later)
        };
        while goes_on(&game.reply) && game.legal() != ["wait"] {
            let line = match (game.reply["game"].as_str(), game.reply["pending"].is_null()) {
                (Some("tour"), _) => game.legal().remove(0),
                (Some("arena"), _) => "advance".into(),
                (_, true) => "end".into(),
                (_, false) => "react attack".into(),
            };
            assert_eq!(game.say(&line)["ok"], true, "{}", sample.display());
        }
    }
}

#[test]
fn a_shared_match_of_format_2_is_played_to_its_end_by_both_its_members() {
    for sample in ["club", "hosted-club"] {
        play_a_shared_match_to_its_end(&inheriting(&in_repo("saves/format-2").join(sample)));
    }
}

fn play_a_shared_match_to_its_end(player: &Player) {
    let mut members = ["", "--profile bob"].map(|who| player.converse(who));
    while members.iter().any(|game| game.reply["outcome"].is_null()) {
        members.iter_mut().for_each(|game| _ = game.say("advance"));
    }
    let outcomes = members.each_ref().map(|game| game.reply["outcome"].as_str().unwrap());
    assert!(matches!(outcomes, ["won", "lost"] | ["lost", "won"] | ["draw", "draw"]));
}

#[test]
fn a_saved_team_takes_a_seat_and_a_drill_stays_won() {
    let told = heir_to("arena").prints("arena --text --teams Sample,Sample", "");
    assert!(told.contains("Seat B: Sample"));
    heir_to("menus").sit("").press("\x1b").choose("Drills").sees("done").sees("▸ 2.");
}

/// The types that each field has been seen to have.
#[derive(Default)]
struct Shape(BTreeMap<String, BTreeSet<&'static str>>);

impl Shape {
    fn note(&mut self, value: &Value, place: &str) {
        let kind = match value {
            Value::Null => None,
            Value::Bool(_) => Some("boolean"),
            Value::Number(_) => Some("number"),
            Value::String(_) => Some("string"),
            Value::Array(items) => {
                items.iter().for_each(|item| self.note(item, &format!("{place}[]")));
                Some("array")
            }
            // These count whatever happened to be used.
            Value::Object(_) if place.starts_with(".uses.") => Some("object"),
            Value::Object(fields) => {
                fields
                    .iter()
                    .for_each(|(name, value)| self.note(value, &format!("{place}.{name}")));
                Some("object")
            }
        };
        self.0.entry(place.into()).or_default().extend(kind);
    }

    #[track_caller]
    fn assert_kept_by(&self, now: &Self) {
        for (place, kinds) in &self.0 {
            let current = now.0.get(place).unwrap_or_else(|| panic!("{place} has gone"));
            // Whether a few turns bring a condition is up to the teams. The samples pin its values.
            let has_not_arisen = place == ".units[].condition" && current.is_empty();
            assert!(
                kinds.is_empty() || has_not_arisen || kinds == current,
                "{place} is now {current:?}"
            );
        }
    }
}

/// Outcomes are left to the rules. In a transcript, `{move}` and `{use}` stand for the rest of the
/// first such command to become legal.
#[test]
fn every_command_is_still_taken_and_every_field_keeps_its_name_and_type() {
    let mut shapes: BTreeMap<String, [Shape; 2]> = BTreeMap::new();
    for path in files_ending("jsonl", "tests/release-1/transcripts") {
        let (player, text) = (Player::new(), fs::read_to_string(&path).unwrap());
        copy_folder(path.parent().unwrap(), player.0.path());
        let exchanges: Vec<Value> =
            text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
        let mut game = player.converse(exchanges[0]["arguments"].as_str().unwrap());
        for exchange in &exchanges {
            let then = &exchange["reply"];
            if let Some(mut line) = exchange["line"].as_str().map(String::from) {
                for (verb, blank) in [("move ", "{move}"), ("use ", "{use}")] {
                    while line.contains(blank) {
                        match game.legal().iter().find_map(|it| it.strip_prefix(verb)) {
                            Some(rest) => line = line.replace(blank, rest),
                            None => assert_eq!(game.say("advance")["ok"], true),
                        }
                    }
                }
                let now = game.say(&line);
                assert_eq!(then["ok"], now["ok"], "{}: {line}: {}", path.display(), now["error"]);
                let kind = &then["events"][0]["kind"];
                let told = now["events"].as_array().unwrap().iter().any(|it| it["kind"] == *kind);
                assert!(told || kind.is_null() || line == "advance", "{line} tells of no {kind}");
            }
            let [old, new] = shapes.entry(then["game"].to_string()).or_default();
            old.note(then, "");
            new.note(&game.reply, "");
        }
    }
    assert_eq!(shapes.len(), 2);
    shapes.values().for_each(|[old, new]| old.assert_kept_by(new));
}

#[test]
fn the_simulator_keeps_its_bots_and_its_fields() {
    for (arguments, then) in
        read_json(&in_repo("tests/release-1/reports.json")).as_object().unwrap()
    {
        let [mut old, mut new] = [(); 2].map(|()| Shape::default());
        old.note(then, "");
        new.note(&printed(&Player::new(), &arguments.split(' ').collect::<Vec<_>>()), "");
        old.assert_kept_by(&new);
    }
}
