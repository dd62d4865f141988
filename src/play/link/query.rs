//! The one query that stands for a choice, in links, in storage and in the browser's history.

use super::parameters::Parameters;
use crate::game::{Seats, Setup, Skill};
use crate::play::profile::SketchId;
use crate::play::{Choice, Date, Seeding};

impl Choice {
    /// The shortest query that opens this choice. Equal choices give equal text, so it also
    /// names their stored data.
    pub fn query(self) -> String {
        let query = query_of(&self.rules) + &query_of_seats(self.seats);
        match self.seeding {
            Seeding::Fresh => query,
            Seeding::Chosen(seed) => format!("{query}&seed={seed}"),
            Seeding::Daily(date) => format!("daily={date}"),
            Seeding::Quest(number) => format!("quest={number}"),
            Seeding::Drawn(hash) => format!("{query}&level={hash:016x}"),
            Seeding::Trial(id) => format!("{query}&trial={id}"),
        }
    }

    /// Reads what [`Choice::query`] wrote, and nothing else.
    pub fn from_query(query: &str) -> Option<Self> {
        let mut parameters = Parameters::new(query);
        let choice = parameters.choice(Date::at(0))?;
        let hash = parameters.get("level").and_then(|hash| u64::from_str_radix(hash, 16).ok());
        let trial = parameters.get("trial").and_then(SketchId::parse).map(Seeding::Trial);
        let seeding = hash.map(Seeding::Drawn).or(trial).unwrap_or(choice.seeding);
        Some(Self { seeding, ..choice }).filter(|choice| choice.query() == query)
    }
}

/// The mode, and the link parameters in which `setup` differs from the mode's own.
pub fn query_of(setup: &Setup) -> String {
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

/// Reads the rules in a query without checking that they make sense together.
pub fn parse_setup(query: &str) -> Setup {
    Parameters::new(query).setup()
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

/// A lone player has one rival unless a link says otherwise, and several players have none.
pub(super) fn usual_rivals(players: usize) -> usize {
    usize::from(players == 1)
}
