use leptos::prelude::*;

use crate::game::Direction;

/// Four arrows for players who would rather tap than swipe. The input policy makes them steer.
#[component]
pub fn DirectionPad() -> impl IntoView {
    let arrow =
        |way: Direction| view! { <button aria-label=way.name() data-steers=way.name()></button> };
    view! { <div class="pad">{Direction::ALL.map(arrow).collect_view()}</div> }
}
