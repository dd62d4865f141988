//! Finds routes from any position, under any rules, by asking the board what can be entered.

use engine::{Board, Cell, Direction, Entry, Game, Interest, Tile, level};

use super::interception;
use super::safety::{self, Safety};
use super::streets::Streets;
use crate::search::{self, CellIndex, Move, NEVER, Time};

pub(super) struct Pathfinder<'a> {
    board: &'a Board,
    game: Game,
    opens_at: Vec<Time>,
    /// For each cell, the directions of entry that eat an apple, bring one nearer or win.
    goals: Vec<[bool; 4]>,
}

impl<'a> Pathfinder<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (size, game) = (board.size(), Game::simulate(board));
        let (mut opens_at, mut goals) =
            (search::opening_times(board), vec![[false; 4]; size.area()]);
        let apples = interception::catchable_apples(board);
        let pushes = game.useful_pushes();
        // A seat may steer several snakes, and a goal counts whichever of them reaches it.
        for snake in board.snakes().iter().filter(|snake| snake.seat == 0) {
            let index_of = |cell| size.index_of(snake.own_cell(size, cell));
            for apple in apples.iter().filter(|apple| apple.tile() == Tile::Apple) {
                apple.cells().for_each(|cell| goals[index_of(cell)] = [true; 4]);
            }
            for &(cell, direction) in &pushes {
                goals[index_of(cell)][snake.own_direction(direction) as usize] = true;
            }
            for &(cell, item) in board.items().all() {
                match item.kind.interest {
                    Interest::Required => goals[index_of(cell)] = [true; 4],
                    Interest::Avoided => opens_at[index_of(cell)] = NEVER,
                    _ => {}
                }
            }
            level::open_exits(board).for_each(|cell| goals[index_of(cell)] = [true; 4]);
        }
        Self { board, game, opens_at, goals }
    }

    /// The move in that direction, unless it is fatal or cannot be taken.
    pub fn legal_move(&self, direction: Direction) -> Option<Move> {
        self.board.destination(direction).map(|cell| Move { direction, cell })
    }

    /// Whether a first step does harm, though the snake lives.
    pub fn is_harmful(&self, first: Move) -> bool {
        let index = self.index_of(first.cell);
        let crash = self.board.joint_destination_from(self.board.head(), first.direction).err();
        let is_push = crash.is_some_and(|crash| crash.kind.entry == Entry::Pushable);
        self.opens_at[index] > 1 || (is_push && !self.is_goal(first))
    }

    /// A shortest route to a goal that begins with `first`, along `streets` if there are any.
    /// Unless it `takes_risks`, it goes round harmful items.
    pub fn route(
        &self,
        first: Move,
        streets: Option<&Streets>,
        takes_risks: bool,
    ) -> Option<Vec<Move>> {
        let mut opens_at =
            if takes_risks { search::opening_times(self.board) } else { self.opens_at.clone() };
        search::mark_visited(self.board, &mut opens_at, first.cell);
        let mut queue = vec![Visit { step: first, time: 1, from: 0 }];
        let mut done = 0;
        loop {
            let Visit { step, time, .. } = *queue.get(done)?;
            if self.is_goal(step) {
                break;
            }
            for direction in search::next_directions(self.board, step) {
                let next = match search::destination(self.board, step.cell, direction, time + 1) {
                    Ok(cell) => Move { direction, cell },
                    Err(Some(cell)) if self.is_goal(Move { direction, cell }) => {
                        Move { direction, cell }
                    }
                    Err(_) => continue,
                };
                let (from, to) = (self.index_of(step.cell), self.index_of(next.cell));
                if opens_at[to] <= time + 1
                    && streets.is_none_or(|streets| streets.connect(from, to))
                {
                    search::mark_visited(self.board, &mut opens_at, next.cell);
                    queue.push(Visit { step: next, time: time + 1, from: done });
                }
            }
            done += 1;
        }
        let mut route = vec![first; queue[done].time.into()];
        for step in route.iter_mut().rev() {
            *step = queue[done].step;
            done = queue[done].from;
        }
        Some(route)
    }

    /// How safe the snake is after `route`, which is played on the real engine.
    pub fn safety_after(&self, route: &[Move]) -> Safety {
        let mut game = self.game.clone();
        for step in route {
            if game.outcome().is_none() && !game.step(Some(step.direction)).taken {
                return Safety::Trapped(0);
            }
        }
        safety::assess(&game)
    }

    fn is_goal(&self, step: Move) -> bool {
        self.goals[self.index_of(step.cell)][step.direction as usize]
    }

    fn index_of(&self, cell: Cell) -> CellIndex {
        self.board.size().index_of(cell)
    }
}

#[derive(Clone, Copy)]
struct Visit {
    step: Move,
    time: Time,
    /// The position in the queue of the visit before this one.
    from: usize,
}
