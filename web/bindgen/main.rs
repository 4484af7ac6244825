//! Does what the `wasm-bindgen` program does. That has to be of exactly the version that the game was
//! compiled with, and this one always is, since the two share a lock file.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [compiled, folder] = &arguments[..] else {
        return Err("give the compiled game, and the folder to write to".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(compiled).web(true)?.typescript(true).remove_name_section(true);
    bindgen.generate(folder)?;
    Ok(())
}
