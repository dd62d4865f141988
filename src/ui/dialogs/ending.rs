//! The dialog at the end of a game.

use std::sync::Arc;

use leptos::prelude::*;

use crate::browser::page;
use crate::play::input::Intent;
use crate::play::{Phase, Profile, Screen, Stage};
use crate::ui::app::App;
use crate::ui::sharing::{ShareRun, Sharing, SharingStatus};
use crate::ui::widgets::{Button, Dialog};

#[component]
pub fn EndDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let (stage, profile) = (app.stage.read_untracked(), app.profile.read_untracked());
    let title = if stage.phase() == Phase::Won { "You win!" } else { "Game over" };
    let (cause, score, verdict) = (stage.ending(), stage.game().score(), verdict(&stage, &profile));
    let class = corner_away_from_crash(&stage);
    let extras = [
        ("Rewind", stage.run().can_rewind().then_some(Intent::Rewind)),
        ("Race your best", best_run_code(&stage, &profile).map(Intent::Race)),
        ("Today's game", stage.is_another_day().then_some(Intent::ChooseToday)),
    ];
    let extras = extras.map(|(label, intent)| {
        intent.map(|intent| view! { <Button label class="quiet" on_press=app.sends(intent) /> })
    });
    let leave = Callback::new(move |()| {
        if !(app.owns_page && page::leave()) {
            app.send(Intent::Show(Screen::Menu));
        }
    });

    view! {
        <Dialog title class on_close=app.sends(Intent::Back)>
            <p class="result">{cause} " Score " <b>{score}</b></p>
            <p class="verdict">{verdict}</p>
            <div class="row">
                <Button label="Play again" class="primary" on_press=app.sends(Intent::Restart) />
                <Button label="Leave" on_press=leave />
                <ShareRun sharing />
            </div>
            <div class="row">{extras.collect_view()}</div>
            <SharingStatus sharing />
        </Dialog>
    }
}

/// In a race, Play again is the way to race again.
fn best_run_code(stage: &Stage, profile: &Profile) -> Option<Arc<str>> {
    let records = profile.records(stage.choice());
    let best = *records.best_runs().first()?;
    // Classic starts at 1, so a lower score than this ate nothing worth racing.
    let is_worth_it = best.score > 1 && !best.replay.is_empty() && stage.ghost().is_none();
    is_worth_it.then(|| best.replay.as_str().into())
}

fn verdict(stage: &Stage, profile: &Profile) -> String {
    let mut parts = Vec::from_iter(stage.run().race_standing());
    if stage.is_new_record() {
        parts.push("★ New record!".into());
    } else if stage.replay().is_practice {
        parts.push("Practice sets no record".into());
    }
    if stage.is_another_day() {
        parts.push("Not today's daily game".into());
    } else if stage.choice().date().is_some() {
        parts.push(format!("Streak {}", profile.streak(stage.today())));
    }
    parts.join(" · ")
}

/// The dialog sits in the other half of the screen, so that the player can see what happened.
fn corner_away_from_crash(stage: &Stage) -> &'static str {
    let board = stage.game().board();
    let (head, size) = (board.head(), board.size());
    match (head.row < size.rows / 2, head.col < size.cols / 2) {
        (true, true) => "ending low east",
        (true, false) => "ending low west",
        (false, true) => "ending high east",
        (false, false) => "ending high west",
    }
}
