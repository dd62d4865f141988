use engine::Seats;
use leptos::prelude::*;
use play::RebindIntent;
use words::t;

use crate::app::handle::App;
use crate::widgets::{Button, Memo};

/// Warns that a player's keys steer somebody else, and offers keys that are free.
#[component]
pub fn MissingKeys(seats: Memo<Seats>) -> impl IntoView {
    let app = App::get();
    let bindings = move || app.profile.read().settings().bindings.clone();
    move || {
        let (bindings, seats) = (bindings(), seats.get());
        let seat = bindings.player_without_keys(seats)?;
        let number = seat + 1;
        let (label, intent) = match bindings.with_free_keys_for(seat) {
            Some(free) => (
                t!(match_use_free_keys, number, keys = free.keys_of_seat(seat)),
                RebindIntent::GiveFreeKeys(seat),
            ),
            None => (t!(match_reset_keys), RebindIntent::ResetAll),
        };
        Some(view! {
            <div class="notices missing-keys">
                <p role="alert">{t!(match_missing_keys, number)}</p>
                <Button label on_press=app.sends(intent) />
            </div>
        })
    }
}
