//! What a match adds to the board: the wins, who is who, each round's verdict and the result.

mod overlay;
mod result;
mod scoreboard;

use leptos::prelude::*;
pub use overlay::{NameTags, RoundOverlay};
pub use result::MatchDialog;
pub use scoreboard::Scoreboard;

use super::app::App;
use super::words;
use crate::drawing::picture::portrait;
use crate::game::{Direction, Seats};
use crate::play::input::Corner;
use crate::play::profile::Settings;
use crate::play::{Phase, Stage, Verdict};
use crate::wardrobe::{Dragon, Outfit};

/// In the order in which keys are named, as in WASD.
pub const WAYS: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

/// Something in a seat's colours, which starts with the head of its dragon.
#[component]
pub fn Badge(
    seat: usize,
    outfit: Memo<Outfit>,
    class: &'static str,
    children: Children,
) -> impl IntoView {
    let dragon = move || -> &Dragon { outfit.get().drawn().dragon_of(seat) };
    view! {
        <div class=class style=move || dragon().style()>
            <i class="face" inner_html=move || portrait(dragon())></i>
            {children()}
        </div>
    }
    .into_any()
}

/// One view for each seat of the game on the stage.
fn each_seat(app: App, view: impl Fn(usize) -> AnyView + Send + 'static) -> impl IntoView {
    let seats = app.stage.watch(|stage| stage.game().board().seats());
    move || (0..seats.get()).map(&view).collect_view()
}

/// The keys of a player's seat, such as "WASD".
pub fn keys_of(seat: usize, settings: &Settings) -> String {
    let bindings = &settings.bindings;
    let label = |way| bindings.label(bindings.slot_of(seat, way)?);
    WAYS.map(|way| label(way).unwrap_or("–".into())).join(" ").replace(" Num ", " ")
}

/// The other ways to steer a player's seat.
pub fn devices_of(seat: usize, seats: Seats, settings: &Settings) -> String {
    let players = seats.players();
    if players == 1 {
        return format!("Or {}, any gamepad, or a swipe anywhere", keys_of(1, settings));
    }
    let pad = (0..players).find(|&pad| settings.seat_of_pad(pad, players) == seat).unwrap_or(0);
    format!("Or gamepad {}, or a swipe at the {}", pad + 1, Corner::side_of(seat, players))
}

/// The line under the board.
pub fn caption(stage: &Stage) -> String {
    let Some(run) = stage.live_run() else {
        let (step, steps) = (stage.game().steps(), stage.replay().steps());
        return format!("Replay · {} · step {step} of {steps}", stage.round_title());
    };
    let state = match (run.phase(), stage.verdict()) {
        (Phase::Ready, _) => format!("Steer or press Start · {}", words::rules(run.choice.rules)),
        (Phase::Paused, _) => "Paused".into(),
        (Phase::Over | Phase::Won, Some(Verdict { headline, reason, .. })) => {
            return format!("{headline} {reason}");
        }
        (_, Some(_)) if run.is_manual() => "Steer for the next round".into(),
        _ if run.autopilot().is_some() => "The autopilot is playing. Steer to take over".into(),
        (_, Some(_)) => String::new(),
        (_, None) => stage.last_falls(),
    };
    let parts = [stage.round_title(), state].into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts).join(" · ")
}
