//! The heart of the game: a grid, a clock, a keydown handler and a dialog.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::app::App;
use super::board::{Banner, Following, Grid};
use super::caption::Caption;
use super::challenge::Challenge;
use super::controls::Controls;
use super::daily::Reminder;
use super::dialogs::EndDialog;
use super::later::{LateView, Later, LoadFailure};
use super::lead_in::LeadIn;
use super::level::LevelCard;
use super::lifetime::{after_render, keep};
use super::notices::Notices;
use super::pad::DirectionPad;
use super::scores::Scores;
use super::toolbar::Toolbar;
use super::{devices, feedback, words};
use crate::browser::page;
use crate::play::input::Intent;
use crate::play::{Cover, Screen, Stage, View};

/// Draws the game-state signal, and connects the clock and the player's devices to it.
#[component]
pub fn SnakeBoard() -> impl IntoView {
    let app = App::get();
    run_clock(app);
    devices::connect(app, feedback::connect(app));
    keep(page::on_leaving(move || app.send(Intent::Suspend)));
    on_cleanup(move || app.send(Intent::Suspend));

    let is_hidden = app.navigation.watch(|navigation| navigation.screen() != Screen::Board);
    // The flat board stands in until the 3D view has been loaded.
    let view = app
        .navigation
        .watch(move |it| if app.late_module.has_arrived() { it.view() } else { View::Flat });
    let cover = app.cover();
    let size = app.stage.watch(|stage| stage.game().board().size());
    let outfit = app.outfit();
    let is_live = app.stage.watch(|stage| stage.live_run().is_some());
    let has_seats = app.stage.watch(Stage::has_seats);
    let wants_pad = app.profile.watch(|profile| profile.settings().shows_pad);

    view! {
        <div class="play" hidden=is_hidden data-view=move || view.get().name()>
            <Toolbar />
            <Scores />
            <div class="middle">
                <Show when=move || !is_hidden.get()>
                    <Notices />
                    <LoadFailure />
                </Show>
                <Challenge />
                <LevelCard />
                // As an application, it gets the arrow keys that a screen reader would keep.
                <div
                    class="stage"
                    role="application"
                    aria-label=app.profile.watch(|it| format!("Snake. Steer with {}.", words::keys(it.settings())))
                    on:focus=move |_| after_render(move || app.send(Intent::Describe))
                    tabindex="0"
                    data-world=move || outfit.get().world.tag.name
                >
                    <Following>
                        // Another size needs a new grid, which a new key makes.
                        <For each=move || [size.get()] key=|size| (size.cols, size.rows) let:size>
                            <Grid size />
                        </For>
                        <Show when=move || has_seats.get()>
                            <Later view=LateView::NameTags />
                        </Show>
                    </Following>
                    <Show when=move || view.get() == View::Perspective>
                        <Later view=LateView::Arena />
                    </Show>
                    <Banner />
                    <Show
                        when=move || has_seats.get()
                        fallback=|| view! { <Later view=LateView::Briefing /> }
                    >
                        <Later view=LateView::RoundOverlay />
                    </Show>
                    <LeadIn />
                </div>
                <Reminder />
            </div>
            <Caption />
            <Controls />
            <Show when=move || wants_pad.get() && is_live.get()>
                <DirectionPad />
            </Show>
        </div>
        <Show when=move || cover.get() == Some(Cover::Result)>
            <EndDialog />
        </Show>
    }
}

/// The game's one interval. It exists only while something moves: each run of the effect drops
/// the interval of the run before, which cancels it.
fn run_clock(app: App) {
    let tick_millis = app.stage.watch(Stage::tick_millis);
    Effect::new(move || {
        if let Some(millis) = tick_millis.get() {
            keep(Interval::new(millis, move || app.send(Intent::Tick)));
        }
    });
}
