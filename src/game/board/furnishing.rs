//! Putting terrain, items and apples on the board, which only the engine and its twists may do.

use super::{Board, Tile};
use crate::game::kind::BLOCK;
use crate::game::{Apple, Cell, Exit, Piece};

impl Board {
    pub(in crate::game) fn set_terrain(&mut self, cell: Cell, piece: Option<Piece>) {
        self.blocks -= usize::from(self.terrain.has(cell, &BLOCK));
        self.terrain.set(cell, piece);
        self.blocks += usize::from(self.terrain.has(cell, &BLOCK));
        self.refresh(cell);
    }

    pub(in crate::game) fn set_item(&mut self, cell: Cell, piece: Option<Piece>) {
        self.items.set(cell, piece);
        self.refresh(cell);
    }

    pub(in crate::game) fn add_apple(&mut self, apple: Apple) {
        self.apples.push(apple);
        apple.cells().for_each(|cell| self.refresh(cell));
    }

    /// Takes `apple` off the board, with all that it owns.
    pub(in crate::game) fn remove_apple(&mut self, apple: &Apple) {
        self.apples.retain(|other| other.number != apple.number);
        apple.cells().for_each(|cell| self.refresh(cell));
        let is_owned = |piece: &Piece| piece.owner == Some(apple.number);
        for (cell, _) in self.terrain.such_that(&is_owned) {
            self.set_terrain(cell, None);
        }
        for (cell, _) in self.items.such_that(&is_owned) {
            self.set_item(cell, None);
        }
    }

    /// Puts `apple` in the place of the one with its number.
    pub(in crate::game) fn update_apple(&mut self, apple: Apple) {
        if let Some(slot) = self.apples.iter_mut().find(|old| old.number == apple.number) {
            let old = std::mem::replace(slot, apple);
            old.cells().chain(apple.cells()).for_each(|cell| self.refresh(cell));
        }
    }

    /// Whether `apple` has room to move by `offset`. It never crosses an edge.
    pub(in crate::game) fn can_slide(&self, apple: &Apple, offset: (i8, i8)) -> bool {
        let is_open = |cell| self.bears_apple(cell) && !self.square(cell).has_snake();
        apple.cells_from(apple.cell.shifted(offset)).all(|cell| apple.covers(cell) || is_open(cell))
    }

    /// Whether an apple could slide onto `cell` once no snake is there.
    pub(in crate::game) fn bears_apple(&self, cell: Cell) -> bool {
        self.size().contains(cell)
            && self.square(cell).ground == Tile::Free
            && self.terrain.get(cell).is_none_or(|piece| piece.kind.exit != Exit::Straight)
    }

    /// Whether `cell` has terrain that would be solid if it were not faint.
    pub(in crate::game) fn has_wall_in_waiting(&self, cell: Cell) -> bool {
        self.square(cell).is_furnished && self.terrain.get(cell).is_some_and(|piece| piece.is_faint)
    }

    pub(in crate::game) fn slide_apple(&mut self, mut apple: Apple, offset: (i8, i8)) {
        (apple.cell, apple.last_move) = (apple.cell.shifted(offset), (offset, self.steps));
        self.update_apple(apple);
    }

    /// Works out again what `cell` is under any snake.
    fn refresh(&mut self, cell: Cell) {
        let terrain = self.terrain.get(cell).map(|piece| match piece.kind.entry {
            _ if piece.is_solid() => Tile::Block,
            entry if entry.is_closed_all_round() => Tile::Item,
            _ => Tile::Free,
        });
        let item = self.items.get(cell);
        let item = item.map(|piece| if piece.is_solid() { Tile::Block } else { piece.kind.tile });
        let ground = self.apple_at(cell).map(Apple::tile).or(item).or(terrain);
        self.change_square(cell, |square| {
            (square.ground, square.is_furnished) = (ground.unwrap_or(Tile::Free), ground.is_some());
        });
        self.changed.push(cell);
    }
}
