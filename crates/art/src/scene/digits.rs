//! Numbers that float over things, each on a plate that the camera can read.

use super::Boxes;
use super::pose::{FULL_SIZE, Pose};
use crate::look::{Paint, solid};

/// The strokes of a seven-segment digit, each as its middle and its half size across and down.
const STROKES: [([i8; 2], [i8; 2]); 7] = [
    ([0, -16], [12, 4]),
    ([8, -8], [4, 12]),
    ([8, 8], [4, 12]),
    ([0, 16], [12, 4]),
    ([-8, 8], [4, 12]),
    ([-8, -8], [4, 12]),
    ([0, 0], [12, 4]),
];
/// Each digit has a bit for each of its strokes.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const DIGIT_WIDTH: i8 = 30;
/// A larger plate floats no higher than this.
const HEIGHT: i16 = 120;
/// A plate stands back by this much, so that it does not hide its thing from a camera overhead.
const SET_BACK: i8 = -34;

/// Adds the last two digits of `number`, in `ink` on a `plate`.
pub fn add_number(boxes: &mut Boxes, number: u8, (ink, plate): (Paint, Paint), pose: Pose) {
    let pose = Pose { is_faint: false, pair_paint: None, ..pose.turned(0) };
    let y = (HEIGHT * i16::from(FULL_SIZE) / i16::from(pose.end_size.max(FULL_SIZE))) as i8;
    let both = [number / 10 % 10, number % 10];
    let digits = &both[usize::from(number < 10)..];
    let spread = DIGIT_WIDTH / 2 * (digits.len() as i8 - 1);
    boxes.add_box(solid(plate, [0, y, SET_BACK], [23 + spread, 5, 29], 5), pose);
    for (&digit, x) in digits.iter().zip([-spread, spread]) {
        // A 1 has only its right side, so it is moved to the middle.
        let x = if digit == 1 { x - 8 } else { x };
        for (bit, ([across, down], [width, height])) in STROKES.into_iter().enumerate() {
            if DIGITS[usize::from(digit)] >> bit & 1 == 1 {
                let middle = [x + across, y + 5, SET_BACK + down];
                boxes.add_box(solid(ink, middle, [width, 2, height], 1), pose);
            }
        }
    }
}
