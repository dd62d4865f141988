//! The apples that a cell cannot draw.

use art::drawing::AppleSprite;
use art::wardrobe::Outfit;
use engine::{Apple, Board, Direction};
use leptos::prelude::*;
use play::GameState;

use super::motion::{self, FAINT, HIDDEN};
use crate::widgets::{Memo, Part, Picture, remounting};

#[component]
pub fn AppleSprites(state: Part<GameState>, outfit: Memo<Outfit>) -> impl IntoView {
    let slots = Memo::new(move |old: Option<&Vec<u32>>| {
        fill_slots(old.cloned().unwrap_or_default(), state.read().game().board())
    });
    let slot_count = Memo::new(move |_| slots.read().len());
    let sprite_in = move |slot: usize| {
        let style = state.watch(move |state| {
            let apple = apple_with_sprite(state.game().board(), slots.read()[slot]);
            apple.map_or_else(|| HIDDEN.into(), |apple| sprite_style(state, apple))
        });
        let sprite = state.watch(move |state| {
            let board = state.game().board();
            let apple = apple_with_sprite(board, slots.read()[slot]);
            apple.map(|apple| AppleSprite::of(board, apple, outfit.get().food)).unwrap_or_default()
        });
        view! {
            <div class="fruit" style=style>
                <span>{move || sprite.read().emoji}</span>
                <Picture svg=Signal::derive(move || sprite.read().picture.clone()) />
            </div>
        }
    };
    remounting(move || (0..slot_count.get()).map(sprite_in).collect_view().into_any())
}

/// The number of the apple that each sprite shows. An apple keeps its sprite, so that eating one
/// leaves the others alone.
fn fill_slots(mut slots: Vec<u32>, board: &Board) -> Vec<u32> {
    let mut is_shown = vec![false; board.size().area()];
    for apple in slots.iter().filter_map(|&number| board.apple_numbered(number)) {
        is_shown[board.size().index_of(apple.cell)] = true;
    }
    let is_new = |apple: &&Apple| {
        AppleSprite::is_shown_for(board, apple) && !is_shown[board.size().index_of(apple.cell)]
    };
    let mut new = board.apples().iter().filter(is_new).map(|apple| apple.number);
    for slot in slots.iter_mut().filter(|number| apple_with_sprite(board, **number).is_none()) {
        *slot = new.next().unwrap_or(*slot);
    }
    slots.extend(new);
    slots
}

fn apple_with_sprite(board: &Board, number: u32) -> Option<&Apple> {
    board.apple_numbered(number).filter(|apple| AppleSprite::is_shown_for(board, apple))
}

fn sprite_style(state: &GameState, apple: &Apple) -> String {
    let mut style = motion::place(apple.cell, Direction::Up) + &format!("--side:{};", apple.side);
    let ((rows, cols), step) = apple.last_move;
    if step == state.game().steps() && (rows, cols) != (0, 0) {
        style += &format!("--dy:{rows};--dx:{cols};");
        style += &motion::glide("drift", step, state.glide_millis());
    }
    if let Some((across, down)) = AppleSprite::arrow_scale(apple) {
        style += &format!("--arrow-scale:{across} {down};");
    }
    style + if apple.is_faint() { FAINT } else { "" }
}
