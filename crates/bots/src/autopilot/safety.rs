//! Judges whether a snake can get out of its position.

use engine::{Board, Game, Impact, Outcome, Tile};

use crate::search::{self, Move, NEVER, Time};

/// How many steps are played out in full, for dangers that a flood fill misses, such as a fuse.
const PLAYED_STEPS: u32 = 4;
/// With this many cells beyond twice its length, a snake is safe without following its trail.
const SPARE_ROOM: usize = 8;

/// How safe a position is for the snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Safety {
    /// The snake cannot get out, and has this many cells left.
    Trapped(Time),
    /// The snake has this many cells, which may be enough to wait in, or it must eat to get out.
    Tight(Time),
    /// The snake can reach its own trail in this many steps, and could follow that for ever.
    Safe(Time),
}

pub(super) fn assess(game: &Game) -> Safety {
    let board = game.board();
    let is_heavy = board.mechanics().impact == Impact::Heavy;
    match game.outcome() {
        Some(Outcome::Won) => Safety::Safe(0),
        Some(_) => Safety::Trapped(0),
        None if game.is_endless() => Safety::Safe(0),
        None if is_heavy && !game.can_survive(PLAYED_STEPS) => Safety::Trapped(0),
        None if board.snake().len() == 1 => Safety::Safe(0),
        None => match flood(board, false) {
            Safety::Trapped(_) => match flood(board, true) {
                Safety::Safe(room) => Safety::Tight(room),
                other => other,
            },
            other => other,
        },
    }
}

/// Flood-fills from the head. Eating stops the tail for a step, so an exit that is found only with
/// `may_eat` is not certain.
fn flood(board: &Board, may_eat: bool) -> Safety {
    let (size, length, head) = (board.size(), board.snake().len(), board.snakes()[0].head());
    // A trail may have turned solid, or be out of sight.
    let ample_room = (board.mechanics().impact == Impact::Heavy).then_some(2 * length + SPARE_ROOM);
    let mut opens_at = search::opening_times(board);
    let mut queue = vec![(Move { direction: head.entered, cell: head.cell }, 0)];
    let (mut done, mut first_opening) = (0, NEVER);
    while let Some(&(step, time)) = queue.get(done) {
        for direction in search::next_directions(board, step) {
            let Ok(cell) = search::destination(board, step.cell, direction, time + 1) else {
                continue;
            };
            let opening = opens_at[size.index_of(cell)];
            if opening == 0 {
                if may_eat || board.tile(cell) != Tile::Apple {
                    search::mark_visited(board, &mut opens_at, cell);
                    queue.push((Move { direction, cell }, time + 1));
                }
            } else if opening <= time + 1 {
                return Safety::Safe(time + 1);
            } else if done > 0 {
                // If the flood meets itself, the snake has room to turn and leave as it came in.
                first_opening = first_opening.min(opening).min(length as Time);
            }
        }
        done += 1;
        if first_opening != NEVER && ample_room.is_some_and(|room| done > room) {
            return Safety::Safe(time);
        }
    }
    let room = done as Time - 1;
    // New apples may fall in its path and fill the board before the room runs out.
    let may_win = length + usize::from(room) == board.playable_cells();
    if first_opening <= room + 1 || may_win { Safety::Tight(room) } else { Safety::Trapped(room) }
}
