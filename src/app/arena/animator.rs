//! Decides when to draw. Frames are asked for only while something glides.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use art::perspective::{Camera, Gesture, Nudge, Projection};
use art::scene::{Frame, Snapshot, lay_out, read_palette};
use art::wardrobe::Outfit;
use engine::Size;
use gloo_render::{AnimationFrame, request_animation_frame};
use web_sys::{HtmlCanvasElement, Window};

use super::renderer::Renderer;

/// Finer pixels than this cost battery and cannot be told apart.
const MAX_PIXEL_RATIO: f64 = 2.0;

/// The state that the scene shares with its event listeners and animation frames.
pub struct Animator {
    pub canvas: HtmlCanvasElement,
    pub camera: Cell<Camera>,
    pub gesture: RefCell<Gesture>,
    /// The projection that was last drawn, so that a click means what the player saw.
    pub projection: Cell<Option<Projection>>,
    /// What the palette is made from besides the theme: the outfit, and whether there is one ink.
    pub colouring: Cell<Option<(Outfit, bool)>>,
    window: Window,
    renderer: Renderer,
    /// The canvas's width over its height, once it has both.
    aspect: Cell<Option<f32>>,
    loaded: RefCell<Option<LoadedFrame>>,
    glide: Cell<Option<AnimationFrame>>,
    /// How far the glide has come, from 0 to 1. It is 1 at rest.
    progress: Cell<f32>,
}

/// The frame whose boxes the renderer holds.
struct LoadedFrame {
    size: Size,
    steps: u32,
    before: Snapshot,
    now: Snapshot,
    box_count: i32,
}

impl Animator {
    pub fn new(canvas: HtmlCanvasElement, camera: Camera) -> Option<Self> {
        Some(Self {
            renderer: Renderer::new(&canvas)?,
            window: web_sys::window()?,
            canvas,
            gesture: RefCell::default(),
            projection: Cell::default(),
            colouring: Cell::default(),
            camera: Cell::new(camera),
            aspect: Cell::default(),
            loaded: RefCell::default(),
            glide: Cell::default(),
            progress: Cell::new(1.0),
        })
    }

    pub fn show(self: &Rc<Self>, frame: &Frame<'_>) {
        let now = Snapshot::of(frame);
        let before = match (self.loaded.take(), frame.glide_millis) {
            (Some(last), Some(_)) if frame.steps == last.steps => last.before,
            (Some(last), Some(millis)) if frame.steps == last.steps + 1 => {
                self.progress.set(0.0);
                let start = self.window.performance().map_or(0.0, |clock| clock.now());
                self.keep_gliding(start, f64::from(millis.max(1)));
                last.now
            }
            _ => {
                self.glide.set(None);
                self.progress.set(1.0);
                Snapshot::of(frame)
            }
        };
        let box_count = self.renderer.load(lay_out(frame, &before));
        let size = frame.board.size();
        self.loaded.replace(Some(LoadedFrame { size, steps: frame.steps, before, now, box_count }));
        self.draw_if_resting();
    }

    pub fn nudge(&self, by: Nudge) {
        let mut camera = self.camera.get();
        camera.nudge(by);
        self.camera.set(camera);
        self.draw_if_resting();
    }

    /// Takes the size and the colours from the page again.
    pub fn refresh(&self) {
        let bounds = self.canvas.get_bounding_client_rect();
        let ratio = self.window.device_pixel_ratio().min(MAX_PIXEL_RATIO);
        let (width, height) = ((bounds.width() * ratio) as u32, (bounds.height() * ratio) as u32);
        self.aspect.set((width > 0 && height > 0).then(|| width as f32 / height as f32));
        self.canvas.set_width(width);
        self.canvas.set_height(height);
        self.renderer.resize(width, height);
        if let Ok(Some(style)) = self.window.get_computed_style(&self.canvas)
            && let Some((outfit, has_one_ink)) = self.colouring.get()
        {
            let value_of = |name: &str| style.get_property_value(name).unwrap_or_default();
            self.renderer.set_palette(&read_palette(&value_of, outfit, has_one_ink));
        }
        // Sizing wipes the canvas, so waiting for the next frame of a glide would flicker.
        self.draw();
    }

    fn keep_gliding(self: &Rc<Self>, start: f64, millis: f64) {
        // A strong reference would keep the animator alive through its own callback.
        let animator = Rc::downgrade(self);
        self.glide.set(Some(request_animation_frame(move |time| {
            let Some(animator) = animator.upgrade() else { return };
            let progress = (((time - start) / millis) as f32).clamp(0.0, 1.0);
            animator.progress.set(progress);
            animator.draw();
            if progress < 1.0 {
                animator.keep_gliding(start, millis);
            }
        })));
    }

    /// During a glide, its next frame draws soon enough.
    fn draw_if_resting(&self) {
        if self.progress.get() == 1.0 {
            self.draw();
        }
    }

    fn draw(&self) {
        let (Some(loaded), Some(aspect)) = (&*self.loaded.borrow(), self.aspect.get()) else {
            return;
        };
        let progress = self.progress.get();
        let between = |from, to| f32::from(from) * (1.0 - progress) + f32::from(to) * progress;
        let (from, to) = (loaded.before.head, loaded.now.head);
        let head = (between(from.row, to.row) + 0.5, between(from.col, to.col) + 0.5);
        let projection = Projection::new(self.camera.get(), loaded.size, aspect, head);
        self.projection.set(Some(projection));
        self.renderer.draw(&projection, loaded.size, loaded.box_count, progress);
    }
}
