//! Inline styles that place and move a sprite.
//!
//! A sprite stands on its new cell, and a CSS animation brings it in from the cell behind. So time
//! paces it at any frame rate, no script runs between steps, and a wrap or a portal cannot make it
//! streak across the board. These styles change on every step, so they set no custom property,
//! which would have the browser restyle all that is inside. An animation restarts only when its name
//! changes, so each has two names to alternate between.

use leptos::prelude::*;

use crate::drawing::Stride;
use crate::game::{Cell, Direction};

pub const HIDDEN: &str = "display:none;";
pub const FAINT: &str = "opacity:var(--faint);";

/// Puts a sprite that is one cell large on `cell`, with its top toward `way`.
pub fn stand(cell: Cell, way: Direction) -> String {
    let (x, y, degrees) = (cell.col, cell.row, 90 * way as u32);
    format!("transform:translate({x}e2%,{y}e2%)rotate({degrees}deg);")
}

/// Carries a sprite that stands on the stride's cell along it.
///
/// The keyframes hold still for two steps after the longest stride, so that the next replaces it:
/// an animation that ends by itself costs the main thread more frames.
pub fn stride(Stride { steps, millis, number, .. }: Stride) -> String {
    let (name, tenths) = (number % 2, if steps == Stride::LONGEST { 10 } else { steps });
    let play =
        |millis| format!("animation:snake-stride-{name} {millis}0ms linear {tenths}e-1 forwards;");
    millis.map(play).unwrap_or_default()
}

/// Plays the keyframes `name` for the step with this number, if that is to glide.
/// They arrive halfway through, and then hold still.
pub fn glide(name: &str, step: u32, millis: Option<u32>) -> String {
    let play = |millis| format!("animation:snake-{name}-{} {}ms linear;", step % 2, 2 * millis);
    millis.map(play).unwrap_or_default()
}

/// Swings a sprite round whenever `way` makes a quarter turn.
pub fn swing(way: Memo<Direction>) -> Memo<String> {
    let turns = Memo::new(move |last: Option<&(Direction, u32, i8)>| match (way.get(), last) {
        (way, Some(&(old, count, _))) if way != old => (way, count + 1, quarter_turn(way, old)),
        (way, last) => last.copied().unwrap_or((way, 0, 0)),
    });
    Memo::new(move |_| match turns.get() {
        (_, _, 0) => String::new(),
        (_, count, from) => {
            let side = if from < 0 { "right" } else { "left" };
            format!("animation:snake-swing-{side}-{} 1s ease-out;", count % 2)
        }
    })
}

/// 1 for a turn to the right, -1 for one to the left, and otherwise 0.
pub fn quarter_turn(from: Direction, to: Direction) -> i8 {
    i8::from(to == from.clockwise()) - i8::from(to == from.anticlockwise())
}
