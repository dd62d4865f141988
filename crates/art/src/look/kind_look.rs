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
}

impl Look {
    /// The look of a kind that is not drawn, which the others start from.
    pub const UNSEEN: Self =
        Self { class: "", paths: &[], shape: &[], scale: 1, label_paint: Paint::Steel };
}

/// Some kinds, each with its look.
pub type LookTable = &'static [(&'static Kind, Look)];
