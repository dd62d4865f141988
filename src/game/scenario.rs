use super::{Mode, Rules, RulesError, Seats, Setup};

/// All that decides a game besides its seed and its turns: the rules, who plays, and for what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scenario {
    rules: Rules,
    seats: Seats,
}

impl Scenario {
    /// Several seats make it a match, whatever the mode of `rules`.
    pub fn new(rules: Rules, seats: Seats) -> Result<Self, RulesError> {
        let mode = if seats.count() > 1 { Mode::Versus } else { rules.mode };
        let rules = Rules::new(Setup { mode, ..*rules })?;
        if rules.speed.millis().is_none() && seats.players() > 1 {
            return Err(RulesError::ManualForOne);
        }
        Ok(Self { rules, seats })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seats(&self) -> Seats {
        self.seats
    }

    /// Whether it is played in rounds.
    pub fn is_match(&self) -> bool {
        self.seats.count() > 1
    }
}

impl From<Rules> for Scenario {
    fn from(rules: Rules) -> Self {
        Self { rules, seats: Seats::SOLO }
    }
}
