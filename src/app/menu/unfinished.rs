use leptos::prelude::*;
use play::profile::{MatchScore, SavedRun};
use play::{NavigationIntent, PickIntent, Profile, Question};
use words::{list, t};

use crate::app::handle::App;
use crate::app::labels;
use crate::browser::local_date;
use crate::widgets::{Button, For, Icon, Memo, Show};

/// More rows would push the ways to play off a phone's screen.
const SHOWN_AT_FIRST: usize = 2;

/// The runs that can be continued, the most recently played first.
#[component]
pub fn UnfinishedGames() -> impl IntoView {
    let runs = App::get().profile.watch(Profile::unfinished);
    let limit = RwSignal::new(SHOWN_AT_FIRST);
    let shown = move || Vec::from_iter(runs.read().iter().take(limit.get()).cloned());
    let hidden_count = Memo::new(move |_| runs.read().len().saturating_sub(limit.get()));

    view! {
        <Show when=move || !runs.read().is_empty()>
            <section class="panel unfinished" aria-label=t!(menu_unfinished)>
                <h2 class="spoken">{t!(menu_unfinished)}</h2>
                <ul>
                    <For each=shown key=|run| format!("{} {}", run.id.number(), run.stamp) let:run>
                        <Row run />
                    </For>
                </ul>
                <Show when=move || hidden_count.get() != 0>
                    <Button
                        label=Signal::derive(move || t!(menu_show_more, count = hidden_count.get()))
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
    let standing = run.source.is_match().then(|| MatchScore::of_code(&run.replay)).flatten();
    let score = standing.map(MatchScore::rounds).or(run.score.map(|score| score.to_string()));
    let details = [
        Some(t!(labels_steps, count = run.steps)),
        run.ghost.is_some().then(|| t!(menu_unfinished_race)),
        run.is_practice.then(|| t!(menu_unfinished_practice)),
        (run.time > 0).then(|| local_date(run.time).label()),
    ];
    let details = list::details(details.into_iter().flatten());
    view! {
        <li>
            <b>{score.unwrap_or_else(|| "–".into())}</b>
            <p>{labels::game(run.source)} <small>{standing.map(MatchScore::standing)} " " {details}</small></p>
            <div class="row">
                <Button label=t!(menu_continue) on_press=app.sends(PickIntent::Continue(run.id, run.source)) />
                <Button label=t!(menu_discard) icon=Icon::TRASH on_press=app.sends(NavigationIntent::Ask(Question::Discard(run.id, run.source))) />
            </div>
        </li>
    }
}
