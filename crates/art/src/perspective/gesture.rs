use super::Nudge;

/// A mouse that moves fewer pixels than this is clicking, which steers.
const DRAG_THRESHOLD: f32 = 8.0;
const ORBIT_PER_PIXEL: f32 = 0.004;
const PINCH_PER_PIXEL: f32 = 0.006;
const WHEEL_PER_PIXEL: f32 = 0.0015;

type Point = (f32, f32);

#[derive(Clone, Copy)]
struct Pointer {
    id: i32,
    at: Point,
}

/// Turns a mouse drag or the moves of two fingers into camera moves. One finger alone is a
/// swipe, which steers, so it moves nothing.
#[derive(Default)]
pub struct Gesture {
    pointers: [Option<Pointer>; 2],
    is_dragging: bool,
}

impl Gesture {
    /// What a wheel that scrolls down by `pixels` does.
    pub fn wheel(pixels: f32) -> Nudge {
        Nudge { zoom: -pixels * WHEEL_PER_PIXEL, ..Nudge::default() }
    }

    /// A button or a finger went down. A third finger is ignored.
    pub fn press(&mut self, id: i32, at: Point) {
        self.release(id);
        if let Some(free) = self.pointers.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(Pointer { id, at });
        }
    }

    /// A button or a finger came up, or the browser took it over.
    pub fn release(&mut self, id: i32) {
        self.is_dragging = false;
        for slot in &mut self.pointers {
            slot.take_if(|pointer| pointer.id == id);
        }
    }

    /// A pointer moved, pressed or not.
    pub fn drag(&mut self, id: i32, to: Point, is_mouse: bool) -> Option<Nudge> {
        let (pointer, other) = match &mut self.pointers {
            [Some(pointer), other] | [other, Some(pointer)] if pointer.id == id => (pointer, other),
            _ => return None,
        };
        let from = pointer.at;
        if is_mouse && !self.is_dragging && distance(from, to) < DRAG_THRESHOLD {
            return None;
        }
        self.is_dragging = true;
        pointer.at = to;

        let (share, spread) = match other {
            // The point between two fingers moves half as far as either.
            Some(other) => (0.5, distance(to, other.at) - distance(from, other.at)),
            None if is_mouse => (1.0, 0.0),
            None => return None,
        };
        // The board follows the hand, so the camera goes the other way.
        Some(Nudge {
            orbit: (from.0 - to.0) * share * ORBIT_PER_PIXEL,
            tilt: (from.1 - to.1) * share * ORBIT_PER_PIXEL,
            zoom: spread * PINCH_PER_PIXEL,
        })
    }
}

fn distance(from: Point, to: Point) -> f32 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    (across * across + down * down).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOUSE: bool = true;
    const FINGER: bool = false;

    #[test]
    fn a_mouse_orbits_only_while_pressed_and_past_the_threshold() {
        let mut gesture = Gesture::default();
        assert_eq!(gesture.drag(1, (50.0, 0.0), MOUSE), None);
        gesture.press(1, (0.0, 0.0));
        assert_eq!(gesture.drag(1, (7.0, 0.0), MOUSE), None);
        assert!(gesture.drag(1, (9.0, 0.0), MOUSE).unwrap().orbit < 0.0);
        assert!(gesture.drag(1, (9.0, 1.0), MOUSE).unwrap().tilt < 0.0);
        gesture.release(1);
        assert_eq!(gesture.drag(1, (50.0, 0.0), MOUSE), None);
    }

    #[test]
    fn one_finger_moves_nothing() {
        let mut gesture = Gesture::default();
        gesture.press(1, (0.0, 0.0));
        assert_eq!(gesture.drag(1, (90.0, 0.0), FINGER), None);
        gesture.press(2, (0.0, 0.0));
        gesture.release(1);
        assert_eq!(gesture.drag(2, (90.0, 0.0), FINGER), None);
    }

    #[test]
    fn spreading_two_fingers_zooms_in_without_orbiting() {
        let mut gesture = Gesture::default();
        gesture.press(1, (100.0, 0.0));
        gesture.press(2, (200.0, 0.0));
        let left = gesture.drag(1, (80.0, 0.0), FINGER).unwrap();
        let right = gesture.drag(2, (220.0, 0.0), FINGER).unwrap();
        assert!(left.zoom > 0.0 && right.zoom > 0.0);
        assert_eq!(left.orbit + right.orbit, 0.0);
    }

    #[test]
    fn a_third_finger_is_ignored() {
        let mut gesture = Gesture::default();
        (1..=3).for_each(|id| gesture.press(id, (0.0, 0.0)));
        assert_eq!(gesture.drag(3, (90.0, 0.0), FINGER), None);
    }

    #[test]
    fn scrolling_up_zooms_in() {
        assert!(Gesture::wheel(-100.0).zoom > 0.0);
    }
}
