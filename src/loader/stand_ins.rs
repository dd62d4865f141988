//! What is shown in the place of a module that has not arrived.

use leptos::prelude::*;
use play::{NavigationIntent, Screen};
use words::t;

use super::notice::retry_notice;
use crate::app::handle::App;
use crate::widgets::{Button, Dialog, Icon, Show};

/// Says that a module failed to arrive, and offers a retry. Otherwise it shows nothing.
#[component]
pub fn Failure() -> impl IntoView {
    let loader = App::get().loader;
    retry_notice(loader.progress(), Callback::new(move |()| loader.retry()))
}

/// Takes the place of any screen, and offers a way back from it.
#[component]
pub fn LoadingScreen() -> impl IntoView {
    let app = App::get();
    let is_shown = app.navigation.watch(|navigation| navigation.screen() != Screen::Board);
    let back = app.sends(NavigationIntent::Back);
    view! {
        <Show when=move || is_shown.get()>
            <div class="screen" tabindex="-1" node_ref=app.screen>
                <div class="title">
                    <Button label=t!(loader_back) icon=Icon::BACK on_press=back />
                    <h1>{t!(loader_title)}</h1>
                </div>
                <Failure />
            </div>
        </Show>
    }
}

/// Takes the place of what is under a screen's title.
#[component]
pub fn LoadingContent() -> impl IntoView {
    view! {
        <p role="status">{t!(loader_title)}</p>
        <Failure />
    }
}

/// Takes the place of the help or of a question, so that the game never waits behind nothing.
#[component]
pub fn LoadingDialog() -> impl IntoView {
    let back = App::get().sends(NavigationIntent::Back);
    view! {
        <Dialog title=t!(loader_title) class="prompt" on_close=back>
            <Button label=t!(loader_back) on_press=back />
        </Dialog>
    }
}

#[component]
pub fn PlainToolbar() -> impl IntoView {
    let show_menu = App::get().sends(NavigationIntent::Show(Screen::Menu));
    view! {
        <div class="title">
            <Button label=t!(game_menu) icon=Icon::MENU on_press=show_menu />
        </div>
    }
}

/// Says why a game that has a bot in it does not start.
#[component]
pub fn WaitingForBots() -> impl IntoView {
    let app = App::get();
    let text = app.game.watch(move |state| match state.run().has_autopilot() {
        _ if !app.loader.holds_back(state) => String::new(),
        true => t!(loader_waiting_for_autopilot),
        false => t!(loader_waiting_for_rivals),
    });
    view! { <p class="waiting" role="status">{text}</p> }
}
