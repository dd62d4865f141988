//! Looks ahead from any position, under any rules.

use super::flight;
use super::map::{self, NEVER, Spot, Time};
use super::streets::Streets;
use crate::game::{Board, Direction};

/// How a position looks for the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prospect {
    /// It cannot get out, and has this many cells left.
    Trapped(Time),
    /// It has this many cells, which may do to wait for a way out, or it must eat to get out.
    Tight(Time),
    /// It can reach its own trail in this many steps, and could follow that for ever.
    Clear(Time),
}

pub(super) struct Scout<'a> {
    board: &'a Board,
    neighbours: Vec<[Spot; 4]>,
    apples: Vec<bool>,
    /// Where to head for: the apples, or where they can be met if they fly.
    targets: Vec<bool>,
    body: Vec<Spot>,
}

impl<'a> Scout<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            neighbours: map::neighbours(board),
            apples: map::apples(board, |_, apple| apple),
            targets: map::apples(board, flight::meeting),
            body: map::body(board),
        }
    }

    /// Where a step that way leads, unless it is fatal or into the neck.
    pub fn step(&self, way: Direction) -> Option<Spot> {
        let head = self.body[self.body.len() - 1];
        self.board.is_safe(way).then_some(self.neighbours[head][way as usize])
    }

    /// A shortest route to an apple that begins with `first`, along `streets` if there are any.
    pub fn route_to_apple(&self, first: Spot, streets: Option<&Streets>) -> Option<Vec<Spot>> {
        let mut opens = self.opening_times(&self.body);
        opens[first] = NEVER;
        let mut queue = vec![Visit { spot: first, time: 1, from: 0 }];
        let mut done = 0;
        loop {
            let Visit { spot, time, .. } = *queue.get(done)?;
            if self.targets[spot] {
                break;
            }
            for &next in &self.neighbours[spot] {
                if opens[next] <= time + 1 && streets.is_none_or(|streets| streets.lead(spot, next))
                {
                    opens[next] = NEVER;
                    queue.push(Visit { spot: next, time: time + 1, from: done });
                }
            }
            done += 1;
        }
        let mut route = vec![first; queue[done].time.into()];
        for spot in route.iter_mut().rev() {
            *spot = queue[done].spot;
            done = queue[done].from;
        }
        Some(route)
    }

    /// How things stand once the snake has driven `route`, which eats on its last step or never.
    pub fn prospect_after(&self, route: &[Spot]) -> Prospect {
        let body = self.body_after(route);
        if body.len() == 1 || body.len() == self.board.playable_cells() {
            return Prospect::Clear(0);
        }
        match self.prospect(&body, false) {
            Prospect::Trapped(_) => match self.prospect(&body, true) {
                Prospect::Clear(room) => Prospect::Tight(room),
                other => other,
            },
            other => other,
        }
    }

    fn body_after(&self, route: &[Spot]) -> Vec<Spot> {
        let (board, last) = (self.board, route[route.len() - 1]);
        let meal = board.apple_at(board.size().cell_at(last));
        let mut body = Vec::new();
        for &spot in self.body.iter().chain(route).skip(route.len() - usize::from(meal.is_some())) {
            body.push(spot);
        }
        if let Some(apple) = meal {
            if let Some(exit) = board.portal_exit(&apple) {
                // A big exit has four cells, and any of them is near enough for a guess.
                body[self.body.len()] = board.size().index_of(exit.cell);
            }
            if board.rules().twists.iter().any(|twist| twist.name() == "twin") {
                body.reverse();
            }
        }
        body
    }

    /// Floods out from the head of `body`. Eating holds the tail up, so a way out that `may_eat`
    /// is not certain.
    fn prospect(&self, body: &[Spot], may_eat: bool) -> Prospect {
        let mut opens = self.opening_times(body);
        let mut queue = vec![Visit { spot: body[body.len() - 1], time: 0, from: 0 }];
        let (mut done, mut first_door, wall) = (0, NEVER, self.neighbours.len());
        while let Some(&Visit { spot, time, from }) = queue.get(done) {
            for &next in &self.neighbours[spot] {
                if opens[next] == 0 {
                    if may_eat || !self.apples[next] {
                        opens[next] = NEVER;
                        queue.push(Visit { spot: next, time: time + 1, from: done });
                    }
                } else if opens[next] <= time + 1 {
                    return Prospect::Clear(time + 1);
                } else if done > 0 && next != wall && next != queue[from].spot {
                    // To meet the flood again is to find room to turn and leave by the way in.
                    first_door = first_door.min(opens[next]).min(body.len() as Time);
                }
            }
            done += 1;
        }
        let room = done as Time - 1;
        // New apples may fall in its path and fill the board before the room runs out.
        let may_win = body.len() + usize::from(room) == self.board.playable_cells();
        if first_door <= room + 1 || may_win {
            Prospect::Tight(room)
        } else {
            Prospect::Trapped(room)
        }
    }

    /// The first step on which each spot may be entered. The head's own never opens, and the
    /// neck's not at once, so that no search turns back on itself.
    fn opening_times(&self, body: &[Spot]) -> Vec<Time> {
        let mut opens = vec![0; self.apples.len()];
        for (place, &spot) in body.iter().enumerate() {
            opens[spot] = place as Time + 1;
        }
        if let [tail, _] = *body {
            opens[tail] = 2;
        }
        opens[body[body.len() - 1]] = NEVER;
        opens[self.neighbours.len()] = NEVER;
        opens
    }
}

#[derive(Clone, Copy)]
struct Visit {
    spot: Spot,
    time: Time,
    /// The place in the queue of the visit before this one.
    from: usize,
}
