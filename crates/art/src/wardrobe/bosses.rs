//! The rivals at the end of each chapter of the quest, in the order of their seats.
//!
//! Nobody can wear them, and their patterns are their own, so a player never looks like one.

use super::dragons::{ANTLERS, CLUB, FAN, FLAME, FORK, Headgear, PLAIN, colours};
use super::{Dragon, Pattern};

const fn boss(headgear: Headgear, pattern: Pattern, all: [&'static str; 4]) -> Dragon {
    Dragon { headgear: Some(headgear), pattern, colours: colours(all), horn: "", ..PLAIN }
}

pub static GRASS_SNAKE: [Dragon; 1] = [Dragon {
    tail: FAN,
    ..boss(Headgear::Petals, Pattern::Spots, ["#c98443", "#a8652c", "#6b3a1c", "#ffd21f"])
}];

pub static KNIGHTS: [Dragon; 2] = [
    boss(Headgear::Helmet, Pattern::Crosses, ["#f6e9e4", "#dfd3d3", "#9a8794", "#e0263c"]),
    Dragon {
        tail: CLUB,
        ..boss(Headgear::Helmet, Pattern::Zigzags, ["#ffb347", "#f59420", "#a8500f", "#3f6dff"])
    },
];

pub static GUARDIAN: [Dragon; 1] = [Dragon {
    tail: CLUB,
    ..boss(Headgear::Headdress, Pattern::Crosses, ["#4f86f0", "#2f5fd8", "#1b2f86", "#ffc933"])
}];

pub static VIPER: [Dragon; 1] = [Dragon {
    tail: FORK,
    ..boss(Headgear::Hood, Pattern::Zigzags, ["#e06bf0", "#bb45d9", "#7a2bb0", "#ccff3d"])
}];

pub static ELDER: [Dragon; 1] = [Dragon {
    horn: ANTLERS,
    tail: FLAME,
    ..boss(Headgear::Crown, Pattern::Spots, ["#e8404f", "#c21f3f", "#6e1240", "#ffcf3d"])
}];

#[cfg(test)]
pub(crate) static ALL: [&[Dragon]; 5] = [&GRASS_SNAKE, &KNIGHTS, &GUARDIAN, &VIPER, &ELDER];
