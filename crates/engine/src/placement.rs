//! Putting apples on the board, and keeping them where they can be eaten.

use crate::context::HookContext;
use crate::fairness::{Reachability, is_in_the_open};
use crate::hooks::Hooks;
use crate::{Apple, Board, Cell, Entry, Event, Interest, Piece, Tile};

pub(crate) static RELOCATED: Event = Event::spoken("relocated");

/// Tops the apples up. The first goes on `first_cell` if it can.
#[inline(always)]
pub(crate) fn refill_apples(
    context: &mut HookContext,
    hooks: &[&dyn Hooks],
    mut first_cell: Option<Cell>,
) {
    let mut wanted = usize::from(context.board.rules().apples);
    for hook in hooks {
        wanted = hook.batches_wanted(context, wanted);
    }
    let batch_size = context.board.mechanics().batch_size;
    // A batch that found room for only some of its apples still counts.
    let is_short = |board: &Board| {
        board.apples().len() + batch_size <= wanted * batch_size && board.has_free_cell()
    };
    if is_short(&context.board) && context.board.mechanics().refills_apples {
        let mut reach = None;
        while is_short(&context.board) {
            for _ in 0..batch_size {
                place_apple(context, hooks, &mut reach, first_cell.take());
            }
            hooks.iter().for_each(|hook| hook.after_batch(context));
        }
    }
}

/// Places one apple if any cell is free. It clears `cached_reach` when the apple is an obstacle.
fn place_apple(
    context: &mut HookContext,
    hooks: &[&dyn Hooks],
    cached_reach: &mut Option<Reachability>,
    preferred: Option<Cell>,
) {
    let mut apple = Apple::plain(context.apples_placed);
    hooks.iter().for_each(|hook| hook.shape_apple(context, &mut apple));

    let anywhere = || {
        let mut apple = made_harmless(made_small(apple));
        let is_free = |cell| context.board.tile(cell) == Tile::Free;
        let mut cells = context.board.size().cells();
        apple.cell = context.random_cell_among("apple", apple.number, &mut cells, &is_free)?;
        Some(apple)
    };
    let reach = cached_reach.get_or_insert_with(|| Reachability::of(&context.board));
    if let Some(apple) = fairly_placed(context, reach, apple, preferred).or_else(anywhere) {
        if apple.is_dangerous() {
            *cached_reach = None;
        }
        add_apple(context, hooks, apple);
    }
}

/// Adds an apple whose size, marks and cell are already chosen.
pub(crate) fn add_apple(context: &mut HookContext, hooks: &[&dyn Hooks], apple: Apple) {
    context.board.add_apple(apple);
    context.apples_placed += 1;
    context.needs_reach_check = true;
    hooks.iter().for_each(|hook| hook.after_placing(context, &apple));
}

/// Puts a plain apple on each of `cells` that is vacant.
pub(crate) fn drop_apples(context: &mut HookContext, cells: &[Cell]) {
    // The apples go in row order, so that their numbers tell nothing of where the cells came from.
    for cell in context.board.size().cells() {
        if cells.contains(&cell) && context.board.is_vacant(cell) {
            let mut apple = Apple::plain(context.apples_placed);
            apple.cell = cell;
            context.board.add_apple(apple);
            context.apples_placed += 1;
        }
    }
}

/// Finds another place for an apple that cannot stay where it is.
pub(crate) fn move_or_remove(context: &mut HookContext, apple: Apple) {
    match fairly_placed(context, &Reachability::of(&context.board), apple, None) {
        Some(moved) => context.board.update_apple(moved),
        None => context.board.remove_apple(&apple),
    }
}

/// Moves `apple` to a cell where it can be eaten. If there is no room, it tries the apple small,
/// and then harmless too.
fn fairly_placed(
    context: &HookContext,
    reach: &Reachability,
    apple: Apple,
    preferred: Option<Cell>,
) -> Option<Apple> {
    let mut tried = None;
    [apple, made_small(apple), made_harmless(made_small(apple))].into_iter().find_map(
        |mut apple| {
            if tried.replace(apple) == Some(apple) {
                return None;
            }
            let fits = |cell| {
                // The first test is the quickest, and turns away most cells of a crowded board.
                (apple.is_big() || reach.includes(cell))
                    && has_room(&context.board, &apple, cell)
                    && reach.could_eat_at(&apple, cell)
            };
            let mut cells = context.board.bare_cells(is_pushed(&apple));
            let drawn = || context.random_cell_among("apple", apple.number, &mut cells, &fits);
            apple.cell = preferred.filter(|&cell| fits(cell)).or_else(drawn)?;
            Some(apple)
        },
    )
}

fn has_room(board: &Board, apple: &Apple, corner: Cell) -> bool {
    let is_too_near = |cell| apple.is_dangerous() && board.is_near_head(cell);
    apple.cells_from(corner).all(|cell| board.is_vacant(cell) && !is_too_near(cell))
        && (!is_pushed(apple) || is_in_the_open(board, corner))
}

fn is_pushed(apple: &Apple) -> bool {
    apple.marks().any(|mark| mark.kind.entry == Entry::Pushable)
}

fn made_small(mut apple: Apple) -> Apple {
    if apple.is_big() {
        (apple.side, apple.points) = (1, 1);
    }
    apple
}

fn made_harmless(mut apple: Apple) -> Apple {
    apple.remove_marks(|mark| mark.kind.entry != Entry::Open);
    apple
}

/// Moves the apples and the required items that have been cut off. `needs_reach_check` stays set
/// for as long as any is.
pub(crate) fn relocate_unreachable(context: &mut HookContext) {
    if !context.board.mechanics().refills_apples {
        context.needs_reach_check = false;
        return;
    }
    let (mut reach, mut checked) = (Reachability::of(&context.board), 0);
    // Each relocation may cut something else off, so what is left waits for the next step.
    for _ in 0..=context.board.apples().len() {
        let board = &context.board;
        let is_in_reach = |apple: &&Apple| reach.can_reach(board, apple);
        checked += board.apples()[checked..].iter().take_while(is_in_reach).count();
        let apple = board.apples().get(checked).copied();
        if !relocate_one(context, &reach, apple) {
            break;
        }
        if apple.is_some_and(|apple| apple.is_dangerous()) {
            let before = std::mem::replace(&mut reach, Reachability::of(&context.board));
            checked = if reach == before { checked } else { 0 };
        }
    }
}

/// Moves `apple`, or else a required item that is cut off, and says whether it found a cell.
fn relocate_one(context: &mut HookContext, reach: &Reachability, apple: Option<Apple>) -> bool {
    let board = &context.board;
    let is_cut_off = |(cell, item): &&(Cell, Piece)| {
        item.kind.interest == Interest::Required && !reach.includes(*cell)
    };
    let mut items = board.items().all().iter().filter(is_cut_off).peekable();
    context.needs_reach_check = apple.is_some() || items.peek().is_some();

    // Any apple would fit where a small and harmless one does, so if one finds no cell, none will.
    let moved = apple.and_then(|apple| fairly_placed(context, reach, apple, None));
    if let Some(apple) = moved {
        context.board.update_apple(apple);
    } else if let Some(&(from, item)) = items.min_by_key(|(_, item)| item.owner)
        && let Some(to) = context.random_cell("rescue", board.steps(), &|cell| reach.includes(cell))
    {
        context.board.set_item(from, None);
        context.board.set_item(to, Some(item));
    } else {
        return false;
    }
    context.report(&RELOCATED);
    true
}
