use std::rc::Rc;

use art::perspective::{Camera, CameraMove};
use art::scene::Frame;
use art::wardrobe::Outfit;
use gloo_events::EventListener;
use web_sys::HtmlCanvasElement;

use super::animator::Animator;
use super::controls;
use crate::browser::dom::SizeWatch;

/// The 3D scene on one canvas. Dropping it stops all its work and gives up the canvas's context for
/// good, so the next scene needs a new canvas.
pub struct Scene {
    animator: Rc<Animator>,
    _on_resize: SizeWatch,
    _on_lost: EventListener,
    _controls: Vec<EventListener>,
}

impl Scene {
    /// Gives `None` where there is no WebGL2. `on_lost` is called if the browser takes the context
    /// away.
    pub fn new(canvas: HtmlCanvasElement, camera: Camera, on_lost: Box<dyn Fn()>) -> Option<Self> {
        let animator = Rc::new(Animator::new(canvas.clone(), camera)?);
        let resized = Rc::clone(&animator);
        Some(Self {
            // A canvas that was not in the page until now had no colours either.
            _on_resize: SizeWatch::new(&canvas, move || resized.refresh()),
            _on_lost: EventListener::new(&canvas, "webglcontextlost", move |_| on_lost()),
            _controls: controls::listen(&animator),
            animator,
        })
    }

    /// Draws `frame`. Showing the same step again does not restart its glide.
    pub fn show(&self, frame: &Frame<'_>) {
        self.animator.show(frame);
    }

    /// Reads the theme's colours again and redraws. A theme with one ink shows the outfit in tones.
    pub fn restyle(&self, outfit: Outfit, has_one_ink: bool) {
        self.animator.colouring.set(Some((outfit, has_one_ink)));
        self.animator.refresh();
    }

    pub fn camera(&self) -> Camera {
        self.animator.camera.get()
    }

    /// Moves the camera one step, within its limits.
    pub fn move_camera(&self, step: CameraMove) {
        self.animator.nudge(step.into());
    }

    /// The (row, column) of the floor under a point of the viewport, which may be off the board.
    /// The middle of the top left cell is (0.5, 0.5).
    pub fn pick(&self, client_x: f64, client_y: f64) -> Option<(f32, f32)> {
        let bounds = self.animator.canvas.get_bounding_client_rect();
        let x = (client_x - bounds.left()) / bounds.width() * 2.0 - 1.0;
        let y = 1.0 - (client_y - bounds.top()) / bounds.height() * 2.0;
        self.animator.projection.get()?.pick(x as f32, y as f32)
    }
}
