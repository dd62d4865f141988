//! The apples that a cell cannot draw.

use leptos::prelude::*;

use super::motion::{self, FAINT, HIDDEN};
use crate::drawing::art;
use crate::game::{Apple, Board, Direction};
use crate::play::Stage;
use crate::ui::app::App;
use crate::wardrobe::Outfit;

/// A row of cells clips its contents. Marks may reach beyond a cell, or move an apple.
pub fn needs_sprite(apple: &Apple) -> bool {
    apple.is_big() || apple.marks().next().is_some()
}

#[component]
pub fn Fruits(outfit: Memo<Outfit>) -> impl IntoView {
    let stage = App::get().stage;
    let slots = Memo::new(move |old: Option<&Vec<u32>>| {
        fill_slots(old.cloned().unwrap_or_default(), stage.read().game().board())
    });
    let slot_count = Memo::new(move |_| slots.read().len());
    let fruit_in = move |slot: usize| {
        let part = move |draw: fn(&Stage, &Apple, Outfit) -> String, when_gone: &'static str| {
            stage.watch(move |stage| {
                let apple = lifted_apple(stage.game().board(), slots.read()[slot]);
                apple.map_or(when_gone.into(), |apple| draw(stage, apple, outfit.get()))
            })
        };
        view! {
            <div class="fruit" style=part(|stage, apple, _| style(stage, apple), HIDDEN)>
                <i inner_html=part(markup, "")></i>
            </div>
        }
    };
    view! { <For each=move || 0..slot_count.get() key=|slot| *slot children=fruit_in /> }
}

/// The number of the apple that each sprite shows. An apple keeps its sprite, so that eating one
/// leaves the others alone.
fn fill_slots(mut slots: Vec<u32>, board: &Board) -> Vec<u32> {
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

fn style(stage: &Stage, apple: &Apple) -> String {
    let mut style = motion::stand(apple.cell, Direction::Up) + &format!("--side:{};", apple.side);
    let ((rows, cols), step) = apple.last_move;
    if step == stage.game().steps() && (rows, cols) != (0, 0) {
        style += &format!("--dy:{rows};--dx:{cols};");
        style += &motion::glide("drift", step, stage.glide_millis());
    }
    style + if apple.is_faint() { FAINT } else { "" }
}

fn markup(stage: &Stage, apple: &Apple, Outfit { food, .. }: Outfit) -> String {
    let fruit = match apple.guise() {
        Some(_) => String::new(),
        None if food.is_emoji() => "<span>🍎</span>".into(),
        None => art::framed(&food.picture()),
    };
    let board = stage.game().board();
    art::framed(&art::halo(board, apple)) + &fruit + &art::framed(&art::of_marks(board, apple))
}
