use super::{Date, daily};
use crate::game::{Mode, Rules, RulesError, Scenario, Seats, Setup, Skill};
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

    /// The nearest to `scenario` that a query can say.
    pub fn like(scenario: &Scenario) -> Self {
        let fresh = Self::fresh(scenario.rules());
        if scenario.seats().count() > 1 { Self { seats: scenario.seats(), ..fresh } } else { fresh }
    }

    pub fn scenario(self) -> Scenario {
        Scenario::new(self.rules, self.seats).expect("a choice is made only of what can be played")
    }

    pub fn is_match(self) -> bool {
        self.seats.count() > 1
    }

    pub fn daily(date: Date) -> Self {
        Self { seeding: Seeding::Daily(date), ..Self::fresh(daily::rules(date)) }
    }

    /// What a race against `ghost` counts as: the daily game that it is, or else a chosen seed.
    pub fn for_race(ghost: &Replay, today: Date) -> Self {
        // Somewhere it is tomorrow already, by a clock that is wrong.
        let dates = std::iter::successors(Some(today.next()), |date| date.previous());
        let dailies = dates.filter(|&date| daily::seed(date) == ghost.seed).map(Self::daily);
        let chosen = Self { seeding: Seeding::Chosen(ghost.seed), ..Self::like(&ghost.scenario) };
        dailies.take(1).find(|daily| daily.allows(ghost)).unwrap_or(chosen)
    }

    /// Whether `replay` is a game of this choice.
    pub fn allows(self, replay: &Replay) -> bool {
        replay.scenario == self.scenario() && self.seed().is_none_or(|seed| seed == replay.seed)
    }

    pub fn seed(self) -> Option<u64> {
        match self.seeding {
            Seeding::Fresh => None,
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

    /// The shortest query that opens this choice. Equal choices give equal text, so it also
    /// names their stored data.
    pub fn query(self) -> String {
        let query = query_of(&self.rules) + &query_of_seats(self.seats);
        match self.seeding {
            Seeding::Fresh => query,
            Seeding::Chosen(seed) => format!("{query}&seed={seed}"),
            Seeding::Daily(date) => format!("daily={date}"),
        }
    }
}

/// A lone player has one rival unless a link says otherwise, and several players have none.
pub(super) fn usual_rivals(players: usize) -> usize {
    usize::from(players == 1)
}

fn query_of_seats(seats: Seats) -> String {
    let mut query = String::new();
    if seats.players() > 1 {
        query += &format!("&players={}", seats.players());
    }
    if seats.count() > 1 && seats.rivals() != usual_rivals(seats.players()) {
        query += &format!("&rivals={}", seats.rivals());
    }
    if seats.skill() != Skill::Normal {
        query += &format!("&skill={}", seats.skill().name());
    }
    query
}

/// The mode, and the link parameters in which `setup` differs from the mode's own.
pub(super) fn query_of(setup: &Setup) -> String {
    let Setup { mode, size, speed, apples, maze, twists } = *setup;
    let (own, mut query) = (mode.setup(), format!("mode={}", mode.name()));
    if size != own.size {
        query += &format!("&size={size}");
    }
    if speed != own.speed {
        query +=
            &speed.millis().map_or("&speed=manual".into(), |millis| format!("&speed={millis}"));
    }
    if apples != own.apples {
        query += &format!("&apples={apples}");
    }
    if maze != own.maze {
        query += &format!("&maze={}", maze.name());
    }
    if twists != own.twists {
        let names = Vec::from_iter(twists.iter().map(|twist| twist.name())).join(",");
        query += &format!("&twists={}", if names.is_empty() { "none" } else { &names });
    }
    query
}
