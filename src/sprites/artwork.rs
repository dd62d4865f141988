use art::drawing::CellLook;
use art::drawing::overlay::{self, view_box};
use art::wardrobe::Outfit;
use engine::{Board, Cell, Size};
use leptos::prelude::*;
use play::GameState;

use super::apples::AppleSprites;
use crate::widgets::part::get_long_lived;
use crate::widgets::{Memo, Part, Picture};

/// Draws the dragons of a board, and the effects of what happens to them.
pub type Dragons = fn(Part<GameState>, Memo<Outfit>, Size) -> AnyView;

/// How a board is drawn beyond its plain emoji. The functions are pointers, so that a page which
/// never makes an `Artwork` carries none of their code.
#[derive(Clone, Copy)]
pub struct Artwork {
    outfit: Memo<Outfit>,
    /// Gives the look of a cell, from the board and the ghost's board.
    pub cell_look: fn(&Board, Option<&Board>, Outfit, Cell) -> CellLook,
    dragons: Option<Dragons>,
    sprites: fn(Self, Part<GameState>, Size) -> AnyView,
}

impl Artwork {
    /// Without `dragons`, snakes stay 🐲 and ● in their cells.
    pub fn new(outfit: Memo<Outfit>, dragons: Option<Dragons>) -> Self {
        Self { outfit, cell_look: CellLook::of, dragons, sprites: Self::draw_sprites }
    }

    pub fn outfit(self) -> Outfit {
        get_long_lived(self.outfit)
    }

    pub fn has_dragons(self) -> bool {
        self.dragons.is_some()
    }

    pub fn sprites(self, state: Part<GameState>, size: Size) -> AnyView {
        (self.sprites)(self, state, size)
    }

    fn draw_sprites(self, state: Part<GameState>, size: Size) -> AnyView {
        let outfit = Memo::new(move |_| self.outfit());
        let crowd =
            state.watch(move |state| CellLook::of_crowd(state.game().board(), outfit.get()));
        view! {
            <div class="sprites" aria-hidden="true">
                <svg class="route" viewBox=view_box(size, 1)>
                    <path d=state.watch(route) />
                </svg>
                <Picture class="crowd" svg=crowd />
                <AppleSprites state outfit />
                {self.dragons.map(|dragons| dragons(state, outfit, size))}
            </div>
            <svg class="dark" aria-hidden="true" viewBox=view_box(size, 1)>
                <path d=state.watch(|state| overlay::shadows(state.game().board())) />
            </svg>
        }
        .into_any()
    }
}

fn route(state: &GameState) -> String {
    let is_hint = state.run().shows_hints() && !state.run().has_autopilot();
    overlay::route(state.game().board().head(), &state.route(), is_hint)
}
