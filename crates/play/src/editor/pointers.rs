//! Which edits a mouse, a pen and fingers make.

use super::edit::Edit;
use super::state::Editor;
use super::tool::Tool;
use super::viewport::{Point, ViewChange};
use super::wheel;

/// A touch this soon after the pen was near the screen is the hand that holds it.
const PEN_NEAR_MILLIS: f64 = 700.0;
/// A touch that is this many pixels across is no fingertip. A thumb on an iPhone can be 100.
const PALM_PIXELS: f32 = 130.0;
/// A finger's stroke that is older and longer than this is no start of a pinch.
const PINCH_MILLIS: f64 = 300.0;
const PINCH_PIXELS: f32 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Pen,
    Finger,
}

/// What the button that is pressed, or the key that is held with it, asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    UseTool,
    Erase,
    PickUp,
    Pan,
}

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub id: i32,
    pub device: Device,
    pub at: Point,
    /// How many pixels across the touch is.
    pub width: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum PointerInput {
    Down(Contact, Purpose),
    Drag(Contact),
    /// The pointer moves with nothing pressed.
    Hover(Contact),
    Up(Contact),
    /// The browser has taken the pointer away.
    Cancel(Contact),
    Leave(Contact),
    Wheel {
        at: Point,
        scrolled: Point,
        is_pinch: bool,
    },
    /// Space has gone down while a pointer hovers.
    SpaceDown {
        is_repeat: bool,
    },
    SpaceUp,
    /// The author has turned to the keyboard, or to another window.
    Abandoned,
}

/// Lets one gesture at a time work on the drawing, and ignores every other pointer.
#[derive(Default)]
pub struct Pointers {
    gesture: Option<Gesture>,
    /// When a pen was last on or near the screen.
    pen_millis: Option<f64>,
    is_hovering: bool,
    space: Space,
}

#[derive(Clone, Copy)]
struct Gesture {
    action: Action,
    pointer: Contact,
    start: Point,
    start_millis: f64,
}

#[derive(Clone, Copy)]
enum Action {
    Stroke,
    /// The brush is taken where the pointer comes up.
    PickUp,
    Pan,
    /// This holds the second finger.
    Pinch(Contact),
}

/// Space paints when it is tapped, and pans when it is held.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Space {
    #[default]
    Up,
    Tapped,
    Held,
}

impl Pointers {
    /// Whether Space is for panning. Otherwise it is for whatever has the focus.
    pub fn takes_space(&self) -> bool {
        self.is_hovering || self.space != Space::Up
    }

    pub fn is_panning(&self) -> bool {
        let action = self.gesture.map(|gesture| gesture.action);
        self.space != Space::Up || matches!(action, Some(Action::Pan))
    }

    pub fn respond(&mut self, input: PointerInput, editor: &Editor, millis: f64) -> Vec<Edit> {
        use PointerInput::{Down, Drag, Hover, Up};
        if let Down(contact, _) | Drag(contact) | Hover(contact) | Up(contact) = input
            && contact.device == Device::Pen
        {
            self.pen_millis = Some(millis);
        }
        match input {
            Down(contact, purpose) => self.press(contact, purpose, editor, millis),
            Drag(contact) => self.drag(contact, editor),
            Hover(contact) => self.hover(contact, editor),
            Up(contact) => self.lift(contact, editor),
            PointerInput::Cancel(contact) => self.cancel(contact),
            PointerInput::Leave(contact) => self.leave(contact),
            PointerInput::Wheel { at, scrolled, is_pinch } => Vec::from_iter(
                wheel::change(at, scrolled, is_pinch, editor.placement()).map(Edit::View),
            ),
            PointerInput::SpaceDown { is_repeat } => {
                self.space = if is_repeat { Space::Held } else { Space::Tapped };
                Vec::new()
            }
            PointerInput::SpaceUp => {
                let paints = std::mem::take(&mut self.space) == Space::Tapped;
                Vec::from_iter((paints && self.gesture.is_none()).then_some(Edit::Paint))
            }
            PointerInput::Abandoned => {
                (self.is_hovering, self.space) = (false, Space::Up);
                Vec::new()
            }
        }
    }

    fn press(&mut self, new: Contact, purpose: Purpose, editor: &Editor, millis: f64) -> Vec<Edit> {
        let is_finger = new.device == Device::Finger;
        let is_pen_near = self.pen_millis.is_some_and(|then| millis - then < PEN_NEAR_MILLIS);
        if is_finger && (is_pen_near || new.width > PALM_PIXELS) {
            return Vec::new();
        }
        let mut edits = Vec::new();
        match self.gesture.as_mut().filter(|gesture| gesture.pointer.id != new.id) {
            Some(gesture) if is_finger && gesture.can_become_pinch(millis) => {
                gesture.action = Action::Pinch(new);
                return vec![Edit::Cancel, Edit::HideCursor];
            }
            // The palm came down before the pen.
            Some(gesture) if !is_finger && gesture.pointer.device == Device::Finger => {
                edits.push(Edit::Cancel);
            }
            Some(_) => return edits,
            None => {}
        }
        let cell = editor.viewport().cell_at(new.at).filter(|_| self.space == Space::Up);
        self.hold_space();
        let (action, edit) = match (cell, purpose, editor.tool()) {
            (None, ..) | (_, Purpose::Pan, _) | (_, Purpose::UseTool, Tool::Hand) => {
                (Action::Pan, None)
            }
            (Some(cell), Purpose::PickUp, _) | (Some(cell), Purpose::UseTool, Tool::Picker) => {
                (Action::PickUp, Some(Edit::MoveTo(cell)))
            }
            (Some(cell), Purpose::Erase, _) => (Action::Stroke, Some(Edit::PressEraser(cell))),
            (Some(cell), Purpose::UseTool, _) => (Action::Stroke, Some(Edit::Press(cell))),
        };
        self.gesture = Some(Gesture { action, pointer: new, start: new.at, start_millis: millis });
        edits.extend(edit);
        edits
    }

    fn drag(&mut self, moved: Contact, editor: &Editor) -> Vec<Edit> {
        let Some(gesture) = self.gesture_of(moved) else { return Vec::new() };
        let from = std::mem::replace(&mut gesture.pointer, moved).at;
        let offset = (moved.at.0 - from.0, moved.at.1 - from.1);
        match gesture.action {
            // A palm starts as a small touch, and spreads.
            _ if moved.device == Device::Finger && moved.width > PALM_PIXELS => self.cancel(moved),
            Action::Stroke | Action::PickUp => {
                let cell = editor.viewport().nearest_cell(moved.at);
                Vec::from_iter((cell != editor.cursor()).then_some(Edit::MoveTo(cell)))
            }
            Action::Pan => vec![Edit::View(ViewChange::Pan(offset))],
            Action::Pinch(other) => {
                let factor =
                    distance(moved.at, other.at).max(1.0) / distance(from, other.at).max(1.0);
                let between = ((from.0 + other.at.0) / 2.0, (from.1 + other.at.1) / 2.0);
                // The point between two fingers moves half as far as either.
                let pan = ViewChange::Pan((offset.0 / 2.0, offset.1 / 2.0));
                vec![Edit::View(ViewChange::Zoom(factor, between)), Edit::View(pan)]
            }
        }
    }

    fn hover(&mut self, contact: Contact, editor: &Editor) -> Vec<Edit> {
        match self.gesture.map(|gesture| gesture.pointer) {
            // The palm came down before the pen was near.
            Some(palm) if palm.device == Device::Finger && contact.device == Device::Pen => {
                return self.cancel(palm);
            }
            // If this is the gesture's pointer, its button came up where the page could not see.
            Some(_) => return self.lift(contact, editor),
            None => {}
        }
        self.is_hovering = true;
        self.hold_space();
        match editor.viewport().cell_at(contact.at) {
            Some(cell) if editor.shown_cursor() != Some(cell) => vec![Edit::MoveTo(cell)],
            None if editor.shown_cursor().is_some() => vec![Edit::HideCursor],
            _ => Vec::new(),
        }
    }

    fn lift(&mut self, contact: Contact, editor: &Editor) -> Vec<Edit> {
        let Some(gesture) = self.end_gesture_of(contact) else { return Vec::new() };
        let mut edits = match gesture.action {
            Action::Stroke => vec![Edit::Release],
            Action::PickUp => vec![Edit::PickUp],
            Action::Pan | Action::Pinch(_) => Vec::new(),
        };
        if contact.device == Device::Finger || editor.viewport().cell_at(contact.at).is_none() {
            edits.push(Edit::HideCursor);
        }
        edits
    }

    fn cancel(&mut self, contact: Contact) -> Vec<Edit> {
        self.end_gesture_of(contact).map_or(Vec::new(), |_| vec![Edit::Cancel, Edit::HideCursor])
    }

    fn leave(&mut self, contact: Contact) -> Vec<Edit> {
        if contact.device == Device::Finger || self.gesture.is_some() {
            return Vec::new();
        }
        Vec::from_iter(std::mem::take(&mut self.is_hovering).then_some(Edit::HideCursor))
    }

    fn hold_space(&mut self) {
        if self.space == Space::Tapped {
            self.space = Space::Held;
        }
    }

    /// The gesture that `contact` is part of, with that as its first pointer.
    fn gesture_of(&mut self, contact: Contact) -> Option<&mut Gesture> {
        let gesture = self.gesture.as_mut()?;
        if let Action::Pinch(second) = &mut gesture.action
            && second.id == contact.id
        {
            std::mem::swap(second, &mut gesture.pointer);
        }
        (gesture.pointer.id == contact.id).then_some(gesture)
    }

    /// The finger that is left of a pinch goes on panning, and never paints.
    fn end_gesture_of(&mut self, contact: Contact) -> Option<Gesture> {
        let ended = *self.gesture_of(contact)?;
        self.gesture = match ended.action {
            Action::Pinch(pointer) => Some(Gesture { action: Action::Pan, pointer, ..ended }),
            _ => None,
        };
        Some(ended)
    }
}

impl Gesture {
    fn can_become_pinch(&self, millis: f64) -> bool {
        let is_under_way = millis - self.start_millis > PINCH_MILLIS
            && distance(self.start, self.pointer.at) > PINCH_PIXELS;
        self.pointer.device == Device::Finger
            && match self.action {
                Action::Stroke => !is_under_way,
                Action::PickUp | Action::Pan => true,
                Action::Pinch(_) => false,
            }
    }
}

fn distance(from: Point, to: Point) -> f32 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    (across * across + down * down).sqrt()
}
