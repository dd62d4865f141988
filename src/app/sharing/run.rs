use leptos::prelude::*;
use play::GameState;
use words::{errors, t};

use super::daily_result::DailyRun;
use super::state::Sharing;
use crate::app::handle::App;
use crate::widgets::{Button, Icon, IconPicture, Show};

/// The buttons that share the run on screen: its replay, and for a daily game its result.
#[component]
pub fn ShareRun(sharing: Sharing) -> impl IntoView {
    let app = App::get();
    let (may_share, is_daily) = (app.game.watch(may_share), app.game.watch(is_daily));
    let share = Callback::new(move |()| {
        let state = app.game.read_untracked();
        match state.replay().to_code() {
            Ok(code) => sharing.share_run(&code, Some(state.game().score().into())),
            Err(error) => sharing.show_error(errors::replay(error)),
        }
    });
    let copy_result = Callback::new(move |()| {
        let state = app.game.read_untracked();
        let (score, steps) = (state.game().score().into(), state.game().steps().into());
        let (id, is_practice) = (state.run().id(), state.replay().is_practice);
        let replay = state.replay().to_code().unwrap_or_default();
        if let Some(daily) = state.source().daily() {
            let result = DailyRun { daily, id, score, steps, replay, is_practice };
            sharing.share_result(&result);
        }
    });
    view! {
        <Show when=move || may_share.get()>
            <Button label=t!(sharing_share) on_press=share>
                <IconPicture icon=Icon::SHARE />
            </Button>
        </Show>
        <Show when=move || is_daily.get()>
            <Button label=t!(sharing_copy_result) on_press=copy_result>
                <IconPicture icon=Icon::COPY />
            </Button>
        </Show>
    }
}

/// How many buttons [`ShareRun`] shows.
pub fn share_button_count(state: &GameState) -> usize {
    usize::from(may_share(state)) + usize::from(is_daily(state))
}

/// The end dialog shares a level only with a run that has won it.
fn may_share(state: &GameState) -> bool {
    state.run().level().is_none() || state.run().is_fair_win()
}

fn is_daily(state: &GameState) -> bool {
    state.source().date().is_some()
}
