//! What a released version stored must open whole in every later one.
//!
//! Each sample under `saves/` was written by a release's own program. Beside it is a note, in JSON,
//! of what that release opened it to. Neither is ever changed.
//!
//! A note mixes two kinds of field. Those in [`STORED`] show what is in the files, and must come
//! back exactly. Those in [`DERIVED`] are worked out by the code of the day, which may improve, so
//! they are not compared. A field that is on neither list fails the test.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::player::{Player, copy_folder};

/// The stored facts, as the place of an object and the names of some of its fields. A field takes
/// with it all that it holds, unless its own fields are listed. `[]` is each item of a list.
const STORED: &[(&str, &str)] = &[
    // The log and the replays hold the words that were shown at the time.
    ("", "log replays reply scores recent"),
    // These fields are in every kind of game.
    ("reply", "ok error warning game seed turn outcome map units pending club"),
    ("reply.units[]", "id side name x y health max_health"),
    ("reply.club", "matches"),
    ("reply.club.matches[]", "number awaits_you co_op invitation"),
    // A mission stores its briefing, its progress and all that the squad knows.
    ("reply", "name type difficulty briefing site foe twist bonus command daily"),
    ("reply", "alarm security next_wave visible air last_seen items leads marks telegraphs"),
    ("reply.units[]", "class state statuses weapon awareness target reinforcement facing next"),
    ("reply.units[]", "skills perks ready pack morale sanity"),
    ("reply.units[]", "ap move_points order attacked reacted holding"),
    ("reply", "second_act countdowns work crew"),
    ("reply.units[]", "owner"),
    ("reply.crew[]", "name you mark"),
    ("reply.security", "level limit"),
    ("reply.pending", "target trigger"),
    ("reply.daily", "date"),
    // A match stores its board, its seats and what each unit has done.
    ("reply", "heights seats active summary"),
    ("reply.units[]", "seat inertia condition talents"),
    // A trooper's rank and health are how its stored merit, build and wounds are seen. A change to
    // the tables behind them needs a migration, so that an upgrade demotes or hurts nobody.
    ("reply", "tour"),
    ("reply.tour", "seed tier detachment difficulty mission foe reprimands supply outcome"),
    ("reply.tour", "offers roster squad store stock recruit last"),
    ("reply.tour", "stage between_stages fugitives sabotage setbacks"),
    ("reply.tour.roster[]", "id name class rank perks scars state health max_health"),
    ("reply.tour.roster[]", "missions extras"),
    ("reply.tour.stock[]", "item"),
    ("reply.tour.recruit", "name class rank perks"),
    // The record's totals are pinned too, since they are all that shows of its oldest games.
    ("scores", "missions tours dailies arena files by_type by_difficulty"),
    ("scores", "played won lost abandoned average best co_op"),
    // A row of a board tells a stored result in today's words. See `BOARD_DETAIL`.
    ("recent[]", "measure rows"),
    ("recent[].rows[]", "member score detail place"),
];

/// What the code of the day works out, listed in the same way.
const DERIVED: &[(&str, &str)] = &[
    // These are wording.
    ("reply", "events objectives"),
    ("reply.club.matches[]", "name terms"),
    ("recent[]", "title"),
    ("reply.tour", "epilogue"),
    // These are what the rules allow, and the odds.
    ("reply", "legal attacks risks"),
    ("reply.pending", "offers"),
    ("reply.tour.roster[]", "perks_on_offer"),
    // These are forecasts.
    ("reply", "order threatened"),
    ("reply.security", "next turns"),
    // These come from formulas and tables. The score that a game was given is in the record.
    ("reply", "score"),
    ("reply.units[]", "speed move pace role armour weapons watched"),
    ("reply.tour", "stronghold stages setback_at_stake"),
    ("reply.tour.stock[]", "price"),
    ("reply.tour.recruit", "price"),
    // These depend on today's date, or on who is on.
    ("scores", "streak"),
    ("reply.daily", "streak"),
    ("reply.club", "watchers watched_by"),
    ("reply", "seconds_left"),
    ("reply.club.matches[]", "claimable"),
    ("reply.crew[]", "awaited can_take_over state"),
];

/// Of this sentence only the stored facts are pinned, which are its numbers and its outcome.
const BOARD_DETAIL: &str = "recent[].rows[].detail";

struct Sample {
    /// This is a profile in format 1, and a whole data folder from format 2 on.
    folder: PathBuf,
    note: Value,
}

impl Sample {
    fn all() -> Vec<Self> {
        let mut samples = Vec::new();
        for format in ["saves/format-1", "saves/format-2", "saves/format-3"] {
            let notes = files_in(&in_repo(format), "json");
            assert!(!notes.is_empty(), "{format} has no samples");
            for path in notes {
                samples.push(Self { folder: path.with_extension(""), note: read_json(&path) });
            }
        }
        samples
    }

    /// Leaves out the fields that are stored as a rule, but were worked out in this sample.
    fn stored_part(&self, mut opened: Value) -> Value {
        let reply = &self.note["reply"];
        // Before a tour's first mission there is no log, and a sentence says so.
        if reply["game"] == "tour" && reply["tour"]["last"].is_null() {
            opened["log"].take();
        }
        // Today's rules play a step that was left pending. They price it and word its line of the
        // log, but it must end on the same square.
        if self.folder.join("profiles/default/mission.order").exists() {
            let stored_lines = self.note["log"].as_array().unwrap().len() - 1;
            opened["log"].as_array_mut().unwrap().truncate(stored_lines);
            for unit in opened["reply"]["units"].as_array_mut().unwrap() {
                unit["ap"].take();
                unit["move_points"].take();
            }
        }
        opened
    }
}

/// Asserts that `now` has every stored fact that `then` has. Objects may have gained fields.
fn assert_same_facts(then: &Value, now: &Value, place: &str, sample: &str) {
    match (then, now) {
        (Value::Object(old_fields), Value::Object(new_fields)) => {
            for (name, old) in old_fields {
                if !is_stored(place, name) {
                    continue;
                }
                let place = if place.is_empty() { name.clone() } else { format!("{place}.{name}") };
                let Some(new) = new_fields.get(name) else { panic!("{sample}: {place} has gone") };
                assert_same_facts(old, new, &place, sample);
            }
        }
        (Value::Array(old_items), Value::Array(new_items)) => {
            assert_eq!(old_items.len(), new_items.len(), "{sample}: the length of {place}");
            for (old, new) in old_items.iter().zip(new_items) {
                assert_same_facts(old, new, &format!("{place}[]"), sample);
            }
        }
        (Value::String(old), Value::String(new)) if place == BOARD_DETAIL => {
            assert!(
                facts_in(old).is_subset(&facts_in(new)),
                "{sample}: \"{old}\" is now \"{new}\""
            );
        }
        _ => assert_eq!(then, now, "{sample}: {place}"),
    }
}

fn is_stored(place: &str, field: &str) -> bool {
    let fields_on = |list: &[(&str, &'static str)]| -> Vec<&str> {
        let rows = list.iter().filter(|(object, _)| *object == place);
        rows.flat_map(|(_, fields)| fields.split(' ')).collect()
    };
    if fields_on(DERIVED).contains(&field) {
        return false;
    }
    let stored = fields_on(STORED);
    assert!(stored.is_empty() || stored.contains(&field), "is {place}.{field} stored or derived?");
    true
}

fn facts_in(sentence: &str) -> BTreeSet<&str> {
    let words = sentence.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| word.parse::<u32>().is_ok() || ["won", "lost"].contains(word)).collect()
}

fn in_repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Lists the files with this extension. A folder that is missing has none.
fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Returns a player whose profile is a copy of a sample of format 1.
pub fn heir_to(sample: &str) -> Player {
    player_with(&in_repo("saves/format-1").join(sample))
}

/// Returns a player whose data folder is a copy of a sample of format 2.
pub fn heir_to_release_2(sample: &str) -> Player {
    player_with(&in_repo("saves/format-2").join(sample))
}

fn player_with(sample: &Path) -> Player {
    let player = Player::new();
    if sample.join("profiles").exists() {
        copy_folder(sample, player.data_dir());
    } else {
        copy_folder(sample, &player.file(""));
    }
    player
}

/// Returns the first reply and the whole log of the game in hand.
pub fn resumed(player: &Player) -> Value {
    let mut game = player.converse("");
    let reply = game.reply.clone();
    let events = game.say("log")["events"].as_array().unwrap();
    let log: Vec<_> = events.iter().map(|event| &event["text"]).collect();
    json!({ "reply": reply, "log": log })
}

fn printed(player: &Player, arguments: &[&str]) -> Value {
    let output = player.command("--json").args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Returns the game in hand, the record, the replays and the board of recent results.
fn opened(player: &Player) -> Value {
    let mut all = resumed(player);
    all["scores"] = printed(player, &["scores"]);
    all["recent"] = printed(player, &["scores", "--club"])["recent"].take();
    all["replays"] = json!({});
    for path in files_in(&player.file("replays"), "replay") {
        let name = path.file_name().unwrap().to_str().unwrap();
        all["replays"][name] = printed(player, &["replay", path.to_str().unwrap()]);
    }
    all
}

fn loaded(sample: &Path, save: &str) -> Value {
    let player = player_with(sample);
    assert_eq!(player.after("new --seed 1", &format!("load {save}\n"))["ok"], true);
    resumed(&player)
}

/// With `CADRE_SAMPLES=saves/format-N`, this writes the note of each sample in that folder.
#[test]
#[ignore = "it writes beside the samples, once for each format"]
fn note_what_new_samples_open_to() {
    let Ok(folder) = std::env::var("CADRE_SAMPLES") else { return };
    let paths = fs::read_dir(in_repo(&folder)).unwrap().map(|entry| entry.unwrap().path());
    for sample in paths.filter(|path| path.is_dir()) {
        let player = player_with(&sample);
        let mut all = opened(&player);
        all["saves"] = json!({});
        for path in files_in(&player.file("saves"), "save") {
            let save = path.file_stem().unwrap().to_str().unwrap();
            all["saves"][save] = loaded(&sample, save);
        }
        let note = fs::File::create_new(sample.with_extension("json")).unwrap();
        serde_json::to_writer(note, &all).unwrap();
    }
}

#[test]
fn every_sample_resumes_to_the_same_game_log_record_and_replays() {
    for sample in Sample::all() {
        let player = player_with(&sample.folder);
        let mut then = sample.stored_part(sample.note.clone());
        then.as_object_mut().unwrap().remove("saves");
        // The second launch reads what the first has migrated.
        for launch in 1..=2 {
            let now = sample.stored_part(opened(&player));
            let name = format!("{}, launch {launch}", sample.folder.display());
            assert_same_facts(&then, &now, "", &name);
        }
    }
}

#[test]
fn every_named_save_loads_to_the_same_game_and_log() {
    let mut count = 0;
    for sample in Sample::all() {
        for (save, then) in sample.note["saves"].as_object().unwrap() {
            assert_same_facts(then, &loaded(&sample.folder, save), "", save);
            count += 1;
        }
    }
    assert_eq!(count, 7);
}

#[test]
fn an_export_of_format_3_imports_as_the_profile_that_it_was_made_from() {
    let export = in_repo("saves/format-3/between-stages.cadre");
    let player = Player::new();
    assert!(player.command("import").arg(&export).output().unwrap().status.success());
    let mut then = read_json(&export.with_extension("json"));
    // Neither the club's boards nor the saves are among what `opened` can find in a new club.
    then.as_object_mut().unwrap().retain(|field, _| field != "recent" && field != "saves");
    assert_same_facts(&then, &opened(&player), "", "the export");
    assert_eq!(player.after("", "load Travelling\n")["ok"], true);
}

#[test]
#[should_panic = "reply.units[].health"]
fn a_stored_fact_may_not_change() {
    let note = |health| json!({ "reply": { "units": [{ "health": health }] } });
    assert_same_facts(&note(9), &note(8), "", "a made-up note");
}

#[test]
#[ignore = "a soak, which CI runs"]
fn every_game_in_progress_plays_on() {
    for Sample { folder, note } in Sample::all() {
        if !note["reply"]["outcome"].is_null() {
            continue;
        }
        let player = player_with(&folder);
        let mut game = player.converse("");
        let last_turn = note["reply"]["turn"].as_u64().unwrap_or(0) + 1;
        let goes_on = |reply: &Value| {
            let turn = reply["turn"].as_u64();
            reply["outcome"].is_null() && turn.is_none_or(|turn| turn <= last_turn)
        };
        while goes_on(&game.reply) && game.legal() != ["wait"] {
            let line = match game.reply["game"].as_str() {
                Some("tour") => game.legal().remove(0),
                Some("arena") => "advance".into(),
                _ => if game.reply["pending"].is_null() { "end" } else { "react attack" }.into(),
            };
            assert_eq!(game.say(&line)["ok"], true, "{}", folder.display());
        }
    }
}

#[test]
fn a_shared_match_is_played_to_its_end_by_both_its_members() {
    for sample in ["format-2/club", "format-2/hosted-club", "format-3/club"] {
        let club = player_with(&in_repo("saves").join(sample));
        let mut members = ["", "--profile bob"].map(|arguments| club.converse(arguments));
        while members.iter().any(|member| member.reply["outcome"].is_null()) {
            for member in &mut members {
                member.say("advance");
            }
        }
        let outcomes = members.each_ref().map(|member| member.reply["outcome"].as_str().unwrap());
        assert!(matches!(outcomes, ["won", "lost"] | ["lost", "won"] | ["draw", "draw"]));
    }
}

#[test]
fn a_saved_team_takes_a_seat_and_a_drill_stays_won() {
    let told = heir_to("arena").prints("arena --text --teams Sample,Sample", "");
    assert!(told.contains("Player B: Sample"));
    heir_to("menus").open_screen("").press("\x1b").choose("Drills").sees("done").sees("► 2.");
}
