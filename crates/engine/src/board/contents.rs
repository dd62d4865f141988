//! Putting terrain, items and apples on the board, which only the engine and its twists may do.

use crate::{Apple, BLOCK, Board, Cell, Exit, Piece, Tile};

impl Board {
    pub(crate) fn set_terrain(&mut self, cell: Cell, piece: Option<Piece>) {
        self.blocks -= usize::from(self.terrain.has(cell, &BLOCK));
        self.terrain.set(cell, piece);
        self.blocks += usize::from(self.terrain.has(cell, &BLOCK));
        self.refresh(cell);
    }

    pub(crate) fn set_item(&mut self, cell: Cell, piece: Option<Piece>) {
        self.items.set(cell, piece);
        self.refresh(cell);
    }

    pub(crate) fn add_apple(&mut self, apple: Apple) {
        self.apples.push(apple);
        apple.cells().for_each(|cell| self.refresh(cell));
    }

    /// Takes `apple` off the board, with all that it owns.
    pub(crate) fn remove_apple(&mut self, apple: &Apple) {
        if let Some(index) = self.apples.index_of(apple) {
            self.apples.remove(index);
        }
        apple.cells().for_each(|cell| self.refresh(cell));
        let is_owned = |piece: &Piece| piece.owner == Some(apple.number);
        for (cell, _) in self.terrain.matching(&is_owned) {
            self.set_terrain(cell, None);
        }
        for (cell, _) in self.items.matching(&is_owned) {
            self.set_item(cell, None);
        }
    }

    /// Replaces the apple that has the same number as `apple`.
    pub(crate) fn update_apple(&mut self, apple: Apple) {
        self.replace_apple(self.apples.index_of(&apple), apple);
    }

    fn replace_apple(&mut self, index: Option<usize>, apple: Apple) {
        if let Some(index) = index {
            let old = self.apples.replace(index, apple);
            old.cells().chain(apple.cells()).for_each(|cell| self.refresh(cell));
        }
    }

    /// Whether `apple` has room to move by `offset`. It never crosses an edge.
    pub(crate) fn can_slide(&self, apple: &Apple, offset: (i8, i8)) -> bool {
        let is_open = |cell| self.can_hold_apple(cell) && !self.cell_state(cell).has_snake();
        apple
            .cells_from(apple.cell.shifted(offset))
            .all(|cell| apple.occupies(cell) || is_open(cell))
    }

    /// Whether an apple could slide onto `cell` once no snake is there.
    pub(crate) fn can_hold_apple(&self, cell: Cell) -> bool {
        self.size().contains(cell)
            && self.cell_state(cell).ground == Tile::Free
            && self.terrain.get(cell).is_none_or(|piece| piece.kind.exit != Exit::Straight)
    }

    pub(crate) fn slide_apple(&mut self, mut apple: Apple, offset: (i8, i8)) {
        let index = self.apples.index_of(&apple);
        (apple.cell, apple.last_move) = (apple.cell.shifted(offset), (offset, self.steps));
        self.replace_apple(index, apple);
    }

    /// Works out again the tile of `cell` under any snake.
    fn refresh(&mut self, cell: Cell) {
        let terrain = self.terrain.get(cell).map(|piece| match piece.kind.entry {
            _ if piece.is_solid() => Tile::Block,
            entry if entry.is_solid() => Tile::Item,
            _ => Tile::Free,
        });
        let item = self.items.get(cell);
        let item = item.map(|piece| if piece.is_solid() { Tile::Block } else { piece.kind.tile });
        let ground = self.apple_at(cell).map(Apple::tile).or(item).or(terrain);
        self.change_cell_state(cell, |cell_state| {
            (cell_state.ground, cell_state.has_contents) =
                (ground.unwrap_or(Tile::Free), ground.is_some());
        });
        self.refresh_row(cell);
        self.changed.push(cell);
    }
}
