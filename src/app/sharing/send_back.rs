use leptos::prelude::*;
use words::{errors, t};

use super::sentences;
use super::state::Sharing;
use crate::app::handle::App;
use crate::widgets::{Button, Icon, IconPicture};

const REPLY: Icon = Icon::new("M10 5 3 11l7 6v-4q8-1 11 6 0-10-11-10z");

/// Answers a friend's challenge with the run that has just ended.
#[component]
pub fn SendBackButton(sharing: Sharing) -> impl IntoView {
    let app = App::get();
    let send = Callback::new(move |()| {
        let state = app.game.read_untracked();
        match state.run().replay().to_code() {
            Ok(code) => {
                sharing.share_answer(&code, sentences::answer(state.run()).unwrap_or_default())
            }
            Err(error) => sharing.show_error(errors::replay(error)),
        }
    });
    view! {
        <Button label=t!(sharing_send_back) class="send-back" on_press=send>
            <IconPicture icon=REPLY />
        </Button>
    }
}
