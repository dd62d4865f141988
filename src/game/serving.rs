//! Putting apples on the board, and keeping them where they can be eaten.

use super::fairness::{Reach, is_in_the_open};
use super::hooks::Hooks;
use super::world::World;
use super::{Apple, Board, Cell, Entry, Event, Interest, Tile};

static RESCUED: Event = Event::told("Something that was cut off has moved.");

/// Tops the apples up. The first goes on `first_cell` if it can.
#[inline(always)]
pub(super) fn serve(world: &mut World, twists: &[&dyn Hooks], mut first_cell: Option<Cell>) {
    let mut wanted = usize::from(world.board.rules().apples);
    for twist in twists {
        wanted = twist.servings(world, wanted);
    }
    let serving = world.board.laws().serving;
    // A serving that found room for only a part of itself still counts.
    let is_short =
        |board: &Board| board.apples().len() + serving <= wanted * serving && board.has_free_cell();
    if is_short(&world.board) && world.board.laws().serves {
        let mut reach = None;
        while is_short(&world.board) {
            for _ in 0..serving {
                place_apple(world, twists, &mut reach, first_cell.take());
            }
            twists.iter().for_each(|twist| twist.after_serving(world));
        }
    }
}

/// Places one apple if any cell is free. `known` is the reach, until something gets in the way.
fn place_apple(
    world: &mut World,
    twists: &[&dyn Hooks],
    known: &mut Option<Reach>,
    preferred: Option<Cell>,
) {
    let mut apple = Apple::plain(world.apples_placed);
    twists.iter().for_each(|twist| twist.shape_apple(world, &mut apple));

    let anywhere = || {
        let mut apple = disarmed(shrunk(apple));
        let is_free = |cell| world.board.tile(cell) == Tile::Free;
        apple.cell = world.draw_cell("apple", apple.number, &is_free)?;
        Some(apple)
    };
    let reach = known.get_or_insert_with(|| Reach::of(&world.board));
    if let Some(apple) = fairly_placed(world, reach, apple, preferred).or_else(anywhere) {
        known.take_if(|_| apple.is_dangerous());
        world.board.add_apple(apple);
        (world.apples_placed, world.is_unsettled) = (world.apples_placed + 1, true);
        twists.iter().for_each(|twist| twist.after_placing(world, &apple));
    }
}

/// Puts a plain apple on each of `cells` that is bare.
pub(super) fn strew(world: &mut World, mut cells: Vec<Cell>) {
    // In row order, so that their numbers tell nothing of where the cells came from.
    while let Some(place) = (0..cells.len()).min_by_key(|&it| (cells[it].row, cells[it].col)) {
        let cell = cells.swap_remove(place);
        if world.board.is_bare(cell) {
            let mut apple = Apple::plain(world.apples_placed);
            apple.cell = cell;
            world.board.add_apple(apple);
            world.apples_placed += 1;
        }
    }
}

/// Finds another place for an apple that cannot stay where it is.
pub(super) fn move_or_remove(world: &mut World, apple: Apple) {
    match fairly_placed(world, &Reach::of(&world.board), apple, None) {
        Some(moved) => world.board.update_apple(moved),
        None => world.board.remove_apple(&apple),
    }
}

/// `apple` on a cell where it can be eaten. Where it has no room it is small, and then harmless.
fn fairly_placed(
    world: &World,
    reach: &Reach,
    apple: Apple,
    preferred: Option<Cell>,
) -> Option<Apple> {
    [apple, shrunk(apple), disarmed(shrunk(apple))].into_iter().find_map(|mut apple| {
        let fits = |cell| has_room(&world.board, &apple, cell) && reach.suits(&apple, cell);
        let drawn = || world.draw_cell("apple", apple.number, &fits);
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
/// The world stays unsettled for as long as any is cut off.
pub(super) fn rescue(world: &mut World) -> bool {
    if !world.board.laws().serves {
        world.is_unsettled = false;
        return false;
    }
    let (board, reach) = (&world.board, Reach::of(&world.board));
    let apples: Vec<&Apple> =
        board.apples().iter().filter(|apple| !reach.serves(board, apple)).collect();
    let mut items = board.items().such_that(&|item| item.kind.interest == Interest::Sought);
    items.retain(|(cell, _)| !reach.includes(*cell));
    world.is_unsettled = !apples.is_empty() || !items.is_empty();

    if let Some(apple) = apples.iter().find_map(|&&apple| fairly_placed(world, &reach, apple, None))
    {
        world.board.update_apple(apple);
    } else if let Some(&(from, item)) = items.iter().min_by_key(|(_, item)| item.owner)
        && let Some(to) = world.draw_fair_cell("rescue", board.steps())
    {
        world.board.set_item(from, None);
        world.board.set_item(to, Some(item));
    } else {
        return false;
    }
    world.report(&RESCUED);
    true
}
