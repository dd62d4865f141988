//! What flashes up for a moment: a bite, a crash, news and confetti.
//!
//! Each is new markup, which is what starts its animation again.

use leptos::prelude::*;

use super::motion;
use crate::game::Direction;
use crate::play::{Cue, Moment, Stage};
use crate::ui::app::App;

const CONFETTI: u32 = 36;

/// Those that belong to a cell of the flat board.
#[component]
pub fn Effects() -> impl IntoView {
    let stage = App::get().stage;
    view! { <div class="effects" inner_html=stage.watch(|stage| bite(stage) + &crash(stage))></div> }
}

/// A ring and crumbs round the head, and the points floating up.
fn bite(stage: &Stage) -> String {
    let moment = stage.moment().filter(|moment| moment.cue != Cue::Crash);
    let Some(Moment { number, cell, points, .. }) = moment else { return String::new() };
    let points = if points > 0 { format!("+{points}") } else { String::new() };
    let place = motion::stand(cell, Direction::Up);
    format!(
        r#"<div class="burst" data-number="{number}" style="{place}"><i></i><b>{points}</b></div>"#
    )
}

/// A mark for each snake that has crashed.
fn crash(stage: &Stage) -> String {
    let game = stage.game();
    let mut crashes =
        Vec::from_iter(game.fresh_falls().map(|(seat, fall)| (seat, fall.crash.cell)));
    if game.board().seats() == 1 {
        crashes.extend(stage.crash().map(|cell| (0, cell)));
    }
    let mark = |(seat, cell)| {
        let mut snakes = game.board().snakes().iter();
        // A wall has no cell, so its mark sits on the edge of the head's.
        match snakes.find(|snake| snake.seat == seat && snake.head().cell == cell) {
            Some(snake) => ("crash edge", motion::stand(cell, snake.heading)),
            None => ("crash", motion::stand(cell, Direction::Up)),
        }
    };
    let marks = crashes.into_iter().map(mark);
    marks
        .map(|(class, place)| format!(r#"<div class="{class}" style="{place}"><i></i></div>"#))
        .collect()
}

/// The words that flash over the board, flat or in 3D, for a level, a record or a win.
#[component]
pub fn Banner() -> impl IntoView {
    let markup = App::get().stage.watch(|stage| {
        let Some(Moment { number, cue, .. }) =
            stage.moment().filter(|it| !it.cue.news().is_empty())
        else {
            return String::new();
        };
        let confetti =
            if matches!(cue, Cue::Record | Cue::Win) { confetti() } else { String::new() };
        format!(r#"<p class="banner" data-number="{number}">{}</p>{confetti}"#, cue.news())
    });
    view! { <div class="news" aria-hidden="true" inner_html=markup></div> }
}

/// One shower over its parent.
#[component]
pub fn Confetti() -> impl IntoView {
    view! { <div class="news" aria-hidden="true" inner_html=confetti()></div> }
}

fn confetti() -> String {
    // Steps that share no factor with their range scatter the flakes evenly.
    let flake = |number: u32| {
        let (across, delay, hue) = (number * 37 % 100, number * 53 % 31, number * 47 % 360);
        format!(r#"<i class="flake" style="--across:{across};--delay:{delay};--hue:{hue}"></i>"#)
    };
    (0..CONFETTI).map(flake).collect()
}
