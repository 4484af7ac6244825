//! The arena's team builder. A team is saved as it is changed.

use super::Word;
use crate::{
    arena::{BoardSize, Setup, Talent, Team},
    controller::Session,
    dice::{Dice, entropy},
    plain::{capitalised, counted, is_same_name, printable},
    store::FileName,
    text::words::{Term, Words},
};

/// The team being built.
pub struct Draft {
    team: Team,
    /// Where changes are saved. For a ready-made team, that is a copy which does not exist yet.
    file: FileName,
}

/// What `build` asks for.
enum Request {
    Open(String),
    Copy { name: String, model: Team },
}

pub fn list(session: &Session) -> Vec<String> {
    let line = |team: &Team| {
        format!("{} {}", size_up(team), team.about().unwrap_or_default()).trim_end().into()
    };
    session.archive.teams().iter().map(line).collect()
}

/// Opens the team of that name, or a new one: empty, or a copy of another. No team is replaced.
pub fn build(session: &Session, words: Words) -> Result<(Draft, Vec<String>), String> {
    let teams = session.archive.teams();
    let (draft, remark) = match request(&words.terms()?, &teams)? {
        Request::Open(name) => open(session, &name, &teams)?,
        Request::Copy { name, model } => {
            let (file, remark) = free_name(session, &name.parse()?);
            let team = session.save_team(&file, &model).map_err(|why| why.to_string())?;
            (Draft { team, file }, remark)
        }
    };
    let lines = remark.into_iter().chain(describe(&draft.team)).collect();
    Ok((draft, lines))
}

/// "from" asks for a copy where a team follows it. Anywhere else, it may be part of a name.
fn request(terms: &[Term], teams: &[Team]) -> Result<Request, String> {
    let mut missing = None;
    for (index, term) in terms.iter().enumerate() {
        if term.is_quoted || !term.text.eq_ignore_ascii_case("from") || terms.len() == 1 {
            continue;
        }
        let name = Term::join(&terms[..index]);
        let model = Term::join(&terms[index + 1..]);
        match model_called(&model, teams) {
            Some(model) if !name.is_empty() => return Ok(Request::Copy { name, model }),
            Some(_) => missing = Some("expected a name for the copy, before from".into()),
            None => {
                missing = Some(format!(
                    "there is no team \"{}\" to copy; try teams, or random. A new name with from in it goes in double quotes",
                    printable(&model, FileName::LONGEST)
                ));
            }
        }
    }
    let name = Term::join(terms);
    match missing {
        Some(why) if Team::named(&name, teams).is_none() => Err(why),
        _ => Ok(Request::Open(name)),
    }
}

fn model_called(name: &str, teams: &[Team]) -> Option<Team> {
    if is_same_name(name, Team::RANDOM) {
        let dice = &mut Dice::new(entropy(), "team");
        return Some(Team::random(Setup::USUAL_BANK, BoardSize::default().room(), dice));
    }
    Team::named(name, teams).cloned()
}

fn open(session: &Session, name: &str, teams: &[Team]) -> Result<(Draft, Option<String>), String> {
    let Some(team) = Team::named(name, teams).cloned() else {
        let (file, remark) = free_name(session, &name.parse()?);
        let team = Team { name: file.to_string(), units: Vec::new() };
        return Ok((Draft { team, file }, remark));
    };
    if let Some(file) = session.archive.file_of_team(&team.name) {
        return Ok((Draft { team, file }, None));
    }
    let file = session.archive.free_team_name(&team.name.parse()?);
    let remark = format!("{} is ready-made, so a change will go to a copy, {file}.", team.name);
    Ok((Draft { team, file }, Some(remark)))
}

/// The name for a new team, and a sentence that says so if it is not the one that was asked for.
fn free_name(session: &Session, wanted: &FileName) -> (FileName, Option<String>) {
    let free = session.archive.free_team_name(wanted);
    if free == *wanted {
        return (free, None);
    }
    let remark = format!("The name {wanted} is taken, so this team is called {free}.");
    (free, Some(remark))
}

fn describe(team: &Team) -> Vec<String> {
    let units = (0..team.units.len()).map(|index| describe_unit(team, index));
    let how =
        "Change it with buy, sell, name, copy and remove. Help talents lists what can be bought.";
    [summary(team)].into_iter().chain(units).chain([how.into()]).collect()
}

fn size_up(team: &Team) -> String {
    format!(
        "{}: {}, {}.",
        team.name,
        counted(team.units.len(), "unit"),
        counted(team.spent(), "token")
    )
}

fn summary(team: &Team) -> String {
    let idler = team.no_action_warning().map(|warning| format!(" {warning}"));
    format!(
        "{} The usual bank is {}.{}",
        size_up(team),
        Setup::USUAL_BANK,
        idler.unwrap_or_default()
    )
}

fn describe_unit(team: &Team, index: usize) -> String {
    let build = &team.units[index];
    format!("Unit {}: {build}. {}.", index + 1, capitalised(&build.stat_line()))
}

pub fn change(
    session: &Session,
    draft: &mut Draft,
    word: Word,
    mut words: Words,
) -> Result<Vec<String>, String> {
    let Draft { team, file } = draft;
    let count = team.units.len() + usize::from(word == Word::Buy);
    let number = |word: &str| word.parse::<usize>().ok().filter(|it| (1..=count).contains(it));
    let unit = words.take(&format!("a unit's number, up to {count}"), number)? - 1;
    let (bank, room) = (*Setup::BANKS.end(), BoardSize::largest().room());
    let mut units = team.units.clone();
    match word {
        Word::Copy => units.push(units[words.finish(unit)?].clone()),
        Word::Remove => _ = units.remove(words.finish(unit)?),
        Word::Name => match words.rest().join(" ").as_str() {
            "" => return Err("expected a name, or \"\" to take the unit's name away".into()),
            "\"\"" => units[unit].rename("")?,
            name => units[unit].rename(name)?,
        },
        _ => {
            let talent: Talent = words
                .rest()
                .join("_")
                .parse()
                .map_err(|why| format!("{why}; help talents lists them"))?;
            if units.get(unit).is_some_and(|build| build.talents.contains(&talent))
                == (word == Word::Buy)
            {
                return Err(format!(
                    "unit {} {} {talent}",
                    unit + 1,
                    if word == Word::Buy { "already has" } else { "does not have" }
                ));
            }
            units = team
                .toggled(unit, talent, bank, room)
                .map_err(|fault| format!("then {fault}"))?
                .units;
        }
    }
    let changed = Team { name: team.name.clone(), units };
    if word == Word::Copy {
        changed.check(bank, room).map_err(|fault| format!("then {fault}"))?;
    }
    let saved = session.save_team(file, &changed).map_err(|why| why.to_string())?;
    let mut told = vec![describe_change(team, &saved, word, unit)];
    if saved.name != team.name {
        told.push(format!("Saved as {}. {} is as it was.", saved.name, team.name));
    }
    told.push(summary(&saved));
    *team = saved;
    Ok(told)
}

fn describe_change(before: &Team, now: &Team, word: Word, unit: usize) -> String {
    match word {
        _ if now.units.len() < before.units.len() => {
            format!("Unit {} is gone, and any after it move up one.", unit + 1)
        }
        Word::Copy => format!("Copied. {}", describe_unit(now, now.units.len() - 1)),
        Word::Sell => {
            let sold = before.units[unit]
                .talents
                .iter()
                .filter(|talent| !now.units[unit].talents.contains(talent));
            let sold: Vec<_> = sold.map(Talent::to_string).collect();
            format!("Sold {}. {}", sold.join(", "), describe_unit(now, unit))
        }
        _ => describe_unit(now, unit),
    }
}
