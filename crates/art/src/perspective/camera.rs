/// One press of a camera button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CameraMove {
    /// Orbits to the left.
    Left,
    /// Orbits to the right.
    Right,
    /// Tilts toward a view from above.
    Up,
    /// Tilts toward the floor.
    Down,
    /// Zooms in on the head.
    In,
    /// Zooms out.
    Out,
}

/// A change of camera. Each part adds to the [`Camera`]'s field of the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Nudge {
    pub orbit: f32,
    pub tilt: f32,
    pub zoom: f32,
}

impl From<CameraMove> for Nudge {
    fn from(step: CameraMove) -> Self {
        const STEP: f32 = 0.15;
        let none = Self::default();
        match step {
            CameraMove::Left => Self { orbit: -STEP, ..none },
            CameraMove::Right => Self { orbit: STEP, ..none },
            CameraMove::Up => Self { tilt: -STEP, ..none },
            CameraMove::Down => Self { tilt: STEP, ..none },
            CameraMove::In => Self { zoom: STEP, ..none },
            CameraMove::Out => Self { zoom: -STEP, ..none },
        }
    }
}

/// Where the player looks from. Angles are kept as tangents, so no trigonometry has to ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The angle round the board, from its bottom edge toward its right.
    pub(super) orbit: f32,
    /// The angle away from straight above.
    pub(super) tilt: f32,
    /// At 1 the board just fits the canvas.
    pub(super) zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { orbit: 0.0, tilt: 0.7, zoom: 1.0 }
    }
}

impl Camera {
    /// The orbit, tilt and zoom as whole numbers to store. Each counts thousandths up from -1.
    pub fn to_numbers(self) -> [u64; 3] {
        [self.orbit, self.tilt, self.zoom].map(|part| ((part + 1.0) * 1000.0 + 0.5) as u64)
    }

    /// Any numbers give a camera within the limits.
    pub fn from_numbers(numbers: [u64; 3]) -> Self {
        let [orbit, tilt, zoom] = numbers.map(|number| (number as f32 - 1000.0) / 1000.0);
        let mut camera = Self { orbit, tilt, zoom };
        camera.nudge(Nudge::default());
        camera
    }

    /// Moves as far as the limits allow. Within them, up on the board still looks like up.
    pub fn nudge(&mut self, by: Nudge) {
        self.orbit = (self.orbit + by.orbit).clamp(-0.45, 0.45);
        self.tilt = (self.tilt + by.tilt).clamp(0.0, 1.15);
        self.zoom = (self.zoom + by.zoom).clamp(0.7, 2.5);
    }
}

#[cfg(test)]
mod tests {
    use super::CameraMove::*;
    use super::*;

    #[test]
    fn each_button_undoes_its_opposite() {
        for (there, back) in [(Left, Right), (Up, Down), (In, Out)] {
            let (home, mut camera) = (Camera::default(), Camera::default());
            camera.nudge(there.into());
            assert_ne!(camera, home);
            camera.nudge(back.into());
            let error = [camera.orbit - home.orbit, camera.tilt - home.tilt, camera.zoom - 1.0];
            assert!(error.iter().all(|part| part.abs() < 1e-6), "{there:?}: {camera:?}");
        }
    }

    #[test]
    fn a_camera_reads_back_and_wild_numbers_stay_within_the_limits() {
        assert_eq!(Camera::from_numbers(Camera::default().to_numbers()), Camera::default());
        assert_eq!(Camera::from_numbers([0, u64::MAX, 0]).to_numbers(), [550, 2150, 1700]);
    }

    #[test]
    fn every_move_comes_to_a_stop() {
        for step in [Left, Right, Up, Down, In, Out] {
            let mut camera = Camera::default();
            (0..20).for_each(|_| camera.nudge(step.into()));
            let stopped = camera;
            camera.nudge(step.into());
            assert_eq!(camera, stopped, "{step:?}");
        }
    }
}
