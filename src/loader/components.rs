//! Each of these shows a later module's component of the same name, once that has arrived.

use leptos::prelude::*;
use play::{NavigationIntent, Screen};
use words::t;

use super::exports::{Component, PanelsExports};
use super::notice::retry_notice;
use super::state::Loader;
use crate::app::handle::App;
use crate::widgets::{Button, Icon, Show, remounting};

#[component]
pub fn Arena() -> impl IntoView {
    when_loaded(|loader| Some(loader.arena.exports()?.arena), ViewFn::default())
}

#[component]
pub fn Briefing() -> impl IntoView {
    panel(|panels| panels.briefing, ViewFn::default())
}

#[component]
pub fn HelpDialog() -> impl IntoView {
    panel(|panels| panels.help_dialog, ViewFn::default())
}

#[component]
pub fn LevelControls() -> impl IntoView {
    panel(|panels| panels.level_controls, ViewFn::default())
}

#[component]
pub fn NameTags() -> impl IntoView {
    panel(|panels| panels.name_tags, ViewFn::default())
}

#[component]
pub fn PauseControls() -> impl IntoView {
    panel(|panels| panels.pause_controls, ViewFn::default())
}

#[component]
pub fn ResultControls() -> impl IntoView {
    panel(|panels| panels.result_controls, ViewFn::default())
}

#[component]
pub fn RoundOverlay() -> impl IntoView {
    panel(|panels| panels.round_overlay, ViewFn::default())
}

#[component]
pub fn SoloDialog(#[prop(into)] fallback: ViewFn) -> impl IntoView {
    panel(|panels| panels.solo_dialog, fallback)
}

#[component]
pub fn LevelDialog(#[prop(into)] fallback: ViewFn) -> impl IntoView {
    panel(|panels| panels.level_dialog, fallback)
}

#[component]
pub fn MatchDialog(#[prop(into)] fallback: ViewFn) -> impl IntoView {
    panel(|panels| panels.match_dialog, fallback)
}

#[component]
pub fn Screens() -> impl IntoView {
    when_loaded(|loader| Some(loader.screens.exports()?.screens), LoadingScreen.into())
}

#[component]
pub fn EditorScreen() -> impl IntoView {
    when_loaded(|loader| Some(loader.editor.exports()?.editor_screen), LoadingContent.into())
}

#[component]
pub fn MyLevelsScreen() -> impl IntoView {
    when_loaded(|loader| Some(loader.editor.exports()?.my_levels_screen), LoadingContent.into())
}

/// The styles of the modules that have arrived. Their order here is their order in the cascade.
#[component]
pub fn Styles() -> impl IntoView {
    let loader = App::get().loader;
    let sheet = |select: fn(Loader) -> Option<&'static str>| {
        view! { <style>{move || select(loader).unwrap_or_default()}</style> }
    };
    view! {
        {sheet(|loader| Some(loader.dragons.exports()?.styles))}
        {sheet(|loader| Some(loader.panels.exports()?.styles))}
        {sheet(|loader| Some(loader.screens.exports()?.styles))}
        {sheet(|loader| Some(loader.editor.exports()?.styles))}
    }
}

/// Says that a module failed to arrive, and offers a retry. Otherwise it shows nothing.
#[component]
pub fn Failure() -> impl IntoView {
    let loader = App::get().loader;
    retry_notice(loader.progress(), Callback::new(move |()| loader.retry()))
}

/// Takes the place of any screen, and offers a way back from it.
#[component]
fn LoadingScreen() -> impl IntoView {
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
fn LoadingContent() -> impl IntoView {
    view! {
        <p role="status">{t!(loader_title)}</p>
        <Failure />
    }
}

fn panel(select: fn(&PanelsExports) -> Component, fallback: ViewFn) -> AnyView {
    when_loaded(move |loader| loader.panels.exports().map(select), fallback)
}

fn when_loaded(
    select: impl Fn(Loader) -> Option<Component> + Send + 'static,
    fallback: ViewFn,
) -> AnyView {
    let loader = App::get().loader;
    remounting(move || {
        let component = select(loader);
        untrack(|| component.map_or_else(|| fallback.run(), |component| component()))
    })
}
