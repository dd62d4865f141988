//! What the app shows in each of the board's slots.

use leptos::prelude::*;
use play::{GameState, OpenDialog, Screen, View};

use super::dialogs::Dialogs;
use super::notices::Notices;
use crate::app::daily::Reminder;
use crate::app::devices::DirectionPad;
use crate::app::game::briefing::Briefing;
use crate::app::game::fitting::FitBoard;
use crate::app::game::panels::GameKind;
use crate::app::game::scores::Scores;
use crate::app::handle::App;
use crate::app::level::LevelCard;
use crate::app::replay::challenge::Challenge;
use crate::board::Slot;
use crate::widgets::Show;
use crate::{loader, styles};

/// `own` is the board's own view for the slot, which stays until the app's has been downloaded.
pub fn view(slot: Slot, own: ViewFn) -> AnyView {
    match slot {
        Slot::Header => view! { <loader::Toolbar /> <Scores /> }.into_any(),
        Slot::AboveBoard => view! { <AboveBoard /> }.into_any(),
        Slot::OnGrid => view! { <loader::GridOverlay /> }.into_any(),
        Slot::OverBoard => view! { <OverBoard /> }.into_any(),
        Slot::BelowBoard => view! { <Reminder /> }.into_any(),
        Slot::Footer => view! { <Footer own /> <Pad /> <loader::Home /> }.into_any(),
        Slot::AfterPlay => view! { <AfterPlay /> }.into_any(),
    }
}

#[component]
fn AboveBoard() -> impl IntoView {
    let app = App::get();
    let is_on_board = app.navigation.watch(|navigation| navigation.screen() == Screen::Board);
    view! {
        <Show when=move || is_on_board.get()>
            <Notices />
        </Show>
        // The end dialog is modal, and so has this notice inside it.
        <Show when=move || is_on_board.get() && app.open_dialog().get() != Some(OpenDialog::Result)>
            <loader::Failure />
        </Show>
        <Challenge />
        <LevelCard />
        <Briefing />
    }
}

#[component]
fn OverBoard() -> impl IntoView {
    let app = App::get();
    let is_3d = app.navigation.watch(move |navigation| app.view(navigation) == View::Perspective);
    view! {
        <FitBoard />
        <Show when=move || is_3d.get()>
            <loader::Arena />
        </Show>
        <loader::Overlays />
    }
}

#[component]
fn Footer(own: ViewFn) -> impl IntoView {
    let is_online = App::get().watch_steady(GameState::is_online);
    view! {
        <Show when=move || !is_online.get() fallback=loader::RoomFooter>
            <loader::Footer fallback=own.clone() />
        </Show>
    }
}

#[component]
fn Pad() -> impl IntoView {
    let app = App::get();
    let is_live = app.watch_steady(|state| state.live_run().is_some());
    let shows_pad = app.profile.watch(|profile| profile.settings().shows_pad);
    view! {
        <Show when=move || shows_pad.get() && is_live.get()>
            <DirectionPad />
        </Show>
    }
}

#[component]
fn AfterPlay() -> impl IntoView {
    let app = App::get();
    view! {
        <style>{styles::APP}</style>
        <loader::Styles />
        <Show when=move || app.open_dialog().get() == Some(OpenDialog::Result)>
            <EndDialog />
        </Show>
        <loader::Screens />
        <Dialogs />
        <loader::ExtraDevices />
    }
}

#[component]
fn EndDialog() -> impl IntoView {
    let state = App::get().game.read_untracked();
    let (is_online, kind) = (state.is_online(), GameKind::of(&state));
    drop(state);
    if is_online { view! { <loader::RoomDialog /> }.into_any() } else { kind.end_dialog() }
}
