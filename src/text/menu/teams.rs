//! The arena's team builder. A team is saved as it is changed.

use super::Word;
use crate::{
    arena::{BoardSize, Setup, Talent, Team},
    controller::Session,
    dice::{Dice, entropy},
    plain::{capitalised, counted},
    store::FileName,
    text::words::Words,
};

pub fn list(session: &Session) -> Vec<String> {
    let line = |team: &Team| {
        format!("{} {}", size_up(team), team.about().unwrap_or_default()).trim_end().into()
    };
    session.teams().iter().map(line).collect()
}

/// The team of that name, or a new one: empty, or a copy of another.
pub fn open(session: &Session, words: Words) -> Result<Team, String> {
    let words = words.rest();
    let mut parts =
        words.splitn(2, |word| word.eq_ignore_ascii_case("from")).map(|part| part.join(" "));
    let (name, model): (FileName, _) = (parts.next().unwrap_or_default().parse()?, parts.next());
    let named = |name: &str| Team::named(name, &session.teams()).cloned();
    let Some(model) = model else {
        return Ok(
            named(&name.to_string()).unwrap_or(Team { name: name.to_string(), units: Vec::new() })
        );
    };

    let random = || {
        model.eq_ignore_ascii_case("random").then(|| {
            Team::random(
                Setup::USUAL_BANK,
                BoardSize::default().room(),
                &mut Dice::new(entropy(), "team"),
            )
        })
    };
    let team = named(&model)
        .or_else(random)
        .ok_or("there is no such team to copy; try teams, or random")?;
    session.save_team(&name, &team).map_err(|why| why.to_string())?;
    Ok(Team { name: name.to_string(), ..team })
}

pub fn describe(team: &Team) -> Vec<String> {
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
    let idler = team.describe_idler().map(|warning| format!(" {warning}"));
    format!(
        "{} The usual bank is {}.{}",
        size_up(team),
        Setup::USUAL_BANK,
        idler.unwrap_or_default()
    )
}

fn describe_unit(team: &Team, index: usize) -> String {
    let build = &team.units[index];
    format!("Unit {}: {build}. {}.", index + 1, capitalised(&build.figures()))
}

pub fn change(
    session: &Session,
    team: &mut Team,
    word: Word,
    mut words: Words,
) -> Result<Vec<String>, String> {
    let count = team.units.len() + usize::from(word == Word::Buy);
    let number = |word: &str| word.parse::<usize>().ok().filter(|it| (1..=count).contains(it));
    let unit = words.take(&format!("a unit's number, up to {count}"), number)? - 1;
    let (bank, room) = (*Setup::BANKS.end(), BoardSize::largest().room());
    let mut units = team.units.clone();
    match word {
        Word::Copy => units.push(units[words.finish(unit)?].clone()),
        Word::Remove => _ = units.remove(words.finish(unit)?),
        Word::Name => units[unit].rename(&words.rest().join(" "))?,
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
    session.save_team(&changed.name.parse()?, &changed).map_err(|why| why.to_string())?;
    let told = describe_change(team, &changed, word, unit);
    *team = changed;
    Ok(vec![told, summary(team)])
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
