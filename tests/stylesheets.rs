//! The page and the components each list their stylesheets, and must agree.

#![cfg(not(target_arch = "wasm32"))]

use std::fs;

const GROUPS: &str = include_str!("../src/styles.rs");

fn sheets_in(source: &str) -> Vec<&str> {
    source.split('"').filter(|path| path.starts_with("style") && path.ends_with(".css")).collect()
}

#[test]
fn the_page_has_the_sheets_of_the_board_in_their_order() {
    let (_, from_board) = GROUPS.split_once("macro_rules! board").unwrap();
    let (board, _) = from_board.split_once("};").unwrap();
    assert!(sheets_in(board).contains(&"styles/board.css"));
    assert_eq!(sheets_in(include_str!("../index.html")), sheets_in(board));
}

#[test]
fn every_sheet_is_in_exactly_one_group() {
    let files = fs::read_dir("styles").unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = files.map(|path| path.display().to_string()).collect();
    files.push("style.css".into());
    files.sort();
    let mut listed = sheets_in(GROUPS);
    listed.sort_unstable();
    assert_eq!(listed, files);
}
