use art::drawing::{Face, Mood};
use art::wardrobe::Outfit;
use art::{Svg, pictures};
use bots::Autopilot;
use engine::{Direction, Game, Maze, Rules, Setup, Size};

const SIZE: Size = Size::new(9, 6);
/// The snake is shown between these lengths, at which it looks its best on a board so small.
const MIN_LENGTH: usize = 9;
const MAX_LENGTH: usize = 18;
/// This limits the search for a good first picture, since under some rules the snake hardly grows.
const MAX_SKIPPED_STEPS: u32 = 150;

/// A small game that the autopilot plays for show.
pub struct AutopilotDemo {
    game: Game,
    autopilot: Autopilot,
    seed: u64,
}

impl AutopilotDemo {
    pub fn new(setup: Setup) -> Self {
        let rules = Rules::new(setup.with_size(SIZE).with_maze(Maze::None));
        Self::seeded(rules.unwrap_or(setup.mode.into()), setup.mode as u64 + 3)
    }

    fn seeded(rules: Rules, seed: u64) -> Self {
        let mut demo = Self { game: Game::new(rules, seed), autopilot: Autopilot::new(), seed };
        while !demo.looks_good() && demo.game.steps() < MAX_SKIPPED_STEPS && demo.step() {}
        demo
    }

    /// Whether the snake is long enough, clear of the edges, and about to eat.
    fn looks_good(&self) -> bool {
        let board = self.game.board();
        let is_inside = Direction::ALL
            .into_iter()
            .all(|direction| SIZE.contains(board.head().shifted(direction.offset())));
        let face = Face::of(board, &board.snakes()[0], board.heading(), false);
        self.length() >= MIN_LENGTH && is_inside && face.mood == Mood::Hungry
    }

    pub fn advance(&mut self) {
        if self.length() >= MAX_LENGTH || !self.step() {
            *self = Self::seeded(self.game.board().rules(), self.seed + 1);
        }
    }

    pub fn picture(&self, outfit: Outfit) -> Svg {
        pictures::board(self.game.board(), outfit)
    }

    fn step(&mut self) -> bool {
        self.game.step(Some(self.autopilot.choose(self.game.board()))).taken
    }

    fn length(&self) -> usize {
        self.game.board().snake().len()
    }
}
