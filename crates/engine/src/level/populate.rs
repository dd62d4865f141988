//! Putting what is drawn on a board.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::form::{Form, TwistRelation};
use super::{Level, Thing, exit};
use crate::context::HookContext;
use crate::fairness::Reachability;
use crate::hooks::Hooks;
use crate::spawn::Spawn;
use crate::{Apple, BLOCK, Board, Cell, Interest, Kind, placement};

/// This item keeps a cell for a drawn apple, while twists place what belongs to the apples before
/// it.
pub static RESERVED: Kind = Kind::new("reserved");

/// What can be reached is worked out once for this many drawn apples.
const APPLES_PER_SEARCH: usize = 32;

/// How a game sets a level up. A trait, so that a program that makes no level links none of this.
pub(crate) trait Layout: Debug + Send + Sync + RefUnwindSafe {
    fn level(&self) -> &Level;
    fn spawns(&self) -> Vec<Spawn>;
    fn place_terrain(&self, board: &mut Board);
    /// Places the items and the apples. Twists treat a drawn apple like any other.
    fn place_items(&self, context: &mut HookContext, hooks: &[&dyn Hooks]);
}

impl Layout for Level {
    fn level(&self) -> &Level {
        self
    }

    fn spawns(&self) -> Vec<Spawn> {
        self.starts.iter().map(|&start| start.into()).collect()
    }

    fn place_terrain(&self, board: &mut Board) {
        for (cell, thing) in self.things() {
            if thing.is_exit() {
                board.set_terrain(cell, Some(exit::piece(self.goal.apples().into())));
            } else if matches!(thing.form(), Form::Terrain(..) | Form::FaintTerrain(_)) {
                board.set_terrain(cell, thing.piece());
            }
        }
    }

    fn place_items(&self, context: &mut HookContext, hooks: &[&dyn Hooks]) {
        for (cell, thing) in self.things() {
            if thing.is_apple() {
                context.board.set_item(cell, Some(RESERVED.piece()));
            } else if let Form::Item(kind) = thing.form() {
                context.board.set_item(cell, Some(kind.piece()));
            }
        }
        let owned_things = self.owned_things();
        let (apples, places_within_reach) = (self.drawn_apples(), self.has_required_items());
        for (index, &(cell, thing)) in apples.iter().enumerate() {
            if places_within_reach && index > 0 && index.is_multiple_of(APPLES_PER_SEARCH) {
                let next = &apples[index..apples.len().min(index + APPLES_PER_SEARCH)];
                context.reach_bounds = Some(reach_bounds(&mut context.board, next));
            }
            let apple = shaped_apple(context, hooks, cell, thing);
            context.board.set_item(cell, None);
            placement::add_apple(context, hooks, apple);
            for (thing, cells) in &owned_things {
                if let Some(&cell) = cells.get(apple.number as usize) {
                    assign(&mut context.board, *thing, cell, apple.number);
                }
            }
        }
        context.reach_bounds = None;
    }
}

impl Level {
    /// The numbered apples come first, by their numbers, and then the rest in row order.
    pub(super) fn drawn_apples(&self) -> Vec<(Cell, Thing)> {
        let is_numbered = |thing: &Thing| matches!(thing.form(), Form::NumberedApple);
        let numbered = Thing::all().filter(is_numbered);
        let numbered =
            numbered.flat_map(|thing| self.cells_with(thing).map(move |cell| (cell, thing)));
        let plain = self.things().filter(|(_, thing)| thing.is_apple() && !is_numbered(thing));
        numbered.chain(plain).collect()
    }

    /// Each thing of which an apple has one, with the cells on which it is drawn.
    pub(super) fn owned_things(&self) -> Vec<(Thing, Vec<Cell>)> {
        let is_owned =
            |thing: &Thing| matches!(thing.twist_relation(), TwistRelation::OnePerApple(_));
        Thing::all()
            .filter(is_owned)
            .map(|thing| (thing, self.cells_with(thing).collect()))
            .collect()
    }

    /// Whether a twist gives apples something that a snake must be able to come to, such as a key.
    fn has_required_items(&self) -> bool {
        Thing::all().any(|thing| {
            thing.piece().is_some_and(|piece| piece.kind.interest == Interest::Required)
                && thing.twist_needed().is_some_and(|twist| self.twists.contains(twist))
        })
    }

    fn cells_with(&self, wanted: Thing) -> impl Iterator<Item = Cell> {
        self.things().filter(move |(_, thing)| *thing == wanted).map(|(cell, _)| cell)
    }
}

/// What could be reached if all the `next` apples were solid, and what can be now.
fn reach_bounds(board: &mut Board, next: &[(Cell, Thing)]) -> [Reachability; 2] {
    [&BLOCK, &RESERVED].map(|kind| {
        next.iter().for_each(|&(cell, _)| board.set_item(cell, Some(kind.piece())));
        Reachability::of(board)
    })
}

/// Gives an apple the key that is drawn on `cell` instead of its random one, and so on.
fn assign(board: &mut Board, thing: Thing, cell: Cell, apple: u32) {
    let owned = thing.piece().map(|piece| piece.owned_by(apple));
    if let Form::Item(_) = thing.form() {
        // The random one has only just been placed, so it is found soonest from the end.
        if let Some(&(random, _)) = board.items().all().iter().rfind(|it| Some(it.1) == owned) {
            board.set_item(random, None);
        }
        board.set_item(cell, owned);
    } else {
        board.set_terrain(cell, owned);
    }
}

fn shaped_apple(context: &HookContext, hooks: &[&dyn Hooks], cell: Cell, thing: Thing) -> Apple {
    let mut apple = Apple::plain(context.apples_placed);
    hooks.iter().for_each(|hook| hook.shape_apple(context, &mut apple));
    apple.cell = cell;
    if let Form::GuardedApple(guard, _) = thing.form() {
        apple.remove_marks(|mark| mark.is(guard));
        thing.guards().into_iter().for_each(|mark| apple.add_mark(mark));
    }
    apple
}
