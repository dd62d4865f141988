use leptos::html;
use leptos::prelude::*;

use super::{Icon, IconPicture, handler};

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    /// The stylesheets tell the menu's cards apart by this name.
    #[prop(optional)]
    name: Option<&'static str>,
    /// The icon takes the place of the label, which screen readers and the tooltip still give.
    #[prop(optional)]
    icon: Option<Icon>,
    /// Whether the label is a tooltip too, for a button whose style hides it.
    #[prop(optional)]
    has_tooltip: bool,
    /// A line under the label.
    #[prop(optional, into)]
    detail: Option<Signal<String>>,
    /// A button with this prop is a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    #[prop(optional)] node_ref: Option<NodeRef<html::Button>>,
    /// A picture to show before the label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (class, has_tooltip, picture) = match icon {
        Some(icon) => ("icon", true, Some(view! { <IconPicture icon /> }.into_any())),
        None => (class, has_tooltip, children.map(|children| children())),
    };
    view! {
        <button
            type="button"
            class=class
            name=name
            title=has_tooltip.then(|| label.get_untracked())
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            disabled=move || disabled.is_some_and(|disabled| disabled.get())
            node_ref=node_ref.unwrap_or_default()
            on:click=handler(move |_| on_press.run(()))
        >
            {picture}
            <span>{label}</span>
            <small>{detail.unwrap_or_default()}</small>
        </button>
    }
    .into_any()
}
