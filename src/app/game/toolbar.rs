use leptos::prelude::*;
use play::profile::Switch;
use play::{NavigationIntent, ProfileIntent, Screen, View};
use words::t;

use super::heading::Heading;
use crate::app::handle::App;
use crate::browser::page;
use crate::widgets::{Button, Icon, Show};

/// Shows the Menu button, the game's title, and the switches that every game has.
#[component]
pub fn Toolbar() -> impl IntoView {
    let app = App::get();
    let is_3d = app.navigation.watch(|navigation| navigation.view() == View::Perspective);
    let is_muted = app.profile.watch(|profile| profile.settings().is_muted);
    let toggle_full_screen = Callback::new(move |()| {
        if let Some(root) = app.board.root.get_untracked() {
            page::toggle_full_screen(&root);
        }
    });

    view! {
        <div class="title">
            <Button label=t!(game_menu) icon=Icon::MENU on_press=app.sends(NavigationIntent::Show(Screen::Menu)) />
            <Heading />
        </div>
        <div class="tools">
            <Button
                label=t!(game_3d)
                class="square"
                pressed=is_3d
                on_press=app.sends(NavigationIntent::ToggleView)
            />
            <Button
                label=t!(game_mute)
                icon=Icon::MUTE
                pressed=is_muted
                on_press=app.sends(ProfileIntent::Toggle(Switch::Mute))
            />
            <Show when=page::supports_full_screen>
                <Button label=t!(game_full_screen) icon=Icon::FULL_SCREEN on_press=toggle_full_screen />
            </Show>
            <Button label=t!(game_help) icon=Icon::HELP on_press=app.sends(NavigationIntent::ToggleHelp) />
        </div>
    }
}
