//! The settings. Most are of the screen, which a listener may use on another day.

use strum::VariantArray;

use crate::{
    controller::Session,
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
    let (setting, mut now) = (words.variant()?, before.clone());
    let values = words.rest();
    if !values.is_empty() {
        now.change(setting, &values)?;
        now.save(&before, path)?;
        session.allow_watchers(now.watchers);
    }
    let (map, named) = (now.key_map(), values.first().and_then(|verb| verb.parse::<Verb>().ok()));
    let verbs = Verb::VARIANTS.iter().filter(|&&verb| named.is_none_or(|it| it == verb));
    let keys = || verbs.map(|&verb| format!("{verb} is {}.", map.names(verb))).collect();
    Ok(describe(&now, setting).map_or_else(keys, |line| vec![line]))
}

fn describe(settings: &Settings, setting: Setting) -> Option<String> {
    let value = settings.value(setting)?;
    let switch = value.as_bool().map(|is_on| if is_on { "on" } else { "off" });
    Some(format!("{setting} is {}.", value.as_str().or(switch)?))
}
