//! The texts of a game for one snake.

use play::input::Action;
use play::profile::Settings;
use play::{GameState, Run, Status};
use words::{list, t};

use crate::app::page::question_text::QuestionText;
use crate::browser::dom::is_touch_device;

pub fn aim() -> String {
    t!(help_aim)
}

pub fn caption(state: &GameState, start_prompt: &str) -> String {
    let mut parts = Vec::new();
    match state.viewing() {
        Some(viewing) => {
            let (step, steps) = (state.game().steps(), state.replay().steps());
            parts.push(t!(replay_caption, score = viewing.playback().final_score(), step, steps));
        }
        None => {
            let run = state.run();
            parts.extend(state.is_another_day().then(|| t!(game_another_day)));
            parts.extend(status(state, run, start_prompt));
            parts.extend(way_to_finish(run));
            parts.extend(run.hint_in_words(state.orientation()));
            parts.extend(run.race_standing());
        }
    }
    parts.extend(state.replay().is_practice.then(|| t!(game_practice)));
    list::details(parts)
}

fn status(state: &GameState, run: &Run, start_prompt: &str) -> Option<String> {
    Some(match run.status() {
        Status::Ready => start_prompt.into(),
        _ if state.first_escape_step().is_some() => t!(game_way_out),
        Status::Paused => t!(game_paused),
        Status::Over | Status::Won => state.ending(),
        Status::Playing if run.is_sure_win() => t!(game_autopilot_will_win),
        Status::Playing if run.has_autopilot() => t!(game_autopilot_trying),
        Status::Playing if run.is_blocked() => t!(game_blocked),
        Status::Playing if run.is_new_record() => t!(game_best_so_far),
        Status::Playing => return None,
    })
}

fn way_to_finish(run: &Run) -> Option<String> {
    match run.can_finish() {
        true if run.game().is_stalled() => Some(t!(game_stalled)),
        true if !run.has_autopilot() => Some(t!(game_can_finish)),
        _ => None,
    }
}

pub fn restart_question(state: &GameState, settings: &Settings) -> QuestionText {
    let score = state.game().score();
    let shortcut = settings.bindings.of(Action::Restart).next().filter(|_| !is_touch_device());
    QuestionText {
        title: t!(game_restart_title),
        consequence: match shortcut {
            Some(key) => t!(game_restart_consequence_with_key, score, key = key.label()),
            None => t!(game_restart_consequence, score),
        },
        confirm: t!(game_restart_confirm),
    }
}
