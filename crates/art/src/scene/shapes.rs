//! The shapes of what every game has. Terrain, items and marks bring their own.

use crate::look::Material::*;
use crate::look::Paint::*;
use crate::look::{Shape, ball, flat, glass, solid};

/// The shapes of one snake.
pub struct SnakeShapes {
    pub head: Shape,
    pub body: Shape,
    /// Each of four snakes has its own ridge on its back, so that they differ by more than colour.
    pub ridges: [Shape; 4],
    /// The spine joins each segment to the next, so that the eye can follow a tight coil.
    pub spine: Shape,
}

pub const SNAKE: SnakeShapes = SnakeShapes {
    head: &[
        solid(Head, [0, 36, 6], [46, 36, 42], 22),
        solid(Head, [0, 24, -24], [33, 22, 29], 17),
        ball(Eye, [-25, 65, -19], 13),
        ball(Eye, [25, 65, -19], 13),
        ball(Eye, [-12, 43, -42], 4),
        ball(Eye, [12, 43, -42], 4),
        solid(Bonus, [-26, 78, 30], [7, 18, 8], 7),
        solid(Bonus, [26, 78, 30], [7, 18, 8], 7),
    ],
    body: &[solid(Snake, [0, 30, 0], [41, 30, 44], 19)],
    ridges: [
        &[solid(Head, [0, 60, 0], [7, 10, 22], 7)],
        &[ball(Bonus, [0, 60, 0], 17)],
        &[solid(Steel, [0, 58, 0], [32, 7, 7], 6)],
        &[ball(Bonus, [-19, 59, 0], 9), ball(Bonus, [19, 59, 0], 9)],
    ],
    spine: &[solid(Snake, [0, 28, 0], [35, 27, 35], 20)],
};

/// The ghost is slimmer than [`SNAKE`], so that it is hidden where both are on one cell.
pub const GHOST: SnakeShapes = SnakeShapes {
    head: &[
        glass(Ghost, [0, 30, 0], [38, 28, 40], 26),
        ball(Ghost, [-18, 52, -18], 9),
        ball(Ghost, [18, 52, -18], 9),
    ],
    body: &[glass(Ghost, [0, 28, 0], [32, 26, 32], 24)],
    ridges: [&[]; 4],
    spine: &[glass(Ghost, [0, 24, 0], [13, 13, 13], 13)],
};

pub const APPLE: Shape = &[
    ball(Apple, [0, 40, 0], 41),
    solid(Block, [0, 84, 0], [4, 12, 4], 4),
    solid(Snake, [16, 87, -2], [14, 4, 8], 4),
];
/// A hole marks where a body goes into a portal or comes out.
pub const HOLE: Shape = &[flat(Ring, Ghost, 62), solid(Night, [0, 1, 0], [56, 2, 56], 2)];
pub const BITE: Shape = &[flat(Ripple, Apple, 60)];

/// A shadow is stretched over cells that cannot be seen.
pub const SHADOW: Shape = &[solid(Night, [0, 1, 0], [50, 2, 50], 0)];
pub const ROUTE: Shape = &[solid(Route, [0, 4, 0], [14, 4, 14], 4)];
pub const CRASH: Shape = &[
    flat(Ring, Danger, 78),
    solid(Danger, [0, 104, 0], [50, 8, 9], 7),
    solid(Danger, [0, 104, 0], [9, 8, 50], 7),
];

pub const FLOOR: Shape = &[flat(Grid, FloorLine, 0)];
pub const POST: Shape = &[solid(Wall, [0, 25, 0], [11, 37, 11], 7)];
pub const WALL: Shape = &[
    solid(Wall, [0, -4, 0], [6, 8, 6], 3),
    solid(Wall, [0, 50, 0], [4, 3, 4], 3),
    glass(Wall, [0, 25, 0], [3, 25, 3], 1),
];
/// Studs mark an edge that the snake can cross.
pub const STUD: Shape = &[ball(Wall, [0, 2, 0], 10)];
