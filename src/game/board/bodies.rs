//! Moving and reshaping the snakes, which are known by their places in the board's list.

use super::{Board, Tile};
use crate::game::spawn::Spawn;
use crate::game::{Cell, Direction, Segment, Snake};

impl Board {
    /// Only the board may change their segments, since it keeps count of them.
    pub(in crate::game) fn snakes_mut(&mut self) -> &mut [Snake] {
        &mut self.snakes
    }

    /// Whether `segment` stops a head, terrain aside.
    pub(crate) fn is_solid(&self, segment: Segment) -> bool {
        !segment.is_faint && !self.square(segment.cell).is_porous
    }

    /// Sets the heads down, and lays each body out behind its head as far as there is room.
    pub(super) fn lay_bodies(&mut self, spawns: &[Spawn]) {
        (0..spawns.len()).for_each(|which| self.set_down(which, self.snakes[which].head()));
        for (which, spawn) in spawns.iter().enumerate() {
            while self.snakes[which].len() < spawn.length {
                let tail = self.snakes[which].tail();
                let next = Segment { cell: tail.cell.shifted(spawn.body_side.offset()), ..tail };
                if self.tile(next.cell) != Tile::Free {
                    break;
                }
                self.snakes[which].segments.push_back(next);
                self.set_down(which, next);
                self.link(next, tail, 1);
            }
        }
    }

    /// Moves a head to `cell`. The tail follows unless the snake has growing to do.
    pub(in crate::game) fn advance(&mut self, which: usize, way: Direction, cell: Cell) {
        let (snake, head) = (&mut self.snakes[which], Segment::straight(cell, way));
        let neck = &mut snake.segments[0];
        neck.exited = way;
        let (neck, grows) = (*neck, snake.growth > 0);
        (snake.left, snake.heading, snake.is_held, snake.has_grown) = (neck, way, false, grows);
        snake.growth = snake.growth.saturating_sub(1);
        if snake.immunity != Snake::FOR_EVER {
            snake.immunity = snake.immunity.saturating_sub(1);
        }
        snake.segments.push_front(head);
        self.set_down(which, head);
        self.link(neck, head, 1);
        let [left, tail] = if grows { [cell; 2] } else { self.drop_tail(which) };
        self.changed.extend_from_slice(&[neck.cell, cell, left, tail]);
    }

    /// Shortens a snake to `length`, which is at least 1.
    pub(in crate::game) fn cut(&mut self, which: usize, length: usize) {
        while self.snakes[which].len() > length {
            let ends = self.drop_tail(which);
            self.changed.extend_from_slice(&ends);
        }
    }

    pub(super) fn remove_snake(&mut self, which: usize) {
        self.cut(which, 1);
        let mut snakes = std::mem::take(&mut self.snakes).into_vec();
        let head = snakes.remove(which).head();
        self.snakes = snakes.into();
        self.lift(head);
        self.changed.push(head.cell);
        self.number_squares();
    }

    /// Tells each square again which snake lies on it, after their places in the list have changed.
    pub(super) fn number_squares(&mut self) {
        for (which, snake) in self.snakes.iter().enumerate() {
            for segment in snake.segments() {
                self.squares[self.rules.size.index_of(segment.cell)].snake = which as u8;
            }
        }
    }

    /// Gives seat 0 the snake of seat `order[0]`, and so on.
    #[cfg(test)]
    pub(in crate::game) fn reseat(&mut self, order: &[usize]) {
        let moved = |(seat, &old): (usize, &usize)| Snake { seat, ..self.snakes[old].clone() };
        self.snakes = order.iter().enumerate().map(moved).collect();
        self.number_squares();
    }

    /// Lifts a head off its cell and sets it down on `cell`.
    pub(in crate::game) fn relocate_head(&mut self, which: usize, cell: Cell) {
        let segments = &mut self.snakes[which].segments;
        let (old, neck) = (segments[0], segments.get(1).copied());
        let new = Segment { cell, ..old };
        segments[0] = new;
        self.lift(old);
        self.set_down(which, new);
        self.changed.extend_from_slice(&[old.cell, cell]);
        if let Some(neck) = neck {
            self.link(neck, old, -1);
            self.link(neck, new, 1);
        }
    }

    /// Swaps head and tail. The new head faces away from its neck.
    pub(in crate::game) fn reverse(&mut self, which: usize) {
        let snake = &mut self.snakes[which];
        for old in std::mem::take(&mut snake.segments) {
            let (entered, exited) = (old.exited.opposite(), old.entered.opposite());
            snake.segments.push_front(Segment { entered, exited, ..old });
            self.changed.push(old.cell);
        }
        snake.heading = snake.head().entered;
    }

    /// Makes each segment faint or not, as `is_faint` says from its place and how it is now.
    pub(in crate::game) fn fade(
        &mut self,
        which: usize,
        is_faint: &dyn Fn(usize, Segment) -> bool,
    ) {
        for place in 0..self.snakes[which].len() {
            let old = self.snakes[which].segments[place];
            let new = Segment { is_faint: is_faint(place, old), ..old };
            self.snakes[which].segments[place] = new;
            self.lift(old);
            self.set_down(which, new);
            self.changed.push(old.cell);
        }
    }

    /// Lets bodies be crossed on `cell` from now on.
    pub(in crate::game) fn make_porous(&mut self, cell: Cell) {
        self.change_square(cell, |square| (square.is_porous, square.solid_segments) = (true, 0));
    }

    /// Returns the cell that the tail left, and the one that it is on now.
    #[inline(always)]
    fn drop_tail(&mut self, which: usize) -> [Cell; 2] {
        let segments = &mut self.snakes[which].segments;
        let (Some(old), Some(&new)) = (segments.pop_back(), segments.back()) else {
            unreachable!("a snake keeps its head");
        };
        self.link(old, new, -1);
        self.lift(old);
        [old.cell, new.cell]
    }

    #[inline(always)]
    fn set_down(&mut self, which: usize, segment: Segment) {
        self.change_square(segment.cell, |square| {
            square.segments += 1;
            square.solid_segments += u16::from(!segment.is_faint && !square.is_porous);
            square.snake = which as u8;
        });
    }

    #[inline(always)]
    fn lift(&mut self, segment: Segment) {
        self.change_square(segment.cell, |square| {
            square.segments -= 1;
            square.solid_segments -= u16::from(!segment.is_faint && !square.is_porous);
        });
    }

    /// Counts the join between two segments in or out.
    #[inline(always)]
    fn link(&mut self, behind: Segment, ahead: Segment, change: i8) {
        let size = self.size();
        let out = &mut self.squares[size.index_of(behind.cell)].links[behind.exited as usize];
        *out = out.wrapping_add_signed(change);
        let side = ahead.entered.opposite() as usize;
        let back = &mut self.squares[size.index_of(ahead.cell)].links[side];
        *back = back.wrapping_add_signed(change);
    }
}
