use std::iter::successors;

use art::drawing::CellLook;
use art::wardrobe::Outfit;
use engine::{Board, Cell, Direction, Game, Rules, Size, Tile};
use leptos::prelude::*;
use play::GameState;
use web_sys::Element;

use crate::sprites::{Artwork, place};

/// Writes the game into the cells of a grid.
///
/// A signal for each cell would mean thousands of effects on a large board. The engine already
/// says which cells a step changed, so one effect that visits just those does the same job.
pub struct Painter {
    size: Size,
    cells: Vec<PaintedCell>,
    /// The overlay holds the cells' pictures, which a row would clip.
    overlay: Element,
    painted: Option<Version>,
}

/// Two states with the same version look the same.
#[derive(Clone, Copy, PartialEq)]
struct Version {
    /// A parent can replace the state with one whose counts are the same.
    game: (Rules, u64),
    redraw_count: u32,
    steps: u32,
    outfit: Option<Outfit>,
    has_dragons: bool,
}

struct PaintedCell {
    element: Element,
    look: CellLook,
    /// The cell's element in the overlay, while it has a picture.
    picture: Option<Element>,
}

/// All that Classic needs. With artwork, a cell can show any piece, dragon and food.
fn plain_look(board: &Board, cell: Cell) -> CellLook {
    let is_head = board.snakes().iter().any(|snake| snake.head().cell == cell);
    let (class, text) = match board.tile(cell) {
        Tile::Snake if is_head => ("cell snake-head", "🐲"),
        Tile::Snake => ("cell snake-body bead", "●"),
        Tile::Apple => ("cell apple", "🍎"),
        _ => ("cell", ""),
    };
    CellLook { class: class.into(), text, ..CellLook::empty() }
}

impl Painter {
    /// The rows of cells are the elements before `overlay`.
    pub fn new(size: Size, overlay: &Element) -> Self {
        let blank = |element| PaintedCell { element, look: CellLook::empty(), picture: None };
        let children = |parent: Element| {
            successors(parent.first_element_child(), Element::next_element_sibling)
        };
        let rows = overlay.parent_element().into_iter().flat_map(children).take(size.rows.into());
        let cells = rows.flat_map(children).map(blank).collect();
        Self { size, cells, overlay: overlay.clone(), painted: None }
    }

    pub fn paint(&mut self, state: &GameState, artwork: Option<Artwork>) {
        let (board, ghost) = (state.game().board(), state.ghost().map(Game::board));
        let outfit = artwork.map(Artwork::outfit);
        let has_dragons = artwork.is_some_and(Artwork::has_dragons);
        let (redraw_count, steps) = (state.redraw_count(), state.game().steps());
        let game = (board.rules(), state.replay().seed);
        let now = Version { game, redraw_count, steps, outfit, has_dragons };
        let before = self.painted.replace(now);
        // A board of another size is about to get a grid of its own.
        if before == Some(now) || board.size() != self.size {
            return;
        }

        let size = self.size;
        let repaint = |cell: Cell| {
            let mut look = match artwork.zip(outfit) {
                Some((artwork, outfit)) => (artwork.cell_look)(board, ghost, outfit, cell),
                None => plain_look(board, cell),
            };
            if !has_dragons && board.tile(cell) == Tile::Snake {
                look.text = plain_look(board, cell).text;
            }
            self.cells[size.index_of(cell)].show(look, cell, &self.overlay);
        };
        if before == Some(Version { steps: now.steps.wrapping_sub(1), ..now }) {
            let changed = board.changed().iter().chain(ghost.map_or(&[][..], Board::changed));
            changed.copied().for_each(repaint);
        } else {
            size.cells().for_each(repaint);
        }
    }
}

impl PaintedCell {
    fn show(&mut self, look: CellLook, cell: Cell, overlay: &Element) {
        if look.class != self.look.class {
            self.element.set_class_name(&look.class);
        }
        if look.text != self.look.text {
            self.element.set_text_content(Some(look.text));
        }
        if look.picture != self.look.picture {
            if let Some(old) = self.picture.take() {
                old.remove();
            }
            if !look.picture.is_empty() {
                let style = place(cell, Direction::Up);
                let picture = Element::clone(&view! { <div style=style></div> }.build());
                picture.set_inner_html(look.picture.markup());
                _ = overlay.append_child(&picture);
                self.picture = Some(picture);
            }
        }
        self.look = look;
    }
}
