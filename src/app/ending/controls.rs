use leptos::prelude::*;

use crate::app::sharing::{ShareRun, Sharing, SharingStatus};

/// Repeats the end dialog's Share buttons, for a player who closed it to look at the board.
#[component]
pub fn ResultControls() -> impl IntoView {
    let sharing = Sharing::default();
    view! {
        <ShareRun sharing />
        <SharingStatus sharing />
    }
}
