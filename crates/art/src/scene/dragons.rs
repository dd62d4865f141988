//! The parts of the wardrobe's dragons in 3D, after their flat pictures. All face up.

use super::Boxes;
use super::pose::Pose;
use crate::drawing::{Face, Mood};
use crate::look::Paint::{self, Ivory, Mouth, Neck, Pupil, Scales, Steel, Tail, White};
use crate::look::{RoundedBox, Shape, ball, cone, solid};
use crate::wardrobe::dragons::{
    ANTLERS, CLUB, CROWN, CURVED, FAN, FLAME, FORK, GILLS, Headgear, STUBBY, ZIGZAG,
};
use crate::wardrobe::{Build, Dragon, Pattern};

/// A round link of the body, which is stretched from one cell to the next.
pub const TRUNK: RoundedBox = ball(Neck, [0, 37, 0], 39);
pub const SQUARE: Shape = &[solid(Neck, [0, 36, 0], [42, 36, 42], 6)];

const SKULL: RoundedBox = solid(Paint::Face, [0, 44, 8], [53, 42, 50], 40);
const SNOUT: RoundedBox = solid(Paint::Face, [0, 34, -44], [37, 25, 34], 22);
const NOSTRIL: RoundedBox = solid(Pupil, [14, 55, -59], [4, 4, 6], 4);
const FIN: RoundedBox = solid(Tail, [62, 42, 18], [25, 5, 22], 4).tapered(75).angled(15, 75);
const CREST: RoundedBox = cone(Scales, [0, 88, 28], 10, 24).angled(21, 0);

const OPEN_MOUTH: Shape = &[
    solid(Paint::Face, [0, 50, -34], [37, 18, 28], 17).angled(-21, 0),
    solid(Neck, [0, 12, -52], [36, 11, 38], 11),
    solid(Mouth, [0, 21, -54], [28, 5, 30], 5),
];
const OPEN_MOUTH_SIDE: Shape =
    &[cone(Ivory, [20, 34, -77], 6, 13).angled(90, 0), solid(Pupil, [14, 71, -45], [4, 4, 6], 4)];

/// Adds a head with its eyes, its horns and its mood.
pub fn add_head(boxes: &mut Boxes, dragon: &Dragon, face: Face, pose: Pose) {
    if dragon.build == Build::Squares {
        boxes.add_box(solid(Paint::Face, [0, 42, 0], [49, 42, 49], 8), pose);
    } else {
        boxes.add(&[SKULL, CREST], pose);
        boxes.add_both_sides(dragon.headgear.map_or(&[FIN], headgear), pose);
        boxes.add_both_sides(horn(dragon), pose);
        let (middle, side): (Shape, Shape) = match face.mood {
            Mood::Hungry => (OPEN_MOUTH, OPEN_MOUTH_SIDE),
            _ => (&[SNOUT], &[NOSTRIL]),
        };
        boxes.add(middle, pose);
        boxes.add_both_sides(side, pose);
    }
    for x in [-27, 27] {
        boxes.add_box(ball(White, [x, 76, -10], 23), pose);
        if face.mood == Mood::Dazed {
            let stroke = solid(Pupil, [x, 97, -10], [4, 4, 17], 3);
            boxes.add(&[stroke.angled(0, 45), stroke.angled(0, -45)], pose);
        } else {
            // The pupils stay near the top, where the camera sees them whichever way they look.
            let (right, back) = face.gaze;
            boxes.add_box(ball(Pupil, [x + 6 * right, 88, -10 + 6 * back], 13), pose);
        }
    }
}

const fn spike(middle: [i8; 3], radius: i8, length: i8, pitch: i16, yaw: i16) -> RoundedBox {
    cone(Ivory, middle, radius, length).angled(pitch, yaw)
}

/// The right horn.
pub fn horn(dragon: &Dragon) -> Shape {
    match dragon.horn {
        "" => &[],
        CURVED => {
            const {
                &[
                    spike([38, 86, 44], 14, 30, 30, 30).tapered(30),
                    spike([64, 100, 58], 10, 28, 15, 96),
                ]
            }
        }
        ANTLERS => {
            const {
                &[
                    spike([36, 96, 58], 11, 46, 33, 21),
                    spike([56, 98, 54], 7, 26, 21, 75),
                    spike([26, 104, 68], 7, 24, 39, -18),
                ]
            }
        }
        STUBBY => const { &[spike([34, 88, 42], 15, 26, 42, 24).tapered(40)] },
        ZIGZAG => {
            const {
                &[
                    spike([36, 86, 44], 13, 28, 30, 39).tapered(30),
                    spike([46, 106, 78], 10, 36, 30, 6),
                ]
            }
        }
        CROWN => {
            const { &[spike([17, 98, 52], 11, 38, 45, 9), spike([46, 88, 44], 11, 36, 36, 45)] }
        }
        GILLS => {
            const {
                &[
                    spike([30, 86, 54], 10, 32, 27, 18),
                    spike([52, 78, 44], 10, 32, 24, 54),
                    spike([62, 68, 22], 10, 30, 21, 90),
                ]
            }
        }
        _ => const { &[spike([38, 94, 58], 14, 50, 30, 21)] },
    }
}

/// The right half of what a boss has round its head.
fn headgear(headgear: Headgear) -> Shape {
    const fn petal(middle: [i8; 3], yaw: i16) -> RoundedBox {
        solid(Scales, middle, [19, 6, 30], 6).angled(21, yaw)
    }
    match headgear {
        Headgear::Petals => {
            const {
                &[
                    petal([22, 72, 76], 15),
                    petal([58, 66, 56], 51),
                    petal([76, 58, 18], 84),
                    petal([72, 50, -22], 117),
                ]
            }
        }
        Headgear::Helmet => {
            const {
                &[
                    solid(Steel, [20, 62, 36], [40, 38, 32], 28),
                    solid(Steel, [55, 44, 0], [7, 28, 30], 7),
                    solid(Steel, [2, 80, -18], [4, 10, 30], 4),
                    solid(Scales, [4, 112, 58], [10, 16, 40], 10).angled(21, 0),
                ]
            }
        }
        Headgear::Headdress => {
            const {
                &[
                    solid(Scales, [24, 62, 44], [38, 36, 26], 18),
                    solid(Scales, [70, 40, 8], [18, 34, 50], 10).angled(0, -15),
                    solid(Tail, [72, 42, 14], [21, 36, 7], 5),
                    solid(Tail, [78, 42, -14], [21, 36, 7], 5),
                    solid(Tail, [30, 64, 44], [7, 37, 28], 5),
                ]
            }
        }
        Headgear::Hood => {
            const {
                &[
                    solid(Tail, [42, 62, 44], [54, 12, 54], 12).angled(33, 0).tapered(25),
                    ball(Scales, [70, 70, 36], 14),
                    cone(Ivory, [22, 26, -88], 8, 22).angled(0, 180),
                ]
            }
        }
        Headgear::Crown => {
            const {
                &[
                    solid(Scales, [14, 90, 30], [22, 10, 20], 8),
                    cone(Scales, [0, 116, 20], 12, 24).angled(90, 0),
                    cone(Scales, [27, 112, 26], 11, 22).angled(75, 90),
                    cone(Ivory, [62, 30, -38], 12, 34).angled(0, 111),
                    cone(Ivory, [68, 36, -4], 12, 30).angled(0, 84),
                ]
            }
        }
    }
}

const fn blade(middle: [i8; 3], width: i8, length: i8, yaw: i16) -> RoundedBox {
    solid(Scales, middle, [width, 10, length], 5).tapered(90).angled(0, yaw)
}

/// The tip of the tail, for a pose that has the tail's own size.
pub fn tail_tip(dragon: &Dragon) -> Shape {
    match dragon.tail {
        _ if dragon.build == Build::Squares => &[],
        FLAME => {
            const {
                &[
                    cone(Scales, [0, 36, 70], 34, 70),
                    cone(Scales, [38, 36, 50], 20, 48).angled(0, 27),
                    cone(Scales, [-38, 36, 50], 20, 48).angled(0, -27),
                ]
            }
        }
        FAN => {
            const {
                &[
                    blade([0, 36, 68], 30, 56, 0),
                    blade([38, 34, 54], 24, 48, 39),
                    blade([-38, 34, 54], 24, 48, -39),
                ]
            }
        }
        FORK => const { &[blade([30, 36, 66], 26, 60, 24), blade([-30, 36, 66], 26, 60, -24)] },
        CLUB => {
            const {
                &[
                    ball(Scales, [0, 40, 52], 40),
                    cone(Ivory, [0, 40, 106], 16, 32),
                    cone(Ivory, [54, 40, 52], 16, 32).angled(0, 90),
                    cone(Ivory, [-54, 40, 52], 16, 32).angled(0, -90),
                ]
            }
        }
        _ => const { &[blade([0, 36, 78], 62, 52, 0)] },
    }
}

/// What stands on the back of each segment. They differ in shape, for players who cannot tell
/// the colours apart.
pub fn scales(pattern: Pattern) -> Shape {
    const ARM: RoundedBox = solid(Scales, [11, 71, 0], [6, 7, 20], 4).angled(-12, 42);
    const RAY: RoundedBox = solid(Scales, [0, 73, 0], [6, 7, 22], 5);
    match pattern {
        Pattern::Chevrons => const { &[ARM, ARM.mirrored()] },
        Pattern::Diamonds => const { &[solid(Scales, [0, 71, 0], [16, 9, 16], 3).angled(0, 45)] },
        Pattern::Bars => const { &[solid(Scales, [0, 54, 0], [36, 26, 8], 8)] },
        Pattern::Stars => const { &[RAY, RAY.angled(0, 90)] },
        Pattern::Spots => const { &[ball(Scales, [0, 64, 0], 18)] },
        Pattern::Crosses => const { &[RAY.angled(0, 45), RAY.angled(0, -45)] },
        Pattern::Zigzags => const { &[cone(Scales, [0, 82, 4], 13, 22).angled(60, 0)] },
    }
}
