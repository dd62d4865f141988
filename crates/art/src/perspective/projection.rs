//! World space is measured in cells from the middle of the floor: x along the columns, y up and
//! z along the rows. The image plane is one unit in front of the camera. The canvas runs from -1
//! to 1, rightward and upward.

use engine::Size;

use super::Camera;

/// The camera's distance in lengths of the board's longer side. Nearer is more dramatic, but
/// shrinks the far rows.
const DISTANCE: f32 = 1.7;
/// The walls need this much room, in cells, round the board and above it.
const BORDER: f32 = 0.3;
const HEADROOM: f32 = 0.8;

type Vector = [f32; 3];

/// The mapping between one board and one canvas, as one camera sees it.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    right: Vector,
    up: Vector,
    /// This axis points from the middle of the floor toward the camera.
    back: Vector,
    distance: f32,
    /// The point of the image plane that is in the middle of the canvas.
    centre: (f32, f32),
    /// The scale from the image plane to the canvas.
    scale: (f32, f32),
    half_cols: f32,
    half_rows: f32,
}

impl Projection {
    /// Fits the board to a canvas that is `aspect` times as wide as high. Zooming in leaves the
    /// (row, column) `focus` where it is on the canvas, so that it never goes out of sight.
    pub fn new(camera: Camera, size: Size, aspect: f32, focus: (f32, f32)) -> Self {
        let (orbit_sin, orbit_cos) = sine_and_cosine(camera.orbit);
        // An upright canvas has height to spare, and a steeper view spends it on taller rows.
        let (tilt_sin, tilt_cos) = sine_and_cosine(camera.tilt * aspect.clamp(0.7, 1.0));
        let mut view = Self {
            right: [orbit_cos, 0.0, -orbit_sin],
            up: [-orbit_sin * tilt_cos, tilt_sin, -orbit_cos * tilt_cos],
            back: [orbit_sin * tilt_sin, tilt_cos, orbit_cos * tilt_sin],
            distance: f32::from(size.cols.max(size.rows)) * DISTANCE,
            centre: (0.0, 0.0),
            scale: (1.0, 1.0),
            half_cols: f32::from(size.cols) / 2.0,
            half_rows: f32::from(size.rows) / 2.0,
        };

        let (low, high) = view.outline();
        let middle = ((low.0 + high.0) / 2.0, (low.1 + high.1) / 2.0);
        let scale = 2.0 * camera.zoom / ((high.0 - low.0) / aspect).max(high.1 - low.1);
        let focus = view.on_image_plane([focus.1 - view.half_cols, 0.0, focus.0 - view.half_rows]);
        let pull = (1.0 - 1.0 / camera.zoom).max(0.0);
        view.centre =
            (middle.0 + (focus.0 - middle.0) * pull, middle.1 + (focus.1 - middle.1) * pull);
        view.scale = (scale / aspect, scale);
        view
    }

    /// The (row, column) of the floor's plane that shows at a point of the canvas, or `None`
    /// above the horizon. The middle of the top left cell is (0.5, 0.5).
    pub fn pick(&self, x: f32, y: f32) -> Option<(f32, f32)> {
        let (x, y) = (x / self.scale.0 + self.centre.0, y / self.scale.1 + self.centre.1);
        let ray = |axis: usize| self.right[axis] * x + self.up[axis] * y - self.back[axis];
        let eye = |axis: usize| self.back[axis] * self.distance;
        let hit = |axis| eye(axis) - ray(axis) * eye(1) / ray(1);
        (ray(1) < 0.0).then(|| (hit(2) + self.half_rows, hit(0) + self.half_cols))
    }

    /// All that a shader needs to project as this does: the three axes, the scale with the
    /// distance, the centre, and half the board.
    pub fn vectors(&self) -> [Vector; 6] {
        [
            self.right,
            self.up,
            self.back,
            [self.scale.0, self.scale.1, self.distance],
            [self.centre.0, self.centre.1, 0.0],
            [self.half_cols, self.half_rows, 0.0],
        ]
    }

    fn on_image_plane(&self, point: Vector) -> (f32, f32) {
        let depth = self.distance - dot(point, self.back);
        (dot(point, self.right) / depth, dot(point, self.up) / depth)
    }

    /// The bottom left and top right of the part of the image plane that the arena covers.
    fn outline(&self) -> ((f32, f32), (f32, f32)) {
        let (mut low, mut high) = ((0.0_f32, 0.0_f32), (0.0_f32, 0.0_f32));
        let (across, along) = (self.half_cols + BORDER, self.half_rows + BORDER);
        for corner in 0..8 {
            let (x, y) = self.on_image_plane([
                if corner & 1 == 0 { -across } else { across },
                if corner & 2 == 0 { -BORDER } else { HEADROOM },
                if corner & 4 == 0 { -along } else { along },
            ]);
            low = (low.0.min(x), low.1.min(y));
            high = (high.0.max(x), high.1.max(y));
        }
        (low, high)
    }
}

fn sine_and_cosine(tangent: f32) -> (f32, f32) {
    let cosine = 1.0 / (1.0 + tangent * tangent).sqrt();
    (tangent * cosine, cosine)
}

fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::perspective::Nudge;

    const FOCUS: (f32, f32) = (0.5, 4.5);

    /// Where a (row, column) of the floor shows on the canvas.
    fn project(view: &Projection, (row, col): (f32, f32)) -> (f32, f32) {
        let (x, y) = view.on_image_plane([col - view.half_cols, 0.0, row - view.half_rows]);
        ((x - view.centre.0) * view.scale.0, (y - view.centre.1) * view.scale.1)
    }

    /// Every extreme of board, canvas and orbit, each with the board's corners.
    fn views(zoom: f32) -> Vec<(Projection, [(f32, f32); 4])> {
        let mut views = Vec::new();
        for (cols, rows) in [(5, 5), (20, 20), (64, 64), (64, 5), (5, 64)] {
            for aspect in [0.4, 1.0, 3.0] {
                for (orbit, tilt) in [(0., 0.), (-9., -9.), (-9., 9.), (9., -9.), (9., 9.)] {
                    let mut camera = Camera::default();
                    camera.nudge(Nudge { orbit, tilt, zoom });
                    let view = Projection::new(camera, Size::new(cols, rows), aspect, FOCUS);
                    let (rows, cols) = (f32::from(rows), f32::from(cols));
                    views.push((view, [(0.0, 0.0), (0.0, cols), (rows, 0.0), (rows, cols)]));
                }
            }
        }
        views
    }

    fn reach(view: &Projection, point: (f32, f32)) -> f32 {
        let (x, y) = project(view, point);
        x.abs().max(y.abs())
    }

    #[test]
    fn the_board_fits_the_canvas_and_nearly_fills_it() {
        for (view, corners) in views(0.0) {
            let furthest = corners.map(|at| reach(&view, at)).into_iter().fold(0.0, f32::max);
            assert!((0.75..1.0).contains(&furthest), "{furthest} in {view:?}");
        }
    }

    #[test]
    fn picking_undoes_projecting() {
        for (view, corners) in [-9.0, 0.0, 9.0].into_iter().flat_map(views) {
            for point in corners.into_iter().chain([(2.5, 3.5), (-1.0, -1.0)]) {
                let (x, y) = project(&view, point);
                let (row, col) = view.pick(x, y).unwrap();
                assert!((row - point.0).abs() + (col - point.1).abs() < 0.01, "{view:?}");
            }
        }
    }

    #[test]
    fn the_sky_is_not_floor() {
        let view = Projection::new(Camera::default(), Size::new(20, 20), 1.0, FOCUS);
        assert_eq!(view.pick(0.0, 50.0), None);
    }

    #[test]
    fn far_rows_are_narrower() {
        let view = Projection::new(Camera::default(), Size::new(20, 20), 1.0, FOCUS);
        assert!(project(&view, (0.0, 20.0)).0 < project(&view, (20.0, 20.0)).0);
    }

    #[test]
    fn up_and_right_stay_obvious_from_every_angle() {
        for (view, _) in views(0.0) {
            let (row, col) = (view.half_rows, view.half_cols);
            let (x, y) = project(&view, (row, col));
            let seen = |point| {
                let to = project(&view, point);
                ((to.0 - x) / view.scale.0, (to.1 - y) / view.scale.1)
            };
            let (up, right) = (seen((row - 1.0, col)), seen((row, col + 1.0)));
            assert!(up.1 > 1.3 * up.0.abs() && right.0 > 1.3 * right.1.abs(), "{view:?}");
        }
    }

    #[test]
    fn zooming_in_keeps_the_focus_in_sight() {
        for (view, _) in views(9.0) {
            assert!(reach(&view, FOCUS) < 1.0, "{view:?}");
        }
    }
}
