use super::{Date, daily};
use crate::game::{Mode, Rules, Setup};
use crate::replay::Replay;

/// Which game the player has picked: a set of rules, and where its seed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub rules: Rules,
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
        Self { rules, seeding: Seeding::Fresh }
    }

    pub fn daily(date: Date) -> Self {
        Self { rules: daily::rules(date), seeding: Seeding::Daily(date) }
    }

    /// What a race against `ghost` counts as: the daily game that it is, or else a chosen seed.
    pub fn for_race(ghost: &Replay, today: Date) -> Self {
        // Somewhere it is tomorrow already, by a clock that is wrong.
        let dates = std::iter::successors(Some(today.next()), |date| date.previous());
        let dailies = dates.filter(|&date| daily::seed(date) == ghost.seed).map(Self::daily);
        let chosen = Self { rules: ghost.rules(), seeding: Seeding::Chosen(ghost.seed) };
        dailies.take(1).find(|daily| daily.allows(ghost)).unwrap_or(chosen)
    }

    /// Whether `replay` is a game of this choice.
    pub fn allows(self, replay: &Replay) -> bool {
        replay.scenario == self.rules.into() && self.seed().is_none_or(|seed| seed == replay.seed)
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
        match self.seeding {
            Seeding::Fresh => query_of(&self.rules),
            Seeding::Chosen(seed) => format!("{}&seed={seed}", query_of(&self.rules)),
            Seeding::Daily(date) => format!("daily={date}"),
        }
    }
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
