//! Moving and reshaping the snakes, which are known by their indices in the board's list.

use crate::spawn::Spawn;
use crate::{Board, Cell, Direction, Segment, Snake, Tile};

#[doc(hidden)]
impl Board {
    /// The snakes can be changed through this, but their segments only through the board.
    pub(crate) fn snakes_mut(&mut self) -> &mut [Snake] {
        &mut self.snakes
    }

    /// Whether `segment` stops a head, terrain aside.
    pub fn is_solid(&self, segment: Segment) -> bool {
        !segment.is_faint && !self.cell_state(segment.cell).is_crossable
    }

    /// Places the heads, and extends each body behind its head as far as there is room.
    pub(super) fn place_bodies(&mut self, spawns: &[Spawn]) {
        (0..spawns.len()).for_each(|index| self.count_segment(index, self.snakes[index].head()));
        for (index, spawn) in spawns.iter().enumerate() {
            while self.snakes[index].len() < spawn.length {
                let tail = self.snakes[index].tail();
                let next = Segment { cell: tail.cell.shifted(spawn.body_side.offset()), ..tail };
                if self.tile(next.cell) != Tile::Free {
                    break;
                }
                self.snakes[index].segments.push_back(next);
                self.count_segment(index, next);
                self.link(next, tail, 1);
            }
        }
    }

    /// Moves a head to `cell`. The tail follows unless the snake has growing to do.
    pub(crate) fn advance(&mut self, index: usize, direction: Direction, cell: Cell) {
        let (snake, head) = (&mut self.snakes[index], Segment::straight(cell, direction));
        let neck = &mut snake.segments[0];
        neck.exited = direction;
        let (neck, grows) = (*neck, snake.growth > 0);
        (snake.previous_head, snake.heading, snake.is_forced, snake.has_grown) =
            (neck, direction, false, grows);
        snake.growth = snake.growth.saturating_sub(1);
        if snake.immunity != Snake::PERMANENT {
            snake.immunity = snake.immunity.saturating_sub(1);
        }
        snake.segments.push_front(head);
        self.count_segment(index, head);
        self.link(neck, head, 1);
        let [left, tail] = if grows { [cell; 2] } else { self.drop_tail(index) };
        self.changed.extend_from_slice(&[neck.cell, cell, left, tail]);
    }

    /// Shortens a snake to `length`, which is at least 1.
    pub(crate) fn cut(&mut self, index: usize, length: usize) {
        while self.snakes[index].len() > length {
            let ends = self.drop_tail(index);
            self.changed.extend_from_slice(&ends);
        }
    }

    pub(crate) fn remove_snake(&mut self, index: usize) {
        self.cut(index, 1);
        let mut snakes = std::mem::take(&mut self.snakes).into_vec();
        let head = snakes.remove(index).head();
        self.snakes = snakes.into();
        self.uncount_segment(head);
        self.changed.push(head.cell);
        self.renumber_snakes();
    }

    /// Lays a snake that was removed down again, in the order of the seats.
    pub(crate) fn restore_snake(&mut self, snake: Snake) {
        let index = self.snakes.partition_point(|other| other.seat < snake.seat);
        let mut ahead = None;
        for segment in snake.segments() {
            self.count_segment(index, segment);
            self.changed.push(segment.cell);
            if let Some(ahead) = ahead.replace(segment) {
                self.link(segment, ahead, 1);
            }
        }
        let mut snakes = std::mem::take(&mut self.snakes).into_vec();
        snakes.insert(index, snake);
        self.snakes = snakes.into();
        self.renumber_snakes();
    }

    /// The same position with the snake of `seat` first, so that all that is asked of the first
    /// snake is asked of that one.
    pub fn seen_from(&self, seat: usize) -> Option<Self> {
        let index = self.snakes.iter().position(|snake| snake.seat == seat)?;
        let mut board = self.clone();
        board.snakes.swap(0, index);
        board.renumber_snakes();
        Some(board)
    }

    /// Records again which snake lies on each cell, after their indices have changed.
    pub(super) fn renumber_snakes(&mut self) {
        for (index, snake) in self.snakes.iter().enumerate() {
            for segment in snake.segments() {
                self.cell_states[self.rules.size.index_of(segment.cell)].snake = index as u8;
            }
        }
    }

    /// Gives seat 0 the snake of seat `order[0]`, and so on.
    #[cfg(test)]
    pub(crate) fn reseat(&mut self, order: &[usize]) {
        let moved = |(seat, &old): (usize, &usize)| Snake { seat, ..self.snakes[old].clone() };
        self.snakes = order.iter().enumerate().map(moved).collect();
        self.renumber_snakes();
    }

    /// Moves a head to `cell`, which need not be beside its neck.
    pub(crate) fn relocate_head(&mut self, index: usize, cell: Cell) {
        let segments = &mut self.snakes[index].segments;
        let (old, neck) = (segments[0], segments.get(1).copied());
        let new = Segment { cell, ..old };
        segments[0] = new;
        self.uncount_segment(old);
        self.count_segment(index, new);
        self.changed.extend_from_slice(&[old.cell, cell]);
        if let Some(neck) = neck {
            self.link(neck, old, -1);
            self.link(neck, new, 1);
        }
    }

    /// Swaps head and tail. The new head faces away from its neck.
    pub(crate) fn reverse(&mut self, index: usize) {
        let snake = &mut self.snakes[index];
        for old in std::mem::take(&mut snake.segments) {
            let (entered, exited) = (old.exited.opposite(), old.entered.opposite());
            snake.segments.push_front(Segment { entered, exited, ..old });
            self.changed.push(old.cell);
        }
        snake.heading = snake.head().entered;
    }

    /// Makes each segment faint or not, as `is_faint` says from its position and its present state.
    pub(crate) fn set_faint(&mut self, index: usize, is_faint: &dyn Fn(usize, Segment) -> bool) {
        for position in 0..self.snakes[index].len() {
            let old = self.snakes[index].segments[position];
            let new = Segment { is_faint: is_faint(position, old), ..old };
            self.snakes[index].segments[position] = new;
            self.uncount_segment(old);
            self.count_segment(index, new);
            self.changed.push(old.cell);
        }
    }

    /// Lets bodies be crossed on `cell` from now on.
    pub(crate) fn make_crossable(&mut self, cell: Cell) {
        self.change_cell_state(cell, |cell_state| {
            (cell_state.is_crossable, cell_state.solid_segments) = (true, 0)
        });
    }

    /// Returns the cell that the tail left, and the one that it is on now.
    #[inline(always)]
    fn drop_tail(&mut self, index: usize) -> [Cell; 2] {
        let segments = &mut self.snakes[index].segments;
        let (Some(old), Some(&new)) = (segments.pop_back(), segments.back()) else {
            unreachable!("a snake keeps its head");
        };
        self.link(old, new, -1);
        self.uncount_segment(old);
        [old.cell, new.cell]
    }

    #[inline(always)]
    fn count_segment(&mut self, index: usize, segment: Segment) {
        self.change_cell_state(segment.cell, |cell_state| {
            cell_state.segments += 1;
            cell_state.solid_segments += u16::from(!segment.is_faint && !cell_state.is_crossable);
            cell_state.snake = index as u8;
        });
    }

    #[inline(always)]
    fn uncount_segment(&mut self, segment: Segment) {
        self.change_cell_state(segment.cell, |cell_state| {
            cell_state.segments -= 1;
            cell_state.solid_segments -= u16::from(!segment.is_faint && !cell_state.is_crossable);
        });
    }

    /// Counts the join between two segments in or out.
    #[inline(always)]
    fn link(&mut self, behind: Segment, ahead: Segment, change: i8) {
        let size = self.size();
        let out = &mut self.cell_states[size.index_of(behind.cell)].links[behind.exited as usize];
        *out = out.wrapping_add_signed(change);
        let side = ahead.entered.opposite() as usize;
        let back = &mut self.cell_states[size.index_of(ahead.cell)].links[side];
        *back = back.wrapping_add_signed(change);
    }
}
