//! The `options` command shows and changes the settings. Most of them concern the screen, which a
//! listener may use on another day.

use strum::VariantArray;

use crate::{
    controller::Session,
    plain::choose,
    settings::{Setting, Settings, Verb},
    text::words::Words,
};

pub fn show_or_change(session: &mut Session, mut words: Words) -> Result<Vec<String>, String> {
    let path = session.profile.settings();
    let (before, mistakes) = Settings::load(path);
    if words.is_empty() {
        let mut lines = mistakes;
        lines.extend(Setting::VARIANTS.iter().filter_map(|&setting| describe(&before, setting)));
        lines.push(
            "Type options NAME VALUE to change a setting, or options keys to list the keys.".into(),
        );
        return Ok(lines);
    }
    let setting = words.variant()?;
    let values = words.rest();
    let mut after = before.clone();
    // A verb with no key after it is a question, like the name of any other setting.
    let is_a_question = values.is_empty() || (setting == Setting::Keys && values.len() == 1);
    if !is_a_question {
        after.change(setting, &values)?;
        after.save(&before, path)?;
        session.allow_watchers(after.watchers);
    }
    if let Some(line) = describe(&after, setting) {
        Ok(vec![line])
    } else if let Some(verb) = values.first() {
        Ok(describe_binding(&before, &after, choose(verb)?))
    } else {
        Ok(describe_all_bindings(&after))
    }
}

/// Says what a setting is. The keys take more than one line, so for them it returns `None`.
fn describe(settings: &Settings, setting: Setting) -> Option<String> {
    if setting == Setting::Keys {
        return None;
    }
    let Some(value) = settings.value(setting) else {
        return Some(format!(
            "{setting} is not set, so the game chooses it to suit your terminal."
        ));
    };
    let text = match value.as_bool() {
        Some(true) => "on",
        Some(false) => "off",
        None => value.as_str()?,
    };
    Some(format!("{setting} is {text}."))
}

fn describe_all_bindings(settings: &Settings) -> Vec<String> {
    let keys = settings.key_map();
    Verb::VARIANTS.iter().map(|&verb| format!("{verb} is {}.", keys.names(verb))).collect()
}

/// Names the keys of a verb, and then those of any verb that it has just taken a key from.
fn describe_binding(before: &Settings, after: &Settings, verb: Verb) -> Vec<String> {
    let old_keys = before.key_map();
    let keys = after.key_map();
    let mut lines = vec![format!("{verb} is {}.", keys.names(verb))];
    for &other in Verb::VARIANTS {
        if other != verb && keys.keys(other) != old_keys.keys(other) {
            let old_names = old_keys.names(other);
            lines.push(format!("{other} was {old_names}, and is now {}.", keys.names(other)));
        }
    }
    lines
}
