//! Gamepads send no events for their buttons, so they are polled while one is connected.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use engine::Direction;
use engine::Direction::{Down, Left, Right, Up};
use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use play::input::PadInput;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::dom::{listen, window};

/// A stick counts as pressed beyond the first tilt and as released below the second. The gap keeps
/// it from flickering between the two.
const STICK_PRESS: f64 = 0.55;
const STICK_RELEASE: f64 = 0.35;

/// The buttons of the standard mapping.
const BUTTONS: [(u32, PadInput); 11] = [
    (0, PadInput::Accept),
    (1, PadInput::Back),
    (3, PadInput::View),
    (4, PadInput::LeftBumper),
    (5, PadInput::RightBumper),
    (8, PadInput::Back),
    (9, PadInput::Start),
    (12, PadInput::Toward(Up)),
    (13, PadInput::Toward(Down)),
    (14, PadInput::Toward(Left)),
    (15, PadInput::Toward(Right)),
];

struct Poller {
    on_input: Box<dyn Fn(PadInput, usize)>,
    frame: RefCell<Option<AnimationFrame>>,
    states: Cell<Vec<PadState>>,
}

/// What one gamepad had down when it was last polled.
#[derive(Clone, Default)]
struct PadState {
    buttons: [bool; BUTTONS.len()],
    stick: Option<Direction>,
    /// The axes of an unmapped device may be pedals, which rest at one end.
    has_been_centred: bool,
}

impl PadState {
    fn update(&mut self, pad: &Gamepad, on_input: &dyn Fn(PadInput)) {
        for (held, (index, input)) in self.buttons.iter_mut().zip(BUTTONS) {
            let was_held = std::mem::replace(held, is_pressed(pad, index));
            if *held && !was_held {
                on_input(input);
            }
        }
        let before = self.stick;
        let now = stick_direction(pad, before);
        self.has_been_centred |= now.is_none() || is_standard(pad);
        self.stick = now.filter(|_| self.has_been_centred);
        if let Some(direction) = self.stick.filter(|&now| Some(now) != before) {
            on_input(PadInput::Toward(direction));
        }
    }
}

/// Each input comes with its gamepad's index among those that are connected.
pub fn listen_to_gamepads(on_input: impl Fn(PadInput, usize) + 'static) -> [EventListener; 2] {
    let poller = Rc::new(Poller {
        on_input: Box::new(on_input),
        frame: RefCell::default(),
        states: Cell::default(),
    });
    poller.poll();
    let unplugged = Rc::clone(&poller);
    [
        listen(&window(), "gamepadconnected", move |_| poller.poll()),
        listen(&window(), "gamepaddisconnected", move |_| {
            (unplugged.on_input)(PadInput::Unplugged, 0)
        }),
    ]
}

impl Poller {
    fn poll(self: &Rc<Self>) {
        let pads = connected_pads();
        let mut states = self.states.take();
        states.resize(pads.len(), PadState::default());
        for (number, (pad, state)) in pads.iter().zip(&mut states).enumerate() {
            state.update(pad, &|input| (self.on_input)(input, number));
        }
        self.states.set(states);

        // The reference is weak, so that dropping the listeners drops the poller and its frame.
        let poller = Rc::downgrade(self);
        let next = move |_| {
            if let Some(poller) = poller.upgrade() {
                Self::poll(&poller);
            }
        };
        self.frame.replace((!pads.is_empty()).then(|| request_animation_frame(next)));
    }
}

/// The list can hold nulls, and asking for it throws where a frame has no permission.
fn connected_pads() -> Vec<Gamepad> {
    let list = window().navigator().get_gamepads().unwrap_or_default();
    let mut pads: Vec<Gamepad> =
        list.iter().filter(|pad| pad.is_truthy()).map(JsCast::unchecked_into).collect();
    // Beside a real gamepad, an unmapped device is most likely a mouse, a wheel or a headset.
    if pads.iter().any(is_standard) {
        pads.retain(is_standard);
    }
    pads
}

fn is_standard(pad: &Gamepad) -> bool {
    pad.mapping() == GamepadMappingType::Standard
}

fn is_pressed(pad: &Gamepad, index: u32) -> bool {
    let button = pad.buttons().get(index);
    button.is_truthy() && button.unchecked_into::<GamepadButton>().pressed()
}

fn stick_direction(pad: &Gamepad, held: Option<Direction>) -> Option<Direction> {
    let [x, y] = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or(0.0));
    let tilt = |way: Direction| f64::from(way.offset().0) * y + f64::from(way.offset().1) * x;
    let furthest = x.abs().max(y.abs());
    let is_still_held = |way: &Direction| tilt(*way) > STICK_RELEASE.max(furthest * 0.8);
    let pressed = || Direction::ALL.into_iter().find(|&way| tilt(way) >= STICK_PRESS.max(furthest));
    held.filter(is_still_held).or_else(pressed)
}
