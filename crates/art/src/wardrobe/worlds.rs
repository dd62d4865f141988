use super::Requirement::{Free, Score, Stars, Streak};
use super::item::{WardrobeItem, item};

/// The scenery that a game is played in. Its colours are in `styles/worlds.css`, under its name.
#[derive(Debug, PartialEq, Eq)]
pub struct World {
    pub item: WardrobeItem,
}

/// The first world leaves the board in the theme's own colours.
pub static WORLDS: [World; 9] = [
    World { item: item("plain", Free) },
    World { item: item("meadow", Free) },
    World { item: item("dunes", Score(20)) },
    World { item: item("volcano", Score(50)) },
    World { item: item("glacier", Streak(4)) },
    World { item: item("galaxy", Streak(10)) },
    World { item: item("castle", Stars(20)) },
    World { item: item("marsh", Stars(65)) },
    World { item: item("clouds", Stars(95)) },
];
