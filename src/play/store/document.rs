use std::fmt;

use super::json::{self, Fields, Flaw, Writer, quoted};
use super::{BestRun, Records, SavedGame, Settings};
use crate::play::Choice;

/// Any change to the fields of a document needs a new version, and a migration from this one.
const VERSION: u64 = 1;

/// What a document is about. It displays as its storage key, less the game's prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Settings,
    LastChoice,
    Records(Choice),
    SavedGame(Choice),
}

impl Name {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':') {
            None if text == "settings" => Some(Self::Settings),
            None if text == "last" => Some(Self::LastChoice),
            Some(("records", query)) => Choice::from_query(query)
                .filter(|&choice| choice == choice.for_records())
                .map(Self::Records),
            Some(("game", query)) => Choice::from_query(query).map(Self::SavedGame),
            _ => None,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::LastChoice => f.write_str("last"),
            Self::Records(choice) => write!(f, "records:{}", choice.for_records().query()),
            Self::SavedGame(choice) => write!(f, "game:{}", choice.query()),
        }
    }
}

/// The value of one storage key. Keeping them small limits what damage or a full disk can cost.
pub enum Document {
    Settings(Settings),
    LastChoice(Choice),
    Records(Records),
    SavedGame(SavedGame),
}

impl Document {
    pub(super) fn parse(name: Name, text: &str) -> Result<Self, Flaw> {
        Self::read(name, Fields::of(&json::parse(text)?))
    }

    pub(super) fn read(name: Name, fields: Fields<'_>) -> Result<Self, Flaw> {
        fields.check_version(VERSION)?;
        Ok(match name {
            Name::Settings => Self::Settings(Settings::read(fields)?),
            Name::LastChoice => Self::LastChoice(
                Choice::from_query(fields.text("rules")?).ok_or(Flaw::Field("rules"))?,
            ),
            Name::Records(_) => Self::Records(Records::read(fields)?),
            Name::SavedGame(choice) => Self::SavedGame(SavedGame::read(fields, choice)?),
        })
    }

    pub(super) fn to_json(&self) -> String {
        let mut fields = Writer::default();
        fields.field("version", &VERSION);
        match self {
            Self::Settings(settings) => settings.write(&mut fields),
            Self::LastChoice(choice) => _ = fields.field("rules", &quoted(&choice.query())),
            Self::Records(records) => records.write(&mut fields),
            Self::SavedGame(game) => game.write(&mut fields),
        }
        fields.object()
    }

    /// The runs whose replays may be removed to make room.
    pub(super) fn runs_with_replays(&mut self) -> impl Iterator<Item = &mut BestRun> {
        let runs = match self {
            Self::Records(records) => &mut records.best_runs[..],
            _ => &mut [],
        };
        runs.iter_mut().filter(|run| !run.replay.is_empty())
    }

    /// Removes the replays of runs that ended by `time`, and says whether there were any.
    pub(super) fn remove_replays(&mut self, time: u64) -> bool {
        let old = self.runs_with_replays().filter(|run| run.time <= time);
        old.map(|run| run.replay.clear()).count() > 0
    }

    /// Records add up. Of anything else, the one that is already here stays.
    pub(super) fn merge(&mut self, other: Self) {
        if let (Self::Records(own), Self::Records(other)) = (self, other) {
            own.merge(other);
        }
    }
}
