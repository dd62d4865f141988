//! The buttons under the board. The main one has a place of its own, so it never moves.

use leptos::prelude::*;

use super::app::App;
use super::level::LevelControls;
use super::sharing::{ShareRun, Sharing, SharingStatus};
use super::widgets::{Button, Icon, Slider, SpeedPicker};
use crate::game::Direction;
use crate::play::input::Intent;
use crate::play::{Cover, Navigation, Phase, Stage};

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
    let app = App::get();
    let (extras, cover) = (app.stage.watch(Extras::of), app.cover());
    let label = app.stage.watch(|stage| main_label(stage).to_owned());
    let is_level =
        app.stage.watch(|stage| stage.live_run().is_some_and(|run| run.level().is_some()));
    view! {
        <div class="controls">
            // The end dialog has buttons of the same names.
            <Show when=move || cover.get() != Some(Cover::Result)>
                <Button label class="primary" on_press=app.sends(Intent::Proceed) />
                <div class="extras">
                    <Show when=move || is_level.get()>
                        <LevelControls />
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

/// Offered only in a pause, away from a thumb that is steering.
#[component]
fn PauseControls() -> impl IntoView {
    let app = App::get();
    let shows_hints = app.stage.watch(|stage| stage.run().shows_hints());
    let is_practice = app.stage.watch(|stage| stage.replay().is_practice);
    let is_at_start = app.stage.watch(|stage| !stage.run().can_rewind());
    let is_another_day = app.stage.watch(Stage::is_another_day);
    let has_seats = app.stage.watch(Stage::has_seats);
    let can_finish = app.stage.watch(|stage| stage.run().can_finish());
    view! {
        <Show when=move || can_finish.get()>
            <Button label="Finish" on_press=app.sends(Intent::Finish) />
        </Show>
        <Show when=move || is_practice.get() && !has_seats.get()>
            <Button label="Rewind" disabled=is_at_start on_press=app.sends(Intent::Rewind) />
        </Show>
        <Show when=move || !has_seats.get()>
            <Button label="Hints" pressed=shows_hints on_press=app.sends(Intent::ToggleHints) />
            <Button label="Autopilot" on_press=app.sends(Intent::ToggleAutopilot) />
        </Show>
        <Button label="New game" on_press=app.sends(Intent::Restart) />
        <Show when=move || is_another_day.get() && !is_practice.get()>
            <TodayButton />
        </Show>
    }
}

/// What the end dialog offered, for a player who closed it to look at the board.
#[component]
fn ResultControls() -> impl IntoView {
    let sharing = Sharing::default();
    // A level is shared only with a run that shows it can be won.
    let may_share =
        App::get().stage.watch(|it| it.run().level().is_none() || it.run().is_fair_win());
    view! {
        <Show when=move || may_share.get()>
            <ShareRun sharing />
        </Show>
        <SharingStatus sharing />
    }
}

#[component]
fn RateButton(name: &'static str) -> impl IntoView {
    let app = App::get();
    let label = app.stage.watch(move |stage| format!("{name} ×{}", stage.rate()));
    view! { <Button label class="rate" on_press=app.sends(Intent::Faster) /> }
}

#[component]
fn ReplayControls() -> impl IntoView {
    let app = App::get();
    let step = app.stage.watch(|stage| stage.viewing().map_or(0, |viewing| viewing.position()));
    let steps = app.stage.watch(|stage| stage.replay().steps());
    let seek = Callback::new(move |step| app.send(Intent::Seek(step)));
    let is_challenge = app.navigation.watch(Navigation::is_challenge);
    let can_be_raced = app.stage.watch(|stage| stage.replay().scenario.can_be_raced());
    let [back, forward] =
        [Direction::Left, Direction::Right].map(|way| app.sends(Intent::Steer(way)));
    view! {
        <Slider label="Step" min=0 max=steps value=step on_slide=seek />
        <Button label="Step back" icon=Icon::STEP_BACK on_press=back />
        <Button label="Step forward" icon=Icon::STEP_FORWARD on_press=forward />
        <RateButton name="Speed" />
        // A challenge has this button at its head.
        <Show when=move || can_be_raced.get() && !is_challenge.get()>
            <RaceButton class="" />
        </Show>
        <Button label="Close replay" icon=Icon::CLOSE on_press=app.sends(Intent::CloseReplay) />
    }
}

/// Starts a race against the replay on show.
#[component]
pub fn RaceButton(class: &'static str) -> impl IntoView {
    let app = App::get();
    let race = Callback::new(move |()| {
        let code = app.stage.read_untracked().viewing().map(|it| it.playback.code().clone());
        code.into_iter().for_each(|code| app.send(Intent::Race(code)));
    });
    view! { <Button label="Race" class on_press=race /> }
}
