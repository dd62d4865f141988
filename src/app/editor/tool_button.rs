use leptos::prelude::*;
use words::t;

use crate::widgets::{Icon, IconPicture, handler};

/// A small button with an icon, whose tooltip names it and its keys.
#[component]
pub fn ToolButton(
    label: String,
    icon: Icon,
    /// The keys as the player reads them, such as "Ctrl+Z".
    #[prop(optional, into)]
    keys: Option<String>,
    on_press: Callback<()>,
    /// A button with this prop is a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// The button keeps the focus when this becomes true, so that keys still reach the editor.
    #[prop(optional, into)]
    disabled: Signal<bool>,
) -> impl IntoView {
    let tooltip = keys.map_or(label.clone(), |keys| t!(editor_tooltip, name = label.clone(), keys));
    let as_text = |is_so| if is_so { "true" } else { "false" };
    view! {
        <button
            type="button"
            class="tool"
            title=tooltip
            aria-pressed=move || pressed.map(|pressed| as_text(pressed.get()))
            aria-disabled=move || as_text(disabled.get())
            on:click=handler(move |_| {
                if !disabled.get_untracked() {
                    on_press.run(());
                }
            })
        >
            <IconPicture icon />
            <span class="spoken">{label}</span>
        </button>
    }
    .into_any()
}
