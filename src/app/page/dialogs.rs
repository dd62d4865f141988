//! The dialogs, of which at most one is open.

use leptos::prelude::*;
use play::OpenDialog;

use super::question::QuestionDialog;
use crate::app::handle::App;
use crate::app::replay::progress::ProgressDialog;
use crate::loader;
use crate::widgets::{Show, remounting};

/// Shows the dialogs that can open over any screen. The end dialog belongs to the board.
#[component]
pub fn Dialogs() -> impl IntoView {
    let open_dialog = App::get().open_dialog();
    let open_question = Memo::new(move |_| match open_dialog.get() {
        Some(OpenDialog::Question(question)) => Some(question),
        _ => None,
    });
    view! {
        <Show when=move || open_dialog.get() == Some(OpenDialog::Help)>
            <loader::HelpDialog />
        </Show>
        <Show when=move || open_dialog.get() == Some(OpenDialog::Progress)>
            <ProgressDialog />
        </Show>
        {remounting(move || open_question.get().map(|question| view! { <QuestionDialog question /> }).into_any())}
    }
}
