//! The TOML files of `assets/`, which are built into the program and parsed on first use.

use serde::de::DeserializeOwned;

/// One data file. [`embed!`] makes one.
#[derive(Clone, Copy)]
pub struct Asset {
    pub path: &'static str,
    pub text: &'static str,
}

impl Asset {
    /// Panics if the file is faulty, since it is a part of the program. The message names the
    /// file and quotes the line.
    pub fn parse<T: DeserializeOwned>(self) -> T {
        toml::from_str(self.text).unwrap_or_else(|error| panic!("{}: {error}", self.path))
    }
}

/// Builds a file of `assets/` into the program.
macro_rules! embed {
    ($file:literal) => {
        $crate::asset::Asset {
            path: concat!("assets/", $file),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $file)),
        }
    };
}

/// Declares a static that holds a parsed file of `assets/`, and a test that the file parses.
macro_rules! asset {
    ($vis:vis $name:ident: $type:ty = $file:literal) => {
        $vis static $name: std::sync::LazyLock<$type> =
            std::sync::LazyLock::new(|| $crate::asset::embed!($file).parse());

        #[test]
        fn the_asset_matches_its_types() {
            std::sync::LazyLock::force(&$name);
        }
    };
}

pub(crate) use {asset, embed};
