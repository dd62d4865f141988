//! Lays out a frame as shapes, each with the start and the end of its glide.

use engine::level::SHUT_EXIT;
use engine::{Apple, Board, Cell, Direction, Piece, Size};

use super::pose::{FULL_SIZE, FULL_TURN, FloorPoint, Pose};
use super::snake::SnakeLayout;
use super::{Boxes, Frame, Snapshot, digits, foods, shapes};
use crate::look::Paint;
use crate::lookup::{label, look_of, look_on, pair_paint, shown_marks};
use crate::wardrobe::colour_seat;

/// The boxes of `frame`, gliding from where things were `before`.
pub fn lay_out(frame: &Frame<'_>, before: &Snapshot) -> Boxes {
    let (board, size, lighting) = (frame.board, frame.board.size(), frame.board.lighting());
    let at = |cell| Pose::at(FloorPoint::of(cell, size));
    let is_lit = &|cell| lighting.shows(cell);
    let mut boxes = Boxes::default();

    boxes.add(shapes::FLOOR, Pose::between(corner(size, -1, -1), corner(size, 1, 1)));
    for (start, length) in lighting.shadows() {
        let end = Cell::new(start.row, start.col + length - 1);
        boxes.add(
            shapes::SHADOW,
            Pose::between(FloorPoint::of(start, size), FloorPoint::of(end, size)),
        );
    }
    for (cell, piece) in board.pieces().filter(|(cell, _)| is_lit(*cell)) {
        // A solid piece or a door under a snake is made faint, or it would hide the snake.
        let is_in_the_way = piece.is_solid() || piece.kind == &SHUT_EXIT;
        let is_faint = piece.is_faint || (is_in_the_way && board.cell_state(*cell).has_snake());
        add_piece(&mut boxes, board, piece, Pose { is_faint, ..at(*cell) });
    }
    for segment in board.snakes().iter().flat_map(|snake| snake.segments()) {
        for side in Direction::ALL {
            if let Some(kind) =
                board.side_hazard(segment.cell, side).filter(|_| is_lit(segment.cell))
            {
                boxes.add(look_of(kind).shape, at(segment.cell).facing(side));
            }
        }
    }
    for &cell in frame.route {
        boxes.add(shapes::ROUTE, at(cell).turned(FULL_TURN / 8));
    }
    add_apples(&mut boxes, frame, before);

    add_snakes(&mut boxes, frame, before, is_lit);
    if let Some(cell) = frame.crash {
        boxes.add(shapes::CRASH, at(cell).turned(FULL_TURN / 8).sized(0, FULL_SIZE));
    }
    add_edges(&mut boxes, board);
    boxes
}

fn add_snakes(
    boxes: &mut Boxes,
    frame: &Frame<'_>,
    before: &Snapshot,
    is_lit: &dyn Fn(Cell) -> bool,
) {
    let board = frame.board;
    for (index, snake) in board.snakes().iter().enumerate() {
        let layout = SnakeLayout {
            board,
            snake,
            seat: colour_seat(snake, index),
            dragon: Some(frame.outfit.dragon_of_snake(board, index)),
            facing: (frame.facing)(snake),
            has_crashed: (frame.has_crashed)(snake),
            shows_seat: frame.shows_seats,
            // A fatal step counts as a step, but moves nothing.
            moved: board.head() != before.head,
            is_lit,
        };
        layout.add(boxes);
    }
    let Some(board) = frame.ghost else { return };
    for snake in board.snakes() {
        let layout = SnakeLayout {
            board,
            snake,
            seat: 0,
            dragon: None,
            facing: snake.heading,
            has_crashed: false,
            shows_seat: false,
            moved: before.ghost_head.is_some_and(|head| head != board.head()),
            is_lit,
        };
        layout.add(boxes);
    }
}

fn add_apples(boxes: &mut Boxes, frame: &Frame<'_>, before: &Snapshot) {
    let (board, size) = (frame.board, frame.board.size());
    for apple in board.apples() {
        let mut pose = apple_pose(apple, size);
        let index = before.apples.binary_search_by_key(&apple.number, |earlier| earlier.number);
        let earlier = index.ok().map(|index| &before.apples[index]);
        match earlier.filter(|earlier| earlier.cell.is_within(1, apple.cell)) {
            Some(earlier) => pose.start = apple_pose(earlier, size).start,
            None => pose.start_size = 0,
        }
        add_apple(boxes, frame, apple, pose);
    }
    if frame.ate {
        let is_gone = |old: &&Apple| board.apple_numbered(old.number).is_none();
        for eaten in before.apples.iter().filter(is_gone) {
            let pose = apple_pose(eaten, size);
            boxes.add(shapes::BITE, pose.sized(FULL_SIZE / 2, i8::MAX));
            add_apple(boxes, frame, eaten, Pose { end_size: 0, ..pose });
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

fn add_apple(boxes: &mut Boxes, frame: &Frame<'_>, apple: &Apple, pose: Pose) {
    let board = frame.board;
    let pose = Pose { pair_paint: pair_paint(board, apple), ..pose };
    let food = foods::model_of(frame.outfit.food).shape;
    boxes.add(apple.covering_mark().map_or(food, |mark| look_on(board, mark).shape), pose);
    shown_marks(apple).for_each(|mark| add_piece(boxes, board, mark, pose));
}

fn add_piece(boxes: &mut Boxes, board: &Board, piece: &Piece, pose: Pose) {
    let look = look_on(board, piece);
    let scaled = |size: i8| size.saturating_mul(look.scale);
    let shown = pose.facing(piece.facing).sized(scaled(pose.start_size), scaled(pose.end_size));
    boxes.add(look.shape, shown);
    if let Some((number, paint)) = label(board, piece) {
        digits::add_number(boxes, number, (Paint::Board, paint), pose);
    }
}

/// Adds the walls, or a dotted line where the edges wrap.
fn add_edges(boxes: &mut Boxes, board: &Board) {
    let size = board.size();
    let mut point = corner(size, -1, 1);
    for direction in Direction::ALL {
        let start = point;
        for _ in 0..if direction.is_vertical() { size.rows } else { size.cols } {
            point = point.toward(direction, 2);
            if board.wraps() {
                boxes.add(shapes::STUD, Pose::at(point));
            }
        }
        if !board.wraps() {
            boxes.add(shapes::POST, Pose::at(point));
            boxes.add(shapes::WALL, Pose::between(start, point));
        }
    }
}

/// The corner of the floor on the side that the signs `x` and `z` give.
fn corner(size: Size, x: i8, z: i8) -> FloorPoint {
    FloorPoint { x: x * size.cols as i8, z: z * size.rows as i8 }
}
