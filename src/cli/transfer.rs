//! These commands move a whole profile into a file, and out of one.

use std::{
    io::{self, Write},
    path::Path,
};

use super::{args::GlobalOptions, failure::Failure};
use crate::{
    controller::{Export, Import, describe_profile},
    store::{FileName, Profile},
};

pub fn export(global: &GlobalOptions, file: &Path) -> Result<(), Failure> {
    let file = global.allow(file)?;
    if file.exists() {
        return Err(Failure::FileExists(file.to_string()));
    }
    let profile = global.find_profile()?;
    if !profile.folder().exists() {
        return Err(Failure::NoSuchProfile(profile.name().clone()));
    }
    let session = global.open_session()?;
    let export = Export::of(&session)?;
    // The export has all that the session has, so it is worth writing even if the profile's disk is full.
    _ = session.close();
    file.write(&export.bytes)?;
    let mut sentences = vec![format!("Profile \"{}\" is exported to {file}.", profile.name())];
    sentences.extend(export.omissions);
    Ok(writeln!(io::stdout(), "{}", sentences.join(" "))?)
}

pub fn import(global: &GlobalOptions, file: &Path) -> Result<(), Failure> {
    let import = Import::read(&global.allow(file)?)?;
    let club = global.find_club()?;
    let name = global.profile.clone().or_numbered(|name| club.find_member(name.as_str()).is_some());
    let profile = Profile::locate(global.data_dir.as_deref(), name.clone())?;
    import.install(&profile)?;

    let mut output = io::stdout().lock();
    if name != global.profile {
        writeln!(
            output,
            "Profile \"{}\" exists already, and has not been changed.",
            global.profile
        )?;
    }
    writeln!(output, "Imported as profile \"{name}\" ({}).", describe_profile(&profile))?;
    if name != FileName::default() {
        writeln!(output, "To play it, add --profile \"{name}\" when you run cadre.")?;
    }
    Ok(())
}
