//! Finds routes from any position, under any rules, by asking the board what can be entered.

use super::flight;
use super::map::{self, Leg, NEVER, Spot, Time};
use super::prospect::{self, Prospect};
use super::streets::Streets;
use crate::game::{Board, Cell, Direction, Entry, Game, Interest, Tile, level};

pub(super) struct Scout<'a> {
    board: &'a Board,
    game: Game,
    opens: Vec<Time>,
    /// For each spot, the ways of entering it that eat an apple, bring one nearer or win.
    goals: Vec<[bool; 4]>,
}

impl<'a> Scout<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (size, game) = (board.size(), Game::imagine(board));
        let (mut opens, mut goals) = (map::opening_times(board), vec![[false; 4]; size.area()]);
        let apples = flight::meetings(board);
        let pushes = game.useful_pushes();
        // What another snake of the seat comes to counts as well.
        for snake in board.snakes().iter().filter(|snake| snake.seat == 0) {
            let spot = |cell| size.index_of(snake.own_cell(size, cell));
            for apple in apples.iter().filter(|apple| apple.tile() == Tile::Apple) {
                apple.cells().for_each(|cell| goals[spot(cell)] = [true; 4]);
            }
            for &(cell, way) in &pushes {
                goals[spot(cell)][snake.own_way(way) as usize] = true;
            }
            for &(cell, item) in board.items().all() {
                match item.kind.interest {
                    Interest::Sought => goals[spot(cell)] = [true; 4],
                    Interest::Shunned => opens[spot(cell)] = NEVER,
                    _ => {}
                }
            }
            level::open_exits(board).for_each(|cell| goals[spot(cell)] = [true; 4]);
        }
        Self { board, game, opens, goals }
    }

    /// A step that way, unless it is fatal or cannot be taken.
    pub fn step(&self, way: Direction) -> Option<Leg> {
        self.board.destination(way).map(|cell| Leg { way, cell })
    }

    /// Whether a first step does harm, though the snake lives.
    pub fn is_rash(&self, first: Leg) -> bool {
        let spot = self.spot(first.cell);
        let crash = self.board.joint_passage(self.board.head(), first.way).err();
        let is_push = crash.is_some_and(|crash| crash.kind.entry == Entry::Pushed);
        self.opens[spot] > 1 || (is_push && !self.is_goal(first))
    }

    /// A shortest route to a goal that begins with `first`, along `streets` if there are any.
    /// Unless it `is_bold`, it goes round what is shunned.
    pub fn route(&self, first: Leg, streets: Option<&Streets>, is_bold: bool) -> Option<Vec<Leg>> {
        let mut opens = if is_bold { map::opening_times(self.board) } else { self.opens.clone() };
        map::note_visit(self.board, &mut opens, first.cell);
        let mut queue = vec![Visit { leg: first, time: 1, from: 0 }];
        let mut done = 0;
        loop {
            let Visit { leg, time, .. } = *queue.get(done)?;
            if self.is_goal(leg) {
                break;
            }
            for way in map::ways_on(self.board, leg) {
                let next = match map::arrival(self.board, leg.cell, way, time + 1) {
                    Ok(cell) => Leg { way, cell },
                    Err(Some(cell)) if self.is_goal(Leg { way, cell }) => Leg { way, cell },
                    Err(_) => continue,
                };
                let (from, to) = (self.spot(leg.cell), self.spot(next.cell));
                if opens[to] <= time + 1 && streets.is_none_or(|streets| streets.lead(from, to)) {
                    map::note_visit(self.board, &mut opens, next.cell);
                    queue.push(Visit { leg: next, time: time + 1, from: done });
                }
            }
            done += 1;
        }
        let mut route = vec![first; queue[done].time.into()];
        for leg in route.iter_mut().rev() {
            *leg = queue[done].leg;
            done = queue[done].from;
        }
        Some(route)
    }

    /// How things stand once the snake has driven `route`, on the real engine.
    pub fn prospect_after(&self, route: &[Leg]) -> Prospect {
        let mut game = self.game.clone();
        for leg in route {
            if game.outcome().is_none() && !game.step(Some(leg.way)).taken {
                return Prospect::Trapped(0);
            }
        }
        prospect::of(&game)
    }

    fn is_goal(&self, leg: Leg) -> bool {
        self.goals[self.spot(leg.cell)][leg.way as usize]
    }

    fn spot(&self, cell: Cell) -> Spot {
        self.board.size().index_of(cell)
    }
}

#[derive(Clone, Copy)]
struct Visit {
    leg: Leg,
    time: Time,
    /// The place in the queue of the visit before this one.
    from: usize,
}
