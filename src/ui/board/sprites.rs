//! What moves between cells: the two ends of each snake, and apples with marks.
//!
//! Each sprite stands on its new cell, and a CSS animation brings it in from the cell behind.
//! So time paces it at any frame rate, no script runs between steps, and a wrap or a portal
//! cannot make it streak across the board.

use leptos::prelude::*;

use super::art;
use super::look::needs_sprite;
use crate::game::{Apple, Board, Cell, Outcome, Segment, Size};
use crate::play::{Cue, Stage};
use crate::ui::app::App;

#[component]
pub fn Sprites(size: Size) -> impl IntoView {
    let app = App::get();
    let slots = Memo::new(move |old: Option<&Vec<u32>>| {
        fruit_slots(old.cloned().unwrap_or_default(), app.stage.read().game().board())
    });
    let slot_count = Memo::new(move |_| slots.read().len());
    let fruit_in = move |slot: usize| {
        let style = app.stage.watch(move |stage| fruit(stage, slots.read()[slot]));
        let art = app.stage.watch(move |stage| marks(stage.game().board(), slots.read()[slot]));
        view! { <Sprite class="fruit" style art /> }
    };
    let snake_count = app.stage.watch(|stage| stage.game().board().snakes().len());
    let view_box = format!("-.5 -.5 {} {}", size.cols, size.rows);

    view! {
        <div class="sprites" aria-hidden="true">
            <svg class="route" viewBox=view_box.clone()>
                <path d=app.stage.watch(route) />
            </svg>
            <For each=move || 0..slot_count.get() key=|slot| *slot children=fruit_in />
            <For each=move || 0..snake_count.get() key=|which| *which let:which>
                <Ends which />
            </For>
            <Sprite class="burst" style=app.stage.watch(burst) />
            <Sprite class="crash" style=app.stage.watch(crash) />
        </div>
        <svg class="dark" aria-hidden="true" viewBox=view_box>
            <path d=app.stage.watch(|stage| art::shadows(stage.game().board())) />
        </svg>
    }
}

/// The head and the tail of the snake at this place in the board's list.
#[component]
fn Ends(which: usize) -> impl IntoView {
    let app = App::get();
    let part = move |draw: fn(&Stage, usize) -> Option<String>| {
        app.stage.watch(move |stage| draw(stage, which).unwrap_or_default())
    };
    view! {
        <Sprite class=if which == 0 { "tail" } else { "tail other" } style=part(tail) />
        <Sprite
            class=if which == 0 { "head" } else { "head other" }
            style=part(head)
            art=part(ornaments)
        />
    }
}

/// The stylesheet reads everything about a sprite from custom properties, but for any `art`.
#[component]
fn Sprite(
    class: &'static str,
    style: Memo<String>,
    #[prop(optional)] art: Option<Memo<String>>,
) -> impl IntoView {
    view! {
        <div class=class style=style>
            <i></i>
            {art.map(|art| view! { <b inner_html=art></b> })}
        </div>
    }
}

const HIDDEN: &str = "display:none";
const FAINT: &str = "opacity:var(--faint);";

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

// A sprite can outlive its snake by a moment, when one game follows another.

fn head(stage: &Stage, which: usize) -> Option<String> {
    let snake = stage.game().board().snakes().get(which)?;
    let Segment { cell, entered, .. } = snake.head();
    let facing = snake.own_way(stage.heading());
    let neck = if snake.len() > 1 { "" } else { "--neck:none;" };
    Some(
        at(cell, entered.offset())
            + &format!("--way:{};--facing:{};{neck}", entered as u8, facing as u8)
            + &play("stretch", stage.game().steps(), stage.glide_millis()),
    )
}

fn ornaments(stage: &Stage, which: usize) -> Option<String> {
    Some(art::framed(&art::of_ornaments(stage.game().board().snakes().get(which)?)))
}

fn tail(stage: &Stage, which: usize) -> Option<String> {
    let (game, board) = (stage.game(), stage.game().board());
    let snake = board.snakes().get(which)?;
    if snake.len() == 1 {
        return Some(HIDDEN.into());
    }
    let tail @ Segment { cell, entered, exited, .. } = snake.tail();
    let bend =
        i8::from(exited == entered.clockwise()) - i8::from(exited == entered.anticlockwise());
    let opacity = if board.is_solid(tail) { "" } else { FAINT };
    Some(
        at(cell, entered.offset())
            + &format!("--way:{};--bend:{bend};{opacity}", entered as u8)
            + &play("shrink", game.steps(), stage.glide_millis().filter(|_| !snake.has_grown)),
    )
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
    let (offset, step) = apple.last_move;
    let mut style = at(apple.cell, offset) + &format!("--side:{};", apple.side);
    if step == board.steps() && offset != (0, 0) {
        style += &play("move", step, stage.glide_millis());
    }
    style += if apple.guise().is_some() { "--fruit:hidden;" } else { "" };
    style + if apple.is_faint() { FAINT } else { "" }
}

fn marks(board: &Board, number: u32) -> String {
    let marks = lifted_apple(board, number).map(|apple| art::of_marks(board, apple));
    art::framed(&marks.unwrap_or_default())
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
