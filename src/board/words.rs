use words::t;

use crate::browser::dom::is_touch_device;

/// The texts of a [`SnakeBoard`](super::SnakeBoard). Start from the default, and change any.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardWords {
    /// What a screen reader calls the board.
    pub label: String,
    /// The label of the score.
    pub score: String,
    /// The label of the best score.
    pub top_score: String,
    /// The line under a board that waits for its first turn.
    pub how_to_start: String,
    /// The line under a paused board.
    pub paused: String,
    /// The button that starts a game.
    pub start: String,
    /// The button that pauses it.
    pub pause: String,
    /// The button that resumes it.
    pub resume: String,
    /// The dialog's title after a crash.
    pub game_over: String,
    /// The dialog's title after a win.
    pub won: String,
    /// The dialog's first button.
    pub play_again: String,
    /// The dialog's second button.
    pub leave: String,
}

impl Default for BoardWords {
    fn default() -> Self {
        let keys = "↑ → ↓ ←";
        Self {
            label: t!(game_area_label, keys),
            score: t!(game_score),
            top_score: t!(game_top_score),
            how_to_start: if is_touch_device() {
                t!(game_start_by_swipe)
            } else {
                t!(game_start_by_keys, keys)
            },
            paused: t!(game_paused),
            start: t!(game_start),
            pause: t!(game_pause),
            resume: t!(game_resume),
            game_over: t!(ending_lost),
            won: t!(ending_won),
            play_again: t!(game_play_again),
            leave: t!(ending_leave),
        }
    }
}
