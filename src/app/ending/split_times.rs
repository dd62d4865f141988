use engine::Speed;
use leptos::prelude::*;
use play::SplitTime;
use words::t;

use crate::app::labels;

/// A run's splits, each with how it compares with the best run's.
#[component]
pub fn SplitTimes(splits: Vec<SplitTime>, speed: Speed) -> impl IntoView {
    let column = move |SplitTime { apples, own, best }| {
        let is_ahead = best.is_some_and(|best| own <= best);
        let gap = best.map(|best: u64| {
            if own == best {
                return t!(ending_split_tied);
            }
            format!(
                "{}{}",
                if is_ahead { "−" } else { "+" },
                labels::time(own.abs_diff(best), speed)
            )
        });
        view! {
            <li>
                <small>{t!(ending_split_apples, apples)} " "</small>
                <b>{labels::time(own, speed)}</b>
                <small class="gap" class:ahead=is_ahead>{gap}</small>
            </li>
        }
    };
    view! {
        <ul class="splits" aria-label=t!(ending_splits_label) hidden=splits.is_empty()>
            {splits.iter().copied().map(column).collect_view()}
        </ul>
    }
}
