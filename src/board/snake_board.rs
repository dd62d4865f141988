//! The game itself: a grid, a clock, a keydown handler and a dialog.

use gloo_timers::callback::Interval;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::tachys::html::node_ref::node_ref;
use play::{OpenDialog, PageIntent, Screen, View};
use words::t;

use super::{Banner, Grid, ScrollingViewport};
use crate::app::daily::Reminder;
use crate::app::devices::DirectionPad;
use crate::app::game::caption::Caption;
use crate::app::game::controls::Controls;
use crate::app::game::countdown::Countdown;
use crate::app::game::panels::{GameKind, Overlay};
use crate::app::game::scores::Scores;
use crate::app::game::toolbar::Toolbar;
use crate::app::handle::App;
use crate::app::level::LevelCard;
use crate::app::page::notices::Notices;
use crate::app::replay::challenge::Challenge;
use crate::app::{devices, labels};
use crate::browser::page;
use crate::loader;
use crate::widgets::lifetime::{after_render, keep};

/// Draws the game-state signal, and connects the clock and the player's devices to it.
#[component]
pub fn SnakeBoard() -> impl IntoView {
    let app = App::get();
    let grid = NodeRef::<Div>::new();
    run_clock(app);
    devices::connect(app, grid);
    keep(page::on_leaving(move || app.send(PageIntent::Suspend)));
    on_cleanup(move || app.send(PageIntent::Suspend));

    let is_hidden = app.navigation.watch(|navigation| navigation.screen() != Screen::Board);
    let view = app.navigation.watch(move |navigation| app.loader.drawable_view(navigation.view()));
    let (open_dialog, outfit) = (app.open_dialog(), app.outfit());
    let size = app.game.watch(|state| state.game().board().size());
    let is_live = app.game.watch(|state| state.live_run().is_some());
    let shows_rounds = app.game.watch(|state| GameKind::of(state).overlay() == Overlay::Rounds);
    let shows_pad = app.profile.watch(|profile| profile.settings().shows_pad);
    let label =
        app.profile.watch(|profile| t!(game_area_label, keys = labels::keys(profile.settings())));

    view! {
        <div class="play" hidden=is_hidden data-view=move || view.get().name()>
            <Toolbar />
            <Scores />
            <div class="middle">
                <Show when=move || !is_hidden.get()>
                    <Notices />
                    <loader::Notice />
                </Show>
                <Challenge />
                <LevelCard />
                // This role makes a screen reader pass the arrow keys on to the game.
                <div
                    class="stage"
                    role="application"
                    aria-label=label
                    on:focus=move |_| after_render(move || app.send(PageIntent::Describe))
                    tabindex="0"
                    data-world=move || outfit.get().world.item.name
                    node_ref=app.board_area
                >
                    <ScrollingViewport state=app.game outfit>
                        // Another size needs a new grid, which a new key makes.
                        <For each=move || [size.get()] key=|size| (size.cols, size.rows) let:size>
                            <Grid state=app.game outfit size {..node_ref(grid)} />
                        </For>
                        <Show when=move || shows_rounds.get()>
                            <loader::NameTags />
                        </Show>
                    </ScrollingViewport>
                    <Show when=move || view.get() == View::Perspective>
                        <loader::Arena />
                    </Show>
                    <Banner state=app.game />
                    <Show
                        when=move || shows_rounds.get()
                        fallback=|| view! { <loader::Briefing /> <Countdown /> }
                    >
                        <loader::RoundOverlay />
                    </Show>
                </div>
                <Reminder />
            </div>
            <Caption />
            <Controls />
            <Show when=move || shows_pad.get() && is_live.get()>
                <DirectionPad />
            </Show>
        </div>
        <Show when=move || open_dialog.get() == Some(OpenDialog::Result)>
            <EndDialog />
        </Show>
    }
}

#[component]
fn EndDialog() -> impl IntoView {
    let kind = GameKind::of(&App::get().game.read_untracked());
    kind.end_dialog()
}

/// Runs the interval that advances the game. It exists only while something moves: each run of the effect
/// drops the interval of the run before, which cancels it.
fn run_clock(app: App) {
    let tick_millis =
        app.game.watch(move |state| state.tick_millis().filter(|_| !app.loader.holds_back(state)));
    Effect::new(move || {
        if let Some(millis) = tick_millis.get() {
            keep(Interval::new(millis, move || app.tick()));
        }
    });
}
