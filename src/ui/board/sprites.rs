//! What moves between cells: the two ends of the snake, and apples that fly.
//!
//! Each sprite stands on its new cell, and a CSS animation brings it in from the cell behind.
//! So time paces it at any frame rate, no script runs between steps, and a wrap or a portal
//! cannot make it streak across the board.

use leptos::prelude::*;

use super::look::needs_sprite;
use crate::game::{Apple, Board, Cell, Joint, Outcome};
use crate::play::{Cue, Session};
use crate::ui::app::App;
use crate::ui::widgets::Keyed;

#[component]
pub fn Sprites() -> impl IntoView {
    let app = App::get();
    let slots = Memo::new(move |old: Option<&Vec<u32>>| {
        fruit_slots(old.cloned().unwrap_or_default(), app.follow().game().board())
    });
    let slot_count = Memo::new(move |_| slots.read().len().to_string());
    let fruit_in = move |slot: usize| app.watch(move |session| fruit(session, slots.read()[slot]));
    let fruit = move || {
        let count = slots.read_untracked().len();
        (0..count).map(|slot| sprite("fruit", fruit_in(slot))).collect_view()
    };
    let size = app.session.read_untracked().game().board().size();

    view! {
        <div class="sprites" aria-hidden="true">
            <svg viewBox=format!("-.5 -.5 {} {}", size.cols, size.rows)>
                <path d=app.watch(route) />
            </svg>
            <Keyed by=slot_count>{fruit()}</Keyed>
            {sprite("tail", app.watch(tail))}
            {sprite("head", app.watch(head))}
            {sprite("burst", app.watch(burst))}
            {sprite("crash", app.watch(crash))}
        </div>
    }
}

/// The stylesheet reads everything about a sprite from custom properties.
fn sprite(class: &'static str, style: Memo<String>) -> AnyView {
    view! {
        <div class=class style=style>
            <i></i>
        </div>
    }
    .into_any()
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

fn head(session: &Session) -> String {
    let (game, board) = (session.game(), session.game().board());
    let (entered, facing) = (board.joint(board.head()).entered, session.heading());
    let neck = if board.snake().len() > 1 { "" } else { "--neck:none;" };
    at(board.head(), entered.offset())
        + &format!("--way:{};--facing:{};{neck}", entered as u8, facing as u8)
        + &play("stretch", game.steps(), session.glide_millis())
}

fn tail(session: &Session) -> String {
    let (game, board) = (session.game(), session.game().board());
    if board.snake().len() == 1 {
        return HIDDEN.into();
    }
    let Joint { entered, exited } = board.joint(board.tail());
    let bend =
        i8::from(exited == entered.clockwise()) - i8::from(exited == entered.anticlockwise());
    at(board.tail(), entered.offset())
        + &format!("--way:{};--bend:{bend};", entered as u8)
        + &play("shrink", game.steps(), session.glide_millis().filter(|_| !game.last_step().ate))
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

fn fruit(session: &Session, number: u32) -> String {
    let board = session.game().board();
    let Some(apple) = lifted_apple(board, number) else { return HIDDEN.into() };
    let mut style = at(apple.cell, apple.last_flight) + &format!("--side:{};", apple.side);
    if apple.last_flight != (0, 0) && board.changed().contains(&apple.cell) {
        style += &play("move", session.game().steps(), session.glide_millis());
    }
    if let Some(pair) = board.portal_exit(apple).and(apple.pair) {
        let label = if board.rules().apples > 1 { pair.to_string() } else { String::new() };
        style += &format!("--pair:'{label}';");
    }
    style
}

/// A ring round the head, where something was just eaten.
fn burst(session: &Session) -> String {
    match session.last_cue().filter(|&cue| cue != Cue::Crash).and(session.cue_cell()) {
        Some(cell) => at(cell, (0, 0)) + &play("burst", session.cue_count(), Some(450)),
        None => HIDDEN.into(),
    }
}

fn crash(session: &Session) -> String {
    let game = session.game();
    // A wall has no cell, so its mark sits on the edge of the head's.
    let toward = if game.outcome() == Some(Outcome::HitWall) {
        game.board().heading().offset()
    } else {
        (0, 0)
    };
    session.crash().map_or(HIDDEN.into(), |cell| at(cell, toward))
}

/// The planned cells as an SVG path, which costs one DOM change however long the plan is.
fn route(session: &Session) -> String {
    let (mut path, mut from) = (String::new(), session.game().board().head());
    for to in session.route() {
        let is_adjacent = from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1;
        let start = if is_adjacent { from } else { to };
        path += &format!("M{} {}L{} {}", start.col, start.row, to.col, to.row);
        from = to;
    }
    path
}
