use std::fmt;

use crate::board::Plan;
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::level::GoalTracker;
use crate::twist::hooks_of;
use crate::versus::{Standings, VersusHooks};
use crate::{
    Board, Cell, Crash, Direction, Gauge, Mechanics, Outcome, Rules, Scenario, Seats, Step,
    placement,
};

/// One game of Snake. The same rules, seed and turns give the same game on every platform.
///
/// ```
/// # use dragon_snake_engine as dragon_snake;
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
    pub(crate) context: HookContext,
    pub(crate) hooks: Vec<&'static dyn Hooks>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) crash: Option<Crash>,
    pub(crate) scenario: Scenario,
    pub(crate) standings: Standings,
    /// The step on which an apple was last eaten.
    pub(crate) last_meal: u32,
}

impl Game {
    /// A game before its first step.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of(&rules.into(), seed)
    }

    /// Takes one step: toward `turn`, or straight on when that is `None` or into the neck.
    /// Some twists take the steering away for a step, which then goes by [`Board::heading`].
    pub fn step(&mut self, turn: Option<Direction>) -> Step {
        self.step_all(&[turn])
    }

    /// The position.
    pub fn board(&self) -> &Board {
        &self.context.board
    }

    /// The points so far. In a match, they are the rounds that seat 0 has won.
    pub fn score(&self) -> u32 {
        self.context.score + self.standings.wins[0]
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
}

#[doc(hidden)]
impl Game {
    /// Like [`new`](Self::new), but also for a level or a match.
    pub fn of(scenario: &Scenario, seed: u64) -> Self {
        let (rules, level) = (scenario.rules(), scenario.layout());
        let (mut mechanics, mut spawns) = (scenario.mechanics(), scenario.spawns());
        let hooks = hooks_in_force(scenario, &mechanics);
        for hook in &hooks {
            hook.adjust_mechanics(&mut mechanics);
            hook.adjust_spawns(rules.size, level.is_some(), mechanics.seats, &mut spawns);
        }
        let mut board = Board::new(rules, mechanics, &spawns);
        if let Some(level) = level {
            level.place_terrain(&mut board);
        }
        hooks.iter().for_each(|hook| hook.prepare(&mut board));

        let mut context = HookContext::new(board, Some(seed), scenario.initial_score());
        if let Some(level) = level {
            level.place_items(&mut context, &hooks);
        }
        placement::refill_apples(&mut context, &hooks, rules.mode.first_apple(rules.size));
        let mut game = Self::starting(context, hooks, scenario.clone());
        game.prepare_next_step();
        game.context.step = Step::default();
        game
    }

    pub(crate) fn starting(
        context: HookContext,
        hooks: Vec<&'static dyn Hooks>,
        scenario: Scenario,
    ) -> Self {
        let standings = Standings::default();
        Self { context, hooks, outcome: None, crash: None, scenario, standings, last_meal: 0 }
    }

    /// Takes one step with a turn for each seat, as [`step`](Self::step) does for the first.
    pub fn step_all(&mut self, turns: &[Option<Direction>]) -> Step {
        if self.outcome.is_some() {
            return Step::default();
        }
        if self.standings.result.is_some() {
            return self.begin_next_round();
        }
        let board = &mut self.context.board;
        let plan = board.plan(turns);
        let crash = plan.first_crash();
        if crash.is_some() && board.mechanics().waits_at_crash {
            return Step::default();
        }

        board.begin_step();
        self.context.step = Step::default();
        self.context.step.taken = true;
        self.standings.have_eaten = [false; Seats::MAX];
        match crash {
            None => {
                self.apply_plan(&plan);
                self.outcome = self.outcome_after_move();
            }
            Some(crash) if board.seats() > 1 => self.eliminate(plan, crash),
            Some(crash) => {
                self.stop_at_crash(&plan, crash);
                self.outcome = Some(crash.kind.outcome);
            }
        }
        if self.outcome.is_some() {
            self.context.board.set_sight(None);
        }
        self.context.step
    }

    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn apples_eaten(&self) -> u32 {
        self.board().apples_eaten()
    }

    pub fn last_step(&self) -> Step {
        self.context.step
    }

    pub fn gauges(&self) -> impl Iterator<Item = Gauge> {
        self.hooks.iter().filter_map(|hook| hook.gauge(self.board()))
    }

    /// The cell that a snake hit, or its head where it hit a wall or was trapped.
    pub fn crash_cell(&self) -> Option<Cell> {
        let trapped = (self.outcome == Some(Outcome::Trapped)).then(|| self.board().head());
        self.crash.map(|crash| crash.cell).or(trapped)
    }

    /// The crash that ended the game or the round.
    pub fn crash(&self) -> Option<Crash> {
        self.crash
    }

    /// Leaves the board as it was, with the heads turned, so that it shows what happened.
    pub(crate) fn stop_at_crash(&mut self, plan: &Plan, crash: Crash) {
        self.context.board.face(plan);
        self.context.board.set_sight(None);
        self.crash = Some(crash);
    }

    /// Moves the snakes, feeds them and refills the apples, with the hooks in between.
    pub(crate) fn apply_plan(&mut self, plan: &Plan) {
        let (context, hooks) = (&mut self.context, &self.hooks[..]);
        let meals = context.board.commit(plan);
        (context.meals, context.step.ate) = (meals.len() as u32, !meals.is_empty());
        for hook in hooks {
            hook.after_moving(context);
        }
        if context.step.ate {
            self.last_meal = context.board.steps();
            for meal in &meals {
                self.standings
                    .count_meal(context.board.snakes()[meal.eater].seat, self.scenario.seats());
                if context.board.mechanics().has_points {
                    context.score += u32::from(meal.apple.points);
                }
            }
            context.needs_reach_check = true;
            for hook in hooks {
                meals.iter().for_each(|meal| hook.after_eating(context, meal.eater, &meal.apple));
            }
        }
        // Apples are refilled on every step, since one that found no room may find some later.
        if !context.is_simulated() {
            placement::refill_apples(context, hooks, None);
        }
        for hook in hooks {
            hook.move_apples(&mut context.board);
        }
        for hook in hooks {
            hook.after_step(context);
        }
        self.prepare_next_step();
    }

    /// Puts everything where the player will see it before the next step.
    #[inline(always)]
    fn prepare_next_step(&mut self) {
        let context = &mut self.context;
        context.board.follow_terrain();
        if context.needs_reach_check && !context.is_simulated() {
            placement::relocate_unreachable(context);
            self.hooks.iter().for_each(|hook| hook.after_reach_check(context));
        }
        for hook in &self.hooks {
            hook.before_next_step(context);
        }
    }

    fn outcome_after_move(&self) -> Option<Outcome> {
        let board = self.board();
        if board.is_filled() || matches!(board.mechanics().goal, Some(goal) if goal.is_met(board)) {
            return Some(Outcome::Won);
        }
        let can_move = || Direction::ALL.into_iter().any(|direction| board.is_safe(direction));
        (board.mechanics().waits_at_crash && !can_move()).then_some(Outcome::Trapped)
    }
}

/// Everything that acts on a game, in order.
pub(crate) fn hooks_in_force(
    scenario: &Scenario,
    mechanics: &Mechanics,
) -> Vec<&'static dyn Hooks> {
    let mut hooks = hooks_of(scenario.twists());
    if mechanics.goal.is_some() {
        hooks.push(&GoalTracker);
    }
    if mechanics.seats > 1 {
        hooks.push(&VersusHooks);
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
