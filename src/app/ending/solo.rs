//! The dialog at the end of a game for one snake.

use std::cmp::Ordering;
use std::sync::Arc;

use leptos::prelude::*;
use play::{GameState, PickIntent, Profile, RunIntent, Status};
use words::t;

use super::basic::title;
use super::choices::{Choice, Choices};
use super::frame::EndFrame;
use super::split_times::SplitTimes;
use crate::app::daily::{self, Outcome};
use crate::app::friends::FriendsSummary;
use crate::app::handle::App;
use crate::widgets::{Icon, IconPicture};

#[component]
pub fn SoloDialog() -> impl IntoView {
    let app = App::get();
    let (state, profile) = (app.game.read_untracked(), app.profile.read_untracked());
    let (run, is_record) = (state.run(), state.is_new_record());
    let (cause, score, source) = (state.ending(), state.game().score(), state.source());
    let (title, verdict, note) = (title(&state), verdict(&state), note(&state, &profile));
    let splits = run.split_times(&profile);
    let has_won = run.race_result().map_or(state.status() == Status::Won, Ordering::is_gt);
    // A first score is a record, but too easy a one to celebrate.
    let has_confetti = has_won || (is_record && run.score_to_beat() > 0);
    let with_friends = source.daily().filter(|&daily| !profile.friend_runs(daily).is_empty());
    let record = is_record.then(|| run.record_headline());

    let today = state
        .is_another_day()
        .then(|| Choice::new(t!(game_today), Icon::CALENDAR, PickIntent::Today));
    let rewind =
        run.can_rewind().then(|| Choice::new(t!(game_rewind), Icon::REWIND, RunIntent::Rewind));
    let race = best_run_code(&state, &profile)
        .map(|code| Choice::new(t!(ending_race_best), Icon::FLAG, PickIntent::Race(code)));
    let extras = Vec::from_iter([today, rewind, race].into_iter().flatten());

    view! {
        <EndFrame title has_confetti>
            <div class="result" class:record=is_record || has_won>
                <p class="cause">{cause}</p>
                <p class="final"><span class="spoken">" " {t!(game_score)} " "</span><b>{score}</b></p>
                <div class="verdicts">
                    {record.map(|words| view! { <p class="ribbon"><IconPicture icon=Icon::TROPHY /> " " {words}</p> })}
                    <p class="verdict">{verdict}</p>
                    {source.daily().map(|daily| view! { <Outcome daily /> })}
                </div>
                {with_friends.map(|daily| view! { <FriendsSummary daily /> })}
                <SplitTimes splits speed=source.rules().speed />
                <p class="note">{note}</p>
            </div>
            <Choices extras />
        </EndFrame>
    }
}

/// The replay to offer a race against. A race has none, since Play again repeats it.
fn best_run_code(state: &GameState, profile: &Profile) -> Option<Arc<str>> {
    let records = profile.records(state.source());
    let best = *records.best_runs().first()?;
    // Classic starts at 1, so a lower score than this ate nothing worth racing.
    let is_worth_racing = best.score > 1 && !best.replay.is_empty() && state.ghost().is_none();
    is_worth_racing.then(|| best.replay.as_str().into())
}

fn verdict(state: &GameState) -> String {
    let mut lines = Vec::from_iter(state.run().race_standing());
    if state.replay().is_practice {
        lines.push(t!(ending_practice));
    } else if state.ghost().is_none() {
        lines.extend(state.run().gap_to_best());
    }
    lines.join("\n")
}

/// Says how the streak stands after a daily game, and after any other which record is which.
fn note(state: &GameState, profile: &Profile) -> String {
    match state.source().date() {
        Some(_) => daily::streak_note(state, profile),
        None => state.run().other_record(profile).unwrap_or_default(),
    }
}
