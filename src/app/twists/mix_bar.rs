use engine::Twists;
use leptos::prelude::*;
use play::{DraftIntent, Mixer, PickIntent};
use words::{errors, t};

use crate::app::handle::App;
use crate::app::labels;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::widgets::{Button, Memo};

/// The twists that are picked, or the reason why they cannot be played together.
#[component]
pub fn MixBar(mixer: Mixer, mix: Memo<Twists>) -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let is_empty = Memo::new(move |_| mix.get() == Twists::NONE);
    let source = Memo::new(move |_| mixer.with(mix.get()));
    let disabled = Memo::new(move |_| is_empty.get() || source.read().is_err());
    let description = move || match source.get() {
        _ if is_empty.get() => t!(gallery_empty_mix),
        Ok(_) => labels::joined_twists(mix.get().iter()),
        Err(error) => errors::rules(error),
    };
    let play = Callback::new(move |()| {
        if let Ok(source) = source.get_untracked() {
            app.send(PickIntent::Choose(source));
        }
    });
    let share = Callback::new(move |()| {
        if let Ok(source) = source.get_untracked() {
            sharing.share_rules(source);
        }
    });

    view! {
        <section class="panel mix" aria-label=t!(gallery_your_mix)>
            <p aria-live="polite" tabindex="0" class:refused=move || source.read().is_err()>
                {description}
            </p>
            <div class="row">
                <Button label=t!(gallery_play_mix) class="primary" disabled on_press=play />
                <Button label=t!(gallery_share) disabled on_press=share />
                <Button label=t!(gallery_clear) disabled=is_empty on_press=app.sends(DraftIntent::Mix(Twists::NONE)) />
                <Button label=t!(gallery_surprise) class="surprise" on_press=app.sends(DraftIntent::Surprise) />
            </div>
            <SharingStatus sharing />
        </section>
    }
}
