//! The settings. Most are of the screen, which a listener may use on another day.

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
    if words.is_spent() {
        let lines = Setting::VARIANTS.iter().filter_map(|&setting| describe(&before, setting));
        let how = "Change one with options NAME VALUE. The keys are under options keys.".into();
        return Ok(mistakes.into_iter().chain(lines).chain([how]).collect());
    }
    let setting = words.variant()?;
    let values = words.rest();
    let mut now = before.clone();
    // A verb with no key after it is a question, like the name of any other setting.
    let is_a_question = values.is_empty() || (setting == Setting::Keys && values.len() == 1);
    if !is_a_question {
        now.change(setting, &values)?;
        now.save(&before, path)?;
        session.allow_watchers(now.watchers);
    }
    match describe(&now, setting) {
        Some(line) => Ok(vec![line]),
        None => describe_keys(&before, &now, values.first().copied()),
    }
}

/// The keys of every verb, or else of one verb and then of any that it has taken a key from.
fn describe_keys(
    before: &Settings,
    now: &Settings,
    verb: Option<&str>,
) -> Result<Vec<String>, String> {
    let old_keys = before.key_map();
    let keys = now.key_map();
    let line = |verb: Verb| format!("{verb} is {}.", keys.names(verb));
    let verbs = Verb::VARIANTS.iter().copied();
    let Some(verb) = verb else { return Ok(verbs.map(line).collect()) };
    let verb = choose(verb)?;
    let mut lines = vec![line(verb)];
    for other in verbs {
        if other != verb && keys.keys(other) != old_keys.keys(other) {
            lines.push(format!(
                "{other} was {}, and is now {}.",
                old_keys.names(other),
                keys.names(other)
            ));
        }
    }
    Ok(lines)
}

fn describe(settings: &Settings, setting: Setting) -> Option<String> {
    if setting != Setting::Keys && settings.value(setting).is_none() {
        return Some(format!("{setting} is not set, so it follows the terminal."));
    }
    let value = settings.value(setting)?;
    let switch = value.as_bool().map(|is_on| if is_on { "on" } else { "off" });
    Some(format!("{setting} is {}.", value.as_str().or(switch)?))
}
