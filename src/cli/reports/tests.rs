//! Keeps `docs/schema.json` true to the types that are printed as JSON.

use std::{borrow::Cow, env, fs, path::Path};

use schemars::{JsonSchema, Schema, SchemaGenerator, generate::SchemaSettings, json_schema};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use serde_reflection::{Tracer, TracerConfig};
use strum::IntoEnumIterator;

use super::json::{ReplayReport, ScoresReport, WhoReport};
use crate::{
    arena::{Condition, Kit},
    controller::{EventKind, Leaderboards},
    grid::{Facing, Pos},
    mission::{
        Air, Ap, Awareness, BonusKind, Class, Difficulty, Foe, GoalStatus, ItemKind, MissionType,
        Morale, MovePoints, Perk, Sanity, SiteKind, Twist,
    },
    text::JsonReply,
    tour::{Detachment, Risk, Sabotage, Supply, Tier},
};

/// What `--json` prints in play and in the reports, except the simulator's. Later versions add fields,
/// kinds of event and other names, so a program should ignore any that it does not know.
#[derive(JsonSchema)]
#[schemars(untagged, title = "Cadre's JSON")]
#[expect(dead_code, reason = "only its schema is wanted")]
enum Output {
    /// Play and `cadre watch` print one of these on each line.
    Reply(Box<JsonReply>),
    /// `cadre scores` prints this.
    Scores(Box<ScoresReport>),
    /// `cadre scores --club` prints this.
    Boards(Leaderboards),
    /// `cadre who` prints this.
    Who(WhoReport),
    /// `cadre replay FILE` prints this.
    Replay(ReplayReport<'static>),
}

/// Gives a schema to types of the rules, which know nothing of JSON Schema themselves.
macro_rules! schemas {
    ($($($type:ident),+ => $schema:expr;)*) => {$($(
        impl JsonSchema for $type {
            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    )+)*};
}

schemas! {
    Air, Awareness, BonusKind, Condition, Difficulty, Facing, Foe, MissionType, Risk, Sabotage,
    SiteKind, GoalStatus => one_of_its_variants::<Self>();
    Class, Detachment, ItemKind, Perk, Twist => json_schema!({
        "description": "The id of an entry in the game's content, which is under `assets/`.",
        "type": "string",
    });
    Ap, Morale, MovePoints, Sanity, Supply, Tier => json_schema!({ "type": "integer", "minimum": 0 });
    Kit => json_schema!({
        "description": "The ids of entries in `assets/talents.toml`.",
        "type": "array",
        "items": { "type": "string" },
    });
    Pos => json_schema!({
        "description": "A square as `[x, y]`, counted from 0 at the north-west corner.",
        "type": "array",
        "items": { "type": "integer" },
        "minItems": 2,
        "maxItems": 2,
    });
    EventKind => json_schema!({
        "description": "The examples are all the kinds of this version. A replay may hold others.",
        "type": "string",
        "examples": known_event_kinds(),
    });
}

fn one_of_its_variants<T: Serialize + DeserializeOwned>() -> Schema {
    let (_, variants) = Tracer::new(TracerConfig::default()).trace_simple_type::<T>().unwrap();
    json_schema!({ "type": "string", "enum": variants })
}

fn known_event_kinds() -> Vec<EventKind> {
    EventKind::iter().filter(|kind| !matches!(kind, EventKind::Unknown(_))).collect()
}

fn generated_schema() -> Value {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    generator.into_root_schema_for::<Output>().to_value()
}

#[test]
fn the_published_json_schema_is_that_of_the_types() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/schema.json");
    let schema = generated_schema();
    if env::var_os("CADRE_RETRACE").is_some() {
        fs::write(&path, format!("{schema:#}\n")).unwrap();
    }
    let published: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(published == schema, "it is out of date: run CADRE_RETRACE=1 cargo test json_schema");
}

#[test]
fn every_field_in_the_json_schema_has_a_description() {
    let mut fields = Vec::new();
    let schema = generated_schema();
    collect_fields(&schema, &mut fields);
    assert!(fields.len() > 200, "the fields were not found");
    for (name, field) in fields {
        // A tag, such as `game`, has a fixed value and is described by the variant that holds it.
        let is_a_tag = field.get("const").is_some();
        assert!(is_a_tag || field.get("description").is_some(), "{name} needs a doc comment");
    }
}

fn collect_fields<'a>(schema: &'a Value, fields: &mut Vec<(&'a String, &'a Value)>) {
    if let Some(properties) = schema["properties"].as_object() {
        fields.extend(properties);
    }
    match schema {
        Value::Object(parts) => parts.values().for_each(|part| collect_fields(part, fields)),
        Value::Array(parts) => parts.iter().for_each(|part| collect_fields(part, fields)),
        _ => {}
    }
}
