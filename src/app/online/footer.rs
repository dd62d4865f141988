use leptos::prelude::*;
use play::{NavigationIntent, OpenDialog, Screen};
use words::t;

use super::emotes::EmoteButtons;
use super::handle::Online;
use super::news::NewsLine;
use super::result::RematchButton;
use super::signs::RoomSign;
use crate::app::game::caption::Caption;
use crate::app::handle::App;
use crate::widgets::{Button, Show};

/// Takes the place of the buttons under the board, since an online match cannot be paused.
#[component]
pub fn RoomFooter() -> impl IntoView {
    let (app, online) = (App::get(), Online::get());
    let is_over = online.watch(|room, _| room.session().is_some_and(|it| it.is_over()));
    view! {
        <Caption />
        <div class="controls room-controls">
            // The end dialog has all of this too.
            <Show when=move || app.open_dialog().get() != Some(OpenDialog::Result)>
                <EmoteButtons />
                <div class="room-signs">
                    <NewsLine />
                    <RoomSign />
                </div>
                <div class="row">
                    <Show when=move || is_over.get()>
                        <RematchButton />
                    </Show>
                    <Button label=t!(online_to_room) on_press=app.sends(NavigationIntent::Show(Screen::Online)) />
                </div>
            </Show>
        </div>
    }
}
