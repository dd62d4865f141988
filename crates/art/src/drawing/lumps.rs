use engine::Snake;

/// With more, a snake that eats fast would be nothing but lumps.
const MOST_LUMPS: usize = 8;

/// The lumps that swallowed apples make in a snake's body. The engine keeps no list of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lumps {
    /// The seat and the redraw count that the lumps belong to. A change in either clears them.
    owner: (usize, u32),
    /// The step on which each apple was eaten, oldest first.
    eaten_at: Vec<u32>,
}

impl Lumps {
    /// The lumps of `snake` after this many `steps`. `redraw_count` goes up whenever the board
    /// changes other than by a step.
    pub fn after(mut self, snake: &Snake, steps: u32, redraw_count: u32) -> Self {
        if self.owner != (snake.seat, redraw_count) {
            self.owner = (snake.seat, redraw_count);
            self.eaten_at.clear();
        }
        self.eaten_at.retain(|&step| step <= steps && ((steps - step) as usize) < snake.len());
        if snake.has_grown && self.eaten_at.last() != Some(&steps) {
            self.eaten_at.push(steps);
        }
        self.eaten_at.drain(..self.eaten_at.len().saturating_sub(MOST_LUMPS));
        self
    }

    /// The indices of the segments with a lump, counted from the head. A lump stays on its cell
    /// while the snake moves on, so its index goes up with each step.
    pub fn segment_indices(&self, steps: u32) -> Vec<usize> {
        self.eaten_at.iter().map(|&step| steps.saturating_sub(step) as usize).collect()
    }
}

#[cfg(test)]
mod tests {
    use engine::testing::pictured;

    use super::Lumps;

    #[test]
    fn a_lump_goes_down_the_body_and_is_gone_at_the_tail() {
        let mut game = pictured("", "o H A . . . .\n. . . . . . .\n. . . . . . .");
        let (mut lumps, mut seen) = (Lumps::default(), Vec::new());
        for _ in 0..4 {
            game.step(None);
            // A key press makes the view ask twice in one step.
            for _ in 0..2 {
                lumps = lumps.after(&game.board().snakes()[0], game.steps(), 0);
            }
            seen.push(lumps.segment_indices(game.steps()));
        }
        assert_eq!(seen, [vec![0], vec![1], vec![2], vec![]]);
    }
}
