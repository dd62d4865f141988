use super::item::{WardrobeItem, item};

/// The scenery that a game is played in. Its colours are in `styles/worlds.css`, under its name.
#[derive(Debug, PartialEq, Eq)]
pub struct World {
    pub item: WardrobeItem,
}

/// The first world leaves the board in the theme's own colours.
pub static WORLDS: [World; 9] = [
    World { item: item("plain") },
    World { item: item("meadow") },
    World { item: item("dunes") },
    World { item: item("volcano") },
    World { item: item("glacier") },
    World { item: item("galaxy") },
    World { item: item("castle") },
    World { item: item("marsh") },
    World { item: item("clouds") },
];
