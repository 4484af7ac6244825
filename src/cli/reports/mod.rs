//! The commands that print something and stop.

mod json;

#[cfg(test)]
mod tests;

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use serde::Serialize;
use strum::VariantArray;

use self::json::{ReplayReport, ScoresReport, WhoReport};
use super::{
    Failure,
    args::{GlobalOptions, SimOptions},
};
use crate::{
    clock::{Clock, SystemClock},
    controller::{Archive, Leaderboards, Member, Replay},
    mission::{Difficulty, MissionType, Setup},
    options::TourOptions,
    plain::{harmless, joined_by},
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

pub fn scores(global: &GlobalOptions) -> Result<(), Failure> {
    let record = Archive::peek_record(&global.find_profile()?)?;
    let lines = if global.text {
        record.sentences(today())
    } else if global.json {
        return print_json(&ScoresReport::of(&record, today()));
    } else {
        let table = record.table(MissionType::GENERATED, Difficulty::VARIANTS);
        [table, record.describe_other_games(today())].concat()
    };
    if lines.is_empty() {
        print("You have not finished any games yet.")
    } else {
        print(lines.join("\n"))
    }
}

pub fn boards(global: &GlobalOptions) -> Result<(), Failure> {
    let boards = Leaderboards::read(&global.find_club()?, today())?;
    if global.json {
        return print_json(&boards);
    }
    let every_board = boards.pages().into_iter().flat_map(|(_, boards)| boards);
    let paragraphs: Vec<_> = every_board.map(|board| board.sentences().join("\n")).collect();
    print(paragraphs.join("\n\n"))
}

pub fn who(global: &GlobalOptions) -> Result<(), Failure> {
    let members = Member::all_on(&global.find_club()?);
    if global.json {
        return print_json(&WhoReport::of(members));
    }
    print(joined_by(members, "\n").unwrap_or_else(|| "Nobody is online.".into()))
}

/// Prints as much as can be read, and fails if that is not all.
pub fn replay(mut replay: Replay, style: ReplyStyle) -> Result<(), Failure> {
    match style {
        ReplyStyle::Sentences => print(replay.report().trim_end())?,
        ReplyStyle::Json => stream(&ReplayReport::of(&mut replay)?)?,
    }
    match replay.cut_short {
        Some(why) => Err(Failure::CutShort(why)),
        None => Ok(()),
    }
}

/// Prints a replay without holding all of it in memory.
fn stream(report: &ReplayReport) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, report)?;
    writeln!(output)?;
    output.flush()
}

pub fn sim(global: &GlobalOptions, options: &SimOptions) -> Result<(), Failure> {
    fn show(global: &GlobalOptions, figures: impl Display + Serialize) -> Result<(), Failure> {
        if global.json { print_json(&figures) } else { print(figures) }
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

fn print_json(report: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(report).map_err(io::Error::from)?)
}

fn print(text: impl Display) -> Result<(), Failure> {
    let lines: Vec<_> = text.to_string().lines().map(harmless).collect();
    Ok(writeln!(io::stdout(), "{}", lines.join("\n"))?)
}
