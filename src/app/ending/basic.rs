use leptos::prelude::*;
use play::{GameState, NavigationIntent, Status};
use words::t;

use super::buttons::{LeaveButton, PlayAgainButton};
use crate::app::handle::App;
use crate::loader;
use crate::widgets::Dialog;

/// An end dialog that suits any game, since it has only a title and the main buttons.
#[component]
pub fn BasicDialog(title_of: fn(&GameState) -> String) -> impl IntoView {
    let app = App::get();
    let title = title_of(&app.game.read_untracked());
    // With `MainActions`, the optimiser would bring the buttons of its other user into this module.
    view! {
        <Dialog title class="basic-ending" on_close=app.sends(NavigationIntent::Back)>
            <div class="row actions">
                <PlayAgainButton class="primary" />
                <LeaveButton />
            </div>
            <loader::Failure />
        </Dialog>
    }
}

/// The title that says who won, if it was a race or anyone at this device did.
pub fn title(state: &GameState) -> String {
    match state.run().race_headline() {
        Some(headline) => headline,
        None if state.status() == Status::Won => state.win_headline(),
        None => t!(ending_lost),
    }
}
