use leptos::prelude::*;

use super::app::App;
use crate::game::Direction;
use crate::play::input::Intent;

/// Four arrows for players who would rather tap than swipe.
#[component]
pub fn DirectionPad() -> impl IntoView {
    let app = App::get();
    let arrows = Direction::ALL.map(|direction| {
        let steer = move || app.send(Intent::Steer(direction));
        view! {
            <button
                aria-label=direction.name()
                // A click comes only when the finger lifts, which is too late for a turn.
                on:pointerdown=move |event| {
                    event.prevent_default();
                    steer();
                }
                on:click=move |event| {
                    if event.detail() == 0 {
                        steer();
                    }
                }
            ></button>
        }
    });
    view! { <div class="pad">{Vec::from(arrows)}</div> }
}
