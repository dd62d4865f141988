//! The path through one world, and where its levels stand on it.

use std::fmt::Write;

pub(super) type Point = (i32, i32);

/// A path from the top of a picture to the bottom. Every second world has its mirror image, which
/// begins where the one before ends.
pub struct Trail {
    pub(super) size: Point,
    /// The points that it bends through, each with whether a level stands there.
    points: &'static [(i32, i32, bool)],
    /// The feet of the world's large buildings, each with its size in percent.
    pub(super) landmarks: &'static [(Point, i32)],
}

impl Trail {
    /// The trail for an upright phone.
    pub const TALL: Self = Self {
        size: (400, 1120),
        points: &[
            (46, 0, false),
            (46, 135, false),
            (105, 225, true),
            (285, 262, true),
            (356, 345, false),
            (275, 425, true),
            (100, 462, true),
            (42, 550, false),
            (120, 628, true),
            (295, 660, true),
            (356, 738, false),
            (270, 800, false),
            (110, 822, true),
            (48, 915, false),
            (195, 1000, true),
            (335, 1045, false),
            (354, 1120, false),
        ],
        landmarks: &[((326, 965), 72)],
    };

    pub const WIDE: Self = Self {
        size: (1200, 860),
        points: &[
            (130, 0, false),
            (130, 140, false),
            (240, 265, true),
            (495, 238, true),
            (745, 240, true),
            (920, 255, false),
            (1005, 345, true),
            (915, 445, false),
            (730, 462, true),
            (470, 440, true),
            (290, 462, false),
            (195, 560, true),
            (250, 690, false),
            (420, 757, false),
            (630, 765, false),
            (860, 715, true),
            (1040, 765, false),
            (1070, 860, false),
        ],
        landmarks: &[((565, 705), 105), ((1090, 650), 120)],
    };

    /// Where each level of the world at `world` stands, in thousandths of the picture.
    pub fn stops(&self, world: usize) -> impl Iterator<Item = Point> {
        let (width, height) = self.size;
        self.stop_points(world).map(move |(x, y)| (1000 * x / width, 1000 * y / height))
    }

    pub(super) fn stop_points(&self, world: usize) -> impl Iterator<Item = Point> {
        let stops = self.points.iter().filter(|&&(.., is_stop)| is_stop);
        stops.map(move |&(x, y, _)| self.in_world((x, y), world))
    }

    pub(super) fn in_world(&self, (x, y): Point, world: usize) -> Point {
        (if world % 2 == 1 { self.size.0 - x } else { x }, y)
    }

    /// The path data from the top as far as so many `stops`, or with more than it has, to the end.
    pub(super) fn path(&self, world: usize, stops: usize) -> String {
        // The first world has the sky at its top, so its path begins lower.
        let start = usize::from(world == 0);
        let (x, y) = self.point(start, world);
        let (mut path, mut passed) = (format!("M{x} {y}"), 0);
        for index in start + 1..self.points.len() {
            if passed == stops {
                break;
            }
            path.push('C');
            for (x, y) in &self.curve_to(index, world)[1..] {
                _ = write!(path, "{x} {y} ");
            }
            passed += usize::from(self.points[index].2);
        }
        path
    }

    /// Points all along the path.
    pub(super) fn samples(&self, world: usize) -> Vec<Point> {
        const PARTS: i32 = 8;
        let along = |[a, b, c, d]: [Point; 4]| {
            (0..=PARTS).map(move |t| {
                let s = PARTS - t;
                let mix = |a: i32, b: i32, c: i32, d: i32| {
                    (s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * d) / PARTS.pow(3)
                };
                (mix(a.0, b.0, c.0, d.0), mix(a.1, b.1, c.1, d.1))
            })
        };
        (1..self.points.len()).flat_map(|index| along(self.curve_to(index, world))).collect()
    }

    fn point(&self, index: usize, world: usize) -> Point {
        let (x, y, _) = self.points[index];
        self.in_world((x, y), world)
    }

    /// The Bézier curve that ends at the point `index`, as a part of a Catmull-Rom spline.
    fn curve_to(&self, index: usize, world: usize) -> [Point; 4] {
        let tangent = |index: usize| {
            // The path crosses each border straight down, to meet the next world's without a kink.
            if index == 0 || index + 1 == self.points.len() {
                return (0, 30);
            }
            let (before, after) = (self.point(index - 1, world), self.point(index + 1, world));
            ((after.0 - before.0) / 5, (after.1 - before.1) / 5)
        };
        let (from, to) = (self.point(index - 1, world), self.point(index, world));
        let (out, into) = (tangent(index - 1), tangent(index));
        [from, (from.0 + out.0, from.1 + out.1), (to.0 - into.0, to.1 - into.1), to]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_world_has_eight_stops_and_begins_where_the_one_before_ends() {
        for trail in [Trail::TALL, Trail::WIDE] {
            for world in 0..4 {
                assert_eq!(trail.stops(world).count(), 8);
                let (end, start) = (trail.samples(world).pop(), trail.samples(world + 1)[0]);
                assert_eq!((end, start.1), (Some((start.0, trail.size.1)), 0));
            }
        }
    }
}
