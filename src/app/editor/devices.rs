//! Connects the keyboard, the mouse, a pen and fingers to the editor.

use leptos::html::Div;
use leptos::prelude::*;
use play::editor::{
    Contact, Device, Edit, Focus, Keystroke, Point, PointerInput, Pointers, Purpose, ViewChange,
};
use wasm_bindgen::JsCast;
use web_sys::{
    Event, EventTarget, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent,
};

use super::handle::EditorHandle;
use crate::browser::dom::{
    SizeWatch, focus_without_scrolling, is_within, listen, listen_capturing, now, window,
};
use crate::widgets::lifetime::{effect, keep};

const POINTER_EVENTS: [&str; 5] =
    ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"];
/// Some browsers count a wheel's turn in lines, of about this many pixels.
const PIXELS_PER_LINE: f64 = 33.0;

#[derive(Clone, Copy)]
pub struct Devices {
    editor: EditorHandle,
    /// The element that the drawing is zoomed and panned in.
    frame: NodeRef<Div>,
    drawing: NodeRef<Div>,
    pointers: RwSignal<Pointers>,
}

impl Devices {
    /// Listens for as long as the current component lives.
    pub fn connect(editor: EditorHandle, frame: NodeRef<Div>, drawing: NodeRef<Div>) -> Self {
        let devices = Self { editor, frame, drawing, pointers: RwSignal::default() };
        effect(move || {
            if let Some((frame, root)) = frame.get().zip(editor.app.board.root.get()) {
                devices.listen_to_pointers(&frame);
                devices.listen_to_keys(root.into());
            }
        });
        // The pointer that began a stroke cannot end it on another screen.
        on_cleanup(move || {
            editor.send(Edit::Cancel);
            editor.send(Edit::HideCursor);
        });
        devices
    }

    pub fn is_panning(self) -> bool {
        self.pointers.read().is_panning()
    }

    fn listen_to_pointers(self, frame: &HtmlElement) {
        for name in POINTER_EVENTS {
            keep(listen(frame, name, move |event| self.on_pointer(event.unchecked_ref())));
        }
        keep(listen(frame, "wheel", move |event| self.on_wheel(event.unchecked_ref())));
        // The other two buttons erase and pan, and must not open a menu or start to scroll.
        for name in ["contextmenu", "mousedown"] {
            keep(listen(frame, name, Event::prevent_default));
        }
        let measured = frame.clone();
        keep(SizeWatch::new(frame, move || {
            let area = measured.get_bounding_client_rect();
            let size = (area.width() as f32, area.height() as f32);
            self.editor.send(Edit::View(ViewChange::Frame(size)));
        }));
    }

    /// A game that has the page to itself also hears the keys while nothing has the focus.
    fn listen_to_keys(self, root: EventTarget) {
        let source = if self.editor.app.owns_page { window().into() } else { root };
        // Capturing comes before the app, which would take Escape for Back.
        keep(listen_capturing(&source, "keydown", move |event| {
            self.on_key_down(event.unchecked_ref());
        }));
        keep(listen(&source, "keyup", move |event| {
            if event.unchecked_ref::<KeyboardEvent>().key() == " " {
                self.respond(PointerInput::SpaceUp);
            }
        }));
        keep(listen(&window(), "blur", move |_| _ = self.respond(PointerInput::Abandoned)));
    }

    fn on_pointer(self, event: &PointerEvent) {
        let device = match &*event.pointer_type() {
            "touch" => Device::Finger,
            "pen" => Device::Pen,
            _ => Device::Mouse,
        };
        let width = event.width().max(event.height()) as f32;
        let contact = Contact { id: event.pointer_id(), device, at: self.point_of(event), width };
        self.respond(match &*event.type_() {
            "pointerdown" => {
                let Some(purpose) = purpose_of(event) else { return };
                self.focus_drawing();
                if let Some(frame) = self.frame.get_untracked() {
                    _ = frame.set_pointer_capture(contact.id);
                }
                PointerInput::Down(contact, purpose)
            }
            "pointermove" if event.buttons() == 0 && device != Device::Finger => {
                PointerInput::Hover(contact)
            }
            "pointermove" => PointerInput::Drag(contact),
            "pointerup" => PointerInput::Up(contact),
            "pointercancel" => PointerInput::Cancel(contact),
            _ => PointerInput::Leave(contact),
        });
    }

    fn on_wheel(self, event: &WheelEvent) {
        let is_in_pixels = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let pixels =
            |delta: f64| (if is_in_pixels { delta } else { delta * PIXELS_PER_LINE }) as f32;
        let (x, y) = (pixels(event.delta_x()), pixels(event.delta_y()));
        let scrolled = if event.shift_key() { (x + y, 0.0) } else { (x, y) };
        let (at, is_pinch) = (self.point_of(event), event.ctrl_key());
        if self.respond(PointerInput::Wheel { at, scrolled, is_pinch }) {
            event.prevent_default();
        }
    }

    fn on_key_down(self, event: &KeyboardEvent) {
        if self.editor.app.open_dialog().get_untracked().is_some() {
            return;
        }
        let (key, focus) = (event.key(), focus_of(event));
        if key == "Tab" || key.starts_with("Arrow") {
            self.respond(PointerInput::Abandoned);
        }
        let is_shortcut = event.ctrl_key() || event.meta_key();
        let is_typing = matches!(focus, Focus::Text | Focus::Number);
        let is_plain_space = key == " " && !(is_typing || is_shortcut || event.alt_key());
        if is_plain_space && self.pointers.read_untracked().takes_space() {
            self.focus_drawing();
            self.respond(PointerInput::SpaceDown { is_repeat: event.repeat() });
            return event.prevent_default();
        }
        let keystroke = Keystroke {
            key: &key,
            code: &event.code(),
            has_shift: event.shift_key(),
            has_alt: event.alt_key(),
            is_shortcut,
            is_repeat: event.repeat(),
        };
        if let Some(edit) = self.editor.read(|editor| keystroke.edit(editor, focus)) {
            event.prevent_default();
            event.stop_propagation();
            self.editor.send(edit);
        }
    }

    /// Sends the edits that `input` makes, and says whether there were any.
    fn respond(self, input: PointerInput) -> bool {
        let edits = self.editor.read(|editor| self.pointers.write().respond(input, editor, now()));
        let has_edits = !edits.is_empty();
        edits.into_iter().for_each(|edit| self.editor.send(edit));
        has_edits
    }

    fn focus_drawing(self) {
        if let Some(drawing) = self.drawing.get_untracked() {
            focus_without_scrolling(&drawing);
        }
    }

    fn point_of(self, event: &MouseEvent) -> Point {
        self.frame.get_untracked().map_or((0.0, 0.0), |frame| {
            let area = frame.get_bounding_client_rect();
            let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
            ((x - area.left()) as f32, (y - area.top()) as f32)
        })
    }
}

/// A pen's barrel button is 2, like the right one of a mouse, and its eraser is 5.
fn purpose_of(event: &PointerEvent) -> Option<Purpose> {
    match event.button() {
        0 if event.alt_key() => Some(Purpose::PickUp),
        // Control with a click is how a Mac makes a right click.
        0 if event.ctrl_key() => Some(Purpose::Erase),
        0 => Some(Purpose::UseTool),
        1 => Some(Purpose::Pan),
        2 | 5 => Some(Purpose::Erase),
        _ => None,
    }
}

fn focus_of(event: &Event) -> Focus {
    let selectors = [
        (".drawing", Focus::Drawing),
        (".number input", Focus::Number),
        ("input, textarea", Focus::Text),
    ];
    let found = selectors.into_iter().find(|(selector, _)| is_within(event, selector));
    found.map_or(Focus::Elsewhere, |(_, focus)| focus)
}
