//! Puts the 3D scene on the page and keeps it up to date.

use art::scene::Frame;
use art::wardrobe::Outfit;
use engine::Game;
use leptos::html::Canvas;
use leptos::prelude::*;
use play::profile::Theme;
use play::{GameState, NavigationIntent, PageIntent, ProfileIntent, Status};

use super::camera_buttons::CameraButtons;
use super::scene::Scene;
use crate::app::handle::App;
use crate::browser::dom::prefers_reduced_motion;
use crate::browser::page;
use crate::widgets::lifetime::{after_render, effect, keep};
use crate::widgets::remounting;

/// After the browser has taken the WebGL context away this many times, the flat board takes over.
const MOST_CONTEXT_LOSSES: u32 = 5;
/// The seats' numbers stay over their heads for this many steps of a round, and in a pause.
const NUMBERED_STEPS: u32 = 6;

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

    effect(move || {
        let Some(canvas) = canvas.get() else { return };
        if scene.read_value().is_none() {
            let camera = app.profile.read_untracked().view_settings().camera;
            match Scene::new(canvas, camera, Box::new(move || on_lost.run(()))) {
                Some(new) => scene.set_value(Some(new)),
                None => return fall_back(),
            }
        }
        with_scene(&|scene| show(scene, &app.game.read(), outfit.get()));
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
    effect(move || {
        let (outfit, has_one_ink) = (outfit.get(), theme.get() == Theme::Lcd);
        after_render(move || with_scene(&|scene| scene.restyle(outfit, has_one_ink)));
    });

    let on_move = Callback::new(move |step| with_scene(&|scene| scene.move_camera(step)));
    view! {
        <canvas aria-hidden="true" node_ref=canvas></canvas>
        <CameraButtons on_move />
    }
}

fn show(scene: &Scene, state: &GameState, outfit: Outfit) {
    let game = state.game();
    let is_under_way = state.status() == Status::Playing && game.board().steps() > NUMBERED_STEPS;
    scene.show(&Frame {
        board: game.board(),
        outfit,
        facing: &|snake| state.facing(snake),
        has_crashed: &|snake| state.has_crashed(snake),
        shows_seats: game.board().seats() > 1 && !is_under_way && game.crash().is_none(),
        ghost: state.ghost().map(Game::board),
        route: &state.route(),
        crash: state.crash(),
        steps: game.steps(),
        ate: game.last_step().ate,
        glide_millis: state.glide_millis().filter(|_| !prefers_reduced_motion()),
    });
}
