//! The heart of the game: a grid, a clock, a keydown handler and a dialog.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::app::{App, effect, keep};
use super::arena::{Arena, SceneHandle};
use super::board::{Banner, Grid};
use super::caption::Caption;
use super::controls::Controls;
use super::devices;
use super::ending::EndDialog;
use super::pad::DirectionPad;
use super::scores::Scores;
use super::toolbar::Toolbar;
use super::widgets::{Keyed, When};
use crate::browser::page;
use crate::play::input::Intent;
use crate::play::{Screen, Session, View};

/// Draws the game-state signal, and connects the clock and the player's devices to it.
#[component]
pub fn SnakeBoard() -> impl IntoView {
    let app = App::get();
    let scene = SceneHandle::new_local(None);
    run_clock(app);
    devices::connect(app, scene);
    keep(page::on_leaving(move || app.send(Intent::Suspend)));
    on_cleanup(move || app.send(Intent::Suspend));

    let is_covered = app.watch(|session| session.screen() != Screen::Board);
    let view_name = app.watch(|session| session.view().name().to_owned());
    let is_3d = app.watch(|session| session.view() == View::Perspective);
    let has_pad = app.watch(|session| session.settings().shows_pad && session.viewing().is_none());
    let size = app.watch(|session| session.game().board().size().to_string());

    view! {
        <div class="play" hidden=is_covered data-view=view_name>
            <Toolbar />
            <Scores />
            // As an application, it gets the arrow keys that a screen reader would otherwise keep.
            <div
                class="stage"
                role="application"
                aria-label="Snake. Steer with the arrow keys."
                tabindex="0"
            >
                <Keyed by=size>
                    <Grid />
                </Keyed>
                <When is=is_3d>
                    <Arena scene />
                </When>
                <Banner />
            </div>
            <Caption />
            <Controls />
            <When is=has_pad>
                <DirectionPad />
            </When>
        </div>
        <When is=app.watch(Session::shows_ending)>
            <EndDialog />
        </When>
    }
}

/// The game's one interval. It exists only while something moves: each run of the effect drops
/// the interval of the run before, which cancels it.
fn run_clock(app: App) {
    let tick_millis = app.watch(Session::tick_millis);
    effect(move || {
        if let Some(millis) = tick_millis.get() {
            keep(Interval::new(millis, move || app.send(Intent::Tick)));
        }
    });
}
