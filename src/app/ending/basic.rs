use leptos::prelude::*;
use play::GameState;

use super::buttons::MainActions;
use super::frame::EndFrame;
use crate::app::handle::App;

/// An end dialog that suits any game, since it has only a title and the main buttons.
#[component]
pub fn BasicDialog(title_of: fn(&GameState) -> String) -> impl IntoView {
    let title = title_of(&App::get().game.read_untracked());
    view! {
        <EndFrame title has_confetti=false>
            <MainActions />
        </EndFrame>
    }
}
