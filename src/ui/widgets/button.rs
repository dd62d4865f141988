use leptos::prelude::*;

use super::Icon;

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    /// Lets a selector find it.
    #[prop(optional)]
    name: Option<&'static str>,
    /// Shown in place of the label, which screen readers still get.
    #[prop(optional)]
    icon: Option<Icon>,
    /// Our own SVG, never a player's text, shown with the label.
    #[prop(optional)]
    picture: String,
    /// A line under the label.
    #[prop(optional, into)]
    detail: Signal<String>,
    /// Makes it a switch.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let (class, picture) = icon.map_or((class, picture), |icon| ("icon", icon.svg()));
    view! {
        <button
            type="button"
            class=class
            name=name
            title=(class == "icon" || class == "swatch").then(|| label.get_untracked())
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            disabled=disabled
            on:click=move |_| on_press.run(())
        >
            <i aria-hidden="true" inner_html=picture></i>
            <span>{label}</span>
            <small>{detail}</small>
        </button>
    }
    .into_any()
}
