/// SVG markup that this crate has made from numbers and its own text.
///
/// No other crate can make one, and nothing that returns one takes a caller's text. So a player's
/// text can never become markup:
///
/// ```compile_fail,E0624
/// dragon_snake_art::Svg::new(String::from("<b>"));
/// ```
///
/// A dragon's paths and colours are text too, so they are private:
///
/// ```compile_fail,E0451
/// use dragon_snake_art::wardrobe::{DRAGONS, Dragon};
///
/// dragon_snake_art::pictures::portrait(&Dragon { horn: "<b>", ..DRAGONS[0] });
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Svg(String);

impl Svg {
    pub(crate) fn new(markup: String) -> Self {
        Self(markup)
    }

    pub fn markup(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// Puts pictures one after another.
impl FromIterator<Self> for Svg {
    fn from_iter<I: IntoIterator<Item = Self>>(pictures: I) -> Self {
        Self(pictures.into_iter().map(|picture| picture.0).collect())
    }
}
