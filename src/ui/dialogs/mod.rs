//! The dialogs, of which at most one is open.

mod ending;
mod help;
mod laps;
mod progress;
mod question;
mod solo;

pub use ending::{EarnedButton, EndDialog, EndFrame, LeaveButton, Offer};
pub use help::HelpSheet;
use leptos::prelude::*;
use progress::ProgressDialog;
use question::QuestionDialog;

use super::app::App;
use super::later::{LateView, Later};
use crate::play::Cover;

/// Those that can open over any screen. The end dialog belongs to the board.
#[component]
pub fn Dialogs() -> impl IntoView {
    let cover = App::get().cover();
    let asked = Memo::new(move |_| match cover.get() {
        Some(Cover::Question(question)) => Some(question),
        _ => None,
    });
    view! {
        <Show when=move || cover.get() == Some(Cover::Help)>
            <Later view=LateView::HelpSheet />
        </Show>
        <Show when=move || cover.get() == Some(Cover::Progress)>
            <ProgressDialog />
        </Show>
        <ShowLet some=asked let:question>
            <QuestionDialog question />
        </ShowLet>
    }
}
