//! The dialog at the end of a game for one snake.

use std::sync::Arc;

use leptos::prelude::*;
use play::{GameState, PickIntent, Profile, RunIntent, Status};
use words::{list, t};

use super::buttons::{EarnedButton, MainActions, OptionalButton};
use super::frame::{EndFrame, title};
use super::split_times::SplitTimes;
use crate::app::daily;
use crate::app::daily::Medals;
use crate::app::handle::App;
use crate::app::sharing::{ShareRun, Sharing, SharingStatus};

#[component]
pub fn SoloDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let (state, profile) = (app.game.read_untracked(), app.profile.read_untracked());
    let (has_won, is_record) = (state.status() == Status::Won, state.is_new_record());
    let (cause, score, source) = (state.ending(), state.game().score(), state.source());
    let (title, verdict, note) = (title(&state), verdict(&state), daily_note(&state, &profile));
    let splits = state.run().split_times(&profile);
    // A first score is a record, but too easy a one to celebrate.
    let has_confetti = has_won || (is_record && state.run().score_to_beat() > 0);
    let medal_score = if state.replay().is_practice { 0 } else { score.into() };

    let try_from_here = state.crash().map(|_| app.sends(RunIntent::TryFromHere));
    let rewind = state.run().can_rewind().then(|| app.sends(RunIntent::Rewind));
    let race = best_run_code(&state, &profile).map(|code| app.sends(PickIntent::Race(code)));
    let today = state.is_another_day().then(|| app.sends(PickIntent::Today));

    view! {
        <EndFrame title has_confetti>
            <div class="result" class:record=is_record || has_won>
                <p class="cause">{cause}</p>
                <p class="final"><span class="spoken">" " {t!(game_score)} " "</span><b>{score}</b></p>
                <p class="verdict">{verdict}</p>
                {source.date().map(|_| view! { <Medals rules=source.rules() score=medal_score /> })}
                <SplitTimes splits speed=source.rules().speed />
                <p class="note">{note}</p>
            </div>
            <MainActions>
                <ShareRun sharing />
            </MainActions>
            <div class="row">
                <OptionalButton label=t!(ending_try_from_here) class="quiet" on_press=try_from_here />
                <OptionalButton label=t!(game_rewind) class="quiet" on_press=rewind />
                <OptionalButton label=t!(ending_race_best) class="quiet" on_press=race />
                <OptionalButton label=t!(game_today) class="quiet" on_press=today />
                <EarnedButton />
            </div>
            <SharingStatus sharing />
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
    let mut lines = Vec::from_iter(state.is_new_record().then(|| t!(ending_new_record)));
    lines.extend(state.run().race_standing());
    if state.replay().is_practice {
        lines.push(t!(ending_practice));
    } else if state.ghost().is_none() {
        lines.extend(state.run().gap_to_best());
    }
    lines.join("\n")
}

/// After a daily game, gives the streak and the time until the next one.
fn daily_note(state: &GameState, profile: &Profile) -> String {
    match state.source().date() {
        Some(_) if state.is_another_day() => t!(game_another_day),
        Some(today) => list::details([
            t!(ending_streak, streak = profile.streak(today)),
            daily::time_to_next(),
        ]),
        None => String::new(),
    }
}
