//! Turns each `assets/*.toml` into JSON, which the game reads several times faster as it starts.

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let built = PathBuf::from(env::var("OUT_DIR")?);
    for entry in fs::read_dir("assets")? {
        let entry = entry?;
        let path = entry.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            let mut table: toml::Table = toml::from_str(&fs::read_to_string(&path)?)
                .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
            if entry.file_name() == "ground.toml" {
                fs::write(built.join("geometry.rs"), take_geometry(&mut table))?;
            }
            let json = built.join(entry.file_name()).with_extension("toml.json");
            fs::write(json, serde_json::to_vec(&table)?)?;
        }
    }
    Ok(())
}

/// Routes and sight ask about every square, so what they ask is compiled into an array by symbol.
fn take_geometry(grounds: &mut toml::Table) -> String {
    let mut rows = vec![geometry(&mut toml::Table::new()); 256];
    for ground in grounds.iter_mut().filter_map(|(_, ground)| ground.as_table_mut()) {
        let symbol = ground["symbol"].as_str().expect("a symbol is a character").as_bytes()[0];
        rows[usize::from(symbol)] = geometry(ground);
    }
    format!("[{}]", rows.join(",\n"))
}

fn geometry(ground: &mut toml::Table) -> String {
    let doorway = ground.remove("doorway").is_some_and(|it| it.as_bool() == Some(true));
    let [feet, sight, shots] = ["feet", "sight", "shots"].map(|key| {
        let value = ground.remove(key);
        let (initial, rest) =
            value.as_ref().and_then(|it| it.as_str()).unwrap_or("clear").split_at(1);
        initial.to_uppercase() + rest
    });
    format!(
        "Geometry {{ feet: Feet::{feet}, sight: Sight::{sight}, shots: Shots::{shots}, doorway: {doorway} }}"
    )
}
