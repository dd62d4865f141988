//! Each of these shows the second module's component of the same name, once that has arrived.

use leptos::either::Either;
use leptos::prelude::*;
use play::{NavigationIntent, Screen};
use words::t;

use super::exports::{Component, Exports};
use super::notice::Notice;
use crate::app::handle::App;
use crate::widgets::{Button, Icon};

#[component]
pub fn Arena() -> impl IntoView {
    when_loaded(|exports| exports.arena, ViewFn::default())
}

#[component]
pub fn Briefing() -> impl IntoView {
    when_loaded(|exports| exports.briefing, ViewFn::default())
}

#[component]
pub fn HelpDialog() -> impl IntoView {
    when_loaded(|exports| exports.help_dialog, ViewFn::default())
}

#[component]
pub fn LevelControls() -> impl IntoView {
    when_loaded(|exports| exports.level_controls, ViewFn::default())
}

#[component]
pub fn NameTags() -> impl IntoView {
    when_loaded(|exports| exports.name_tags, ViewFn::default())
}

#[component]
pub fn RoundOverlay() -> impl IntoView {
    when_loaded(|exports| exports.round_overlay, ViewFn::default())
}

#[component]
pub fn LevelDialog(#[prop(into)] fallback: ViewFn) -> impl IntoView {
    when_loaded(|exports| exports.level_dialog, fallback)
}

#[component]
pub fn MatchDialog(#[prop(into)] fallback: ViewFn) -> impl IntoView {
    when_loaded(|exports| exports.match_dialog, fallback)
}

#[component]
pub fn Screens() -> impl IntoView {
    when_loaded(|exports| exports.screens, LoadingScreen.into())
}

/// Takes the place of any screen, and offers a way back from it.
#[component]
fn LoadingScreen() -> impl IntoView {
    let app = App::get();
    let is_shown = app.navigation.watch(|navigation| navigation.screen() != Screen::Board);
    view! {
        <Show when=move || is_shown.get()>
            <div class="screen" tabindex="-1" node_ref=app.screen>
                <div class="title">
                    <Button label=t!(loader_back) icon=Icon::BACK on_press=app.sends(NavigationIntent::Back) />
                    <h1>{t!(loader_title)}</h1>
                </div>
                <Notice />
            </div>
        </Show>
    }
}

fn when_loaded(select: fn(&Exports) -> Component, fallback: ViewFn) -> impl IntoView {
    let loader = App::get().loader;
    move || {
        let component = loader.exports().map(select);
        // `Either` keeps Leptos from reusing the fallback's elements, such as a closed dialog.
        untrack(|| match component {
            Some(component) => Either::Left(component()),
            None => Either::Right(fallback.run()),
        })
    }
}
