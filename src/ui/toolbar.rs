use leptos::prelude::*;

use super::app::App;
use super::widgets::{Button, Icon};
use super::words;
use crate::browser::page;
use crate::play::input::Intent;
use crate::play::{Screen, View};

/// The way to the menu, and the switches that are wanted in any game.
#[component]
pub fn Toolbar() -> impl IntoView {
    let app = App::get();
    let title = app.watch(|session| words::title(session.choice()));
    let is_3d = app.watch(|session| session.view() == View::Perspective);
    let is_muted = app.watch(|session| session.settings().is_muted);
    let full_screen = page::has_full_screen().then(|| {
        let toggle = move |()| app.root.get_untracked().iter().for_each(|root| page::toggle_full_screen(root));
        view! { <Button label="Full screen" icon=Icon::FULL_SCREEN on_press=Callback::new(toggle) /> }
    });

    view! {
        <div class="title">
            <Button
                label="Menu"
                icon=Icon::MENU
                on_press=app.does(|session| session.show(Screen::Menu))
            />
            <h1>{title}</h1>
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
                on_press=app.sends(Intent::ToggleSound)
            />
            {full_screen}
            <Button label="Help" icon=Icon::HELP on_press=app.sends(Intent::ToggleHelp) />
        </div>
    }
}
