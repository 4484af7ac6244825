//! These tests hold whole conversations. The helpers here serve the modules below as well.

mod coach;
mod help;
mod json;
mod manual;
mod menu;
mod names;
mod routing;
mod sentences;
mod spelling;

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use strum::VariantArray;
use tempfile::tempdir;

use super::{
    commands::{MenuCommand, TextCommand},
    *,
};
use crate::{
    arena::Player,
    controller::{Order, Scoring},
    grid::Dir,
    mission::{ItemKind, Setup, SiteKind, Terrain},
    request::MenuItem,
    scenario::{Preference, Spec, generate},
    testing::{ErraticPlayer, Trial, any_mission, session_in, setup},
};

const VAULT: &str = "########## >1..+.$+a# #2.&###### ##########";

/// Starts a mission, types the input, and returns all that is printed.
fn converse(mission: Setup, style: ReplyStyle, input: &[u8]) -> String {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let mut output = Vec::new();
    let opening = session.start_mission(mission, Scoring::Recorded).unwrap();
    play(&mut session, style, opening, input, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// Returns the JSON reply that opens the conversation, and then the reply to each line.
fn replies(mission: Setup, input: &[u8]) -> Vec<Value> {
    converse(mission, ReplyStyle::Json, input)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Returns the JSON reply to each line, without the one that opens the conversation.
fn answers(session: &mut Session, input: &str) -> Vec<Value> {
    let mut output = Vec::new();
    play(session, ReplyStyle::Json, Vec::new(), input.as_bytes(), &mut output).unwrap();
    let replies = serde_json::Deserializer::from_slice(&output).into_iter();
    replies.skip(1).map(Result::unwrap).collect()
}

/// Returns what is said in return for some lines, all of which must be accepted.
#[track_caller]
fn told(session: &mut Session, input: &str) -> String {
    let mut sentences = Vec::new();
    for (line, reply) in input.lines().zip(answers(session, input)) {
        assert_eq!(reply["ok"], true, "{line}: {}", reply["error"]);
        for event in reply["events"].as_array().unwrap() {
            sentences.push(event["text"].as_str().unwrap().to_string());
        }
    }
    sentences.join("\n")
}

fn heard(map: &str, more: &str, input: &str) -> String {
    converse(setup("annihilation", map, more, 1), ReplyStyle::Sentences, input.as_bytes())
}

#[track_caller]
fn assert_heard(map: &str, more: &str, input: &str, expected: &str) {
    let said = heard(map, more, input);
    assert!(said.contains(expected), "no \"{expected}\" in\n{said}");
}
