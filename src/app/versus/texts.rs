//! The texts of a match that other panels show.

use play::{GameState, Status, Verdict};
use words::{list, t};

use crate::app::ending;
use crate::app::page::question_text::QuestionText;

pub fn aim() -> String {
    t!(match_aim)
}

pub fn caption(state: &GameState) -> String {
    let round = state.round_title();
    let Some(run) = state.live_run() else {
        let (step, steps) = (state.game().steps(), state.replay().steps());
        return t!(match_replay_caption, round, step, steps);
    };
    let status = match (run.status(), state.verdict()) {
        (Status::Ready, _) => t!(match_ready),
        (Status::Paused, _) if run.is_deserted() => t!(match_deserted),
        (Status::Paused, _) => t!(game_paused),
        (Status::Over | Status::Won, Some(Verdict { headline, reason, .. })) => {
            return list::sentences([headline, reason]);
        }
        (_, Some(_)) if run.is_manual() => t!(match_steer_for_next_round),
        _ if run.has_autopilot() => t!(match_autopilot),
        (_, Some(_)) => String::new(),
        (_, None) => state.last_out(),
    };
    list::details([round, status])
}

pub fn restart_question(state: &GameState) -> QuestionText {
    let has_rivals = state.run().seats().rivals() > 0;
    QuestionText {
        title: t!(match_restart_title),
        consequence: if has_rivals {
            t!(match_restart_is_loss)
        } else {
            t!(match_restart_consequence)
        },
        confirm: t!(match_restart_confirm),
    }
}

/// The title of the end dialog, which names the winner.
pub fn end_title(state: &GameState) -> String {
    state.verdict().map_or_else(|| ending::title(state), |verdict| verdict.headline)
}
