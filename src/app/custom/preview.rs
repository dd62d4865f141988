use art::wardrobe::Outfit;
use leptos::prelude::*;
use play::Source;
use words::t;

use crate::app::pictures::starting_board;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::widgets::{Button, Picture};

/// The start of a game that is being set up, with the buttons to play it and to share its rules.
#[component]
pub fn GamePreview(
    #[prop(into)] source: Signal<Source>,
    #[prop(into)] outfit: Signal<Outfit>,
    #[prop(into)] summary: Signal<String>,
    on_play: Callback<Source>,
    #[prop(default = t!(custom_share))] share_label: String,
) -> impl IntoView {
    let sharing = Sharing::default();
    let play = Callback::new(move |()| on_play.run(source.get_untracked()));
    let share = Callback::new(move |()| sharing.share_rules(source.get_untracked()));
    let svg = Signal::derive(move || starting_board(source.get(), outfit.get()));
    view! {
        <div role="img" aria-label=t!(custom_preview)>
            <Picture class="block-picture" svg />
        </div>
        <p>{summary}</p>
        <div class="row">
            <Button label=t!(custom_play) class="primary" on_press=play />
            <Button label=share_label on_press=share />
        </div>
        <SharingStatus sharing />
    }
}
