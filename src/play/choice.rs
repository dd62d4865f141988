use super::{Date, daily};
use crate::game::{Mode, Rules, Setup};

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
        if let Some(date) = self.date() {
            return format!("daily={date}");
        }
        let mut query = format!("mode={}", self.rules.mode.name());
        for (name, value) in self.changes_to_mode() {
            query += &format!("&{name}={value}");
        }
        if let Seeding::Chosen(seed) = self.seeding {
            query += &format!("&seed={seed}");
        }
        query
    }

    /// The link parameters in which the rules differ from their mode's own.
    pub fn changes_to_mode(self) -> impl Iterator<Item = (&'static str, String)> {
        let pairs = parameters(&self.rules).into_iter().zip(parameters(&self.rules.mode.setup()));
        pairs.filter(|(chosen, own)| chosen != own).map(|(chosen, _)| chosen)
    }
}

fn parameters(setup: &Setup) -> [(&'static str, String); 5] {
    let twists: Vec<&str> = setup.twists.iter().map(|twist| twist.name()).collect();
    [
        ("size", setup.size.to_string()),
        ("speed", setup.speed.millis().map_or("manual".into(), |millis| millis.to_string())),
        ("apples", setup.apples.to_string()),
        ("maze", setup.maze.name().into()),
        ("twists", if twists.is_empty() { "none".into() } else { twists.join(",") }),
    ]
}
