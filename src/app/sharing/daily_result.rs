//! The result of a daily game, as a few lines to paste into a chat.

use play::daily::StreakDay;
use play::{Daily, Medal, Profile, RunId};
use words::t;

use crate::app::daily::{name, try_name};
use crate::app::handle::App;

/// How one run of a daily game went.
pub struct DailyRun {
    pub daily: Daily,
    pub id: RunId,
    pub score: u64,
    pub steps: u64,
    /// The replay code, which is empty where it is not kept.
    pub replay: String,
    pub is_practice: bool,
}

impl DailyRun {
    pub(super) fn text(&self, app: App, link: String) -> String {
        let Self { daily, score, steps, is_practice, .. } = *self;
        let (game, profile) = (name(daily.date), app.profile.read_untracked());
        let title = match Medal::won_by(score, daily).filter(|_| !is_practice) {
            Some(medal) => t!(sharing_result_title_with_medal, game, medal = medal.emoji()),
            None => t!(sharing_result_title, game),
        };
        let bar = progress_bar(score, Medal::Gold.target(daily));
        let summary = if is_practice {
            t!(sharing_result_practice_score, score, steps)
        } else {
            t!(sharing_result_score, score, steps)
        };
        let which_try = (!is_practice).then(|| self.which_try(&profile));
        let streak = match profile.streak_on(daily.date, app.game.read_untracked().today()) {
            StreakDay::Kept(streak) | StreakDay::Spared(streak) => Some(streak),
            StreakDay::Missed => Some(0),
            // The day can still add to the streak or end it.
            StreakDay::AtStake(_) => None,
        };
        let streak = streak.map(|streak| t!(sharing_result_streak, streak));
        let lines = [title, bar, summary].into_iter().chain(which_try).chain(streak);
        Vec::from_iter(lines.chain([link])).join("\n")
    }

    /// A later try also gives the score of the first.
    fn which_try(&self, profile: &Profile) -> String {
        let name = try_name(profile.records(self.daily).tries.number_of(self.id));
        match profile.result_of(self.daily).filter(|result| result.id != self.id) {
            Some(result) => {
                t!(sharing_result_later_try, name, number = result.try_number, score = result.score)
            }
            None => t!(sharing_result_try, name),
        }
    }
}

/// Draws the progress toward the gold medal as a snake.
fn progress_bar(score: u64, gold: u64) -> String {
    const CELLS: u64 = 8;

    let reached = (score * CELLS / gold).min(CELLS) as usize;
    ["🟩".repeat(reached), "🐲".into(), "⬜".repeat(CELLS as usize - reached)].concat()
}
