use web_sys::{Element, HtmlElement};

use super::look::Look;
use super::motion;
use crate::browser::dom::find_all;
use crate::game::{Cell, Direction, Game, Size};
use crate::play::Stage;
use crate::wardrobe::Outfit;

/// Writes the game into the cells of a grid.
///
/// A signal for each cell would mean thousands of effects on a large board. The engine already
/// says which cells a step changed, so one effect that visits just those does the same job.
pub struct Painter {
    size: Size,
    cells: Vec<Painted>,
    /// Holds the cells' art, which a row would clip.
    overlay: Element,
    shown: Option<Shown>,
}

/// Tells one painting from another.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    jumps: u32,
    steps: u32,
    outfit: Outfit,
}

struct Painted {
    element: HtmlElement,
    look: Look,
    /// Its place in the overlay, while it has art.
    easel: Option<Element>,
}

impl Painter {
    pub fn new(grid: &Element, size: Size) -> Self {
        let blank = |element| Painted { element, look: Look::empty(), easel: None };
        let cells = find_all(grid, ".cell").into_iter().map(blank).collect();
        let overlay = find_all(grid, ".pieces").remove(0).into();
        Self { size, cells, overlay, shown: None }
    }

    pub fn paint(&mut self, stage: &Stage, outfit: Outfit) {
        let (board, ghost) = (stage.game().board(), stage.ghost().map(Game::board));
        let now = Shown { jumps: stage.jumps(), steps: stage.game().steps(), outfit };
        let before = self.shown.replace(now);
        // A board of another size is about to get a grid of its own.
        if before == Some(now) || board.size() != self.size {
            return;
        }

        let size = self.size;
        let repaint = |cell: Cell| {
            let new = Look::of(board, ghost, outfit, cell);
            self.cells[size.index_of(cell)].show(new, cell, &self.overlay);
        };
        if before == Some(Shown { steps: now.steps.wrapping_sub(1), ..now }) {
            let changed =
                board.changed().iter().chain(ghost.map_or(&[][..], |ghost| ghost.changed()));
            changed.copied().for_each(repaint);
        } else {
            size.cells().for_each(repaint);
        }
    }
}

impl Painted {
    fn show(&mut self, new: Look, cell: Cell, overlay: &Element) {
        if new.class != self.look.class {
            self.element.set_class_name(&new.class);
        }
        if new.text != self.look.text {
            self.element.set_text_content(Some(new.text));
        }
        if new.art != self.look.art {
            self.easel.take().inspect(|easel| easel.remove());
            if !new.art.is_empty() {
                let place = motion::stand(cell, Direction::Up);
                let easel = format!(r#"<div style="{place}">{}</div>"#, new.art);
                _ = overlay.insert_adjacent_html("beforeend", &easel);
                self.easel = overlay.last_element_child();
            }
        }
        self.look = new;
    }
}
