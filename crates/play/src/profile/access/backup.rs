//! Exporting everything as a backup, and merging one in.

use super::profile::Profile;
use crate::editor::SavedSketch;
use crate::profile::backup::{ImportError, read_backup, write_backup};
use crate::profile::documents::{
    Document, DocumentName, FRIEND_PREFIX, RECORDS_PREFIX, SKETCH_PREFIX,
};
use crate::profile::encoding::to_json;
use crate::profile::storage::key_of;

/// A backup holds the documents whose names start with these, and the unfinished runs.
const EXPORTED_PREFIXES: [&str; 9] = [
    "feats",
    FRIEND_PREFIX,
    "last",
    "player",
    "quest",
    RECORDS_PREFIX,
    "settings",
    SKETCH_PREFIX,
    "wardrobe",
];

impl Profile {
    /// Marks each unfinished run as copied, since a copy is about to leave this browser.
    pub(crate) fn prepare_export(&mut self) {
        for mut run in self.unfinished().into_iter().filter(|run| !run.is_copied) {
            run.is_copied = true;
            self.save_run(run);
        }
    }

    pub fn export(&self) -> String {
        let names = self.store.names(&EXPORTED_PREFIXES).into_iter();
        let mut documents =
            Vec::from_iter(names.filter_map(|name| Some((name, self.store.load(name)?))));
        let mut unreadable = self.store.unreadable();
        for run in self.unfinished() {
            let name = DocumentName::Run(run.id);
            match run.check_codes() {
                Ok(_) => documents.push((name, Document::Run(run))),
                // One run that an import would refuse must not cost the whole file.
                Err(_) => unreadable.push((key_of(name), to_json(&Document::Run(run)))),
            }
        }
        write_backup(documents, unreadable)
    }

    /// Merges the whole of a backup into what is stored, or none of it.
    pub(crate) fn import(&mut self, text: &str) -> Result<(), ImportError> {
        let imported = read_backup(text)?.into_iter();
        self.refresh();
        let merged =
            Vec::from_iter(imported.filter_map(|(name, document)| self.merged(name, document)));
        let documents = merged.iter().map(|(name, document)| (*name, document));
        self.store.store_all(documents).map_err(|_| ImportError::NoRoom)?;
        self.remove_finished_saves();
        self.prune_friend_runs();
        self.refresh();
        Ok(())
    }

    /// What to store for a document of a backup, if it adds anything.
    fn merged(&self, name: DocumentName, imported: Document) -> Option<(DocumentName, Document)> {
        match imported {
            Document::Records(imported) => {
                let mut own = self.load_records(name);
                own.merge(imported);
                Some((name, Document::Records(own)))
            }
            Document::Wardrobe(imported) => {
                let mut own = self.wardrobe.clone();
                own.merge(imported);
                Some((name, Document::Wardrobe(own)))
            }
            Document::Feats(mut imported) => {
                imported.merge(self.feats);
                Some((name, Document::Feats(imported)))
            }
            Document::QuestProgress(imported) => {
                let mut own = self.progress();
                own.merge(imported);
                Some((name, Document::QuestProgress(own)))
            }
            Document::Player(_) => self.name().is_none().then_some((name, imported)),
            Document::FriendRun(ref run) => {
                let is_later = self.friend_run(run.id).is_none_or(|own| own.time < run.time);
                is_later.then_some((name, imported))
            }
            Document::Sketch(imported) => {
                let saved = self.merged_sketch(imported)?;
                Some((DocumentName::Sketch(saved.id), Document::Sketch(saved)))
            }
            Document::Run(mut run) => {
                let is_further = match self.saved_run(run.id, run.source) {
                    Some(own) => run.continues(&own),
                    None => self.records(run.source).finished_steps(run.id).is_none(),
                };
                run.is_copied = true;
                is_further.then_some((DocumentName::Run(run.id), Document::Run(run)))
            }
            Document::Settings(_)
            | Document::LastSource(_)
            | Document::ViewSettings(_)
            | Document::Speeds(_) => self.store.load(name).is_none().then_some((name, imported)),
        }
    }

    /// What to store for a backup's sketch, if it adds anything. Where the sketch of that id is
    /// drawn differently here, both are kept.
    fn merged_sketch(&self, mut imported: SavedSketch) -> Option<SavedSketch> {
        while let Some(own) = self.sketch(imported.id) {
            if own.sketch == imported.sketch {
                let adds_win = own.code_to_share().is_none() && imported.code_to_share().is_some();
                return adds_win.then_some(SavedSketch { win: imported.win, ..own });
            }
            imported.id = imported.id.derived(&imported.sketch.to_text());
        }
        Some(imported)
    }
}
