//! One snake: a body that is redrawn each step, between a head and a tail that glide.

use art::Svg;
use art::drawing::overlay::view_box;
use art::drawing::{self, BANDS, Body, CELL_VIEW_BOX, Face, Lumps, StraightGlide};
use art::wardrobe::{Build, Dragon, Outfit, colour_seat};
use engine::{Segment, Size, Snake};
use leptos::prelude::*;
use play::{GameState, Run};

use super::effects::Effects;
use super::motion::{self, FAINT, HIDDEN};
use crate::browser::dom::prefers_reduced_motion;
use crate::widgets::{Memo, Part, remounting};

/// Draws every snake of the board, under the effects of eating and crashing.
pub fn dragons(state: Part<GameState>, outfit: Memo<Outfit>, size: Size) -> AnyView {
    let count = state.watch(|state| state.game().board().snakes().len());
    let dragon = move |index| view! { <DragonSprite state outfit index size /> };
    view! {
        {remounting(move || (0..count.get()).map(dragon).collect_view().into_any())}
        <Effects state />
    }
    .into_any()
}

/// Draws the snake at `index` in the board's list.
#[component]
fn DragonSprite(
    state: Part<GameState>,
    outfit: Memo<Outfit>,
    index: usize,
    size: Size,
) -> impl IntoView {
    let snake = SnakeSignal { state, index };
    let dragon =
        state.watch(move |state| outfit.get().dragon_of_snake(state.game().board(), index));
    let tone = snake.watch(move |_, snake| colour_seat(snake, index));
    view! {
        <div
            class="dragon"
            data-build=move || dragon.get().build.name()
            data-tone=move || tone.get().to_string()
            style=move || dragon.get().style()
        >
            <BodyPaths snake dragon size />
            <Tail snake dragon />
            <Head snake dragon />
        </div>
    }
}

/// One snake of the game-state signal.
#[derive(Clone, Copy)]
struct SnakeSignal {
    state: Part<GameState>,
    index: usize,
}

impl SnakeSignal {
    /// A sprite can outlive its snake by a moment when one game follows another. It then shows the
    /// first snake.
    fn find_in(self, state: &GameState) -> &Snake {
        let snakes = state.game().board().snakes();
        snakes.get(self.index).unwrap_or(&snakes[0])
    }

    fn watch<T>(self, select: impl Fn(&GameState, &Snake) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.state.watch(move |state| select(state, self.find_in(state)))
    }

    /// The glide of one `end` of the snake. `room` gives `None` if that end stood still.
    fn watch_glide(
        self,
        end: fn(&Snake) -> Segment,
        room: fn(&GameState, &Snake) -> Option<usize>,
    ) -> Memo<StraightGlide> {
        Memo::new(move |last: Option<&StraightGlide>| {
            let state = self.state.read();
            let snake = self.find_in(&state);
            let (Segment { cell, entered, .. }, room) = (end(snake), room(&state, snake));
            let is_manual = state.live_run().is_some_and(Run::is_manual);
            // A glide would run on through a pause.
            let is_moving = (is_manual || state.tick_millis().is_some()) && !state.is_spared(snake);
            let millis =
                room.and(state.glide_millis()).filter(|_| is_moving && !prefers_reduced_motion());
            let room = || room.filter(|_| !is_manual).unwrap_or(0);
            StraightGlide::after(last.copied(), (cell, entered), state.game().steps(), millis, room)
        })
    }
}

#[component]
fn BodyPaths(snake: SnakeSignal, dragon: Memo<&'static Dragon>, size: Size) -> impl IntoView {
    let drawn = Memo::new(move |last: Option<&(Lumps, Body)>| {
        let state = snake.state.read();
        let (game, snake) = (state.game(), snake.find_in(&state));
        let lumps = last.map(|(lumps, _)| lumps.clone()).unwrap_or_default();
        let lumps = lumps.after(snake, game.steps(), state.redraw_count());
        let indices = lumps.segment_indices(game.steps());
        (lumps, Body::of(game.board(), snake, dragon.get().drawn_pattern(), &indices))
    });
    let layer =
        move |class: &'static str, style: String, path: fn(&Body, usize) -> &String, band| {
            // A new `d` restyles its path, so the colours are mixed on a parent that is left alone.
            view! {
                <g class=class style=style>
                    <path d=move || path(&drawn.read().1, band).clone() />
                </g>
            }
        };
    let bands = (0..BANDS).rev();
    view! {
        <svg class="trunk art" viewBox=view_box(size, Body::UNITS)>
            {layer("holes", String::new(), |body, _| &body.holes, 0)}
            {layer("thread", String::new(), |body, _| &body.thread, 0)}
            {bands
                .map(|band| layer("band", Body::band_style(band), |body, band| &body.bands[band], band))
                .collect_view()}
            {layer("scales", String::new(), |body, _| &body.pattern, 0)}
        </svg>
    }
}

#[component]
fn Head(snake: SnakeSignal, dragon: Memo<&'static Dragon>) -> impl IntoView {
    let glide = snake.watch_glide(Snake::head, |state, snake| {
        Some(StraightGlide::room_ahead(state.game().board(), snake))
    });
    let face = snake.watch(|state, snake| {
        Face::of(state.game().board(), snake, state.facing(snake), state.has_crashed(snake))
    });
    let facing = snake.watch(GameState::facing);
    let has_neck = snake.watch(|_, snake| snake.len() > 1);
    let ornaments = snake.watch(|_, snake| drawing::dragon::ornaments(snake));
    let swing = motion::swing(facing);
    let rotation = move || {
        let quarters = facing.get() as i8 - glide.get().direction as i8;
        format!("rotate:{}deg;{}", 90 * i32::from(quarters), swing.get())
    };
    view! {
        <div class="head" style=move || motion::place(glide.get().cell, glide.get().direction)>
            <i class:necked=has_neck style=move || motion::glide_straight(glide.get())>
                <b
                    data-mood=move || face.read().mood.name()
                    data-gaze=move || face.read().gaze_attribute()
                    data-facing=move || facing.get().name()
                    style=rotation
                >
                    <Layer svg=Signal::derive(move || drawing::dragon::head(dragon.get())) />
                    <span>{move || if dragon.get().build == Build::Emoji { "🐲" } else { "" }}</span>
                    <Layer svg=ornaments.into() />
                </b>
            </i>
        </div>
    }
}

/// A stump joins the tip to the body. On a straight it slides in under the body, and before a bend
/// it shrinks instead, while the tip curls round.
#[component]
fn Tail(snake: SnakeSignal, dragon: Memo<&'static Dragon>) -> impl IntoView {
    let glide = snake.watch_glide(Snake::tail, |_, snake| {
        (!snake.has_grown).then_some(StraightGlide::LONGEST as usize)
    });
    let visibility = snake.watch(|state, snake| match snake.len() {
        1 => HIDDEN,
        _ if state.game().board().is_solid(snake.tail()) => "",
        _ => FAINT,
    });
    let bend = snake.watch(|state, snake| {
        let is_straight = StraightGlide::is_straight_from_tail(state.game().board(), snake);
        (!is_straight).then(|| snake.tail())
    });
    let animation = move |name| motion::glide(name, glide.get().number, glide.get().millis);
    // The sprite stands where its glide began, and the bend may be some cells on.
    let stump = move || {
        let (start, end) = (glide.get().cell, bend.get()?.cell);
        let cells = start.row.abs_diff(end.row) + start.col.abs_diff(end.col);
        Some(format!("translate:0 -{}%;{}", 100 * u32::from(cells), animation("shrink")))
    };
    let turn = move || bend.get().map(|tail| motion::quarter_turn(tail.entered, tail.exited));
    let curl = move || match turn() {
        Some(1) => format!("rotate:90deg;{}", animation("curl-right")),
        Some(-1) => format!("rotate:-90deg;{}", animation("curl-left")),
        _ => String::new(),
    };
    view! {
        <div class="tail" style=move || motion::place(glide.get().cell, glide.get().direction) + visibility.get()>
            <span style=move || stump().unwrap_or_default()></span>
            <i class:straight=move || bend.get().is_none() style=move || motion::glide_straight(glide.get())>
                <b style=curl>
                    <Layer svg=Signal::derive(move || drawing::dragon::tail_tip(dragon.get())) />
                </b>
            </i>
        </div>
    }
}

/// One picture of a head or a tail, as large as a cell.
#[component]
fn Layer(svg: Signal<Svg>) -> impl IntoView {
    view! { <svg class="art" viewBox=CELL_VIEW_BOX inner_html=move || svg.read().markup().to_owned()></svg> }
}
