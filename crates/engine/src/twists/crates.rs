use std::ops::RangeInclusive;

use super::{big, shields};
use crate::context::HookContext;
use crate::fairness::Reachability;
use crate::hooks::Hooks;
use crate::{Apple, Board, Cell, Direction, Entry, Event, Interest, Kind, Twist};

pub static TWIST: Twist = Twist {
    conflicts: &[&big::TWIST, &shields::TWIST],
    demo: (46, "RRRRULLLLLLLLDRRURDDLUUUULLLDDDDRRUUUUURRRRRDDDDDLLLLL"),
    ..Twist::new("crates", &Crates)
};

pub static CRATE: Kind = Kind { entry: Entry::Pushable, covers_apple: true, ..Kind::new("crate") };

/// A crate opens on this terrain, which players call a mark.
pub static TARGET: Kind = Kind { interest: Interest::Notable, ..Kind::new("crate_target") };

pub(crate) static OPENED: Event = Event::spoken("crate_opened");
pub(crate) static TARGET_MOVED: Event = Event::spoken("crate_target_moved");

/// A target is put this many pushes from its crate, if there is room.
const TARGET_DISTANCE: RangeInclusive<u16> = 2..=4;

struct Crates;

impl Hooks for Crates {
    fn after_moving(&self, context: &mut HookContext) {
        for apple in crates(&context.board) {
            // Any target opens a crate. A crate that loses its own target gets another.
            if context.board.terrain().has(apple.cell, &TARGET) {
                context.board.set_terrain(apple.cell, None);
                open_crate(context, apple);
            }
            let (_, moved_on) = apple.last_move;
            context.needs_reach_check |= moved_on == context.board.steps();
        }
    }

    fn shape_apple(&self, _: &HookContext, apple: &mut Apple) {
        apple.add_mark(CRATE.piece());
    }

    fn after_reach_check(&self, context: &mut HookContext) {
        let reach = Reachability::of(&context.board);
        crates(&context.board).into_iter().for_each(|apple| keep_solvable(context, &reach, apple));
    }

    fn useful_pushes(&self, board: &Board) -> Vec<(Cell, Direction)> {
        let reach = Reachability::of(board);
        let next_push = |apple: &Apple| {
            let push_routes = push_routes(board, &reach, apple.cell);
            Some((apple.cell, push_routes[board.size().index_of(target_of(board, apple)?)]?.first))
        };
        crates(board).iter().filter(|apple| is_pushable(apple)).filter_map(next_push).collect()
    }
}

fn crates(board: &Board) -> Vec<Apple> {
    board.apples().iter().filter(|apple| apple.mark(&CRATE).is_some()).copied().collect()
}

fn is_pushable(apple: &Apple) -> bool {
    !apple.is_faint() && apple.covering_mark().is_some_and(|covering_mark| covering_mark.is(&CRATE))
}

fn target_of(board: &Board, apple: &Apple) -> Option<Cell> {
    let mut terrain = board.terrain().all().iter();
    terrain
        .find(|(_, piece)| piece.is(&TARGET) && piece.owner == Some(apple.number))
        .map(|(cell, _)| *cell)
}

fn open_crate(context: &mut HookContext, mut apple: Apple) {
    if let Some(cell) = target_of(&context.board, &apple) {
        context.board.set_terrain(cell, None);
    }
    apple.remove_marks(|mark| mark.is(&CRATE));
    context.board.update_apple(apple);
    context.needs_reach_check = true;
    context.report(&OPENED);
}

/// Gives a crate a target that it can be pushed to. A crate that cannot move at all falls open.
fn keep_solvable(context: &mut HookContext, reach: &Reachability, apple: Apple) {
    let board = &context.board;
    let (push_routes, old) = (push_routes(board, reach, apple.cell), target_of(board, &apple));
    let pushes = |cell| push_routes[board.size().index_of(cell)].map(|route| route.pushes);
    if old.and_then(pushes).is_some() {
        return;
    }
    let draw = |range: RangeInclusive<u16>| {
        context.random_cell("crates", apple.number, &|cell| {
            pushes(cell).is_some_and(|pushes| range.contains(&pushes))
                && board.terrain().get(cell).is_none()
                && reach.includes(cell)
        })
    };
    let Some(cell) = draw(TARGET_DISTANCE).or_else(|| draw(1..=u16::MAX)) else {
        return open_crate(context, apple);
    };
    context.board.set_terrain(cell, Some(TARGET.piece().owned_by(apple.number)));
    if let Some(old) = old {
        context.board.set_terrain(old, None);
        context.report(&TARGET_MOVED);
    }
}

/// The fewest pushes that bring a crate to some cell, and the first of them.
#[derive(Clone, Copy)]
struct PushRoute {
    pushes: u16,
    first: Direction,
}

/// For each cell, how the crate on `start` gets there, if it can.
fn push_routes(board: &Board, reach: &Reachability, start: Cell) -> Vec<Option<PushRoute>> {
    let size = board.size();
    let mut push_routes: Vec<Option<PushRoute>> = vec![None; size.area()];
    let (mut queue, mut done) = (vec![start], 0);
    while let Some(&cell) = queue.get(done) {
        let so_far = push_routes[size.index_of(cell)];
        for direction in Direction::ALL {
            let next = cell.shifted(direction.offset());
            let can_push_from =
                |behind| behind == start || reach.can_leave(board, behind, direction);
            if board.can_hold_apple(next)
                && push_routes[size.index_of(next)].is_none()
                && board.neighbour(cell, direction.opposite()).is_some_and(can_push_from)
            {
                let PushRoute { pushes, first } =
                    so_far.unwrap_or(PushRoute { pushes: 0, first: direction });
                push_routes[size.index_of(next)] = Some(PushRoute { pushes: pushes + 1, first });
                queue.push(next);
            }
        }
        done += 1;
    }
    push_routes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::cells_with;
    use crate::testing::legends::crates as legend;

    #[test]
    fn a_crate_is_pushed_along_and_opens_on_its_target() {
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
        assert_eq!(game.crash().unwrap().kind, &CRATE);
    }

    #[test]
    fn against_a_wall_it_gets_a_target_along_that_wall() {
        let picture = "
            . . . . .
            . x . . .
            . . . . .
            . o H = .
            . . . . .
            . . . . .";
        let mut game = legend().pictured("crates", picture);
        game.step(None);
        let [target] = cells_with(&game, &TARGET)[..] else { panic!("not one target") };
        assert_eq!(target.col, 4);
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
