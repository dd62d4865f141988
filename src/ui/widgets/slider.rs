use leptos::prelude::*;

#[component]
pub fn Slider(
    label: &'static str,
    min: u32,
    #[prop(into)] max: Signal<u32>,
    value: Memo<u32>,
    on_slide: Callback<u32>,
    /// The player has let go of it.
    #[prop(optional)]
    on_release: Option<Callback<()>>,
) -> impl IntoView {
    view! {
        <label class="slider">
            <span>{label}</span>
            <input
                type="range"
                min=min
                max=max
                prop:value=value
                on:input=move |event| on_slide.run(event_target_value(&event).parse().unwrap_or(min))
                on:change=move |_| on_release.iter().for_each(|on_release| on_release.run(()))
            />
            <b aria-hidden="true">{value}</b>
        </label>
    }
}
