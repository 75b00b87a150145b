//! Writes the JavaScript that loads this crate: `bind WASM FOLDER`.
//!
//! The `wasm-bindgen` command does the same, but takes minutes to install and must match `Cargo.lock`'s version.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("usage: bind WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.omit_default_module_path(true).remove_name_section(true);
    Ok(bindgen.generate(folder)?)
}
