use engine::Kind;

use super::{FlatPath, Paint, Shape};

/// How the pieces of one of the engine's kinds look.
pub struct Look {
    /// The CSS class that a piece gives to its cell, if any.
    pub class: &'static str,
    /// The flat picture.
    pub paths: &'static [FlatPath],
    /// The boxes in 3D.
    pub shape: Shape,
    /// How many times larger than described the shape is drawn.
    pub scale: i8,
    /// The colour of a piece's number in 3D. Where pieces come in pairs, it is the first pair's.
    pub label_paint: Paint,
    /// Its number stands at the corner of the flat picture, so as not to hide it.
    pub has_corner_label: bool,
    /// The looks that replace this one, by the piece's value, where that chooses between several.
    pub variants: &'static [Look],
    /// As a mark, it is hidden while its apple is solid, because it does nothing until then.
    pub needs_open_apple: bool,
}

impl Look {
    /// The look of a kind that is not drawn, which the others start from.
    pub const UNSEEN: Self = Self {
        class: "",
        paths: &[],
        shape: &[],
        scale: 1,
        label_paint: Paint::Steel,
        has_corner_label: false,
        variants: &[],
        needs_open_apple: false,
    };
}

/// Some kinds, each with its look.
pub type LookTable = &'static [(&'static Kind, Look)];
