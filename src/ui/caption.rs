use leptos::prelude::*;

use super::app::App;
use super::words;
use crate::play::{Phase, Run, Stage};

/// One line under the board on what is going on, and its counterpart for screen readers.
#[component]
pub fn Caption() -> impl IntoView {
    let app = App::get();
    let steering = app.profile.watch(|profile| words::steering(profile.settings()));
    let text = app.stage.watch(move |stage| {
        let has_rivals = stage.live_run().is_some_and(|run| run.seats().rivals() > 0);
        if has_rivals && !app.late_module.has_arrived() {
            return "Waiting for the rivals to load…".into();
        }
        caption(stage, &steering.read())
    });
    view! {
        <p class="caption">{text}</p>
        <p class="spoken" aria-live="polite" aria-atomic="true">
            {app.stage.watch(Stage::announcement)}
        </p>
    }
}

fn caption(stage: &Stage, steering: &str) -> String {
    if stage.has_seats() {
        return super::versus::caption(stage);
    }
    let mut parts = Vec::new();
    match stage.viewing() {
        Some(viewing) => {
            let (step, steps) = (stage.game().steps(), stage.replay().steps());
            parts.push(format!(
                "Replay · final score {} · step {step} of {steps}",
                viewing.playback.final_score()
            ));
        }
        None => {
            let run = stage.run();
            parts.extend(super::level::aim(stage));
            parts.extend(stage.is_another_day().then(|| "Not today's daily game".into()));
            parts.extend((run.phase() == Phase::Ready).then(|| format!("{steering} to start")));
            parts.extend(state(stage, run).map(String::from));
            parts.extend(run.hint_in_words());
            parts.extend(run.race_standing());
        }
    }
    if stage.replay().is_practice {
        parts.push("Practice".into());
    }
    parts.join(" · ")
}

fn state(stage: &Stage, run: &Run) -> Option<&'static str> {
    match (run.phase(), run.autopilot()) {
        (Phase::Ready, _) => None,
        _ if stage.first_step_out().is_some() => Some("The line shows a way out. Steer to try it"),
        (Phase::Paused, _) => Some("Paused"),
        (Phase::Over | Phase::Won, _) => Some(stage.ending()),
        _ if run.is_sure_win() => Some("The autopilot will fill the board. Steer to take over"),
        (_, Some(_)) => Some("The autopilot is doing its best. Steer to take over"),
        _ if run.is_blocked() => Some("Waiting for a safe turn"),
        _ if run.is_new_record() => Some("Best score so far"),
        _ => run.can_finish().then_some("Pause when you want to finish"),
    }
}
