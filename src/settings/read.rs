//! Settings from TOML. Each is read by itself, so that a mistake costs only its own line.

use std::collections::BTreeMap;

use strum::VariantArray;
use toml_edit::{Array, Document, Item, TableLike, value};

use super::{Setting, Settings, Verb};
use crate::{
    plain::{LineError, choose, with_plain_spaces},
    terminal::Key,
};

/// This turns a line that is not TOML into a comment while the rest is read or edited. It has a
/// Unicode noncharacter, so that no comment of the player's is taken for one.
pub const SET_ASIDE: &str = "#\u{fdd0}";
/// A file with more lines than this that are not TOML is no settings file.
const MOST_BAD_LINES: usize = 20;

/// Parses as much as can be, and says which lines were set aside.
pub fn salvage(text: &str) -> Result<(Document<String>, Vec<LineError>), LineError> {
    let mut text = with_plain_spaces(text);
    let mut faults: Vec<LineError> = Vec::new();
    while faults.len() <= MOST_BAD_LINES {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok((document, faults)),
            Err(error) => error,
        };
        let start = start_of_bad_line(&text, error.span().map_or(0, |span| span.start));
        faults.push(LineError::of_syntax(&text, start, error.message()));
        text.insert_str(start, SET_ASIDE);
    }
    Err(LineError { cause: "too much of the file is not TOML".into(), ..faults.swap_remove(0) })
}

/// An unclosed bracket is noticed only on a later line, so this goes back to where all was well.
fn start_of_bad_line(text: &str, noticed_at: usize) -> usize {
    let mut line_starts = vec![0];
    line_starts.extend(text.match_indices('\n').map(|(offset, _)| offset + 1));
    line_starts.retain(|&start| start <= noticed_at);
    let mut latest_first = line_starts.into_iter().rev().take(MOST_BAD_LINES);
    latest_first.find(|&start| Document::parse(&text[..start]).is_ok()).unwrap_or(0)
}

/// Returns the entries of a table, each with its line.
fn entries<'a>(table: &'a dyn TableLike, text: &str) -> Vec<(&'a str, &'a Item, usize)> {
    let start = |name| table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
    table.iter().map(|(name, item)| (name, item, LineError::line_of(text, start(name)))).collect()
}

/// Turns a typed word into the value that the file would have.
fn typed_value(setting: Setting, word: &str) -> Result<Item, String> {
    let word = word.to_lowercase();
    if word == "on" || word == "true" {
        Ok(value(true))
    } else if word == "off" || word == "false" {
        Ok(value(false))
    } else if setting.is_on_or_off() {
        Err(format!("{setting} must be on or off"))
    } else {
        Ok(value(word))
    }
}

impl Settings {
    /// Returns whatever is right in `text`, and a fault for each thing that is not.
    pub fn parse(text: &str) -> (Self, Vec<LineError>) {
        let mut settings = Self::default();
        let (document, mut faults) = match salvage(text) {
            Ok(salvaged) => salvaged,
            Err(fault) => return (settings, vec![fault]),
        };
        let mut line_of_verb = BTreeMap::new();
        let mut note = |line, cause| faults.push(LineError { line, cause });
        for (name, item, line) in entries(document.as_table(), document.raw()) {
            match (choose(name), item.as_table_like()) {
                (Ok(Setting::Keys), Some(table)) => {
                    for (name, item, line) in entries(table, document.raw()) {
                        match settings.rebind(name, item) {
                            Ok(verb) => _ = line_of_verb.insert(verb, line),
                            Err(why) => note(line, why),
                        }
                    }
                }
                (Ok(setting), _) => {
                    if let Err(why) = settings.set(setting, item) {
                        note(line, format!("{name}: {why}"));
                    }
                }
                (Err(why), _) => note(line, why),
            }
        }
        // Clashes are looked for last, as two verbs may have swapped keys.
        while let Some((verb, why)) = settings.clash() {
            settings.rebound.remove(&verb);
            note(line_of_verb[&verb], why);
        }
        faults.sort_by_key(|fault| fault.line);
        (settings, faults)
    }

    /// Changes a setting, given as it would be typed. Keys are given as a verb and then its keys,
    /// or "default".
    pub fn change(&mut self, setting: Setting, words: &[&str]) -> Result<(), String> {
        match (setting, words) {
            (Setting::Keys, [verb, word]) if word.eq_ignore_ascii_case("default") => {
                self.rebound.remove(&choose(verb)?);
            }
            (Setting::Keys, [verb, keys @ ..]) => {
                let verb = self.rebind(verb, &value(Array::from_iter(keys.iter().copied())))?;
                self.take_keys_for(verb)?;
            }
            (_, [word]) => self.set(setting, &typed_value(setting, word)?)?,
            _ => return Err(format!("expected one value for {setting}")),
        }
        self.clash().map_or(Ok(()), |(_, why)| Err(why))
    }

    /// Takes a verb's keys out of the player's other bindings, unless that would leave one with none.
    fn take_keys_for(&mut self, verb: Verb) -> Result<(), String> {
        let map = self.key_map();
        let taken = map.keys(verb);
        for &other in Verb::VARIANTS.iter().filter(|&&other| other != verb) {
            let (lost, kept): (Vec<Key>, Vec<Key>) =
                map.keys(other).iter().partition(|key| taken.contains(key));
            let Some(key) = lost.first() else { continue };
            if kept.is_empty() {
                return Err(format!(
                    "{key} is the only key for {other}. Give {other} another key first"
                ));
            }
            self.rebound.insert(other, kept);
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting, item: &Item) -> Result<(), String> {
        let name = || item.as_str().ok_or("expected a name in quotes");
        let switch = || item.as_bool().ok_or("expected true or false");
        match setting {
            Setting::Theme => self.theme = Some(choose(name()?)?),
            Setting::Ascii => self.ascii = Some(switch()?),
            Setting::Colours => {
                self.colours = match item.as_integer() {
                    Some(count) => choose(&count.to_string())?,
                    None => choose(name()?)?,
                }
            }
            Setting::Animation => self.animation = choose(name()?)?,
            Setting::Confirmations => self.confirmations = switch()?,
            Setting::Hints => self.hints = switch()?,
            Setting::Pointer => self.pointer = switch()?,
            Setting::Watchers => self.watchers = switch()?,
            Setting::Preset => self.preset = choose(name()?)?,
            Setting::Keys => return Err("expected a table, under [keys]".into()),
        }
        Ok(())
    }

    fn rebind(&mut self, name: &str, item: &Item) -> Result<Verb, String> {
        let verb = choose(name)?;
        let names: Option<Vec<_>> = match item.as_array() {
            Some(list) => list.iter().map(|name| name.as_str()).collect(),
            None => item.as_str().map(|name| vec![name]),
        };
        let names = names.ok_or(format!("{verb}: expected a key in quotes, or a list of them"))?;
        let keys: Vec<Key> = names.into_iter().map(str::parse).collect::<Result<_, _>>()?;
        if keys.is_empty() {
            return Err(format!("{verb} needs at least one key"));
        }
        self.rebound.insert(verb, keys);
        Ok(verb)
    }
}
