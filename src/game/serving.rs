//! Putting apples on the board, and keeping them where they can be eaten.

use super::fairness::{Reach, is_in_the_open};
use super::hooks::Hooks;
use super::state::State;
use super::{Apple, Board, Cell, Entry, Event, Interest, Tile};

static RESCUED: Event = Event::told("Something that was cut off has moved.");

/// Tops the apples up. The first goes on `first_cell` if it can.
#[inline(always)]
pub(super) fn serve(state: &mut State, hooks: &[&dyn Hooks], mut first_cell: Option<Cell>) {
    let mut wanted = usize::from(state.board.rules().apples);
    for hook in hooks {
        wanted = hook.servings(state, wanted);
    }
    let serving = state.board.laws().serving;
    // A serving that found room for only a part of itself still counts.
    let is_short =
        |board: &Board| board.apples().len() + serving <= wanted * serving && board.has_free_cell();
    if is_short(&state.board) && state.board.laws().serves {
        let mut reach = None;
        while is_short(&state.board) {
            for _ in 0..serving {
                place_apple(state, hooks, &mut reach, first_cell.take());
            }
            hooks.iter().for_each(|hook| hook.after_serving(state));
        }
    }
}

/// Places one apple if any cell is free. `known` is the reach, until something gets in the way.
fn place_apple(
    state: &mut State,
    hooks: &[&dyn Hooks],
    known: &mut Option<Reach>,
    preferred: Option<Cell>,
) {
    let mut apple = Apple::plain(state.apples_placed);
    hooks.iter().for_each(|hook| hook.shape_apple(state, &mut apple));

    let anywhere = || {
        let mut apple = disarmed(shrunk(apple));
        let is_free = |cell| state.board.tile(cell) == Tile::Free;
        apple.cell = state.draw_cell("apple", apple.number, &is_free)?;
        Some(apple)
    };
    let reach = known.get_or_insert_with(|| Reach::of(&state.board));
    if let Some(apple) = fairly_placed(state, reach, apple, preferred).or_else(anywhere) {
        if apple.is_dangerous() {
            *known = None;
        }
        set_out(state, hooks, apple);
    }
}

/// Adds an apple that has its shape and its place.
pub(super) fn set_out(state: &mut State, hooks: &[&dyn Hooks], apple: Apple) {
    state.board.add_apple(apple);
    state.apples_placed += 1;
    state.is_unsettled = true;
    hooks.iter().for_each(|hook| hook.after_placing(state, &apple));
}

/// Puts a plain apple on each of `cells` that is bare.
pub(super) fn strew(state: &mut State, cells: &[Cell]) {
    // In row order, so that their numbers tell nothing of where the cells came from.
    for cell in state.board.size().cells() {
        if cells.contains(&cell) && state.board.is_bare(cell) {
            let mut apple = Apple::plain(state.apples_placed);
            apple.cell = cell;
            state.board.add_apple(apple);
            state.apples_placed += 1;
        }
    }
}

/// Finds another place for an apple that cannot stay where it is.
pub(super) fn move_or_remove(state: &mut State, apple: Apple) {
    match fairly_placed(state, &Reach::of(&state.board), apple, None) {
        Some(moved) => state.board.update_apple(moved),
        None => state.board.remove_apple(&apple),
    }
}

/// `apple` on a cell where it can be eaten. Where it has no room it is small, and then harmless.
fn fairly_placed(
    state: &State,
    reach: &Reach,
    apple: Apple,
    preferred: Option<Cell>,
) -> Option<Apple> {
    [apple, shrunk(apple), disarmed(shrunk(apple))].into_iter().find_map(|mut apple| {
        let fits = |cell| has_room(&state.board, &apple, cell) && reach.suits(&apple, cell);
        let drawn = || state.draw_cell("apple", apple.number, &fits);
        apple.cell = preferred.filter(|&cell| fits(cell)).or_else(drawn)?;
        Some(apple)
    })
}

fn has_room(board: &Board, apple: &Apple, corner: Cell) -> bool {
    let is_ambush = |cell| apple.is_dangerous() && board.is_near_head(cell);
    let is_pushed = || apple.marks().any(|mark| mark.kind.entry == Entry::Pushed);
    apple.cells_from(corner).all(|cell| board.is_bare(cell) && !is_ambush(cell))
        && (!is_pushed() || is_in_the_open(board, corner))
}

fn shrunk(mut apple: Apple) -> Apple {
    if apple.is_big() {
        (apple.side, apple.points) = (1, 1);
    }
    apple
}

fn disarmed(mut apple: Apple) -> Apple {
    apple.remove_marks(|mark| mark.kind.entry != Entry::Open);
    apple
}

/// Moves one apple or sought item that has been cut off, and says whether it found a place.
/// The state stays unsettled for as long as any is cut off.
pub(super) fn rescue(state: &mut State) -> bool {
    if !state.board.laws().serves {
        state.is_unsettled = false;
        return false;
    }
    let (board, reach) = (&state.board, Reach::of(&state.board));
    let apples: Vec<&Apple> =
        board.apples().iter().filter(|apple| !reach.serves(board, apple)).collect();
    let mut items = board.items().such_that(&|item| item.kind.interest == Interest::Sought);
    items.retain(|(cell, _)| !reach.includes(*cell));
    state.is_unsettled = !apples.is_empty() || !items.is_empty();

    let moved = apples.iter().find_map(|&&apple| fairly_placed(state, &reach, apple, None));
    if let Some(apple) = moved {
        state.board.update_apple(apple);
    } else if let Some(&(from, item)) = items.iter().min_by_key(|(_, item)| item.owner)
        && let Some(to) = state.draw_fair_cell("rescue", board.steps())
    {
        state.board.set_item(from, None);
        state.board.set_item(to, Some(item));
    } else {
        return false;
    }
    state.report(&RESCUED);
    true
}
