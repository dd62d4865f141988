use crate::{Mode, RulesError, Skill};

/// Who steers the snakes. Seats count from 0, and the players' come before the rivals'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    players: u8,
    rivals: u8,
    skill: Skill,
}

impl Seats {
    pub const MAX: usize = 4;
    pub const SOLO: Self = Self { players: 1, rivals: 0, skill: Skill::Normal };
    pub(crate) const DUEL: Self = Self { rivals: 1, ..Self::SOLO };

    /// The seats of a match.
    pub fn new(players: usize, rivals: usize, skill: Skill) -> Result<Self, RulesError> {
        Self::at_least(2, players, rivals, skill)
    }

    /// Refuses fewer seats than `min`. With no rival the skill means nothing, and is dropped.
    pub(crate) fn at_least(
        min: usize,
        players: usize,
        rivals: usize,
        skill: Skill,
    ) -> Result<Self, RulesError> {
        if players == 0 || !(min..=Self::MAX).contains(&players.saturating_add(rivals)) {
            return Err(RulesError::Seats);
        }
        let skill = if rivals == 0 { Skill::Normal } else { skill };
        Ok(Self { players: players as u8, rivals: rivals as u8, skill })
    }

    /// The seats that `mode` has by default.
    pub fn of(mode: Mode) -> Self {
        if mode == Mode::Versus { Self::DUEL } else { Self::SOLO }
    }

    pub fn players(self) -> usize {
        self.players.into()
    }

    pub fn rivals(self) -> usize {
        self.rivals.into()
    }

    pub fn skill(self) -> Skill {
        self.skill
    }

    pub fn count(self) -> usize {
        self.players() + self.rivals()
    }

    pub fn is_rival(self, seat: usize) -> bool {
        seat >= self.players()
    }
}
