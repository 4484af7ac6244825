//! These commands reach the saves, the replays and the record.

use crate::{
    controller::Replay,
    controller::Session,
    plain::is_same_name,
    store::{FileName, Folder},
    text::club,
    text::{Response, words::Words},
};

/// Saves the game in hand. Nothing asks for confirmation here, so an existing save is replaced only if
/// it is named exactly.
pub fn save(session: &mut Session, words: Words) -> Result<Vec<String>, String> {
    let mut name: FileName = words.name()?.parse()?;
    if !session.games.in_progress(session.games.playing()) {
        return Err("no game is in progress".into());
    }
    let remark = match session.archive.existing_save(&name) {
        None => String::new(),
        Some(existing) if existing == name => ", replacing the earlier save of that name".into(),
        Some(existing) => {
            name = FileName::numbered(name.as_str(), |other| {
                session.archive.existing_save(other).is_some()
            });
            format!(
                ", since there is a save called {existing}. To replace that, type save {existing}"
            )
        }
    };
    session.save_as(&name).map_err(|why| why.to_string())?;
    Ok(vec![format!("Saved as {name}{remark}.")])
}

pub fn saves(session: &Session) -> Vec<String> {
    let saves = session.archive.saves();
    let lines = saves.iter().map(|save| format!("{}: {}.", save.name, save.about)).collect();
    or_say_none(lines, "saves")
}

pub fn load(session: &mut Session, words: Words) -> Result<Response, String> {
    let name = find_file(session, Folder::Saves, words)?;
    session.load(&name).map_err(|why| why.to_string())?;
    Ok(Response::welcome(session, Vec::new()))
}

pub fn delete(session: &Session, mut words: Words) -> Result<Vec<String>, String> {
    let folder = words.take("save, replay or team, and then its name", folder_named)?;
    let name = find_file(session, folder, words)?;
    session.archive.delete(folder, &name).map_err(|why| why.to_string())?;
    Ok(vec![format!("Deleted {name}.")])
}

fn folder_named(word: &str) -> Option<Folder> {
    match word.to_lowercase().as_str() {
        "save" => Some(Folder::Saves),
        "replay" => Some(Folder::Replays),
        "team" => Some(Folder::Teams),
        _ => None,
    }
}

pub fn replays(session: &Session) -> Vec<String> {
    let replays = session.archive.replays();
    let lines = replays.iter().map(|(name, about)| format!("{name}: {about}.")).collect();
    or_say_none(lines, "replays")
}

/// Reads out the report of the replay that is named, or else of the latest one.
pub fn replay(session: &Session, words: Words) -> Result<Vec<String>, String> {
    let report = find_replay(session, words)?.report();
    // The spaces that line up a report's columns are of no use to a listener.
    let lines = report.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    Ok(lines.filter(|line| !line.is_empty()).collect())
}

fn find_replay(session: &Session, words: Words) -> Result<Replay, String> {
    let name = match words.peek() {
        Some(word) if word.starts_with('@') => return club::daily_replay(session, words),
        Some(_) => find_file(session, Folder::Replays, words)?,
        None => {
            let newest_first = session.archive.names(Folder::Replays);
            newest_first.into_iter().next().ok_or("there are no replays")?
        }
    };
    session.archive.replay(&name).map_err(|why| why.to_string())
}

pub fn scores(session: &Session) -> Vec<String> {
    or_say_none(session.archive.record().sentences(session.today()), "missions in the record")
}

pub fn memorial(session: &Session) -> Vec<String> {
    let lines = session.memorial().iter().map(ToString::to_string).collect();
    or_say_none(lines, "names in the memorial")
}

/// Finds the file that has exactly the name given, or else the only one that has the same name spelt
/// another way.
fn find_file(session: &Session, folder: Folder, words: Words) -> Result<FileName, String> {
    let name = words.name()?;
    if folder == Folder::Teams
        && let Some(file) = session.archive.file_of_team(&name)
    {
        return Ok(file);
    }
    let name: FileName = name.parse()?;
    let mut alike = session.archive.names(folder);
    alike.retain(|other| is_same_name(other.as_str(), name.as_str()));
    if alike.contains(&name) {
        return Ok(name);
    }
    match &alike[..] {
        [] => Err(format!("there is nothing called {name}")),
        [only] => Ok(only.clone()),
        several => {
            let names: Vec<_> = several.iter().map(FileName::as_str).collect();
            Err(format!("that could be {}; type one of them exactly", names.join(" or ")))
        }
    }
}

fn or_say_none(lines: Vec<String>, things: &str) -> Vec<String> {
    if lines.is_empty() { vec![format!("There are no {things} yet.")] } else { lines }
}
