//! A whole text: the heading, then the settings and the picture.

use std::fmt::Write;

use super::error::{Position, TextError, TextFlaw};
use super::lines::{Line, lines};
use super::picture::{self, Picture};
use super::settings::{self, SettingLines};
use super::values;
use crate::level::{Flaw, Level, LevelError, Sketch};
use crate::{Cell, RulesError};

const HEADING: &str = "Dragon Snake level";
const VERSION: u32 = 1;

impl Level {
    pub const MAX_TEXT_BYTES: usize = 64 * 1024;

    /// Reads a picture with its settings, however it was saved.
    pub fn from_text(text: &str) -> Result<Self, TextError> {
        read(text, Self::new)
    }
}

impl Sketch {
    /// Like [`Level::from_text`], but the picture may have flaws.
    pub fn from_text(text: &str) -> Result<Self, TextError> {
        read(text, |sketch| sketch.rules().map(|_| sketch))
    }

    pub fn to_text(&self) -> String {
        let mut text = format!("{HEADING} {VERSION}\n");
        for (name, value) in settings::of(self) {
            _ = writeln!(text, "{name}: {value}");
        }
        text + "\n" + &picture::of(self)
    }
}

fn read<T>(text: &str, check: fn(Sketch) -> Result<T, LevelError>) -> Result<T, TextError> {
    if text.len() > Level::MAX_TEXT_BYTES {
        return Err(Position::FIRST.error(TextFlaw::TooLong));
    }
    let mut lines = lines(text);
    check_heading(lines.next())?;
    let (settings, rows): (Vec<Line>, _) = lines.partition(|line| line.text.contains(':'));
    let settings = SettingLines::read(&settings)?;
    let picture = Picture::read(&rows)?;
    check(settings.sketch(&picture)?)
        .map_err(|error| position_of(error, &settings, &picture).error(TextFlaw::Level(error.flaw)))
}

fn check_heading(line: Option<Line>) -> Result<(), TextError> {
    let words = line.map(|line| values::words(line.text).join(" ")).unwrap_or_default();
    let version = words.strip_prefix(&HEADING.to_ascii_lowercase()).map(str::trim);
    let position = line.map_or(Position::FIRST, Line::start);
    match version.and_then(|version| version.parse().ok()) {
        Some(VERSION) => Ok(()),
        Some(0) | None => Err(position.error(TextFlaw::NoHeading)),
        Some(_) => Err(position.error(TextFlaw::TooNew)),
    }
}

/// The position of what must change to fix a flaw.
fn position_of(error: LevelError, settings: &SettingLines, picture: &Picture) -> Position {
    let setting = match error.flaw {
        Flaw::LongTitle | Flaw::UntidyTitle => settings.position_of("title"),
        Flaw::Rules(RulesError::Twists(_)) => settings.position_of("twists"),
        Flaw::GoalOutOfRange | Flaw::NoRival | Flaw::NoExit | Flaw::TooFewApples { .. } => {
            settings.position_of("goal")
        }
        _ => None,
    };
    setting.unwrap_or_else(|| picture.position_of(error.cell.unwrap_or(Cell::new(0, 0))))
}
