use super::profile::SketchId;
use super::{Date, daily};
use crate::game::{Mode, Rules, RulesError, Scenario, Seats};
use crate::quest::QuestLevel;
use crate::replay::Replay;

/// Which game the player has picked: a set of rules, who plays, and where its seed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub rules: Rules,
    pub seats: Seats,
    pub seeding: Seeding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    Fresh,
    Chosen(u64),
    Daily(Date),
    /// The quest's level of this number. A level has a seed of its own.
    Quest(usize),
    /// The level with this hash. It is in the codes of its runs, and nowhere else.
    Drawn(u64),
    /// One of the player's levels, as its author tries it out.
    Trial(SketchId),
}

impl Default for Choice {
    fn default() -> Self {
        Self::fresh(Mode::Classic.into())
    }
}

impl Choice {
    pub fn fresh(rules: Rules) -> Self {
        Self { rules, seats: Seats::of(rules.mode), seeding: Seeding::Fresh }
    }

    /// On a fresh seed, if these seats can play by these rules.
    pub fn seated(rules: Rules, seats: Seats) -> Result<Self, RulesError> {
        Scenario::new(rules, seats).map(|scenario| Self::like(&scenario))
    }

    /// The choice that `scenario` is a game of, whatever its seed.
    pub fn like(scenario: &Scenario) -> Self {
        let seeding = scenario.level().map_or(Seeding::Fresh, |level| {
            QuestLevel::number_of(level)
                .map_or_else(|| Seeding::Drawn(level.hash()), Seeding::Quest)
        });
        Self { seeding, ..Self::with_rules_of(scenario) }
    }

    pub fn quest(number: usize) -> Option<Self> {
        let scenario = Scenario::of_level(QuestLevel::numbered(number)?.level()).ok()?;
        Some(Self { seeding: Seeding::Quest(number), ..Self::with_rules_of(&scenario) })
    }

    pub fn trial(scenario: &Scenario, id: SketchId) -> Self {
        Self { seeding: Seeding::Trial(id), ..Self::with_rules_of(scenario) }
    }

    fn with_rules_of(scenario: &Scenario) -> Self {
        let fresh = Self::fresh(scenario.rules());
        if scenario.seats().count() > 1 { Self { seats: scenario.seats(), ..fresh } } else { fresh }
    }

    /// Of a level that is not built in, it has only the rules.
    pub fn scenario(self) -> Scenario {
        let scenario = match self.quest_level() {
            Some(entry) => Scenario::of_level(entry.level()),
            None => Scenario::new(self.rules, self.seats),
        };
        scenario.expect("a choice is made only of what can be played")
    }

    pub fn is_match(self) -> bool {
        self.seats.count() > 1 && !self.is_level()
    }

    pub fn is_level(self) -> bool {
        matches!(self.seeding, Seeding::Quest(_) | Seeding::Drawn(_) | Seeding::Trial(_))
    }

    pub fn is_drawn(self) -> bool {
        matches!(self.seeding, Seeding::Drawn(_))
    }

    pub fn quest_number(self) -> Option<usize> {
        if let Seeding::Quest(number) = self.seeding { Some(number) } else { None }
    }

    pub fn quest_level(self) -> Option<&'static QuestLevel> {
        QuestLevel::numbered(self.quest_number()?)
    }

    /// As much of it as a link's query can say.
    pub fn for_link(self) -> Self {
        match self.seeding {
            Seeding::Drawn(_) | Seeding::Trial(_) => Self { seeding: Seeding::Fresh, ..self },
            _ => self,
        }
    }

    pub fn daily(date: Date) -> Self {
        Self { seeding: Seeding::Daily(date), ..Self::fresh(daily::rules(date)) }
    }

    /// What a race against `ghost` counts as: its level or daily game, or else a chosen seed.
    pub fn for_race(ghost: &Replay, today: Date) -> Self {
        if ghost.scenario.level().is_some() {
            return Self::like(&ghost.scenario);
        }
        // Somewhere it is tomorrow already, by a clock that is wrong.
        let dates = std::iter::successors(Some(today.next()), |date| date.previous());
        let dailies = dates.filter(|&date| daily::seed(date) == ghost.seed).map(Self::daily);
        let chosen = Self { seeding: Seeding::Chosen(ghost.seed), ..Self::like(&ghost.scenario) };
        dailies.take(1).find(|daily| daily.allows(ghost)).unwrap_or(chosen)
    }

    /// Whether `replay` is a game of this choice.
    pub fn allows(self, replay: &Replay) -> bool {
        if let Seeding::Drawn(hash) = self.seeding {
            return replay.scenario.level().is_some_and(|level| level.hash() == hash);
        }
        replay.scenario == self.scenario() && self.seed().is_none_or(|seed| seed == replay.seed)
    }

    pub fn seed(self) -> Option<u64> {
        match self.seeding {
            Seeding::Fresh | Seeding::Quest(_) | Seeding::Drawn(_) | Seeding::Trial(_) => None,
            Seeding::Chosen(seed) => Some(seed),
            Seeding::Daily(date) => Some(daily::seed(date)),
        }
    }

    pub fn date(self) -> Option<Date> {
        match self.seeding {
            Seeding::Daily(date) => Some(date),
            _ => None,
        }
    }

    /// The choice that stands for all that share this one's records: chosen seeds share theirs.
    pub fn for_records(self) -> Self {
        match self.seeding {
            Seeding::Chosen(_) => Self { seeding: Seeding::Chosen(0), ..self },
            _ => self,
        }
    }
}
