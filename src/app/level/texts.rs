//! The texts of a level that other panels show.

use engine::level::Level;
use play::editor::shown_title;
use play::quest::MAX_STARS;
use play::{GameState, Source};
use words::{names, t};

/// Gives a title such as "3. Over the Edge".
pub fn heading(source: Source, level: &Level) -> String {
    match source.quest_number().zip(source.quest_level()) {
        Some((number, entry)) => t!(level_numbered_title, number, title = entry.title()),
        None => shown_title(level),
    }
}

/// Draws a rating such as "★★☆".
pub fn stars(count: u8) -> String {
    (0..MAX_STARS).map(|star| if star < count { '★' } else { '☆' }).collect()
}

pub fn aim(state: &GameState) -> String {
    let goal = state.replay().scenario.goal();
    goal.map(|goal| t!(level_aim, goal = names::goal(goal))).unwrap_or_default()
}

/// The goal for the caption. It is empty in a replay, and once the run has ended.
pub fn unmet_goal(state: &GameState) -> String {
    let run = state.live_run().filter(|run| !run.status().has_ended());
    run.and_then(|run| run.level()).map(|level| names::goal(level.goal)).unwrap_or_default()
}
