use crate::{Direction, Game, Mode, Rules, Setup, Size, Twist, Twists};

const SIZE: Size = Size::new(10, 8);

/// A game of 30 to 60 steps on a small board, which the snake survives.
#[derive(Clone, Copy)]
pub struct Demo {
    pub rules: Rules,
    pub seed: u64,
    moves: &'static str,
}

#[doc(hidden)]
impl Twist {
    /// A short game that shows it at work.
    pub fn demo(&self) -> Demo {
        // Feast's snake starts with a body, which many twists need to show anything.
        let setup = Setup { size: SIZE, twists: Twists::NONE.with(self), ..Mode::Feast.setup() };
        let (seed, moves) = self.demo;
        Demo { rules: Rules::new(setup).expect("any one twist can be played"), seed, moves }
    }
}

impl Demo {
    /// The game before its first step.
    pub fn game(&self) -> Game {
        Game::new(self.rules, self.seed)
    }

    /// The direction of each step.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + use<> {
        self.moves.chars().filter_map(Direction::from_initial)
    }
}
