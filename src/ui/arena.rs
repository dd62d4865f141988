//! Puts the 3D scene on the page and keeps it up to date.

use leptos::html::Canvas;
use leptos::prelude::*;

use super::app::App;
use super::lifetime::{after_render, keep};
use super::scene::{CameraMove, Frame, Scene};
use super::widgets::{Button, Icon};
use crate::browser::dom::wants_stillness;
use crate::browser::page;
use crate::game::Game;
use crate::play::Stage;
use crate::play::input::Intent;
use crate::wardrobe::Outfit;

/// A browser that takes the context away this often has no more to give.
const MOST_LOSSES: u32 = 5;

const CAMERA_BUTTONS: [(&str, Icon, CameraMove); 6] = [
    ("Orbit left", Icon::ORBIT_LEFT, CameraMove::Left),
    ("Orbit right", Icon::ORBIT_RIGHT, CameraMove::Right),
    ("Look from higher", Icon::UP, CameraMove::Up),
    ("Look from lower", Icon::DOWN, CameraMove::Down),
    ("Zoom in", Icon::PLUS, CameraMove::In),
    ("Zoom out", Icon::MINUS, CameraMove::Out),
];

#[component]
pub fn Arena() -> impl IntoView {
    let app = App::get();
    on_cleanup(move || _ = app.cell_finder.try_set_value(None));
    let losses = RwSignal::new(0);
    let on_lost = Callback::new(move |()| {
        *losses.write() += 1;
        let has_hope = losses.get_untracked() < MOST_LOSSES;
        app.send(if has_hope { Intent::Suspend } else { Intent::FallBackToFlat });
    });
    // A lost context may never be restored, but a new canvas gets another at once.
    view! {
        <For each=move || [losses.get()] key=|losses| *losses let:_>
            <Viewport on_lost />
        </For>
    }
}

#[component]
fn Viewport(on_lost: Callback<()>) -> impl IntoView {
    let app = App::get();
    let (scene, outfit) = (StoredValue::new_local(None::<Scene>), app.outfit());
    app.cell_finder.set_value(Some(Box::new(move |x, y| {
        scene.try_with_value(|it| it.as_ref()?.pick(x, y))?
    })));
    let canvas = NodeRef::<Canvas>::new();
    let fall_back = move || app.send(Intent::FallBackToFlat);
    let with_scene = move |use_it: &dyn Fn(&Scene)| {
        if let Some(Some(scene)) = scene.try_read_value().as_deref() {
            use_it(scene);
        }
    };

    Effect::new(move || {
        let Some(canvas) = canvas.get() else { return };
        if scene.read_value().is_none() {
            let camera = app.profile.read_untracked().viewpoint().camera;
            match Scene::new(canvas, camera, Box::new(move || on_lost.run(()))) {
                Some(new) => scene.set_value(Some(new)),
                None => return fall_back(),
            }
        }
        with_scene(&|scene| show(scene, &app.stage.read()));
    });
    let keep_camera = move || {
        let camera = scene.try_with_value(|scene| scene.as_ref().map(Scene::camera)).flatten();
        if let Some(camera) = camera {
            app.send(Intent::KeepCamera(camera));
        }
    };
    keep(page::on_leaving(keep_camera));
    on_cleanup(move || {
        keep_camera();
        scene.try_set_value(None);
    });

    let theme = app.profile.watch(|profile| profile.settings().theme);
    Effect::new(move || {
        // A memo is lazy, so it must be read and not merely tracked.
        _ = (theme.get(), outfit.get());
        after_render(move || with_scene(&Scene::restyle));
    });

    let buttons = CAMERA_BUTTONS.map(|(label, icon, step)| {
        let on_press = Callback::new(move |()| with_scene(&|scene| scene.move_camera(step)));
        view! { <Button label icon on_press /> }
    });
    view! {
        <canvas class="dragon" aria-hidden="true" style=move || colours(outfit.get()) node_ref=canvas></canvas>
        <div class="camera">{Vec::from(buttons)}</div>
    }
}

/// The scene reads each snake's colour from a custom property of its canvas.
fn colours(outfit: Outfit) -> String {
    let others = ["second", "third", "fourth"].into_iter().zip(1..);
    let colour = |(name, seat)| Some(format!("--{name}:{};", outfit.dragon_of(seat).colours?.neck));
    outfit.dragon.style() + &others.filter_map(colour).collect::<String>()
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
        glide_millis: stage.glide_millis().filter(|_| !wants_stillness()),
    });
}
