use serde::{Serialize, Serializer};

use super::name::DocumentName;
use super::saved_run::SavedRun;
use super::speeds::ChosenSpeeds;
use super::view_settings::ViewSettings;
use super::wardrobe::Wardrobe;
use super::{feats, friend_run, last_source, player, quest_progress, sketch};
use crate::Source;
use crate::editor::SavedSketch;
use crate::feats::FeatProgress;
use crate::friends::{FriendRun, PlayerName};
use crate::profile::encoding::{RawJson, ReadError};
use crate::profile::records::Records;
use crate::profile::settings::Settings;
use crate::quest::QuestProgress;

/// The value of one storage key. Small documents limit what damage or a full disk can cost.
#[derive(Clone)]
pub enum Document {
    Settings(Settings),
    LastSource(Source),
    Wardrobe(Wardrobe),
    Feats(FeatProgress),
    ViewSettings(ViewSettings),
    Speeds(ChosenSpeeds),
    QuestProgress(QuestProgress),
    Player(Option<PlayerName>),
    FriendRun(FriendRun),
    Sketch(SavedSketch),
    Records(Records),
    Run(SavedRun),
}

impl Document {
    pub fn parse(name: DocumentName, text: &str) -> Result<Self, ReadError> {
        Self::read(name, RawJson::parse(text)?)
    }

    pub fn read(name: DocumentName, json: RawJson<'_>) -> Result<Self, ReadError> {
        match name {
            DocumentName::Settings => Settings::read(json).map(Self::Settings),
            DocumentName::LastSource => last_source::read(json).map(Self::LastSource),
            DocumentName::Wardrobe => Wardrobe::read(json).map(Self::Wardrobe),
            DocumentName::Feats => feats::read(json).map(Self::Feats),
            DocumentName::ViewSettings => ViewSettings::read(json).map(Self::ViewSettings),
            DocumentName::Speeds => ChosenSpeeds::read(json).map(Self::Speeds),
            DocumentName::QuestProgress => quest_progress::read(json).map(Self::QuestProgress),
            DocumentName::Player => player::read(json).map(Self::Player),
            DocumentName::FriendRun(id) => friend_run::read(json, id).map(Self::FriendRun),
            DocumentName::Sketch(id) => sketch::read(json, id).map(Self::Sketch),
            DocumentName::Records(_) => Records::read(json).map(Self::Records),
            DocumentName::Run(id) => SavedRun::read(json, id).map(Self::Run),
            DocumentName::Version1Run(source) => {
                SavedRun::read_version_1(json, source).map(Self::Run)
            }
        }
    }

    /// Merges a copy that was written later, by a tab that could not read this one or could not
    /// store its own. Records, feats and quest progress add up, and anything else is replaced.
    pub fn merge_later(&mut self, later: Self) {
        match (self, later) {
            (Self::Records(own), Self::Records(later)) => own.merge(later),
            (Self::QuestProgress(own), Self::QuestProgress(later)) => own.merge(later),
            (Self::Feats(own), Self::Feats(later)) => own.merge(later),
            (own, later) => *own = later,
        }
    }
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Settings(settings) => settings.to_stored().serialize(serializer),
            Self::LastSource(source) => last_source::to_stored(*source).serialize(serializer),
            Self::Wardrobe(wardrobe) => wardrobe.to_stored().serialize(serializer),
            Self::Feats(progress) => feats::to_stored(progress).serialize(serializer),
            Self::ViewSettings(view) => view.to_stored().serialize(serializer),
            Self::Speeds(speeds) => speeds.to_stored().serialize(serializer),
            Self::QuestProgress(progress) => {
                quest_progress::to_stored(progress).serialize(serializer)
            }
            Self::Player(name) => player::to_stored(name.as_ref()).serialize(serializer),
            Self::FriendRun(run) => friend_run::to_stored(run).serialize(serializer),
            Self::Sketch(saved) => sketch::to_stored(saved).serialize(serializer),
            Self::Records(records) => records.to_stored().serialize(serializer),
            Self::Run(run) => run.to_stored().serialize(serializer),
        }
    }
}
