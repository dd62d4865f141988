//! The play-again-or-leave dialog, and what its three kinds have in common.

use leptos::prelude::*;

use super::solo::SoloDialog;
use crate::browser::page;
use crate::play::input::Intent;
use crate::play::{Phase, Screen, Stage};
use crate::ui::app::App;
use crate::ui::board::Confetti;
use crate::ui::later::{LateView, Later, LoadFailure};
use crate::ui::sharing::{ShareRun, Sharing, SharingStatus};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::words::capitalised;

#[component]
pub fn EndDialog() -> impl IntoView {
    let app = App::get();
    let stage = app.stage.read_untracked();
    let view = match (stage.choice().is_level(), stage.has_seats()) {
        (true, _) => LateView::LevelDialog,
        (false, true) => LateView::MatchDialog,
        (false, false) => return view! { <SoloDialog /> }.into_any(),
    };
    view! {
        <Show when=move || app.late_module.has_arrived() fallback=BareDialog>
            <Later view />
        </Show>
    }
    .into_any()
}

/// Stands in for the dialog of a level or a match, until that has arrived.
#[component]
fn BareDialog() -> impl IntoView {
    let sharing = Sharing::default();
    view! {
        <EndFrame is_celebrated=false sharing>
            <div class="row actions">
                <Offer label="Play again" class="primary" intent=Intent::Restart />
                <LeaveButton />
                <ShareRun sharing />
            </div>
        </EndFrame>
    }
}

#[component]
pub fn EndFrame(
    #[prop(optional)] class: &'static str,
    is_celebrated: bool,
    sharing: Sharing,
    children: Children,
) -> impl IntoView {
    let app = App::get();
    let stage = app.stage.read_untracked();
    let title = match stage.verdict().filter(|_| stage.choice().is_match()) {
        Some(verdict) => verdict.headline,
        None if stage.phase() == Phase::Won => "You win!".into(),
        None => "Game over".into(),
    };
    let class = format!("ending {class} {}", side_away_from_crash(&stage));
    view! {
        <Dialog title class on_close=app.sends(Intent::Back)>
            {is_celebrated.then(|| view! { <Confetti /> })}
            {children()}
            <SharingStatus sharing />
            // The dialog is modal, so the retry behind it cannot be pressed.
            <LoadFailure />
        </Dialog>
    }
}

/// On a wide screen the dialog keeps to the other side, so that the player can see what happened.
fn side_away_from_crash(stage: &Stage) -> &'static str {
    let board = stage.game().board();
    let crash = stage.crash().unwrap_or(board.head());
    if crash.col < board.size().cols / 2 { "east" } else { "west" }
}

/// A button that is there only when it has something to send.
#[component]
pub fn Offer(
    label: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(into)] intent: Option<Intent>,
) -> impl IntoView {
    intent.map(|intent| view! { <Button label class on_press=App::get().sends(intent) /> })
}

/// Leads to the wardrobe, if the run has added to it.
#[component]
pub fn EarnedButton() -> impl IntoView {
    let app = App::get();
    earnings(&app.stage.read_untracked()).map(|label| {
        view! { <Button label class="earned" on_press=app.sends(Intent::Show(Screen::Wardrobe)) /> }
    })
}

fn earnings(stage: &Stage) -> Option<String> {
    let ((_, last), others) = stage.earnings().split_last()?;
    let more =
        if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
    Some(format!("🎁 New in the wardrobe: {}{more}", capitalised(last.name)))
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
