//! Small SVG pictures: the mode cards, the preview of a board, and the chart of scores.
//!
//! They hold only numbers and fixed text, which is what makes them safe as markup.

use super::reel::Reel;
use crate::game::{Game, Mode, Rules, Twist};
use crate::ui::board::picture::picture as miniature;

/// Draws paths on a grid whose cells are one unit wide. The stylesheet strokes each by its class.
fn picture(cols: usize, rows: usize, layers: &[(&str, &str)]) -> String {
    let mut svg = format!(r#"<svg class="picture" viewBox="-.5 -.5 {cols} {rows}">"#);
    for (class, path) in layers {
        svg += &format!(r#"<path class="ink-{class}" d="{path}"/>"#);
    }
    svg + "</svg>"
}

fn card(layers: &[(&str, &str)]) -> String {
    picture(14, 7, layers)
}

pub fn of_mode(mode: Mode) -> String {
    match mode {
        Mode::Classic => card(&[("snake", "M2 5h3V2h4"), ("head", "M9 2h0"), ("apple", "M11 2h0")]),
        Mode::Arcade => {
            card(&[("squares", "M1 5h5V3H3V1h6v3"), ("diamond", "m11.5 3.4.6.6-.6.6-.6-.6z")])
        }
        Mode::Feast => {
            card(&[("snake", "M1 1h4v2H1v2h6V3h1"), ("head", "M8 3h0"), ("big", "M11 3h0")])
        }
        Mode::Arena => card(&[
            ("floor", "M3 1h7l3 5H0zm2.3 0L4.3 6M7.7 1l1 5M2.3 2.2h8.4M1.3 3.8h10.4"),
            ("squares", "M3.5 4.5h3V2.3"),
            ("apple", "M9.5 3h0"),
        ]),
        Mode::Chase => card(&[
            ("snake", "M1 2h2v3h3"),
            ("head", "M6 5h0"),
            ("trail", "m7 1 3 3 2-2"),
            ("apple", "M12 2h0"),
        ]),
        Mode::Versus => card(&[
            ("snake", "M1 5h2V2h2"),
            ("head", "M5 2h0"),
            ("rival", "M12 1h-2v3H8"),
            ("apple", "M6.5 4h0"),
        ]),
    }
}

pub fn of_daily() -> String {
    card(&[
        ("block", "M5 0v2m4 2v2"),
        ("snake", "M1 1h2v3h4V2h2"),
        ("head", "M9 2h0"),
        ("apple", "M12 2h0M11 5h0"),
    ])
}

/// The start of a game with these rules.
pub fn of_rules(rules: Rules) -> String {
    miniature(Game::new(rules, 0).board())
}

/// A moment from the demonstrations of a few of the twists, far apart in their list.
pub fn of_twists() -> String {
    const SHOWN: usize = 4;

    let twists = Twist::all().skip(4).step_by(5).take(SHOWN);
    twists.map(|twist| Reel::new(twist.demo()).picture()).collect()
}

/// One bar for each score, the highest reaching the top.
pub fn of_scores(scores: &[u64]) -> String {
    const HEIGHT: u64 = 600;

    let highest = scores.iter().copied().max().unwrap_or(0).max(1);
    let mut bars = String::new();
    for (place, score) in scores.iter().enumerate() {
        bars += &format!("M{place} 6v-{}e-2", (score * HEIGHT / highest).max(8));
    }
    picture(30, 7, &[("bars", &bars)])
}
