//! The shapes of what every game has. Terrain, items and marks bring their own.

use crate::look::Material::*;
use crate::look::Paint::*;
use crate::look::{RoundedBox, Shape, ball, flat, glass, solid};

/// The ghost is slimmer than a dragon, so that it is hidden where both are on one cell.
pub const GHOST_HEAD: Shape = &[
    glass(Ghost, [0, 30, 0], [38, 28, 40], 26),
    ball(Ghost, [-18, 52, -18], 9),
    ball(Ghost, [18, 52, -18], 9),
];
pub const GHOST_TRUNK: RoundedBox = glass(Ghost, [0, 30, 0], [24; 3], 24);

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
