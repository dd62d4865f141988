//! The records of one set of rules.

use std::sync::Arc;

use leptos::prelude::*;

use super::pictures;
use crate::browser::local_date;
use crate::play::input::{Intent, ScreenIntent};
use crate::play::profile::{FinishedRun, Records, Totals};
use crate::play::{Choice, Splits};
use crate::ui::app::App;
use crate::ui::sharing::{DailyResult, Sharing, SharingStatus};
use crate::ui::widgets::{Button, Facts};
use crate::ui::words;

#[component]
pub fn Table(choice: Choice) -> impl IntoView {
    let records = App::get().profile.watch(move |profile| profile.records(choice));
    let facts = Signal::derive(move || {
        let splits = split_times(records.read().best_splits, choice);
        let best = splits.map(|(apples, time)| (format!("Best {apples}"), time));
        named(records.read().totals()).into_iter().chain(best).collect()
    });
    let scores = Memo::new(move |_| {
        Vec::from_iter(records.read().recent_runs().iter().rev().map(|run| run.score))
    });
    let in_words = move || {
        let scores = Vec::from_iter(scores.read().iter().map(u64::to_string));
        format!("Scores, oldest first: {}", scores.join(", "))
    };
    let key = |(run, is_best): &(FinishedRun, bool)| {
        (run.id.number(), run.time, run.replay.len(), *is_best)
    };

    view! {
        <ol class="runs">
            <For each=move || listed_runs(&records.read()) key let((run, is_best))>
                <Row run is_best choice />
            </For>
        </ol>
        <Facts facts />
        <h2>"Recent scores"</h2>
        <div role="img" aria-label=in_words inner_html=move || pictures::of_scores(&scores.read())></div>
    }
}

/// The best runs and then the latest, each with whether it is among the best.
fn listed_runs(records: &Records) -> Vec<(FinishedRun, bool)> {
    let best = records.best_runs();
    let latest = records.recent_runs().first().filter(|latest| !best.contains(latest));
    let best = best.into_iter().map(|run| (run.clone(), true));
    best.chain(latest.map(|run| (run.clone(), false))).collect()
}

#[component]
fn Row(run: FinishedRun, is_best: bool, choice: Choice) -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let FinishedRun { id, time, score, steps, splits, replay } = run;
    let mut story = Vec::from_iter((steps > 0).then(|| words::count(steps, "step")));
    story.extend(split_times(splits, choice).map(|(apples, time)| format!("{apples} in {time}")));

    let with_replay = (!replay.is_empty()).then(|| {
        let code: Arc<str> = replay.into();
        let watch = app.sends(Intent::WatchReplay(code.clone()));
        let race = app.sends(Intent::Race(code.clone()));
        let share = Callback::new(move |()| sharing.pass_on_replay(&code));
        view! {
            <Button label="Replay" on_press=watch />
            {(!choice.is_match()).then(|| view! { <Button label="Race" on_press=race /> })}
            <Button label="Share" on_press=share />
        }
    });
    let copy_result = Callback::new(move |()| {
        sharing.pass_on_result(app, &DailyResult { choice, score, steps, is_practice: false });
    });

    view! {
        <li>
            <b>{score}</b>
            <p>
                {if is_best { "" } else { "Latest · " }} {local_date(time).to_string()}
                <small>{story.join(" · ")}</small>
            </p>
            <div class="row">
                {with_replay}
                <Show when=move || choice.date().is_some()>
                    <Button label="Copy result" on_press=copy_result />
                </Show>
                <Button label="Remove" on_press=app.sends(ScreenIntent::Remove(id, choice)) />
            </div>
            <SharingStatus sharing />
        </li>
    }
}

pub fn named(Totals { games, wins, apples, steps }: Totals) -> Vec<(String, String)> {
    let totals = [("Games", games), ("Wins", wins), ("Apples", apples), ("Steps", steps)];
    totals.map(|(name, total)| (name.into(), total.to_string())).into()
}

/// Such as "25 apples" and "0:41.3", for each split that was reached.
fn split_times(splits: Splits, choice: Choice) -> impl Iterator<Item = (String, String)> {
    let reached = Splits::APPLES.into_iter().zip(splits.0).filter(|(_, split)| *split > 0);
    reached.map(move |(apples, split)| {
        (format!("{apples} apples"), words::time(split, choice.rules.speed))
    })
}
