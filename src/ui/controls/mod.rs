//! The buttons under the board. The main one has a place of its own, so it never moves.

mod pause;
mod replay;

use leptos::prelude::*;
use pause::PauseControls;
pub use replay::RaceButton;
use replay::{RateButton, ReplayControls};

use super::app::App;
use super::later::{LateView, Later};
use super::sharing::{ShareRun, Sharing, SharingStatus};
use super::widgets::{Button, SpeedPicker};
use crate::play::input::Intent;
use crate::play::{Cover, Phase, Stage};

/// The buttons that stand beside the main one.
#[derive(Clone, Copy, PartialEq)]
enum Extras {
    None,
    Speeds,
    Today,
    Pause,
    Autopilot,
    Result,
    Replay,
}

impl Extras {
    fn of(stage: &Stage) -> Self {
        let Some(run) = stage.live_run() else { return Self::Replay };
        match run.phase() {
            Phase::Ready if stage.is_another_day() => Self::Today,
            Phase::Ready if run.may_change_speed() => Self::Speeds,
            Phase::Playing | Phase::Paused if run.autopilot().is_some() => Self::Autopilot,
            Phase::Paused => Self::Pause,
            Phase::Over | Phase::Won => Self::Result,
            Phase::Ready | Phase::Playing => Self::None,
        }
    }
}

#[component]
pub fn Controls() -> impl IntoView {
    let cover = App::get().cover();
    view! {
        <div class="controls">
            // The end dialog has buttons of the same names.
            <Show when=move || cover.get() != Some(Cover::Result)>
                <Buttons />
            </Show>
        </div>
    }
}

#[component]
fn Buttons() -> impl IntoView {
    let app = App::get();
    let extras = app.stage.watch(Extras::of);
    let label = app.stage.watch(|stage| main_label(stage).to_owned());
    let is_level =
        app.stage.watch(|stage| stage.live_run().is_some_and(|run| run.level().is_some()));
    view! {
        <Button label class="primary" on_press=app.sends(Intent::Proceed) />
        <div class="extras">
            <Show when=move || is_level.get()>
                <Later view=LateView::LevelControls />
            </Show>
            <Show when=move || extras.get() == Extras::Speeds>
                <SpeedOfChoice />
            </Show>
            <Show when=move || extras.get() == Extras::Today>
                <TodayButton />
            </Show>
            <Show when=move || extras.get() == Extras::Pause>
                <PauseControls />
            </Show>
            <Show when=move || extras.get() == Extras::Autopilot>
                <Button label="Take over" on_press=app.sends(Intent::ToggleAutopilot) />
                <RateButton name="Fast-forward" />
            </Show>
            <Show when=move || extras.get() == Extras::Result>
                <ResultControls />
            </Show>
            <Show when=move || extras.get() == Extras::Replay>
                <ReplayControls />
            </Show>
        </div>
    }
}

fn main_label(stage: &Stage) -> &'static str {
    match stage.phase() {
        Phase::Ready => "Start",
        Phase::Playing => "Pause",
        Phase::Paused => "Resume",
        Phase::Over | Phase::Won if stage.viewing().is_some() => "Watch again",
        Phase::Won if stage.run().won_level().is_some() => "Go on",
        Phase::Over | Phase::Won => "Play again",
    }
}

/// Changes the speed of the chosen game.
#[component]
pub fn SpeedOfChoice() -> impl IntoView {
    let app = App::get();
    let speed = app.stage.watch(|stage| stage.run().choice.rules.speed);
    let on_pick = Callback::new(move |speed| app.send(Intent::ChooseSpeed(speed)));
    view! { <SpeedPicker speed on_pick /> }
}

/// Offered beside the daily game of another date.
#[component]
pub fn TodayButton() -> impl IntoView {
    view! { <Button label="Today's game" on_press=App::get().sends(Intent::ChooseToday) /> }
}

/// What the end dialog offered, for a player who closed it to look at the board.
#[component]
fn ResultControls() -> impl IntoView {
    let sharing = Sharing::default();
    view! {
        <ShareRun sharing />
        <SharingStatus sharing />
    }
}
