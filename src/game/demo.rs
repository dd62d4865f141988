use super::{Direction, Game, Mode, Rules, Setup, Size, Twist, Twists};

const SIZE: Size = Size::new(10, 8);

/// A game of 30 to 60 steps on a small board, which the snake survives.
#[derive(Clone, Copy)]
pub(crate) struct Demo {
    pub rules: Rules,
    pub seed: u64,
    moves: &'static str,
}

impl Demo {
    pub(super) fn new(twist: &Twist) -> Self {
        // Feast's snake starts with a body, which many twists need to show anything.
        let setup = Setup { size: SIZE, twists: Twists::NONE.with(twist), ..Mode::Feast.setup() };
        let (seed, moves) = twist.demo;
        Self { rules: Rules::new(setup).expect("any one twist can be played"), seed, moves }
    }

    /// The game before its first step.
    pub fn game(&self) -> Game {
        Game::new(self.rules, self.seed)
    }

    /// The direction of each step.
    pub fn moves(&self) -> impl Iterator<Item = Direction> + use<> {
        self.moves.chars().filter_map(Direction::from_initial)
    }
}
