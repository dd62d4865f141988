//! The dialogs, of which at most one is open.

mod ending;
mod help;
mod laps;
mod question;

pub use ending::{EarnedButton, EndDialog, LeaveButton, side_away_from_crash};
pub use help::HelpSheet;
use leptos::prelude::*;

use super::app::App;
use super::widgets::{Button, Dialog};
use crate::play::Cover;
use crate::play::input::Intent;

/// Those that can open over any screen. The end dialog belongs to the board.
#[component]
pub fn Dialogs() -> impl IntoView {
    let app = App::get();
    let cover = app.cover();
    let asked = Memo::new(move |_| match cover.get() {
        Some(Cover::Question(question)) => Some(question),
        _ => None,
    });
    view! {
        <Show when=move || cover.get() == Some(Cover::Help)>
            {move || app.later.get().map(|parts| untrack(parts.help))}
        </Show>
        <Show when=move || cover.get() == Some(Cover::Progress)>
            <ProgressDialog />
        </Show>
        <ShowLet some=asked let:question>
            <question::QuestionDialog question />
        </ShowLet>
    }
}

/// Shown while a long recording is played through.
#[component]
fn ProgressDialog() -> impl IntoView {
    let app = App::get();
    let percent = app.stage.watch(|stage| stage.loading().map_or(100, |it| it.percent()));
    let cancel = app.sends(Intent::Back);
    view! {
        <Dialog title="Opening a long game" class="prompt patient" on_close=cancel>
            <progress max="100" value=percent aria-label="Steps checked"></progress>
            <div class="row">
                <span>{percent} "%"</span>
                <Button label="Cancel" on_press=cancel />
            </div>
        </Dialog>
    }
}
