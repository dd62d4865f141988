//! The dialogs, of which at most one is open.

use leptos::prelude::*;
use play::OpenDialog;

use crate::app::handle::App;
use crate::app::replay::progress::ProgressDialog;
use crate::loader;
use crate::widgets::Show;

/// Shows the dialogs that can open over any screen. The end dialog belongs to the board.
#[component]
pub fn Dialogs() -> impl IntoView {
    let open_dialog = App::get().open_dialog();
    view! {
        <Show when=move || open_dialog.get() == Some(OpenDialog::Help)>
            <loader::HelpDialog />
        </Show>
        <Show when=move || open_dialog.get() == Some(OpenDialog::Progress)>
            <ProgressDialog />
        </Show>
        <Show when=move || matches!(open_dialog.get(), Some(OpenDialog::Question(_)))>
            <loader::QuestionDialog />
        </Show>
    }
}
