//! One table of the records.

use engine::replay::Replay;

use super::profile::Profile;
use crate::profile::documents::{Document, DocumentName};
use crate::profile::records::Records;
use crate::{RecordKey, Source};

impl Profile {
    pub fn records(&self, key: impl Into<RecordKey>) -> Records {
        let key = key.into();
        let mut records = self.load_records(DocumentName::Records(key));
        if key.source().daily().is_some() {
            records.list_runs_as_tries();
        }
        records
    }

    pub(crate) fn change_records(
        &mut self,
        key: impl Into<RecordKey>,
        change: impl FnOnce(&mut Records),
    ) {
        self.begin_feats();
        let key = key.into();
        let mut records = self.records(key);
        change(&mut records);
        if let Some(keys) = self.unchecked_tables.as_mut().filter(|keys| !keys.contains(&key)) {
            keys.push(key);
        }
        self.store.save(DocumentName::Records(key), Document::Records(records));
    }

    /// The title of a drawn level. Only its replay codes hold the title, so it is lost with them.
    pub fn title_of_level(&self, source: Source) -> Option<String> {
        let records = source.is_drawn().then(|| self.records(source))?;
        let (_, code) = records.replays().next()?;
        let title = Replay::from_code(code).ok()?.scenario.level()?.title.clone();
        (!title.is_empty()).then_some(title)
    }

    pub(super) fn load_records(&self, name: DocumentName) -> Records {
        match self.store.load(name) {
            Some(Document::Records(records)) => records,
            _ => Records::default(),
        }
    }
}
