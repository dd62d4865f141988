//! What a level adds to the board: its goal, its stars, its buttons and its result.

mod card;
mod controls;
mod result;

pub use card::LevelCard;
pub use controls::LevelControls;
pub use result::LevelDialog;

use super::words;
use crate::game::level::Level;
use crate::play::{Choice, Stage};
use crate::quest::{MOST_STARS, StarTarget};

/// Such as "3. Over the Edge". It is a player's text, and so never markup.
pub fn heading(choice: Choice, level: &Level) -> String {
    let number = choice.quest_number().map(|number| format!("{number}. "));
    number.unwrap_or_default() + words::title_of_sketch(level)
}

/// Such as "★★☆".
pub fn stars(count: u8) -> String {
    (0..MOST_STARS).map(|star| if star < count { '★' } else { '☆' }).collect()
}

/// Such as "within 170 steps".
fn demand(target: StarTarget) -> String {
    match target {
        StarTarget::WithinSteps(steps) => format!("within {steps} steps"),
        StarTarget::Score(score) => format!("with a score of {score}"),
    }
}

/// The goal, while it is still to be met.
pub fn aim(stage: &Stage) -> Option<String> {
    let run = stage.live_run().filter(|run| !run.phase().has_ended())?;
    Some(run.level()?.goal.to_string())
}
