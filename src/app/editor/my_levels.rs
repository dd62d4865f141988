//! The levels that the player has drawn.

use art::pictures;
use leptos::prelude::*;
use play::editor::{SavedSketch, shown_title};
use play::{EditorIntent, NavigationIntent, Profile, Question};
use words::{list, names, t};

use super::export::Export;
use super::import::Import;
use crate::app::handle::App;
use crate::app::labels;
use crate::app::screen_focus::ScreenFocus;
use crate::app::sharing::{Sharing, SharingStatus};
use crate::browser::local_date;
use crate::widgets::{Button, DeferredIfLarge, Memo, Picture, Show};

#[component]
pub fn MyLevelsScreen() -> impl IntoView {
    let app = App::get();
    let levels = app.profile.watch(Profile::sketches);
    let unsaved = app.profile.watch(Profile::unsaved_sketches);
    let row = move |saved: SavedSketch| {
        let is_unsaved = unsaved.read().contains(&saved.id);
        view! { <Row saved is_unsaved /> }
    };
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
fn Row(saved: SavedSketch, is_unsaved: bool) -> impl IntoView {
    let app = App::get();
    let sharing = Sharing::default();
    let outfit = app.level_outfit();
    let (code, SavedSketch { id, sketch, time, .. }) = (saved.code_to_share(), saved);
    let status = if code.is_some() { t!(editor_level_won) } else { t!(editor_level_not_won) };
    let details = list::details([
        labels::size(sketch.size),
        names::goal(sketch.goal),
        local_date(time).label(),
    ]);
    let share = code.map(|code| {
        let on_press = Callback::new(move |()| sharing.share_replay(&code));
        view! { <Button label=t!(editor_share) on_press /> }
    });
    let rescue = is_unsaved.then(|| {
        let sketch = sketch.clone();
        view! {
            <div class="unsaved">
                <p class="flawed">{t!(editor_not_saved)}</p>
                <Export sketch=Memo::new(move |_| sketch.clone()) />
            </div>
        }
    });
    let pictured = sketch.clone();
    view! {
        <li class="panel">
            <div class="thumbnail" data-world=outfit.world.item.name>
                <DeferredIfLarge size=sketch.size>
                    <Picture svg=pictures::sketch(&pictured, outfit) />
                </DeferredIfLarge>
            </div>
            <h2>{shown_title(&sketch)}</h2>
            <p>{details} <br /> {status}</p>
            <div class="row" role="group" aria-label=shown_title(&sketch)>
                <Button label=t!(editor_open) on_press=app.sends(EditorIntent::Open(id)) />
                <Button label=t!(editor_copy) on_press=app.sends(EditorIntent::Copy(id)) />
                {share}
                <Button label=t!(editor_delete) on_press=app.sends(NavigationIntent::Ask(Question::DeleteSketch(id))) />
            </div>
            <SharingStatus sharing />
            {rescue}
        </li>
    }
}
