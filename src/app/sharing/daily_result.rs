//! The result of a daily game, as a few lines to paste into a chat.

use play::profile::Streak;
use play::{Medal, Source};
use words::t;

use crate::app::daily;
use crate::app::handle::App;

/// How a daily game went.
pub struct DailyResult {
    pub source: Source,
    pub score: u64,
    pub steps: u64,
    pub is_practice: bool,
}

impl DailyResult {
    pub(super) fn text(&self, app: App, link: String) -> String {
        let Self { source, score, steps, is_practice } = *self;
        let game = source.date().map(daily::name).unwrap_or_default();
        let title = match Medal::won_by(score, source.rules()).filter(|_| !is_practice) {
            Some(medal) => t!(sharing_result_title_with_medal, game, medal = medal.emoji()),
            None => t!(sharing_result_title, game),
        };
        let bar = progress_bar(score, Medal::Gold.target(source.rules()));
        let summary = if is_practice {
            t!(sharing_result_practice_score, score, steps)
        } else {
            t!(sharing_result_score, score, steps)
        };
        let today = app.game.read_untracked().today();
        let streak =
            match app.profile.read_untracked().streak_on(source.date().unwrap_or(today), today) {
                Streak::Kept(streak) => Some(t!(sharing_result_streak, streak)),
                Streak::Missed => Some(t!(sharing_result_streak, streak = 0_u32)),
                // The day can still add to the streak or end it.
                Streak::AtStake(_) => None,
            };
        Vec::from_iter([title, bar, summary].into_iter().chain(streak).chain([link])).join("\n")
    }
}

/// Draws the progress toward the gold medal as a snake.
fn progress_bar(score: u64, gold: u64) -> String {
    const CELLS: u64 = 8;

    let reached = (score * CELLS / gold).min(CELLS) as usize;
    ["🟩".repeat(reached), "🐲".into(), "⬜".repeat(CELLS as usize - reached)].concat()
}
