//! Inline styles that place and move a sprite.
//!
//! A sprite stands on its new cell, and a CSS animation brings it in from the cell behind. So time
//! paces it at any frame rate, no script runs between steps, and a wrap or a portal cannot make it
//! streak across the board. These styles change on every step, so they set no custom property,
//! which would have the browser restyle all that is inside. An animation restarts only when its
//! name changes, so each has two names to alternate between.

use art::drawing::StraightGlide;
use engine::{Cell, Direction};
use leptos::prelude::*;

use crate::widgets::Memo;

pub const HIDDEN: &str = "display:none;";
pub const FAINT: &str = "opacity:var(--faint);";

/// Puts a sprite that is one cell large on `cell`, with its top toward `direction`.
pub fn place(cell: Cell, direction: Direction) -> String {
    let [x, y] = [cell.col, cell.row].map(|cells| 100 * u32::from(cells));
    let degrees = 90 * direction as u32;
    format!("transform:translate({x}%,{y}%)rotate({degrees}deg);")
}

/// Carries a sprite that stands on the glide's first cell along it.
///
/// The keyframes hold still for two steps after the longest glide, so that the next replaces it:
/// an animation that ends by itself costs the main thread more frames.
pub fn glide_straight(StraightGlide { steps, millis, number, .. }: StraightGlide) -> String {
    let (name, tenths) = (number % 2, if steps == StraightGlide::LONGEST { 10 } else { steps });
    // The keyframes last ten steps. The exponent gives a fraction without formatting a float.
    let play = |millis: u32| {
        format!("animation:snake-straight-{name} {}ms linear {tenths}e-1 forwards;", 10 * millis)
    };
    millis.map(play).unwrap_or_default()
}

/// Plays the keyframes `name` for the step with this number, unless `millis` is `None`.
/// They arrive halfway through, and then hold still.
pub fn glide(name: &str, step: u32, millis: Option<u32>) -> String {
    let play = |millis| format!("animation:snake-{name}-{} {}ms linear;", step % 2, 2 * millis);
    millis.map(play).unwrap_or_default()
}

/// The last change in the way that a sprite faces.
#[derive(Clone, Copy, PartialEq)]
struct Swing {
    direction: Direction,
    number: u32,
    quarters: i8,
}

/// Swings a sprite round whenever `direction` makes a quarter turn.
pub fn swing(direction: Memo<Direction>) -> Signal<String> {
    let swing = Memo::new(move |last: Option<&Swing>| match (direction.get(), last) {
        (direction, None) => Swing { direction, number: 0, quarters: 0 },
        (direction, Some(&last)) if direction == last.direction => last,
        (direction, Some(last)) => Swing {
            direction,
            number: last.number + 1,
            quarters: quarter_turn(last.direction, direction),
        },
    });
    Signal::derive(move || {
        let Swing { number, quarters, .. } = swing.get();
        let side = match quarters {
            0 => return String::new(),
            1 => "right",
            _ => "left",
        };
        format!("animation:snake-swing-{side}-{} 1s ease-out;", number % 2)
    })
}

/// 1 for a turn to the right, -1 for one to the left, and otherwise 0.
pub fn quarter_turn(from: Direction, to: Direction) -> i8 {
    i8::from(to == from.clockwise()) - i8::from(to == from.anticlockwise())
}
