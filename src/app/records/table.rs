//! The records of one set of rules.

use std::sync::Arc;

use leptos::prelude::*;
use play::profile::{FinishedRun, MatchScore, Records};
use play::{NavigationIntent, PickIntent, Question, Source, Splits};
use words::{list, t};

use super::score_chart::ScoreChart;
use super::totals::labelled_totals;
use crate::app::handle::App;
use crate::app::sharing::{DailyRun, Sharing, SharingStatus};
use crate::app::{daily, labels};
use crate::browser::local_date;
use crate::widgets::{Button, DefinitionList, For, Icon, IconPicture, Memo, Show};

#[component]
pub fn Table(source: Source) -> impl IntoView {
    let records = App::get().profile.watch(move |profile| profile.records(source));
    let entries = Signal::derive(move || {
        let splits = split_times(records.read().best_splits, source);
        let best = splits.map(|(apples, time)| (t!(records_best_split, apples), time));
        labelled_totals(records.read().totals()).into_iter().chain(best).collect()
    });
    let scores = Memo::new(move |_| {
        Vec::from_iter(records.read().recent_runs().iter().rev().map(|run| run.score))
    });
    let key = |(run, is_best): &(FinishedRun, bool)| {
        format!("{} {} {} {is_best}", run.id.number(), run.time, run.replay.len())
    };

    view! {
        <ol class="runs">
            <For each=move || listed_runs(&records.read()) key let((run, is_best))>
                <Row run is_best source />
            </For>
        </ol>
        <DefinitionList entries />
        // The score of a match is only what one seat won.
        <Show when=move || !source.is_match()>
            <h2>{t!(records_recent_scores)}</h2>
            <ScoreChart scores />
        </Show>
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
fn Row(run: FinishedRun, is_best: bool, source: Source) -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let FinishedRun { id, time, score, steps, splits, replay, seat } = run;
    let (number, result) = number_and_result(source, score, &replay, seat);
    let tries = source.daily().map(|daily| app.profile.read_untracked().records(daily).tries);
    let mut details = Vec::from_iter(tries.map(|tries| daily::try_name(tries.number_of(id))));
    details.extend((steps > 0).then(|| t!(labels_steps, count = steps)));
    details
        .extend(split_times(splits, source).map(|(apples, time)| t!(records_split, apples, time)));
    let date = local_date(time).label();
    // A source holds only the rules of a drawn level, so its scenario cannot speak for the level.
    let can_be_raced = source.is_level() || source.scenario().can_be_raced();

    let replay_buttons = (!replay.is_empty()).then(|| {
        let code: Arc<str> = replay.as_str().into();
        let watch = app.sends(NavigationIntent::WatchReplay(code.clone()));
        let race = app.sends(PickIntent::Race(code.clone()));
        let share = Callback::new(move |()| sharing.share_run(&code, Some(score)));
        view! {
            <Button label=t!(records_replay) on_press=watch><IconPicture icon=Icon::PLAY /></Button>
            {can_be_raced.then(|| view! { <Button label=t!(records_race) on_press=race><IconPicture icon=Icon::FLAG /></Button> })}
            <Button label=t!(records_share) on_press=share><IconPicture icon=Icon::SHARE /></Button>
        }
    });
    let copy_button = source.daily().map(|daily| {
        let result = DailyRun { daily, id, score, steps, replay, is_practice: false };
        let copy = Callback::new(move |()| sharing.share_result(&result));
        view! { <Button label=t!(records_copy_result) on_press=copy><IconPicture icon=Icon::COPY /></Button> }
    });

    view! {
        <li>
            <b>{number}</b>
            <p>
                <strong>{result}</strong>
                {if is_best { date } else { t!(records_latest_run, date) }}
                <small>{list::details(details)}</small>
            </p>
            <div class="row">
                {replay_buttons}
                {copy_button}
                <Button label=t!(records_remove) icon=Icon::TRASH on_press=app.sends(NavigationIntent::Ask(Question::Remove(id, source.into()))) />
            </div>
            <SharingStatus sharing />
        </li>
    }
}

/// What leads a run's row. Where several snakes played, a sentence says who won.
fn number_and_result(
    source: Source,
    score: u64,
    replay: &str,
    seat: Option<u64>,
) -> (String, Option<String>) {
    if source.seats().count() == 1 {
        return (score.to_string(), None);
    }
    match MatchScore::of_code(replay).map(|found| found.seen_from(seat)) {
        Some(found) if source.is_match() => (found.rounds(), Some(found.result())),
        None if seat.is_some() => ("–".into(), Some(t!(online_rounds_won, count = score))),
        None if source.is_match() => {
            ("–".into(), Some(t!(records_match_first_seat, count = score)))
        }
        found => (score.to_string(), found.and_then(MatchScore::winner)),
    }
}

/// The number of apples and the time, such as "0:41.3", of each split that was reached.
fn split_times(splits: Splits, source: Source) -> impl Iterator<Item = (u32, String)> {
    let reached = Splits::APPLES.into_iter().zip(splits.0).filter(|(_, time)| *time > 0);
    reached.map(move |(apples, time)| (apples, labels::time(time, source.rules().speed)))
}
