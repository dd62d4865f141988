//! The kinds of stored document. Each has its own version, and migrates older ones as it reads.

use std::fmt;

use super::json::{self, Fields, ReadError, Writer, quoted};
use super::{Progress, Records, SavedRun, SavedSketch, Settings, SketchId, Viewpoint, Wardrobe};
use crate::play::{Choice, RunId};

const LAST_CHOICE_VERSION: u64 = 1;

/// What a document is about. It displays as its storage key, less the game's prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Settings,
    LastChoice,
    Wardrobe,
    Viewpoint,
    Progress,
    Sketch(SketchId),
    Records(Choice),
    Run(RunId),
    /// Where version 1 kept an unfinished run, one for each choice. It is read but never written.
    RunOfChoice(Choice),
}

impl Name {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once(':') {
            None if text == "settings" => Some(Self::Settings),
            None if text == "last" => Some(Self::LastChoice),
            None if text == "wardrobe" => Some(Self::Wardrobe),
            None if text == "view" => Some(Self::Viewpoint),
            None if text == "quest" => Some(Self::Progress),
            Some(("sketch", id)) => SketchId::parse(id).map(Self::Sketch),
            Some(("records", query)) => Choice::from_query(query)
                .filter(|&choice| choice == choice.for_records())
                .map(Self::Records),
            Some(("run", id)) => RunId::parse(id).map(Self::Run),
            Some(("game", query)) => Choice::from_query(query).map(Self::RunOfChoice),
            _ => None,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::LastChoice => f.write_str("last"),
            Self::Wardrobe => f.write_str("wardrobe"),
            Self::Viewpoint => f.write_str("view"),
            Self::Progress => f.write_str("quest"),
            Self::Sketch(id) => write!(f, "sketch:{id}"),
            Self::Records(choice) => write!(f, "records:{}", choice.for_records().query()),
            Self::Run(id) => write!(f, "run:{id}"),
            Self::RunOfChoice(choice) => write!(f, "game:{}", choice.query()),
        }
    }
}

/// The value of one storage key. Keeping them small limits what damage or a full disk can cost.
#[derive(Clone)]
pub enum Document {
    Settings(Settings),
    LastChoice(Choice),
    Wardrobe(Wardrobe),
    Viewpoint(Viewpoint),
    Progress(Progress),
    Sketch(SavedSketch),
    Records(Records),
    Run(SavedRun),
}

impl Document {
    pub fn parse(name: Name, text: &str) -> Result<Self, ReadError> {
        Self::read(name, &json::parse(text)?.fields()?)
    }

    pub fn read(name: Name, fields: &Fields<'_>) -> Result<Self, ReadError> {
        match name {
            Name::Settings => Settings::read(fields).map(Self::Settings),
            Name::LastChoice => {
                fields.version(LAST_CHOICE_VERSION)?;
                read_choice(fields).map(Self::LastChoice)
            }
            Name::Wardrobe => Wardrobe::read(fields).map(Self::Wardrobe),
            Name::Viewpoint => Viewpoint::read(fields).map(Self::Viewpoint),
            Name::Progress => Progress::read(fields).map(Self::Progress),
            Name::Sketch(id) => SavedSketch::read(fields, id).map(Self::Sketch),
            Name::Records(_) => Records::read(fields).map(Self::Records),
            Name::Run(id) => SavedRun::read(fields, id).map(Self::Run),
            Name::RunOfChoice(choice) => SavedRun::read_version_1(fields, choice).map(Self::Run),
        }
    }

    pub fn to_json(&self) -> String {
        let mut fields = Writer::default();
        match self {
            Self::Settings(settings) => settings.write(&mut fields),
            Self::LastChoice(choice) => {
                fields.field("version", &LAST_CHOICE_VERSION);
                fields.field("rules", &quoted(&choice.query()));
            }
            Self::Wardrobe(wardrobe) => wardrobe.write(&mut fields),
            Self::Viewpoint(viewpoint) => viewpoint.write(&mut fields),
            Self::Progress(progress) => progress.write(&mut fields),
            Self::Sketch(saved) => saved.write(&mut fields),
            Self::Records(records) => records.write(&mut fields),
            Self::Run(run) => run.write(&mut fields),
        }
        fields.object()
    }

    /// Takes in a copy that was written later, by a tab that could not read this one or could not
    /// store its own. Records and progress add up, and anything else is replaced.
    pub fn absorb(&mut self, later: Self) {
        match (self, later) {
            (Self::Records(own), Self::Records(later)) => own.merge(later),
            (Self::Progress(own), Self::Progress(later)) => own.merge(later),
            (own, later) => *own = later,
        }
    }
}

/// The query in the field `rules`. One that cannot be read most likely has a later release's twist.
pub fn read_choice(fields: &Fields<'_>) -> Result<Choice, ReadError> {
    Choice::from_query(&fields.required::<String>("rules")?).ok_or(ReadError::TooNew)
}
