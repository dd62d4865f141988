use gloo_timers::callback::Interval;
use leptos::prelude::*;
use play::{Launcher, NavigationIntent, PageIntent};
use words::t;

use crate::app::handle::App;
use crate::widgets::lifetime::keep;
use crate::widgets::{Button, Dialog};

/// The slices of the work follow each other as closely as the browser allows.
const SLICE_GAP_MILLIS: u32 = 1;

/// Plays a long recording through, a slice at a time, and shows how far that has got.
#[component]
pub fn ProgressDialog() -> impl IntoView {
    let app = App::get();
    let percent = app.launcher.watch(Launcher::percent_loaded);
    keep(Interval::new(SLICE_GAP_MILLIS, move || app.send(PageIntent::LoadMore)));
    let cancel = app.sends(NavigationIntent::Back);
    view! {
        <Dialog title=t!(replay_progress_title) class="prompt delayed" on_close=cancel>
            <progress max="100" value=percent aria-label=t!(replay_progress_label)></progress>
            <div class="row">
                <span>{move || t!(replay_progress_percent, percent = percent.get())}</span>
                <Button label=t!(page_cancel) on_press=cancel />
            </div>
        </Dialog>
    }
}
