//! The levels that the player has drawn.

use art::pictures;
use leptos::prelude::*;
use play::editor::SavedSketch;
use play::{EditorIntent, NavigationIntent, Profile, Question};
use words::{list, names, t};

use super::import::Import;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::browser::local_date;
use crate::widgets::{Button, Picture, Show};

#[component]
pub fn MyLevelsScreen() -> impl IntoView {
    let app = App::get();
    let levels = app.profile.watch(Profile::sketches);
    let row = |saved| view! { <Row saved /> };
    view! {
        <div class="row">
            <Button
                label=t!(editor_new_level)
                class="primary"
                node_ref=ScreenFocus::get().autofocus()
                on_press=app.sends(EditorIntent::New)
            />
        </div>
        <Show
            when=move || !levels.read().is_empty()
            fallback=|| view! { <p>{t!(editor_no_levels)}</p> }
        >
            <ul class="sketches">{move || levels.get().into_iter().map(row).collect_view()}</ul>
        </Show>
        <Import />
    }
}

#[component]
fn Row(saved: SavedSketch) -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let outfit = app.level_outfit();
    let (code, SavedSketch { id, sketch, time, .. }) = (saved.code_to_share(), saved);
    let status = if code.is_some() { t!(editor_level_won) } else { t!(editor_level_not_won) };
    let details = list::details([
        labels::size(sketch.size),
        names::goal(sketch.goal),
        local_date(time).to_string(),
    ]);
    let share = code.map(|code| {
        let on_press = Callback::new(move |()| sharing.share_replay(&code));
        view! { <Button label=t!(editor_share) on_press /> }
    });
    view! {
        <li class="panel">
            <Picture svg=pictures::sketch(&sketch, outfit) />
            <h2>{labels::title_of_sketch(&sketch)}</h2>
            <p>{details} <br /> {status}</p>
            <div class="row">
                <Button label=t!(editor_open) on_press=app.sends(EditorIntent::Open(id)) />
                <Button label=t!(editor_copy) on_press=app.sends(EditorIntent::Copy(id)) />
                {share}
                <Button label=t!(editor_delete) on_press=app.sends(NavigationIntent::Ask(Question::DeleteSketch(id))) />
            </div>
            <SharingStatus sharing />
        </li>
    }
}
