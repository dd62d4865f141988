use super::Price::{Free, Score, Stars, Streak};
use super::{Tag, tag};

/// The ground that a game is played on. Its colours are in `styles/worlds.css`, under its name.
#[derive(Debug, PartialEq, Eq)]
pub struct World {
    pub tag: Tag,
}

/// The first is the theme's own.
pub static WORLDS: [World; 9] = [
    World { tag: tag("plain", Free) },
    World { tag: tag("meadow", Free) },
    World { tag: tag("dunes", Score(20)) },
    World { tag: tag("volcano", Score(50)) },
    World { tag: tag("glacier", Streak(4)) },
    World { tag: tag("galaxy", Streak(10)) },
    World { tag: tag("castle", Stars(20)) },
    World { tag: tag("marsh", Stars(65)) },
    World { tag: tag("clouds", Stars(95)) },
];
