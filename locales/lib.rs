//! The Fluent files, in a folder for each language.
//!
//! This folder is a package so that the files reach `crates/catalogue` from a registry too,
//! where a crate cannot read outside itself.

/// Where this package is on the machine that builds it.
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
