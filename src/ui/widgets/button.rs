use leptos::prelude::*;
use web_sys::MouseEvent;

use super::Icon;
use crate::browser::dom::{document, is_within};
use crate::ui::app::{App, after_render};

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    on_press: Callback<()>,
    #[prop(optional)] class: &'static str,
    /// Shown in place of the label, which screen readers still get.
    #[prop(optional)]
    icon: Option<Icon>,
    /// Our own SVG, never a player's text, shown with the label.
    #[prop(optional)]
    picture: String,
    /// A line under the label.
    #[prop(optional, into)]
    detail: String,
    /// Makes it a switch.
    #[prop(optional)]
    pressed: Option<Memo<bool>>,
) -> impl IntoView {
    let app = App::get();
    let (class, picture) = icon.map_or((class, picture), |icon| ("icon", icon.svg()));
    let on_click = move |event: MouseEvent| {
        // After a click beside the board, Space must pause and not press this button again.
        if event.detail() > 0 && is_within(&event, ".play") {
            app.focus_board();
        }
        on_press.run(());
        // If the press removes this button, focus must not be lost with it.
        after_render(move || {
            if document().active_element() == document().body().map(Into::into) {
                app.focus_board();
            }
        });
    };
    view! {
        <button
            type="button"
            class=class
            title=icon.map(|_| label.get_untracked())
            aria-pressed=move || pressed.map(|pressed| if pressed.get() { "true" } else { "false" })
            on:click=on_click
        >
            <i aria-hidden="true" inner_html=picture></i>
            <span>{label}</span>
            <small>{detail}</small>
        </button>
    }
    .into_any()
}
