use leptos::html::Button;
use leptos::prelude::*;
use play::{GameIntent, GameState, Status};

use super::controls::Controls;
use super::words::BoardWords;
use crate::browser::dom;
use crate::widgets::{Part, handler};

/// Offers Play again or Leave once a game has ended. It is not modal, so the rest of the page and
/// any other board stay in use.
#[component]
pub fn EndDialog(
    controls: Controls,
    words: StoredValue<BoardWords>,
    on_leave: Option<Callback<()>>,
) -> impl IntoView {
    let is_open = Part::new(controls.state).watch(GameState::shows_end_dialog);
    let first_button = NodeRef::<Button>::new();
    Effect::new(move || {
        // A game can end while the player is elsewhere on the page, where the keys must stay.
        if let Some(button) = first_button.get()
            && (has_focus(controls) || !dom::has_focused_element())
        {
            dom::focus_without_scrolling(&button);
        }
    });
    let play_again = move |_| controls.send(GameIntent::Restart);
    let leave = move |_| {
        controls.dismiss_result();
        on_leave.inspect(|on_leave| on_leave.run(()));
    };

    let dialog = move || {
        let words = words.get_value();
        let has_won = controls.state.read_untracked().status() == Status::Won;
        let title = if has_won { words.won } else { words.game_over };
        view! {
            <dialog open class="game-over" aria-label=title.clone()>
                <h2>{title.clone()}</h2>
                <div class="row">
                    <button class="primary" node_ref=first_button on:click=handler(play_again)>
                        {words.play_again}
                    </button>
                    <button on:click=handler(leave)>{words.leave}</button>
                </div>
            </dialog>
        }
    };
    move || is_open.get().then(dialog)
}

fn has_focus(controls: Controls) -> bool {
    let root = controls.hosting.elements.root.get_untracked();
    root.is_some_and(|root| dom::has_focus_within(&root))
}
