//! The stored form of a level that the player has drawn.

use engine::level::Sketch;
use engine::replay::MAX_CHARACTERS;
use serde::{Deserialize, Serialize};

use crate::editor::SavedSketch;
use crate::id::SketchId;
use crate::profile::encoding::{self, RawJson, ReadError, is_default, versioned};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct StoredSketch {
    text: String,
    #[serde(default, skip_serializing_if = "is_default")]
    uncut: String,
    time: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    win: String,
}

pub fn read(json: RawJson<'_>, id: SketchId) -> Result<SavedSketch, ReadError> {
    encoding::read_version(json, VERSION)?;
    let StoredSketch { text, uncut, time, win } = encoding::read(json)?;
    if win.len() > MAX_CHARACTERS {
        return Err(ReadError::Field("win"));
    }
    let sketch = Sketch::from_text(&text).map_err(|_| ReadError::Field("text"))?;
    let uncut = (!uncut.is_empty()).then(|| Sketch::from_text(&uncut));
    let uncut = uncut.transpose().map_err(|_| ReadError::Field("uncut"))?;
    Ok(SavedSketch { id, sketch, uncut, time, win })
}

pub fn to_stored(saved: &SavedSketch) -> impl Serialize {
    let (text, win) = (saved.sketch.to_text(), saved.win.clone());
    let uncut = saved.uncut.as_ref().map(Sketch::to_text).unwrap_or_default();
    versioned(VERSION, StoredSketch { text, uncut, time: saved.time, win })
}
