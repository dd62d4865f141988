use std::iter::successors;

use art::drawing::CellLook;
use art::wardrobe::Outfit;
use engine::{Cell, Direction, Game, Size};
use leptos::html::Div;
use leptos::prelude::*;
use play::GameState;
use web_sys::Element;

use super::motion;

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
    redraw_count: u32,
    steps: u32,
    outfit: Outfit,
}

struct PaintedCell {
    element: Element,
    look: CellLook,
    /// The cell's element in the overlay, while it has a picture.
    picture: Option<Element>,
}

impl Painter {
    /// The children of `rows` are the cells. This is `None` until the elements have been made.
    pub fn new(size: Size, rows: &[NodeRef<Div>], overlay: NodeRef<Div>) -> Option<Self> {
        let blank = |element| PaintedCell { element, look: CellLook::empty(), picture: None };
        let mut cells = Vec::new();
        for row in rows {
            let first = row.get()?.first_element_child();
            cells.extend(successors(first, Element::next_element_sibling).map(blank));
        }
        Some(Self { size, cells, overlay: overlay.get()?.into(), painted: None })
    }

    pub fn paint(&mut self, state: &GameState, outfit: Outfit) {
        let (board, ghost) = (state.game().board(), state.ghost().map(Game::board));
        let now =
            Version { redraw_count: state.redraw_count(), steps: state.game().steps(), outfit };
        let before = self.painted.replace(now);
        // A board of another size is about to get a grid of its own.
        if before == Some(now) || board.size() != self.size {
            return;
        }

        let size = self.size;
        let repaint = |cell: Cell| {
            let look = CellLook::of(board, ghost, outfit, cell);
            self.cells[size.index_of(cell)].show(look, cell, &self.overlay);
        };
        if before == Some(Version { steps: now.steps.wrapping_sub(1), ..now }) {
            let changed =
                board.changed().iter().chain(ghost.map_or(&[][..], |ghost| ghost.changed()));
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
                let style = motion::place(cell, Direction::Up);
                let picture = Element::clone(&view! { <div style=style></div> }.build());
                picture.set_inner_html(look.picture.markup());
                _ = overlay.append_child(&picture);
                self.picture = Some(picture);
            }
        }
        self.look = look;
    }
}
