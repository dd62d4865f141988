use leptos::prelude::*;
use play::{GameIntent, GameState, Navigation, Profile, Source};
use words::t;

use super::controls::RaceButton;
use crate::app::handle::App;
use crate::widgets::{Button, Show};

/// Stands over a replay that came by a link, with who sent it, the score to beat, and the Race and
/// Watch buttons.
#[component]
pub fn Challenge() -> impl IntoView {
    let app = App::get();
    let is_challenge = app.navigation.watch(Navigation::is_challenge);
    let score = app.watch_steady(|state| {
        let raceable = state.viewing().filter(|_| state.replay().scenario.can_be_raced());
        raceable.map(|viewing| viewing.playback().final_score())
    });
    let heading = move || {
        score.track();
        heading(&app.navigation.read(), &app.game.read_untracked(), &app.profile.read_untracked())
    };
    view! {
        <Show when=move || is_challenge.get() && score.get().is_some()>
            <section class="challenge" aria-label=t!(replay_challenge_label)>
                <p><strong>{heading}</strong> " " {t!(replay_score_to_beat)} " " <b>{score}</b></p>
                <RaceButton class="primary" />
                <Button label=t!(replay_watch) on_press=app.sends(GameIntent::Restart) />
            </section>
        </Show>
    }
}

fn heading(navigation: &Navigation, state: &GameState, profile: &Profile) -> Option<String> {
    let (by, playback) = (navigation.replay()?.by.as_ref(), state.viewing()?.playback());
    let source = Source::for_race(playback.replay(), state.today());
    Some(match by {
        _ if profile.is_own_run(source, playback, by) => t!(replay_challenge_own),
        Some(name) => t!(replay_challenge_by, name = name.in_sentence()),
        None => t!(replay_challenge_nameless),
    })
}
