//! The buttons under the board. The main one has a place of its own, so it never moves.

use leptos::prelude::*;
use play::{GameIntent, GameState, OpenDialog, PickIntent, Run, RunIntent, Status};
use words::t;

use super::pause::PauseControls;
use super::today::TodayButton;
use crate::app::ending::ResultControls;
use crate::app::handle::App;
use crate::app::level::LevelControls;
use crate::app::replay::controls::{RateButton, ReplayControls};
use crate::widgets::{Button, Show, SpeedPicker};

/// Which buttons stand beside the main one.
#[derive(Clone, Copy, PartialEq)]
enum SideButtons {
    None,
    Speeds,
    Today,
    Pause,
    Autopilot,
    Result,
    Replay,
}

impl SideButtons {
    fn of(state: &GameState) -> Self {
        let Some(run) = state.live_run() else { return Self::Replay };
        match run.status() {
            Status::Ready if state.is_another_day() => Self::Today,
            Status::Ready if run.may_change_speed() => Self::Speeds,
            Status::Playing | Status::Paused if run.has_autopilot() => Self::Autopilot,
            Status::Paused => Self::Pause,
            Status::Over | Status::Won => Self::Result,
            Status::Ready | Status::Playing => Self::None,
        }
    }
}

#[component]
pub fn Controls() -> impl IntoView {
    let open_dialog = App::get().open_dialog();
    view! {
        <div class="controls">
            // The end dialog has buttons of the same names.
            <Show when=move || open_dialog.get() != Some(OpenDialog::Result)>
                <Buttons />
            </Show>
        </div>
    }
}

#[component]
fn Buttons() -> impl IntoView {
    let app = App::get();
    let side_buttons = app.watch_steady(SideButtons::of);
    let label = app.watch_steady(main_label);
    let is_level =
        app.watch_steady(|state| state.live_run().is_some_and(|run| run.level().is_some()));
    let can_finish = app.game.watch(|state| state.live_run().is_some_and(Run::can_finish));
    view! {
        <Button label class="primary" on_press=app.sends(GameIntent::Proceed) />
        <div class="extras">
            <Show when=move || is_level.get()>
                <LevelControls />
            </Show>
            <Show when=move || side_buttons.get() == SideButtons::Speeds>
                <GameSpeedPicker />
            </Show>
            <Show when=move || side_buttons.get() == SideButtons::Today>
                <TodayButton />
            </Show>
            <Show when=move || side_buttons.get() == SideButtons::Pause>
                <PauseControls />
            </Show>
            <Show when=move || side_buttons.get() == SideButtons::Autopilot>
                <Button label=t!(game_take_over) on_press=app.sends(RunIntent::ToggleAutopilot) />
                <RateButton label_of=|rate| t!(game_fast_forward, rate) />
            </Show>
            <Show when=move || side_buttons.get() == SideButtons::Result>
                <ResultControls />
            </Show>
            <Show when=move || side_buttons.get() == SideButtons::Replay>
                <ReplayControls />
            </Show>
            <Show when=move || can_finish.get()>
                <Button label=t!(game_finish) on_press=app.sends(RunIntent::Finish) />
            </Show>
        </div>
    }
}

fn main_label(state: &GameState) -> String {
    match state.status() {
        Status::Ready => t!(game_start),
        Status::Playing => t!(game_pause),
        Status::Paused => t!(game_resume),
        Status::Over | Status::Won if state.viewing().is_some() => t!(replay_watch_again),
        Status::Won if state.run().won_level().is_some() => t!(level_go_on),
        Status::Over | Status::Won => t!(game_play_again),
    }
}

/// Changes the speed of the chosen game.
#[component]
pub fn GameSpeedPicker() -> impl IntoView {
    let app = App::get();
    let speed = app.game.watch(|state| state.run().source().rules().speed);
    let on_pick = Callback::new(move |speed| app.send(PickIntent::Speed(speed)));
    view! { <SpeedPicker speed on_pick /> }
}
