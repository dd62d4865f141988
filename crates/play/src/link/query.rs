//! The one query that stands for a source, in links, in storage and in the browser's history.

use engine::{Rules, Seats, Setup, Skill, Speed};

use super::parameters::Parameters;
use super::reading::usual_rivals;
use crate::daily::Date;
use crate::id::SketchId;
use crate::source::Source;

impl Source {
    /// The shortest query that opens this source. Equal sources give equal text, so it also names
    /// their stored data.
    pub fn query(self) -> String {
        let game = |rules: Rules, seats| query_of(&rules) + &query_of_seats(seats, rules);
        match self {
            Self::Rules { rules, seats, seed: None } => game(rules, seats),
            Self::Rules { rules, seats, seed: Some(seed) } => {
                format!("{}&seed={seed}", game(rules, seats))
            }
            Self::Daily(daily) => format!("{}={}", daily.recipe.parameter(), daily.date),
            Self::Quest(number) => format!("quest={number}"),
            Self::Drawn { rules, seats, hash } => {
                format!("{}&level={hash:016x}", game(rules, seats))
            }
            Self::Trial { rules, seats, sketch } => {
                format!("{}&trial={sketch}", game(rules, seats))
            }
        }
    }

    /// Reads what [`Source::query`] wrote, and nothing else.
    pub fn from_query(query: &str) -> Option<Self> {
        let mut parameters = Parameters::new(query);
        let plain = parameters.source(Date::at(0))?;
        let hash = parameters.get("level").and_then(|hash| u64::from_str_radix(hash, 16).ok());
        let source = match (plain, hash, parameters.get("trial").and_then(SketchId::parse)) {
            (Self::Rules { rules, seats, .. }, Some(hash), _) => Self::Drawn { rules, seats, hash },
            (Self::Rules { rules, seats, .. }, None, Some(sketch)) => {
                Self::Trial { rules, seats, sketch }
            }
            _ => plain,
        };
        (source.query() == query).then_some(source)
    }
}

/// A speed as a link writes it, which [`Speed::parse`] reads.
pub fn speed_text(speed: Speed) -> String {
    speed.millis().map_or("manual".into(), |millis| millis.to_string())
}

/// The mode, and the link parameters in which `setup` differs from the mode's own.
pub fn query_of(setup: &Setup) -> String {
    let Setup { mode, size, speed, apples, maze, twists, .. } = *setup;
    let (own, mut query) = (mode.setup(), format!("mode={}", mode.name()));
    if size != own.size {
        query += &format!("&size={size}");
    }
    if speed != own.speed {
        query += &format!("&speed={}", speed_text(speed));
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

fn query_of_seats(seats: Seats, rules: Rules) -> String {
    let mut query = String::new();
    if seats == Seats::of(rules.mode) {
        return query;
    }
    if seats.players() > 1 {
        query += &format!("&players={}", seats.players());
    }
    if seats.rivals() != usual_rivals(seats.players()) {
        query += &format!("&rivals={}", seats.rivals());
    }
    if seats.skill() != Skill::Normal {
        query += &format!("&skill={}", seats.skill().name());
    }
    query
}
