//! The levels that the player has drawn, finished or not.

use std::cmp::Reverse;

use super::profile::Profile;
use crate::editor::SavedSketch;
use crate::id::SketchId;
use crate::profile::documents::{Document, DocumentName, SKETCH_PREFIX};

impl Profile {
    /// All of the player's levels, the most recently changed first.
    pub fn sketches(&self) -> Vec<SavedSketch> {
        let names = self.store.names(&[SKETCH_PREFIX]);
        let mut sketches =
            Vec::from_iter(names.into_iter().filter_map(|name| self.load_sketch(name)));
        sketches.sort_unstable_by_key(|saved| (Reverse(saved.time), saved.id));
        sketches
    }

    pub fn sketch(&self, id: SketchId) -> Option<SavedSketch> {
        self.load_sketch(DocumentName::Sketch(id))
    }

    /// The levels that storage has refused, and that would be lost with the page.
    pub fn unsaved_sketches(&self) -> Vec<SketchId> {
        self.store.unsaved_sketches().map(|saved| saved.id).collect()
    }

    pub(crate) fn save_sketch(&mut self, saved: SavedSketch) {
        self.store.save(DocumentName::Sketch(saved.id), Document::Sketch(saved));
    }

    pub(crate) fn remove_sketch(&mut self, id: SketchId) {
        self.store.remove(DocumentName::Sketch(id));
        self.store.retry_unsaved();
    }

    fn load_sketch(&self, name: DocumentName) -> Option<SavedSketch> {
        match self.store.load(name)? {
            Document::Sketch(saved) => Some(saved),
            _ => None,
        }
    }
}
