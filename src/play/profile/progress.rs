//! How far the player has got in the quest. It only ever rises, so any two copies merge.

use super::Profile;
use super::document::{Document, Name};
use super::json::{Fields, FromJson, ReadError, Writer};
use crate::quest::{MOST_STARS, QuestLevel};

const VERSION: u64 = 1;
/// Room for the levels of many later releases.
const MAX_LEVELS: usize = 1_000;

/// The stars of each level that is behind the player, by its id. One that was skipped has none.
///
/// Ids of a later release are kept as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(Vec<(String, u8)>);

impl Progress {
    /// `None` for a level that is neither won nor skipped.
    pub fn stars(&self, number: usize) -> Option<u8> {
        let id = QuestLevel::numbered(number)?.id;
        self.0.iter().find(|(other, _)| other == id).map(|&(_, stars)| stars)
    }

    pub fn total_stars(&self) -> u64 {
        QuestLevel::numbers().filter_map(|number| self.stars(number)).map(u64::from).sum()
    }

    /// Whether the map leads to it. A link opens any level.
    pub fn is_open(&self, number: usize) -> bool {
        number == 1 || self.stars(number).or(self.stars(number - 1)).is_some()
    }

    /// The first level that is still ahead, or else the first with the fewest stars.
    pub fn next_level(&self) -> usize {
        QuestLevel::numbers().min_by_key(|&number| self.stars(number)).unwrap_or(1)
    }

    fn raise(&mut self, id: &str, stars: u8) {
        match self.0.binary_search_by(|(other, _)| other.as_str().cmp(id)) {
            Ok(place) => self.0[place].1 = stars.max(self.0[place].1),
            Err(place) => self.0.insert(place, (id.into(), stars)),
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (id, stars) in other.0 {
            if self.0.len() < MAX_LEVELS / 2 || QuestLevel::all().any(|level| level.id == id) {
                self.raise(&id, stars);
            }
        }
    }

    pub(super) fn read(fields: &Fields<'_>) -> Result<Self, ReadError> {
        const WRONG: ReadError = ReadError::Field("stars");

        fields.version(VERSION)?;
        let mut progress = Self::default();
        let is_object = fields.find("stars").ok_or(WRONG)?.entries(&mut |id, stars| {
            let stars = u64::from_json(stars).filter(|&stars| stars <= MOST_STARS.into());
            progress.raise(&id, stars.ok_or(WRONG)? as u8);
            if progress.0.len() <= MAX_LEVELS { Ok(()) } else { Err(WRONG) }
        })?;
        is_object.then_some(progress).ok_or(WRONG)
    }

    pub(super) fn write(&self, fields: &mut Writer) {
        let mut all = Writer::default();
        for (id, stars) in &self.0 {
            all.field(id, stars);
        }
        fields.field("version", &VERSION).field("stars", &all.object());
    }
}

impl Profile {
    pub fn progress(&self) -> Progress {
        match self.vault.load(Name::Progress) {
            Some(Document::Progress(progress)) => progress,
            _ => Progress::default(),
        }
    }

    /// Puts a level behind the player. With no stars, that skips it.
    pub(in crate::play) fn pass_level(&mut self, level: &QuestLevel, stars: u8) {
        let mut progress = self.progress();
        progress.raise(level.id, stars);
        self.vault.save(Name::Progress, Document::Progress(progress));
    }
}
