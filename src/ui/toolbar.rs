use leptos::prelude::*;

use super::app::App;
use super::widgets::{Button, Icon};
use super::words;
use crate::browser::page;
use crate::play::input::Intent;
use crate::play::profile::Switch;
use crate::play::{Screen, View};

/// The way to the menu, and the switches that are wanted in any game.
#[component]
pub fn Toolbar() -> impl IntoView {
    let app = App::get();
    let choice = app.stage.watch(|stage| stage.choice());
    let heading = app.stage.watch(|stage| match stage.replay().scenario.level() {
        Some(level) => super::level::heading(stage.choice(), level),
        None => words::heading(stage.choice()),
    });
    let is_3d = app.navigation.watch(|navigation| navigation.view() == View::Perspective);
    let is_muted = app.profile.watch(|profile| profile.settings().is_muted);
    let toggle_full_screen = Callback::new(move |()| {
        if let Some(root) = app.root.get_untracked() {
            page::toggle_full_screen(&root);
        }
    });

    view! {
        <div class="title">
            <Button label="Menu" icon=Icon::MENU on_press=app.sends(Intent::Show(Screen::Menu)) />
            <h1 class:dated=move || choice.read().date().is_some() class:titled=move || choice.read().is_level()>{heading}</h1>
        </div>
        <div class="tools">
            <Button
                label="3D"
                class="square"
                pressed=is_3d
                on_press=app.sends(Intent::ToggleView)
            />
            <Button
                label="Mute"
                icon=Icon::MUTE
                pressed=is_muted
                on_press=app.sends(Intent::Toggle(Switch::Mute))
            />
            <Show when=page::has_full_screen>
                <Button label="Full screen" icon=Icon::FULL_SCREEN on_press=toggle_full_screen />
            </Show>
            <Button label="Help" icon=Icon::HELP on_press=app.sends(Intent::ToggleHelp) />
        </div>
    }
}
