use std::fmt;

use super::board::{Crash, Plan};
use super::goal::GoalKeeper;
use super::hooks::Hooks;
use super::versus::{Closing, Standings};
use super::world::World;
use super::{Board, Cell, Direction, Gauge, Laws, Rules, Scenario, Snake, Step, serving};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The snake covers every cell that is not a block, or has met a level's goal or won a match.
    Won,
    /// The snake ran off the board.
    HitWall,
    /// The snake ran into a block.
    HitBlock,
    /// The snake ran into itself.
    HitBody,
    /// The snake waits instead of crashing, and has no move left.
    Trapped,
    /// The snake ran into something else that a twist brought, such as a mine.
    HitHazard,
    /// A rival won.
    Beaten,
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
    twists: Vec<&'static dyn Hooks>,
    pub(super) outcome: Option<Outcome>,
    pub(super) crash: Option<Crash>,
    pub(super) scenario: Scenario,
    pub(super) standings: Standings,
}

impl Game {
    /// A game before its first step.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of(&rules.into(), seed)
    }

    pub(crate) fn of(scenario: &Scenario, seed: u64) -> Self {
        let (rules, level) = (scenario.rules(), scenario.level());
        let (mut laws, mut starts) = (scenario.laws(), scenario.starts());
        let (twists, start) = (hooks_of(rules, &laws), starts[0]);
        for twist in &twists {
            twist.amend(&mut laws);
            twist.arrange(rules.size, level.is_some(), &mut starts);
        }
        let mut board = Board::new(rules, laws, &starts);
        level.inspect(|level| level.lay_terrain(&mut board));
        twists.iter().for_each(|twist| twist.prepare(&mut board));

        let mut world = World::new(board, Some(seed), start.score);
        level.inspect(|level| level.lay_items(&mut world, &twists));
        serving::serve(&mut world, &twists, start.first_apple);
        let mut game = Self::starting(world, twists, scenario.clone());
        game.get_ready();
        game.world.step = Step::default();
        game
    }

    /// A game that goes on from `board` by the same rules, but in which nothing new appears.
    /// It is how anything looks ahead without learning of the seed.
    pub(crate) fn imagine(board: &Board) -> Self {
        let twists = hooks_of(board.rules(), board.laws());
        Self::starting(World::new(board.clone(), None, 0), twists, board.rules().into())
    }

    fn starting(world: World, twists: Vec<&'static dyn Hooks>, scenario: Scenario) -> Self {
        let standings = Standings::default();
        Self { world, twists, outcome: None, crash: None, scenario, standings }
    }

    /// Takes one step: toward `turn`, or straight on when that is `None` or into the neck.
    /// Some twists take the steering away for a step, which then goes by [`Board::heading`].
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        if self.world.board.seats() > 1 {
            return self.step_all(&[turn]);
        }
        let board = &mut self.world.board;
        let plan = board.plan(&[turn]);
        let crash = plan.first_crash();
        if self.outcome.is_some() || (crash.is_some() && board.laws().forgives) {
            return Step::default();
        }

        board.begin_step();
        self.world.step = Step::default();
        self.world.step.taken = true;
        if let Some(Crash { kind, .. }) = crash {
            board.face(&plan);
            (self.crash, self.outcome) = (crash, Some(kind.outcome));
        } else {
            self.carry_out(&plan);
            self.outcome = self.ending();
        }
        if self.outcome.is_some() {
            self.world.board.set_sight(None);
        }
        self.world.step
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.world.board
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        // Among several seats, only the rounds that the first has won count.
        if self.board().seats() > 1 { self.standings.wins[0] } else { self.world.score }
    }

    /// The steps so far, a fatal one included.
    pub fn steps(&self) -> u32 {
        self.standings.earlier_steps + self.board().steps()
    }

    /// How the game ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How long the next step takes, or `None` at Manual speed.
    pub fn step_millis(&self) -> Option<u32> {
        let start = u32::from(self.board().rules().speed.millis()?);
        Some(
            self.twists.iter().fold(start, |millis, twist| twist.step_millis(self.board(), millis)),
        )
    }

    pub(crate) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub(crate) fn apples_eaten(&self) -> u32 {
        self.board().apples_eaten()
    }

    pub(crate) fn last_step(&self) -> Step {
        self.world.step
    }

    pub(crate) fn gauges(&self) -> impl Iterator<Item = Gauge> {
        self.twists.iter().filter_map(|twist| twist.gauge(self.board()))
    }

    /// The cell that a snake hit, or its head where it hit a wall or was trapped.
    pub(crate) fn crash_cell(&self) -> Option<Cell> {
        let trapped = (self.outcome == Some(Outcome::Trapped)).then(|| self.board().head());
        self.crash.map(|crash| crash.cell).or(trapped)
    }

    /// Whether nothing can ever stop the snake, so that it is for the player to end the game.
    pub(crate) fn is_endless(&self) -> bool {
        self.board().wraps() && self.board().snakes()[0].immunity == Snake::FOR_EVER
    }

    /// Whether some way of steering lives through that many more steps, or wins.
    pub(crate) fn can_last(&self, steps: u32) -> bool {
        let lasts = |way| {
            let mut next = self.clone();
            next.step(Some(way));
            next.can_last(steps - 1)
        };
        let is_way_on = |way| self.board().is_safe(way) && (steps == 1 || lasts(way));
        match self.outcome {
            Some(outcome) => outcome == Outcome::Won,
            None => steps == 0 || Direction::ALL.into_iter().any(is_way_on),
        }
    }

    /// Lets the apples of an imagined game move as they would in a step, while all else stands.
    pub(crate) fn let_apples_move(&mut self) {
        self.world.board.begin_step();
        self.twists.iter().for_each(|twist| twist.move_apples(&mut self.world.board));
    }

    /// The cells that are worth pushing into, and which way.
    pub(crate) fn useful_pushes(&self) -> Vec<(Cell, Direction)> {
        self.twists.iter().flat_map(|twist| twist.useful_pushes(self.board())).collect()
    }

    /// Commits the moves, feeds and serves.
    pub(super) fn carry_out(&mut self, plan: &Plan) {
        let (world, twists) = (&mut self.world, &self.twists[..]);
        let meals = world.board.commit(plan);
        (world.meals, world.step.ate) = (meals.len() as u32, !meals.is_empty());
        for twist in twists {
            twist.after_moving(world);
        }
        if world.step.ate {
            world.score += meals.iter().map(|(_, apple)| u32::from(apple.points)).sum::<u32>();
            world.is_unsettled = true;
            for twist in twists {
                meals.iter().for_each(|(eater, apple)| twist.after_eating(world, *eater, apple));
            }
        }
        // On every step, since an apple that found no room may find some later.
        if !world.is_imagined() {
            serving::serve(world, twists, None);
        }
        for twist in twists {
            twist.move_apples(&mut world.board);
        }
        for twist in twists {
            twist.after_step(world);
        }
        self.get_ready();
    }

    #[inline(always)]
    fn get_ready(&mut self) {
        let world = &mut self.world;
        world.board.follow_terrain();
        if world.is_unsettled && !world.is_imagined() {
            // Each rescue may cut something else off, so what is left waits for the next step.
            for _ in 0..=world.board.apples().len() {
                if !serving::rescue(world) {
                    break;
                }
            }
            self.twists.iter().for_each(|twist| twist.after_settling(world));
        }
        for twist in &self.twists {
            twist.before_next_step(world);
        }
    }

    fn ending(&self) -> Option<Outcome> {
        let board = self.board();
        if board.is_filled() || matches!(board.laws().goal, Some(goal) if goal.is_met(board)) {
            return Some(Outcome::Won);
        }
        let can_move = || Direction::ALL.into_iter().any(|way| board.is_safe(way));
        (board.laws().forgives && !can_move()).then_some(Outcome::Trapped)
    }
}

/// All that acts on a game, in order.
fn hooks_of(rules: Rules, laws: &Laws) -> Vec<&'static dyn Hooks> {
    let mut hooks = rules.twists.hooks();
    if laws.goal.is_some() {
        hooks.push(&GoalKeeper);
    }
    if laws.seats > 1 {
        hooks.push(&Closing);
    }
    hooks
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
