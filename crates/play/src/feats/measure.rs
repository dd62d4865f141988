/// Something that feats count. A score counts only in a game that earns score prizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Score,
    /// How much of a board the snake has filled, in percent.
    Filled,
    ArcadeScore,
    FeastScore,
    ArenaScore,
    ChaseScore,
    MazeScore,
    /// A score at the fastest named speed, or faster.
    BlazeScore,
    /// A score with three twists or more.
    MixScore,
    /// The twists that have been played, other than those that came with a mode.
    TwistsPlayed,
    /// How often fire has cut the snake's own body in one game.
    TailsBurnt,
    /// The bonus creatures caught in one game.
    Creatures,
    /// The locks opened in one game.
    Locks,
    Stars,
    /// The quest's worlds whose last level is won.
    Bosses,
    /// The best medal of any daily game, from 1 for bronze.
    Medal,
    Streak,
    /// This is 1 once a match against rivals is won.
    RivalBeaten,
    /// This is 1 once a match against hard rivals is won.
    HardRivalBeaten,
    /// This is 1 once several people have played a match to its end.
    MatchWithFriend,
    /// This is 1 once a level is won that the player or a friend has drawn.
    DrawnLevelWon,
}

impl Measure {
    pub(crate) const BLAZE_MILLIS: u16 = 60;

    /// Each measure in the order above, with the name that it is stored under.
    pub(crate) const NAMED: [(Self, &str); 21] = [
        (Self::Score, "score"),
        (Self::Filled, "filled"),
        (Self::ArcadeScore, "arcade"),
        (Self::FeastScore, "feast"),
        (Self::ArenaScore, "arena"),
        (Self::ChaseScore, "chase"),
        (Self::MazeScore, "maze"),
        (Self::BlazeScore, "blaze"),
        (Self::MixScore, "mix"),
        (Self::TwistsPlayed, "twists"),
        (Self::TailsBurnt, "burnt"),
        (Self::Creatures, "creatures"),
        (Self::Locks, "locks"),
        (Self::Stars, "stars"),
        (Self::Bosses, "bosses"),
        (Self::Medal, "medal"),
        (Self::Streak, "streak"),
        (Self::RivalBeaten, "rival"),
        (Self::HardRivalBeaten, "hard"),
        (Self::MatchWithFriend, "friend"),
        (Self::DrawnLevelWon, "drawn"),
    ];
}
