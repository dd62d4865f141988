//! The gamepads that are connected: which of them play, and what each has just pressed.

use engine::Direction::{self, Down, Left, Right, Up};

use super::event::PadInput;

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

/// One gamepad at one moment, as the browser reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PadReading {
    /// The browser's `index`, which a gamepad keeps for as long as it is connected.
    pub index: usize,
    /// A device without the standard mapping may be a gamepad, but also a wheel or a headset.
    pub is_standard: bool,
    /// One bit for each button that is down.
    pub buttons: u32,
    /// How far the first stick is tilted to the right, and down.
    pub stick: (f64, f64),
}

#[derive(Default)]
pub struct Gamepads {
    connected: Vec<Gamepad>,
}

#[derive(Clone, Copy)]
struct Gamepad {
    index: usize,
    /// A gamepad gets its number when it joins, and keeps it as others come and go.
    number: Option<usize>,
    buttons: u32,
    stick: Option<Direction>,
    /// The axes of an unmapped device may be pedals, which rest at one end.
    has_been_centred: bool,
}

impl Gamepads {
    /// Takes a reading of every connected device, and gives each new input with its pad's number.
    pub fn update(&mut self, readings: &[PadReading]) -> Vec<(PadInput, usize)> {
        let mut inputs = Vec::new();
        self.connected.retain(|pad| {
            let is_there = readings.iter().any(|reading| reading.index == pad.index);
            inputs.extend(pad.number.filter(|_| !is_there).map(|at| (PadInput::Unplugged, at)));
            is_there
        });
        let has_standard = readings.iter().any(|reading| reading.is_standard);
        for reading in readings {
            // Beside a sure gamepad, an unmapped device has to prove itself with a button.
            let is_in_doubt = has_standard && !reading.is_standard;
            let free_number = self.free_number();
            let pad = self.find_or_add(reading, is_in_doubt);
            let (pressed, tilt) = (pad.newly_pressed(reading), pad.new_tilt(reading));
            if reading.is_standard || pressed != 0 || (tilt.is_some() && !is_in_doubt) {
                pad.number.get_or_insert(free_number);
            }
            let Some(number) = pad.number else { continue };
            for (bit, input) in BUTTONS {
                inputs.extend((pressed >> bit & 1 == 1).then_some((input, number)));
            }
            inputs.extend(tilt.map(|way| (PadInput::Toward(way), number)));
        }
        inputs
    }

    fn free_number(&self) -> usize {
        let is_free = |&number: &usize| self.connected.iter().all(|pad| pad.number != Some(number));
        (0..self.connected.len()).find(is_free).unwrap_or(self.connected.len())
    }

    fn find_or_add(&mut self, reading: &PadReading, is_in_doubt: bool) -> &mut Gamepad {
        let known = self.connected.iter().position(|pad| pad.index == reading.index);
        if known.is_none() {
            self.connected.push(Gamepad {
                index: reading.index,
                number: None,
                // A switch that is down from the start is no press.
                buttons: if is_in_doubt { reading.buttons } else { 0 },
                stick: None,
                has_been_centred: reading.is_standard,
            });
        }
        let place = known.unwrap_or(self.connected.len() - 1);
        &mut self.connected[place]
    }
}

impl Gamepad {
    fn newly_pressed(&mut self, reading: &PadReading) -> u32 {
        reading.buttons & !std::mem::replace(&mut self.buttons, reading.buttons)
    }

    fn new_tilt(&mut self, reading: &PadReading) -> Option<Direction> {
        let before = self.stick;
        let now = stick_direction(reading.stick, before);
        self.has_been_centred |= now.is_none();
        self.stick = now.filter(|_| self.has_been_centred);
        self.stick.filter(|&now| Some(now) != before)
    }
}

fn stick_direction((x, y): (f64, f64), held: Option<Direction>) -> Option<Direction> {
    let tilt = |way: Direction| f64::from(way.offset().0) * y + f64::from(way.offset().1) * x;
    let furthest = x.abs().max(y.abs());
    let is_still_held = |way: &Direction| tilt(*way) > STICK_RELEASE.max(furthest * 0.8);
    let pressed = || Direction::ALL.into_iter().find(|&way| tilt(way) >= STICK_PRESS.max(furthest));
    held.filter(is_still_held).or_else(pressed)
}

#[cfg(test)]
mod tests {
    use super::PadInput::{Accept, Toward, Unplugged};
    use super::*;

    const A: u32 = 1;
    const UP: u32 = 1 << 12;

    fn standard(index: usize, buttons: u32) -> PadReading {
        PadReading { index, is_standard: true, buttons, ..PadReading::default() }
    }

    fn unmapped(index: usize, buttons: u32, stick: (f64, f64)) -> PadReading {
        PadReading { index, is_standard: false, buttons, stick }
    }

    #[test]
    fn a_pad_keeps_its_number_and_a_new_one_takes_the_free_one() {
        let mut pads = Gamepads::default();
        pads.update(&[standard(0, 0), standard(1, A)]);
        assert_eq!(pads.update(&[standard(1, A)]), [(Unplugged, 0)], "A is still held");
        assert_eq!(pads.update(&[standard(1, UP)]), [(Toward(Up), 1)]);
        assert_eq!(pads.update(&[standard(1, 0), standard(2, A)]), [(Accept, 0)]);
    }

    #[test]
    fn an_unmapped_pad_joins_at_a_press_of_its_own() {
        let mut pads = Gamepads::default();
        let mut beside_standard =
            |buttons, stick| pads.update(&[unmapped(0, buttons, stick), standard(1, 0)]);
        assert_eq!(beside_standard(0, (0.0, 0.0)), []);
        assert_eq!(beside_standard(0, (1.0, 0.0)), []);
        assert_eq!(beside_standard(1 << 20, (0.0, 0.0)), []);
        assert_eq!(beside_standard(0, (1.0, 0.0)), [(Toward(Right), 1)]);
    }

    #[test]
    fn a_device_with_pedals_and_a_stuck_switch_takes_no_seat_and_leaves_unnoticed() {
        let mut pads = Gamepads::default();
        let wheel = unmapped(0, A, (-1.0, -1.0));
        assert_eq!(pads.update(&[wheel, standard(1, A)]), [(Accept, 0)]);
        assert_eq!(pads.update(&[wheel, standard(1, 0), standard(2, A)]), [(Accept, 1)]);
        assert_eq!(pads.update(&[standard(1, 0), standard(2, 0)]), []);
    }

    #[test]
    fn an_unmapped_pad_by_itself_plays_at_once() {
        let mut pads = Gamepads::default();
        assert_eq!(pads.update(&[unmapped(3, 0, (0.0, 0.0))]), []);
        assert_eq!(pads.update(&[unmapped(3, 0, (0.0, 0.9))]), [(Toward(Down), 0)]);
    }
}
