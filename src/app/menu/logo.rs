use art::pictures;
use leptos::prelude::*;

use crate::app::handle::App;
use crate::widgets::Picture;

/// The head of the player's dragon, beside the game's name.
#[component]
pub fn Logo() -> impl IntoView {
    let outfit = App::get().outfit();
    let svg = Signal::derive(move || pictures::portrait(outfit.get().without_emoji().dragon));
    view! { <Picture class="logo" svg /> }
}
