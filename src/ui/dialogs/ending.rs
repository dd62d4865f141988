//! The play-again-or-leave dialog, and what its three kinds have in common.

use leptos::prelude::*;

use super::solo::SoloDialog;
use crate::browser::page;
use crate::play::input::Intent;
use crate::play::{Phase, Screen, Stage};
use crate::ui::app::App;
use crate::ui::board::Confetti;
use crate::ui::later::{LateView, Later};
use crate::ui::sharing::{Sharing, SharingStatus};
use crate::ui::widgets::{Button, Dialog};
use crate::ui::words::capitalised;

/// Until the dialog of a level or a match has arrived, the one for a lone snake stands in.
#[component]
pub fn EndDialog() -> impl IntoView {
    let app = App::get();
    let stage = app.stage.read_untracked();
    let is_level = stage.choice().is_level();
    let is_special = is_level || stage.has_seats();
    let view = if is_level { LateView::LevelDialog } else { LateView::MatchDialog };
    view! {
        <Show when=move || is_special && app.late_module.has_arrived() fallback=SoloDialog>
            <Later view />
        </Show>
    }
}

#[component]
pub fn EndFrame(
    /// Without it, the title says whether the game is won.
    #[prop(optional)]
    title: Option<String>,
    #[prop(optional)] class: &'static str,
    is_celebrated: bool,
    sharing: Sharing,
    children: Children,
) -> impl IntoView {
    let app = App::get();
    let stage = app.stage.read_untracked();
    let outcome = if stage.phase() == Phase::Won { "You win!" } else { "Game over" };
    let title = title.unwrap_or(outcome.into());
    let class = format!("ending {class} {}", side_away_from_crash(&stage));
    view! {
        <Dialog title class on_close=app.sends(Intent::Back)>
            {is_celebrated.then(|| view! { <Confetti /> })}
            {children()}
            <SharingStatus sharing />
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
