use leptos::prelude::*;

use super::app::App;
use super::controls::RaceButton;
use super::widgets::Button;
use crate::play::Navigation;
use crate::play::input::Intent;

/// Heads a replay that came by a link: the score to beat, and the two things to do about it.
#[component]
pub fn Challenge() -> impl IntoView {
    let app = App::get();
    let is_challenge = app.navigation.watch(Navigation::is_challenge);
    let score = app.stage.watch(|stage| {
        let raceable = stage.viewing().filter(|_| stage.replay().scenario.can_be_raced());
        raceable.map(|viewing| viewing.playback.final_score())
    });
    view! {
        <Show when=move || is_challenge.get() && score.get().is_some()>
            <section class="challenge" aria-label="Challenge">
                <p>"Score to beat " <b>{score}</b></p>
                <RaceButton class="primary" />
                <Button label="Watch" on_press=app.sends(Intent::Restart) />
            </section>
        </Show>
    }
}
