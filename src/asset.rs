//! Data files from `assets/`, built into the program as the JSON that `build.rs` makes of them.

macro_rules! embedded {
    ($file:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $file, ".json"))
    };
}

/// Declares a static that holds a TOML file, parsed on first use, and a test that it parses.
macro_rules! asset {
    ($vis:vis $name:ident: $type:ty = $file:literal) => {
        $vis static $name: std::sync::LazyLock<$type> = std::sync::LazyLock::new(|| {
            let json = $crate::asset::embedded!($file);
            serde_json::from_str(json).unwrap_or_else(|error| panic!("assets/{}: {error}", $file))
        });

        #[test]
        fn the_asset_matches_its_types() {
            // The TOML comes first, since its errors point to the line.
            let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $file));
            toml::from_str::<$type>(text).unwrap_or_else(|error| panic!("assets/{}: {error}", $file));
            std::sync::LazyLock::force(&$name);
        }
    };
}

pub(crate) use {asset, embedded};
