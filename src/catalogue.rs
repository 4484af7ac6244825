//! Kinds of thing that are entries in `assets/`. People know an entry by its id, and saves by its
//! code, so neither may change once it is released.

use std::{collections::BTreeMap, fmt, num::NonZeroU8};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, Visitor},
};

pub type Code = NonZeroU8;

pub trait Entry: DeserializeOwned + 'static {
    fn code(&self) -> Code;
}

pub struct Catalogue<S: 'static> {
    by_code: [Option<&'static (String, S)>; 256],
    /// In order, and without any that only tests know of.
    pub listed: Vec<Code>,
}

impl<S: Entry> Catalogue<S> {
    /// From JSON files, each with its name.
    pub fn read(files: &[(&str, &str)]) -> Self {
        let mut catalogue = Self { by_code: [None; 256], listed: Vec::new() };
        for (name, json) in files {
            let entries = serde_json::from_str(json).unwrap_or_else(|why| panic!("{name}: {why}"));
            let codes = catalogue.add(entries);
            catalogue.listed.extend(codes);
        }
        catalogue.listed.sort();
        catalogue
    }

    /// Adds those of one type that exist only for the tests.
    #[cfg(test)]
    pub fn with_test_entries(mut self, kind: &str) -> Self {
        let mut all: toml::Table = include_str!("testing/content.toml").parse().unwrap();
        self.add(all.remove(kind).map(|entries| entries.try_into().unwrap()).unwrap_or_default());
        self
    }

    fn add(&mut self, entries: BTreeMap<String, S>) -> Vec<Code> {
        let entries: &'static [_] = Vec::from_iter(entries).leak();
        for entry in entries {
            let taken = self.by_code[usize::from(entry.1.code().get())].replace(entry);
            assert!(taken.is_none(), "{} has another entry's code", entry.0);
        }
        entries.iter().map(|(_, spec)| spec.code()).collect()
    }

    pub fn get(&self, code: u8) -> Option<&'static (String, S)> {
        self.by_code[usize::from(code)]
    }

    /// In any case, and with spaces or hyphens for underscores.
    pub fn find(&self, id: &str) -> Option<Code> {
        let id = id.trim().to_lowercase().replace([' ', '-'], "_");
        self.by_code.iter().flatten().find(|entry| entry.0 == id).map(|(_, spec)| spec.code())
    }

    /// Reads a code, or in a format that people can read an id too.
    pub fn deserialize<'de, D: Deserializer<'de>>(&self, from: D) -> Result<Code, D::Error> {
        if from.is_human_readable() {
            from.deserialize_any(self)
        } else {
            self.visit_u64(u8::deserialize(from)?.into())
        }
    }
}

impl<S: Entry> Visitor<'_> for &Catalogue<S> {
    type Value = Code;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an id or a code")
    }

    fn visit_u64<E: de::Error>(self, code: u64) -> Result<Code, E> {
        let entry = u8::try_from(code).ok().and_then(|code| self.get(code));
        entry.map(|(_, spec)| spec.code()).ok_or_else(|| E::unknown_variant(&code.to_string(), &[]))
    }

    fn visit_str<E: de::Error>(self, id: &str) -> Result<Code, E> {
        self.find(id).ok_or_else(|| E::unknown_variant(id, &[]))
    }
}

/// Declares a small `Copy` type that stands for one entry of some files in `assets/`.
macro_rules! content {
    ($(#[$doc:meta])* $name:ident: $spec:ty = $($file:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(Code);

        static CATALOGUE: std::sync::LazyLock<Catalogue<$spec>> = std::sync::LazyLock::new(|| {
            let catalogue = Catalogue::read(&[$(($file, $crate::asset::embedded!($file))),+]);
            #[cfg(test)]
            let catalogue = catalogue.with_test_entries(stringify!($name));
            catalogue
        });

        impl $name {
            pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                CATALOGUE.listed.iter().map(|&code| Self(code))
            }

            pub fn spec(self) -> &'static $spec {
                &self.entry().1
            }

            /// What commands, files and JSON call it.
            pub fn id(self) -> &'static str {
                &self.entry().0
            }

            fn entry(self) -> &'static (String, $spec) {
                CATALOGUE.get(self.0.get()).expect("a code is checked as it is read")
            }
        }

        impl std::str::FromStr for $name {
            type Err = ();

            fn from_str(id: &str) -> Result<Self, ()> {
                CATALOGUE.find(id).map(Self).ok_or(())
            }
        }

        impl $crate::plain::Choice for $name {
            fn names() -> Vec<String> {
                Self::all().map(|it| it.id().into()).collect()
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(self.id())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                if to.is_human_readable() { self.id().serialize(to) } else { self.0.serialize(to) }
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                CATALOGUE.deserialize(from).map(Self)
            }
        }
    };
}

pub(crate) use content;

/// The code of an entry that the rules know by name.
pub const fn code(number: u8) -> Code {
    Code::new(number).expect("a code is not 0")
}
