//! Puts the 3D scene on the page and keeps it up to date.

use leptos::html::Canvas;
use leptos::prelude::*;

use super::app::{App, after_render};
use super::scene::{CameraMove, Frame, Scene};
use super::widgets::{Button, Icon};
use crate::browser::dom::matches_media;
use crate::game::Game;
use crate::play::Stage;
use crate::play::input::Intent;

/// The scene while there is one, which is also what turns a click into a cell.
pub type SceneHandle = StoredValue<Option<Scene>, LocalStorage>;

const CAMERA_BUTTONS: [(&str, Icon, CameraMove); 6] = [
    ("Orbit left", Icon::ORBIT_LEFT, CameraMove::Left),
    ("Orbit right", Icon::ORBIT_RIGHT, CameraMove::Right),
    ("Look from higher", Icon::UP, CameraMove::Up),
    ("Look from lower", Icon::DOWN, CameraMove::Down),
    ("Zoom in", Icon::PLUS, CameraMove::In),
    ("Zoom out", Icon::MINUS, CameraMove::Out),
];

#[component]
pub fn Arena(scene: SceneHandle) -> impl IntoView {
    let app = App::get();
    let canvas = NodeRef::<Canvas>::new();
    let fall_back = move || app.send(Intent::FallBackToFlat);
    let with_scene = move |use_it: &dyn Fn(&Scene)| scene.read_value().iter().for_each(use_it);

    Effect::new(move || {
        let Some(canvas) = canvas.get() else { return };
        if scene.read_value().is_none() {
            match Scene::new(canvas, Box::new(fall_back)) {
                Some(new) => scene.set_value(Some(new)),
                None => return fall_back(),
            }
        }
        with_scene(&|scene| show(scene, &app.stage.read()));
    });
    on_cleanup(move || _ = scene.try_set_value(None));

    let theme = app.profile.watch(|profile| profile.settings().theme);
    Effect::new(move || {
        // A memo is lazy, so it must be read and not merely tracked.
        theme.get();
        after_render(move || {
            _ = scene.try_with_value(|scene| scene.iter().for_each(Scene::restyle))
        });
    });

    let buttons = CAMERA_BUTTONS.map(|(label, icon, step)| {
        let on_press = Callback::new(move |()| with_scene(&|scene| scene.move_camera(step)));
        view! { <Button label icon on_press /> }
    });
    view! {
        <canvas aria-hidden="true" node_ref=canvas></canvas>
        <div class="camera">{Vec::from(buttons)}</div>
    }
}

fn show(scene: &Scene, stage: &Stage) {
    let game = stage.game();
    scene.show(&Frame {
        board: game.board(),
        heading: stage.heading(),
        ghost: stage.ghost().map(Game::board),
        route: &stage.route(),
        crash: stage.crash(),
        steps: game.steps(),
        ate: game.last_step().ate,
        glide_millis: stage
            .glide_millis()
            .filter(|_| !matches_media("(prefers-reduced-motion: reduce)")),
    });
}
