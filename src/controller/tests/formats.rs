//! The stored types against their schema, and against the samples of earlier formats.

use std::{fs, path::PathBuf};

use proptest::{prelude::*, test_runner::RngSeed};
use serde::{Deserialize, Serialize};
use serde_reflection::Registry;

use super::{tracing::*, *};
use crate::{
    arena::{Build, Team},
    controller::{games::GameInHand, history::StoredFrame},
    mission::*,
    store::{Document, Format, JournalReader, Stored, Tree, TreeExt, testing::*},
    testing::ErraticPlayer,
};

/// `CADRE_RETRACE=1` rewrites the schema, which is only right while its format is unreleased.
#[test]
fn the_stored_types_are_those_of_the_current_schema() {
    let traced = trace_all().0;
    if std::env::var_os("CADRE_RETRACE").is_some() {
        let line = |(name, shape)| format!("\"{name}\":{}", serde_json::to_string(shape).unwrap());
        let lines: Vec<_> = traced.iter().map(line).collect();
        let path = in_repo(&format!("saves/schemas/format-{}.json", Format::CURRENT.0));
        return fs::write(path, format!("{{\n{}\n}}\n", lines.join(",\n"))).unwrap();
    }
    let changed = differences(&traced);
    assert!(
        changed.is_empty(),
        "{changed:?} have changed: see docs/formats.md, then run CADRE_RETRACE=1 cargo test current_schema"
    );
}

fn differences(traced: &Registry) -> Vec<String> {
    let schema: Registry = serde_json::from_str(current_schema()).unwrap();
    let names: std::collections::BTreeSet<_> = schema.keys().chain(traced.keys()).collect();
    names.into_iter().filter(|&name| schema.get(name) != traced.get(name)).cloned().collect()
}

/// A team as a later version might have it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Team")]
struct LaterTeam {
    #[serde(default)]
    motto: Option<String>,
    units: Vec<Build>,
    title: String,
}

impl Stored for LaterTeam {
    const NAME: &str = "Team";
}

#[test]
fn a_changed_type_no_longer_matches_the_schema_and_a_migration_brings_it_the_old_values() {
    let mut tracer = tracer();
    let mut traced = trace_all().0;
    trace::<LaterTeam>(&mut tracer);
    traced.extend(tracer.registry().unwrap());
    assert!(differences(&traced).contains(&"Team".into()));

    let team = Team::ready_made().remove(0);
    let mut tree = tree_by_schema(&team);
    let name = tree.take_field("name").unwrap();
    tree.add_field("title", name).unwrap();
    let later = LaterTeam { motto: None, units: team.units, title: team.name };
    assert_eq!(read_by_name::<LaterTeam>(tree), later);
}

fn samples(is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let list = |folder: PathBuf| {
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let files = list(in_repo("saves/format-1")).flat_map(list);
    files.filter(|path| is_wanted(path.file_name().unwrap().to_str().unwrap())).collect()
}

/// Whether `now` has everything that `then` had, under the same names.
fn keeps(then: &Tree, now: &Tree) -> bool {
    match (then, now) {
        (Tree::Map(then), Tree::Map(now)) => then
            .iter()
            .all(|(name, then)| now.iter().any(|(key, now)| key == name && keeps(then, now))),
        (Tree::Array(then), Tree::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        // Content was stored by its id, and is now by its code.
        (Tree::String(id), Tree::Integer(code)) => {
            let id = id.as_str().unwrap();
            let code = [code.as_u64().unwrap() as u8];
            id.parse().is_ok_and(|item: ItemKind| bytes(&item) == code)
                || id.parse().is_ok_and(|class: Class| bytes(&class) == code)
        }
        _ => then == now,
    }
}

/// Replies show only what the squad knows. This holds the enemy and the dice to account too.
#[test]
fn the_whole_state_of_every_sample_comes_through_migration_and_bincode() {
    let paths = samples(|name| ["mission.save", "match.save"].contains(&name));
    assert!(paths.len() > 25);
    for path in paths {
        let hand = Document::<GameInHand>::read(&on_disk(&path)).unwrap().value;
        let mut now = tree_by_schema(&hand);
        assert!(bytes(&read_by_name::<GameInHand>(now.clone())) == bytes(&hand));
        let mut then = rmpv::decode::read_value(&mut &payload_of(&path)[..]).unwrap();
        let then = then.field("state").unwrap();
        let now = now.field("state").unwrap();
        let now = &now.as_map().unwrap()[0].1;
        if then.take_field("purpose").is_some() {
            // The computer plans afresh, and what it knew of patrols is now the guards' own.
            let enemy = then.field("enemy").unwrap();
            for gone in ["style", "dice", "turn", "returning"] {
                enemy.take_field(gone).unwrap();
            }
            for unit in
                then.field("mission").and_then(|mission| mission.field("units")?.items()).unwrap()
            {
                let adrenaline =
                    unit.field("condition").and_then(|condition| condition.field("adrenaline"));
                adrenaline.unwrap().rename_variant("Spent", "Untapped");
            }
        } else {
            // A team's units were bare lists of talents.
            for seat in then.field("game").and_then(|game| game.field("seats")?.items()).unwrap() {
                for unit in
                    seat.field("team").and_then(|team| team.field("units")?.items()).unwrap()
                {
                    *unit = Tree::of_fields([("talents", unit.clone())]);
                }
            }
        }
        assert!(keeps(then, now), "{}", path.display());
    }
}

#[test]
fn every_frame_of_every_sample_comes_through_migration_and_bincode() {
    let mut count = 0;
    for path in samples(|name| name.ends_with(".journal")) {
        for frame in JournalReader::open(&on_disk(&path)).unwrap().records::<StoredFrame>() {
            let frame = frame.unwrap();
            assert!(bytes(&read_by_name::<StoredFrame>(tree_by_schema(&frame))) == bytes(&frame));
            count += 1;
        }
    }
    assert!(count > 2000, "{count}");
}

fn replaced(bytes: &[u8], from: &[u8], to: &[u8]) -> Vec<u8> {
    let at = bytes.windows(from.len()).position(|window| window == from).unwrap();
    [&bytes[..at], to, &bytes[at + from.len()..]].concat()
}

#[test]
fn a_sound_save_with_content_that_this_version_lacks_is_newer_and_is_left_alone() {
    let old = |file| payload_of(&in_repo("saves/format-1").join(file));
    let new = |file| {
        bytes(
            &Document::<GameInHand>::read(&on_disk(in_repo("saves/format-1").join(file)))
                .unwrap()
                .value,
        )
    };
    let mission = "carrying/mission.save";
    let arena = "arena-crowd/match.save";
    let mut third_game = new(arena);
    third_game[1 + bytes(&u64::MAX).len()] = 7;
    for (format, payload) in [
        (Format::FIRST, replaced(&old(mission), b"juggernaut", b"battlemage")),
        (Format::FIRST, replaced(&old(arena), b"swing", b"sling")),
        (Format::CURRENT, replaced(&new(arena), b"swing", b"sling")),
        (Format::CURRENT, replaced(&new(mission), b"#####", b"#\xff###")),
        (Format::CURRENT, third_game),
    ] {
        let folder = tempdir().unwrap();
        let file = sealed(format, &payload);
        let path = profile_in(&folder).folder().join("mission.save");
        path.write(&file).unwrap();
        let refusal = open_session(profile_in(&folder), Access::Own).err().unwrap();
        assert!(refusal.to_string().contains("from a newer version"), "{refusal}");
        assert!(fs::read(&path).unwrap() == file);
    }
}

#[test]
fn a_payload_that_claims_more_than_it_holds_is_damage() {
    let folder = tempdir().unwrap();
    let enormous = bytes(&(u64::MAX >> 4));
    let path = folder.path().join("team");
    for payload in [enormous.clone(), [&[0], &enormous[..]].concat(), vec![0; 5 << 20], Vec::new()]
    {
        fs::write(&path, sealed(Format::CURRENT, &payload)).unwrap();
        assert!(Document::<Team>::read(&on_disk(&path)).is_err_and(|error| error.is_damage()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Damage that the checksum has been mended to hide.
    #[test]
    fn a_tampered_mission_is_refused_or_plays_on(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..128u8), 1..4)) {
        let mut bytes = bytes(&Mission::begin(any_mission(1), Pictures::Off).0);
        let numbers: Vec<_> = (0..bytes.len()).filter(|&index| bytes[index] < 32).collect();
        edits.into_iter().for_each(|(index, value)| bytes[*index.get(&numbers)] = value);
        let decoded = bincode::serde::decode_from_slice(&bytes, bincode::config::standard().with_limit::<{ 1 << 20 }>());
        if let Some(mut mission) = decoded.ok().map(|decoded| decoded.0).filter(Mission::is_sound) {
            let mut player = ErraticPlayer::new(1);
            for _ in 0..12 {
                let Some(side) = mission.to_move() else { break };
                prop_assert!(mission.execute(player.sensibly(&mission.view(side)), Pictures::On).is_ok());
            }
        }
    }
}
