use std::ops::RangeInclusive;

use super::prelude::*;
use super::{big, shields};
use crate::game::fairness::Reach;

pub static TWIST: Twist = Twist {
    clashes: &[
        (&big::TWIST, "a big apple fits in no crate."),
        (&shields::TWIST, "shields would stop a crate from being pushed."),
    ],
    demo: (46, "RRRRULLLLLLLLDRRURDDLUUUULLLDDDDRRUUUUURRRRRDDDDDLLLLL"),
    ..Twist::new("crates", "Each apple comes in a crate. Push it onto a mark to open it.", &Crates)
};

pub static CRATE: Kind = Kind {
    class: "crate",
    name: "crate",
    entry: Entry::Pushed,
    hides_apple: true,
    epitaph: "You hit a crate that could not move.",
    art: &[fill(Paint::Wood, "M-9-9H9V9H-9z"), line(Paint::Board, 1, "M-6-6H6V6H-6zL6 6M6-6-6 6")],
    shape: &[
        solid(Paint::Wood, [0, 38, 0], [40, 38, 40], 3),
        solid(Paint::Wood, [0, 72, 0], [45, 7, 45], 2),
        solid(Paint::Wood, [0, 7, 0], [45, 7, 45], 2),
        solid(Paint::Apple, [0, 78, 0], [16, 3, 16], 3),
    ],
    ..Kind::PLAIN
};

pub static MARK: Kind = Kind {
    class: "mark",
    name: "mark",
    interest: Interest::Notable,
    art: &[line(Paint::Wood, 2, "M-9-4v-5h5M4-9h5v5M9 4v5H4M-4 9h-5V4M-3-3 3 3M3-3-3 3")],
    shape: &[
        RoundedBox { radius: 14, ..flat(Finish::Ring, Paint::Wood, 44) },
        solid(Paint::Wood, [0, 1, 0], [24, 2, 5], 2),
        solid(Paint::Wood, [0, 1, 0], [5, 2, 24], 2),
    ],
    ..Kind::PLAIN
};

static OPENED: Event = Event::told("The crate is open.");
static MARK_MOVED: Event = Event::told("The mark has moved.");

/// How many pushes away a mark is put, room allowing.
const ERRAND: RangeInclusive<u16> = 2..=4;

struct Crates;

impl Hooks for Crates {
    fn after_moving(&self, state: &mut State) {
        for apple in crates(&state.board) {
            // Any mark will do. A crate that loses its own gets another.
            if state.board.terrain().has(apple.cell, &MARK) {
                state.board.set_terrain(apple.cell, None);
                open(state, apple);
            }
            let (_, moved_on) = apple.last_move;
            state.is_unsettled |= moved_on == state.board.steps();
        }
    }

    fn shape_apple(&self, _: &State, apple: &mut Apple) {
        apple.add_mark(CRATE.piece());
    }

    fn after_settling(&self, state: &mut State) {
        let reach = Reach::of(&state.board);
        crates(&state.board).into_iter().for_each(|apple| keep_solvable(state, &reach, apple));
    }

    fn useful_pushes(&self, board: &Board) -> Vec<(Cell, Direction)> {
        let reach = Reach::of(board);
        let next_push = |apple: &Apple| {
            let errands = errands(board, &reach, apple.cell);
            Some((apple.cell, errands[board.size().index_of(mark_of(board, apple)?)]?.first))
        };
        crates(board).iter().filter(|apple| is_pushable(apple)).filter_map(next_push).collect()
    }
}

fn crates(board: &Board) -> Vec<Apple> {
    board.apples().iter().filter(|apple| apple.mark(&CRATE).is_some()).copied().collect()
}

fn is_pushable(apple: &Apple) -> bool {
    !apple.is_faint() && apple.guise().is_some_and(|guise| guise.is(&CRATE))
}

fn mark_of(board: &Board, apple: &Apple) -> Option<Cell> {
    let mut terrain = board.terrain().all().iter();
    terrain.find(|(_, it)| it.is(&MARK) && it.owner == Some(apple.number)).map(|(cell, _)| *cell)
}

fn open(state: &mut State, mut apple: Apple) {
    if let Some(cell) = mark_of(&state.board, &apple) {
        state.board.set_terrain(cell, None);
    }
    apple.remove_marks(|mark| mark.is(&CRATE));
    state.board.update_apple(apple);
    state.is_unsettled = true;
    state.report(&OPENED);
}

/// Gives a crate a mark that it can be pushed to. One that cannot be pushed anywhere falls open.
fn keep_solvable(state: &mut State, reach: &Reach, apple: Apple) {
    let board = &state.board;
    let (errands, old) = (errands(board, reach, apple.cell), mark_of(board, &apple));
    let pushes = |cell| errands[board.size().index_of(cell)].map(|errand| errand.pushes);
    if old.and_then(pushes).is_some() {
        return;
    }
    let draw = |range: RangeInclusive<u16>| {
        state.draw_cell("crates", apple.number, &|cell| {
            pushes(cell).is_some_and(|pushes| range.contains(&pushes))
                && board.terrain().get(cell).is_none()
                && reach.includes(cell)
        })
    };
    let Some(cell) = draw(ERRAND).or_else(|| draw(1..=u16::MAX)) else {
        return open(state, apple);
    };
    state.board.set_terrain(cell, Some(MARK.piece().owned_by(apple.number)));
    if let Some(old) = old {
        state.board.set_terrain(old, None);
        state.report(&MARK_MOVED);
    }
}

/// The fewest pushes that bring a crate to some cell, and the first of them.
#[derive(Clone, Copy)]
struct Errand {
    pushes: u16,
    first: Direction,
}

/// For each cell, how the crate on `start` gets there, if it can.
fn errands(board: &Board, reach: &Reach, start: Cell) -> Vec<Option<Errand>> {
    let size = board.size();
    let mut errands: Vec<Option<Errand>> = vec![None; size.area()];
    let (mut queue, mut done) = (vec![start], 0);
    while let Some(&cell) = queue.get(done) {
        let so_far = errands[size.index_of(cell)];
        for way in Direction::ALL {
            let next = cell.shifted(way.offset());
            let can_push_from = |behind| behind == start || reach.can_leave(board, behind, way);
            if board.bears_apple(next)
                && errands[size.index_of(next)].is_none()
                && board.neighbour(cell, way.opposite()).is_some_and(can_push_from)
            {
                let Errand { pushes, first } = so_far.unwrap_or(Errand { pushes: 0, first: way });
                errands[size.index_of(next)] = Some(Errand { pushes: pushes + 1, first });
                queue.push(next);
            }
        }
        done += 1;
    }
    errands
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use crate::game::testing::{Glyph, Legend, places_of};

    pub fn legend() -> Legend {
        Legend(vec![
            ("=", Glyph::Apple(CRATE.piece(), Some(&MARK))),
            ("x", Glyph::Terrain(MARK.piece())),
        ])
    }

    #[test]
    fn a_crate_is_pushed_along_and_opens_on_its_mark() {
        legend().check(
            "crates",
            "RR",
            "
            . . . . . . .   →   . . . . . . .
            o H = . x . .       . . o H A . .
            . . . . . . .       . . . . . . .",
        );
    }

    #[test]
    fn a_crate_with_no_room_behind_it_is_solid() {
        let game = legend().check("crates", "R", "o H = # x   →   o X = # x");
        assert_eq!(words::ending(&game), Some("You hit a crate that could not move."));
    }

    #[test]
    fn against_a_wall_it_gets_a_mark_along_that_wall() {
        let picture = "
            . . . . .
            . x . . .
            . . . . .
            . o H = .
            . . . . .
            . . . . .";
        let mut game = legend().pictured("crates", picture);
        game.step(None);
        let [mark] = places_of(&game, &MARK)[..] else { panic!("not one mark") };
        assert_eq!(mark.col, 4);
    }

    #[test]
    fn in_a_corner_it_falls_open() {
        legend().check(
            "crates",
            "R",
            "
            . o H = .   →   . . o H A
            . x . . .       . . . . .
            . . . . .       . . . . .",
        );
    }
}
