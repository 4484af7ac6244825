//! This is the arena's team builder in text play. A team is saved each time that it is changed.

use crate::{
    arena::{Setup, Talent, Team},
    controller::Session,
    plain::{capitalised, counted, is_same_name, printable},
    request::{TeamEdit, TeamLimits, TeamRefusal},
    store::FileName,
    text::words::{Term, Words},
};

/// The team that is being built.
pub struct Draft {
    team: Team,
    /// Changes are saved here. For a ready-made team, this is a copy that does not exist yet.
    file: FileName,
}

/// What the `build` command asks for.
enum BuildRequest {
    Open(String),
    Copy { name: String, model: Team },
}

pub fn list(session: &Session) -> Vec<String> {
    let describe = |team: &Team| match team.about() {
        Some(about) => format!("{} {about}", describe_size(team)),
        None => describe_size(team),
    };
    session.archive.teams().iter().map(describe).collect()
}

/// Opens the team of that name, or a new one that is empty or a copy of another. No team is replaced.
pub fn build(session: &Session, words: Words) -> Result<(Draft, Vec<String>), String> {
    let teams = session.archive.teams();
    let mut lines = Vec::new();
    let draft = match read_build_request(&words.terms()?, &teams)? {
        BuildRequest::Open(name) => open(session, &name, &teams, &mut lines)?,
        BuildRequest::Copy { name, model } => {
            let file = free_name(session, &name.parse()?, &mut lines);
            let team = session.save_team(&file, &model).map_err(|why| why.to_string())?;
            Draft { team, file }
        }
    };
    lines.push(summary(&draft.team));
    lines.extend((0..draft.team.units.len()).map(|unit| describe_unit(&draft.team, unit)));
    lines.push(
        "Change the team with buy, sell, name, copy and remove. Type help talents to see what you can buy."
            .into(),
    );
    Ok((draft, lines))
}

/// The word "from" asks for a copy where a team follows it. Anywhere else, it may be part of a name.
fn read_build_request(terms: &[Term], teams: &[Team]) -> Result<BuildRequest, String> {
    let mut why_not_a_copy = None;
    for (index, term) in terms.iter().enumerate() {
        if term.is_quoted || !term.text.eq_ignore_ascii_case("from") || terms.len() == 1 {
            continue;
        }
        let name = Term::join(&terms[..index]);
        let model_name = Term::join(&terms[index + 1..]);
        why_not_a_copy = Some(match model_called(&model_name, teams) {
            Some(model) if !name.is_empty() => return Ok(BuildRequest::Copy { name, model }),
            Some(_) => "expected a name for the new team, before the word from".into(),
            None => format!(
                "there is no team \"{}\" to copy; try teams, or random. If the new name contains the word \
                 from, put it in double quotes",
                printable(&model_name, FileName::LONGEST)
            ),
        });
    }
    let name = Term::join(terms);
    match why_not_a_copy {
        Some(why) if Team::named(&name, teams).is_none() => Err(why),
        _ => Ok(BuildRequest::Open(name)),
    }
}

fn model_called(name: &str, teams: &[Team]) -> Option<Team> {
    if is_same_name(name, Team::RANDOM) {
        Some(TeamLimits::usual().random_team())
    } else {
        Team::named(name, teams).cloned()
    }
}

/// Opens a team, and adds a remark if it will be saved under another name.
fn open(
    session: &Session,
    name: &str,
    teams: &[Team],
    remarks: &mut Vec<String>,
) -> Result<Draft, String> {
    let Some(team) = Team::named(name, teams).cloned() else {
        let file = free_name(session, &name.parse()?, remarks);
        let team = Team { name: file.to_string(), units: Vec::new() };
        return Ok(Draft { team, file });
    };
    if let Some(file) = session.archive.file_of_team(&team.name) {
        return Ok(Draft { team, file });
    }
    let file = session.archive.free_team_name(&team.name.parse()?);
    remarks.push(format!(
        "{} is ready-made, so your changes will be saved in a copy called {file}.",
        team.name
    ));
    Ok(Draft { team, file })
}

/// Returns the name for a new team, and adds a remark if it is not the one that was asked for.
fn free_name(session: &Session, wanted: &FileName, remarks: &mut Vec<String>) -> FileName {
    let free = session.archive.free_team_name(wanted);
    if free != *wanted {
        remarks.push(format!("The name {wanted} is taken, so this team is called {free}."));
    }
    free
}

impl Draft {
    pub fn buy(&mut self, session: &Session, mut words: Words) -> Result<Vec<String>, String> {
        // The number after the last unit's adds a unit.
        let unit = read_unit(&mut words, self.team.units.len() + 1)?;
        self.edit(session, unit, &TeamEdit::Buy(read_talent(words)?))
    }

    pub fn sell(&mut self, session: &Session, mut words: Words) -> Result<Vec<String>, String> {
        let unit = read_unit(&mut words, self.team.units.len())?;
        self.edit(session, unit, &TeamEdit::Sell(read_talent(words)?))
    }

    pub fn copy(&mut self, session: &Session, mut words: Words) -> Result<Vec<String>, String> {
        let unit = read_unit(&mut words, self.team.units.len())?;
        words.expect_end()?;
        self.edit(session, unit, &TeamEdit::Copy)
    }

    pub fn remove(&mut self, session: &Session, mut words: Words) -> Result<Vec<String>, String> {
        let unit = read_unit(&mut words, self.team.units.len())?;
        words.expect_end()?;
        self.edit(session, unit, &TeamEdit::Remove)
    }

    pub fn rename(&mut self, session: &Session, mut words: Words) -> Result<Vec<String>, String> {
        let unit = read_unit(&mut words, self.team.units.len())?;
        let name = match words.rest().join(" ").as_str() {
            "" => return Err("expected a name, or \"\" to take the unit's name away".into()),
            "\"\"" => String::new(),
            name => name.into(),
        };
        self.edit(session, unit, &TeamEdit::Rename(name))
    }

    fn edit(
        &mut self,
        session: &Session,
        unit: usize,
        edit: &TeamEdit,
    ) -> Result<Vec<String>, String> {
        let edited = edit
            .apply(&self.team, unit, TeamLimits::widest())
            .map_err(|refusal| explain(refusal, unit))?;
        let saved = session.save_team(&self.file, &edited).map_err(|why| why.to_string())?;
        let mut lines = vec![describe_edit(&self.team, &saved, unit, edit)];
        if saved.name != self.team.name {
            lines.push(format!("Saved as {}. {} has not changed.", saved.name, self.team.name));
        }
        lines.push(summary(&saved));
        self.team = saved;
        Ok(lines)
    }
}

/// Reads a unit's number, which counts from 1, and returns its index.
fn read_unit(words: &mut Words, highest: usize) -> Result<usize, String> {
    let number = words.take(&format!("a unit's number, up to {highest}"), |word| {
        word.parse::<usize>().ok().filter(|number| (1..=highest).contains(number))
    })?;
    Ok(number - 1)
}

fn read_talent(words: Words) -> Result<Talent, String> {
    words.rest().join("_").parse().map_err(|why| format!("{why}; type help talents to list them"))
}

fn explain(refusal: TeamRefusal, unit: usize) -> String {
    let number = unit + 1;
    match refusal {
        TeamRefusal::NoSuchUnit => format!("there is no unit {number}"),
        TeamRefusal::AlreadyHas(talent) => format!("unit {number} already has {talent}"),
        TeamRefusal::DoesNotHave(talent) => format!("unit {number} does not have {talent}"),
        TeamRefusal::Illegal(fault) => format!("after that change, {fault}"),
        TeamRefusal::BadName(why) => why,
    }
}

fn describe_edit(before: &Team, after: &Team, unit: usize, edit: &TeamEdit) -> String {
    if after.units.len() < before.units.len() {
        return format!("Removed unit {}. The units after it have been renumbered.", unit + 1);
    }
    match edit {
        TeamEdit::Copy => format!("Copied. {}", describe_unit(after, after.units.len() - 1)),
        TeamEdit::Sell(_) => {
            let kept = &after.units[unit].talents;
            let sold = before.units[unit].talents.iter().filter(|talent| !kept.contains(talent));
            let sold: Vec<_> = sold.map(Talent::to_string).collect();
            format!("Sold {}. {}", sold.join(", "), describe_unit(after, unit))
        }
        _ => describe_unit(after, unit),
    }
}

fn describe_size(team: &Team) -> String {
    let units = counted(team.units.len(), "unit");
    let tokens = counted(team.spent(), "token");
    format!("{}: {units}, {tokens}.", team.name)
}

fn summary(team: &Team) -> String {
    let summary =
        format!("{} The usual limit is {} tokens.", describe_size(team), Setup::USUAL_BANK);
    match team.no_action_warning() {
        Some(warning) => format!("{summary} {warning}"),
        None => summary,
    }
}

fn describe_unit(team: &Team, unit: usize) -> String {
    let build = &team.units[unit];
    format!("Unit {}: {build}. {}.", unit + 1, capitalised(&build.stat_line()))
}
