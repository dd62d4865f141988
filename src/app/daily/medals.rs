use leptos::prelude::*;
use play::{Daily, Medal};
use words::t;

use super::labels::medal_name;

/// The three medals with their target scores. Those that `score` reaches are marked as won.
#[component]
pub fn Medals(daily: Daily, score: u64) -> impl IntoView {
    let item = |medal: Medal| {
        let target = medal.target(daily);
        let is_won = score >= target;
        let label = if is_won {
            t!(daily_medal_won_label, medal = medal_name(medal))
        } else {
            t!(daily_medal_target_label, medal = medal_name(medal))
        };
        view! {
            <li class:won=is_won>
                <i aria-hidden="true">{medal.emoji()}</i>
                <span class="spoken">{label} " "</span>
                <b>{target}</b>
            </li>
        }
    };
    view! { <ul class="medals" aria-label=t!(daily_medals)>{Medal::ALL.map(item).collect_view()}</ul> }
}
