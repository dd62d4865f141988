//! What each thing looks like, as a few rounded boxes. Each differs by shape as well as colour.
//!
//! Lengths are hundredths of a cell: x to the right, y up and z backward, for a thing facing up.

use super::palette::Paint::{self, *};
use Finish::*;

/// One box, as the vertex shader's `place` and `form`.
type Part = [i8; 8];
pub type Shape = &'static [Part];

/// How a box is shaded. The shaders know these by number.
#[derive(Clone, Copy)]
enum Finish {
    Solid,
    Glass,
    /// This and those after it lie flat on the floor.
    Grid,
    Ring,
    /// A ring that fades as the glide ends.
    Ripple,
}

/// A box around `middle` that reaches `half` each way, with edges rounded by `radius`.
const fn part(finish: Finish, paint: Paint, middle: [i8; 3], half: [i8; 3], radius: i8) -> Part {
    let look = finish as i8 * 16 + paint as i8;
    [middle[0], middle[1], middle[2], look, half[0], half[1], half[2], radius]
}

const fn ball(paint: Paint, middle: [i8; 3], radius: i8) -> Part {
    part(Solid, paint, middle, [radius; 3], radius)
}

const fn flat(finish: Finish, paint: Paint, radius: i8) -> Part {
    part(finish, paint, [0; 3], [radius; 3], radius)
}

/// The shapes of one snake.
pub struct Skin {
    pub head: Shape,
    pub body: Shape,
    /// Stretched from each segment to the next, so that a tight coil can be followed.
    pub spine: Shape,
}

pub const SNAKE: Skin = Skin {
    head: &[
        part(Solid, Head, [0, 36, 6], [46, 36, 42], 22),
        part(Solid, Head, [0, 24, -24], [33, 22, 29], 17),
        ball(Eye, [-25, 65, -19], 13),
        ball(Eye, [25, 65, -19], 13),
        ball(Eye, [-12, 43, -42], 4),
        ball(Eye, [12, 43, -42], 4),
        part(Solid, Bonus, [-26, 78, 30], [7, 18, 8], 7),
        part(Solid, Bonus, [26, 78, 30], [7, 18, 8], 7),
    ],
    body: &[
        part(Solid, Snake, [0, 30, 0], [41, 30, 44], 19),
        part(Solid, Head, [0, 60, 0], [7, 10, 22], 7),
    ],
    spine: &[part(Solid, Snake, [0, 28, 0], [35, 27, 35], 20)],
};

/// Slimmer than [`SNAKE`], so that it hides inside where both are on one cell.
pub const GHOST: Skin = Skin {
    head: &[
        part(Glass, Ghost, [0, 30, 0], [38, 28, 40], 26),
        ball(Ghost, [-18, 52, -18], 9),
        ball(Ghost, [18, 52, -18], 9),
    ],
    body: &[part(Glass, Ghost, [0, 28, 0], [32, 26, 32], 24)],
    spine: &[part(Glass, Ghost, [0, 24, 0], [13, 13, 13], 13)],
};

pub const APPLE: Shape = &[
    ball(Apple, [0, 40, 0], 41),
    part(Solid, Block, [0, 84, 0], [4, 12, 4], 4),
    part(Solid, Snake, [16, 87, -2], [14, 4, 8], 4),
];
pub const WINGS: Shape = &[
    part(Solid, Ghost, [-42, 54, 6], [15, 9, 20], 9),
    part(Solid, Ghost, [42, 54, 6], [15, 9, 20], 9),
];
pub const BITE: Shape = &[flat(Ripple, Apple, 60)];

pub const PORTAL: Shape = &[flat(Ring, Portal, 46), ball(Portal, [0, 24, 0], 26)];
/// Both ends of a portal wear the same number of these.
pub const PORTAL_BEAD: Shape = &[ball(Portal, [0, 16, 44], 11)];

pub const BEETLE: Shape = &[
    part(Solid, Bonus, [0, 24, 10], [27, 22, 33], 22),
    ball(Bonus, [0, 24, -30], 18),
    ball(Eye, [-9, 37, -35], 6),
    ball(Eye, [9, 37, -35], 6),
    part(Solid, Eye, [0, 44, 12], [2, 3, 18], 2),
];
pub const BEETLE_LEGS: Shape = &[part(Solid, Bonus, [0, 10, 6], [48, 4, 4], 4)];

pub const BLOCK: Shape = &[part(Solid, Block, [0, 24, 0], [47, 28, 47], 7)];
pub const ROUTE: Shape = &[part(Solid, Route, [0, 4, 0], [14, 4, 14], 4)];
pub const CRASH: Shape = &[
    flat(Ring, Danger, 78),
    part(Solid, Danger, [0, 104, 0], [50, 8, 9], 7),
    part(Solid, Danger, [0, 104, 0], [9, 8, 50], 7),
];

pub const FLOOR: Shape = &[flat(Grid, FloorLine, 0)];
pub const POST: Shape = &[part(Solid, Wall, [0, 25, 0], [11, 37, 11], 7)];
pub const WALL: Shape = &[
    part(Solid, Wall, [0, -4, 0], [6, 8, 6], 3),
    part(Solid, Wall, [0, 50, 0], [4, 3, 4], 3),
    part(Glass, Wall, [0, 25, 0], [3, 25, 3], 1),
];
/// Dots an edge that the snake can cross.
pub const STUD: Shape = &[ball(Wall, [0, 2, 0], 10)];
