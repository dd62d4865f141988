//! Gamepads send no events for their buttons, so they are polled while one is connected.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use play::input::{Gamepads, PadInput, PadReading};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::dom::{listen, window};

struct Poller {
    on_input: Box<dyn Fn(PadInput, usize)>,
    frame: RefCell<Option<AnimationFrame>>,
    gamepads: RefCell<Gamepads>,
}

/// Each input comes with its gamepad's number, which counts from 0 among those that play.
pub fn listen_to_gamepads(on_input: impl Fn(PadInput, usize) + 'static) -> [EventListener; 2] {
    let poller = Rc::new(Poller {
        on_input: Box::new(on_input),
        frame: RefCell::default(),
        gamepads: RefCell::default(),
    });
    poller.poll();
    ["gamepadconnected", "gamepaddisconnected"].map(|name| {
        let poller = Rc::clone(&poller);
        listen(&window(), name, move |_| poller.poll())
    })
}

impl Poller {
    fn poll(self: &Rc<Self>) {
        let readings = read_gamepads();
        let inputs = self.gamepads.borrow_mut().update(&readings);
        for (input, number) in inputs {
            (self.on_input)(input, number);
        }

        // The reference is weak, so that dropping the listeners drops the poller and its frame.
        let poller = Rc::downgrade(self);
        let next = move |_| {
            if let Some(poller) = poller.upgrade() {
                Self::poll(&poller);
            }
        };
        self.frame.replace((!readings.is_empty()).then(|| request_animation_frame(next)));
    }
}

/// The list has each gamepad at its `index`, and nulls between them. Asking for it throws where a
/// frame has no permission.
fn read_gamepads() -> Vec<PadReading> {
    let list = window().navigator().get_gamepads().unwrap_or_default();
    let pads = list.iter().enumerate().filter(|(_, pad)| pad.is_truthy());
    pads.map(|(index, pad)| read(index, pad.unchecked_ref())).collect()
}

fn read(index: usize, pad: &Gamepad) -> PadReading {
    let mut buttons = 0;
    for (bit, button) in (0..u32::BITS).zip(pad.buttons().iter()) {
        buttons |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << bit;
    }
    let axis = |index| pad.axes().get(index).as_f64().unwrap_or(0.0);
    let is_standard = pad.mapping() == GamepadMappingType::Standard;
    PadReading { index, is_standard, buttons, stick: (axis(0), axis(1)) }
}
