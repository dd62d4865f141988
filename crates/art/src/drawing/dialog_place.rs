//! Where the end dialog goes: as near the middle of the board as leaves the crash in sight.

/// The dialog keeps this many pixels from the edge of its room.
const EDGE: f64 = 6.0;

/// A box on the screen, by its middle and its size in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub middle: [f64; 2],
    pub size: [f64; 2],
}

impl Area {
    fn start(self, axis: usize) -> f64 {
        self.middle[axis] - self.size[axis] / 2.0
    }

    fn end(self, axis: usize) -> f64 {
        self.middle[axis] + self.size[axis] / 2.0
    }

    /// How far apart the middles of the two have to be on `axis`, for them to be clear.
    fn reach(self, other: Self, axis: usize) -> f64 {
        (self.size[axis] + other.size[axis]) / 2.0
    }

    fn overlaps(self, other: Self) -> bool {
        let apart = |axis: usize| (self.middle[axis] - other.middle[axis]).abs();
        // Boxes that touch may overlap by a rounding error.
        (0..2).all(|axis| apart(axis) < self.reach(other, axis) - 0.5)
    }

    /// Moves it just far enough to lie in `room`, or at least to start there.
    fn kept_in(mut self, room: Self) -> Self {
        for axis in 0..2 {
            let margin = self.size[axis] / 2.0 + EDGE;
            self.middle[axis] =
                self.middle[axis].min(room.end(axis) - margin).max(room.start(axis) + margin);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DialogPlace {
    /// The dialog's top left corner.
    pub corner: [f64; 2],
    /// How far the game has to slide, where no side of the crash has room for the dialog.
    pub slide: [f64; 2],
}

impl DialogPlace {
    /// Places `dialog`, which is given where it would best be, in `room` and clear of `crash`.
    pub fn new(dialog: Area, room: Area, crash: Option<Area>) -> Self {
        let best = dialog.kept_in(room);
        let Some(crash) = crash.filter(|&crash| best.overlaps(crash)) else {
            return Self::at(best, [0.0; 2]);
        };
        let beside = |axis: usize, side: f64| {
            let mut moved = best;
            moved.middle[axis] = crash.middle[axis] + side * best.reach(crash, axis);
            moved.kept_in(room)
        };
        let distance =
            |area: &Area| (0..2).map(|axis| (area.middle[axis] - best.middle[axis]).abs()).sum();
        let sides = [beside(1, 1.0), beside(1, -1.0), beside(0, 1.0), beside(0, -1.0)];
        let clear = sides.into_iter().filter(|side| !side.overlaps(crash));
        if let Some(nearest) = clear.min_by(|a, b| f64::total_cmp(&distance(a), &distance(b))) {
            return Self::at(nearest, [0.0; 2]);
        }

        // On an upright screen the dialog goes under the crash, where the thumb is.
        let spare = |axis: usize| room.size[axis] - best.size[axis];
        let axis = usize::from(spare(1) >= spare(0));
        let side = if axis == 0 && crash.middle[0] > room.middle[0] { -1.0 } else { 1.0 };
        let dialog = beside(axis, side);
        // Where the dialog leaves less room than the crash would like, the crash gets all of that.
        let in_sight = crash.size[axis].min(spare(axis) - EDGE);
        let wanted = dialog.middle[axis] - side * (dialog.size[axis] + in_sight) / 2.0;
        let mut slide = [0.0; 2];
        slide[axis] = wanted - crash.middle[axis];
        Self::at(dialog, slide)
    }

    fn at(dialog: Area, slide: [f64; 2]) -> Self {
        Self { corner: [dialog.start(0), dialog.start(1)], slide }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn window(size: [f64; 2]) -> Area {
        Area { middle: size.map(|length| length / 2.0), size }
    }

    fn crash_at(middle: [f64; 2]) -> Area {
        Area { middle, size: [80.0; 2] }
    }

    #[test]
    fn it_stays_in_the_middle_unless_the_crash_is_there() {
        let room = window([1440.0, 900.0]);
        let dialog = Area { size: [400.0, 300.0], ..room };
        let corner = |crash| DialogPlace::new(dialog, room, crash).corner;
        assert_eq!(corner(None), [520.0, 300.0]);
        assert_eq!(corner(Some(crash_at([1080.0, 450.0]))), [520.0, 300.0]);
        assert_eq!(corner(Some(crash_at([720.0, 320.0]))), [520.0, 360.0]);
        assert_eq!(corner(Some(crash_at([900.0, 450.0]))), [460.0, 300.0]);
    }

    #[test]
    fn a_dialog_of_large_text_leaves_the_crash_in_the_middle_of_what_is_left() {
        let room = window([390.0, 844.0]);
        let crash = Area { middle: [195.0, 500.0], size: [200.0; 2] };
        let place = DialogPlace::new(Area { size: [378.0, 748.0], ..room }, room, Some(crash));
        assert_eq!(place, DialogPlace { corner: [6.0, 90.0], slide: [0.0, -455.0] });
    }

    #[test]
    fn a_crash_anywhere_on_a_phone_stays_on_screen_and_clear_of_the_dialog() {
        for (screen, size) in [([360.0, 640.0], [344.0, 460.0]), ([640.0, 360.0], [330.0, 340.0])] {
            let (room, mut slides) = (window(screen), 0);
            for spot in 0..400 {
                let share = [spot % 20, spot / 20].map(|part| (f64::from(part) + 0.5) / 20.0);
                let middle = [0, 1].map(|axis| screen[axis] * share[axis]);
                let DialogPlace { corner, slide } =
                    DialogPlace::new(Area { size, ..room }, room, Some(crash_at(middle)));
                let dialog =
                    Area { middle: [0, 1].map(|axis| corner[axis] + size[axis] / 2.0), size };
                let crash = crash_at([0, 1].map(|axis| middle[axis] + slide[axis]));
                assert_eq!(dialog.kept_in(room), dialog, "{middle:?}");
                assert!(!dialog.overlaps(crash), "{middle:?}");
                assert!((0..2).all(|axis| (0.0..screen[axis]).contains(&crash.middle[axis])));
                slides += u32::from(slide != [0.0; 2]);
            }
            assert!((1..300).contains(&slides), "{slides} of 400 slid");
        }
    }
}
