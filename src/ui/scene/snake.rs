//! Lays out a snake: blocks that slide along a spine.

use super::pieces::{FULL_SIZE, FloorPoint, Pieces, Pose};
use super::shapes::{HOLE, Skin};
use crate::game::look::Paint;
use crate::game::{Board, Cell, Direction, Snake};

/// The last few segments shrink by this much each, down to the tip of the tail.
const TAPER: i8 = 6;
const TAPERED_SEGMENTS: usize = 4;
/// Body that can be crossed is small beads on a thread, so that it reads as a gap.
const FAINT_GIRTH: i8 = 26;
const THREAD_GIRTH: i8 = 12;

/// How to show the snakes of one board.
pub struct Staging<'a> {
    pub board: &'a Board,
    pub skin: &'a Skin,
    /// The way that the first seat is steering.
    pub heading: Direction,
    /// Whether they moved in the step that is gliding.
    pub moved: bool,
    pub is_lit: &'a dyn Fn(Cell) -> bool,
}

pub fn add_all(pieces: &mut Pieces, staging: &Staging<'_>) {
    for (which, snake) in staging.board.snakes().iter().enumerate() {
        add(pieces, staging, snake, snake.seat.max(which));
    }
}

fn add(pieces: &mut Pieces, staging: &Staging<'_>, snake: &Snake, wearer: usize) {
    let dye = [None, Some(Paint::Second), Some(Paint::Third), Some(Paint::Fourth)][wearer];
    let Staging { board, skin, heading, moved, is_lit } = *staging;
    let size = board.size();
    let mut segments = snake.segments().enumerate().peekable();
    while let Some((place, segment)) = segments.next() {
        let (cell, way, behind) = (segment.cell, segment.entered, snake.len() - 1 - place);
        let joins_faint = segments.peek().is_some_and(|&(_, next)| !board.is_solid(next));
        let next = segments.peek().map(|(_, next)| next.cell);
        let (is_head, is_tail) = (place == 0, next.is_none());
        let (shape, facing) =
            if is_head { (skin.head, snake.own_way(heading)) } else { (skin.body, way) };
        let is_faint = !is_head && !board.is_solid(segment);
        let girth = match (is_head, is_faint) {
            (true, _) => FULL_SIZE,
            (_, true) => FAINT_GIRTH,
            _ => girth(behind),
        };
        let spot = FloorPoint::of(cell, size);
        let mut add = |shape, pose| pieces.add(shape, Pose { dye, is_faint, ..pose });
        if !is_lit(cell) {
            continue;
        }

        // A wrap or a portal lies between this cell and the one that the segment left.
        let adjacent = cell.shifted(way.opposite().offset());
        let jumped = next.map_or(!size.contains(adjacent), |next| next != adjacent);
        let slides = moved && !(is_tail && snake.has_grown);
        // Nothing crosses such a gap: the segment comes in from the edge of its own cell.
        let back = spot.toward(way, if jumped { -1 } else { -2 });

        let block = Pose::at(spot).facing(facing).sized(girth, girth);
        let block = if slides { block.coming_from(back) } else { block };
        add(shape, block);
        if is_head {
            snake.ornaments.iter().for_each(|ornament| add(ornament.shape, block));
        } else {
            add(skin.ridges[wearer], block);
        }

        // As thin as the segment behind, which has to cover its end.
        let spine_girth = if is_faint || joins_faint {
            THREAD_GIRTH
        } else {
            self::girth(behind.saturating_sub(1))
        };
        let mut spine = Pose::between(back, spot).sized(spine_girth, spine_girth);
        if is_tail {
            spine.end = [spot; 2];
        }
        if is_head && slides {
            spine = spine.coming_from(back);
        }
        if !is_tail || (slides && !is_head) {
            add(skin.spine, spine);
        }
        // A stub shows where the body goes into the gap.
        if jumped && let Some(left) = next {
            if board.neighbour(left, way) != Some(cell) {
                [cell, left]
                    .into_iter()
                    .for_each(|end| add(HOLE, Pose::at(FloorPoint::of(end, size))));
            }
            let left = FloorPoint::of(left, size);
            let stub = Pose::between(left, left.toward(way, 1));
            add(skin.spine, stub.sized(spine_girth, spine_girth));
        }
    }
}

/// The size of a segment that has this many others behind it.
fn girth(behind: usize) -> i8 {
    FULL_SIZE - TAPER * TAPERED_SEGMENTS.saturating_sub(behind) as i8
}
