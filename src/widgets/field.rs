use leptos::html::Input;
use leptos::prelude::*;

use super::handler;
use super::lifetime::effect;
use super::memo::Memo;

/// A field for one line of text. It shows what is typed while it has focus, and otherwise `value`.
#[component]
pub fn Field(
    #[prop(into)] label: String,
    value: Memo<String>,
    on_type: Callback<String>,
    /// The `inputmode` attribute, which picks the keyboard that a phone shows.
    #[prop(default = "text")]
    input_mode: &'static str,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    let has_focus = RwSignal::new(false);
    effect(move || {
        if let Some(input) = input.get().filter(|_| !has_focus.get()) {
            input.set_value(&value.read());
        }
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                inputmode=input_mode
                autocomplete="off"
                node_ref=input
                on:input=handler(move |event| on_type.run(event_target_value(&event)))
                on:focus=handler(move |_| has_focus.set(true))
                on:blur=handler(move |_| has_focus.set(false))
            />
        </label>
    }
    .into_any()
}
