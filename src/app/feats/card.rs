use leptos::prelude::*;
use play::feats::{Destination, Feat, FeatProgress, Measure};
use play::{NavigationIntent, PickIntent};
use words::{names, t};

use super::icons::icon_of;
use crate::app::ending::PrizePicture;
use crate::app::handle::App;
use crate::widgets::{Button, IconPicture, Show};

#[component]
pub fn FeatCard(feat: &'static Feat) -> impl IntoView {
    let profile = App::get().profile;
    let is_done = profile.watch(move |profile| profile.feats().is_done(feat));
    let best = profile.watch(move |profile| profile.feats().best(feat.measure).to_string());
    let item = names::wardrobe_item(feat.prize);
    view! {
        <li class="panel" class:done=is_done>
            <IconPicture icon=icon_of(feat) />
            <h3>{feat.title()}</h3>
            <p>{feat.task()}</p>
            <div class="feat-prize" role="img" aria-label=t!(feats_prize, item = item.clone())>
                <PrizePicture feat />
                <small>{item.clone()}</small>
            </div>
            <div class="feat-progress">
                <progress aria-hidden="true" max=feat.target value=best />
                <b>{profile.watch(move |profile| progress_label(feat, profile.feats()))}</b>
                <Show when=move || !is_done.get()>
                    <PlayButton feat />
                </Show>
            </div>
        </li>
    }
}

/// Leads to where `feat` can be done. Its detail tells a screen reader which feat that is.
#[component]
pub fn PlayButton(feat: &'static Feat) -> impl IntoView {
    let app = App::get();
    let on_press = Callback::new(move |()| {
        let destination = feat.destination(&app.profile.read_untracked());
        match destination {
            Destination::Game(source) => app.send(PickIntent::Choose(source)),
            Destination::Today => app.send(PickIntent::Today),
            Destination::Screen(screen) => app.send(NavigationIntent::Show(screen)),
        }
    });
    view! { <Button label=t!(feats_play) detail=feat.title() class="play-feat" on_press /> }
}

/// Such as "12 of 25".
pub fn progress_label(feat: &Feat, progress: &FeatProgress) -> String {
    let best = progress.best(feat.measure);
    match (feat.measure, feat.target) {
        _ if progress.is_done(feat) => t!(feats_done),
        (Measure::Filled, _) => t!(feats_progress_percent, best),
        (Measure::Medal, _) | (_, 1) => t!(feats_not_yet),
        (_, target) => t!(feats_progress, best, target),
    }
}
