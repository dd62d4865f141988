//! Names the folder that the stylesheets are included from. `scripts/build` points it at minified
//! copies, and every other build uses the sources.

use std::env;

const VARIABLE: &str = "DRAGON_SNAKE_STYLES";

fn main() {
    // A relative path starts at src/styles.rs.
    let folder = env::var(VARIABLE).unwrap_or("..".into());
    println!("cargo::rerun-if-env-changed={VARIABLE}");
    println!("cargo::rustc-env={VARIABLE}={folder}");
}
