//! The commands that print something and stop.

use std::{
    collections::BTreeMap,
    fmt::Display,
    io::{self, BufWriter, Write},
};

use serde::Serialize;
use serde_json::json;
use strum::VariantArray;

use super::{
    Failure,
    args::{Global, SimOptions},
};
use crate::{
    clock::{Clock, SystemClock},
    controller::{Archive, Entry, Game, Leaderboards, Member, Replay},
    mission::{Difficulty, MissionType, Setup},
    options::TourOptions,
    plain::harmless,
    sim,
    text::ReplyStyle,
    tour::Day,
};

pub fn check(Setup { brief, terrain, units, .. }: &Setup) -> Result<(), Failure> {
    let size = terrain.size();
    print(format!(
        "OK: {}, {}, {}x{}, {} units",
        brief.name,
        brief.kind,
        size.width,
        size.height,
        units.len()
    ))
}

pub fn scores(global: &Global) -> Result<(), Failure> {
    let record = Archive::peek_record(&global.find_profile()?)?;
    if global.text {
        let sentences = record.sentences(today());
        return print(if sentences.is_empty() {
            "The record is empty.".into()
        } else {
            sentences.join("\n")
        });
    } else if !global.json {
        let missions = record.table(MissionType::VARIANTS, Difficulty::VARIANTS);
        return print([missions, record.describe_other_games(today())].concat().join("\n"));
    }
    // As in release 1, this and the totals count mission files too.
    let by_type: BTreeMap<_, _> = MissionType::VARIANTS
        .iter()
        .map(|&kind| (kind, record.tally(|it| it.kind == kind)))
        .collect();
    let generated = |&level: &Difficulty| {
        (level, record.tally(|it| !it.is_from_a_file && it.difficulty == level))
    };
    let missions = record.missions.iter().map(|it| {
        json!({
            "name": it.name,
            "type": it.kind,
            "difficulty": it.difficulty,
            "seed": it.seed,
            "turns": it.turns,
            "outcome": it.ending.to_string(),
            "score": it.score,
            "file": it.is_from_a_file,
        })
    });
    let tours = record.tours.iter().map(|it| {
        json!({
            "seed": it.terms.seed,
            "tier": it.terms.tier,
            "detachment": it.terms.detachment,
            "difficulty": it.terms.difficulty,
            "outcome": it.ending.to_string(),
            "missions": it.missions,
            "score": it.score,
            "fallen": it.fallen,
        })
    });
    let dailies = record.dailies.iter().map(|it| {
        json!({ "date": it.day.to_string(), "outcome": it.ending.to_string(), "score": it.score })
    });
    let matches = record.matches.iter().map(|it| {
        json!({ "teams": it.teams, "winners": it.winners, "rounds": it.rounds, "outcome": it.ending.to_string() })
    });
    let mut all = json!(record.tally(|_| true));
    all["by_difficulty"] =
        json!(Difficulty::VARIANTS.iter().map(generated).collect::<BTreeMap<_, _>>());
    all["files"] = json!(record.tally(|it| it.is_from_a_file));
    all["by_type"] = json!(by_type);
    all["missions"] = missions.collect();
    all["tours"] = tours.collect();
    all["dailies"] = dailies.collect();
    all["arena"] = json!(record.match_tally());
    all["arena"]["matches"] = matches.collect();
    all["streak"] = json!(record.streak(today()));
    print(all)
}

pub fn boards(global: &Global) -> Result<(), Failure> {
    let boards = Leaderboards::read(&global.find_club()?, today())?;
    if global.json {
        return print(json!(boards));
    }
    let all = boards.pages().into_iter().flat_map(|(_, boards)| boards);
    print(all.map(|board| board.sentences().join("\n")).collect::<Vec<_>>().join("\n\n"))
}

pub fn who(global: &Global) -> Result<(), Failure> {
    let on = Member::all_on(&global.find_club()?);
    let in_json = |Member { name, presence, idle }: &Member| {
        json!({
            "name": name.to_string(),
            "game": presence.game.map(Game::noun),
            "title": presence.name,
            "turn": presence.turn,
            "watching": presence.watching,
            "idle": idle.as_secs(),
        })
    };
    match &on[..] {
        _ if global.json => print(json!({ "on": on.iter().map(in_json).collect::<Vec<_>>() })),
        [] => print("Nobody is on."),
        _ => print(on.iter().map(Member::to_string).collect::<Vec<_>>().join("\n")),
    }
}

/// Prints as much as can be read, and fails if that is not all.
pub fn replay(mut replay: Replay, style: ReplyStyle) -> Result<(), Failure> {
    match style {
        ReplyStyle::Sentences => print(replay.report().trim_end())?,
        ReplyStyle::Json => print_events(&mut replay)?,
    }
    replay.cut_short.map_or(Ok(()), |why| Err(Failure::CutShort(why)))
}

/// One at a time, as there may be very many.
fn print_events(replay: &mut Replay) -> Result<(), Failure> {
    let mut output = BufWriter::new(io::stdout().lock());
    let [name, about] = [&replay.title.name, &replay.title.about].map(|it| json!(harmless(it)));
    write!(
        output,
        r#"{{"name":{name},"about":{about},"warning":{},"events":["#,
        json!(replay.cut_short.as_deref().map(harmless))
    )?;
    for (index, Entry { turn, kind, text, .. }) in replay.entries()?.enumerate() {
        let comma = if index > 0 { "," } else { "" };
        let event = json!({ "turn": turn, "kind": kind, "text": text });
        write!(output, "{comma}{}", harmless(&event.to_string()))?;
    }
    writeln!(output, "]}}")?;
    Ok(output.flush()?)
}

pub fn sim(global: &Global, options: &SimOptions) -> Result<(), Failure> {
    fn show(global: &Global, figures: impl Display + Serialize) -> Result<(), Failure> {
        if global.json { print(json!(figures)) } else { print(figures) }
    }
    let spec = options.options.spec(1).map_err(Failure::BadOption)?;
    if let Some(count) = options.tours {
        let SimOptions { tier, detachment, bot, choices, perk, .. } = *options;
        let wanted =
            TourOptions { seed: None, tier, detachment, difficulty: Some(spec.difficulty) };
        let terms = wanted.terms(spec.seed).map_err(Failure::BadOption)?;
        let player =
            sim::tours::Player { bot, choices: choices.unwrap_or_default(), favourite: perk };
        show(global, sim::tours::run(terms, player, count))
    } else if options.search {
        show(global, sim::arena::search::run(spec.seed, options.generations, options.missions))
    } else if options.arena {
        show(global, sim::arena::league::run(spec.seed, options.missions))
    } else {
        show(global, sim::missions::run(spec, options.bot, options.missions))
    }
}

fn today() -> Day {
    Day::at(SystemClock::start().calendar_time())
}

fn print(text: impl Display) -> Result<(), Failure> {
    let lines: Vec<_> = text.to_string().lines().map(harmless).collect();
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}
