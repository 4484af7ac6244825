//! The settings file. It is the player's, so saving changes what was changed and nothing else.

use strum::VariantArray;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{
    Setting, Settings, Verb,
    read::{SET_ASIDE, salvage},
};
use crate::{
    plain::{LineError, decode, decode_lossily},
    store::{StoragePath, StoreError},
    terminal::Key,
};

const MOST_BYTES: u64 = 64 * 1024;
const MOST_MISTAKES_SHOWN: usize = 4;

impl Settings {
    /// Returns whatever is right in the file, and a sentence for each thing that is not.
    pub fn load(path: &StoragePath) -> (Self, Vec<String>) {
        let (settings, faults) = match read(path) {
            Ok(bytes) => Self::parse(&decode_lossily(&bytes)),
            Err(why) => {
                return (
                    Self::default(),
                    vec![format!("{why}. The default settings will be used.")],
                );
            }
        };
        (settings, describe_mistakes(path, &faults))
    }

    /// Writes what differs from `before` into the file as it now is.
    pub fn save(&self, before: &Self, path: &StoragePath) -> Result<(), String> {
        let bytes = read(path).map_err(|error| error.to_string())?;
        let refusal = |fault| format!("Not saved: {path}, {fault}.");
        let (document, _) = decode(&bytes).and_then(|text| salvage(&text)).map_err(refusal)?;
        let mut document = document.into_mut();
        let changed = self.write_changes(before, &mut document);
        // A line that could not be read comes back, unless a good one has now taken its place.
        let restore = |line: &str| match line.strip_prefix(SET_ASIDE) {
            Some(line) if changed.contains(&name_in(line)) => format!("# {line}"),
            Some(line) => line.to_string(),
            None => line.to_string(),
        };
        let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        let text: String =
            document.to_string().lines().map(|line| restore(line) + line_end).collect();
        path.write_users_file(text.as_bytes()).map_err(|error| error.to_string())
    }

    /// Returns the names of the settings and verbs that were changed.
    fn write_changes(&self, before: &Self, document: &mut DocumentMut) -> Vec<String> {
        let mut changed = Vec::new();
        for &setting in Setting::VARIANTS {
            let as_text = |settings: &Self| settings.value(setting).map(|value| value.to_string());
            if as_text(before) != as_text(self) {
                put(document.as_table_mut(), &setting.to_string(), self.value(setting));
                changed.push(setting.to_string());
            }
        }
        for verb in Verb::VARIANTS {
            let keys = self.rebound.get(verb);
            if keys != before.rebound.get(verb) {
                let list = keys.map(|keys| keys.iter().map(Key::to_string).collect());
                put(keys_table(document), &verb.to_string(), list);
                changed.push(verb.to_string());
            }
        }
        changed
    }
}

fn describe_mistakes(path: &StoragePath, faults: &[LineError]) -> Vec<String> {
    if faults.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![format!("Some lines of {path} were ignored:")];
    lines.extend(faults.iter().take(MOST_MISTAKES_SHOWN).map(|fault| format!("{fault}.")));
    if faults.len() > MOST_MISTAKES_SHOWN {
        lines.push(format!("And {} more.", faults.len() - MOST_MISTAKES_SHOWN));
    }
    lines
}

/// A missing file is an empty one.
fn read(path: &StoragePath) -> Result<Vec<u8>, StoreError> {
    match path.read(MOST_BYTES) {
        Err(error) if error.is_missing() => Ok(Vec::new()),
        other => other,
    }
}

/// Returns the `[keys]` table, which is made if it is missing or is something else.
fn keys_table(document: &mut DocumentMut) -> &mut dyn TableLike {
    let name = spelling(document.as_table(), &Setting::Keys.to_string());
    let item = &mut document[&name];
    if !item.is_table_like() {
        *item = toml_edit::table();
    }
    item.as_table_like_mut().expect("it has just been made a table")
}

/// Sets a value and keeps the comments around it, or removes it if `value` is `None`.
fn put(table: &mut dyn TableLike, name: &str, value: Option<Value>) {
    let written = spelling(table, name);
    match (table.get_mut(&written).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => _ = table.insert(&written, Item::Value(new)),
        (_, None) => _ = table.remove(&written),
    }
}

/// Returns a name as the player wrote it, in whatever case.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let written = table
        .iter()
        .map(|(written, _)| written)
        .filter(|written| written.eq_ignore_ascii_case(name));
    written.last().unwrap_or(name).to_string()
}

/// Returns the name that a line which is not TOML was probably meant to set.
fn name_in(line: &str) -> String {
    line.split(['=', ':']).next().unwrap_or_default().trim().to_lowercase()
}
