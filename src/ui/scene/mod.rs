//! The 3D arena, drawn with WebGL2. It knows nothing of Leptos.
//!
//! Each [`Frame`] is laid out once as a list of rounded boxes that know where their glide starts
//! and ends. The shaders do the rest, so an animation frame only sends the time and the camera.

mod controls;
mod director;
mod layout;
mod palette;
mod pieces;
mod renderer;
mod shapes;
mod snake;

use std::rc::Rc;

use gloo_events::EventListener;
use web_sys::HtmlCanvasElement;

use crate::browser::dom::SizeWatch;
use crate::game::{Board, Cell, Direction};
use crate::perspective::Camera;
pub use crate::perspective::CameraMove;
use director::Director;

/// All that the arena shows at one moment.
pub struct Frame<'a> {
    pub board: &'a Board,
    /// The way that the head faces now, so that a key shows before its step.
    pub heading: Direction,
    /// The board of a translucent rival snake.
    pub ghost: Option<&'a Board>,
    /// The autopilot's plan or a hint, marked on the floor.
    pub route: &'a [Cell],
    /// Where the snake crashed. At a wall, that is the head's own cell.
    pub crash: Option<Cell>,
    /// Things glide only when this is one more than in the frame before.
    pub steps: u32,
    /// The last step ate, so the tail stayed.
    pub ate: bool,
    /// How long a glide takes. `None` draws all at rest.
    pub glide_millis: Option<u32>,
}

/// The arena on one canvas. Dropping it stops all its work and gives up the canvas's context for
/// good, so the next scene needs a new canvas.
pub struct Scene {
    director: Rc<Director>,
    _on_resize: SizeWatch,
    _on_lost: EventListener,
    _controls: Vec<EventListener>,
}

impl Scene {
    /// `None` where there is no WebGL2. `on_lost` is called if the browser takes the context away.
    pub fn new(canvas: HtmlCanvasElement, camera: Camera, on_lost: Box<dyn Fn()>) -> Option<Self> {
        let director = Rc::new(Director::new(canvas.clone(), camera)?);
        let resized = Rc::clone(&director);
        Some(Self {
            // A canvas that was not in the page until now had no colours either.
            _on_resize: SizeWatch::new(&canvas, move || resized.refresh()),
            _on_lost: EventListener::new(&canvas, "webglcontextlost", move |_| on_lost()),
            _controls: controls::listen(&director),
            director,
        })
    }

    /// Draws `frame`. Showing the same step again does not restart its glide.
    pub fn show(&self, frame: &Frame<'_>) {
        self.director.show(frame);
    }

    /// Reads the theme's colours again and redraws.
    pub fn restyle(&self) {
        self.director.refresh();
    }

    pub fn camera(&self) -> Camera {
        self.director.camera.get()
    }

    /// Moves the camera one step, within its limits.
    pub fn move_camera(&self, step: CameraMove) {
        self.director.nudge(step.into());
    }

    /// The (row, column) of the floor under a point of the viewport, which may be off the board.
    /// The middle of the top left cell is (0.5, 0.5).
    pub fn pick(&self, client_x: f64, client_y: f64) -> Option<(f32, f32)> {
        let bounds = self.director.canvas.get_bounding_client_rect();
        let x = (client_x - bounds.left()) / bounds.width() * 2.0 - 1.0;
        let y = 1.0 - (client_y - bounds.top()) / bounds.height() * 2.0;
        self.director.projection.get()?.pick(x as f32, y as f32)
    }
}
