use leptos::prelude::*;
use play::{GameIntent, Navigation};
use words::t;

use super::controls::RaceButton;
use crate::app::handle::App;
use crate::widgets::{Button, Show};

/// Stands over a replay that came by a link, with the score to beat and the Race and Watch buttons.
#[component]
pub fn Challenge() -> impl IntoView {
    let app = App::get();
    let is_challenge = app.navigation.watch(Navigation::is_challenge);
    let score = app.watch_steady(|state| {
        let raceable = state.viewing().filter(|_| state.replay().scenario.can_be_raced());
        raceable.map(|viewing| viewing.playback().final_score())
    });
    view! {
        <Show when=move || is_challenge.get() && score.get().is_some()>
            <section class="challenge" aria-label=t!(replay_challenge_label)>
                <p>{t!(replay_score_to_beat)} " " <b>{score}</b></p>
                <RaceButton class="primary" />
                <Button label=t!(replay_watch) on_press=app.sends(GameIntent::Restart) />
            </section>
        </Show>
    }
}
