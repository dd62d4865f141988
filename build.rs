//! Writes a copy of each stylesheet for `src/styles.rs` to include, minified and without nesting,
//! which the oldest supported browsers lack. Nested CSS is also Sass, so a Sass compiler does both.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use grass_compiler::{InputSyntax, Options, OutputStyle};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=style.css");
    println!("cargo::rerun-if-changed=styles");

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::create_dir_all(out.join("styles"))?;
    flatten(Path::new("style.css"), &out)?;
    for entry in fs::read_dir("styles")? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "css") {
            flatten(&path, &out)?;
        }
    }
    Ok(())
}

fn flatten(sheet: &Path, out: &Path) -> Result<(), Box<dyn Error>> {
    // The copies are joined, and a byte order mark between two would spoil the rule after it.
    let options = Options::default()
        .input_syntax(InputSyntax::Scss)
        .style(OutputStyle::Compressed)
        .allows_charset(false);
    let css = grass_compiler::from_path(sheet, &options).map_err(|error| error.to_string())?;
    Ok(fs::write(out.join(sheet), css)?)
}
