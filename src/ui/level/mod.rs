//! What a level adds to the board: its goal, its stars, its buttons and its result.

mod card;
mod result;

pub use card::LevelCard;
use leptos::prelude::*;
pub use result::LevelDialog;

use super::app::App;
use super::widgets::Button;
use super::words;
use crate::game::level::Level;
use crate::play::input::Intent;
use crate::play::{Choice, Phase, Screen, Stage};
use crate::quest::{Feat, MOST_STARS};

/// Such as "3. Over the Edge". It is a player's text, and so never markup.
pub fn heading(choice: Choice, level: &Level) -> String {
    let number = choice.quest_number().map(|number| format!("{number}. "));
    number.unwrap_or_default() + words::title_of_sketch(level)
}

/// Such as "★★☆".
pub fn stars(count: u8) -> String {
    (0..MOST_STARS).map(|star| if star < count { '★' } else { '☆' }).collect()
}

/// Such as "within 170 steps".
fn demand(feat: Feat) -> String {
    match feat {
        Feat::WithinSteps(steps) => format!("within {steps} steps"),
        Feat::Score(score) => format!("with a score of {score}"),
    }
}

/// The goal, while it is still to be met.
pub fn aim(stage: &Stage) -> Option<String> {
    let run = stage.live_run().filter(|run| !run.phase().has_ended())?;
    Some(run.level()?.goal.to_string())
}

/// The buttons under the board that only a level has.
#[component]
pub fn LevelControls() -> impl IntoView {
    let app = App::get();
    let has = |look: fn(&Stage) -> bool| app.stage.watch(look);
    let is_puzzle = has(|stage| stage.run().is_puzzle() && stage.run().autopilot().is_none());
    let is_at_start = has(|stage| !stage.run().can_undo());
    let is_trial = has(|stage| stage.run().is_trial());
    let is_ready = has(|stage| stage.phase() == Phase::Ready);
    let is_quest = has(|stage| stage.choice().quest_number().is_some());
    let is_playing = has(|stage| stage.phase() == Phase::Playing);
    let ghost = app.stage.watch(|stage| stage.run().ghost().map(|ghost| ghost.code().clone()));
    let watch = Callback::new(move |()| {
        ghost.get_untracked().into_iter().for_each(|code| app.send(Intent::WatchReplay(code)));
    });

    view! {
        <Show when=move || is_puzzle.get() && !is_ready.get()>
            <Button label="Undo" disabled=is_at_start on_press=app.sends(Intent::Undo) />
        </Show>
        <Show when=move || is_puzzle.get() && is_playing.get()>
            <Button label="Start over" on_press=app.sends(Intent::Restart) />
        </Show>
        <Show when=move || is_ready.get() && is_quest.get()>
            <Button label="Map" on_press=app.sends(Intent::Show(Screen::Quest)) />
        </Show>
        <Show when=move || is_ready.get() && ghost.read().is_some()>
            <Button label="Watch the ghost" on_press=watch />
        </Show>
        <Show when=move || is_ready.get() && !is_trial.get()>
            <Button label="Edit a copy" on_press=app.sends(Intent::EditLevel) />
        </Show>
        <Show when=move || is_trial.get()>
            <Button label="Edit" on_press=app.sends(Intent::EditLevel) />
        </Show>
    }
}
