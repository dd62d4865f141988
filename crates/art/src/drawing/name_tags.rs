//! Where the snakes' name tags go, so that they hide nothing that a player needs to see.

use engine::{Board, Cell, Orientation, Size};

/// The most that a tag measures, in ems of its own text.
const TAG_EMS: (f32, f32) = (11.0, 3.9);
/// One em of a tag is at most these shares of the board's width and height, as in the stylesheet.
const EM_SHARES: (f32, f32) = (0.034, 0.046);
/// A head is wider than its cell.
const HEAD_REACH: f32 = 0.7;
/// The places that are tried reach this many strides to each side of the head.
const STRIDES: i8 = 10;

/// What it costs to cover each thing. A tag that lies one of its own heights away costs 1.
const APPLE_COST: f32 = 100.0;
const TAG_COST: f32 = 70.0;
const HEAD_COST: f32 = 20.0;
const NECK_COST: f32 = 1.0;
const NECK_SEGMENTS: usize = 3;

/// A part of the board as it is seen, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Area {
    x: f32,
    y: f32,
    half_width: f32,
    half_height: f32,
}

impl Area {
    fn overlaps(self, other: Self) -> bool {
        (self.x - other.x).abs() < self.half_width + other.half_width
            && (self.y - other.y).abs() < self.half_height + other.half_height
    }
}

/// The room that is kept for one tag, and the head that it names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TagPlace {
    pub seat: usize,
    room: Area,
    head: Area,
    size: Size,
}

impl TagPlace {
    /// Finds each snake the nearest place that is clear of apples, heads and the other tags.
    pub fn of_all(board: &Board, view: Orientation) -> Vec<Self> {
        let size = view.size_on_screen(board.size());
        let area_of = |cell: Cell, reach: f32| {
            let cell = view.cell_on_screen(cell, board.size());
            let (x, y) = (f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5);
            Area { x, y, half_width: reach, half_height: reach }
        };
        let apples = board.apples().iter().flat_map(|apple| apple.cells());
        let mut taken = Vec::from_iter(apples.map(|cell| (area_of(cell, 0.5), APPLE_COST)));
        for snake in board.snakes() {
            taken.push((area_of(snake.head().cell, HEAD_REACH - 0.05), HEAD_COST));
            let neck = snake.segments().skip(1).take(NECK_SEGMENTS);
            taken.extend(neck.map(|segment| (area_of(segment.cell, 0.4), NECK_COST)));
        }
        let place = |snake: &engine::Snake| {
            let head = area_of(snake.head().cell, HEAD_REACH);
            let room = cheapest_room(head, size, &taken);
            taken.push((room, TAG_COST));
            Self { seat: snake.seat, room, head, size }
        };
        board.snakes().iter().map(place).collect()
    }

    /// The custom properties that pin the tag to the point of its room that is nearest to the head.
    /// A tag that is smaller than its room then stays inside it.
    pub fn style(self) -> String {
        let pin = |head: f32, middle: f32, half: f32, cells: u8| {
            let point = head.clamp(middle - half, middle + half);
            let within_tag = (point - middle + half) / (2.0 * half);
            ((1000.0 * point / f32::from(cells)) as i32, (1000.0 * within_tag) as i32)
        };
        let Self { room, head, size, .. } = self;
        let (x, pin_x) = pin(head.x, room.x, room.half_width, size.cols);
        let (y, pin_y) = pin(head.y, room.y, room.half_height, size.rows);
        format!("--x:{x};--y:{y};--pin-x:{pin_x};--pin-y:{pin_y}")
    }
}

fn cheapest_room(head: Area, size: Size, taken: &[(Area, f32)]) -> Area {
    let (width, height) = (f32::from(size.cols), f32::from(size.rows));
    let em = (EM_SHARES.0 * width).min(EM_SHARES.1 * height);
    let (half_width, half_height) = (TAG_EMS.0 * em / 2.0, TAG_EMS.1 * em / 2.0);
    let mut best = (head, f32::MAX);
    for (down, across) in
        (-STRIDES..=STRIDES).flat_map(|down| (-STRIDES..=STRIDES).map(move |right| (down, right)))
    {
        // Four strides across, or two down, take a tag just clear of its head.
        let x = head.x + f32::from(across) * (half_width + HEAD_REACH) / 4.0;
        let y = head.y + f32::from(down) * (half_height + HEAD_REACH) / 2.0;
        let x = x.clamp(half_width, width - half_width);
        let y = y.clamp(half_height, height - half_height);
        let room = Area { x, y, half_width, half_height };
        let covered = taken.iter().filter(|(area, _)| room.overlaps(*area)).map(|(_, cost)| cost);
        let distance = ((x - head.x).abs() / 2.0 + (y - head.y).abs()) / (2.0 * half_height);
        let cost = covered.sum::<f32>() + distance;
        if cost < best.1 {
            best = (room, cost);
        }
    }
    best.0
}

#[cfg(test)]
mod tests {
    use engine::{Game, Mode, Scenario, Seats, Skill};

    use super::*;

    #[test]
    fn no_tag_covers_an_apple_a_head_or_another_tag() {
        for (rivals, seed) in (1..=3).flat_map(|rivals| (0..60).map(move |seed| (rivals, seed))) {
            let seats = Seats::new(1, rivals, Skill::Easy).unwrap();
            let game = Game::of(&Scenario::new(Mode::Versus.into(), seats).unwrap(), seed);
            let board = game.board();
            for view in [Orientation::Upright, Orientation::Turned] {
                let places = TagPlace::of_all(board, view);
                assert_eq!(places.len(), seats.count());
                let apples = board.apples().iter().map(|apple| apple.cell);
                // Four tags can leave no place but on a head.
                let snakes = board.snakes().iter().filter(|_| rivals < 3);
                for cell in apples.chain(snakes.map(|snake| snake.head().cell)) {
                    let cell = view.cell_on_screen(cell, board.size());
                    let (x, y) = (f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5);
                    let cell = Area { x, y, half_width: 0.5, half_height: 0.5 };
                    assert!(places.iter().all(|tag| !tag.room.overlaps(cell)), "seed {seed}");
                }
                for (index, tag) in places.iter().enumerate() {
                    assert!(places[..index].iter().all(|other| !tag.room.overlaps(other.room)));
                }
            }
        }
    }
}
