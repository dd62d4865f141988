//! A whole dragon, sitting up on its coils.

use engine::Direction;

use super::items::head_markup;
use crate::drawing::dragon::tail_tip;
use crate::svg::Svg;
use crate::wardrobe::Dragon;
use crate::wardrobe::dragons::Headgear;

const WING: &str = r#"<path class="fin horn" d="M3 2Q10-16 30-18 25-11 28-4 21-6 19 2 14-1 10 7z"/><path stroke-width="2.2" style="stroke:var(--skin)" d="M3 2Q10-16 30-18"/>"#;
const TAIL: &str = "M12 27Q25 27 25 15";
const COIL: &str = "M-13 26Q0 31 13 26";
const NECK: &str = "M-9 20C2 25 14 19 7 12S-2 4 0-8";

/// The dragon faces the viewer. Of the bosses, only the last has wings.
pub fn figure(dragon: &Dragon) -> Svg {
    let wings = match dragon.headgear {
        None | Some(Headgear::Crown) => format!(r#"{WING}<g transform="scale(-1 1)">{WING}</g>"#),
        Some(_) => String::new(),
    };
    let limb = |path: &str, width: u8, colour: &str| {
        let outline = width + 2;
        format!(
            r#"<path style="stroke:var(--edge)" stroke-width="{outline}" d="{path}"/><path style="stroke:var({colour})" stroke-width="{width}" d="{path}"/>"#
        )
    };
    let spots = |path: &str| {
        format!(
            r#"<path style="stroke:var(--scale)" stroke-width="3.6" stroke-dasharray="0 7" d="{path}"/>"#
        )
    };
    let body = limb(TAIL, 6, "--rump")
        + &limb(COIL, 12, "--rump")
        + &spots(COIL)
        + &limb(NECK, 12, "--neck")
        + &spots(NECK);
    Svg::new(format!(
        r##"<svg class="art dragon figure" data-build="{}" style="{}" aria-hidden="true" viewBox="-36 -36 72 72"><ellipse cy="32" rx="24" ry="4.5" fill="#0004"/>{wings}<g transform="translate(25 15)rotate(180)scale(.8)">{}</g>{body}<g transform="translate(0 -11)scale(1.1)">{}</g></svg>"##,
        dragon.build.name(),
        dragon.style(),
        tail_tip(dragon).markup(),
        head_markup(dragon, Direction::Down),
    ))
}
