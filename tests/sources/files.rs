//! Finds the files to check. Paths are relative to the top of the workspace, where tests run.

use std::fs;
use std::path::{Path, PathBuf};

/// The `src` folder of every crate.
pub fn source_folders() -> Vec<PathBuf> {
    let crates = entries(Path::new("crates")).into_iter().map(|folder| folder.join("src"));
    crates.chain([PathBuf::from("src")]).collect()
}

/// The path and text of each file under `folder` that has this extension and is not a test.
pub fn read_all(folder: &Path, extension: &str) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for path in entries(folder) {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        }
        if path.is_dir() {
            files.extend(read_all(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            let text = fs::read_to_string(&path).unwrap();
            files.push((path, text));
        }
    }
    files
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}
