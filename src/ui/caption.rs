use leptos::prelude::*;

use super::app::App;
use crate::play::{Phase, Run, Session};

/// One line under the board on what is going on, and its counterpart for screen readers.
#[component]
pub fn Caption() -> impl IntoView {
    let app = App::get();
    view! {
        <p class="caption">{app.watch(caption)}</p>
        <p class="spoken" aria-live="polite" aria-atomic="true">
            {app.watch(Session::announcement)}
        </p>
    }
}

fn caption(session: &Session) -> String {
    let mut parts = Vec::new();
    match session.viewing() {
        Some(viewing) => {
            let (step, steps) = (session.game().steps(), session.replay().steps());
            parts.push(format!(
                "Replay · final score {} · step {step} of {steps}",
                viewing.playback.final_score()
            ));
        }
        None => {
            let run = session.run();
            parts.extend(state(session, run).map(String::from));
            parts.extend(run.hint().map(|hint| {
                let warning = if hint.warning { "Trap ahead! " } else { "" };
                format!("{warning}Hint: {}", hint.direction.name())
            }));
            parts.extend(race_standing(run));
        }
    }
    if session.replay().is_practice {
        parts.push("Practice".into());
    }
    parts.join(" · ")
}

fn state(session: &Session, run: &Run) -> Option<&'static str> {
    match (run.phase(), run.autopilot()) {
        (Phase::Ready, _) => Some("Press an arrow key or swipe to start"),
        (Phase::Paused, _) => Some("Paused"),
        (Phase::Over | Phase::Won, _) => Some(session.ending()),
        _ if run.is_sure_win() => Some("The autopilot will fill the board. Steer to take over"),
        (_, Some(_)) => Some("The autopilot is doing its best. Steer to take over"),
        _ if run.is_blocked() => Some("Waiting for a safe turn"),
        _ => session.is_new_record().then_some("Best score so far"),
    }
}

/// Compares the two scores after the same number of steps.
pub fn race_standing(run: &Run) -> Option<String> {
    let (own, ghost) = (run.game().score(), run.ghost()?.game().score());
    let lead = own.abs_diff(ghost);
    Some(match own.cmp(&ghost) {
        std::cmp::Ordering::Greater => format!("You are {lead} ahead of the ghost"),
        std::cmp::Ordering::Less => format!("The ghost is {lead} ahead"),
        std::cmp::Ordering::Equal => "Level with the ghost".into(),
    })
}
