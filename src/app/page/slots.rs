//! What the app shows in each of the board's slots.

use leptos::prelude::*;
use play::{OpenDialog, Screen, View};

use super::dialogs::Dialogs;
use super::notices::Notices;
use crate::app::daily::Reminder;
use crate::app::devices::DirectionPad;
use crate::app::game::banner::Banner;
use crate::app::game::caption::Caption;
use crate::app::game::controls::Controls;
use crate::app::game::countdown::Countdown;
use crate::app::game::panels::{GameKind, Overlay};
use crate::app::game::scores::Scores;
use crate::app::game::toolbar::Toolbar;
use crate::app::game::viewport::FollowHead;
use crate::app::handle::App;
use crate::app::level::LevelCard;
use crate::app::replay::challenge::Challenge;
use crate::board::Slot;
use crate::widgets::Show;
use crate::{loader, styles};

pub fn view(slot: Slot) -> AnyView {
    match slot {
        Slot::Header => view! { <Toolbar /> <Scores /> }.into_any(),
        Slot::AboveBoard => view! { <AboveBoard /> }.into_any(),
        Slot::OnGrid => view! { <OnGrid /> }.into_any(),
        Slot::OverBoard => view! { <OverBoard /> }.into_any(),
        Slot::BelowBoard => view! { <Reminder /> }.into_any(),
        Slot::Footer => view! { <Footer /> }.into_any(),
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
        <loader::Briefing />
    }
}

#[component]
fn OnGrid() -> impl IntoView {
    let shows_rounds = shows_rounds();
    view! {
        <Show when=move || shows_rounds.get()>
            <loader::NameTags />
        </Show>
    }
}

#[component]
fn OverBoard() -> impl IntoView {
    let app = App::get();
    let is_3d = app.navigation.watch(move |navigation| app.view(navigation) == View::Perspective);
    let shows_rounds = shows_rounds();
    view! {
        <FollowHead />
        <Show when=move || is_3d.get()>
            <loader::Arena />
        </Show>
        <Banner state=app.game />
        <Show when=move || shows_rounds.get() fallback=|| view! { <Countdown /> }>
            <loader::RoundOverlay />
        </Show>
    }
}

#[component]
fn Footer() -> impl IntoView {
    let app = App::get();
    let is_live = app.game.watch(|state| state.live_run().is_some());
    let shows_pad = app.profile.watch(|profile| profile.settings().shows_pad);
    view! {
        <Caption />
        <Controls />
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
    }
}

#[component]
fn EndDialog() -> impl IntoView {
    let kind = GameKind::of(&App::get().game.read_untracked());
    kind.end_dialog()
}

fn shows_rounds() -> Memo<bool> {
    App::get().game.watch(|state| GameKind::of(state).overlay() == Overlay::Rounds)
}
