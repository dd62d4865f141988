//! The buttons under the board.

use leptos::prelude::*;

use super::app::App;
use super::widgets::{Button, Icon, Keyed, Slider, SpeedPicker};
use crate::game::{Direction, Rules};
use crate::play::input::Intent;
use crate::play::{Choice, Phase, Session};

#[component]
pub fn Controls() -> impl IntoView {
    let app = App::get();
    let label = app.watch(|session| main_label(session).to_owned());
    let key = app.watch(|session| (Situation::of(session) as u8).to_string());
    let others = move || {
        let situation = Situation::of(&app.session.read_untracked());
        match situation {
            Situation::Plain => ().into_any(),
            Situation::Ready => view! { <SpeedOfChoice /> }.into_any(),
            Situation::Pause | Situation::PracticePause => {
                view! { <PauseControls can_rewind=situation == Situation::PracticePause /> }
                    .into_any()
            }
            Situation::Autopilot => view! { <AutopilotControls /> }.into_any(),
            Situation::Replay => view! { <ReplayControls /> }.into_any(),
        }
    };
    view! {
        <div class="controls" hidden=app.watch(Session::shows_ending)>
            <Button label class="primary" on_press=app.sends(Intent::Proceed) />
            <Keyed by=key>{others()}</Keyed>
        </div>
    }
}

fn main_label(session: &Session) -> &'static str {
    match session.phase() {
        Phase::Ready => "Start",
        Phase::Playing => "Pause",
        Phase::Paused => "Resume",
        _ if session.viewing().is_some() => "Watch again",
        // The dialog has a button of that name.
        _ if session.shows_ending() => "",
        Phase::Over | Phase::Won => "Play again",
    }
}

/// Decides which buttons stand beside the main one.
#[derive(Clone, Copy, PartialEq)]
enum Situation {
    Plain,
    Ready,
    Pause,
    PracticePause,
    Autopilot,
    Replay,
}

impl Situation {
    fn of(session: &Session) -> Self {
        let Some(run) = session.live_run() else { return Self::Replay };
        match run.phase() {
            // A daily game and a race have their speed set for them.
            Phase::Ready if session.choice().date().is_none() && run.ghost().is_none() => {
                Self::Ready
            }
            Phase::Playing | Phase::Paused if run.autopilot().is_some() => Self::Autopilot,
            Phase::Paused if run.can_rewind() => Self::PracticePause,
            Phase::Paused => Self::Pause,
            _ => Self::Plain,
        }
    }
}

/// Changes the speed of the chosen game.
#[component]
pub fn SpeedOfChoice() -> impl IntoView {
    let app = App::get();
    let on_pick = move |speed| {
        let mut session = app.session.write();
        let mut setup = *session.choice().rules;
        setup.speed = speed;
        if let Ok(rules) = Rules::new(setup) {
            let choice = Choice { rules, ..session.choice() };
            session.adjust(choice);
        }
    };
    let current = move |()| app.follow().choice().rules.speed;
    view! { <SpeedPicker current=Callback::new(current) on_pick=Callback::new(on_pick) /> }
}

/// Offered only in a pause, where a stray thumb cannot spoil a run with them.
#[component]
fn PauseControls(can_rewind: bool) -> impl IntoView {
    let app = App::get();
    let shows_hints = app.watch(|session| session.run().shows_hints());
    view! {
        <Button label="Hints" pressed=shows_hints on_press=app.sends(Intent::ToggleHints) />
        <Button label="New game" on_press=app.sends(Intent::Restart) />
        <Button label="Autopilot" on_press=app.sends(Intent::ToggleAutopilot) />
        {can_rewind.then(|| view! { <Button label="Rewind" on_press=app.sends(Intent::Rewind) /> })}
    }
}

#[component]
fn AutopilotControls() -> impl IntoView {
    let app = App::get();
    view! {
        <RateButton name="Fast-forward" />
        <Button label="Take over" on_press=app.sends(Intent::ToggleAutopilot) />
    }
}

#[component]
fn RateButton(name: &'static str) -> impl IntoView {
    let app = App::get();
    let label = app.watch(move |session| format!("{name} ×{}", session.rate()));
    view! { <Button label on_press=app.sends(Intent::Faster) /> }
}

#[component]
fn ReplayControls() -> impl IntoView {
    let app = App::get();
    let step = app.watch(|session| session.game().steps());
    let steps = app.watch(|session| session.replay().steps().to_string());
    let seek = Callback::new(move |step| app.session.write().seek(step));
    let race = app.does(|session| {
        let code = session.viewing().map(|viewing| viewing.code.clone());
        session.race(&code.unwrap_or_default());
    });
    let range = move || 0..=app.session.read_untracked().replay().steps();
    let [back, forward] =
        [Direction::Left, Direction::Right].map(|way| app.sends(Intent::Steer(way)));
    view! {
        <Button label="Step back" icon=Icon::STEP_BACK on_press=back />
        <Button label="Step forward" icon=Icon::STEP_FORWARD on_press=forward />
        <RateButton name="Speed" />
        <Button label="Race" on_press=race />
        <Button label="Close replay" icon=Icon::CLOSE on_press=app.does(Session::close_replay) />
        <Keyed by=steps>
            <Slider label="Step" range=range() value=step on_slide=seek />
        </Keyed>
    }
}
