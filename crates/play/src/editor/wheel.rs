//! What a mouse's wheel and a touchpad do to the view.

use super::viewport::{Placement, Point, ViewChange};

/// A notch of a wheel is about 100 pixels, and zooms by a quarter.
const ZOOM_PER_WHEEL_PIXEL: f32 = 0.0025;
/// A pinch on a touchpad comes as a wheel with Control, and in much smaller steps.
const ZOOM_PER_PINCH_PIXEL: f32 = 0.01;
const MOST_ZOOM_PER_EVENT: f32 = 0.25;

/// A wheel zooms, and pans when it turns sideways. Where it has nothing to do, the page may scroll.
pub(super) fn change(
    at: Point,
    (right, down): Point,
    is_pinch: bool,
    placement: Placement,
) -> Option<ViewChange> {
    let is_sideways = right.abs() > down.abs();
    if !is_pinch && !placement.can_zoom_out && (is_sideways || down > 0.0) {
        return None;
    }
    if is_sideways {
        return Some(ViewChange::Pan((-right, 0.0)));
    }
    let rate = if is_pinch { ZOOM_PER_PINCH_PIXEL } else { ZOOM_PER_WHEEL_PIXEL };
    let growth = 1.0 + (down.abs() * rate).min(MOST_ZOOM_PER_EVENT);
    Some(ViewChange::Zoom(if down < 0.0 { growth } else { 1.0 / growth }, at))
}
