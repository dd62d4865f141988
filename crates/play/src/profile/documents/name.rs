use std::fmt;

use crate::id::SketchId;
use crate::{RecordKey, RunId, Source};

pub const FRIEND_PREFIX: &str = "friend:";
pub const RECORDS_PREFIX: &str = "records:";
pub const SKETCH_PREFIX: &str = "sketch:";
/// The names of unfinished runs start with the first of these, and in version 1 with the second.
pub const RUN_PREFIXES: [&str; 2] = ["run:", "game:"];

/// Identifies a document. It displays as its storage key, without the game's prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocumentName {
    Settings,
    LastSource,
    Wardrobe,
    Feats,
    ViewSettings,
    Speeds,
    QuestProgress,
    Player,
    FriendRun(RunId),
    Sketch(SketchId),
    Records(RecordKey),
    Run(RunId),
    /// Version 1 kept one unfinished run for each source. This name is read but never written.
    Version1Run(Source),
}

impl DocumentName {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':') {
            None if text == "settings" => Some(Self::Settings),
            None if text == "last" => Some(Self::LastSource),
            None if text == "wardrobe" => Some(Self::Wardrobe),
            None if text == "feats" => Some(Self::Feats),
            None if text == "view" => Some(Self::ViewSettings),
            None if text == "speeds" => Some(Self::Speeds),
            None if text == "quest" => Some(Self::QuestProgress),
            None if text == "player" => Some(Self::Player),
            Some(("friend", id)) => RunId::parse(id).map(Self::FriendRun),
            Some(("sketch", id)) => SketchId::parse(id).map(Self::Sketch),
            Some(("records", query)) => Source::from_query(query)
                .filter(|&source| source == RecordKey::from(source).source())
                .map(|source| Self::Records(source.into())),
            Some(("run", id)) => RunId::parse(id).map(Self::Run),
            Some(("game", query)) => Source::from_query(query).map(Self::Version1Run),
            _ => None,
        }
    }
}

impl fmt::Display for DocumentName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::LastSource => f.write_str("last"),
            Self::Wardrobe => f.write_str("wardrobe"),
            Self::Feats => f.write_str("feats"),
            Self::ViewSettings => f.write_str("view"),
            Self::Speeds => f.write_str("speeds"),
            Self::QuestProgress => f.write_str("quest"),
            Self::Player => f.write_str("player"),
            Self::FriendRun(id) => write!(f, "friend:{id}"),
            Self::Sketch(id) => write!(f, "sketch:{id}"),
            Self::Records(key) => write!(f, "records:{}", key.source().query()),
            Self::Run(id) => write!(f, "run:{id}"),
            Self::Version1Run(source) => write!(f, "game:{}", source.query()),
        }
    }
}
