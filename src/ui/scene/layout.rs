//! Lays out a frame as shapes, each with the start and the end of its glide.

use super::pieces::{FULL_SIZE, FULL_TURN, FloorPoint, Pieces, Pose};
use super::snake::{self, Staging};
use super::{Frame, shapes};
use crate::game::look::ball;
use crate::game::{Apple, Board, Cell, Direction, Piece, Size};

/// As much of a frame as the next one needs to know what moved.
pub struct Snapshot {
    pub head: Cell,
    ghost_head: Option<Cell>,
    apples: Vec<Apple>,
}

impl Snapshot {
    pub fn of(frame: &Frame<'_>) -> Self {
        Self {
            head: frame.board.head(),
            ghost_head: frame.ghost.map(Board::head),
            apples: frame.board.apples().to_vec(),
        }
    }
}

pub fn lay_out(frame: &Frame<'_>, before: &Snapshot) -> Pieces {
    let (board, size, lighting) = (frame.board, frame.board.size(), frame.board.lighting());
    let at = |cell| Pose::at(FloorPoint::of(cell, size));
    let is_lit = &|cell| lighting.shows(cell);
    let mut pieces = Pieces::default();

    pieces.add(shapes::FLOOR, Pose::between(corner(size, -1, -1), corner(size, 1, 1)));
    for (start, length) in lighting.shadows() {
        let end = Cell::new(start.row, start.col + length - 1);
        pieces.add(
            shapes::SHADOW,
            Pose::between(FloorPoint::of(start, size), FloorPoint::of(end, size)),
        );
    }
    for (cell, piece) in board.pieces().filter(|(cell, _)| is_lit(*cell)) {
        // What waits under a snake would hide it.
        let is_faint = piece.is_faint || (piece.is_solid() && board.square(*cell).has_snake());
        add_piece(&mut pieces, board, piece, Pose { is_faint, ..at(*cell) });
    }
    for segment in board.snakes().iter().flat_map(|snake| snake.segments()) {
        for side in Direction::ALL {
            if let Some(kind) = board.flank(segment.cell, side).filter(|_| is_lit(segment.cell)) {
                pieces.add(kind.shape, at(segment.cell).facing(side));
            }
        }
    }
    for &cell in frame.route {
        pieces.add(shapes::ROUTE, at(cell).turned(FULL_TURN / 8));
    }
    add_apples(&mut pieces, frame, before);

    // A fatal step counts as a step, but moves nothing.
    let (heading, moved) = (frame.heading, board.head() != before.head);
    snake::add_all(&mut pieces, &Staging { board, skin: &shapes::SNAKE, heading, moved, is_lit });
    if let Some(cell) = frame.crash {
        pieces.add(shapes::CRASH, at(cell).turned(FULL_TURN / 8).sized(0, FULL_SIZE));
    }
    if let Some(board) = frame.ghost {
        let (skin, heading) = (&shapes::GHOST, board.heading());
        let moved = before.ghost_head.is_some_and(|head| head != board.head());
        snake::add_all(&mut pieces, &Staging { board, skin, heading, moved, is_lit });
    }
    add_edges(&mut pieces, board);
    pieces
}

fn add_apples(pieces: &mut Pieces, frame: &Frame<'_>, before: &Snapshot) {
    let (board, size) = (frame.board, frame.board.size());
    for apple in board.apples() {
        let mut pose = apple_pose(apple, size);
        let earlier = before.apples.iter().find(|earlier| earlier.number == apple.number);
        match earlier.filter(|earlier| earlier.cell.is_within(1, apple.cell)) {
            Some(earlier) => pose.start = apple_pose(earlier, size).start,
            None => pose.start_size = 0,
        }
        add_apple(pieces, board, apple, pose);
    }
    if frame.ate {
        let is_gone = |old: &&Apple| board.apples().iter().all(|apple| apple.number != old.number);
        for eaten in before.apples.iter().filter(is_gone) {
            let pose = apple_pose(eaten, size);
            pieces.add(shapes::BITE, pose.sized(FULL_SIZE / 2, i8::MAX));
            add_apple(pieces, board, eaten, Pose { end_size: 0, ..pose });
        }
    }
}

fn apple_pose(apple: &Apple, size: Size) -> Pose {
    let (first, side) = (FloorPoint::of(apple.cell, size), apple.side as i8);
    let middle = FloorPoint { x: first.x + side - 1, z: first.z + side - 1 };
    Pose {
        is_faint: apple.is_faint(),
        ..Pose::at(middle).sized(FULL_SIZE * side, FULL_SIZE * side)
    }
}

fn add_apple(pieces: &mut Pieces, board: &Board, apple: &Apple, pose: Pose) {
    let pose = Pose { dye: board.paint_of_pair(apple), ..pose };
    pieces.add(apple.guise().map_or(shapes::APPLE, |guise| guise.kind.shape), pose);
    for mark in apple.marks().filter(|mark| !mark.kind.hides_apple) {
        add_piece(pieces, board, mark, pose);
    }
}

fn add_piece(pieces: &mut Pieces, board: &Board, piece: &Piece, pose: Pose) {
    let scaled = |size: i8| size.saturating_mul(piece.kind.scale);
    let shown = pose.facing(piece.facing).sized(scaled(pose.start_size), scaled(pose.end_size));
    pieces.add(piece.kind.shape, shown);
    if let Some((beads, paint)) = board.label(piece) {
        for bead in 0..beads {
            let turn = i32::from(FULL_TURN) * i32::from(bead) / i32::from(beads);
            let above = ball(paint, [0, 112, if beads > 1 { 28 } else { 0 }], 12);
            pieces.add_part(above, Pose { is_faint: false, ..pose.turned(turn as i8) });
        }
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
fn corner(size: Size, x: i8, z: i8) -> FloorPoint {
    FloorPoint { x: x * size.cols as i8, z: z * size.rows as i8 }
}
