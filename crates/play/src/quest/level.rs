use std::sync::OnceLock;

use engine::level::{Goal, Level};
use engine::{Game, Outcome, Scenario};
use words::t;

pub const MAX_STARS: u8 = 3;

/// A built-in level, with what the quest adds to it.
pub struct QuestLevel {
    /// The level's path in `levels/`, which its progress is stored under.
    pub id: &'static str,
    /// The targets for the second star and the third.
    targets: [u32; 2],
    pub(super) text: &'static str,
    /// The text is parsed when it is first needed.
    scenario: OnceLock<Scenario>,
}

/// What a win must also do to earn a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StarTarget {
    WithinSteps(u32),
    Score(u32),
}

impl QuestLevel {
    pub(super) const fn new(id: &'static str, targets: [u32; 2], text: &'static str) -> Self {
        Self { id, targets, text, scenario: OnceLock::new() }
    }

    /// The title that players see. The one in the level's text is part of its replay codes.
    pub fn title(&self) -> String {
        t!(quest_level_title[self.message_key()]).unwrap_or_default()
    }

    /// The level's idea, in a line for the player.
    pub fn tip(&self) -> String {
        t!(quest_level_tip[self.message_key()]).unwrap_or_default()
    }

    pub fn scenario(&self) -> &Scenario {
        self.scenario.get_or_init(|| {
            let scenario =
                Level::from_text(self.text).ok().and_then(|level| Scenario::of_level(level).ok());
            scenario.expect("the tests read every built-in level")
        })
    }

    pub fn level(&self) -> &Level {
        self.scenario().level().expect("the scenario is made from a level")
    }

    /// The targets for the second and third stars. They are scores where the goal fixes the steps.
    pub fn star_targets(&self) -> [StarTarget; 2] {
        let is_timed = matches!(self.level().goal, Goal::Steps(_));
        self.targets.map(if is_timed { StarTarget::Score } else { StarTarget::WithinSteps })
    }

    /// A win earns one star, and one more for each target that it meets. Anything else earns none.
    pub fn stars(&self, game: &Game) -> u8 {
        let is_met = |target: &StarTarget| match *target {
            StarTarget::WithinSteps(steps) => game.steps() <= steps,
            StarTarget::Score(score) => game.score() >= score,
        };
        match game.outcome() {
            Some(Outcome::Won) => 1 + self.star_targets().into_iter().filter(is_met).count() as u8,
            _ => 0,
        }
    }

    /// Whether this is `level`, title and all.
    pub(super) fn is(&self, level: &Level) -> bool {
        // Looking for the title first saves parsing all the other levels.
        !level.title.is_empty() && self.text.contains(&level.title) && self.level() == level
    }

    /// A message id cannot hold a slash, so the key is the file's name without its folder.
    fn message_key(&self) -> &'static str {
        self.id.split_once('/').map_or(self.id, |(_, file)| file)
    }
}
