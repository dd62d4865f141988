//! The game's logo, and a picture for each way to play. They have no background of their own.

use engine::Direction;

use super::items::head_markup;
use crate::svg::Svg;
use crate::wardrobe::DRAGONS;

const STAR: &str = "M0-7 2.1-2.4 7-1.9 3.4 1.5 4.4 6.4 0 4-4.4 6.4-3.4 1.5-7-1.9-2.1-2.4z";
const SPARK: &str = "M0-4Q.6-.6 4 0 .6.6 0 4-.6.6-4 0-.6-.6 0-4";

/// The dragon rears up behind an apple.
pub fn logo() -> Svg {
    const WING: &str = r##"<path fill="#12897c" d="M4 0Q12-20 33-21 27-14 30-6 23-8 21 1 15-2 11 6z"/><path stroke="#5ad368" stroke-width="2.2" d="M4 0Q12-20 33-21"/><path stroke="#0b6a62" d="M15-12 29-7M13-10l8 10"/>"##;
    const BODY: &str = "M35 26C35 40 46 39 46 44S31 52 22 49Q14 46 12 38C9 52 22 59 34 58S58 53 58 43 46 33 46 26z";
    let wings = format!(
        r#"<g transform="translate(41 32)scale(.95)"><g transform="translate(3)">{WING}</g><g transform="scale(-1 1)translate(3)">{WING}</g></g>"#
    );
    emblem(&format!(
        r##"{wings}<path fill="#e2f58c" d="M12 44 6 40l6-10 5 10z"/><path fill="#17804f" transform="translate(0 1.4)" d="{BODY}"/><path fill="#3fb950" d="{BODY}"/><path stroke="#e2f58c" stroke-width="3" stroke-dasharray="0 6.5" d="M45 36c5 3 8 5 7 9q-3 8-18 9h-6"/>{}{}"##,
        head("jade", "translate(41 21)rotate(-6)scale(1.05)"),
        apple("translate(68 51)scale(.62)"),
    ))
}

/// A castle on a hill, under stars.
pub fn quest() -> Svg {
    emblem(&format!(
        r##"<path fill="#8fe06a" d="M6 57Q14 41 40 41t34 16q-34 5-68 0"/><path stroke="#fff3d6" stroke-width="1.4" d="M40 18V3"/><path fill="#ff5a5f" d="M41 3l12 3.5L41 10z"/><path fill="#c9d6ea" d="M19 46V24h3.5v3h3v-3H29v8h22v-8h3.5v3h3v-3H61v22q-21 3-42 0"/><path fill="#f4f8ff" d="M30 47.4V15h4.5v3.5h3.5V15h4v3.5h3.5V15H50v32.4z"/><path fill="#33406b" d="M35 47.5V40a5 5 0 0 1 10 0v7.5zM38 29v-4a2 2 0 0 1 4 0v4zM22.5 38v-4h3v4zm32 0v-4h3v4z"/><path fill="#ffe2a0" d="M35 47.4h10q-3 4 6 11.7l-17 .3q4-7 1-12"/>{}{}{}"##,
        star("translate(12 16)rotate(-15)"),
        star("translate(68 15)rotate(12)scale(.8)"),
        spark("translate(24 7)"),
    ))
}

/// A page of a calendar, with the sun behind it.
pub fn daily() -> Svg {
    emblem(&format!(
        r##"<circle cx="59" cy="19" r="15" stroke="#ffe27a" stroke-width="5" stroke-linecap="butt" stroke-dasharray="2.4 7.025"/><circle cx="59" cy="19" r="10" fill="#ffe27a"/><g transform="translate(36 33)rotate(-7)"><rect x="-21" y="-19" width="42" height="43" rx="6" fill="#e8c9a0"/><rect x="-21" y="-21" width="42" height="42" rx="6" fill="#fffaf0"/><path fill="#f0464f" d="M-21-10v-5a6 6 0 0 1 6-6h30a6 6 0 0 1 6 6v5z"/><path stroke="#33406b" stroke-width="3.4" d="M-10-25v8m20-8v8"/>{}</g>{}"##,
        apple("translate(0 7)scale(.85)"),
        spark("translate(69 47)"),
    ))
}

/// Two dragons, with lightning between them.
pub fn versus() -> Svg {
    emblem(&format!(
        r##"<path fill="#ffe27a" d="M47 1 32 32h7l-6 27 16-34h-8z"/>{}{}"##,
        head("jade", "translate(18 34)rotate(-14)scale(1.12)"),
        head("frost", "translate(62 34)rotate(14)scale(1.12)"),
    ))
}

/// Two dragons, on either side of the globe.
pub fn online() -> Svg {
    emblem(&format!(
        r##"<circle cx="40" cy="28" r="23" fill="#7fd8ff"/><path fill="#6fe05c" d="M25 10.6q7-5.6 15-5.6 3 6-3 8t-2 7-6 5-11-2q1.5-8 7-12.4M44 24q6-5 10-1t9 4q0 12-10 20-1-7-5-10t-4-13M31 32q8 0 8 6t-4 12.4q-6-9-4-18.4"/><path stroke="#fff" stroke-width="2.6" stroke-dasharray="0 5" d="M8 27Q9 12 19 6M72 27Q71 12 61 6"/>{}{}"##,
        head("jade", "translate(14 44)rotate(-12)scale(.85)"),
        head("frost", "translate(66 44)rotate(12)scale(.85)"),
    ))
}

/// A die, a portal and a key.
pub fn twists() -> Svg {
    emblem(&format!(
        r##"<circle cx="53" cy="24" r="19" fill="#2a1560" stroke="#e3c8ff" stroke-width="3"/><path stroke="#5fe3ff" stroke-width="3" d="M53 24a2.5 2.5 0 0 1 5 0 6 6 0 0 1-12 0 9.5 9.5 0 0 1 19-2"/><g transform="translate(25 37)rotate(-14)"><rect x="-15" y="-13" width="30" height="31" rx="7" fill="#cdbfe8"/><rect x="-15" y="-15" width="30" height="30" rx="7" fill="#fff"/><path stroke="#f0464f" stroke-width="5.6" d="M0 0v0M-7-7v0M7-7v0M-7 7v0M7 7v0"/></g><path stroke="#ffd447" stroke-width="3.4" transform="translate(52 51)rotate(-14)" d="M2 0a4.5 4.5 0 1 0 0 .1h18v5m-6-5v4"/>{}"##,
        spark("translate(17 10)scale(1.3)"),
    ))
}

fn emblem(markup: &str) -> Svg {
    Svg::new(format!(
        r#"<svg class="art emblem" aria-hidden="true" viewBox="0 0 80 60">{markup}</svg>"#
    ))
}

fn head(name: &str, transform: &str) -> String {
    let dragon = DRAGONS.iter().find(|dragon| dragon.item.name == name);
    let dragon = dragon.expect("an emblem's dragon is in the wardrobe");
    let (style, head) = (dragon.style(), head_markup(dragon, Direction::Down));
    format!(r#"<g class="dragon" style="{style}" transform="{transform}">{head}</g>"#)
}

fn apple(transform: &str) -> String {
    format!(
        r##"<g transform="{transform}"><path stroke="#7a4a22" stroke-width="2" d="M0-7q0-4-2-6"/><path fill="#4cc552" d="M0-9q2-7 9-5-2 7-9 5"/><path fill="#f0464f" d="M0-7C13-14 16 6 5 12q-5-1-10 0C-16 6-13-14 0-7"/><path stroke="#ffb9b9" stroke-width="2" d="M-8 0q0-4 3-4"/></g>"##
    )
}

fn star(transform: &str) -> String {
    format!(
        r##"<path fill="#ffd447" stroke="#ffd447" stroke-width="2" transform="{transform}" d="{STAR}"/>"##
    )
}

fn spark(transform: &str) -> String {
    format!(r##"<path fill="#fff" transform="{transform}" d="{SPARK}"/>"##)
}
