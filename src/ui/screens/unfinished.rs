use leptos::prelude::*;

use crate::browser::local_date;
use crate::play::Profile;
use crate::play::input::ScreenIntent;
use crate::play::profile::SavedRun;
use crate::ui::app::App;
use crate::ui::widgets::Button;
use crate::ui::words;

/// More would push the modes out of sight.
const SHOWN_AT_FIRST: usize = 3;

/// The runs that can be continued, the most recently played first.
#[component]
pub fn UnfinishedGames() -> impl IntoView {
    let runs = App::get().profile.watch(Profile::unfinished);
    let limit = RwSignal::new(SHOWN_AT_FIRST);
    let shown = move || Vec::from_iter(runs.read().iter().take(limit.get()).cloned());
    let more = Memo::new(move |_| runs.read().len().saturating_sub(limit.get()));

    view! {
        <Show when=move || !runs.read().is_empty()>
            <section class="panel unfinished" aria-label="Unfinished games">
                <h2>"Unfinished games"</h2>
                <ul class="runs">
                    <For each=shown key=|run| (run.id.number(), run.stamp) let:run>
                        <Row run />
                    </For>
                </ul>
                <Show when=move || more.get() != 0>
                    <Button
                        label=Signal::derive(move || format!("Show {} more", more.get()))
                        class="quiet"
                        on_press=Callback::new(move |()| limit.set(usize::MAX))
                    />
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn Row(run: SavedRun) -> impl IntoView {
    let app = App::get();
    let details = [
        Some(words::count(run.steps, "step")),
        run.ghost.is_some().then(|| "race".into()),
        run.is_practice.then(|| "practice".into()),
        (run.time > 0).then(|| local_date(run.time).to_string()),
    ];
    let details = Vec::from_iter(details.into_iter().flatten()).join(" · ");
    view! {
        <li>
            <b>{run.score.map_or("–".into(), |score| score.to_string())}</b>
            <p>{words::game(run.choice)} <small>{details}</small></p>
            <div class="row">
                <Button label="Continue" on_press=app.sends(ScreenIntent::Continue(run.id, run.choice)) />
                <Button label="Discard" on_press=app.sends(ScreenIntent::Discard(run.id, run.choice)) />
            </div>
        </li>
    }
}
