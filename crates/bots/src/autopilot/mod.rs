//! Chooses moves from what a player sees. `docs/autopilot.md` has the method and the proof.

mod best_effort;
mod dijkstra;
mod escape;
mod hint;
mod interception;
mod partial_route;
mod pathfinder;
mod planner;
mod safety;
mod streets;
mod tables;

#[cfg(test)]
mod tests;

use engine::{Board, Cell, Direction, Rules, Twists};
pub use escape::EscapeRoute;
pub use hint::{Hint, hint};
use partial_route::PartialRoute;
use streets::Streets;

use crate::search::CellIndex;

/// Plays Snake. From Classic's start, on a board of any size with no maze and no twist, it always
/// fills the board. Under other rules, or from a position that a player left, it does its best.
///
/// It is shown only the [`Board`], so it knows nothing of the seed or of apples to come.
///
/// ```
/// # mod dragon_snake { pub use {dragon_snake_bots::*, engine::*}; }
/// use dragon_snake::{Autopilot, Game, Mode, Outcome, Rules, Size};
///
/// let mut setup = Mode::Classic.setup();
/// setup.size = Size::new(7, 7);
/// let mut game = Game::new(Rules::new(setup)?, 1);
///
/// let mut autopilot = Autopilot::new();
/// while game.outcome().is_none() {
///     game.step(Some(autopilot.choose(game.board())));
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), dragon_snake::RulesError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Autopilot {
    /// The rules that the other fields were computed for.
    rules: Option<Rules>,
    /// The streets, if they can be used on this board.
    streets: Option<Streets>,
    /// The planned route, which begins with the move just chosen.
    route: Vec<CellIndex>,
    is_sure_to_win: bool,
    moves_chosen: usize,
    /// For each cell, the value of `moves_chosen` when the head was last on it.
    last_visits: Vec<usize>,
    /// The count on the last board that it was shown.
    apples_eaten: Option<u32>,
    steps_since_apple: usize,
}

impl Autopilot {
    /// An autopilot that can take on any game, at any point.
    pub fn new() -> Self {
        Self::default()
    }

    /// The direction to go in next. The board need not follow from the last one that it was shown.
    pub fn choose(&mut self, board: &Board) -> Direction {
        let (rules, body) = (board.rules(), tables::body(board));
        // A level can have the very rules of an open board.
        if self.rules != Some(rules) || self.streets.is_some() != Streets::are_usable_on(board) {
            *self = Self::for_board(board);
        }
        self.observe(board);

        let streets = self.streets.as_ref();
        let usable_streets = streets.filter(|streets| streets.hold_snake(&body));
        self.is_sure_to_win = usable_streets.is_some() && rules.twists == Twists::NONE;
        if let Some(streets) = usable_streets {
            self.route =
                self.route_on_streets(&PartialRoute::new(streets, &tables::apples(board), &body));
            return tables::direction_along(board, &self.route);
        }
        let route = best_effort::route(board, streets, self.steps_since_apple);
        self.route = route.iter().map(|step| rules.size.index_of(step.cell)).collect();
        route.first().map_or(board.heading(), |step| step.direction)
    }

    /// The cells that it plans to enter after the move just chosen.
    #[doc(hidden)]
    pub fn route(&self) -> impl Iterator<Item = Cell> {
        let size = self.rules.map(|rules| rules.size);
        self.route.iter().skip(1).filter_map(move |&index| Some(size?.cell_at(index)))
    }

    /// Whether the game that it last chose a move for is proved to end in a win.
    #[doc(hidden)]
    pub fn is_sure_to_win(&self) -> bool {
        self.is_sure_to_win
    }

    fn for_board(board: &Board) -> Self {
        let rules = board.rules();
        Self {
            rules: Some(rules),
            streets: Streets::are_usable_on(board).then(|| Streets::new(board)),
            last_visits: vec![0; rules.size.area()],
            ..Self::default()
        }
    }

    fn observe(&mut self, board: &Board) {
        self.moves_chosen += 1;
        self.last_visits[board.size().index_of(board.head())] = self.moves_chosen;
        let before = self.apples_eaten.replace(board.apples_eaten());
        self.steps_since_apple =
            if before == self.apples_eaten { self.steps_since_apple + 1 } else { 0 };
    }

    /// The route for a snake that is on the streets.
    fn route_on_streets(&self, start: &PartialRoute) -> Vec<CellIndex> {
        if let Some(route) = planner::plan(start, self.route.get(1..).unwrap_or_default()) {
            return route;
        }
        // No apple is out, or it is on an alternate and the head is too close behind the tail.
        // Taking the exits of every junction in turn lengthens the lap until there is a gap.
        let [along, across] = start.streets.exits[start.head];
        let goes_across = start.can_step_to(across)
            && (!start.can_step_to(along) || self.last_visits[across] < self.last_visits[along]);
        vec![if goes_across { across } else { along }]
    }
}
