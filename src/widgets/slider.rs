use leptos::prelude::*;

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
                on:input=move |event| on_slide.run(event_target_value(&event).parse().unwrap_or(min))
                on:change=on_change
                on:keydown=move |event| is_key_held.set_value(event.repeat())
                on:keyup=on_key_up
            />
            <b aria-hidden="true">{value}</b>
        </label>
    }
}
