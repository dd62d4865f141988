use crate::game::Snake;

/// More would make a greedy snake all lump.
const MOST_LUMPS: usize = 8;

/// The meals that a snake has been seen to swallow. The engine keeps no such list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Meals {
    /// What they belong to. Another snake, or a jump of the board, starts afresh.
    owner: (usize, u32),
    /// The step of each, oldest first.
    eaten_at: Vec<u32>,
}

impl Meals {
    /// Takes in how `snake` is after that many `steps`, and `jumps` of the board.
    pub fn after(mut self, snake: &Snake, steps: u32, jumps: u32) -> Self {
        if std::mem::replace(&mut self.owner, (snake.seat, jumps)) != (snake.seat, jumps) {
            self.eaten_at.clear();
        }
        self.eaten_at.retain(|&step| step <= steps && ((steps - step) as usize) < snake.len());
        if snake.has_grown && self.eaten_at.last() != Some(&steps) {
            self.eaten_at.push(steps);
        }
        self.eaten_at.drain(..self.eaten_at.len().saturating_sub(MOST_LUMPS));
        self
    }

    /// A meal stays on its cell while the snake moves on, so it goes down the body a place a step.
    pub fn places(&self, steps: u32) -> Vec<usize> {
        self.eaten_at.iter().map(|&step| steps.saturating_sub(step) as usize).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Meals;
    use crate::game::testing::pictured;

    #[test]
    fn a_meal_goes_down_the_body_and_is_gone_at_the_tail() {
        let mut game = pictured("", "o H A . . . .\n. . . . . . .\n. . . . . . .");
        let (mut meals, mut seen) = (Meals::default(), Vec::new());
        for _ in 0..4 {
            game.step(None);
            // A key press has the view look twice in one step.
            for _ in 0..2 {
                meals = meals.after(&game.board().snakes()[0], game.steps(), 0);
            }
            seen.push(meals.places(game.steps()));
        }
        assert_eq!(seen, [vec![0], vec![1], vec![2], vec![]]);
    }
}
