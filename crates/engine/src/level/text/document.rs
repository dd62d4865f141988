//! A whole text: the heading, then the settings and the picture.

use std::fmt::Write;

use super::error::{Position, TextError, TextFlaw};
use super::lines::{Line, lines};
use super::picture::{self, Picture};
use super::settings::{self, SettingLines};
use super::{chat, values};
use crate::level::{Flaw, Level, LevelError, Sketch};
use crate::{Cell, RulesError};

const HEADING: &str = "Dragon Snake level";
const VERSION: u32 = 1;

impl Level {
    pub const MAX_TEXT_BYTES: usize = 64 * 1024;

    /// Reads a picture with its settings, however it was saved or pasted.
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
    let lines = Vec::from_iter(lines(text));
    let heading = find_heading(&lines)?;
    let level = chat::level_lines(lines[heading], &lines[heading + 1..]);
    let (settings, rows): (Vec<Line>, _) = level.into_iter().partition(|line| line.is_setting());
    let settings = SettingLines::read(&settings)?;
    let picture = Picture::read(&rows)?;
    check(settings.sketch(&picture)?)
        .map_err(|error| position_of(error, &settings, &picture).error(TextFlaw::Level(error.flaw)))
}

/// The index of the heading. Talk may end in the same words, so a line that has no others is
/// preferred.
fn find_heading(lines: &[Line]) -> Result<usize, TextError> {
    let headings = || (0..lines.len()).filter_map(|index| Some((index, version_of(lines[index])?)));
    let is_alone = |&(index, _): &(usize, u32)| {
        let letters = |text: &str| text.bytes().filter(u8::is_ascii_alphabetic).count();
        letters(lines[index].text) == letters(HEADING)
    };
    match headings().find(is_alone).or_else(|| headings().next()) {
        Some((index, VERSION)) => Ok(index),
        Some((index, 2..)) => Err(lines[index].start().error(TextFlaw::TooNew)),
        _ => {
            let first = lines.first().map_or(Position::FIRST, |line| line.start());
            Err(first.error(TextFlaw::NoHeading))
        }
    }
}

/// The version in a line that ends with the heading.
fn version_of(line: Line) -> Option<u32> {
    let words = values::words(line.text).join(" ");
    words.rsplit_once(&HEADING.to_ascii_lowercase())?.1.trim().parse().ok()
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
