//! Chooses moves from what a player sees. `docs/autopilot.md` has the method and the proof.

mod dijkstra;
mod escape;
mod flight;
mod hint;
mod improvise;
mod map;
mod planner;
mod prospect;
mod scout;
mod streets;
mod trip;

#[cfg(test)]
mod tests;

pub(crate) use escape::WayOut;
pub(crate) use hint::{Hint, hint};
pub(crate) use map::{Leg, Spot, Time, opening_times};

use crate::game::{Board, Cell, Direction, Rules, Twists};
use streets::Streets;
use trip::Trip;

/// Plays Snake. From Classic's start, on a board of any size with no maze and no twist, it always
/// fills the board. Under other rules, or from a position that a player left, it does its best.
///
/// It is shown only the [`Board`], so it knows nothing of the seed or of apples to come.
///
/// ```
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
    /// The rules that the rest was worked out for.
    rules: Option<Rules>,
    /// `None` on a board that streets do not suit.
    streets: Option<Streets>,
    /// Begins with the move just chosen.
    route: Vec<Spot>,
    is_sure: bool,
    /// The moves chosen so far, and that count when the head was last on each spot.
    clock: usize,
    last_visits: Vec<usize>,
    /// The apples eaten when last seen, and the moves chosen since that changed.
    apples_eaten: Option<u32>,
    hunger: usize,
}

impl Autopilot {
    /// An autopilot that can take on any game, at any point.
    pub fn new() -> Self {
        Self::default()
    }

    /// The way to go next. The board need not follow from the last one that it was shown.
    pub fn choose(&mut self, board: &Board) -> Direction {
        let (rules, body) = (board.rules(), map::body(board));
        // A level can have the very rules of an open board.
        if self.rules != Some(rules) || self.streets.is_some() != Streets::suit(board) {
            *self = Self::for_board(board);
        }
        self.note(board);

        let streets = self.streets.as_ref();
        let carrying = streets.filter(|streets| streets.carry(&body));
        self.is_sure = carrying.is_some() && rules.twists == Twists::NONE;
        if let Some(streets) = carrying {
            self.route = self.drive(&Trip::new(streets, &map::apples(board), &body));
            return map::way_along(board, &self.route);
        }
        let route = improvise::route(board, streets, self.hunger);
        self.route = route.iter().map(|leg| rules.size.index_of(leg.cell)).collect();
        route.first().map_or(board.heading(), |leg| leg.way)
    }

    /// The cells that it plans to enter after the move just chosen.
    pub(crate) fn route(&self) -> impl Iterator<Item = Cell> {
        let size = self.rules.map(|rules| rules.size);
        self.route.iter().skip(1).filter_map(move |&spot| Some(size?.cell_at(spot)))
    }

    /// Whether the game that it last chose a move for is proved to end in a win.
    pub(crate) fn is_sure(&self) -> bool {
        self.is_sure
    }

    fn for_board(board: &Board) -> Self {
        let rules = board.rules();
        Self {
            rules: Some(rules),
            streets: Streets::suit(board).then(|| Streets::new(board)),
            last_visits: vec![0; rules.size.area()],
            ..Self::default()
        }
    }

    fn note(&mut self, board: &Board) {
        self.clock += 1;
        self.last_visits[board.size().index_of(board.head())] = self.clock;
        let before = self.apples_eaten.replace(board.apples_eaten());
        self.hunger = if before == self.apples_eaten { self.hunger + 1 } else { 0 };
    }

    /// The route for a snake that is on the streets.
    fn drive(&self, start: &Trip) -> Vec<Spot> {
        if let Some(route) = planner::plan(start, self.route.get(1..).unwrap_or_default()) {
            return route;
        }
        // No apple is out, or it is on a twin and the head is too close behind the tail to eat it.
        // Taking the exits of every junction by turns widens the lap until there is a gap.
        let [along, across] = start.streets.exits[start.head];
        let goes_across = start.can_step_to(across)
            && (!start.can_step_to(along) || self.last_visits[across] < self.last_visits[along]);
        vec![if goes_across { across } else { along }]
    }
}
