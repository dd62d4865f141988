//! Putting what is drawn on a board.

use super::form::{Form, TwistRelation};
use super::{Level, Thing, exit};
use crate::context::HookContext;
use crate::hooks::Hooks;
use crate::spawn::Spawn;
use crate::{Apple, Board, Cell, Kind, placement};

/// This item keeps a cell for a drawn apple, while twists place what belongs to the apples before
/// it.
pub static RESERVED: Kind = Kind::new("reserved");

impl Level {
    pub(crate) fn spawns(&self) -> Vec<Spawn> {
        self.starts.iter().map(|&start| start.into()).collect()
    }

    pub(crate) fn place_terrain(&self, board: &mut Board) {
        for (cell, thing) in self.things() {
            if thing.is_exit() {
                board.set_terrain(cell, Some(exit::piece(self.goal.apples().into())));
            } else if matches!(thing.form(), Form::Terrain(..) | Form::FaintTerrain(_)) {
                board.set_terrain(cell, thing.piece());
            }
        }
    }

    /// Places the items and the apples. Twists treat a drawn apple like any other.
    pub(crate) fn place_items(&self, context: &mut HookContext, hooks: &[&dyn Hooks]) {
        for (cell, thing) in self.things() {
            if thing.is_apple() {
                context.board.set_item(cell, Some(RESERVED.piece()));
            } else if let Form::Item(kind) = thing.form() {
                context.board.set_item(cell, Some(kind.piece()));
            }
        }
        for (cell, thing) in self.drawn_apples() {
            let apple = shaped_apple(context, hooks, cell, thing);
            context.board.set_item(cell, None);
            placement::add_apple(context, hooks, apple);
            self.assign_owned_things(&mut context.board, apple.number);
        }
    }

    /// The numbered apples come first, by their numbers, and then the rest in row order.
    pub(super) fn drawn_apples(&self) -> Vec<(Cell, Thing)> {
        let is_numbered = |thing: &Thing| matches!(thing.form(), Form::NumberedApple);
        let numbered = Thing::all().filter(is_numbered);
        let numbered =
            numbered.flat_map(|thing| self.cells_with(thing).map(move |cell| (cell, thing)));
        let plain = self.things().filter(|(_, thing)| thing.is_apple() && !is_numbered(thing));
        numbered.chain(plain).collect()
    }

    pub(super) fn cells_with(&self, wanted: Thing) -> impl Iterator<Item = Cell> {
        self.things().filter(move |(_, thing)| *thing == wanted).map(|(cell, _)| cell)
    }

    /// Gives the first apple the first drawn key instead of a random one, and so on.
    fn assign_owned_things(&self, board: &mut Board, apple: u32) {
        for thing in Thing::all()
            .filter(|thing| matches!(thing.twist_relation(), TwistRelation::OnePerApple(_)))
        {
            let Some(cell) = self.cells_with(thing).nth(apple as usize) else { continue };
            let owned = thing.piece().map(|piece| piece.owned_by(apple));
            if let Form::Item(_) = thing.form() {
                for (own_cell, _) in board.items().matching(&|item| Some(*item) == owned) {
                    board.set_item(own_cell, None);
                }
                board.set_item(cell, owned);
            } else {
                board.set_terrain(cell, owned);
            }
        }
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
