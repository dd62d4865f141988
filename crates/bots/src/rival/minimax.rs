//! Plays the next steps out on the real engine, by minimax with alpha-beta pruning. The opponent
//! is assumed to know each move before it replies, so a move that is safe here is always safe.

use engine::{Board, Direction, Game, RoundResult, Seats};

use super::flood::Flood;
use super::move_table::MoveTable;
use super::moves::{self, directions_of};
use crate::search::Move;

/// The work allowed for one move, in cells flooded. That is enough to look one step ahead in the
/// open, and further where room is short.
const MAX_WORK: usize = 7_500;
/// Playing one step out counts as this many cells. It costs most while the edges close.
const STEP_WORK: usize = 150;
/// A step copies and may move every apple, so each that a level has beyond these counts as a cell.
const FREE_APPLES: usize = 64;
/// A position is evaluated on this many cells round the heads, however large the board.
const HORIZON: usize = 450;

/// What a position is worth, in cells of territory.
pub(super) type Value = i32;

pub(super) const WIN: Value = 100_000;
/// This is more than any position is worth.
const UNBOUNDED: Value = 4 * WIN;
const DRAW: Value = -WIN / 2;
/// An early win is more certain, and the opponent may not find a late loss.
const PER_STEP_SOONER: Value = 1_000;
const PER_CELL_SHORT: Value = -200;
/// The value of each cell by which the rival is longer, up to `SAFE_LEAD` cells.
const PER_CELL_LONGER: Value = 60;
const SAFE_LEAD: i32 = 6;

/// A value outside these bounds need not be exact, since it will not be chosen.
#[derive(Clone, Copy)]
struct Bounds {
    alpha: Value,
    beta: Value,
}

/// Each method gives `None` once the work has run out.
pub(super) struct Minimax<'a> {
    table: &'a MoveTable,
    seat: usize,
    /// The seat that replies as well as it can. The other seats only avoid crashing.
    opponent: usize,
    step_work: usize,
    work_left: usize,
}

impl<'a> Minimax<'a> {
    pub fn new(table: &'a MoveTable, board: &Board) -> Self {
        let (own, others) = (&board.snakes()[0], &board.snakes()[1..]);
        let nearest =
            others.iter().min_by_key(|other| board.distance(board.head(), other.head().cell));
        let opponent = nearest.unwrap_or(own).seat;
        let is_level = board.mechanics().goal.is_some();
        let crowd = if is_level { board.apples().len().saturating_sub(FREE_APPLES) } else { 0 };
        let step_work = STEP_WORK + crowd;
        Self { table, seat: own.seat, opponent, step_work, work_left: MAX_WORK }
    }

    /// Whether the board has so many apples that the work may not last for one step ahead.
    pub fn is_crowded(&self) -> bool {
        self.step_work > STEP_WORK
    }

    /// The position in `options` of the best move. Each has a bonus that adds to its value.
    pub fn best_of(&mut self, game: &Game, options: &[(Move, Value)], depth: i32) -> Option<usize> {
        let (mut best, mut best_value) = (0, -UNBOUNDED);
        for (position, &(candidate, bonus)) in options.iter().enumerate() {
            let bounds = Bounds { alpha: best_value - bonus, beta: UNBOUNDED };
            let value = bonus + self.min_value(game, candidate.direction, depth, bounds)?;
            if value > best_value {
                (best, best_value) = (position, value);
            }
        }
        Some(best)
    }

    fn min_value(
        &mut self,
        game: &Game,
        direction: Direction,
        depth: i32,
        bounds: Bounds,
    ) -> Option<Value> {
        let (mut turns, mut worst) = (self.turns_of_other_seats(game.board()), bounds.beta);
        for reply in directions_of(game.living(self.opponent)?) {
            (turns[self.opponent], turns[self.seat]) = (Some(reply), Some(direction));
            self.spend(self.step_work)?;
            let mut next = game.clone();
            next.step_all(&turns);
            worst =
                worst.min(self.max_value(&next, depth - 1, Bounds { beta: worst, ..bounds })?);
            if worst <= bounds.alpha {
                break;
            }
        }
        Some(worst)
    }

    fn max_value(&mut self, game: &Game, depth: i32, bounds: Bounds) -> Option<Value> {
        let own = match (game.living(self.seat), game.living(self.opponent)) {
            _ if game.standings().result == Some(RoundResult::Draw) => return Some(DRAW),
            (None, _) => return Some(-WIN - depth * PER_STEP_SOONER),
            (Some(_), None) => return Some(WIN + depth * PER_STEP_SOONER),
            (Some(_), Some(_)) if depth == 0 => return self.evaluate(game.board()),
            (Some(own), Some(_)) => own,
        };
        let mut best = bounds.alpha;
        for direction in directions_of(own) {
            best = best.max(self.min_value(
                game,
                direction,
                depth,
                Bounds { alpha: best, ..bounds },
            )?);
            if best >= bounds.beta {
                break;
            }
        }
        Some(best)
    }

    fn evaluate(&mut self, board: &Board) -> Option<Value> {
        let flood = Flood::nearby(self.table, board, HORIZON);
        self.spend(flood.cells_taken())?;
        let room_and_length = |seat| {
            let position = board.snakes().iter().position(|snake| snake.seat == seat)?;
            let (territory, length) = (flood.territory(position), board.snakes()[position].len());
            Some((territory.cells + PER_CELL_SHORT * territory.shortfall, length as i32))
        };
        let (own_room, own_length) = room_and_length(self.seat)?;
        let (opponent_room, opponent_length) = room_and_length(self.opponent)?;
        Some(
            own_room - opponent_room
                + PER_CELL_LONGER * (own_length - opponent_length).min(SAFE_LEAD),
        )
    }

    fn turns_of_other_seats(&self, board: &Board) -> [Option<Direction>; Seats::MAX] {
        std::array::from_fn(|seat| {
            if seat == self.seat || seat == self.opponent {
                return None;
            }
            moves::survivable(&board.seen_from(seat)?).first().map(|candidate| candidate.direction)
        })
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}
