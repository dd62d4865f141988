use leptos::prelude::*;
use play::{EditorIntent, NavigationIntent, Screen};
use words::t;

use super::handle::EditorHandle;
use crate::app::labels;
use crate::app::sharing::Sharing;
use crate::widgets::{Button, Icon, IconPicture};

const LIST: Icon = Icon::new("M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z");

/// The buttons beside the screen's title.
#[component]
pub fn Actions(editor: EditorHandle, sharing: Sharing) -> impl IntoView {
    let EditorHandle { app, code, .. } = editor;
    let share = Callback::new(move |()| {
        if let Some(code) = code.get_untracked() {
            sharing.share_replay(&code);
        }
    });
    view! {
        <div class="row editor-actions">
            <Button
                label=labels::screen(Screen::Levels)
                has_tooltip=true
                on_press=app.sends(NavigationIntent::Show(Screen::Levels))
            >
                <IconPicture icon=LIST />
            </Button>
            <Button
                label=t!(editor_share)
                has_tooltip=true
                disabled=Signal::derive(move || code.read().is_none())
                on_press=share
            >
                <IconPicture icon=Icon::SHARE />
            </Button>
            <Button label=t!(editor_try) class="primary" on_press=app.sends(EditorIntent::Try)>
                <IconPicture icon=Icon::PLAY />
            </Button>
        </div>
    }
}
