use std::fmt;

use super::board::{Crash, Plan};
use super::hooks::{self, Hooks};
use super::state::State;
use super::versus::Standings;
use super::{Board, Cell, Direction, Gauge, Outcome, Rules, Scenario, Step, serving};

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
    pub(super) state: State,
    pub(super) hooks: Vec<&'static dyn Hooks>,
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

    /// Like [`new`](Self::new), but also for a level or a match.
    pub(crate) fn of(scenario: &Scenario, seed: u64) -> Self {
        let (rules, level) = (scenario.rules(), scenario.level());
        let (mut laws, mut spawns) = (scenario.laws(), scenario.spawns());
        let hooks = hooks::in_force(rules, &laws);
        for hook in &hooks {
            hook.amend(&mut laws);
            hook.arrange(rules.size, level.is_some(), &mut spawns);
        }
        let mut board = Board::new(rules, laws, &spawns);
        if let Some(level) = level {
            level.lay_terrain(&mut board);
        }
        hooks.iter().for_each(|hook| hook.prepare(&mut board));

        let mut state = State::new(board, Some(seed), scenario.opening_score());
        if let Some(level) = level {
            level.lay_items(&mut state, &hooks);
        }
        serving::serve(&mut state, &hooks, rules.mode.first_apple(rules.size));
        let mut game = Self::starting(state, hooks, scenario.clone());
        game.get_ready();
        game.state.step = Step::default();
        game
    }

    pub(super) fn starting(
        state: State,
        hooks: Vec<&'static dyn Hooks>,
        scenario: Scenario,
    ) -> Self {
        let standings = Standings::default();
        Self { state, hooks, outcome: None, crash: None, scenario, standings }
    }

    /// Takes one step: toward `turn`, or straight on when that is `None` or into the neck.
    /// Some twists take the steering away for a step, which then goes by [`Board::heading`].
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        if self.state.board.seats() > 1 {
            return self.step_all(&[turn]);
        }
        let board = &mut self.state.board;
        let plan = board.plan(&[turn]);
        let crash = plan.first_crash();
        if self.outcome.is_some() || (crash.is_some() && board.laws().forgives) {
            return Step::default();
        }

        board.begin_step();
        self.state.step = Step::default();
        self.state.step.taken = true;
        if let Some(Crash { kind, .. }) = crash {
            board.face(&plan);
            (self.crash, self.outcome) = (crash, Some(kind.outcome));
        } else {
            self.carry_out(&plan);
            self.outcome = self.ending();
        }
        if self.outcome.is_some() {
            self.state.board.set_sight(None);
        }
        self.state.step
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.state.board
    }

    /// The points so far. In a match, they are the rounds that seat 0 has won.
    pub fn score(&self) -> u32 {
        if self.board().seats() > 1 { self.standings.wins[0] } else { self.state.score }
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
        let board = self.board();
        let at_first = u32::from(board.rules().speed.millis()?);
        Some(self.hooks.iter().fold(at_first, |millis, hook| hook.step_millis(board, millis)))
    }

    pub(crate) fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub(crate) fn apples_eaten(&self) -> u32 {
        self.board().apples_eaten()
    }

    pub(crate) fn last_step(&self) -> Step {
        self.state.step
    }

    pub(crate) fn gauges(&self) -> impl Iterator<Item = Gauge> {
        self.hooks.iter().filter_map(|hook| hook.gauge(self.board()))
    }

    /// The cell that a snake hit, or its head where it hit a wall or was trapped.
    pub(crate) fn crash_cell(&self) -> Option<Cell> {
        let trapped = (self.outcome == Some(Outcome::Trapped)).then(|| self.board().head());
        self.crash.map(|crash| crash.cell).or(trapped)
    }

    /// Commits the moves, feeds and serves.
    pub(super) fn carry_out(&mut self, plan: &Plan) {
        let (state, hooks) = (&mut self.state, &self.hooks[..]);
        let meals = state.board.commit(plan);
        (state.meals, state.step.ate) = (meals.len() as u32, !meals.is_empty());
        for hook in hooks {
            hook.after_moving(state);
        }
        if state.step.ate {
            state.score += meals.iter().map(|meal| u32::from(meal.apple.points)).sum::<u32>();
            state.is_unsettled = true;
            for hook in hooks {
                meals.iter().for_each(|meal| hook.after_eating(state, meal.eater, &meal.apple));
            }
        }
        // On every step, since an apple that found no room may find some later.
        if !state.is_imagined() {
            serving::serve(state, hooks, None);
        }
        for hook in hooks {
            hook.move_apples(&mut state.board);
        }
        for hook in hooks {
            hook.after_step(state);
        }
        self.get_ready();
    }

    /// Puts all where the player will see it before the next step.
    #[inline(always)]
    fn get_ready(&mut self) {
        let state = &mut self.state;
        state.board.follow_terrain();
        if state.is_unsettled && !state.is_imagined() {
            // Each rescue may cut something else off, so what is left waits for the next step.
            for _ in 0..=state.board.apples().len() {
                if !serving::rescue(state) {
                    break;
                }
            }
            self.hooks.iter().for_each(|hook| hook.after_settling(state));
        }
        for hook in &self.hooks {
            hook.before_next_step(state);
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
