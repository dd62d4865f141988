//! What flashes up on a cell of the flat board: a bite or a crash.

use engine::{Cell, Direction};
use leptos::prelude::*;
use play::{Cue, GameState, Moment};

use super::motion;
use super::restart::restarting;
use crate::widgets::Part;

#[derive(Clone, Copy, PartialEq)]
struct CrashMark {
    cell: Cell,
    /// A wall has no cell, so its mark sits on this edge of the head's cell.
    edge: Option<Direction>,
}

#[component]
pub fn Effects(state: Part<GameState>) -> impl IntoView {
    let shown = state.watch(|state| {
        (state.moment().filter(|moment| moment.cue != Cue::Crash), crash_marks(state))
    });
    let content = restarting(Box::new(move || {
        let (moment, crashes) = shown.get();
        (moment.map(burst), crashes.into_iter().map(crash).collect_view()).into_any()
    }));
    view! { <div class="effects" node_ref=content></div> }
}

/// A ring of crumbs round the head, and the points floating up.
fn burst(Moment { cell, points, .. }: Moment) -> impl IntoView {
    view! {
        <div class="burst" style=motion::place(cell, Direction::Up)>
            <i></i>
            <b>{if points > 0 { format!("+{points}") } else { String::new() }}</b>
        </div>
    }
}

fn crash(CrashMark { cell, edge }: CrashMark) -> impl IntoView {
    let class = if edge.is_some() { "crash edge" } else { "crash" };
    view! {
        <div class=class style=motion::place(cell, edge.unwrap_or(Direction::Up))>
            <i></i>
        </div>
    }
}

fn crash_marks(state: &GameState) -> Vec<CrashMark> {
    let game = state.game();
    let mark = |(seat, cell)| {
        let mut snakes = game.board().snakes().iter();
        let at_wall = snakes.find(|snake| snake.seat == seat && snake.head().cell == cell);
        CrashMark { cell, edge: at_wall.map(|snake| snake.heading) }
    };
    game.crashes().map(mark).collect()
}
