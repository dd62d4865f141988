//! Lays out a frame as shapes, each with the start and the end of its glide.

use super::pieces::{FULL_SIZE, FULL_TURN, Pieces, Pose, Spot};
use super::snake::{self, Stride};
use super::{Frame, shapes};
use crate::game::{Apple, Board, Cell, Direction, Size, Tile};

/// As much of a frame as the next one needs to know what moved.
pub struct Snapshot {
    pub head: Cell,
    /// The ghost's head and length.
    ghost: Option<(Cell, usize)>,
    apples: Vec<Apple>,
}

impl Snapshot {
    pub fn of(frame: &Frame<'_>) -> Self {
        Self {
            head: frame.board.head(),
            ghost: frame.ghost.map(|ghost| (ghost.head(), ghost.snake().len())),
            apples: frame.board.apples().to_vec(),
        }
    }
}

pub fn lay_out(frame: &Frame<'_>, before: &Snapshot) -> Pieces {
    let (board, size) = (frame.board, frame.board.size());
    let at = |cell| Pose::at(Spot::of(cell, size));
    let mut pieces = Pieces::default();

    pieces.add(shapes::FLOOR, Pose::between(corner(size, -1, -1), corner(size, 1, 1)));
    for cell in size.cells() {
        match board.tile(cell) {
            Tile::Block => pieces.add(shapes::BLOCK, at(cell)),
            Tile::Bonus => add_beetle(&mut pieces, at(cell)),
            _ => {}
        }
    }
    for &cell in frame.route {
        pieces.add(shapes::ROUTE, at(cell).turned(FULL_TURN / 8));
    }
    for apple in board.apples() {
        let mut pose = apple_pose(apple, size);
        match before.apples.iter().find(|earlier| earlier.number == apple.number) {
            Some(earlier) => pose.start = apple_pose(earlier, size).start,
            None => pose.start_size = 0,
        }
        add_apple(&mut pieces, apple, pose);
    }
    if frame.ate {
        pieces.add(shapes::BITE, at(board.head()).sized(FULL_SIZE / 2, i8::MAX));
        if let Some(eaten) = before.apples.iter().find(|apple| apple.covers(board.head())) {
            add_apple(&mut pieces, eaten, Pose { end_size: 0, ..apple_pose(eaten, size) });
        }
    }

    // A fatal step counts as a step, but moves nothing.
    let stride = Stride { moved: board.head() != before.head, grew: frame.ate };
    snake::add(&mut pieces, &shapes::SNAKE, board, frame.heading, stride);
    if let Some(cell) = frame.crash {
        pieces.add(shapes::CRASH, at(cell).turned(FULL_TURN / 8).sized(0, FULL_SIZE));
    }
    if let Some(ghost) = frame.ghost {
        let (head, length) = before.ghost.unwrap_or((ghost.head(), 0));
        let stride = Stride { moved: ghost.head() != head, grew: ghost.snake().len() > length };
        snake::add(&mut pieces, &shapes::GHOST, ghost, ghost.heading(), stride);
    }
    add_edges(&mut pieces, board);
    pieces
}

fn apple_pose(apple: &Apple, size: Size) -> Pose {
    let (first, side) = (Spot::of(apple.cell, size), apple.side as i8);
    let middle = Spot { x: first.x + side - 1, z: first.z + side - 1 };
    Pose::at(middle).sized(FULL_SIZE * side, FULL_SIZE * side)
}

fn add_apple(pieces: &mut Pieces, apple: &Apple, mut pose: Pose) {
    if apple.drift != (0, 0) {
        pieces.add(shapes::WINGS, pose);
    }
    let Some(pair) = apple.pair else {
        return pieces.add(shapes::APPLE, pose);
    };
    pose.tint = pair - 1;
    pieces.add(shapes::PORTAL, pose);
    for bead in 0..pair {
        pieces.add(shapes::PORTAL_BEAD, pose.turned((FULL_TURN as u8 / pair * bead) as i8));
    }
}

fn add_beetle(pieces: &mut Pieces, pose: Pose) {
    pieces.add(shapes::BEETLE, pose);
    for pair in -1..2 {
        pieces.add(shapes::BEETLE_LEGS, pose.turned(pair * (FULL_TURN / 10)));
    }
}

/// Walls, or a dotted line where the edges wrap.
fn add_edges(pieces: &mut Pieces, board: &Board) {
    let size = board.size();
    let mut spot = corner(size, -1, 1);
    for way in Direction::ALL {
        let start = spot;
        for _ in 0..if way.is_vertical() { size.rows } else { size.cols } {
            spot = spot.toward(way, 2);
            if board.wraps() {
                pieces.add(shapes::STUD, Pose::at(spot));
            }
        }
        if !board.wraps() {
            pieces.add(shapes::POST, Pose::at(spot));
            pieces.add(shapes::WALL, Pose::between(start, spot));
        }
    }
}

/// The corner of the floor on the side that the signs `x` and `z` give.
fn corner(size: Size, x: i8, z: i8) -> Spot {
    Spot { x: x * size.cols as i8, z: z * size.rows as i8 }
}
