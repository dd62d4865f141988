//! The dialog at the end of a game for one snake.

use std::sync::Arc;

use leptos::prelude::*;

use super::laps::Laps;
use super::{EarnedButton, EndFrame, LeaveButton, Offer};
use crate::play::input::Intent;
use crate::play::{Phase, Profile, Stage};
use crate::ui::app::App;
use crate::ui::daily::{self, Medals};
use crate::ui::sharing::{ShareRun, Sharing};

#[component]
pub fn SoloDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let (stage, profile) = (app.stage.read_untracked(), app.profile.read_untracked());
    let (has_won, is_record) = (stage.phase() == Phase::Won, stage.is_new_record());
    let (cause, score, choice) = (stage.ending(), stage.game().score(), stage.choice());
    let (verdict, note) = (verdict(&stage), note(&stage, &profile));
    let laps = stage.run().laps(&profile);
    // A first score is a record, but nothing to shout about.
    let is_celebrated = has_won || (is_record && stage.run().score_to_beat > 0);
    let medal_score = if stage.replay().is_practice { 0 } else { score.into() };

    let try_again = stage.crash().map(|_| Intent::TryFromHere);
    let rewind = stage.run().can_rewind().then_some(Intent::Rewind);
    let race = best_run_code(&stage, &profile).map(Intent::Race);
    let today = stage.is_another_day().then_some(Intent::ChooseToday);

    view! {
        <EndFrame is_celebrated sharing>
            <div class="result" class:record=is_record || has_won>
                <p class="cause">{cause}</p>
                <p class="final"><span class="spoken">" Score "</span><b>{score}</b></p>
                <p class="verdict">{verdict}</p>
                {choice.date().map(|_| view! { <Medals rules=choice.rules score=medal_score /> })}
                <Laps laps speed=choice.rules.speed />
                <p class="note">{note}</p>
            </div>
            <div class="row actions">
                <Offer label="Play again" class="primary" intent=Intent::Restart />
                <LeaveButton />
                <ShareRun sharing />
            </div>
            <div class="row">
                <Offer label="Try from here" class="quiet" intent=try_again />
                <Offer label="Rewind" class="quiet" intent=rewind />
                <Offer label="Race your best" class="quiet" intent=race />
                <Offer label="Today's game" class="quiet" intent=today />
                <EarnedButton />
            </div>
        </EndFrame>
    }
}

/// In a race, Play again is the way to race again.
fn best_run_code(stage: &Stage, profile: &Profile) -> Option<Arc<str>> {
    let records = profile.records(stage.choice());
    let best = *records.best_runs().first()?;
    // Classic starts at 1, so a lower score than this ate nothing worth racing.
    let is_worth_it = best.score > 1 && !best.replay.is_empty() && stage.ghost().is_none();
    is_worth_it.then(|| best.replay.as_str().into())
}

fn verdict(stage: &Stage) -> String {
    let mut parts = Vec::from_iter(stage.is_new_record().then(|| "★ New record!".into()));
    parts.extend(stage.run().race_standing());
    if stage.replay().is_practice {
        parts.push("Practice sets no record".into());
    } else if stage.ghost().is_none() {
        parts.extend(stage.run().gap_to_best());
    }
    parts.join("\n")
}

/// What a daily game means for the days to come.
fn note(stage: &Stage, profile: &Profile) -> String {
    match stage.choice().date() {
        Some(_) if stage.is_another_day() => "Not today's daily game".into(),
        Some(today) => format!("🔥 Streak {} · {}", profile.streak(today), daily::time_to_next()),
        None => String::new(),
    }
}
