//! The buttons that the end dialogs share.

use leptos::prelude::*;
use play::{GameIntent, GameState, NavigationIntent, Screen};
use words::{names, t};

use crate::app::handle::App;
use crate::browser::page;
use crate::widgets::Button;

/// The row with Play again, Leave and any buttons after them.
#[component]
pub fn MainActions(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="row actions">
            <Button label=t!(game_play_again) class="primary" on_press=App::get().sends(GameIntent::Restart) />
            <LeaveButton />
            {children.map(|children| children())}
        </div>
    }
}

/// A button that is there only if it has something to do.
#[component]
pub fn OptionalButton(
    label: String,
    #[prop(optional)] class: &'static str,
    on_press: Option<Callback<()>>,
) -> impl IntoView {
    on_press.map(|on_press| view! { <Button label class on_press /> })
}

/// Leads to the wardrobe, if the run has added to it.
#[component]
pub fn EarnedButton() -> impl IntoView {
    earned_label(&App::get().game.read_untracked()).map(|label| {
        view! { <Button label class="earned" on_press=App::get().sends(NavigationIntent::Show(Screen::Wardrobe)) /> }
    })
}

fn earned_label(state: &GameState) -> Option<String> {
    let ((_, last), others) = state.earnings().split_last()?;
    Some(t!(ending_earned, item = names::wardrobe_item(last.name), others = others.len()))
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
    view! { <Button label=t!(ending_leave) on_press=leave /> }
}
