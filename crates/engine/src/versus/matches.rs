use crate::{Board, Cell, Direction, Game, RoundResult, Rules, RulesError, Scenario, Seats, Skill};

/// Two to four snakes on one board. The last one alive takes a round, and three rounds the match.
///
/// Seats count from 0. The same rules, seed and turns give the same match on every platform.
///
/// ```
/// # use dragon_snake_engine as dragon_snake;
/// use dragon_snake::{Direction, Match, Mode, RoundResult};
///
/// let mut duel = Match::new(Mode::Versus.into(), 2, 7)?;
/// while duel.winner().is_none() {
///     // Seat 0 makes for the nearest wall, and seat 1 goes straight on.
///     duel.step(&[Some(Direction::Up), None]);
///     if let Some(result) = duel.round_result() {
///         assert_eq!(result, RoundResult::Won(1));
///         duel.next_round();
///     }
/// }
/// assert_eq!((duel.wins(0), duel.wins(1)), (0, 3));
/// # Ok::<(), dragon_snake::RulesError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match(pub(super) Game);

impl Match {
    /// A match before the first step of its first round. The mode of `rules` is ignored.
    ///
    /// # Errors
    ///
    /// When there are not 2 to 4 `seats`, or a twist makes no sense in a match.
    pub fn new(rules: Rules, seats: usize, seed: u64) -> Result<Self, RulesError> {
        let seats = Seats::new(1, seats.saturating_sub(1), Skill::Normal)?;
        Ok(Self(Game::of(&Scenario::new(rules, seats)?, seed)))
    }

    /// Moves every snake at once: toward its seat's turn, or straight on when that is missing,
    /// `None` or into the neck. It does nothing once the round is over.
    pub fn step(&mut self, turns: &[Option<Direction>]) {
        if self.round_result().is_none() {
            self.0.step_all(turns);
        }
    }

    /// Sets the board up afresh, if the round is over and the match is not.
    pub fn next_round(&mut self) {
        if self.round_result().is_some() {
            self.0.step_all(&[]);
        }
    }

    /// The position. The step that ends a round leaves it as it was.
    pub fn board(&self) -> &Board {
        self.0.board()
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.board().seats()
    }

    /// The cells of a seat's snake from head to tail, unless it is out of the round.
    pub fn snake(
        &self,
        seat: usize,
    ) -> Option<impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator> {
        Some(self.0.living(seat)?.segments().map(|segment| segment.cell))
    }

    /// How the round ended, once it has.
    pub fn round_result(&self) -> Option<RoundResult> {
        self.0.standings().result
    }

    /// The rounds that a seat has won.
    pub fn wins(&self, seat: usize) -> u32 {
        self.0.standings().wins.get(seat).copied().unwrap_or(0)
    }

    /// The seat that has won the match, once one has.
    pub fn winner(&self) -> Option<usize> {
        self.0.standings().winner()
    }
}
