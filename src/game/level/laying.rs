//! Putting what is drawn on a board.

use super::palette::{Form, Tie};
use super::{Level, Thing, exit};
use crate::game::hooks::Hooks;
use crate::game::spawn::Spawn;
use crate::game::state::State;
use crate::game::{Apple, Board, Cell, Kind, serving};

/// Keeps a cell for a drawn apple, while twists place what belongs to the apples before it.
static RESERVED: Kind = Kind::PLAIN;

impl Level {
    pub(in crate::game) fn spawns(&self) -> Vec<Spawn> {
        self.starts.iter().map(|&start| start.into()).collect()
    }

    pub(in crate::game) fn lay_terrain(&self, board: &mut Board) {
        for (cell, thing) in self.things() {
            if thing.is_exit() {
                board.set_terrain(cell, Some(exit::piece(self.goal.apples().into())));
            } else if matches!(thing.form(), Form::Terrain(..) | Form::FaintTerrain(_)) {
                board.set_terrain(cell, thing.piece());
            }
        }
    }

    /// Lays the items and the apples. Twists treat a drawn apple as one that is served.
    pub(in crate::game) fn lay_items(&self, state: &mut State, hooks: &[&dyn Hooks]) {
        for (cell, thing) in self.things() {
            if thing.is_apple() {
                state.board.set_item(cell, Some(RESERVED.piece()));
            } else if let Form::Item(kind) = thing.form() {
                state.board.set_item(cell, Some(kind.piece()));
            }
        }
        for (cell, thing) in self.drawn_apples() {
            let apple = shaped_apple(state, hooks, cell, thing);
            state.board.set_item(cell, None);
            serving::set_out(state, hooks, apple);
            self.hand_over_belongings(&mut state.board, apple.number);
        }
    }

    /// The numbered ones by their numbers, and then the rest in row order.
    pub(super) fn drawn_apples(&self) -> Vec<(Cell, Thing)> {
        let is_numbered = |thing: &Thing| matches!(thing.form(), Form::NumberedApple);
        let numbered = Thing::all().filter(is_numbered);
        let numbered = numbered.flat_map(|thing| self.places_of(thing).map(move |it| (it, thing)));
        let plain = self.things().filter(|(_, thing)| thing.is_apple() && !is_numbered(thing));
        numbered.chain(plain).collect()
    }

    pub(super) fn places_of(&self, wanted: Thing) -> impl Iterator<Item = Cell> {
        self.things().filter(move |(_, thing)| *thing == wanted).map(|(cell, _)| cell)
    }

    /// Gives the first apple the first key that is drawn in place of its own, and so on.
    fn hand_over_belongings(&self, board: &mut Board, apple: u32) {
        for thing in Thing::all().filter(|thing| matches!(thing.tie(), Tie::Belongs(_))) {
            let Some(cell) = self.places_of(thing).nth(apple as usize) else { continue };
            let owned = thing.piece().map(|piece| piece.owned_by(apple));
            if let Form::Item(_) = thing.form() {
                for (own_cell, _) in board.items().such_that(&|item| Some(*item) == owned) {
                    board.set_item(own_cell, None);
                }
                board.set_item(cell, owned);
            } else {
                board.set_terrain(cell, owned);
            }
        }
    }
}

fn shaped_apple(state: &State, hooks: &[&dyn Hooks], cell: Cell, thing: Thing) -> Apple {
    let mut apple = Apple::plain(state.apples_placed);
    hooks.iter().for_each(|hook| hook.shape_apple(state, &mut apple));
    apple.cell = cell;
    if let Form::GuardedApple(guard, _) = thing.form() {
        apple.remove_marks(|mark| mark.is(guard));
        thing.guards().into_iter().for_each(|mark| apple.add_mark(mark));
    }
    apple
}
