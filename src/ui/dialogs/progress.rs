use leptos::prelude::*;

use crate::play::input::Intent;
use crate::ui::app::App;
use crate::ui::widgets::{Button, Dialog};

/// Shown while a long recording is played through.
#[component]
pub fn ProgressDialog() -> impl IntoView {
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
