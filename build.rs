//! Turns each `assets/*.toml` into JSON, which the game reads several times faster as it starts.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let built = PathBuf::from(env::var("OUT_DIR")?);
    for entry in fs::read_dir("assets")? {
        let entry = entry?;
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let table: toml::Table = toml::from_str(&fs::read_to_string(&path)?)
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            let json = built.join(entry.file_name()).with_extension("toml.json");
            fs::write(json, serde_json::to_vec(&table)?)?;
        }
    }
    Ok(())
}
