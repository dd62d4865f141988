use engine::Mode;
use leptos::prelude::*;
use play::Source;

use crate::app::handle::App;
use crate::widgets::Memo;

/// Whether the board is the first screen, which is Classic at any speed. Any other game, a replay
/// and the on-screen pad need the room for themselves.
pub fn is_home(app: App) -> Memo<bool> {
    let shows_pad = app.profile.watch(|profile| profile.settings().shows_pad);
    app.watch_steady(move |state| {
        let Source::Rules { rules, .. } = state.source() else { return false };
        let is_classic = *rules == Mode::Classic.setup().with_speed(rules.speed);
        let is_alone = state.ghost().is_none() && !state.source().is_match();
        is_classic && is_alone && state.live_run().is_some() && !shows_pad.get()
    })
}
