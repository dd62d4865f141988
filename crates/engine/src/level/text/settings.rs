//! The lines of a level's text that read `name: value`.

use super::error::{Position, TextError, TextFlaw, excerpt};
use super::lines::Line;
use super::picture::{Picture, SEATS};
use super::values;
use crate::level::{Sketch, Start};

pub const SETTING_NAMES: [&str; 10] =
    ["title", "goal", "speed", "twists", "apples", "seed", "A", "B", "C", "D"];

struct SettingLine<'a> {
    name: &'static str,
    value: &'a str,
    /// Where the value begins.
    position: Position,
}

pub(super) struct SettingLines<'a>(Vec<SettingLine<'a>>);

impl<'a> SettingLines<'a> {
    pub fn read(lines: &[Line<'a>]) -> Result<Self, TextError> {
        let mut settings = Self(Vec::new());
        for line in lines {
            let (name, value) = line.text.split_once(':').unwrap_or_default();
            let Some(name) =
                SETTING_NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name.trim()))
            else {
                return Err(line.start().error(TextFlaw::UnknownSetting(excerpt(name.trim()))));
            };
            if settings.get(name).is_some() {
                return Err(line.start().error(TextFlaw::DuplicateSetting(name)));
            }
            settings.0.push(SettingLine {
                name,
                value: value.trim(),
                position: line.position_of(value),
            });
        }
        Ok(settings)
    }

    pub fn position_of(&self, name: &str) -> Option<Position> {
        self.get(name).map(|setting| setting.position)
    }

    pub fn sketch(&self, picture: &Picture) -> Result<Sketch, TextError> {
        let blank = Sketch::blank(picture.size);
        let no_goal = || Position::FIRST.error(TextFlaw::NoGoal);
        Ok(Sketch {
            title: self.get("title").map_or("", |title| title.value).into(),
            size: picture.size,
            goal: self.value("goal", values::read_goal)?.ok_or_else(no_goal)?,
            speed: self.value("speed", values::read_speed)?.unwrap_or(blank.speed),
            twists: self.value("twists", values::read_twists)?.unwrap_or(blank.twists),
            apples: self.value("apples", values::read_apples)?.unwrap_or(blank.apples),
            seed: self.value("seed", values::read_seed)?.unwrap_or(blank.seed),
            starts: self.starts(picture)?,
            cells: picture.cells.clone(),
        })
    }

    fn get(&self, name: &str) -> Option<&SettingLine<'a>> {
        self.0.iter().find(|setting| setting.name == name)
    }

    fn value<T>(&self, name: &str, parse: values::Parser<T>) -> Result<Option<T>, TextError> {
        let Some(setting) = self.get(name) else { return Ok(None) };
        let words = values::words(setting.value);
        parse(&words.iter().map(String::as_str).collect::<Vec<_>>()).map(Some).map_err(|expected| {
            let value = excerpt(setting.value);
            setting.position.error(TextFlaw::BadValue { setting: setting.name, value, expected })
        })
    }

    /// Each snake has a head in the picture, and a setting for the rest.
    fn starts(&self, picture: &Picture) -> Result<Vec<Start>, TextError> {
        let mut starts = Vec::new();
        for (seat, (letter, head)) in SEATS.into_iter().zip(picture.heads).enumerate() {
            let name = letter.to_string();
            let Some(head) = head else {
                match self.position_of(&name) {
                    Some(position) => {
                        return Err(position.error(TextFlaw::SnakeNotDrawn(letter)));
                    }
                    None => continue,
                }
            };
            let position = picture.position_of(head);
            if starts.len() < seat {
                let missing = SEATS[starts.len()];
                return Err(position.error(TextFlaw::SnakeSkipped { drawn: letter, missing }));
            }
            let Some((player, heading, length)) = self.value(&name, values::read_snake)? else {
                return Err(position.error(TextFlaw::SnakeWithoutSetting(letter)));
            };
            starts.push(Start { player, head, heading, length });
        }
        Ok(starts)
    }
}

/// Each setting's name and value.
pub(super) fn of(sketch: &Sketch) -> impl Iterator<Item = (&'static str, String)> {
    let values = [
        sketch.title.clone(),
        values::write_goal(sketch.goal),
        values::write_speed(sketch.speed),
        values::write_twists(sketch.twists),
        sketch.apples.to_string(),
        sketch.seed.to_string(),
    ];
    let snakes = sketch.starts.iter().map(values::write_snake);
    SETTING_NAMES.into_iter().zip(values.into_iter().chain(snakes))
}
