use std::fmt;

use super::twist::Hooks;
use super::world::World;
use super::{Apple, Board, Cell, Direction, Gauge, Rules, Tile};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The snake covers every cell that is not a block.
    Won,
    /// The snake ran off the board.
    HitWall,
    /// The snake ran into a block.
    HitBlock,
    /// The snake ran into itself.
    HitBody,
    /// The snake waits instead of crashing, and has no move left.
    Trapped,
}

/// What one call of [`Game::step`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Whether a step was taken. It is not when the snake waits or the game is already over.
    pub taken: bool,
    /// The snake ate an apple and grew.
    pub ate: bool,
    pub(crate) caught_bonus: bool,
    pub(crate) levelled_up: bool,
    pub(crate) swapped_ends: bool,
}

/// One game of Snake. The same rules, seed and turns give the same game on every platform.
///
/// ```
/// use dragon_snake::{Cell, Direction, Game, Mode, Outcome};
///
/// let mut game = Game::new(Mode::Classic.into(), 7);
/// game.step(Some(Direction::Down));
/// assert_eq!(game.board().head(), Cell::new(11, 10));
///
/// while game.outcome().is_none() {
///     game.step(None);
/// }
/// assert_eq!(game.outcome(), Some(Outcome::HitWall));
/// assert_eq!(game.steps(), 5);
/// ```
#[derive(Clone)]
pub struct Game {
    pub(super) world: World,
    twists: Vec<Box<dyn Hooks>>,
    apples_placed: u32,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game before its first step.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let start = rules.mode.start(rules.size);
        let twists: Vec<_> = rules.twists.iter().map(|twist| twist.hooks()).collect();
        let wraps = twists.iter().any(|twist| twist.joins_edges());
        let world = World {
            board: Board::new(rules, wraps, &start),
            seed,
            score: start.score,
            steps: 0,
            apples_eaten: 0,
            step: Step::default(),
        };
        let mut game = Self { world, twists, apples_placed: 0, outcome: None };
        game.serve_apples(start.first_apple);
        game
    }

    /// Takes one step: toward `turn`, or straight on when that is `None` or into the neck.
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        let board = &self.world.board;
        let heading = turn.filter(|&turn| !board.is_into_neck(turn)).unwrap_or(board.heading());
        let destination = board.destination(heading);
        if self.outcome.is_some() || (destination.is_err() && self.forgives_crashes()) {
            return Step::default();
        }

        self.world.steps += 1;
        self.world.step = Step { taken: true, ..Step::default() };
        self.world.board.begin_step(heading);
        self.outcome = match destination {
            Ok(cell) => {
                self.enter(cell);
                self.ending()
            }
            Err(crash) => Some(crash),
        };
        self.world.step
    }

    /// All that a player can see.
    pub fn board(&self) -> &Board {
        &self.world.board
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.world.score
    }

    /// The steps so far, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.world.steps
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How long the next step takes, or `None` at Manual speed.
    pub fn step_millis(&self) -> Option<u32> {
        let start = u32::from(self.board().rules().speed.millis()?);
        Some(self.twists.iter().fold(start, |millis, twist| twist.step_millis(&self.world, millis)))
    }

    pub(crate) fn apples_eaten(&self) -> u32 {
        self.world.apples_eaten
    }

    pub(crate) fn last_step(&self) -> Step {
        self.world.step
    }

    pub(crate) fn gauges(&self) -> impl Iterator<Item = Gauge> {
        self.twists.iter().filter_map(|twist| twist.gauge(&self.world))
    }

    fn forgives_crashes(&self) -> bool {
        self.twists.iter().any(|twist| twist.forgives_crashes())
    }

    fn enter(&mut self, cell: Cell) {
        let world = &mut self.world;
        let meal = (world.board.tile(cell) == Tile::Apple).then(|| world.board.apple_at(cell));
        if let Some(apple) = meal.flatten() {
            world.board.remove_apple(&apple);
            world.board.advance(cell, true);
            world.score += u32::from(apple.points);
            world.apples_eaten += 1;
            world.step.ate = true;
            self.twists.iter_mut().for_each(|twist| twist.after_eating(world, &apple));
        } else {
            world.board.advance(cell, false);
        }
        // On every step, since an apple that found no room may find some later.
        self.serve_apples(None);
        self.twists.iter_mut().for_each(|twist| twist.after_step(&mut self.world));
    }

    fn ending(&self) -> Option<Outcome> {
        let board = self.board();
        if board.is_filled() {
            return Some(Outcome::Won);
        }
        let can_move = || Direction::ALL.into_iter().any(|way| board.is_safe(way));
        (self.forgives_crashes() && !can_move()).then_some(Outcome::Trapped)
    }

    fn serve_apples(&mut self, mut first_cell: Option<Cell>) {
        let serving = self.twists.iter().map(|twist| twist.serving_size()).max().unwrap_or(1);
        let wanted = usize::from(self.board().rules().apples);
        while self.board().apples().len().div_ceil(serving) < wanted && self.board().has_free_cell()
        {
            for _ in 0..serving {
                self.place_apple(first_cell.take());
            }
            self.twists.iter_mut().for_each(|twist| twist.after_serving());
        }
    }

    fn place_apple(&mut self, preferred: Option<Cell>) {
        let world = &self.world;
        let mut shaped = Apple::plain(self.apples_placed);
        self.twists.iter().for_each(|twist| twist.shape_apple(world, &mut shaped));
        let small = Apple { side: 1, points: 1, ..shaped };

        let placed = [shaped, small].into_iter().find_map(|apple| {
            let fits = |cell| world.board.has_room_for(&apple.at(cell));
            let drawn = || world.dice("apple", apple.number).cell(world.board.size(), &fits);
            preferred.filter(|&cell| fits(cell)).or_else(drawn).map(|cell| apple.at(cell))
        });
        if let Some(apple) = placed {
            self.world.board.add_apple(apple);
            self.apples_placed += 1;
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("board", self.board())
            .field("score", &self.score())
            .field("steps", &self.steps())
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
