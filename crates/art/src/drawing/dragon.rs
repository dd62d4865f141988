//! A dragon's head and the tip of its tail, facing up. `styles/dragon.css` colours and moves them.
//!
//! Each picture is the contents of an `<svg>` with the [`CELL_VIEW_BOX`](super::CELL_VIEW_BOX).

use engine::Snake;

use crate::markup;
use crate::svg::Svg;
use crate::wardrobe::dragons::Headgear;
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
            let (behind, over) = dragon.headgear.map_or((FIN, ""), headgear);
            let (behind, over, eyes) = (mirrored(behind), mirrored(over), eyes("5.6", -1));
            format!("{behind}{JAW}{SNOUT}{SKULL}{horns}{eyes}{over}")
        }
    })
}

/// The right half of what lies behind a boss's head, and of what lies over it.
fn headgear(headgear: Headgear) -> (&'static str, &'static str) {
    match headgear {
        Headgear::Petals => (
            r#"<path class="scales horn" d="M0 9Q-6 16 0 21 6 16 2 10 4 19 12 17 13 10 7 8 14 14 19 7 15 1 9 3 18 3 18-5 11-7 7-2z"/>"#,
            r#"<path class="nostrils" d="M3 5q3 2 6 0"/>"#,
        ),
        Headgear::Helmet => (
            r#"<path class="scales horn" d="M0 11Q9 14 6 21L3 19 0 22"/>"#,
            r#"<path class="armour horn" d="M0-8 1.6-6V2L11 4.5 11-5 14-3Q16 14 0 15"/><path class="scales" d="M0 4h1.6v10.5H0z"/>"#,
        ),
        Headgear::Headdress => (
            r#"<path class="scales horn" d="M0 18Q11 18 13 11L19-3 15-12H8L0 0"/><path class="fin" d="M0 14l10.5 1.5 1.7-2.5L0 10zm0-7 14.5.8 1.2-3L0 4zm0-6 17.4-.3 1.2-3L0-2zm9-6h9l-1.3-3H9z"/>"#,
            r#"<path class="scales horn" d="M0 3l9.5 2-2 3L3 7l.5 5L0 17"/>"#,
        ),
        Headgear::Hood => (
            r#"<path class="fin horn" d="M0 19C13 19 20 12 19 3S11-9 0-10"/><path class="scales" d="M14.5-1l2.5 5-3 5-2-5zM8 11l3 2-3 3.5-3-2z"/>"#,
            r#"<path class="ivory horn" d="M3-13.5 5-19.5 6.5-11z"/><path class="fin" d="M1 0l10 4.5-1.5 2L1 3z"/>"#,
        ),
        Headgear::Crown => (
            r#"<path class="ivory horn" d="M8 3l10-2-5-2.5 4-5-5.5.5 1-8-4 3L0-20V0"/>"#,
            r#"<path class="scales horn" d="M0 7.5h7L10 18l-5.5-4L0 21"/><path class="ivory horn" d="M1 1.5 14 4.5 9 7 1 4z"/>"#,
        ),
    }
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
