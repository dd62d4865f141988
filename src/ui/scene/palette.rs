//! The theme's colours, read from CSS custom properties.

use web_sys::CssStyleDeclaration;

use crate::game::look::Paint;

/// Red, green and blue, from 0 to 1.
pub type Palette = [[f32; 3]; Paint::PROPERTIES.len()];

pub fn read(style: &CssStyleDeclaration) -> Palette {
    let mut palette = Palette::default();
    for (colour, name) in palette.iter_mut().zip(&Paint::PROPERTIES) {
        *colour = parse(&style.get_property_value(name).unwrap_or_default());
    }
    palette
}

/// Reads `#rrggbb`, and the `#rgb` that a minifier may make of it.
fn parse(text: &str) -> [f32; 3] {
    let (bits_per_digit, repeat) = if text.len() < "#rrggbb".len() { (8, 0x11) } else { (4, 1) };
    let digits = text.bytes().filter_map(|byte| char::from(byte).to_digit(16));
    let rgb = digits.fold(0, |rgb, digit| (rgb << bits_per_digit) | (digit * repeat));
    let channel = |shift: u32| f32::from((rgb >> shift) as u8) / 255.0;
    [channel(16), channel(8), channel(0)]
}
