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
    let situation = app.watch(|session| situation(session).to_owned());
    let others = move || match situation.read_untracked().as_str() {
        "replay" => view! { <ReplayControls /> }.into_any(),
        "autopilot" => view! { <AutopilotControls /> }.into_any(),
        "ready" => view! { <SpeedOfChoice /> }.into_any(),
        "none" => ().into_any(),
        _ => view! { <RunControls /> }.into_any(),
    };
    view! {
        <div class="controls" hidden=app.watch(Session::shows_ending)>
            <Button label class="primary" on_press=app.sends(Intent::Proceed) />
            <Keyed by=situation>{others()}</Keyed>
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

fn situation(session: &Session) -> &'static str {
    let Some(run) = session.live_run() else { return "replay" };
    match run.phase() {
        Phase::Ready if session.choice().date().is_none() && run.ghost().is_none() => "ready",
        Phase::Ready | Phase::Over | Phase::Won => "none",
        _ if run.autopilot().is_some() => "autopilot",
        Phase::Paused if run.can_rewind() => "practice pause",
        Phase::Paused => "pause",
        Phase::Playing => "run",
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
    let current = move || app.session.read().choice().rules.speed;
    view! { <SpeedPicker current=Signal::derive(current) on_pick=Callback::new(on_pick) /> }
}

#[component]
fn RunControls() -> impl IntoView {
    let app = App::get();
    let session = app.session.read_untracked();
    let (is_paused, can_rewind) = (session.phase() == Phase::Paused, session.run().can_rewind());
    drop(session);

    let shows_hints = app.watch(|session| session.run().shows_hints());
    // Only in a pause, where a stray thumb cannot spoil a run with them.
    let for_a_pause = [
        (is_paused, "New game", Intent::Restart),
        (is_paused, "Autopilot", Intent::ToggleAutopilot),
        (can_rewind, "Rewind", Intent::Rewind),
    ];
    let buttons = for_a_pause.into_iter().filter(|(is_offered, ..)| *is_offered);
    view! {
        {is_paused.then(|| view! { <Button label="Hints" pressed=shows_hints on_press=app.sends(Intent::ToggleHints) /> })}
        {buttons.map(|(_, label, intent)| view! { <Button label on_press=app.sends(intent) /> }).collect_view()}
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
    view! {
        <Button label="Step back" icon=Icon::STEP_BACK on_press=app.sends(Intent::Steer(Direction::Left)) />
        <Button label="Step forward" icon=Icon::STEP_FORWARD on_press=app.sends(Intent::Steer(Direction::Right)) />
        <RateButton name="Speed" />
        <Button label="Race" on_press=race />
        <Button label="Close replay" icon=Icon::CLOSE on_press=app.does(Session::close_replay) />
        <Keyed by=steps>
            <Slider label="Step" range=0..=app.session.read_untracked().replay().steps() value=step on_slide=seek />
        </Keyed>
    }
}

/// Four arrows for players who would rather tap than swipe.
#[component]
pub fn DirectionPad() -> impl IntoView {
    let app = App::get();
    let arrows = Direction::ALL.map(|direction| {
        let steer = move || app.send(Intent::Steer(direction));
        view! {
            <button
                aria-label=direction.name()
                // A click comes only when the finger lifts, which is too late for a turn.
                on:pointerdown=move |event| {
                    event.prevent_default();
                    steer();
                }
                on:click=move |event| {
                    if event.detail() == 0 {
                        steer();
                    }
                }
            ></button>
        }
    });
    view! { <div class="pad">{Vec::from(arrows)}</div> }
}
