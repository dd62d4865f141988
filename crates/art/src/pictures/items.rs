//! The wardrobe's dragons and foods, alone and as parts of larger pictures.

use engine::Direction;

use crate::drawing::dragon::head;
use crate::markup::rotated;
use crate::svg::Svg;
use crate::wardrobe::{Build, Dragon, Food};

/// A dragon's head alone, looking at the viewer.
pub fn portrait(dragon: &Dragon) -> Svg {
    let (style, build) = (dragon.style(), dragon.build.name());
    let head = head_markup(dragon, Direction::Down);
    Svg::new(format!(
        r#"<svg class="art dragon portrait" data-build="{build}" style="{style}" aria-hidden="true" viewBox="-20 -22 40 40">{head}</svg>"#
    ))
}

pub fn food(food: &Food) -> Svg {
    Svg::new(format!(
        r#"<svg class="art portrait" aria-hidden="true" viewBox="-13 -13 26 26">{}</svg>"#,
        food_markup(food)
    ))
}

pub(super) fn food_markup(food: &Food) -> String {
    if food.is_emoji() { r#"<text class="emoji" y="6">🍎</text>"#.into() } else { food.markup() }
}

pub(super) fn head_markup(dragon: &Dragon, facing: Direction) -> String {
    let emoji = r#"<text class="emoji" y="6" transform="scale(1.4)">🐲</text>"#;
    rotated(facing, head(dragon).markup()) + if dragon.build == Build::Emoji { emoji } else { "" }
}
