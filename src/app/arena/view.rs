//! Puts the 3D scene on the page and keeps it up to date.

use art::perspective::CameraMove;
use art::scene::{Frame, snake_colours};
use engine::Game;
use leptos::html::Canvas;
use leptos::prelude::*;
use play::{GameState, NavigationIntent, PageIntent, ProfileIntent};
use words::t;

use super::scene::Scene;
use crate::app::handle::App;
use crate::browser::dom::prefers_reduced_motion;
use crate::browser::page;
use crate::widgets::lifetime::{after_render, keep};
use crate::widgets::{Button, Icon, remounting};

/// After the browser has taken the WebGL context away this many times, the flat board takes over.
const MOST_CONTEXT_LOSSES: u32 = 5;

#[component]
pub fn Arena() -> impl IntoView {
    let app = App::get();
    on_cleanup(move || _ = app.cell_finder.try_set_value(None));
    let losses = RwSignal::new(0);
    let on_lost = Callback::new(move |()| {
        *losses.write() += 1;
        if losses.get_untracked() < MOST_CONTEXT_LOSSES {
            app.send(PageIntent::Suspend);
        } else {
            app.send(NavigationIntent::FallBackToFlat);
        }
    });
    // A lost context may never be restored, but a new canvas gets another at once.
    remounting(move || {
        losses.track();
        view! { <SceneCanvas on_lost /> }.into_any()
    })
}

#[component]
fn SceneCanvas(on_lost: Callback<()>) -> impl IntoView {
    let app = App::get();
    let (scene, outfit) = (StoredValue::new_local(None::<Scene>), app.outfit());
    app.cell_finder.set_value(Some(Box::new(move |x, y| {
        scene.try_with_value(|scene| scene.as_ref()?.pick(x, y))?
    })));
    let canvas = NodeRef::<Canvas>::new();
    let fall_back = move || app.send(NavigationIntent::FallBackToFlat);
    let with_scene = move |action: &dyn Fn(&Scene)| {
        if let Some(Some(scene)) = scene.try_read_value().as_deref() {
            action(scene);
        }
    };

    Effect::new(move || {
        let Some(canvas) = canvas.get() else { return };
        if scene.read_value().is_none() {
            let camera = app.profile.read_untracked().view_settings().camera;
            match Scene::new(canvas, camera, Box::new(move || on_lost.run(()))) {
                Some(new) => scene.set_value(Some(new)),
                None => return fall_back(),
            }
        }
        with_scene(&|scene| show(scene, &app.game.read()));
    });
    let save_camera = move || {
        let camera = scene.try_with_value(|scene| scene.as_ref().map(Scene::camera)).flatten();
        if let Some(camera) = camera {
            app.send(ProfileIntent::KeepCamera(camera));
        }
    };
    keep(page::on_leaving(save_camera));
    on_cleanup(move || {
        save_camera();
        scene.try_set_value(None);
    });

    let theme = app.profile.watch(|profile| profile.settings().theme);
    Effect::new(move || {
        // A memo is lazy, so it must be read and not merely tracked.
        _ = (theme.get(), outfit.get());
        after_render(move || with_scene(&Scene::restyle));
    });

    let buttons = camera_buttons().map(|(label, icon, step)| {
        let on_press = Callback::new(move |()| with_scene(&|scene| scene.move_camera(step)));
        view! { <Button label icon on_press /> }
    });
    view! {
        <canvas class="dragon" aria-hidden="true" style=move || snake_colours(outfit.get()) node_ref=canvas></canvas>
        <div class="camera">{Vec::from(buttons)}</div>
    }
}

fn camera_buttons() -> [(String, Icon, CameraMove); 6] {
    [
        (t!(arena_orbit_left), Icon::ORBIT_LEFT, CameraMove::Left),
        (t!(arena_orbit_right), Icon::ORBIT_RIGHT, CameraMove::Right),
        (t!(arena_tilt_up), Icon::UP, CameraMove::Up),
        (t!(arena_tilt_down), Icon::DOWN, CameraMove::Down),
        (t!(arena_zoom_in), Icon::PLUS, CameraMove::In),
        (t!(arena_zoom_out), Icon::MINUS, CameraMove::Out),
    ]
}

fn show(scene: &Scene, state: &GameState) {
    let game = state.game();
    scene.show(&Frame {
        board: game.board(),
        heading: state.heading(),
        ghost: state.ghost().map(Game::board),
        route: &state.route(),
        crash: state.crash(),
        steps: game.steps(),
        ate: game.last_step().ate,
        glide_millis: state.glide_millis().filter(|_| !prefers_reduced_motion()),
    });
}
