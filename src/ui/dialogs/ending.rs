//! The dialog at the end of a game.

use std::sync::Arc;

use leptos::prelude::*;

use super::laps::Laps;
use crate::browser::page;
use crate::play::input::Intent;
use crate::play::{Phase, Profile, Screen, Stage};
use crate::ui::app::App;
use crate::ui::board::Confetti;
use crate::ui::daily::{self, Medals};
use crate::ui::sharing::{ShareRun, Sharing, SharingStatus};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::words::capitalised;

#[component]
pub fn EndDialog() -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let (stage, profile) = (app.stage.read_untracked(), app.profile.read_untracked());
    let (has_won, is_record) = (stage.phase() == Phase::Won, stage.is_new_record());
    let title = if has_won { "You win!" } else { "Game over" };
    let (cause, score, choice) = (stage.ending(), stage.game().score(), stage.choice());
    let (verdict, note) = (verdict(&stage), note(&stage, &profile));
    let laps = stage.run().laps(&profile);
    let class = side_away_from_crash(&stage);
    // A first score is a record, but nothing to shout about.
    let is_celebrated = has_won || (is_record && stage.run().score_to_beat > 0);
    let extras = [
        ("Try from here", stage.crash().map(|_| Intent::TryFromHere)),
        ("Rewind", stage.run().can_rewind().then_some(Intent::Rewind)),
        ("Race your best", best_run_code(&stage, &profile).map(Intent::Race)),
        ("Today's game", stage.is_another_day().then_some(Intent::ChooseToday)),
    ];
    let extras = extras.map(|(label, intent)| {
        intent.map(|intent| view! { <Button label class="quiet" on_press=app.sends(intent) /> })
    });
    let medal_score = if stage.replay().is_practice { 0 } else { score.into() };

    view! {
        <Dialog title class on_close=app.sends(Intent::Back)>
            {is_celebrated.then(|| view! { <Confetti /> })}
            <div class="result" class:record=is_record || has_won>
                <p class="cause">{cause}</p>
                <p class="final"><span class="spoken">" Score "</span><b>{score}</b></p>
                <p class="verdict">{verdict}</p>
                {choice.date().map(|_| view! { <Medals rules=choice.rules score=medal_score /> })}
                <Laps laps speed=choice.rules.speed />
                <p class="note">{note}</p>
            </div>
            <div class="row actions">
                <Button label="Play again" class="primary" on_press=app.sends(Intent::Restart) />
                <LeaveButton />
                <ShareRun sharing />
            </div>
            <div class="row">{extras.collect_view()} <EarnedButton /></div>
            <SharingStatus sharing />
        </Dialog>
    }
}

/// Leads to the wardrobe, if the run has added to it.
#[component]
pub fn EarnedButton() -> impl IntoView {
    let app = App::get();
    earnings(&app.stage.read_untracked()).map(|label| {
        view! { <Button label class="earned" on_press=app.sends(Intent::Show(Screen::Wardrobe)) /> }
    })
}

#[component]
pub fn LeaveButton() -> impl IntoView {
    let app = App::get();
    let leave = Callback::new(move |()| {
        if !(app.owns_page && page::leave()) {
            app.send(Intent::Show(Screen::Menu));
        }
    });
    view! { <Button label="Leave" on_press=leave /> }
}

/// In a race, Play again is the way to race again.
fn best_run_code(stage: &Stage, profile: &Profile) -> Option<Arc<str>> {
    let records = profile.records(stage.choice());
    let best = *records.best_runs().first()?;
    // Classic starts at 1, so a lower score than this ate nothing worth racing.
    let is_worth_it = best.score > 1 && !best.replay.is_empty() && stage.ghost().is_none();
    is_worth_it.then(|| best.replay.as_str().into())
}

fn verdict(stage: &Stage) -> String {
    let mut parts = Vec::from_iter(stage.is_new_record().then(|| "★ New record!".into()));
    parts.extend(stage.run().race_standing());
    if stage.replay().is_practice {
        parts.push("Practice sets no record".into());
    } else if stage.ghost().is_none() {
        parts.extend(stage.run().gap_to_best());
    }
    parts.join("\n")
}

/// What a daily game means for the days to come.
fn note(stage: &Stage, profile: &Profile) -> String {
    match stage.choice().date() {
        Some(_) if stage.is_another_day() => "Not today's daily game".into(),
        Some(today) => format!("🔥 Streak {} · {}", profile.streak(today), daily::time_to_next()),
        None => String::new(),
    }
}

fn earnings(stage: &Stage) -> Option<String> {
    let ((_, last), others) = stage.earnings().split_last()?;
    let more =
        if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
    Some(format!("🎁 New in the wardrobe: {}{more}", capitalised(last.name)))
}

/// On a wide screen the dialog keeps to the other side, so that the player can see what happened.
pub fn side_away_from_crash(stage: &Stage) -> &'static str {
    let board = stage.game().board();
    if board.head().col < board.size().cols / 2 { "ending east" } else { "ending west" }
}
