use leptos::prelude::*;
use play::{GameState, Navigation, NavigationIntent, Screen};
use words::t;

use crate::app::handle::App;
use crate::widgets::{Button, Show};

/// Reminds someone who has turned to another screen or game that their friends are waiting.
#[component]
pub fn RoomNotice() -> impl IntoView {
    let app = App::get();
    let is_inside = app.room.watch(|state| state.room().is_some_and(|room| room.lobby().is_some()));
    let has_match =
        app.room.watch(|state| state.room().is_some_and(|room| room.running_match().is_some()));
    let (screen, is_online) =
        (app.navigation.watch(Navigation::screen), app.watch_steady(GameState::is_online));
    let shows_room = move || match screen.get() {
        Screen::Board => is_online.get(),
        screen => screen == Screen::Online,
    };
    let text =
        move || if has_match.get() { t!(online_notice_match) } else { t!(online_notice_in_room) };
    view! {
        <Show when=move || is_inside.get() && !shows_room()>
            <div class="notices room-notice" class:has-match=has_match>
                <p role="status">{text}</p>
                <Button label=t!(online_notice_go) on_press=app.sends(NavigationIntent::Show(Screen::Online)) />
            </div>
        </Show>
    }
}
