//! One button that unfolds the six which move the camera.

use art::perspective::CameraMove;
use leptos::prelude::*;
use play::{GameState, Status};
use words::t;

use crate::app::handle::App;
use crate::browser::dom::matches_media;
use crate::widgets::{Button, Icon, IconPicture, Show, handler};

#[component]
pub fn CameraButtons(on_move: Callback<CameraMove>) -> impl IntoView {
    let is_offered = App::get().game.watch(|state| !are_corners_in_use(state));
    let is_open = RwSignal::new(false);
    let button = move |(label, icon, step): (String, Icon, CameraMove)| {
        view! { <Button label icon on_press=Callback::new(move |()| on_move.run(step)) /> }
    };
    view! {
        <Show when=move || is_offered.get()>
            <div class="camera">
                <Show when=move || is_open.get()>{Vec::from(moves().map(button))}</Show>
                // It comes last, so that it stays under the finger as the others unfold.
                <button
                    type="button"
                    class="icon"
                    title=t!(arena_camera)
                    aria-expanded=move || if is_open.get() { "true" } else { "false" }
                    on:click=handler(move |_| is_open.update(|is_open| *is_open = !*is_open))
                >
                    <IconPicture icon=Icon::CAMERA />
                    <span>{t!(arena_camera)}</span>
                </button>
            </div>
        </Show>
    }
}

/// Whether the seats need the corners of the board: for their names as a round begins, or because
/// several people may be swiping, each in their own side.
fn are_corners_in_use(state: &GameState) -> bool {
    let (seats, steps) = (state.game().scenario().seats(), state.game().board().steps());
    let has_sides = state.players_here() > 1 && matches_media("(any-pointer: coarse)");
    matches!(state.status(), Status::Ready | Status::Playing)
        && state.live_run().is_some()
        && (has_sides || (seats.count() > 1 && steps == 0))
}

fn moves() -> [(String, Icon, CameraMove); 6] {
    [
        (t!(arena_orbit_left), Icon::ORBIT_LEFT, CameraMove::Left),
        (t!(arena_orbit_right), Icon::ORBIT_RIGHT, CameraMove::Right),
        (t!(arena_tilt_up), Icon::UP, CameraMove::Up),
        (t!(arena_tilt_down), Icon::DOWN, CameraMove::Down),
        (t!(arena_zoom_in), Icon::PLUS, CameraMove::In),
        (t!(arena_zoom_out), Icon::MINUS, CameraMove::Out),
    ]
}
