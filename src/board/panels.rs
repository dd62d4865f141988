//! What stands above and below the grid.

use leptos::prelude::*;
use play::{GameIntent, GameState, Status};

use super::controls::Controls;
use super::words::BoardWords;
use crate::widgets::{Part, handler};

#[component]
pub fn Scores(state: Part<GameState>, words: StoredValue<BoardWords>) -> impl IntoView {
    let score = state.watch(|state| state.game().score().to_string());
    let top_score = state.watch(|state| {
        let running = if state.run().counts() { state.game().score() } else { 0 };
        state.top_score().max(running.into()).to_string()
    });
    let words = words.get_value();
    view! {
        <div class="scores">
            <p>{words.score} <b id="score">{score}</b></p>
            <p>{words.top_score} <b id="top-score">{top_score}</b></p>
        </div>
    }
}

/// A line on what is going on, and the button that starts, pauses and resumes.
#[component]
pub fn Footer(controls: Controls, words: StoredValue<BoardWords>) -> impl IntoView {
    let state = Part::new(controls.state);
    let caption = state.watch(move |state| match (state.status(), state.countdown()) {
        (_, Some(count)) => count.to_string(),
        (Status::Ready, _) => words.read_value().how_to_start.clone(),
        (Status::Paused, _) => words.read_value().paused.clone(),
        (Status::Playing | Status::Over | Status::Won, _) => String::new(),
    });
    let label = state.watch(move |state| {
        let words = words.read_value();
        match state.status() {
            Status::Ready => words.start.clone(),
            Status::Playing => words.pause.clone(),
            Status::Paused => words.resume.clone(),
            Status::Over | Status::Won => words.play_again.clone(),
        }
    });
    let proceed = move |_| {
        controls.send(GameIntent::Proceed);
        controls.focus();
    };
    view! {
        <p class="caption" aria-live="polite">{caption}</p>
        <div class="controls">
            // The dialog has a button of the same name.
            <button class="primary" hidden=state.watch(GameState::shows_end_dialog) on:click=handler(proceed)>
                {label}
            </button>
        </div>
    }
}
