use std::ops::RangeInclusive;

use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::handler;
use super::memo::Memo;

#[component]
pub fn Slider(
    #[prop(into)] label: String,
    min: u32,
    #[prop(into)] max: Signal<u32>,
    value: Memo<u32>,
    on_slide: Callback<u32>,
    /// This runs when the player lets go of the slider.
    #[prop(optional)]
    on_release: Option<Callback<()>>,
) -> impl IntoView {
    // A held key makes a `change` event of every repeat, long before it is let go.
    let is_key_held = StoredValue::new(false);
    let release = move || {
        if let Some(on_release) = on_release {
            on_release.run(());
        }
    };
    let on_input = move |event| on_slide.run(event_target_value(&event).parse().unwrap_or(min));
    // A finger sets the value where it lands, before the browser knows that it has come to scroll.
    let before_press = StoredValue::new(min);
    let on_pointer_down = move |_| before_press.set_value(value.get_untracked());
    let on_pointer_cancel = move |_| on_slide.run(before_press.get_value());
    let on_key_down = move |event: KeyboardEvent| is_key_held.set_value(event.repeat());
    let on_change = move |_| {
        if !is_key_held.get_value() {
            release();
        }
    };
    let on_key_up = move |_| {
        if is_key_held.try_update_value(std::mem::take) == Some(true) {
            release();
        }
    };

    view! {
        <label class="slider">
            <span>{label}</span>
            <input
                type="range"
                min=min
                max=max
                prop:value=value
                on:input=handler(on_input)
                on:change=handler(on_change)
                on:pointerdown=handler(on_pointer_down)
                on:pointercancel=handler(on_pointer_cancel)
                on:keydown=handler(on_key_down)
                on:keyup=handler(on_key_up)
            />
            <b aria-hidden="true">{value}</b>
        </label>
    }
}

/// The same range, in the type of number that a control takes.
pub fn widened<T: Into<U>, U>(range: RangeInclusive<T>) -> RangeInclusive<U> {
    let (least, most) = range.into_inner();
    least.into()..=most.into()
}
