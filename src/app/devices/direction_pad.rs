use engine::Direction;
use leptos::prelude::*;
use words::names;

/// Four arrows for players who would rather tap than swipe. The input policy makes them steer.
#[component]
pub fn DirectionPad() -> impl IntoView {
    let arrow = |direction: Direction| {
        view! { <button aria-label=names::direction(direction) data-steers=direction.name()></button> }
    };
    view! { <div class="pad">{Direction::ALL.map(arrow).collect_view()}</div> }
}
