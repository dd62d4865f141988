use leptos::prelude::*;
use play::Date;
use play::daily::Streak;
use words::{list, t};

use super::labels;
use crate::app::handle::App;

/// The streak, its spare days, and a row of dots that fills up toward the next one.
#[component]
pub fn StreakCard(today: Date) -> impl IntoView {
    let app = App::get();
    move || {
        let today = app.profile.read().streak_today(today);
        let streak = today.streak;
        let earned = Streak::DAYS_FOR_A_SPARE - streak.days_to_next_spare().unwrap_or(0);
        let dots =
            (0..Streak::DAYS_FOR_A_SPARE).map(|day| view! { <i class:filled=day < earned></i> });
        let count = streak.spare_days();
        let rule = labels::spare_day_news(today).unwrap_or_else(|| t!(daily_spare_rule));
        view! {
            <div class="streak">
                <p><strong>{labels::streak(today)}</strong></p>
                <div class="spare-days">
                    <span class="dots" aria-hidden="true">{dots.collect_view()}</span>
                    <b>{t!(daily_spare_days, count)}</b>
                </div>
                <p class="note">{list::sentences([rule, labels::next_spare_day(streak)])}</p>
            </div>
        }
    }
}
