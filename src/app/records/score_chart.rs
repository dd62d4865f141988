use leptos::prelude::*;
use words::{list, t};

use crate::widgets::Memo;

/// A bar for each score, oldest first. The highest reaches the top.
#[component]
pub fn ScoreChart(scores: Memo<Vec<u64>>) -> impl IntoView {
    let description =
        move || t!(records_chart, scores = list::commas(scores.read().iter().map(u64::to_string)));
    view! {
        <div role="img" aria-label=description>
            <svg class="picture" viewBox="-.5 -.5 30 7">
                <path d=move || bars(&scores.read()) />
            </svg>
        </div>
    }
}

/// The path data of the bars. Their heights are in hundredths, which saves formatting floats.
fn bars(scores: &[u64]) -> String {
    const MAX_HEIGHT: u64 = 600;
    const MIN_HEIGHT: u64 = 8;

    let highest = scores.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(index, score): (usize, &u64)| {
        format!("M{index} 6v-{}e-2", (score * MAX_HEIGHT / highest).max(MIN_HEIGHT))
    };
    scores.iter().enumerate().map(bar).collect()
}
