use leptos::prelude::*;
use play::NameIntent;
use words::t;

use crate::app::handle::App;
use crate::widgets::Field;

/// Edits the player's name, which is the one that their links carry too.
#[component]
pub fn RoomName() -> impl IntoView {
    let app = App::get();
    let value = app
        .profile
        .watch(|profile| profile.name().map(|name| name.as_str().to_owned()).unwrap_or_default());
    let on_type = Callback::new(move |text| app.send(NameIntent::Set(text)));
    view! {
        <div class="own-name">
            <Field label=t!(friends_name) value on_type />
            <p>{t!(online_name_advice)}</p>
        </div>
    }
}
