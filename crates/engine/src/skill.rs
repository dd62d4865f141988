/// How well a computer rival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// A beginner, who wanders to apples and makes mistakes.
    Easy,
    /// A careful player, who avoids traps.
    Normal,
    /// A hunter, who takes space and cuts others off.
    Hard,
}

#[doc(hidden)]
impl Skill {
    /// Codes store a skill as its index in this list, so new ones go at the end.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// What links call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }
}
