//! What the host chooses for the next match.

use engine::{Maze, Mode, Rules, RulesError, Scenario, Seats, Size, Skill, Speed, Twists};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Rules that make an online match, and the rivals for the seats that people leave empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    rules: Rules,
    rivals: u8,
    skill: Skill,
}

/// Why rules make no online match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsError {
    /// They make no match at all.
    Rules(RulesError),
    /// The speed is Manual, or faster than [`Settings::FASTEST_MILLIS`].
    Speed,
}

impl Settings {
    /// The shortest step. The limit on a peer's rate is made for it.
    pub const FASTEST_MILLIS: u16 = 60;

    /// The mode of `rules` is ignored.
    ///
    /// # Errors
    ///
    /// When a twist makes no sense in a match, there are over three rivals, or the speed is unfit.
    pub fn new(rules: Rules, rivals: usize, skill: Skill) -> Result<Self, SettingsError> {
        if rules.speed.millis().is_none_or(|millis| millis < Self::FASTEST_MILLIS) {
            return Err(SettingsError::Speed);
        }
        let seats = Seats::new(1, rivals.max(1), skill);
        let scenario = seats.and_then(|seats| Scenario::new(rules, seats));
        let rules = scenario.map_err(SettingsError::Rules)?.rules();
        Ok(Self { rules, rivals: rivals as u8, skill })
    }

    /// The rules, in the mode Versus.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The most rivals that play. People get seats first.
    pub fn rivals(self) -> usize {
        self.rivals.into()
    }

    /// The skill of the rivals, also of one who steers for a person.
    pub fn skill(self) -> Skill {
        self.skill
    }

    /// The match that so many people would play, if there are enough snakes for one.
    pub fn scenario(self, people: usize) -> Option<Scenario> {
        let rivals = self.rivals().min(Seats::MAX.checked_sub(people)?);
        Scenario::new(self.rules, Seats::new(people, rivals, self.skill).ok()?).ok()
    }

    pub(crate) fn step_millis(self) -> u16 {
        self.rules.speed.millis().unwrap_or(Self::FASTEST_MILLIS)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { rules: Mode::Versus.into(), rivals: 0, skill: Skill::Normal }
    }
}

/// Settings as they travel. A maze and a skill are indices in their lists.
#[derive(Serialize, Deserialize)]
struct Numbers {
    size: (u8, u8),
    step_millis: u16,
    apples: u8,
    maze: u8,
    twists: u64,
    rivals: u8,
    skill: u8,
}

impl Numbers {
    fn check(self) -> Option<Settings> {
        let mut setup = Mode::Versus.setup();
        setup.size = Size::new(self.size.0, self.size.1);
        setup.speed = Speed::Millis(self.step_millis);
        setup.apples = self.apples;
        setup.maze = *Maze::ALL.get(usize::from(self.maze))?;
        setup.twists = Twists::from_bits(self.twists)?;
        let skill = *Skill::ALL.get(usize::from(self.skill))?;
        Settings::new(Rules::new(setup).ok()?, self.rivals.into(), skill).ok()
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let numbers = Numbers {
            size: (self.rules.size.cols, self.rules.size.rows),
            step_millis: self.step_millis(),
            apples: self.rules.apples,
            maze: self.rules.maze as u8,
            twists: self.rules.twists.bits(),
            rivals: self.rivals,
            skill: self.skill as u8,
        };
        numbers.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Numbers::deserialize(deserializer)?.check().ok_or_else(|| Error::custom("settings"))
    }
}
