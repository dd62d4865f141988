//! Each of these shows a later module's component of the same name, once that has arrived.

use leptos::prelude::*;

use super::exports::{Component, PanelsExports};
use super::stand_ins::{
    LoadingContent, LoadingDialog, LoadingScreen, PlainToolbar, WaitingForBots,
};
use super::state::Loader;
use crate::app::handle::App;
use crate::widgets::remounting;

#[component]
pub fn Arena() -> impl IntoView {
    when_loaded(|loader| Some(loader.arena.exports()?.arena), ViewFn::default())
}

#[component]
pub fn HelpDialog() -> impl IntoView {
    panel(|panels| panels.help_dialog, LoadingDialog.into())
}

#[component]
pub fn QuestionDialog() -> impl IntoView {
    panel(|panels| panels.question_dialog, LoadingDialog.into())
}

#[component]
pub fn ExtraDevices() -> impl IntoView {
    panel(|panels| panels.extra_devices, ViewFn::default())
}

#[component]
pub fn Footer(#[prop(into)] fallback: ViewFn) -> impl IntoView {
    panel(|panels| panels.footer, fallback)
}

#[component]
pub fn GridOverlay() -> impl IntoView {
    panel(|panels| panels.grid_overlay, ViewFn::default())
}

#[component]
pub fn Home() -> impl IntoView {
    panel(|panels| panels.home, ViewFn::default())
}

#[component]
pub fn Overlays() -> impl IntoView {
    panel(|panels| panels.overlays, WaitingForBots.into())
}

#[component]
pub fn Toolbar() -> impl IntoView {
    panel(|panels| panels.toolbar, PlainToolbar.into())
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

#[component]
pub fn OnlineScreen() -> impl IntoView {
    when_loaded(|loader| Some(loader.online.exports()?.online_screen), LoadingContent.into())
}

#[component]
pub fn RoomDialog() -> impl IntoView {
    when_loaded(|loader| Some(loader.online.exports()?.room_dialog), ViewFn::default())
}

#[component]
pub fn RoomFooter() -> impl IntoView {
    when_loaded(|loader| Some(loader.online.exports()?.room_footer), ViewFn::default())
}

#[component]
pub fn RoomNotice() -> impl IntoView {
    when_loaded(|loader| Some(loader.online.exports()?.room_notice), ViewFn::default())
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
        {sheet(|loader| Some(loader.when_showing()?.panels.exports()?.styles))}
        {sheet(|loader| Some(loader.when_showing()?.screens.exports()?.styles))}
        {sheet(|loader| Some(loader.when_showing()?.editor.exports()?.styles))}
        {sheet(|loader| Some(loader.when_showing()?.online.exports()?.styles))}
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
        let component = loader.when_showing().and_then(&select);
        untrack(|| component.map_or_else(|| fallback.run(), |component| component()))
    })
}
