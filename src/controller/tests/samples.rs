//! The samples of each released format, and the writing of a new format's: see `docs/formats.md`.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
    time::{Duration, UNIX_EPOCH},
};

use serde::Serialize;
use serde_reflection::{ContainerFormat, Registry};
use serde_value::Value;
use strum::VariantArray;

use super::{tracing::*, *};
use crate::{
    ai::{Bot, BotPlayer, Choices, Planner},
    arena::{self, Goal, Player, Team},
    dice::Dice,
    mission::{Command, Difficulty},
    store::{Format, Profile},
    text::{self, ReplyStyle},
    tour::Terms,
};

const VARIANTS: &str = "variants.jsonl";

/// An enum's name, and one of its variants'.
type Variants = BTreeSet<(String, String)>;

fn variants_in(registry: Registry) -> Variants {
    let of = |(name, shape): (String, ContainerFormat)| match shape {
        ContainerFormat::Enum(all) => {
            all.into_values().map(|variant| (name.clone(), variant.name)).collect()
        }
        _ => Vec::new(),
    };
    registry.into_iter().flat_map(of).collect()
}

/// Goes by name alone, since a value does not say which enum a variant is of.
fn variants_held_by(value: &impl Serialize, all: &Variants) -> Variants {
    let mut names = BTreeSet::new();
    let mut unvisited = vec![serde_value::to_value(value).unwrap()];
    while let Some(value) = unvisited.pop() {
        match value {
            Value::String(name) => _ = names.insert(name),
            Value::Option(Some(inner)) | Value::Newtype(inner) => unvisited.push(*inner),
            Value::Seq(items) => unvisited.extend(items),
            Value::Map(entries) => {
                unvisited.extend(entries.into_iter().flat_map(<[Value; 2]>::from))
            }
            _ => {}
        }
    }
    all.iter().filter(|(_, variant)| names.contains(variant)).cloned().collect()
}

/// Play never leaves some variants in a file, so each is also kept by itself.
#[test]
fn every_variant_of_each_released_format_is_among_its_samples_and_is_still_read() {
    let (current, types) = trace_all();
    for format in [2, 3] {
        let schema = fs::read_to_string(in_repo(&format!("saves/schemas/format-{format}.json")));
        let schema: Registry = serde_json::from_str(&schema.unwrap()).unwrap();
        let samples = in_repo(&format!("saves/format-{format}")).join(VARIANTS);
        let mut read = Variants::new();
        for line in fs::read_to_string(samples).unwrap().lines() {
            let (name, variant, payload): (String, String, Vec<u8>) =
                serde_json::from_str(line).unwrap();
            let now = (types[&name].read)(Format(format), &name, &payload);
            assert_eq!(variant_of(&current[&name], &now), variant);
            read.insert((name, variant));
        }
        assert_eq!(read, variants_in(schema));
    }
}

fn variant_of(shape: &ContainerFormat, payload: &[u8]) -> String {
    let ContainerFormat::Enum(variants) = shape else { panic!("it is no enum") };
    variants[&payload[0].into()].name.clone()
}

/// Data folders as play has left them, each with the variants that its game in hand holds.
struct Candidates {
    root: TempDir,
    found: BTreeMap<String, Variants>,
}

impl Candidates {
    /// Plays a game by `step`, and keeps each moment that holds a variant which it has not yet.
    fn play(
        &mut self,
        name: &str,
        start: impl Fn(&mut Session),
        mut step: impl FnMut(&mut Session),
    ) {
        let folder = tempdir().unwrap();
        let all = variants_in(trace_all().0);
        let mut seen = Variants::new();
        let mut session = session_in(&folder);
        start(&mut session);
        for moment in 0..400 {
            let game = session.games.playing();
            let held = variants_held_by(
                &(session.games.autosave(game).game(), session.archive.record()),
                &all,
            );
            if !held.is_subset(&seen) {
                assert!(session.try_saving());
                copy_folder(folder.path(), &self.root.path().join(format!("{name}-{moment}")));
                seen.extend(held.clone());
                self.found.insert(format!("{name}-{moment}"), held);
            }
            if !session.games.in_progress(game) {
                break;
            }
            step(&mut session);
        }
    }

    /// Few that between them hold all that any does.
    fn cover(&self) -> Vec<&String> {
        let mut left: Variants = self.found.values().flatten().cloned().collect();
        let next = || {
            let (name, held) =
                self.found.iter().max_by_key(|(_, held)| held.intersection(&left).count())?;
            let is_needed = !left.is_empty();
            left.retain(|variant| !held.contains(variant));
            is_needed.then_some(name)
        };
        std::iter::from_fn(next).collect()
    }
}

/// Without its locks, which mean nothing once their process has gone.
pub(super) fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let from = entry.path();
        let to = to.join(entry.file_name());
        match entry.file_name().to_str().unwrap() {
            "lock" | "lock.holder" | "on" => {}
            _ if from.is_dir() => copy_folder(&from, &to),
            _ => _ = fs::copy(from, to).unwrap(),
        }
    }
}

fn fight(session: &mut Session, bot: &mut BotPlayer) {
    let command = bot.decide(&session.games.mission().unwrap().view());
    let done = session.order(Order::Command(command));
    done.or_else(|_| session.order(Order::Command(Command::EndTurn))).unwrap();
}

fn advance(session: &mut Session) {
    session.match_news().unwrap();
    if session.games.in_progress(Game::Arena) && !session.games.is_waiting() {
        session.arena_order(ArenaOrder::Advance).unwrap();
    }
}

fn match_between(players: [Player; 2], seed: u64) -> arena::Setup {
    let mut setup = arena::Setup {
        goal: Goal::VARIANTS[seed as usize % 3],
        bank: 10,
        ..arena::Setup::new(seed)
    };
    for (index, player) in players.into_iter().enumerate() {
        setup.seat(player);
        setup.seats[index].team = Team::random(10, 10, &mut Dice::new(seed, &index.to_string()));
        setup.seats[index].member = (player == Player::Remote).then(|| "bob".into());
    }
    setup
}

fn write_games(to: &Path) {
    let mut candidates = Candidates { root: tempdir().unwrap(), found: BTreeMap::new() };
    for seed in 12..72 {
        let mut bot =
            BotPlayer::new([Bot::Tactical, Bot::Rush, Bot::Random][seed as usize / 9 % 3], seed);
        let start = |session: &mut Session| {
            drop(session.start_mission(any_mission(seed), Scoring::Recorded))
        };
        candidates.play(&format!("mission-{seed}"), start, |session| fight(session, &mut bot));
    }
    for seed in 0..6 {
        let setup = || match_between([Player::Human, Player::Computer], seed);
        candidates.play(
            &format!("match-{seed}"),
            |session| drop(session.start_match(setup())),
            advance,
        );
    }
    for (seed, difficulty) in
        [Difficulty::Easy, Difficulty::Normal, Difficulty::Normal].into_iter().enumerate()
    {
        let terms = Terms { seed: seed as u64, difficulty, ..Terms::default() };
        let mut planner = Planner::new(Choices::Random, None, terms.seed);
        candidates.play(
            &format!("tour-{seed}"),
            |session| session.start_tour(terms).unwrap(),
            |session| match session.games.tour_at_base().map(|tour| planner.decide(tour)) {
                Some(order) => _ = session.tour_order(&order).unwrap(),
                None => play_out(session),
            },
        );
    }
    for name in candidates.cover() {
        copy_folder(&candidates.root.path().join(name), &to.join(name));
    }
}

/// A named save, a team, a daily on the boards, a ranked match, and another that is under way.
fn write_a_club(to: &Path) {
    let folder = tempdir().unwrap();
    let bob = Profile::locate(Some(folder.path()), "bob".parse().unwrap()).unwrap();
    // The daily is long past, so that its streak is the same whenever the sample is opened.
    let (own, _) = session_at(UNIX_EPOCH + Duration::from_secs(1_790_000_000), profile_in(&folder));
    let mut members = [own, open_session(bob, Access::Own).unwrap()];
    let [own, _] = &mut members;
    own.start_mission(any_mission(13), Scoring::Recorded).unwrap();
    own.order(Order::Command(Command::EndTurn)).unwrap();
    own.save_as(&"Before the door".parse().unwrap()).unwrap();
    own.save_team(&"Sample".parse().unwrap(), &Team::ready_made()[0]).unwrap();
    own.take_up_daily().unwrap();
    play_out(own);
    for orders in [200, 3] {
        members[0].start_match(match_between([Player::Human, Player::Remote], 0)).unwrap();
        members[1].check_shared_games(Attention::Elsewhere);
        members[1].resume_match().unwrap().unwrap();
        (0..orders).for_each(|_| members.iter_mut().for_each(advance));
    }
    for mut member in members {
        member.match_news().unwrap();
        member.close().unwrap();
    }
    copy_folder(folder.path(), &to.join("club"));
}

/// A co-op mission that is under way, and a challenge that has yet to be answered.
fn write_a_co_op_mission(to: &Path) {
    let folder = tempdir().unwrap();
    let bob = Profile::locate(Some(folder.path()), "bob".parse().unwrap()).unwrap();
    let (mut own, mut bob) = (session_in(&folder), open_session(bob, Access::Own).unwrap());
    own.start_match(match_between([Player::Human, Player::Remote], 0)).unwrap();
    own.start_co_op(any_mission(13), Scoring::Recorded, &["bob".into()]).unwrap();
    bob.check_shared_games(Attention::Elsewhere);
    let commands = "join 2\nend\n".as_bytes();
    text::play(&mut bob, ReplyStyle::Json, Vec::new(), commands, Vec::new()).unwrap();
    assert!(bob.games.is_mid_mission() && bob.games.is_waiting());
    text::play(&mut own, ReplyStyle::Json, Vec::new(), "status\ncrouch 1\n".as_bytes(), Vec::new())
        .unwrap();
    for member in [own, bob] {
        member.close().unwrap();
    }
    copy_folder(folder.path(), &to.join("co-op"));
}

/// A tour between two stages of a stronghold, with a save and a team, both as a folder and as an export.
fn write_an_export(to: &Path) {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    session.start_mission(any_mission(14), Scoring::Recorded).unwrap();
    session.save_as(&"Travelling".parse().unwrap()).unwrap();
    session.save_team(&"Sample".parse().unwrap(), &Team::ready_made()[0]).unwrap();
    session.start_tour(Terms { difficulty: Difficulty::Easy, ..Terms::default() }).unwrap();
    let mut planner = Planner::new(Choices::Random, None, 0);
    while session.games.tour_at_base().is_none_or(|tour| tour.describe_stage_won().is_none()) {
        match session.games.tour_at_base().map(|tour| planner.decide(tour)) {
            Some(order) => _ = session.tour_order(&order).unwrap(),
            None => play_out(&mut session),
        }
    }
    fs::write(to.join("between-stages.cadre"), Export::of(&session).unwrap().bytes).unwrap();
    session.close().unwrap();
    copy_folder(folder.path(), &to.join("between-stages"));
}

fn write_variants(to: &Path) {
    let (schema, types) = trace_all();
    let enums = types.iter().filter(|(name, _)| matches!(schema[*name], ContainerFormat::Enum(_)));
    let line = |name: &String, payload: &Vec<u8>| {
        serde_json::to_string(&(name, variant_of(&schema[name], payload), payload)).unwrap() + "\n"
    };
    let lines =
        enums.flat_map(|(name, traced)| traced.values.iter().map(|payload| line(name, payload)));
    fs::write(to.join(VARIANTS), String::from_iter(lines)).unwrap();
}

#[test]
#[ignore = "it writes samples, once for each format"]
fn write_the_samples_of_a_new_format() {
    let to = in_repo(&format!("saves/format-{}", Format::CURRENT.0));
    fs::create_dir(&to).expect("a format's samples are never written again");
    write_variants(&to);
    write_games(&to);
    write_a_club(&to);
    write_a_co_op_mission(&to);
    write_an_export(&to);
}
