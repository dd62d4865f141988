//! Two boards on one page. Run `trunk serve` in this folder.

use dragon_snake::{Mode, SnakeBoard};
use leptos::prelude::*;

#[component]
fn Boards() -> impl IntoView {
    let games = RwSignal::new(0);
    let on_end = Callback::new(move |_score| *games.write() += 1);

    view! {
        <header>
            <h1>"Two boards"</h1>
            <p>"The keys go to the board that you last clicked. Games played: " {games}</p>
        </header>
        <main>
            <SnakeBoard on_end header=|| "Classic" />
            <SnakeBoard on_end header=|| "Chase" rules=Mode::Chase />
        </main>
    }
}

fn main() {
    mount_to_body(Boards);
}
