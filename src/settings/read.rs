//! Settings from TOML. Each is read by itself, so that a mistake costs only its own line.

use std::collections::BTreeMap;

use strum::VariantArray;
use toml_edit::{Array, Document, Item, TableLike, value};

use super::{Setting, Settings, Verb};
use crate::{
    plain::{Fault, choose, with_plain_spaces},
    terminal::Key,
};

/// Put before a line that is not TOML, while the rest is read or edited.
pub const SET_ASIDE: &str = "#\u{fdd0}";
/// A file with more lines than this that are not TOML is no settings file.
const MOST_BAD_LINES: usize = 20;

/// Parses as much as can be, and says which lines were set aside.
pub fn salvage(text: &str) -> Result<(Document<String>, Vec<Fault>), Fault> {
    let (mut text, mut faults) = (with_plain_spaces(text), Vec::<Fault>::new());
    while faults.len() <= MOST_BAD_LINES {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok((document, faults)),
            Err(error) => error,
        };
        // An unclosed bracket is noticed only on a later line, so go back to where all was well.
        let noticed = error.span().map_or(0, |span| span.start);
        let ends = text.match_indices('\n').map(|(end, _)| end + 1).filter(|&end| end <= noticed);
        let mut starts = [0].into_iter().chain(ends).rev().take(MOST_BAD_LINES);
        let start = starts.find(|&start| Document::parse(&text[..start]).is_ok()).unwrap_or(0);
        faults.push(Fault::of_syntax(&text, start, error.message()));
        text.insert_str(start, SET_ASIDE);
    }
    Err(Fault { cause: "too much of the file is not TOML".into(), ..faults.swap_remove(0) })
}

/// The entries of a table, each with its line.
fn entries<'a>(table: &'a dyn TableLike, text: &str) -> Vec<(&'a str, &'a Item, usize)> {
    let start = |name| table.key(name).and_then(|key| key.span()).map_or(0, |span| span.start);
    table.iter().map(|(name, item)| (name, item, Fault::line_of(text, start(name)))).collect()
}

impl Settings {
    /// Whatever is right in `text`, and what is not.
    pub fn parse(text: &str) -> (Self, Vec<Fault>) {
        let (mut settings, mut lines) = (Self::default(), BTreeMap::new());
        let (document, mut faults) = match salvage(text) {
            Ok(salvaged) => salvaged,
            Err(fault) => return (settings, vec![fault]),
        };
        let mut note = |line, cause| faults.push(Fault { line, cause });
        for (name, item, line) in entries(document.as_table(), document.raw()) {
            match (choose(name), item.as_table_like()) {
                (Ok(Setting::Keys), Some(table)) => {
                    for (name, item, line) in entries(table, document.raw()) {
                        match settings.rebind(name, item) {
                            Ok(verb) => _ = lines.insert(verb, line),
                            Err(why) => note(line, why),
                        }
                    }
                }
                (Ok(setting), _) => {
                    _ = settings
                        .set(setting, item)
                        .map_err(|why| note(line, format!("{name}: {why}")));
                }
                (Err(why), _) => note(line, why),
            }
        }
        // Only now, as two verbs may have swapped keys.
        while let Some((verb, why)) = settings.clash() {
            settings.rebound.remove(&verb);
            note(lines[&verb], why);
        }
        faults.sort_by_key(|fault| fault.line);
        (settings, faults)
    }

    /// Changes a setting, given as it would be typed. Keys are given as a verb and then its keys,
    /// or "default".
    pub fn change(&mut self, setting: Setting, words: &[&str]) -> Result<(), String> {
        match (setting, words) {
            (Setting::Keys, [verb, word]) if word.eq_ignore_ascii_case("default") => {
                let verb = choose(verb)?;
                self.rebound.remove(&verb);
                self.take_keys_for(verb)?;
            }
            (Setting::Keys, [verb, keys @ ..]) => {
                let verb = self.rebind(verb, &value(Array::from_iter(keys.iter().copied())))?;
                self.take_keys_for(verb)?;
            }
            (_, [word]) => match word.to_lowercase().as_str() {
                "on" | "true" => self.set(setting, &value(true))?,
                "off" | "false" => self.set(setting, &value(false))?,
                _ if setting == Setting::Ascii
                    || self.value(setting).is_some_and(|now| now.is_bool()) =>
                {
                    return Err(format!("{setting} is on or off"));
                }
                name => self.set(setting, &value(name))?,
            },
            _ => return Err(format!("expected one value for {setting}")),
        }
        self.clash().map_or(Ok(()), |(_, why)| Err(why))
    }

    /// Takes a verb's keys away from the verbs that had them, unless that would leave one with none.
    fn take_keys_for(&mut self, verb: Verb) -> Result<(), String> {
        let map = self.key_map();
        let taken = map.keys(verb);
        for &other in Verb::VARIANTS.iter().filter(|&&other| other != verb) {
            let (lost, kept): (Vec<Key>, Vec<Key>) =
                map.keys(other).iter().partition(|key| taken.contains(key));
            let Some(key) = lost.first() else { continue };
            if kept.is_empty() {
                return Err(format!(
                    "{other} would have no key without {key}. Give it another first"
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
            Setting::Animation => self.animation = choose(name()?)?,
            Setting::Confirmations => self.confirmations = switch()?,
            Setting::Hints => self.hints = switch()?,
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
