//! The player's own levels: drawn, kept, tried and shared.

mod opening;
mod sharing;
mod storing;

use engine::Size;
use engine::level::Sketch;

use super::*;
use crate::editor::{Edit, Setting};
use crate::fuzzing;

const STORED: &str = include_str!("../../../../../tests/fixtures/storage-levels.txt");
const STORED_UNCUT: &str = include_str!("../../../../../tests/fixtures/storage-uncut.txt");
const TEXT: &str = "Dragon Snake level 1
title: <b>Two</b>
goal: eat 2
speed: manual
A: person right 2
.....
.A.@.
.....
...@.
.....";
const WIN: [Direction; 4] = [Right, Right, Down, Down];
const SLOW_WIN: [Direction; 6] = [Right, Right, Right, Down, Down, Left];

impl Tab {
    fn sketch(&self) -> &Sketch {
        self.parts.editor.editor().unwrap().sketch()
    }

    pub(super) fn paint(&mut self, row: u8, col: u8) {
        self.apply(EditorIntent::Edit(Edit::Press(Cell::new(row, col))));
        self.apply(EditorIntent::Edit(Edit::Release));
    }

    fn resize(&mut self, cols: u8, rows: u8) {
        self.apply(EditorIntent::Edit(Edit::Set(Setting::Size(Size::new(cols, rows)))));
    }

    /// The titles in My levels, from the top.
    fn titles(&self) -> Vec<String> {
        self.parts.profile.sketches().into_iter().map(|saved| saved.sketch.title).collect()
    }

    fn code_to_share(&self) -> Option<String> {
        self.parts.profile.sketches()[0].code_to_share()
    }
}

fn editing() -> Tab {
    let mut tab = Tab::open("");
    tab.show(&[Screen::Menu]);
    tab.apply(EditorIntent::Import(Ok(TEXT.into())));
    tab
}

fn won_by_author() -> Tab {
    let mut tab = editing();
    tab.apply(EditorIntent::Try);
    tab.follow(&SLOW_WIN);
    tab.apply(EditorIntent::OpenFromBoard);
    tab
}

fn shared_link() -> String {
    format!("#replay={}", won_by_author().code_to_share().unwrap())
}
