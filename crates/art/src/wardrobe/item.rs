/// What every dragon, food and world has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WardrobeItem {
    /// The name is stored, so it never changes. Players read `words::names::wardrobe_item` instead.
    pub name: &'static str,
    pub requirement: Requirement,
}

pub(super) const fn item(name: &'static str, requirement: Requirement) -> WardrobeItem {
    WardrobeItem { name, requirement }
}

/// What unlocks an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    Free,
    /// The player has reached this score in one game.
    Score(u64),
    /// The player has played the daily game on this many days in a row.
    Streak(u64),
    /// The player has won this many of the quest's stars.
    Stars(u64),
}
