//! What moves between cells: the two ends of the snake, and apples that fly.
//!
//! Each sprite stands on its new cell, and a CSS animation brings it in from the cell behind.
//! So time paces it at any frame rate, no script runs between steps, and a wrap or a portal
//! cannot make it streak across the board.

use leptos::prelude::*;

use super::look::needs_sprite;
use crate::game::{Apple, Board, Cell, Joint, Outcome, Size};
use crate::play::{Cue, Stage};
use crate::ui::app::App;

#[component]
pub fn Sprites(size: Size) -> impl IntoView {
    let app = App::get();
    let slots = Memo::new(move |old: Option<&Vec<u32>>| {
        fruit_slots(old.cloned().unwrap_or_default(), app.stage.read().game().board())
    });
    let slot_count = Memo::new(move |_| slots.read().len());
    let fruit_in =
        move |slot: usize| app.stage.watch(move |stage| fruit(stage, slots.read()[slot]));

    view! {
        <div class="sprites" aria-hidden="true">
            <svg viewBox=format!("-.5 -.5 {} {}", size.cols, size.rows)>
                <path d=app.stage.watch(route) />
            </svg>
            <For each=move || 0..slot_count.get() key=|slot| *slot let:slot>
                <Sprite class="fruit" style=fruit_in(slot) />
            </For>
            <Sprite class="tail" style=app.stage.watch(tail) />
            <Sprite class="head" style=app.stage.watch(head) />
            <Sprite class="burst" style=app.stage.watch(burst) />
            <Sprite class="crash" style=app.stage.watch(crash) />
        </div>
    }
}

/// The stylesheet reads everything about a sprite from custom properties.
#[component]
fn Sprite(class: &'static str, style: Memo<String>) -> impl IntoView {
    view! {
        <div class=class style=style>
            <i></i>
        </div>
    }
}

const HIDDEN: &str = "display:none";

fn at(cell: Cell, (rows, cols): (i8, i8)) -> String {
    format!("--row:{};--col:{};--dy:{rows};--dx:{cols};", cell.row, cell.col)
}

/// An animation restarts only when its name changes, so each has two names to alternate between.
fn play(animation: &str, beat: u32, millis: Option<u32>) -> String {
    let beat = beat % 2;
    let play = |millis| {
        format!("--move:snake-move-{beat};--shape:snake-{animation}-{beat};--time:{millis}ms;")
    };
    millis.map(play).unwrap_or_default()
}

fn head(stage: &Stage) -> String {
    let (game, board) = (stage.game(), stage.game().board());
    let (entered, facing) = (board.joint(board.head()).entered, stage.heading());
    let neck = if board.snake().len() > 1 { "" } else { "--neck:none;" };
    at(board.head(), entered.offset())
        + &format!("--way:{};--facing:{};{neck}", entered as u8, facing as u8)
        + &play("stretch", game.steps(), stage.glide_millis())
}

fn tail(stage: &Stage) -> String {
    let (game, board) = (stage.game(), stage.game().board());
    if board.snake().len() == 1 {
        return HIDDEN.into();
    }
    let Joint { entered, exited } = board.joint(board.tail());
    let bend =
        i8::from(exited == entered.clockwise()) - i8::from(exited == entered.anticlockwise());
    at(board.tail(), entered.offset())
        + &format!("--way:{};--bend:{bend};", entered as u8)
        + &play("shrink", game.steps(), stage.glide_millis().filter(|_| !game.last_step().ate))
}

/// The number of the apple that each fruit sprite shows. An apple keeps its sprite, so that eating
/// one leaves the others alone.
fn fruit_slots(mut slots: Vec<u32>, board: &Board) -> Vec<u32> {
    for apple in board.apples().iter().filter(|apple| needs_sprite(apple)) {
        if !slots.contains(&apple.number) {
            match slots.iter_mut().find(|number| lifted_apple(board, **number).is_none()) {
                Some(vacant) => *vacant = apple.number,
                None => slots.push(apple.number),
            }
        }
    }
    slots
}

fn lifted_apple(board: &Board, number: u32) -> Option<&Apple> {
    board.apples().iter().find(|apple| apple.number == number && needs_sprite(apple))
}

fn fruit(stage: &Stage, number: u32) -> String {
    let board = stage.game().board();
    let Some(apple) = lifted_apple(board, number) else { return HIDDEN.into() };
    let mut style = at(apple.cell, apple.last_flight) + &format!("--side:{};", apple.side);
    if apple.last_flight != (0, 0) && board.changed().contains(&apple.cell) {
        style += &play("move", stage.game().steps(), stage.glide_millis());
    }
    if let Some(pair) = board.portal_exit(apple).and(apple.pair) {
        let label = if board.rules().apples > 1 { pair.to_string() } else { String::new() };
        style += &format!("--pair:'{label}';");
    }
    style
}

/// A ring round the head, where something was just eaten.
fn burst(stage: &Stage) -> String {
    match stage.last_cue().filter(|&cue| cue != Cue::Crash).and(stage.cue_cell()) {
        Some(cell) => at(cell, (0, 0)) + &play("burst", stage.cue_count(), Some(450)),
        None => HIDDEN.into(),
    }
}

fn crash(stage: &Stage) -> String {
    let game = stage.game();
    // A wall has no cell, so its mark sits on the edge of the head's.
    let toward = if game.outcome() == Some(Outcome::HitWall) {
        game.board().heading().offset()
    } else {
        (0, 0)
    };
    stage.crash().map_or(HIDDEN.into(), |cell| at(cell, toward))
}

/// The planned cells as an SVG path, which costs one DOM change however long the plan is.
fn route(stage: &Stage) -> String {
    let (mut path, mut from) = (String::new(), stage.game().board().head());
    for to in stage.route() {
        let is_adjacent = from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1;
        let start = if is_adjacent { from } else { to };
        path += &format!("M{} {}L{} {}", start.col, start.row, to.col, to.row);
        from = to;
    }
    path
}
