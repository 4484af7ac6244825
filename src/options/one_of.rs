//! An option whose values have names, which shell completions can offer.

use std::ffi::OsStr;

use clap::{
    Arg, Command,
    builder::{PossibleValue, TypedValueParser},
};

use crate::{
    mission::MissionType,
    plain::{Choice, choose, choose_among},
    scenario::Preference,
};

#[derive(Clone)]
pub struct OneOf<T> {
    read: fn(&str) -> Result<T, String>,
    names: fn() -> Vec<String>,
    /// Words that it takes besides the names, such as "random".
    keywords: &'static [&'static str],
}

pub fn one_of<T: Choice>() -> OneOf<T> {
    OneOf { read: choose, names: T::names, keywords: &[] }
}

/// Takes any type of mission but a raid, which only a mission file can describe.
pub fn generated_type() -> OneOf<MissionType> {
    let names =
        || MissionType::GENERATED.iter().map(|kind| kind.to_string().to_lowercase()).collect();
    let read = |name: &str| choose_among(name, MissionType::GENERATED);
    OneOf { read, names, keywords: &[] }
}

pub fn one_of_or_random<T: Choice>() -> OneOf<Preference<T>> {
    OneOf { read: Preference::read, names: T::names, keywords: &["random"] }
}

pub fn one_of_or_random_or_none<T: Choice>() -> OneOf<Preference<Option<T>>> {
    OneOf { read: Preference::read_or_none, names: T::names, keywords: &["random", "none"] }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.read.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        // Without its `string` feature, clap takes only names that last for ever.
        let names = (self.names)().into_iter().map(|name| PossibleValue::new(&*name.leak()));
        Some(Box::new(names.chain(self.keywords.iter().map(PossibleValue::new))))
    }
}
