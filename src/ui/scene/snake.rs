//! Lays out a snake: blocks that slide along a spine.

use super::pieces::{FULL_SIZE, Pieces, Pose, Spot};
use super::shapes::Skin;
use crate::game::{Board, Direction};

/// The last few segments shrink by this much each, down to the tip of the tail.
const TAPER: i8 = 6;
const TAPERED_SEGMENTS: usize = 4;

/// What a snake did in the step that is gliding.
#[derive(Clone, Copy)]
pub struct Stride {
    pub moved: bool,
    pub grew: bool,
}

pub fn add(pieces: &mut Pieces, skin: &Skin, board: &Board, heading: Direction, stride: Stride) {
    let size = board.size();
    let mut cells = board.snake();
    let mut next = cells.next();
    while let Some(cell) = next {
        let behind = cells.len();
        next = cells.next();
        let (is_head, is_tail) = (cell == board.head(), next.is_none());
        let way = board.joint(cell).entered;
        let (shape, facing) = if is_head { (skin.head, heading) } else { (skin.body, way) };
        let girth = if is_head { FULL_SIZE } else { girth(behind) };
        let spot = Spot::of(cell, size);

        // A wrap or a portal lies between this cell and the one that the segment left.
        let adjacent = cell.shifted(way.opposite().offset());
        let jumped = next.map_or(!size.contains(adjacent), |next| next != adjacent);
        let slides = stride.moved && !(is_tail && stride.grew);
        // Nothing crosses such a gap: the segment comes in from the edge of its own cell.
        let back = spot.toward(way, if jumped { -1 } else { -2 });

        let block = Pose::at(spot).facing(facing).sized(girth, girth);
        pieces.add(shape, if slides { block.coming_from(back) } else { block });

        // As thin as the segment behind, which has to cover its end.
        let spine_girth = self::girth(behind.saturating_sub(1));
        let mut spine = Pose::between(back, spot).sized(spine_girth, spine_girth);
        if is_tail {
            spine.end = [spot; 2];
        }
        if is_head && slides {
            spine = spine.coming_from(back);
        }
        if !is_tail || (slides && !is_head) {
            pieces.add(skin.spine, spine);
        }
        // A stub shows where the body goes into the gap.
        if jumped && let Some(left) = next {
            let left = Spot::of(left, size);
            let stub = Pose::between(left, left.toward(way, 1));
            pieces.add(skin.spine, stub.sized(spine_girth, spine_girth));
        }
    }
}

/// The size of a segment that has this many others behind it.
fn girth(behind: usize) -> i8 {
    FULL_SIZE - TAPER * TAPERED_SEGMENTS.saturating_sub(behind) as i8
}
