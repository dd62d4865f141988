//! Judges whether a snake has a way out of its position.

use super::map::{self, Leg, NEVER, Time};
use crate::game::{Board, Game, Impact, Outcome, Tile};

/// How many steps are played out in full, for dangers that a flood does not see, such as a fuse.
const PLAYED_STEPS: u32 = 4;
/// Room beyond twice the snake's length, with which it needs no trail to follow.
const SPARE_ROOM: usize = 8;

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

pub(super) fn of(game: &Game) -> Prospect {
    let board = game.board();
    let is_heavy = board.laws().impact == Impact::Heavy;
    match game.outcome() {
        Some(Outcome::Won) => Prospect::Clear(0),
        Some(_) => Prospect::Trapped(0),
        None if game.is_endless() => Prospect::Clear(0),
        None if is_heavy && !game.can_last(PLAYED_STEPS) => Prospect::Trapped(0),
        None if board.snake().len() == 1 => Prospect::Clear(0),
        None => match flood(board, false) {
            Prospect::Trapped(_) => match flood(board, true) {
                Prospect::Clear(room) => Prospect::Tight(room),
                other => other,
            },
            other => other,
        },
    }
}

/// Floods out from the head. Eating holds the tail up, so a way out that `may_eat` is not certain.
fn flood(board: &Board, may_eat: bool) -> Prospect {
    let (size, length, head) = (board.size(), board.snake().len(), board.snakes()[0].head());
    // A trail may have turned solid, or be out of sight.
    let ample_room = (board.laws().impact == Impact::Heavy).then_some(2 * length + SPARE_ROOM);
    let mut opens = map::opening_times(board);
    let mut queue = vec![(Leg { way: head.entered, cell: head.cell }, 0)];
    let (mut done, mut first_door) = (0, NEVER);
    while let Some(&(leg, time)) = queue.get(done) {
        for way in map::ways_on(board, leg) {
            let Ok(cell) = map::arrival(board, leg.cell, way, time + 1) else { continue };
            let opening = opens[size.index_of(cell)];
            if opening == 0 {
                if may_eat || board.tile(cell) != Tile::Apple {
                    map::note_visit(board, &mut opens, cell);
                    queue.push((Leg { way, cell }, time + 1));
                }
            } else if opening <= time + 1 {
                return Prospect::Clear(time + 1);
            } else if done > 0 {
                // To meet the flood again is to find room to turn and leave by the way in.
                first_door = first_door.min(opening).min(length as Time);
            }
        }
        done += 1;
        if first_door != NEVER && ample_room.is_some_and(|room| done > room) {
            return Prospect::Clear(time);
        }
    }
    let room = done as Time - 1;
    // New apples may fall in its path and fill the board before the room runs out.
    let may_win = length + usize::from(room) == board.playable_cells();
    if first_door <= room + 1 || may_win { Prospect::Tight(room) } else { Prospect::Trapped(room) }
}
