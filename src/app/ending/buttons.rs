//! The buttons that every end dialog has.

use leptos::prelude::*;
use play::{GameIntent, NavigationIntent, Screen};
use words::t;

use crate::app::handle::App;
use crate::browser::page;
use crate::widgets::{Button, Icon, IconPicture};

/// The row with Play again, Leave and the buttons after them.
#[component]
pub fn MainActions(children: Children) -> impl IntoView {
    view! {
        <div class="row actions">
            <PlayAgainButton class="primary" />
            <LeaveButton />
            {children()}
        </div>
    }
}

#[component]
pub fn PlayAgainButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    view! {
        <Button label=t!(game_play_again) class on_press=App::get().sends(GameIntent::Restart)>
            <IconPicture icon=Icon::RESTART />
        </Button>
    }
}

/// Goes to the address that the site's owner set, or else to the menu.
#[component]
pub fn LeaveButton() -> impl IntoView {
    let app = App::get();
    let leave = Callback::new(move |()| {
        if !(app.owns_page && page::leave()) {
            app.send(NavigationIntent::Show(Screen::Menu));
        }
    });
    view! {
        <Button label=t!(ending_leave) on_press=leave>
            <IconPicture icon=Icon::MENU />
        </Button>
    }
}
