use std::ops::RangeInclusive;

use super::{big, shields};
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::pushes::PushSearch;
use crate::{Apple, Board, Cell, Direction, Entry, Event, Interest, Kind, Piece, Twist};

pub static TWIST: Twist =
    Twist { conflicts: &[&big::TWIST, &shields::TWIST], ..Twist::new("crates", &Crates) };

pub static CRATE: Kind = Kind { entry: Entry::Pushable, covers_apple: true, ..Kind::new("crate") };

/// A crate opens on this terrain, which players call a mark.
pub static TARGET: Kind = Kind { interest: Interest::Notable, ..Kind::new("crate_target") };

pub(crate) static OPENED: Event = Event::spoken("crate_opened");
pub(crate) static TARGET_MOVED: Event = Event::spoken("crate_target_moved");

/// A target is put this many pushes from its crate, if there is room.
const TARGET_DISTANCE: RangeInclusive<u16> = 2..=4;

/// Bots plan for about this many crates, the nearest. Only a drawn level can have more.
const MAX_PLANNED_CRATES: usize = 48;

struct Crates;

impl Hooks for Crates {
    fn after_moving(&self, context: &mut HookContext) {
        for apple in crates(&context.board) {
            // Any target opens a crate. A crate that loses its own target gets another.
            if context.board.terrain().has(apple.cell, &TARGET) {
                context.board.set_terrain(apple.cell, None);
                let is_own = |piece: &Piece| piece.is(&TARGET) && piece.owner == Some(apple.number);
                let own = context.board.terrain().matching(&is_own).pop();
                open_crate(context, apple, own.map(|(cell, _)| cell));
            }
            let (_, moved_on) = apple.last_move;
            context.needs_reach_check |= moved_on == context.board.steps();
        }
    }

    fn shape_apple(&self, _: &HookContext, apple: &mut Apple) {
        apple.add_mark(CRATE.piece());
    }

    fn after_reach_check(&self, context: &mut HookContext) {
        let crates = crates_with_targets(&context.board);
        if !crates.is_empty() {
            let mut search = PushSearch::new(&context.board);
            crates
                .into_iter()
                .for_each(|(apple, old)| keep_solvable(context, &mut search, apple, old));
        }
    }

    fn useful_pushes(&self, board: &Board) -> Vec<(Cell, Direction)> {
        let mut crates = crates_with_targets(board);
        crates.retain(|(apple, _)| is_pushable(apple));
        let cells = crates.iter().map(|(apple, _)| apple.cell);
        let radius = board.radius_holding(MAX_PLANNED_CRATES, cells);
        let mut search = PushSearch::new(board);
        let next_push = |&(Apple { cell, .. }, target): &(Apple, Option<Cell>)| {
            search
                .begin_at(Some(cell).filter(|&cell| board.distance(board.head(), cell) <= radius)?);
            Some((cell, search.route_to(board, target?)?.first))
        };
        crates.iter().filter_map(next_push).collect()
    }
}

fn crates(board: &Board) -> Vec<Apple> {
    board.apples().iter().filter(|apple| apple.mark(&CRATE).is_some()).copied().collect()
}

fn is_pushable(apple: &Apple) -> bool {
    !apple.is_faint() && apple.covering_mark().is_some_and(|covering_mark| covering_mark.is(&CRATE))
}

/// Each crate, and the cell of its own target if it has one.
fn crates_with_targets(board: &Board) -> Vec<(Apple, Option<Cell>)> {
    let mut crates = Vec::from_iter(crates(board).into_iter().map(|apple| (apple, None)));
    for (cell, piece) in board.terrain().all().iter().filter(|(_, piece)| piece.is(&TARGET)) {
        // Apples are listed in the order of their numbers.
        if let Ok(index) = crates.binary_search_by_key(&piece.owner, |it| Some(it.0.number)) {
            crates[index].1 = Some(*cell);
        }
    }
    crates
}

fn open_crate(context: &mut HookContext, mut apple: Apple, target: Option<Cell>) {
    if let Some(cell) = target {
        context.board.set_terrain(cell, None);
    }
    apple.remove_marks(|mark| mark.is(&CRATE));
    context.board.update_apple(apple);
    context.needs_reach_check = true;
    context.report(&OPENED);
}

/// Gives a crate a target that it can be pushed to. A crate that cannot move at all falls open.
fn keep_solvable(
    context: &mut HookContext,
    search: &mut PushSearch,
    apple: Apple,
    old: Option<Cell>,
) {
    let board = &context.board;
    search.begin_at(apple.cell);
    if old.is_some_and(|old| search.route_to(board, old).is_some()) {
        return;
    }
    let mut draw = |range: RangeInclusive<u16>| {
        let mut cells = search.cells_within(board, *range.end());
        context.random_cell_among("crates", apple.number, &mut cells, &|cell| {
            search.pushes_to(cell).is_some_and(|pushes| range.contains(&pushes))
                && board.terrain().get(cell).is_none()
                && search.reach.includes(cell)
        })
    };
    let Some(cell) = draw(TARGET_DISTANCE).or_else(|| draw(1..=u16::MAX)) else {
        return open_crate(context, apple, old);
    };
    context.board.set_terrain(cell, Some(TARGET.piece().owned_by(apple.number)));
    if let Some(old) = old {
        context.board.set_terrain(old, None);
        context.report(&TARGET_MOVED);
    }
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
