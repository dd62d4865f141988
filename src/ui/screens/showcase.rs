use crate::autopilot::Autopilot;
use crate::drawing::picture::picture;
use crate::drawing::{Face, Mood};
use crate::game::{Direction, Game, Maze, Rules, Setup, Size};
use crate::wardrobe::Outfit;

const SIZE: Size = Size::new(9, 6);
/// It is shown between these lengths, at which a snake looks its best on a board so small.
const SHORTEST: usize = 9;
const LONGEST: usize = 18;
/// Bounds the lead-up, under rules by which the snake hardly grows.
const MOST_STEPS: u32 = 150;

/// A small game that the autopilot plays for show.
pub struct Showcase {
    game: Game,
    autopilot: Autopilot,
    seed: u64,
}

impl Showcase {
    pub fn new(setup: Setup) -> Self {
        let rules = Rules::new(Setup { size: SIZE, maze: Maze::None, ..setup });
        Self::seeded(rules.unwrap_or(setup.mode.into()), setup.mode as u64 + 3)
    }

    fn seeded(rules: Rules, seed: u64) -> Self {
        let mut showcase = Self { game: Game::new(rules, seed), autopilot: Autopilot::new(), seed };
        while !showcase.makes_a_picture() && showcase.game.steps() < MOST_STEPS && showcase.step() {
        }
        showcase
    }

    /// Whether the head is clear of the edges, and about to eat.
    fn makes_a_picture(&self) -> bool {
        let board = self.game.board();
        let is_inside =
            Direction::ALL.into_iter().all(|way| SIZE.contains(board.head().shifted(way.offset())));
        let face = Face::of(board, &board.snakes()[0], board.heading(), false);
        self.length() >= SHORTEST && is_inside && face.mood == Mood::Hungry
    }

    pub fn advance(&mut self) {
        if self.length() >= LONGEST || !self.step() {
            *self = Self::seeded(self.game.board().rules(), self.seed + 1);
        }
    }

    pub fn picture(&self, outfit: Outfit) -> String {
        picture(self.game.board(), outfit)
    }

    fn step(&mut self) -> bool {
        self.game.step(Some(self.autopilot.choose(self.game.board()))).taken
    }

    fn length(&self) -> usize {
        self.game.board().snake().len()
    }
}
