//! Plays the next steps out on the real engine, by minimax with alpha-beta pruning. The foe is
//! taken to know each move before it replies, so what is safe here is safe.

use super::chart::Chart;
use super::flood::Flood;
use super::legs::{self, ways_of};
use crate::autopilot::Leg;
use crate::game::{Board, Direction, Game, RoundResult, Seats};

/// The work of one move, counted in cells flooded. It looks one step ahead in the open, and more
/// where room is short.
const MOST_WORK: usize = 7_500;
/// Playing one step out counts as this many cells. It costs most while the edges close.
const STEP_WORK: usize = 150;
/// A position is judged by this many cells round the heads, however large the board.
const HORIZON: usize = 450;

/// What a position is worth, in cells of territory.
pub(super) type Worth = i32;

pub(super) const WIN: Worth = 100_000;
/// More than any position is worth.
const UNBOUNDED: Worth = 4 * WIN;
const DRAW: Worth = -WIN / 2;
/// An early win is the surer, and a late loss is one that the foe may not find.
const STEP_SOONER: Worth = 1_000;
const SHORTFALL: Worth = -200;
/// Each cell by which it is the longer, up to a lead that is safe.
const LEAD: Worth = 60;
const SAFE_LEAD: i32 = 6;

/// A worth outside these bounds need not be exact, since it will not be chosen.
#[derive(Clone, Copy)]
struct Bounds {
    low: Worth,
    high: Worth,
}

/// Each method gives `None` once the work has run out.
pub(super) struct Minimax<'a> {
    chart: &'a Chart,
    seat: usize,
    /// The seat that replies as well as it can. Any others just keep alive.
    foe: usize,
    work_left: usize,
}

impl<'a> Minimax<'a> {
    pub fn new(chart: &'a Chart, board: &Board) -> Self {
        let (own, others) = (&board.snakes()[0], &board.snakes()[1..]);
        let nearest = others.iter().min_by_key(|it| board.distance(board.head(), it.head().cell));
        Self { chart, seat: own.seat, foe: nearest.unwrap_or(own).seat, work_left: MOST_WORK }
    }

    /// The place of the best of `options`, each of which comes with some worth of its own.
    pub fn best_of(&mut self, game: &Game, options: &[(Leg, Worth)], depth: i32) -> Option<usize> {
        let (mut best, mut best_worth) = (0, -UNBOUNDED);
        for (place, &(leg, appeal)) in options.iter().enumerate() {
            let bounds = Bounds { low: best_worth - appeal, high: UNBOUNDED };
            let worth = appeal + self.worst_after(game, leg.way, depth, bounds)?;
            if worth > best_worth {
                (best, best_worth) = (place, worth);
            }
        }
        Some(best)
    }

    fn worst_after(
        &mut self,
        game: &Game,
        way: Direction,
        depth: i32,
        bounds: Bounds,
    ) -> Option<Worth> {
        let (mut turns, mut worst) = (self.bystanders(game.board()), bounds.high);
        for reply in ways_of(game.living(self.foe)?) {
            (turns[self.foe], turns[self.seat]) = (Some(reply), Some(way));
            self.spend(STEP_WORK)?;
            let mut next = game.clone();
            next.step_all(&turns);
            worst = worst.min(self.worth(&next, depth - 1, Bounds { high: worst, ..bounds })?);
            if worst <= bounds.low {
                break;
            }
        }
        Some(worst)
    }

    fn worth(&mut self, game: &Game, depth: i32, bounds: Bounds) -> Option<Worth> {
        let own = match (game.living(self.seat), game.living(self.foe)) {
            _ if game.standings().result == Some(RoundResult::Draw) => return Some(DRAW),
            (None, _) => return Some(-WIN - depth * STEP_SOONER),
            (Some(_), None) => return Some(WIN + depth * STEP_SOONER),
            (Some(_), Some(_)) if depth == 0 => return self.judge(game.board()),
            (Some(own), Some(_)) => own,
        };
        let mut best = bounds.low;
        for way in ways_of(own) {
            best = best.max(self.worst_after(game, way, depth, Bounds { low: best, ..bounds })?);
            if best >= bounds.high {
                break;
            }
        }
        Some(best)
    }

    fn judge(&mut self, board: &Board) -> Option<Worth> {
        let flood = Flood::nearby(self.chart, board, HORIZON);
        self.spend(flood.cells_taken())?;
        let room_and_length = |seat| {
            let which = board.snakes().iter().position(|snake| snake.seat == seat)?;
            let (territory, length) = (flood.territory(which), board.snakes()[which].len());
            Some((territory.cells + SHORTFALL * territory.shortfall, length as i32))
        };
        let (own_room, own_length) = room_and_length(self.seat)?;
        let (foes_room, foes_length) = room_and_length(self.foe)?;
        Some(own_room - foes_room + LEAD * (own_length - foes_length).min(SAFE_LEAD))
    }

    fn bystanders(&self, board: &Board) -> [Option<Direction>; Seats::MOST] {
        std::array::from_fn(|seat| {
            if seat == self.seat || seat == self.foe {
                return None;
            }
            legs::open(&board.seen_from(seat)?).first().map(|leg| leg.way)
        })
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }
}
