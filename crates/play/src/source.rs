//! Where a game comes from.

use engine::replay::Replay;
use engine::{Mode, Rules, RulesError, Scenario, Seats};

use crate::daily::{Daily, Date};
use crate::id::SketchId;
use crate::quest::QuestLevel;

/// Where a game comes from. It is what the player picks, and what a link's query holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A set of rules. Without a seed, each game gets a fresh one.
    Rules {
        rules: Rules,
        seats: Seats,
        seed: Option<u64>,
    },
    Daily(Daily),
    /// The quest's level with this number.
    Quest(usize),
    /// A level that somebody shared. Only the codes of its runs hold the drawing.
    Drawn {
        rules: Rules,
        seats: Seats,
        hash: u64,
    },
    /// One of the player's own levels, while they try it out.
    Trial {
        rules: Rules,
        seats: Seats,
        sketch: SketchId,
    },
}

impl Default for Source {
    fn default() -> Self {
        Self::fresh(Mode::Classic.into())
    }
}

impl From<Daily> for Source {
    fn from(daily: Daily) -> Self {
        Self::Daily(daily)
    }
}

/// Making a source.
impl Source {
    /// These rules on a fresh seed, with their mode's own seats.
    pub fn fresh(rules: Rules) -> Self {
        Self::Rules { rules, seats: Seats::of(rules.mode), seed: None }
    }

    /// These rules on a fresh seed, if these seats can play by them.
    pub fn seated(rules: Rules, seats: Seats) -> Result<Self, RulesError> {
        Scenario::new(rules, seats).map(|scenario| Self::of(&scenario))
    }

    /// The source of every game of `scenario`, whatever its seed.
    pub fn of(scenario: &Scenario) -> Self {
        let (rules, seats) = (scenario.rules(), scenario.seats());
        match scenario.level() {
            Some(level) => QuestLevel::number_of(level)
                .map_or_else(|| Self::Drawn { rules, seats, hash: level.hash() }, Self::Quest),
            // A recording can have fewer seats than its mode, which no link can ask for.
            None if seats.count() < Seats::of(rules.mode).count() => Self::fresh(rules),
            None => Self::Rules { rules, seats, seed: None },
        }
    }

    pub fn quest(number: usize) -> Option<Self> {
        QuestLevel::numbered(number).map(|_| Self::Quest(number))
    }

    pub fn trial(scenario: &Scenario, sketch: SketchId) -> Self {
        Self::Trial { rules: scenario.rules(), seats: scenario.seats(), sketch }
    }

    /// What a race against `ghost` counts as: its level, its daily game, or its rules and seed.
    pub fn for_race(ghost: &Replay, today: Date) -> Self {
        let plain = Self::of(&ghost.scenario).with_seed(Some(ghost.seed));
        if plain.is_level() {
            return plain;
        }
        Daily::of_replay(ghost, today).map_or(plain, Self::Daily)
    }

    /// Sets the seed of a set of rules. Every other source has a seed of its own.
    pub fn with_seed(self, seed: Option<u64>) -> Self {
        match self {
            Self::Rules { rules, seats, .. } => Self::Rules { rules, seats, seed },
            other => other,
        }
    }

    /// As much of this source as a link's query can say.
    pub fn for_link(self) -> Self {
        match self {
            Self::Drawn { rules, seats, .. } | Self::Trial { rules, seats, .. } => {
                Self::Rules { rules, seats, seed: None }
            }
            other => other,
        }
    }
}

/// Reading a source.
impl Source {
    pub fn rules(self) -> Rules {
        match self {
            Self::Rules { rules, .. } | Self::Drawn { rules, .. } | Self::Trial { rules, .. } => {
                rules
            }
            Self::Daily(daily) => daily.rules(),
            Self::Quest(_) => self.scenario().rules(),
        }
    }

    pub fn seats(self) -> Seats {
        match self {
            Self::Rules { seats, .. } | Self::Drawn { seats, .. } | Self::Trial { seats, .. } => {
                seats
            }
            Self::Daily(_) => Seats::SOLO,
            Self::Quest(_) => self.scenario().seats(),
        }
    }

    /// The seed that every game from here has. A level carries its own.
    pub fn seed(self) -> Option<u64> {
        match self {
            Self::Rules { seed, .. } => seed,
            Self::Daily(daily) => Some(daily.seed()),
            Self::Quest(_) | Self::Drawn { .. } | Self::Trial { .. } => None,
        }
    }

    /// For a level that is not built in, this has the rules but not the drawing.
    pub fn scenario(self) -> Scenario {
        match self.quest_level() {
            Some(level) => level.scenario().clone(),
            None => Scenario::new(self.rules(), self.seats())
                .expect("a source is made only of what can be played"),
        }
    }

    pub fn is_match(self) -> bool {
        matches!(self, Self::Rules { seats, .. } if seats.count() > 1)
    }

    pub fn is_level(self) -> bool {
        matches!(self, Self::Quest(_) | Self::Drawn { .. } | Self::Trial { .. })
    }

    pub fn is_drawn(self) -> bool {
        matches!(self, Self::Drawn { .. })
    }

    pub fn is_trial(self) -> bool {
        matches!(self, Self::Trial { .. })
    }

    pub fn daily(self) -> Option<Daily> {
        if let Self::Daily(daily) = self { Some(daily) } else { None }
    }

    pub fn date(self) -> Option<Date> {
        self.daily().map(|daily| daily.date)
    }

    pub fn quest_number(self) -> Option<usize> {
        if let Self::Quest(number) = self { Some(number) } else { None }
    }

    pub fn quest_level(self) -> Option<&'static QuestLevel> {
        QuestLevel::numbered(self.quest_number()?)
    }

    /// Whether `replay` is a game from here.
    pub fn allows(self, replay: &Replay) -> bool {
        if let Self::Drawn { hash, .. } = self {
            return replay.scenario.level().is_some_and(|level| level.hash() == hash);
        }
        replay.scenario == self.scenario() && self.seed().is_none_or(|seed| seed == replay.seed)
    }
}
