//! Saves, replays and the record.

use crate::{
    controller::Session,
    plain::is_same_name,
    store::{FileName, Folder},
    text::{Response, words::Words},
};

type Answer = Result<Vec<String>, String>;

/// Nothing asks for confirmation here, so a save is replaced only if it is named exactly.
pub fn save(session: &mut Session, words: Words) -> Answer {
    let name: FileName = words.name()?.parse()?;
    if !session.games.in_progress(session.games.playing()) {
        return Err("no game is in progress".into());
    }
    let (name, remark) = match session.archive.existing_save(&name) {
        None => (name, String::new()),
        Some(existing) if existing == name => (name, ", in place of the save of that name".into()),
        Some(existing) => (
            FileName::numbered(name.as_str(), |other| {
                session.archive.existing_save(other).is_some()
            }),
            format!(
                ", since there is a save called {existing}. To replace that, type save {existing}"
            ),
        ),
    };
    session.save_as(&name).map_err(|why| why.to_string())?;
    Ok(vec![format!("Saved as {name}{remark}.")])
}

pub fn saves(session: &Session) -> Vec<String> {
    or_none(
        session
            .archive
            .saves()
            .into_iter()
            .map(|save| format!("{}: {}.", save.name, save.about))
            .collect(),
        "saves",
    )
}

pub fn load(session: &mut Session, words: Words) -> Result<Response, String> {
    session.load(&find(session, Folder::Saves, words)?).map_err(|why| why.to_string())?;
    Ok(Response::welcome(session, Vec::new()))
}

pub fn delete(session: &Session, mut words: Words) -> Answer {
    let folder = words.take("save, replay or team, and then its name", |word| {
        match word.to_lowercase().as_str() {
            "save" => Some(Folder::Saves),
            "replay" => Some(Folder::Replays),
            "team" => Some(Folder::Teams),
            _ => None,
        }
    })?;
    let name = find(session, folder, words)?;
    session.archive.delete(folder, &name).map_err(|why| why.to_string())?;
    Ok(vec![format!("{name} is deleted.")])
}

pub fn replays(session: &Session) -> Vec<String> {
    or_none(
        session
            .archive
            .replays()
            .into_iter()
            .map(|(name, about)| format!("{name}: {about}."))
            .collect(),
        "replays",
    )
}

/// The report of the one named, or of the latest.
pub fn replay(session: &Session, mut words: Words) -> Answer {
    let latest = || {
        session
            .archive
            .names(Folder::Replays)
            .into_iter()
            .next()
            .ok_or("there are no replays".into())
    };
    let name = if words.is_spent() { latest() } else { find(session, Folder::Replays, words) }?;
    let replay = session.archive.replay(&name).map_err(|why| why.to_string())?;
    Ok(replay
        .report()
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .filter(|it| !it.is_empty())
        .collect())
}

pub fn scores(session: &Session) -> Vec<String> {
    or_none(session.archive.record().sentences(session.today()), "missions in the record")
}

pub fn memorial(session: &Session) -> Vec<String> {
    or_none(session.memorial().iter().map(ToString::to_string).collect(), "names in the memorial")
}

/// A name as it was given, or failing that the only one that is the same name spelt another way.
fn find(session: &Session, folder: Folder, words: Words) -> Result<FileName, String> {
    let name = words.name()?;
    if folder == Folder::Teams
        && let Some(file) = session.archive.file_of_team(&name)
    {
        return Ok(file);
    }
    let name: FileName = name.parse()?;
    let mut alike = session.archive.names(folder);
    alike.retain(|other| is_same_name(other.as_str(), name.as_str()));
    match &alike[..] {
        [] => Err(format!("there is none called {name}")),
        [only] => Ok(only.clone()),
        _ if alike.contains(&name) => Ok(name),
        several => {
            let names: Vec<_> = several.iter().map(FileName::as_str).collect();
            Err(format!("that could be {}; type one of them exactly", names.join(" or ")))
        }
    }
}

fn or_none(lines: Vec<String>, what: &str) -> Vec<String> {
    if lines.is_empty() { vec![format!("There are no {what} yet.")] } else { lines }
}
