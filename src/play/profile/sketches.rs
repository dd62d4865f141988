//! The levels that the player has drawn, finished or not.

use std::cmp::Reverse;
use std::fmt;

use super::document::{Document, Name};
use super::json::{Fields, ReadError, Writer, quoted};
use super::sorted::sorted_by_key;
use super::{MAX_NUMBER, Profile};
use crate::game::level::{Level, Sketch};
use crate::game::{Dice, Scenario};
use crate::replay::{MAX_CHARACTERS, Replay};

const VERSION: u64 = 1;

/// Names one of the player's levels, however it is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SketchId(u64);

impl SketchId {
    pub fn new(random: u64) -> Self {
        Self(random & MAX_NUMBER)
    }

    /// Reads what it displays as, and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok().map(Self::new).filter(|id| id.to_string() == text)
    }
}

impl fmt::Display for SketchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedSketch {
    pub id: SketchId,
    pub sketch: Sketch,
    /// When it was last changed, in Unix milliseconds.
    pub time: u64,
    /// The code of the author's last win, or empty. It may be of an earlier drawing.
    pub win: String,
}

impl SavedSketch {
    /// The code that shares it: the author's win, if that is of the level as it is now.
    /// A new title needs no new win.
    pub fn code_to_share(&self) -> Option<String> {
        let mut win = Replay::from_code(&self.win).ok()?;
        let level = Level::new(self.sketch.clone()).ok()?;
        if win.scenario.level()?.hash() != level.hash() {
            return None;
        }
        win.scenario = Scenario::of_level(level).ok()?;
        win.to_code().ok()
    }

    pub(super) fn read(fields: &Fields<'_>, id: SketchId) -> Result<Self, ReadError> {
        fields.version(VERSION)?;
        let sketch = Sketch::from_text(&fields.required::<String>("text")?);
        let win: String = fields.optional("win")?;
        if win.len() > MAX_CHARACTERS {
            return Err(ReadError::Field("win"));
        }
        let sketch = sketch.map_err(|_| ReadError::Field("text"))?;
        Ok(Self { id, sketch, time: fields.required("time")?, win })
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        fields
            .field("version", &VERSION)
            .field("text", &quoted(&self.sketch.to_text()))
            .field("time", &self.time)
            .field_if(!self.win.is_empty(), "win", &quoted(&self.win));
    }
}

impl Profile {
    /// The most recently changed first.
    pub fn sketches(&self) -> Vec<SavedSketch> {
        let load = |name| if let Name::Sketch(id) = name { self.sketch(id) } else { None };
        let all = self.vault.names(&["sketch:"]).into_iter().filter_map(load);
        sorted_by_key(all, |saved| (Reverse(saved.time), saved.id))
    }

    pub fn sketch(&self, id: SketchId) -> Option<SavedSketch> {
        match self.vault.load(Name::Sketch(id))? {
            Document::Sketch(saved) => Some(saved),
            _ => None,
        }
    }

    pub(in crate::play) fn save_sketch(&mut self, saved: SavedSketch) {
        self.vault.save(Name::Sketch(saved.id), Document::Sketch(saved));
    }

    pub(in crate::play) fn remove_sketch(&mut self, id: SketchId) {
        self.vault.remove(Name::Sketch(id));
    }

    /// What to store for a backup's sketch, if it adds anything. One that was drawn differently here
    /// is kept beside ours, under an id that every import of it derives alike.
    pub(super) fn merged_sketch(&self, mut theirs: SavedSketch) -> Option<SavedSketch> {
        loop {
            match self.sketch(theirs.id) {
                None => return Some(theirs),
                Some(own) if own.sketch == theirs.sketch => {
                    let adds_win =
                        own.code_to_share().is_none() && theirs.code_to_share().is_some();
                    return adds_win.then_some(SavedSketch { win: theirs.win, ..own });
                }
                Some(_) => {
                    let text = theirs.sketch.to_text();
                    theirs.id = SketchId::new(Dice::new(theirs.id.0, &text, 0).next());
                }
            }
        }
    }
}
