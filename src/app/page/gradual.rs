//! Does work between the steps of a game that is in play.
//!
//! A browser compiles each function when it first runs. Building the whole app at once would hold
//! up a slow phone for longer than a step.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use play::{GameState, Status};

use crate::widgets::Part;
use crate::widgets::lifetime::keep;

/// The step is drawn in this time. The job then has the rest of the time to the next step.
const DELAY_MILLIS: u32 = 20;

pub type Job = Box<dyn FnOnce()>;

/// Runs the jobs in order: one after each step while the game plays, and otherwise all at once.
pub fn run_gradually(game: Part<GameState>, jobs: Vec<Job>) {
    let playing_step =
        game.watch(|state| (state.status() == Status::Playing).then(|| state.game().steps()));
    let owner = StoredValue::new(Owner::current().unwrap_or_default().downgrade());
    let jobs = StoredValue::new_local(jobs.into_iter());
    let run = move |count| {
        let due: Vec<Job> = jobs.write_value().by_ref().take(count).collect();
        // What a job makes has to outlive the effect that runs it.
        if let Some(owner) = owner.read_value().upgrade() {
            due.into_iter().for_each(|job| owner.with(|| untrack(job)));
        }
    };
    keep(RenderEffect::new(move |previous: Option<()>| {
        if jobs.read_value().len() == 0 {
            return;
        }
        if playing_step.get().is_none() {
            run(usize::MAX);
        } else if previous.is_some() {
            keep(Timeout::new(DELAY_MILLIS, move || run(1)));
        }
    }));
}
