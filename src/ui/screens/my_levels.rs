//! The levels that the player has drawn, and the way in for one that is a text.

use leptos::html::Textarea;
use leptos::prelude::*;

use crate::browser::files::FileError;
use crate::browser::local_date;
use crate::drawing::sketch;
use crate::game::level::Level;
use crate::play::Profile;
use crate::play::input::ScreenIntent;
use crate::play::profile::SavedSketch;
use crate::ui::app::App;
use crate::ui::sharing::{Sharing, SharingStatus};
use crate::ui::widgets::{Button, FileButton};
use crate::ui::words;

#[component]
pub fn MyLevels() -> impl IntoView {
    let app = App::get();
    let all = app.profile.watch(Profile::sketches);
    let row = |saved| view! { <Row saved /> };
    view! {
        <div class="row">
            <Button label="New level" class="primary first" on_press=app.sends(ScreenIntent::OpenSketch(None)) />
        </div>
        <Show
            when=move || !all.read().is_empty()
            fallback=|| view! { <p>"Whatever you draw is kept here, as you draw it."</p> }
        >
            <ul class="sketches">{move || all.get().into_iter().map(row).collect_view()}</ul>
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
    let state = if code.is_some() { "Won, and ready to share" } else { "Not won yet" };
    let size = sketch.size;
    let details = format!("{}×{} · {} · {}", size.cols, size.rows, sketch.goal, local_date(time));
    let share = code.map(|code| {
        let on_press = Callback::new(move |()| sharing.pass_on_replay(&code));
        view! { <Button label="Share" on_press /> }
    });
    view! {
        <li class="panel">
            <i inner_html=sketch::picture(&sketch, outfit)></i>
            <h2>{words::title_of_sketch(&sketch).to_owned()}</h2>
            <p>{details} <br /> {state}</p>
            <div class="row">
                <Button label="Open" on_press=app.sends(ScreenIntent::OpenSketch(Some(id))) />
                <Button label="Copy" on_press=app.sends(ScreenIntent::CopySketch(id)) />
                {share}
                <Button label="Delete" on_press=app.sends(ScreenIntent::DeleteSketch(id)) />
            </div>
            <SharingStatus sharing />
        </li>
    }
}

#[component]
fn Import() -> impl IntoView {
    let app = App::get();
    let field = NodeRef::<Textarea>::new();
    let import_pasted = Callback::new(move |()| {
        if let Some(field) = field.get_untracked() {
            app.send(ScreenIntent::ImportLevel(Ok(field.value())));
        }
    });
    let import_file = Callback::new(move |file: Result<String, FileError>| {
        app.send(ScreenIntent::ImportLevel(file.map_err(problem_with_file)));
    });
    // As UTF-16, a text takes twice the room, and a mark in front.
    let most_bytes = 2 * (Level::MOST_TEXT_BYTES + 1);
    view! {
        <section class="panel level-import" aria-label="Import">
            <label>
                "A level's text"
                <textarea
                    rows="5"
                    wrap="off"
                    spellcheck="false"
                    placeholder="Dragon Snake level 1"
                    node_ref=field
                ></textarea>
            </label>
            <div class="row">
                <Button label="Import the text" on_press=import_pasted />
                <FileButton label="Import a file" accept=".txt,text/plain" most_bytes on_read=import_file />
            </div>
        </section>
    }
}

fn problem_with_file(error: FileError) -> String {
    match error {
        FileError::TooLarge => {
            format!("A level's text is at most {} KB.", Level::MOST_TEXT_BYTES / 1024)
        }
        FileError::Unreadable => "The file could not be read.".into(),
    }
}
