//! Small SVG pictures: the menu's cards, the preview of a board, and the chart of scores.
//!
//! They hold only numbers and fixed text, which is what makes them safe as markup.

use super::reel::Reel;
use super::showcase::Showcase;
use crate::drawing::picture::picture;
use crate::game::{Game, Rules, Setup, Twist};
use crate::wardrobe::Outfit;

/// A moment of a small game under these rules.
pub fn of_play(setup: Setup, outfit: Outfit) -> String {
    Showcase::new(setup).picture(outfit)
}

/// The start of a game with these rules.
pub fn of_rules(rules: Rules) -> String {
    picture(Game::new(rules, 0).board(), Outfit::of_mode(rules.mode).drawn())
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
    format!(r#"<svg class="picture" viewBox="-.5 -.5 30 7"><path d="{bars}"/></svg>"#)
}
