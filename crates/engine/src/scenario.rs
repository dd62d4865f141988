use std::sync::Arc;

use crate::level::{Goal, Layout, Level, Player};
use crate::spawn::Spawn;
use crate::{Impact, Mechanics, Mode, Rules, RulesError, Seats, Setup, Skill, Twist};

/// All that decides a game besides its seed and its turns: the rules, the level if it is drawn,
/// who plays, and for what.
#[derive(Clone, Debug)]
pub struct Scenario {
    rules: Rules,
    level: Option<Arc<dyn Layout>>,
    seats: Seats,
    /// The twists of the rules, which are looked up once.
    twists: Vec<&'static Twist>,
}

impl Scenario {
    /// Classic for one player. It looks up no twists, so a program that plays only this links none.
    pub fn classic() -> Self {
        Self { rules: Rules::CLASSIC, level: None, seats: Seats::SOLO, twists: Vec::new() }
    }

    /// Several seats make it a match, whatever the mode of `rules`.
    pub fn new(rules: Rules, seats: Seats) -> Result<Self, RulesError> {
        let mode = if seats.count() > 1 { Mode::Versus } else { rules.mode };
        let rules = Rules::new(Setup { mode, ..*rules })?;
        if rules.speed.millis().is_none() && seats.players() > 1 {
            return Err(RulesError::ManualForOne);
        }
        Ok(Self { seats, ..rules.into() })
    }

    /// The game of this scenario must be given the level's own seed.
    pub fn of_level(level: Level) -> Result<Self, RulesError> {
        let skills = Vec::from_iter(level.starts.iter().filter_map(|start| match start.player {
            Player::Rival(skill) => Some(skill),
            Player::Person => None,
        }));
        let skill = skills.first().copied().unwrap_or(Skill::Normal);
        let seats = Seats::at_least(1, level.starts.len() - skills.len(), skills.len(), skill)?;
        let plain = Self::new(level.rules(), seats)?;
        Ok(Self { level: Some(Arc::new(level)), ..plain })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn twists(&self) -> &[&'static Twist] {
        &self.twists
    }

    pub fn level(&self) -> Option<&Level> {
        self.layout().map(Layout::level)
    }

    pub(crate) fn layout(&self) -> Option<&dyn Layout> {
        self.level.as_deref()
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// The level's goal. There is none where the game is won by filling the board, or by rounds.
    pub fn goal(&self) -> Option<Goal> {
        self.level().map(|level| level.goal)
    }

    /// Whether the rules alone describe it: there is one player, in a solo mode, and no level.
    pub(crate) fn is_plain(&self) -> bool {
        self.level.is_none() && self.rules.mode != Mode::Versus
    }

    pub fn can_be_raced(&self) -> bool {
        self.is_plain() || self.level.is_some()
    }

    /// Where the snakes start, before any hook has adjusted that.
    pub(crate) fn spawns(&self) -> Vec<Spawn> {
        match self.layout() {
            Some(layout) => layout.spawns(),
            None => vec![self.rules.mode.spawn(self.rules.size)],
        }
    }

    /// A level's score starts from 0, whatever mode its rules name.
    pub(crate) fn initial_score(&self) -> u32 {
        if self.level.is_some() { 0 } else { self.rules.mode.initial_score() }
    }

    /// The mechanics before any hook has adjusted them.
    pub(crate) fn mechanics(&self) -> Mechanics {
        // A drawn board can have dead ends and closed areas.
        let least = if self.level.is_some() { Impact::Heavy } else { Impact::Light };
        Mechanics {
            impact: self.twists.iter().map(|twist| twist.impact).fold(least, Impact::max),
            seats: self.seats.count(),
            goal: self.goal(),
            refills_apples: self.level().is_none_or(Level::refills_apples),
            is_crowded: self.level().is_some_and(Level::is_crowded),
            ..Mechanics::PLAIN
        }
    }
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        (self.rules, self.level(), self.seats) == (other.rules, other.level(), other.seats)
    }
}

impl Eq for Scenario {}

impl From<Rules> for Scenario {
    fn from(rules: Rules) -> Self {
        Self { rules, level: None, seats: Seats::SOLO, twists: rules.twists.iter().collect() }
    }
}
