//! `trunk serve` shows a change only if `Trunk.toml` watches the file.

#![cfg(not(target_arch = "wasm32"))]

use std::path::Path;

/// The quoted texts on the lines of `source` that contain `mark`.
fn quoted<'a>(source: &'a str, mark: &str) -> Vec<&'a str> {
    let lines = source.lines().filter(|line| line.contains(mark));
    let texts: Vec<_> = lines.flat_map(|line| line.split('"').skip(1).step_by(2)).collect();
    assert!(!texts.is_empty(), "no line has {mark}");
    texts
}

#[test]
fn trunk_watches_all_that_the_build_reads() {
    let (_, list) = include_str!("../Trunk.toml").split_once("watch = [").unwrap();
    let watched = quoted(list.split_once(']').unwrap().0, "\"");

    let named = [
        quoted(include_str!("../index.html"), "<link data-trunk"),
        quoted(include_str!("../src/styles.rs"), ".css"),
    ];
    let mut read: Vec<_> = named.concat();
    read.retain(|text| *text != "." && Path::new(text).exists());
    read.extend(quoted(include_str!("../Cargo.toml"), "members = "));
    read.extend([
        "Cargo.lock",
        "Cargo.toml",
        "build.rs",
        "crates/play/levels",
        "index.html",
        "src",
    ]);

    // The root package is the member ".", and its files are listed above.
    read.retain(|path| *path != "." && !watched.iter().any(|it| Path::new(path).starts_with(it)));
    assert!(read.is_empty(), "Trunk.toml does not watch {read:?}");
}
