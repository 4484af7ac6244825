//! The operator's commands. Each returns a report of what it did, and to which folder.

use std::{
    error::Error,
    io::{self, Write},
    path::Path,
    process::{Command, Stdio},
    thread,
};

use russh::keys::ssh_key::Fingerprint;

use crate::{
    folder::{DataFolder, ServerFile, with_path},
    key_file, launch,
    members::CHECK_INTERVAL,
    name::Name,
    options::OperatorCommand,
    roster::{MemberKey, Registration, Roster, RosterEditor, fingerprint},
};

type Report = Result<String, Box<dyn Error>>;

pub fn run(command: &OperatorCommand, folder: &DataFolder) -> Report {
    match command {
        OperatorCommand::Init => init(folder),
        OperatorCommand::AddKey { name, file } => add_keys(folder, name, file),
        OperatorCommand::Revoke { name, fingerprint } => revoke(folder, name, *fingerprint),
        OperatorCommand::Ban { name } => ban(folder, name),
        OperatorCommand::Unban { name } => unban(folder, name),
        OperatorCommand::Remove { name } => remove(folder, name),
        OperatorCommand::Registration { state } => set_registration(folder, *state),
        OperatorCommand::Members => list_members(folder),
    }
}

fn check_club(folder: &DataFolder) -> Result<(), Box<dyn Error>> {
    if folder.holds_a_club()? {
        return Ok(());
    }
    let advice = "Give the server's folder with --data-dir. To make a new club, run init instead";
    Err(format!("no server has used {folder}, so nothing was done. {advice}").into())
}

fn edit(folder: &DataFolder) -> Result<RosterEditor<'_>, Box<dyn Error>> {
    check_club(folder)?;
    folder.check_owner()?;
    Ok(RosterEditor::open(folder)?)
}

/// Returns the name as the club spells it.
fn find_member(folder: &DataFolder, roster: &Roster, name: &Name) -> Result<Name, String> {
    roster.spelling(name).cloned().ok_or_else(|| format!("there is no member {name} in {folder}"))
}

fn keys_of(roster: &Roster, name: &Name) -> Vec<Fingerprint> {
    let keys = roster.keys.iter().filter(|key| key.name.eq_ignore_case(name.as_str()));
    keys.map(|key| key.fingerprint).collect()
}

fn init(folder: &DataFolder) -> Report {
    let done = if folder.holds_a_club()? { "There is a club already" } else { "Made a new club" };
    let host_key = fingerprint(folder.set_up()?.public_key());
    Ok(format!("{done} in {folder}. The host key is {host_key}."))
}

/// Adds every key in the file, or none.
fn add_keys(folder: &DataFolder, name: &Name, file: &Path) -> Report {
    // The file may be a pipe that takes its time, so it is read before the lock is taken.
    let mut keys = key_file::read(file)?;
    keys.sort_by_key(fingerprint);
    keys.dedup_by_key(|key| fingerprint(key));
    let editor = edit(folder)?;
    let name = editor.roster.spelling(name).unwrap_or(name);
    let mut new_keys = Vec::new();
    let mut report = Vec::new();
    for key in keys {
        let fingerprint = fingerprint(&key);
        match editor.roster.owner(fingerprint) {
            None => {
                report.push(format!("Added the key {fingerprint} to {name} in {folder}."));
                new_keys.push(key);
            }
            Some(owner) if owner.eq_ignore_case(name.as_str()) => {
                report.push(format!("{name} has the key {fingerprint} already in {folder}."));
            }
            Some(owner) => {
                let why = format!("the key {fingerprint} already belongs to {owner} in {folder}");
                return Err(format!("{why}, so no key was added").into());
            }
        }
    }
    if !new_keys.is_empty() {
        editor.add_keys(name, &new_keys)?;
    }
    if editor.roster.is_banned(name) {
        report.push(format!("{name} is still banned."));
    }
    Ok(report.join("\n"))
}

fn revoke(folder: &DataFolder, name: &Name, only: Option<Fingerprint>) -> Report {
    let editor = edit(folder)?;
    let name = find_member(folder, &editor.roster, name)?;
    let mut keys = keys_of(&editor.roster, &name);
    if let Some(only) = only {
        keys.retain(|&key| key == only);
    }
    if keys.is_empty() {
        let which = if only.is_some() { "no such key" } else { "no key" };
        return Err(format!("{name} has {which} in {folder}").into());
    }
    editor.revoke_keys(&keys)?;
    let report: Vec<_> =
        keys.iter().map(|key| format!("Revoked {name}'s key {key} in {folder}.")).collect();
    Ok(report.join("\n"))
}

fn ban(folder: &DataFolder, name: &Name) -> Report {
    let editor = edit(folder)?;
    let name = find_member(folder, &editor.roster, name)?;
    if editor.roster.is_banned(&name) {
        return Ok(format!("{name} is banned already in {folder}."));
    }
    editor.ban(&name)?;
    Ok(format!("Banned {name} in {folder}."))
}

fn unban(folder: &DataFolder, name: &Name) -> Report {
    let editor = edit(folder)?;
    let name = find_member(folder, &editor.roster, name)?;
    if !editor.roster.is_banned(&name) {
        return Ok(format!("{name} was not banned in {folder}."));
    }
    editor.unban(&name)?;
    Ok(format!("Lifted the ban on {name} in {folder}."))
}

/// Each step can be done again, so a removal that fails halfway is finished by repeating it.
fn remove(folder: &DataFolder, name: &Name) -> Report {
    let cadre = launch::find_game()?;
    let editor = edit(folder)?;
    let name = find_member(folder, &editor.roster, name)?;
    let keys = keys_of(&editor.roster, &name);
    if !keys.is_empty() {
        editor.revoke_keys(&keys)?;
    }
    drop(editor);
    let revoked = match keys.len() {
        0 => "It had no key".to_string(),
        1 => "Its key is revoked".to_string(),
        count => format!("Its {count} keys are revoked"),
    };

    // This gives a running server time to put the member out, and to tell them why.
    thread::sleep(4 * CHECK_INTERVAL);
    let has_profile = folder.profiles().join(name.as_str()).exists();
    if has_profile && let Err(why) = remove_profile(&cadre, folder, &name) {
        let state = format!("{name} is not yet removed from {folder}. {revoked}");
        return Err(format!("{state}, but its profile could not be deleted: {why}").into());
    }

    // The name is free again, and whoever takes it next has done nothing to be banned for.
    let editor = RosterEditor::open(folder)?;
    if editor.roster.is_banned(&name) {
        editor.unban(&name)?;
    }
    let deleted = if has_profile { "its profile is deleted" } else { "it had no profile" };
    Ok(format!("Removed {name} from {folder}. {revoked}, and {deleted}."))
}

/// Only the game knows how to resign a member's shared matches.
fn remove_profile(cadre: &Path, folder: &DataFolder, name: &Name) -> io::Result<()> {
    let output = Command::new(cadre)
        .args(["--hosted", "--profile", name.as_str(), "--data-dir"])
        .arg(folder.path())
        .arg("remove-profile")
        .stdin(Stdio::null())
        .output()
        .map_err(with_path(cadre))?;
    if output.status.success() {
        return Ok(());
    }
    let said = String::from_utf8_lossy(&output.stderr);
    Err(io::Error::other(format!("{} ({})", said.trim(), output.status)))
}

fn set_registration(folder: &DataFolder, state: Registration) -> Report {
    edit(folder)?.set_registration(state)?;
    Ok(describe_registration(folder, state))
}

fn describe_registration(folder: &DataFolder, state: Registration) -> String {
    match state {
        Registration::Open => format!("Registration is open in {folder}."),
        Registration::Closed => format!("Registration is closed in {folder}."),
    }
}

/// Only the list goes to standard output, so that a script can read it.
fn list_members(folder: &DataFolder) -> Report {
    check_club(folder)?;
    let roster = Roster::read(folder)?;
    let mut notes = io::stderr();
    _ = writeln!(notes, "{}", describe_registration(folder, roster.registration));
    for (line, number) in folder.read(ServerFile::Keys)?.iter().zip(1..) {
        if !line.is_empty() && !line.starts_with('#') && MemberKey::from_line(line).is_none() {
            let file = folder.file(ServerFile::Keys);
            _ = writeln!(notes, "{}, line {number}: this is not a name and a key.", file.display());
        }
    }
    let describe = |key: &MemberKey| {
        let note = if roster.is_banned(&key.name) { " banned" } else { "" };
        format!("{} {}{note}", key.name, key.fingerprint)
    };
    Ok(roster.keys.iter().map(describe).collect::<Vec<_>>().join("\n"))
}
