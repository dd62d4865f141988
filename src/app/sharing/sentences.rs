//! What the player says beside the link to a run.

use std::cmp::Ordering::{Equal, Greater, Less};

use engine::Replay;
use play::Run;
use words::t;

/// Invites a friend to a run. A level and a match have no `score` to speak of.
pub fn challenge(replay: &Replay, score: Option<u64>) -> String {
    match score {
        _ if replay.scenario.level().is_some() => t!(sharing_challenge_level),
        Some(score) if replay.scenario.can_be_raced() => match replay.is_practice {
            true => t!(sharing_challenge_practice, score),
            false => t!(sharing_challenge, score),
        },
        _ => t!(sharing_challenge_match),
    }
}

/// Tells a friend how the race against their ghost has ended.
pub fn answer(run: &Run) -> Option<String> {
    let (own, other) = (run.game().score(), run.ghost()?.final_score());
    Some(match (run.race_result()?, run.level()) {
        (Greater, None) => t!(sharing_answer_won, own, other),
        (Less, None) => t!(sharing_answer_lost, own, other),
        (Equal, None) => t!(sharing_answer_drawn, own),
        (Greater, Some(_)) => t!(sharing_answer_won_level),
        (Less | Equal, Some(_)) => t!(sharing_answer_level),
    })
}
