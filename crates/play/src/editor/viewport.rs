//! Zooming and panning: which part of the board shows in its frame.

use engine::{Cell, Size};

/// Pixels to the right and down. A position is counted from the frame's top left corner.
pub type Point = (f32, f32);

/// Zooming in stops when a cell is this many pixels wide.
const LARGEST_CELL: f32 = 96.0;
/// One press of a button or a key zooms by this factor.
const ZOOM_STEP: f32 = 1.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewChange {
    /// The frame has this width and height.
    Frame(Point),
    /// Move the board by this much.
    Pan(Point),
    /// Zoom by a factor, and keep what is at this point there.
    Zoom(f32, Point),
    ZoomIn,
    ZoomOut,
    /// Show the whole board.
    Fit,
}

/// Where the board lies in its frame, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub corner: Point,
    pub cell_side: f32,
    pub can_zoom_in: bool,
    pub can_zoom_out: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Viewport {
    frame: Point,
    board: Size,
    /// At 1 the board just fits.
    zoom: f32,
    /// The point of the board that is in the middle of the frame, in cells.
    centre: Point,
}

impl Viewport {
    pub fn new(board: Size) -> Self {
        Self { frame: (1.0, 1.0), board, zoom: 1.0, centre: (0.0, 0.0) }.clamped()
    }

    pub fn placement(&self) -> Placement {
        let (side, middle) = (self.cell_side(), self.middle());
        Placement {
            corner: (middle.0 - self.centre.0 * side, middle.1 - self.centre.1 * side),
            cell_side: side,
            can_zoom_in: self.zoom < self.largest_zoom(),
            can_zoom_out: self.zoom > 1.0,
        }
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let (x, y) = self.in_cells(point);
        let cell = Cell::new(y as u8, x as u8);
        (x >= 0.0 && y >= 0.0 && self.board.contains(cell)).then_some(cell)
    }

    /// The nearest cell that can be seen, so that a stroke never paints out of sight.
    pub fn nearest_cell(&self, (x, y): Point) -> Cell {
        let within = |at: f32, length: f32| at.min(length - 1.0).max(0.0);
        let (x, y) = self.in_cells((within(x, self.frame.0), within(y, self.frame.1)));
        Cell::new((y as u8).min(self.board.rows - 1), (x as u8).min(self.board.cols - 1))
    }

    pub fn apply(&mut self, change: ViewChange) {
        match change {
            ViewChange::Frame((width, height)) => self.frame = (width.max(1.0), height.max(1.0)),
            ViewChange::Pan(offset) => self.pan(offset),
            ViewChange::Zoom(factor, at) => self.zoom_by(factor, at),
            ViewChange::ZoomIn => self.zoom_by(ZOOM_STEP, self.middle()),
            ViewChange::ZoomOut => self.zoom_by(1.0 / ZOOM_STEP, self.middle()),
            ViewChange::Fit => self.zoom = 1.0,
        }
        *self = self.clamped();
    }

    /// A board of a new size is shown whole, so that the author sees what has changed.
    pub fn follow_board(&mut self, board: Size) {
        if board != self.board {
            *self = Self { board, zoom: 1.0, ..*self }.clamped();
        }
    }

    /// Pans just far enough to show `cell` and its neighbours.
    pub fn reveal(&mut self, cell: Cell) {
        let side = self.cell_side();
        let near = |centre: f32, index: u8, length: f32| {
            let (wanted, reach) = (f32::from(index) + 0.5, (length / side / 2.0 - 1.5).max(0.0));
            centre.max(wanted - reach).min(wanted + reach)
        };
        let (x, y) = self.centre;
        self.centre = (near(x, cell.col, self.frame.0), near(y, cell.row, self.frame.1));
        *self = self.clamped();
    }

    fn pan(&mut self, (right, down): Point) {
        let side = self.cell_side();
        self.centre = (self.centre.0 - right / side, self.centre.1 - down / side);
    }

    fn zoom_by(&mut self, factor: f32, at: Point) {
        let before = self.in_cells(at);
        self.zoom = self.allowed_zoom(self.zoom * factor);
        let after = self.in_cells(at);
        self.centre = (self.centre.0 + before.0 - after.0, self.centre.1 + before.1 - after.1);
    }

    /// Keeps the board over the whole frame, or in the middle where it is the smaller.
    fn clamped(mut self) -> Self {
        self.zoom = self.allowed_zoom(self.zoom);
        let side = self.cell_side();
        let clamp = |centre: f32, cells: u8, length: f32| {
            let half = (length / side).min(cells.into()) / 2.0;
            centre.max(half).min(f32::from(cells) - half)
        };
        let (Size { cols, rows }, (x, y)) = (self.board, self.centre);
        self.centre = (clamp(x, cols, self.frame.0), clamp(y, rows, self.frame.1));
        self
    }

    /// Zooming in and out by equal steps leaves a rounding error, which must not count as a zoom.
    fn allowed_zoom(&self, zoom: f32) -> f32 {
        if zoom < 1.0001 { 1.0 } else { zoom.min(self.largest_zoom()) }
    }

    fn in_cells(&self, (x, y): Point) -> Point {
        let Placement { corner, cell_side, .. } = self.placement();
        ((x - corner.0) / cell_side, (y - corner.1) / cell_side)
    }

    fn middle(&self) -> Point {
        (self.frame.0 / 2.0, self.frame.1 / 2.0)
    }

    fn cell_side(&self) -> f32 {
        self.fitting_side() * self.zoom
    }

    fn fitting_side(&self) -> f32 {
        (self.frame.0 / f32::from(self.board.cols)).min(self.frame.1 / f32::from(self.board.rows))
    }

    fn largest_zoom(&self) -> f32 {
        (LARGEST_CELL / self.fitting_side()).max(1.0)
    }
}
