//! One snake: a body that is redrawn each step, between a head and a tail that glide.

use leptos::prelude::*;

use super::motion::{self, FAINT, HIDDEN};
use super::view_box;
use crate::browser::dom::wants_stillness;
use crate::drawing::{BANDS, Body, Face, Meals, Stride, art, figure};
use crate::game::{Segment, Size, Snake};
use crate::play::{Run, Stage};
use crate::ui::app::App;
use crate::wardrobe::{self, Build, Outfit};

/// The snake at this place in the board's list.
#[component]
pub fn Dragon(which: usize, size: Size, outfit: Memo<Outfit>) -> impl IntoView {
    let stage = App::get().stage;
    let dragon = stage.watch(move |it| figure::dragon_at(outfit.get(), it.game().board(), which));
    view! {
        <div class="dragon" data-build=move || dragon.get().build.name() style=move || dragon.get().style()>
            <Trunk which size dragon />
            <Tail which dragon />
            <Head which dragon />
        </div>
    }
}

type Worn = Memo<&'static wardrobe::Dragon>;

/// Something about one snake. A sprite can outlive its snake by a moment, when one game follows
/// another, and then it gets the first.
fn watch<T>(which: usize, look: impl Fn(&Stage, &Snake) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    App::get().stage.watch(move |stage| look(stage, snake_at(stage, which)))
}

fn snake_at(stage: &Stage, which: usize) -> &Snake {
    let snakes = stage.game().board().snakes();
    snakes.get(which).unwrap_or(&snakes[0])
}

#[component]
fn Trunk(which: usize, size: Size, dragon: Worn) -> impl IntoView {
    let stage = App::get().stage;
    let drawn = Memo::new(move |last: Option<&(Meals, Body)>| {
        let stage = stage.read();
        let (game, snake) = (stage.game(), snake_at(&stage, which));
        let meals = last.map(|(meals, _)| meals.clone()).unwrap_or_default();
        let meals = meals.after(snake, game.steps(), stage.jumps());
        let lumps = meals.places(game.steps());
        (meals, Body::of(game.board(), snake, dragon.get().markings(), &lumps))
    });
    let layer =
        move |class: &'static str, style: String, path: fn(&Body, usize) -> &String, band| {
            // A new `d` restyles its path, so the colours are mixed on a parent that stays as it is.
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
fn Head(which: usize, dragon: Worn) -> impl IntoView {
    let stride = stride_of(which, Snake::head, |stage, snake| {
        Some(Stride::room_ahead(stage.game().board(), snake))
    });
    let face = watch(which, |stage, snake| {
        Face::of(stage.game().board(), snake, stage.facing(snake), stage.has_crashed(snake))
    });
    let facing = watch(which, Stage::facing);
    let has_neck = watch(which, |_, snake| snake.len() > 1);
    let ornaments = watch(which, |_, snake| art::of_ornaments(&snake.ornaments));
    let swing = motion::swing(facing);
    let pose = move || {
        let quarters = facing.get() as i8 - stride.get().way as i8;
        format!("rotate:{}deg;{}", 90 * i32::from(quarters), swing.get())
    };
    let markup = move || {
        let emoji = if dragon.get().build == Build::Emoji { "<span>🐲</span>" } else { "" };
        art::framed(&figure::head(dragon.get())) + emoji + &art::framed(&ornaments.read())
    };
    view! {
        <div class="head" style=move || motion::stand(stride.get().cell, stride.get().way)>
            <i class:necked=has_neck style=move || motion::stride(stride.get())>
                <b
                    data-mood=move || face.read().mood.name()
                    data-gaze=move || face.read().gaze_in_words()
                    data-facing=move || facing.get().name()
                    style=pose
                    inner_html=markup
                ></b>
            </i>
        </div>
    }
}

/// A stump joins the tip to the trunk. On a straight it slides in under the trunk, and before a
/// bend it shrinks instead, while the tip curls round.
#[component]
fn Tail(which: usize, dragon: Worn) -> impl IntoView {
    let stride = stride_of(which, Snake::tail, |_, snake| {
        (!snake.has_grown).then_some(Stride::LONGEST as usize)
    });
    let showing = watch(which, |stage, snake| match snake.len() {
        1 => HIDDEN,
        _ if stage.game().board().is_solid(snake.tail()) => "",
        _ => FAINT,
    });
    let bend = watch(which, |stage, snake| {
        let is_straight = Stride::is_straight_from_tail(stage.game().board(), snake);
        (!is_straight).then(|| snake.tail())
    });
    let glide = move |name| motion::glide(name, stride.get().number, stride.get().millis);
    // The sprite stands where its stride began, and the bend may be some cells on.
    let stump = move || {
        let (start, end) = (stride.get().cell, bend.get()?.cell);
        let cells = start.row.abs_diff(end.row) + start.col.abs_diff(end.col);
        Some(format!("translate:0 -{cells}00%;{}", glide("shrink")))
    };
    let curl = move || match bend.get().map(|it| motion::quarter_turn(it.entered, it.exited)) {
        Some(1) => format!("rotate:90deg;{}", glide("curl-right")),
        Some(-1) => format!("rotate:-90deg;{}", glide("curl-left")),
        _ => String::new(),
    };
    view! {
        <div class="tail" style=move || motion::stand(stride.get().cell, stride.get().way) + showing.get()>
            <span style=move || stump().unwrap_or_default()></span>
            <i class:straight=move || bend.get().is_none() style=move || motion::stride(stride.get())>
                <b style=curl inner_html=move || art::framed(&figure::tail_tip(dragon.get()))></b>
            </i>
        </div>
    }
}

/// The stride of one `end` of a snake. `room` is `None` where that end stood still.
fn stride_of(
    which: usize,
    end: fn(&Snake) -> Segment,
    room: impl Fn(&Stage, &Snake) -> Option<usize> + Send + Sync + 'static,
) -> Memo<Stride> {
    let stage = App::get().stage;
    Memo::new(move |last: Option<&Stride>| {
        let stage = stage.read();
        let snake = snake_at(&stage, which);
        let (Segment { cell, entered, .. }, room) = (end(snake), room(&stage, snake));
        let is_manual = stage.live_run().is_some_and(Run::is_manual);
        // A stride would run on through a pause.
        let is_moving = is_manual || stage.tick_millis().is_some();
        let millis = room.and(stage.glide_millis()).filter(|_| is_moving && !wants_stillness());
        let room = || room.filter(|_| !is_manual).unwrap_or(0);
        Stride::after(last.copied(), (cell, entered), stage.game().steps(), millis, room)
    })
}
