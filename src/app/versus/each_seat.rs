use leptos::prelude::*;

use crate::app::handle::App;

/// Makes one view for each seat of the game on screen.
pub fn each_seat(app: App, view: impl Fn(usize) -> AnyView + Send + 'static) -> impl IntoView {
    let seats = app.game.watch(|state| state.game().board().seats());
    move || (0..seats.get()).map(&view).collect_view()
}
