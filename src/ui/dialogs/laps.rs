use leptos::prelude::*;

use crate::game::Speed;
use crate::play::Lap;
use crate::ui::words;

/// A run's splits, each with how it compares with the best run's.
#[component]
pub fn Laps(laps: Vec<Lap>, speed: Speed) -> impl IntoView {
    let column = move |Lap { apples, own, best }| {
        let is_ahead = best.is_some_and(|best| own <= best);
        let gap = best.map(|best: u64| {
            if own == best {
                return "level".into();
            }
            format!(
                "{}{}",
                if is_ahead { "−" } else { "+" },
                words::time(own.abs_diff(best), speed)
            )
        });
        view! {
            <li>
                <small>{format!("{apples} apples ")}</small>
                <b>{words::time(own, speed)}</b>
                <small class="gap" class:ahead=is_ahead>{gap}</small>
            </li>
        }
    };
    view! {
        <ul class="laps" aria-label="Splits against your best" hidden=laps.is_empty()>
            {laps.iter().copied().map(column).collect_view()}
        </ul>
    }
}
