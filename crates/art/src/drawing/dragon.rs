//! A dragon's head and the tip of its tail, facing up. `styles/dragon.css` colours and moves them.
//!
//! Each picture is the contents of an `<svg>` with the [`CELL_VIEW_BOX`](super::CELL_VIEW_BOX).

use engine::Snake;

use crate::markup;
use crate::svg::Svg;
use crate::wardrobe::{Build, Dragon};

const JAW: &str = r#"<g class="jaw"><path class="hide" d="M-8-4Q-9-15 0-15T8-4z"/><path class="mouth" d="M-6-4Q-7-13.2 0-13.2T6-4z"/><path class="ivory" d="M-5-11.5l2 3.5 1-5zM5-11.5l-2 3.5-1-5z"/></g>"#;
const SNOUT: &str = r#"<g class="snout"><path class="skin" d="M-8-2C-7-7-8-14.5 0-14.5S7-7 8-2z"/><path class="nostrils" d="M-2.8-11.5v1M2.8-11.5v1"/></g>"#;
const SKULL: &str = r#"<path class="skin" d="M0-8C7-8 11-4 11 2S6 12 0 12-11 8-11 2-7-8 0-8"/><path class="scales" d="M0 2l2.2 4L0 11l-2.2-5z"/>"#;
const FIN: &str = r#"<path class="fin" d="M8-3l7.5 1.5L12 2l3 4.5L8 8z"/>"#;
const EYE: &str = r#"<g class="eye"><circle r="4.6"/><g class="pupil"><circle r="2.5"/><circle class="glint" cx="-.8" cy="-.8" r=".8"/></g><path class="cross" d="M-2-2l4 4M2-2l-4 4"/></g>"#;
const TONGUE: &str = r#"<path class="tongue" d="M0-9v-6l-2-2.5M0-15l2-2.5"/>"#;
const POINTER: &str = r#"<path class="heading" d="M-4-15l4-4 4 4"/>"#;

/// For the emoji build, this is only the neck behind 🐲 and a pointer ahead of it. Each system's
/// font has that face look another way, so it cannot show the heading itself.
pub fn head(dragon: &Dragon) -> Svg {
    let eyes = |x: &str, y: i8| {
        ["-", ""]
            .map(|side| format!(r#"<g transform="translate({side}{x} {y})">{EYE}</g>"#))
            .concat()
    };
    Svg::new(match dragon.build {
        Build::Emoji => format!(r#"{POINTER}<circle class="hide" r="7.6"/>"#),
        Build::Squares => format!(
            r#"{TONGUE}<rect class="skin" x="-10" y="-10" width="20" height="20" rx="2"/>{}"#,
            eyes("4.8", -3)
        ),
        Build::Drawn => {
            let horns = mirrored(&format!(r#"<path class="ivory horn" d="{}"/>"#, dragon.horn));
            format!("{}{JAW}{SNOUT}{SKULL}{horns}{}", mirrored(FIN), eyes("5.6", -1))
        }
    })
}

/// What twists have put on a snake's head, such as a flame.
pub fn ornaments(snake: &Snake) -> Svg {
    Svg::new(snake.ornaments.iter().map(|kind| markup::kind(kind)).collect())
}

pub fn tail_tip(dragon: &Dragon) -> Svg {
    let fins = mirrored(&format!(r#"<path class="scales" d="{}"/>"#, dragon.tail));
    Svg::new(fins + r#"<circle class="rump" r="4.2"/>"#)
}

fn mirrored(right_half: &str) -> String {
    format!(r#"{right_half}<g transform="scale(-1 1)">{right_half}</g>"#)
}
