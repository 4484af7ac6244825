//! Holds JSON to the published schema, `docs/schema.json`.
//!
//! This knows only the keywords that the schema uses, and panics at any other. A whole validator
//! would take longer to build than these tests take to run.

use std::sync::LazyLock;

use serde_json::{Value, json};

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../docs/schema.json")).unwrap());

/// Asserts that a value fits the schema's definition of that name.
#[track_caller]
pub fn assert_fits(definition: &str, value: &Value) {
    if let Err(fault) = check(&json!({ "$ref": format!("#/$defs/{definition}") }), value) {
        panic!("this is no {definition}: {fault}\n{value}");
    }
}

fn check(schema: &Value, value: &Value) -> Result<(), String> {
    for (keyword, rule) in schema.as_object().unwrap() {
        match keyword.as_str() {
            "$ref" => check(SCHEMA.pointer(&rule.as_str().unwrap()[1..]).unwrap(), value)?,
            "anyOf" | "oneOf" => check_alternatives(rule, value)?,
            "properties" | "additionalProperties" => {
                for (name, field) in value.as_object().into_iter().flatten() {
                    let rule = if keyword == "properties" { rule.get(name) } else { Some(rule) };
                    if let Some(rule) = rule {
                        check(rule, field).map_err(|fault| format!("{name}: {fault}"))?;
                    }
                }
            }
            "items" => {
                for item in value.as_array().into_iter().flatten() {
                    check(rule, item)?;
                }
            }
            _ => {
                if !obeys(keyword, rule, value) {
                    return Err(format!("it breaks {keyword} {rule}"));
                }
            }
        }
    }
    Ok(())
}

fn check_alternatives(alternatives: &Value, value: &Value) -> Result<(), String> {
    let mut faults = Vec::new();
    for alternative in alternatives.as_array().unwrap() {
        match check(alternative, value) {
            Ok(()) => return Ok(()),
            Err(fault) => faults.push(fault),
        }
    }
    Err(format!("({})", faults.join(", or ")))
}

/// Applies a keyword that holds no schema of its own. A bound ignores values of other types.
fn obeys(keyword: &str, rule: &Value, value: &Value) -> bool {
    let listed = || rule.as_array().unwrap().iter();
    let bound = || rule.as_f64().unwrap();
    let items = value.as_array().map(|items| items.len() as f64);
    let letters = value.as_str().map(|text| text.chars().count() as f64);
    match keyword {
        "type" if rule.is_array() => listed().any(|name| has_type(name, value)),
        "type" => has_type(rule, value),
        "const" => value == rule,
        "enum" => listed().any(|allowed| allowed == value),
        "required" => {
            !value.is_object() || listed().all(|name| value.get(name.as_str().unwrap()).is_some())
        }
        "minimum" => value.as_f64().is_none_or(|number| number >= bound()),
        "maximum" => value.as_f64().is_none_or(|number| number <= bound()),
        "minItems" => items.is_none_or(|count| count >= bound()),
        "maxItems" => items.is_none_or(|count| count <= bound()),
        "minLength" => letters.is_none_or(|count| count >= bound()),
        "maxLength" => letters.is_none_or(|count| count <= bound()),
        "description" | "examples" | "format" => true,
        _ => panic!("the keyword {keyword} is new to this test"),
    }
}

fn has_type(name: &Value, value: &Value) -> bool {
    match value {
        Value::Null => name == "null",
        Value::Bool(_) => name == "boolean",
        Value::Number(number) => name == "number" || (name == "integer" && !number.is_f64()),
        Value::String(_) => name == "string",
        Value::Array(_) => name == "array",
        Value::Object(_) => name == "object",
    }
}

#[test]
fn a_missing_field_or_one_of_the_wrong_type_is_a_fault() {
    let question = |offer| json!({ "target": "a", "trigger": "moves", "offers": [offer] });
    let check = |offer| check(&SCHEMA["$defs"]["ReactionQuestion"], &question(offer));
    assert_eq!(check(json!({ "id": "1", "attack": "snap", "chance": 40 })), Ok(()));
    assert!(check(json!({ "id": "1", "attack": "snap" })).is_err());
    assert!(check(json!({ "id": 1, "attack": "snap", "chance": 40 })).is_err());
}
