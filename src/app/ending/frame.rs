//! What every end dialog has round its contents.

use leptos::prelude::*;
use play::{GameState, NavigationIntent, Status};
use words::t;

use crate::app::game::banner::Confetti;
use crate::app::handle::App;
use crate::loader;
use crate::widgets::Dialog;

#[component]
pub fn EndFrame(
    title: String,
    #[prop(optional)] class: &'static str,
    has_confetti: bool,
    children: Children,
) -> impl IntoView {
    let app = App::get();
    let class = format!("ending {class} {}", side_away_from_crash(&app.game.read_untracked()));
    view! {
        <Dialog title class on_close=app.sends(NavigationIntent::Back)>
            {has_confetti.then(|| view! { <Confetti /> })}
            {children()}
            <loader::Failure />
        </Dialog>
    }
}

/// The title that says whether the player won.
pub fn title(state: &GameState) -> String {
    if state.status() == Status::Won { t!(ending_won) } else { t!(ending_lost) }
}

/// On a wide screen the dialog keeps to the other side, so that the player can see what happened.
fn side_away_from_crash(state: &GameState) -> &'static str {
    let board = state.game().board();
    let crash = state.crash().unwrap_or(board.head());
    if crash.col < board.size().cols / 2 { "east" } else { "west" }
}
