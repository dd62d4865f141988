/// A named starting point for a set of [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// 15×15, with the dragon.
    Classic,
    /// 30×30, faster with every level.
    Arcade,
    /// 50×50, with big apples.
    Feast,
    /// 20×20, from length 10.
    Arena,
    /// 15×15, with flying apples.
    Chase,
    /// 24×18, for a [`Match`](crate::Match).
    Versus,
}

#[doc(hidden)]
impl Mode {
    /// Replays store a mode as its index in this list, so new ones go at the end.
    pub const ALL: [Self; 6] =
        [Self::Classic, Self::Arcade, Self::Feast, Self::Arena, Self::Chase, Self::Versus];

    /// The modes that are played alone.
    pub const SOLO: [Self; 5] =
        [Self::Classic, Self::Arcade, Self::Feast, Self::Arena, Self::Chase];

    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
            Self::Feast => "feast",
            Self::Arena => "arena",
            Self::Chase => "chase",
            Self::Versus => "versus",
        }
    }
}
