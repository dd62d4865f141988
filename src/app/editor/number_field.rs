use std::ops::RangeInclusive;

use leptos::ev::KeyboardEvent;
use leptos::html::Input;
use leptos::prelude::*;
use words::t;

use super::tool_button::ToolButton;
use crate::widgets::lifetime::effect;
use crate::widgets::{Icon, Memo, handler};

/// A whole number that is typed, or stepped with two buttons.
///
/// It is no slider and no `type="number"`, since scrolling across those changes them.
#[component]
pub fn NumberField(
    label: String,
    range: RangeInclusive<u64>,
    #[prop(default = 1)] step: u64,
    value: Memo<u64>,
    on_set: Callback<u64>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let input = NodeRef::<Input>::new();
    let is_wrong = RwSignal::new(false);
    let typed = move || parse(&input.get_untracked()?.value());
    let is_allowed = move |number: &u64| (least..=most).contains(number);
    let set = move |number: u64| on_set.run(number.clamp(least, most));
    let up = move || set(value.get_untracked().saturating_add(step));
    let down = move || set(value.get_untracked().saturating_sub(step));
    let show_value = move || {
        if let Some(input) = input.get_untracked() {
            input.set_value(&value.get_untracked().to_string());
        }
    };
    effect(move || {
        input.track();
        if typed() != Some(value.get()) {
            is_wrong.set(false);
            show_value();
        }
    });

    // An empty field, or a number that is too small, may only be unfinished.
    let on_input = move |event| {
        let is_empty = event_target_value(&event).trim().is_empty();
        is_wrong.set(typed().map_or(!is_empty, |number| number > most));
        if let Some(number) = typed().filter(is_allowed) {
            set(number);
        }
    };
    let finish = move || {
        if let Some(number) = typed().filter(|number| !is_allowed(number)) {
            set(number);
        }
        show_value();
    };
    let on_key = move |event: KeyboardEvent| {
        match &*event.key() {
            "ArrowUp" => up(),
            "ArrowDown" => down(),
            "Enter" => {
                is_wrong.set(!typed().as_ref().is_some_and(is_allowed));
                finish();
            }
            _ => return,
        }
        event.prevent_default();
    };
    let on_blur = move |_| {
        is_wrong.set(false);
        finish();
    };

    view! {
        <div class="number" data-repeats>
            <label>
                <span>{label.clone()}</span>
                <input
                    type="text"
                    inputmode="numeric"
                    autocomplete="off"
                    aria-invalid=move || is_wrong.get().then_some("true")
                    node_ref=input
                    on:input=handler(on_input)
                    on:keydown=handler(on_key)
                    on:blur=handler(on_blur)
                />
            </label>
            <ToolButton
                label=t!(editor_number_less, name = label.clone())
                icon=Icon::MINUS
                disabled=Signal::derive(move || value.get() <= least)
                on_press=Callback::new(move |()| down())
            />
            <ToolButton
                label=t!(editor_number_more, name = label.clone())
                icon=Icon::PLUS
                disabled=Signal::derive(move || most <= value.get())
                on_press=Callback::new(move |()| up())
            />
            <p role="alert" class="flawed" hidden=move || !is_wrong.get()>
                {t!(editor_number_range, least = least.to_string(), most = most.to_string())}
            </p>
        </div>
    }
    .into_any()
}

/// Normalising turns the wide digits of East Asian keyboards into plain ones.
fn parse(text: &str) -> Option<u64> {
    String::from(js_sys::JsString::from(text).normalize("NFKC")).trim().parse().ok()
}
