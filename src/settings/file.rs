//! The settings file. It is the player's, so saving changes what was changed and nothing else.

use strum::VariantArray;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{
    Setting, Settings, Verb,
    read::{SET_ASIDE, salvage},
};
use crate::{
    plain::{decode, decode_lossily},
    store::{StoragePath, StoreError},
    terminal::Key,
};

const MOST_BYTES: u64 = 64 * 1024;
const MOST_MISTAKES_TOLD: usize = 4;

impl Settings {
    /// Whatever is right in the file, and a sentence for each thing that is not.
    pub fn load(path: &StoragePath) -> (Self, Vec<String>) {
        let (settings, faults) = match read(path) {
            Ok(bytes) => Self::parse(&decode_lossily(&bytes)),
            Err(why) => {
                return (Self::default(), vec![format!("{why}. Playing with the defaults.")]);
            }
        };
        let mut told =
            Vec::from_iter((!faults.is_empty()).then(|| format!("Some of {path} is not used:")));
        told.extend(faults.iter().take(MOST_MISTAKES_TOLD).map(|fault| format!("{fault}.")));
        if let more @ 1.. = faults.len().saturating_sub(MOST_MISTAKES_TOLD) {
            told.push(format!("And {more} more."));
        }
        (settings, told)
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
        let end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        let text: String = document.to_string().lines().map(|line| restore(line) + end).collect();
        path.write_users_file(text.as_bytes()).map_err(|error| error.to_string())
    }

    /// Returns the names of what was changed.
    fn write_changes(&self, before: &Self, document: &mut DocumentMut) -> Vec<String> {
        let mut changed = Vec::new();
        for &setting in Setting::VARIANTS {
            let [was, is] = [before, self]
                .map(|settings| settings.value(setting).map(|value| value.to_string()));
            if was != is {
                changed.push(put(
                    document.as_table_mut(),
                    setting.to_string(),
                    self.value(setting),
                ));
            }
        }
        for verb in
            Verb::VARIANTS.iter().filter(|it| before.rebound.get(it) != self.rebound.get(it))
        {
            let keys = self.rebound.get(verb).map(|keys| keys.iter().map(Key::to_string).collect());
            let name = spelling(document.as_table(), &Setting::Keys.to_string());
            let table = &mut document[&name];
            if !table.is_table_like() {
                *table = toml_edit::table();
            }
            changed.extend(table.as_table_like_mut().map(|it| put(it, verb.to_string(), keys)));
        }
        changed
    }
}

/// A missing file is an empty one.
fn read(path: &StoragePath) -> Result<Vec<u8>, StoreError> {
    let bytes = path.read(MOST_BYTES);
    bytes.or_else(|error| if error.is_missing() { Ok(Vec::new()) } else { Err(error) })
}

/// Sets a value, keeping the comments around it, or removes it. Returns the name.
fn put(table: &mut dyn TableLike, name: String, value: Option<Value>) -> String {
    let written = spelling(table, &name);
    match (table.get_mut(&written).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => _ = table.insert(&written, Item::Value(new)),
        (_, None) => _ = table.remove(&written),
    }
    name
}

/// A name as the player wrote it, in whatever case.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let written =
        table.iter().map(|(written, _)| written).filter(|it| it.eq_ignore_ascii_case(name));
    written.last().unwrap_or(name).to_string()
}

fn name_in(line: &str) -> String {
    line.split(['=', ':']).next().unwrap_or_default().trim().to_lowercase()
}
