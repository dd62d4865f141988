use art::pictures::emblems;
use leptos::prelude::*;
use play::{NavigationIntent, PickIntent, Screen, Status};
use words::t;

use super::look_switch::LookSwitch;
use super::way_card::{Way, WayCard};
use super::when::is_home;
use crate::app::handle::App;
use crate::app::labels;
use crate::widgets::{Picture, Show};

/// The name and logo, and the ways into the rest of the game. They lie in room that `play.css` has
/// kept free since the first paint.
#[component]
pub fn Home() -> impl IntoView {
    let app = App::get();
    let is_home = is_home(app);
    let is_faded =
        app.watch_steady(|state| state.status() == Status::Playing || state.shows_end_dialog());
    let show = move |screen| app.sends(NavigationIntent::Show(screen));
    view! {
        <Show when=move || is_home.get()>
            <div class="brand" class:faded=is_faded>
                <Picture svg=emblems::logo() />
                <b translate="no">{labels::screen(Screen::Menu)}</b>
            </div>
            // A swipe that starts on a card must steer, and not open it.
            <div class="ways" role="group" aria-label=t!(home_ways) inert=is_faded>
                <WayCard way=Way::Quest on_press=show(Screen::Quest) />
                <WayCard way=Way::Daily on_press=app.sends(PickIntent::Today) />
                <WayCard way=Way::Versus on_press=show(Screen::Versus) />
                <LookSwitch />
            </div>
        </Show>
    }
}
