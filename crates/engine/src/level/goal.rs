/// What wins a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Eat this many apples.
    Apples(u16),
    /// Reach an exit, which opens once this many apples are eaten.
    Exit(u16),
    /// Last this many steps.
    Steps(u16),
    /// Be the last snake alive in one round.
    Rivals,
}

impl Goal {
    /// An exit has room to show two digits.
    pub(super) const MAX_EXIT_APPLES: u16 = 99;

    /// Its number of apples or steps.
    pub fn count(self) -> u16 {
        if let Self::Steps(steps) = self { steps } else { self.apples() }
    }

    /// The same kind of goal, with another number.
    pub fn counting(self, count: u16) -> Self {
        match self {
            Self::Apples(_) => Self::Apples(count),
            Self::Exit(_) => Self::Exit(count),
            Self::Steps(_) => Self::Steps(count),
            Self::Rivals => self,
        }
    }

    /// The apples that it takes.
    pub(super) fn apples(self) -> u16 {
        match self {
            Self::Apples(apples) | Self::Exit(apples) => apples,
            Self::Steps(_) | Self::Rivals => 0,
        }
    }

    pub(super) fn is_in_range(self) -> bool {
        match self {
            Self::Apples(apples) => (1..=999).contains(&apples),
            Self::Exit(apples) => apples <= Self::MAX_EXIT_APPLES,
            Self::Steps(steps) => (1..=9999).contains(&steps),
            Self::Rivals => true,
        }
    }
}
