use engine::Direction;
use leptos::prelude::*;
use words::names;

use crate::app::handle::App;
use crate::widgets::Show;

/// Four arrows for a player who would rather tap than swipe. The input policy makes them steer.
///
/// Several players get none, since it would lie across the sides on which they swipe.
#[component]
pub fn DirectionPad() -> impl IntoView {
    let is_shared = App::get().game.watch(|state| state.run().local_seats().count() > 1);
    let arrow = |direction: Direction| {
        view! { <button aria-label=names::direction(direction) data-steers=direction.name()></button> }
    };
    view! {
        <Show when=move || !is_shared.get()>
            <div class="pad">{Direction::ALL.map(arrow).collect_view()}</div>
        </Show>
    }
}
