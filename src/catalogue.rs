//! Kinds of thing that are entries in `assets/`. People know an entry by its id, and saves by its
//! code, so neither may change once it is released.

use std::{fmt, num::NonZeroU8};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, Visitor},
};

use crate::asset::Asset;

pub type Code = NonZeroU8;

/// Makes the code of an entry that the rules know by name.
pub const fn code(number: u8) -> Code {
    Code::new(number).expect("a code is not 0")
}

/// The contents of one table of a data file.
pub trait Entry: DeserializeOwned + 'static {
    fn code(&self) -> Code;
}

/// An entry, with the name of its table.
pub struct Listing<Spec> {
    pub id: String,
    pub spec: Spec,
}

/// Every entry of one type. The data is a part of the program, so a fault in it is a panic.
pub struct Catalogue<Spec> {
    /// The names of its files, for messages.
    source: String,
    by_code: [Option<Box<Listing<Spec>>>; 256],
    /// The codes in ascending order, without any that only tests know of.
    pub listed: Vec<Code>,
}

impl<Spec: Entry> Catalogue<Spec> {
    pub fn read(files: &[Asset]) -> Self {
        let paths: Vec<_> = files.iter().map(|file| file.path).collect();
        let mut catalogue =
            Self { source: paths.join(" or "), by_code: [const { None }; 256], listed: Vec::new() };
        for file in files {
            for (id, fields) in file.parse::<toml::Table>() {
                let code = catalogue.add(file.path, id, fields);
                catalogue.listed.push(code);
            }
        }
        catalogue.listed.sort();
        catalogue
    }

    /// Adds the entries that exist only for the tests.
    #[cfg(test)]
    pub fn with_test_entries(mut self, type_name: &str) -> Self {
        let file =
            Asset { path: "src/testing/content.toml", text: include_str!("testing/content.toml") };
        if let Some(toml::Value::Table(entries)) = file.parse::<toml::Table>().remove(type_name) {
            for (id, fields) in entries {
                self.add(file.path, id, fields);
            }
        }
        self
    }

    fn add(&mut self, path: &str, id: String, fields: toml::Value) -> Code {
        let spec: Spec =
            fields.try_into().unwrap_or_else(|error| panic!("{path}, entry `{id}`: {error}"));
        let code = spec.code();
        if let Some(other) = self.get(code.get()) {
            panic!("{path}, entry `{id}`: `{}` already has the code {code}", other.id);
        }
        self.by_code[usize::from(code.get())] = Some(Box::new(Listing { id, spec }));
        code
    }

    pub fn get(&self, code: u8) -> Option<&Listing<Spec>> {
        self.by_code[usize::from(code)].as_deref()
    }

    /// Looks up a code that the rules or another entry rely on.
    pub fn listing(&self, code: Code) -> &Listing<Spec> {
        match &self.by_code[code.get() as usize] {
            Some(listing) => listing,
            None => panic!("no entry in {} has the code {code}", self.source),
        }
    }

    /// Looks up an id, which may be in any case and have spaces or hyphens for underscores.
    pub fn find(&self, id: &str) -> Option<Code> {
        let id = id.trim().to_lowercase().replace([' ', '-'], "_");
        let listing = self.by_code.iter().flatten().find(|listing| listing.id == id)?;
        Some(listing.spec.code())
    }

    /// Reads a code. A format that is meant for people may give an id instead.
    pub fn deserialize<'de, D: Deserializer<'de>>(&self, from: D) -> Result<Code, D::Error> {
        if from.is_human_readable() {
            from.deserialize_any(self)
        } else {
            self.visit_u64(u8::deserialize(from)?.into())
        }
    }
}

impl<Spec: Entry> Visitor<'_> for &Catalogue<Spec> {
    type Value = Code;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an id or a code")
    }

    fn visit_u64<E: de::Error>(self, code: u64) -> Result<Code, E> {
        match u8::try_from(code).ok().and_then(|code| self.get(code)) {
            Some(listing) => Ok(listing.spec.code()),
            None => Err(E::unknown_variant(&code.to_string(), &[])),
        }
    }

    fn visit_str<E: de::Error>(self, id: &str) -> Result<Code, E> {
        // The first two words tell the store that a file comes from a newer version.
        self.find(id).ok_or_else(|| {
            E::custom(format!("unknown variant `{id}`: it is not in {}", self.source))
        })
    }
}

/// Declares a small `Copy` type that stands for one entry of some files in `assets/`.
macro_rules! content {
    ($(#[$doc:meta])* $name:ident: $spec:ty = $($file:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(Code);

        static CATALOGUE: std::sync::LazyLock<Catalogue<$spec>> = std::sync::LazyLock::new(|| {
            let catalogue = Catalogue::read(&[$($crate::asset::embed!($file)),+]);
            #[cfg(test)]
            let catalogue = catalogue.with_test_entries(stringify!($name));
            catalogue
        });

        impl $name {
            pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                CATALOGUE.listed.iter().map(|&code| Self(code))
            }

            pub fn spec(self) -> &'static $spec {
                &CATALOGUE.listing(self.0).spec
            }

            /// Returns the name that commands, files and JSON know it by.
            pub fn id(self) -> &'static str {
                &CATALOGUE.listing(self.0).id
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
                Self::all().map(|entry| entry.id().into()).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Deserialize)]
    struct Hat {
        code: Code,
    }

    impl Entry for Hat {
        fn code(&self) -> Code {
            self.code
        }
    }

    fn hats(text: &'static str) -> Catalogue<Hat> {
        Catalogue::read(&[Asset { path: "hats.toml", text }])
    }

    #[test]
    #[should_panic(expected = "hats.toml, entry `fez`: missing field `code`")]
    fn a_faulty_entry_is_named_with_its_file() {
        hats("cap = { code = 1 }\nfez = { cod = 2 }");
    }

    #[test]
    #[should_panic(expected = "hats.toml, entry `fez`: `cap` already has the code 1")]
    fn two_entries_cannot_share_a_code() {
        hats("cap = { code = 1 }\nfez = { code = 1 }");
    }

    #[test]
    #[should_panic(expected = "no entry in hats.toml has the code 2")]
    fn a_missing_entry_is_named_by_its_code() {
        hats("cap = { code = 1 }").listing(code(2));
    }

    #[test]
    fn an_unknown_id_is_told_which_file_lacks_it() {
        let error = hats("cap = { code = 1 }").deserialize(toml::Value::from("fez")).unwrap_err();
        assert_eq!(error.message(), "unknown variant `fez`: it is not in hats.toml");
    }
}
