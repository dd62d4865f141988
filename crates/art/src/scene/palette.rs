//! The colours of the scene: the theme's, read from CSS custom properties, and the outfit's.

use engine::Seats;

use super::foods;
use crate::look::Paint;
use crate::wardrobe::Outfit;

/// Red, green and blue, from 0 to 1.
type Colour = [f32; 3];

/// The colour in each of the shaders' slots.
pub type Palette = [Colour; Paint::SLOTS];

const LEAF: &str = "#43b649";
const STALK: &str = "#7a4e24";
/// The custom properties of a dragon that has no colours of its own, in the order of its paints.
const THEMED_DRAGON: [&str; Paint::PER_DRAGON] =
    ["--snake-head", "--snake", "--snake-tail", "--scale"];
/// With one ink, the seats are dark, light, grey, and light at the head but dark at the tail. 0 is
/// the ink and 1 is the board.
const TONES: [[f32; Paint::PER_DRAGON]; Seats::MAX] = [
    [0.05, 0.05, 0.2, 1.2],
    [1.35, 1.35, 1.3, 0.0],
    [0.55, 0.55, 0.55, 0.0],
    [1.35, 0.1, 1.2, 0.6],
];

/// `value_of` gives the computed value of a custom property.
pub fn read_palette(
    value_of: &dyn Fn(&str) -> String,
    outfit: Outfit,
    has_one_ink: bool,
) -> Palette {
    let themed = |name| parse(&value_of(name));
    let (ink, board) = (themed("--text"), themed("--board"));
    let tone = |light: f32| [0, 1, 2].map(|part| ink[part] + (board[part] - ink[part]) * light);

    let mut colours = Vec::from(Paint::PROPERTIES.map(themed));
    for colour in [LEAF, STALK].into_iter().chain(foods::model_of(outfit.food).colours).map(parse) {
        // Food has to stand out from the board, so only its palest parts are left light.
        let light = (colour.iter().sum::<f32>() / 3.0).powi(3);
        colours.push(if has_one_ink { tone(light) } else { colour });
    }
    for (seat, tones) in TONES.into_iter().enumerate() {
        colours.extend(match outfit.dragon_of(seat).colours {
            _ if has_one_ink => tones.map(tone),
            Some(own) => [own.head, own.neck, own.tail, own.scales].map(parse),
            None => THEMED_DRAGON.map(themed),
        });
    }
    std::array::from_fn(|slot| colours[slot])
}

/// Reads `#rrggbb`, and the `#rgb` that a minifier may make of it.
fn parse(text: &str) -> [f32; 3] {
    let (bits_per_digit, repeat) = if text.len() < "#rrggbb".len() { (8, 0x11) } else { (4, 1) };
    let digits = text.bytes().filter_map(|byte| char::from(byte).to_digit(16));
    let rgb = digits.fold(0, |rgb, digit| (rgb << bits_per_digit) | (digit * repeat));
    let channel = |shift: u32| f32::from((rgb >> shift) as u8) / 255.0;
    [channel(16), channel(8), channel(0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_reads_the_same_in_its_long_and_short_forms() {
        assert_eq!(parse("#ff0033"), [1.0, 0.0, 0.2]);
        assert_eq!(parse("#f03"), [1.0, 0.0, 0.2]);
    }
}
