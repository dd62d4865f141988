//! The wardrobe's foods in 3D.

use crate::look::Paint::{Apple, Food as Main, FoodDetail as Detail, FoodExtra as Extra};
use crate::look::{Paint, RoundedBox, Shape, ball, cone, solid};
use crate::wardrobe::Food;

pub struct FoodModel {
    /// The colours of its main paint, its detail and its extra.
    pub colours: [&'static str; 3],
    pub shape: Shape,
}

/// 🍎 is drawn as the apple.
pub fn model_of(food: &Food) -> FoodModel {
    let (colours, shape) = match food.item.name {
        "gem" => ([""; 3], GEM),
        "cherries" => (["#e0203f", "", ""], CHERRIES),
        "strawberry" => (["#f43553", "#ffe9a8", ""], STRAWBERRY),
        "orange" => (["#ff921a", "", ""], ORANGE),
        "melon" => (["#fa4860", "#eaf7d4", "#3b1a1f"], MELON),
        "doughnut" => (["#ff6fae", "#d9954a", ""], DOUGHNUT),
        "grapes" => (["#a468f2", "#7b3fd1", ""], GRAPES),
        "sushi" => (["#2f7d5b", "#fffaf0", "#ff7a59"], SUSHI),
        "pear" => (["#c6d332", "", ""], PEAR),
        "pumpkin" => (["#ff9226", "#e8690f", ""], PUMPKIN),
        "star" => (["#ffcf33", "", ""], STAR),
        _ => ([""; 3], APPLE),
    };
    FoodModel { colours, shape }
}

const fn stalk(height: i8) -> RoundedBox {
    solid(Paint::Stalk, [0, height, 0], [4, 12, 4], 4)
}

const fn leaf(height: i8) -> RoundedBox {
    solid(Paint::Leaf, [17, height, -4], [10, 4, 16], 4).tapered(60).angled(18, 105)
}

const APPLE: Shape = &[solid(Apple, [0, 39, 0], [42, 39, 41], 37), stalk(84), leaf(85)];

const GEM: Shape = &[
    solid(Apple, [0, 27, 0], [33, 33, 24], 2).tapered(95).angled(-90, 45),
    solid(Apple, [0, 60, 0], [33, 33, 11], 2).tapered(45).angled(90, 45),
];

const CHERRIES: Shape = &[
    ball(Main, [-24, 25, 16], 25),
    ball(Main, [24, 25, 20], 25),
    solid(Paint::Leaf, [-12, 58, -4], [3, 3, 30], 3).angled(36, 147),
    solid(Paint::Leaf, [12, 58, -2], [3, 3, 30], 3).angled(36, -150),
    solid(Paint::Leaf, [16, 76, -26], [9, 3, 15], 3).tapered(60).angled(9, 96),
];

const STRAWBERRY: Shape = &[
    solid(Main, [0, 36, 10], [38, 34, 54], 34).tapered(62),
    solid(Paint::Leaf, [0, 56, -38], [26, 5, 9], 4).angled(0, 27),
    solid(Paint::Leaf, [0, 56, -38], [26, 5, 9], 4).angled(0, -27),
    ball(Detail, [0, 67, -8], 4),
    ball(Detail, [-19, 60, -2], 4),
    ball(Detail, [19, 60, -2], 4),
    ball(Detail, [-9, 56, 18], 4),
    ball(Detail, [9, 56, 18], 4),
];

const ORANGE: Shape = &[ball(Main, [0, 42, 0], 42), ball(Paint::Leaf, [0, 82, 0], 6), leaf(84)];

const MELON: Shape = &[
    solid(Main, [0, 22, -10], [42, 20, 36], 2).tapered(92).angled(0, 180),
    solid(Detail, [0, 22, 29], [44, 20, 5], 3),
    solid(Paint::Leaf, [0, 22, 38], [47, 21, 7], 6),
    ball(Extra, [0, 33, -8], 5),
    ball(Extra, [-14, 38, 12], 5),
    ball(Extra, [14, 38, 12], 5),
];

/// One of the six sides of a ring, as dough and as icing.
const fn side(x: i8, z: i8, yaw: i16) -> [RoundedBox; 2] {
    [
        solid(Detail, [x, 18, z], [17, 17, 33], 17).angled(0, yaw),
        solid(Main, [x, 25, z], [14, 14, 30], 14).angled(0, yaw),
    ]
}

const DOUGHNUT: Shape = [
    side(28, 0, 0),
    side(-28, 0, 0),
    side(14, 24, -60),
    side(-14, -24, -60),
    side(-14, 24, 60),
    side(14, -24, 60),
]
.as_flattened();

const GRAPES: Shape = &[
    ball(Detail, [-28, 22, -16], 19),
    ball(Detail, [28, 22, -16], 19),
    ball(Main, [0, 38, -18], 19),
    ball(Main, [-16, 28, 10], 19),
    ball(Main, [16, 28, 10], 19),
    ball(Detail, [0, 20, 34], 19),
    solid(Paint::Leaf, [14, 46, -42], [10, 4, 16], 4).tapered(60).angled(18, 120),
];

const SUSHI: Shape = &[
    solid(Main, [0, 26, 0], [42, 26, 42], 20),
    solid(Detail, [0, 40, 0], [33, 16, 33], 15),
    solid(Extra, [-3, 50, -2], [15, 10, 15], 9),
    ball(Paint::Leaf, [14, 54, 12], 8),
];

const PEAR: Shape = &[
    solid(Main, [0, 50, -4], [37, 37, 56], 37).tapered(55).angled(63, 180),
    solid(Paint::Stalk, [0, 86, -24], [4, 12, 4], 4),
    solid(Paint::Leaf, [17, 88, -28], [10, 4, 16], 4).tapered(60).angled(18, 105),
];

const PUMPKIN: Shape = &[
    solid(Main, [0, 34, 0], [27, 34, 47], 27),
    solid(Detail, [0, 32, 0], [26, 32, 47], 26).angled(0, 60),
    solid(Detail, [0, 32, 0], [26, 32, 47], 26).angled(0, -60),
    solid(Paint::Leaf, [0, 74, 0], [7, 12, 7], 5),
];

const STAR: Shape = &[
    cone(Main, [0, 30, -24], 22, 46).angled(0, 180),
    cone(Main, [23, 30, -7], 22, 46).angled(0, 108),
    cone(Main, [-23, 30, -7], 22, 46).angled(0, -108),
    cone(Main, [14, 30, 19], 22, 46).angled(0, 36),
    cone(Main, [-14, 30, 19], 22, 46).angled(0, -36),
];
