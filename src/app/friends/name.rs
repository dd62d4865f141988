use leptos::prelude::*;
use play::{NameIntent, PlayerName};
use words::t;

use crate::app::handle::App;
use crate::widgets::lifetime::effect;
use crate::widgets::{Field, Memo, Show};

/// Edits the name that the player's links carry. It is saved as it is typed, and so needs no button.
#[component]
pub fn NameField(
    /// Whether a link has just been shared, perhaps without the name.
    #[prop(optional, into)]
    has_shared: Signal<bool>,
    /// What to say under the field, in place of what the links will say.
    #[prop(optional)]
    note: Option<String>,
) -> impl IntoView {
    let app = App::get();
    let value = app
        .profile
        .watch(|profile| profile.name().map(|name| name.as_str().to_owned()).unwrap_or_default());
    let last_shared = Memo::new(move |_| has_shared.get().then(|| value.get_untracked()));
    let about_links = move || {
        let is_unsent = last_shared.get().is_some_and(|shared| shared != value.get());
        match PlayerName::new(&value.read()) {
            Some(name) if is_unsent => t!(friends_name_share_again, name = name.in_sentence()),
            Some(name) => t!(friends_name_saved, name = name.in_sentence()),
            None => t!(friends_name_advice),
        }
    };
    let on_type = Callback::new(move |text| app.send(NameIntent::Set(text)));
    view! {
        <div class="own-name">
            <Field label=t!(friends_name) value on_type />
            <p>{move || note.clone().unwrap_or_else(about_links)}</p>
        </div>
    }
}

/// Offers the field in an end dialog, until the player has once shared a run there.
#[component]
pub fn NamePrompt(
    /// Whether the field is there before anything is shared.
    is_eager: bool,
    has_shared: Signal<bool>,
) -> impl IntoView {
    let app = App::get();
    let is_due = !app.profile.read_untracked().has_been_asked_for_name();
    effect(move || {
        if is_due && has_shared.get() {
            app.send(NameIntent::NoteAsked);
        }
    });
    view! {
        <Show when=move || is_due && (is_eager || has_shared.get())>
            <NameField has_shared />
        </Show>
    }
}
