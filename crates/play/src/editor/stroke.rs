//! What one press, drag and release does to a sketch.

use engine::Cell;
use engine::level::Sketch;

use super::brush::Brush;
use super::symmetry::Symmetry;
use super::tool::Tool;

/// A stroke that has been pressed and not yet released.
pub(super) struct Stroke {
    pub before: Sketch,
    brush: Brush,
    tool: Tool,
    symmetry: Symmetry,
    /// The first corner of a shape, or where the pen was last.
    from: Cell,
}

impl Stroke {
    pub fn new(before: Sketch, brush: Brush, tool: Tool, symmetry: Symmetry, from: Cell) -> Self {
        match brush {
            Brush::Snake(_) => {
                Self { before, brush, tool: Tool::Pen, symmetry: Symmetry::None, from }
            }
            _ => Self { before, brush, tool, symmetry, from },
        }
    }

    /// Whether it takes a second point.
    pub fn is_shape(&self) -> bool {
        matches!(self.tool, Tool::Line | Tool::Rectangle | Tool::Filled)
    }

    /// Paints `sketch`, which holds the stroke so far, as the cursor comes `to` a cell.
    pub fn extend(&mut self, sketch: &mut Sketch, to: Cell) {
        // A shape, a fill or a snake follows the cursor, and leaves no trace of where it has been.
        let is_snake = matches!(self.brush, Brush::Snake(_));
        if is_snake || self.is_shape() || self.tool == Tool::Bucket {
            sketch.clone_from(&self.before);
        }
        let (from, size) = (if is_snake { to } else { self.from }, sketch.size);
        // The author's own copy comes last, so that on an axis it wins over its mirror images.
        for &flip in self.symmetry.flips().iter().rev() {
            let brush = self.brush.flipped(flip);
            let cells = match self.tool {
                Tool::Bucket => Tool::Bucket.cells(&self.before, from, flip.apply(to, size)),
                tool => {
                    let own = tool.cells(&self.before, from, to);
                    own.into_iter().map(|cell| flip.apply(cell, size)).collect()
                }
            };
            cells.into_iter().for_each(|cell| brush.paint(sketch, cell));
        }
        if !self.is_shape() {
            self.from = to;
        }
    }
}
