//! The theme's colours, read from CSS custom properties.

use crate::look::Paint;
use crate::wardrobe::Outfit;

/// The red, green and blue of each paint, from 0 to 1.
pub type Palette = [[f32; 3]; Paint::PROPERTIES.len()];

/// `value_of` gives the computed value of a custom property.
pub fn read_palette(value_of: impl Fn(&str) -> String) -> Palette {
    let mut palette = Palette::default();
    for (colour, name) in palette.iter_mut().zip(&Paint::PROPERTIES) {
        *colour = parse(&value_of(name));
    }
    palette
}

/// A style that puts each snake's colour in the custom property that the palette reads it from.
pub fn snake_colours(outfit: Outfit) -> String {
    let declaration = |(paint, seat): (Paint, usize)| {
        Some(format!("{}:{};", paint.property(), outfit.dragon_of(seat).colours?.neck))
    };
    let others: String = Paint::OTHER_SNAKES.into_iter().zip(1..).filter_map(declaration).collect();
    outfit.dragon.style() + &others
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
