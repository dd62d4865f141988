use leptos::prelude::*;

use super::backup::Backup;
use super::pictures;
use crate::play::store::{BestRun, Records, Totals};
use crate::play::{Choice, Date, Seeding, Splits};
use crate::ui::app::App;
use crate::ui::widgets::{Button, Keyed, facts};
use crate::ui::words;

#[component]
pub fn RecordsScreen() -> impl IntoView {
    let app = App::get();
    let changes = app.watch(|session| session.store_changes().to_string());
    let content = move || {
        let mut all = app.session.write().all_records();
        let current = app.session.read_untracked().choice().for_records();
        if let Some(place) = all.iter().position(|(choice, _)| *choice == current) {
            all.swap(0, place);
        }
        let mut totals = Totals::default();
        all.iter().for_each(|(_, records)| totals.add(records.totals()));
        let tables = all.into_iter().enumerate().map(|(place, (choice, records))| {
            view! { <Table choice records is_open=place == 0 /> }
        });
        let advice = (tables.len() == 0).then_some("Play a game, and its record will be here.");
        view! {
            <section class="panel totals">{facts(named(totals))} {advice}</section>
            {tables.collect_view()}
        }
    };
    view! {
        <Keyed by=changes>{content()}</Keyed>
        <Backup />
    }
}

fn named(totals: Totals) -> Vec<(String, String)> {
    let pairs = Totals::NAMES.into_iter().zip(totals.0);
    pairs.map(|(name, total)| (words::capitalised(name), total.to_string())).collect()
}

/// The records of one set of rules.
#[component]
fn Table(choice: Choice, records: Records, is_open: bool) -> impl IntoView {
    let seeds = if matches!(choice.seeding, Seeding::Chosen(_)) { " · chosen seeds" } else { "" };
    let name = format!("{} · {}{seeds}", words::title(choice), words::rules(choice.rules));
    let scores: Vec<u64> = records.recent.iter().rev().map(|(_, score)| *score).collect();
    let in_words: Vec<String> = scores.iter().map(u64::to_string).collect();

    let mut summary = named(records.totals());
    summary.extend(
        split_times(records.best_splits, choice)
            .map(|(apples, time)| (format!("Best {apples}"), time)),
    );
    let runs = records.best_runs.into_iter().map(|run| view! { <Run run choice /> });

    view! {
        <details class="panel totals" open=is_open>
            <summary>
                <b>{records.top_score.to_string()}</b>
                {name}
            </summary>
            <ol>{runs.collect_view()}</ol>
            {facts(summary)}
            <h2>"Recent scores"</h2>
            <div
                role="img"
                aria-label=format!("Scores, oldest first: {}", in_words.join(", "))
                inner_html=pictures::of_scores(&scores)
            ></div>
        </details>
    }
}

#[component]
fn Run(run: BestRun, choice: Choice) -> impl IntoView {
    let app = App::get();
    let mut story = format!("{} · {} steps", Date::at(run.time), run.steps);
    for (apples, time) in split_times(run.splits, choice) {
        story += &format!(" · {apples} in {time}");
    }
    let buttons = (!run.replay.is_empty()).then(|| {
        let (watched, raced) = (run.replay.clone(), run.replay);
        view! {
            <Button
                label="Replay"
                on_press=app.does(move |session| session.watch_replay(&watched))
            />
            <Button label="Race" on_press=app.does(move |session| session.race(&raced)) />
        }
    });
    view! {
        <li>
            <b>{run.score.to_string()}</b>
            <span>{story}</span>
            {buttons}
        </li>
    }
}

/// Such as "25 apples" and "0:41.3", for each split that was reached.
fn split_times(splits: Splits, choice: Choice) -> impl Iterator<Item = (String, String)> {
    let reached = Splits::APPLES.into_iter().zip(splits.0).filter(|(_, split)| *split > 0);
    reached.map(move |(apples, split)| {
        let time = match choice.rules.speed.millis() {
            Some(_) => format!("{}:{:02}.{}", split / 60_000, split / 1000 % 60, split / 100 % 10),
            None => format!("{split} steps"),
        };
        (format!("{apples} apples"), time)
    })
}
